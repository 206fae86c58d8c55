// Package matrix has the clauses of a formula whose variables are declared elsewhere.
package matrix

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games/rules/sat"
)

// Literal is a variable, by its place among the names, or its negation.
type Literal struct {
	Variable int
	Negated  bool
}

// Matrix is a conjunction of clauses.
type Matrix [][]Literal

// Scope numbers the variables that a text has declared so far.
type Scope map[string]int

// Declare adds a name to the scope and to its list, unless it is taken or a formula cannot have it.
func (s Scope) Declare(names []string, name string) ([]string, error) {
	f, err := sat.Parse("(" + name + ")")
	if err != nil || len(f.Variables()) != 1 || f.Variables()[0].Name != name || slices.Contains([]string{"true", "false", "after", "random"}, strings.ToLower(name)) {
		return nil, fmt.Errorf("%.60q cannot name a variable", name)
	}
	if _, taken := s[name]; taken {
		return nil, fmt.Errorf("the variable %.60q is declared twice", name)
	}
	s[name] = len(names)
	return append(names, name), nil
}

// Parse reads "true", "false", or clauses as [sat.Parse] does.
func (s Scope) Parse(text string) (m Matrix, err error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true":
		return nil, nil
	case "false":
		return Matrix{nil}, nil
	}
	f, err := sat.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("in the clauses: %w", err)
	}
	for _, clause := range f.Clauses() {
		var literals []Literal
		for _, l := range clause.Literals {
			variable, declared := s[l.Name]
			if !declared {
				return nil, fmt.Errorf("the variable %.60q is not declared", l.Name)
			}
			literals = append(literals, Literal{variable, l.Negated})
		}
		m = append(m, literals)
	}
	return m, nil
}

// Random draws so many clauses of one to three literals.
func Random(random *rand.Rand, variables, clauses int) Matrix {
	m := make(Matrix, clauses)
	for i := range m {
		for range 1 + random.IntN(3) {
			m[i] = append(m[i], Literal{random.IntN(variables), random.IntN(2) == 0})
		}
	}
	return m
}

// Text returns what [Parse] reads.
func (m Matrix) Text(names []string) string {
	if len(m) == 0 {
		return "true"
	}
	var text strings.Builder
	for _, clause := range m {
		literals := make([]string, len(clause))
		for i, l := range clause {
			if literals[i] = names[l.Variable]; l.Negated {
				literals[i] = "¬" + literals[i]
			}
		}
		text.WriteString("(" + strings.Join(literals, " ∨ ") + ")")
	}
	return text.String()
}

// Holds reports whether some values satisfy every clause.
func (m Matrix) Holds(values []bool) bool {
	for _, clause := range m {
		if !slices.ContainsFunc(clause, func(l Literal) bool { return values[l.Variable] != l.Negated }) {
			return false
		}
	}
	return true
}

// Occurrences counts a variable's literals.
func (m Matrix) Occurrences(variable int) (count int) {
	for _, l := range slices.Concat(m...) {
		if l.Variable == variable {
			count++
		}
	}
	return count
}

// Set returns the name of the move that gives a variable a value.
func Set(name string, value bool) string {
	if value {
		return name
	}
	return "!" + name
}
