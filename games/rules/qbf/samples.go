package qbf

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
)

// Random returns a formula over x1, x2, … whose quantifiers alternate, ending
// with ∃. Each clause has width distinct variables with random signs.
// It panics if a count is negative, or if width
// exceeds variables.
func Random(random *rand.Rand, variables, clauses, width int) Formula {
	switch {
	case variables < 0 || clauses < 0:
		panic(fmt.Sprintf("qbf.Random: %d variables and %d clauses: neither can be negative", variables, clauses))
	case width < 0 || width > variables:
		panic(fmt.Sprintf("qbf.Random: width is %d, but must be from 0 to the number of variables, %d", width, variables))
	}
	f := Formula{variables: make([]Variable, variables), matrix: make(logic.CNF, clauses)}
	deck := make([]logic.Variable, variables)
	for i := range variables {
		f.variables[i] = Variable{numberedName(i + 1), i, (variables-i)%2 == 0}
		deck[i] = logic.Variable(i + 1)
	}
	for j := range f.matrix {
		clause := make(logic.Clause, width)
		for k := range clause {
			drawn := k + random.IntN(variables-k)
			deck[k], deck[drawn] = deck[drawn], deck[k]
			clause[k] = deck[k].Literal(random.IntN(2) == 0)
		}
		slices.SortFunc(clause, func(a, b logic.Literal) int { return int(a.Variable() - b.Variable()) })
		f.matrix[j] = clause
	}
	return f
}

// Samples returns the formulas on which reductions are checked. The 24,648
// small ones come in order of variables, then clauses, then literals, and their
// clauses are neither empty nor tautologies. The random ones have up to 8
// variables, and now and then an empty clause, a tautology, a repeated literal
// or no variables at all.
func (Formula) Samples() games.Samples[Formula] {
	return games.Samples[Formula]{
		Small:   smallFormulas,
		Scope:   "every formula on 1 or 2 variables, and on 3 with at most 3 clauses (clauses distinct, none empty or a tautology)",
		Random:  randomSample,
		Simpler: Formula.simpler,
	}
}

var sampleNames = [...]string{"x", "y", "z", "u", "v", "w", "p", "q"}

// samplePrefix returns n variables, of which those in the bit set are universal.
func samplePrefix(n int, universal uint) []Variable {
	variables := make([]Variable, n)
	for i := range variables {
		variables[i] = Variable{sampleNames[i], i, universal>>i&1 == 1}
	}
	return variables
}

func smallFormulas(yield func(Formula) bool) {
	for _, size := range []struct{ variables, maxClauses int }{{1, 2}, {2, 8}, {3, 3}} {
		prefixes := make([][]Variable, 1<<size.variables)
		for universal := range prefixes {
			prefixes[universal] = samplePrefix(size.variables, uint(universal))
		}
		for _, matrix := range clauseSets(properClauses(size.variables), size.maxClauses) {
			for _, prefix := range prefixes {
				if !yield(Formula{variables: prefix, matrix: matrix}) {
					return
				}
			}
		}
	}
}

// properClauses returns the clauses on n variables that are neither empty nor
// tautologies.
func properClauses(n int) []logic.Clause {
	clauses := []logic.Clause{nil}
	for v := range logic.Literal(n) {
		for _, clause := range clauses {
			clauses = append(clauses, append(slices.Clip(clause), v+1), append(slices.Clip(clause), -v-1))
		}
	}
	return clauses[1:]
}

// clauseSets returns the sets of at most limit of the clauses, smallest first.
func clauseSets(clauses []logic.Clause, limit int) []logic.CNF {
	sets := []logic.CNF{nil}
	for _, clause := range clauses {
		for _, set := range sets {
			if len(set) < limit {
				sets = append(sets, append(slices.Clip(set), clause))
			}
		}
	}
	slices.SortStableFunc(sets, func(a, b logic.CNF) int {
		if len(a) != len(b) {
			return len(a) - len(b)
		}
		return countLiterals(a) - countLiterals(b)
	})
	return sets
}

func countLiterals(matrix logic.CNF) int {
	count := 0
	for _, clause := range matrix {
		count += len(clause)
	}
	return count
}

func randomSample(random *rand.Rand) Formula {
	const rarely = 50
	if random.IntN(rarely) == 0 {
		return Formula{matrix: make(logic.CNF, random.IntN(2))}
	}
	n := 3 + random.IntN(len(sampleNames)-2)
	f := Formula{variables: samplePrefix(n, random.Uint()), matrix: make(logic.CNF, 2+random.IntN(n+2))}
	for j := range f.matrix {
		for range 2 + random.IntN(3) {
			f.matrix[j] = append(f.matrix[j], logic.Variable(1+random.IntN(n)).Literal(random.IntN(2) == 0))
		}
	}
	if random.IntN(rarely) == 0 {
		f.matrix[random.IntN(len(f.matrix))] = nil
	}
	return f
}

// simpler yields f without some clauses, a variable or a literal. It never
// empties a clause or the prefix, which would trade the fault being shrunk for
// one about a degenerate formula.
func (f Formula) simpler() iter.Seq[Formula] {
	return func(yield func(Formula) bool) {
		for run := len(f.matrix); run > 0; run /= 2 {
			for j := 0; j+run <= len(f.matrix); j += run {
				if !yield(Formula{variables: f.variables, matrix: slices.Concat(f.matrix[:j], f.matrix[j+run:])}) {
					return
				}
			}
		}
		for i := range f.variables {
			if len(f.variables) > 1 && !yield(f.withoutVariable(i)) {
				return
			}
		}
		for j, clause := range f.matrix {
			for k := range clause {
				if len(clause) > 1 && !yield(f.withoutLiteral(j, k)) {
					return
				}
			}
		}
	}
}

func (f Formula) withoutLiteral(j, k int) Formula {
	matrix := slices.Clone(f.matrix)
	matrix[j] = slices.Concat(matrix[j][:k], matrix[j][k+1:])
	return Formula{variables: f.variables, matrix: matrix}
}

// withoutVariable drops a variable, its literals, and the clauses that held
// nothing else.
func (f Formula) withoutVariable(index int) Formula {
	variables := slices.Concat(f.variables[:index], f.variables[index+1:])
	for i := range variables {
		variables[i].Index = i
	}
	dropped := logic.Variable(index + 1)
	var matrix logic.CNF
	for _, clause := range f.matrix {
		rest := slices.DeleteFunc(slices.Clone(clause), func(l logic.Literal) bool { return l.Variable() == dropped })
		if len(rest) > 0 || len(clause) == 0 {
			matrix = append(matrix, rest)
		}
	}
	return Formula{variables: variables, matrix: renumbered(matrix, func(v logic.Variable) logic.Variable {
		if v > dropped {
			return v - 1
		}
		return v
	})}
}
