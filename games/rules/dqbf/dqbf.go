// Package dqbf has dependency quantified Boolean formulas (Peterson and Reif 1979), and the team game that is played on one.
//
// Each existential variable may depend only on the universal variables that are listed with it.
package dqbf

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/rules/internal/matrix"
	"github.com/gamenotes/gamenotes/games/rules/sat"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Formula is a dependency QBF.
type Formula struct {
	names      []string // the universal variables first
	universals int
	sees       [][]int // for each existential variable
	clauses    matrix.Matrix
}

var dependent = regexp.MustCompile(`^\s*([^\s()]+)\(([^()]*)\)`)

// Parse reads the universal variables, the existential ones and the clauses, as in
//
//	forall x y; exists a(x) b(x, y) c(); (a | !x)(b | y | c)
func Parse(text string) (f Formula, err error) {
	all, scope := lines.Of(text, ";"), matrix.Scope{}
	if len(all) == 0 {
		return f, errors.New("there is no formula")
	}
	for _, line := range all[:len(all)-1] {
		if err := f.declare(scope, line.Text); err != nil {
			return Formula{}, line.Errorf("%v", err)
		}
	}
	last := all[len(all)-1]
	if f.clauses, err = scope.Parse(last.Text); err != nil {
		return Formula{}, last.Errorf("%v", err)
	}
	return f, nil
}

func (f *Formula) declare(scope matrix.Scope, statement string) (err error) {
	words := strings.Fields(statement)
	words[0] = strings.ToLower(words[0])
	if words[0] == "forall" && f.sees == nil {
		for _, name := range words[1:] {
			if f.names, err = scope.Declare(f.names, name); err != nil {
				return err
			}
		}
		f.universals = len(f.names)
		return nil
	}
	if words[0] != "exists" {
		return fmt.Errorf(`%.60q is out of place: "forall" comes first, then "exists", and then the clauses on one line`, statement)
	}
	for rest := statement[len("exists"):]; rest != ""; {
		parts := dependent.FindStringSubmatch(rest)
		if parts == nil {
			return fmt.Errorf("%.60q is not like a(x, y), or a() for no dependencies", strings.TrimSpace(rest))
		}
		if f.names, err = scope.Declare(f.names, parts[1]); err != nil {
			return err
		}
		var sees []int
		for name := range strings.FieldsSeq(strings.ReplaceAll(parts[2], ",", " ")) {
			variable, declared := scope[name]
			if sees = append(sees, variable); !declared || variable >= f.universals {
				return fmt.Errorf("%s depends on %.60q, which is not a universal variable", parts[1], name)
			}
		}
		f.sees, rest = append(f.sees, sees), rest[len(parts[0]):]
	}
	return nil
}

// MustParse is like [Parse], but panics on an error.
func MustParse(text string) Formula { return history.Must(Parse(text)) }

func (f Formula) String() string {
	exists := []string{"exists"}
	for _, v := range f.Variables()[f.universals:] {
		exists = append(exists, v.Name+"("+strings.Join(v.DependsOn, ", ")+")")
	}
	forall := append([]string{"forall"}, f.names[:f.universals]...)
	return strings.Join(forall, " ") + "; " + strings.Join(exists, " ") + "; " + f.clauses.Text(f.names)
}

// Variable is a variable of a [Formula]. Only an existential one depends on others.
type Variable struct {
	Name      string
	Universal bool
	DependsOn []string
}

// Variables returns the universal variables, and then the existential ones.
func (f Formula) Variables() []Variable {
	variables := make([]Variable, len(f.names))
	for i, name := range f.names {
		variables[i] = Variable{Name: name, Universal: i < f.universals}
	}
	for i, sees := range f.sees {
		for _, universal := range sees {
			variables[f.universals+i].DependsOn = append(variables[f.universals+i].DependsOn, f.names[universal])
		}
	}
	return variables
}

// Clauses numbers the variables from 1, in that order.
func (f Formula) Clauses() logic.CNF {
	clauses := make(logic.CNF, len(f.clauses))
	for i, clause := range f.clauses {
		for _, l := range clause {
			literal := logic.Literal(l.Variable + 1)
			if l.Negated {
				literal = -literal
			}
			clauses[i] = append(clauses[i], literal)
		}
	}
	return clauses
}

// Diagram is the formula's text.
func (f Formula) Diagram() diagram.Diagram { return history.Diagram(f.String()) }

// seen returns the values of what an existential variable depends on.
func (f Formula) seen(variable int, values []bool) string {
	var words []string
	for _, universal := range f.sees[variable-f.universals] {
		words = append(words, matrix.Set(f.names[universal], values[universal]))
	}
	return strings.Join(words, " ")
}

// Decide writes the clauses out for every value of the universal variables, with a variable for each entry
// in the table of each existential one, and solves that as SAT.
func (f Formula) Decide(ctx context.Context) (games.Decision, error) {
	const mostUniversals, literalBytes = 30, 200
	if f.universals > mostUniversals {
		return games.Decision{}, fmt.Errorf("%w: over %d universal variables are too many to expand", games.ErrUnknown, mostUniversals)
	}
	meter, values := budget.Start(ctx), make([]bool, f.universals)
	entries, expanded := map[string]logic.Literal{}, logic.CNF{}
	for bits := 0; bits < 1<<f.universals && meter.Live(); bits++ {
		for i := range values {
			values[i] = bits>>i&1 == 1
		}
		for _, clause := range f.clauses {
			if rest, open := f.under(values, clause, entries); open {
				expanded = append(expanded, rest)
				meter.Reserve(literalBytes * int64(1+len(rest)))
			}
		}
	}
	if meter.Err != nil {
		return games.Decision{}, meter.Err
	}
	decision, err := sat.New(expanded).Decide(ctx)
	decision.Witness = "" // it would name the entries by number
	return decision, err
}

// under returns what is left of a clause under values of the universal variables, or false if they satisfy it.
func (f Formula) under(values []bool, clause []matrix.Literal, entries map[string]logic.Literal) (rest logic.Clause, open bool) {
	for _, l := range clause {
		if l.Variable < f.universals {
			if values[l.Variable] != l.Negated {
				return nil, false
			}
			continue
		}
		entry := f.names[l.Variable] + " " + f.seen(l.Variable, values)
		if entries[entry] == 0 {
			entries[entry] = logic.Literal(len(entries) + 1)
		}
		if rest = append(rest, entries[entry]); l.Negated {
			rest[len(rest)-1] *= -1
		}
	}
	return rest, true
}

// Samples have up to 3 variables of each kind and 5 clauses.
func (Formula) Samples() games.Samples[Formula] {
	return games.Samples[Formula]{Random: func(random *rand.Rand) Formula {
		f := Formula{universals: 1 + random.IntN(3), sees: make([][]int, 1+random.IntN(3))}
		f.names = slices.Concat([]string{"x", "y", "z"}[:f.universals], []string{"a", "b", "c"}[:len(f.sees)])
		f.clauses = matrix.Random(random, len(f.names), 1+random.IntN(5))
		for i := range f.sees {
			f.sees[i] = random.Perm(f.universals)[:random.IntN(f.universals+1)]
			f.clauses = append(f.clauses, append(matrix.Random(random, f.universals, 1)[0], matrix.Literal{Variable: f.universals + i}))
		}
		return f
	}}
}
