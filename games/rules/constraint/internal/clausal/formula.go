package clausal

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// formula is clauses charged to a meter.
type formula struct {
	meter     *budget.Meter
	solver    logic.Solver
	variables int
	bytes     int64
}

// newFormula returns a formula whose first variables stand for the edges.
func newFormula(meter *budget.Meter, edges int, frozen []int) *formula {
	f := &formula{meter: meter, variables: edges}
	for _, edge := range frozen {
		f.add(-reversed(edge))
	}
	return f
}

func (f *formula) fresh() logic.Literal {
	const bytes = 96 // for the tables that say what it stands for
	f.charge(bytes)
	f.variables++
	return logic.Literal(f.variables)
}

func (f *formula) add(literals ...logic.Literal) {
	if f.charge(48 + 8*int64(len(literals))) {
		f.solver.Add(literals)
	}
}

func (f *formula) charge(bytes int64) bool {
	if !f.meter.Live() || !f.meter.Reserve(bytes) {
		return false
	}
	f.bytes += bytes
	return true
}

// solve gives the SAT solver the memory that the clauses leave.
func (f *formula) solve(ctx context.Context) (logic.Assignment, bool) {
	if !f.meter.Live() {
		return nil, false
	}
	result, err := f.solver.Solve(games.WithMemory(ctx, games.Memory(ctx)-f.bytes))
	f.meter.Fail(err)
	f.meter.Nodes += result.Nodes
	if f.meter.Reserve(result.Memory) {
		f.meter.Release(result.Memory)
	}
	return result.Model, result.Verdict == games.Yes
}

// term is a weight that counts if a literal is true. The literal is asked for only
// if it matters.
type term struct {
	weight  int
	literal func() logic.Literal
}

// fewTerms are written out as clauses, with no new variable.
const fewTerms = 4

// atLeast requires one of the literals in unless, or that the terms add up to
// need. A long sum gets a variable for each partial sum (Eén and Sörensson 2006).
func (f *formula) atLeast(unless logic.Clause, terms []term, need int) {
	slices.SortStableFunc(terms, func(a, b term) int { return b.weight - a.weight })
	rest := make([]int, len(terms)+1)
	for i, t := range slices.Backward(terms) {
		rest[i] = rest[i+1] + t.weight
	}
	sums := map[[2]int]logic.Literal{}
	var require func(unless logic.Clause, from, need int)
	require = func(unless logic.Clause, from, need int) {
		if need <= 0 || f.meter.Err != nil {
			return
		}
		if need > rest[from] {
			f.add(unless...)
			return
		}
		if len(terms)-from > fewTerms {
			sum, known := sums[[2]int{from, need}]
			if !known {
				sum = f.fresh()
				sums[[2]int{from, need}] = sum
			}
			if f.add(append(unless, sum)...); known {
				return
			}
			unless = logic.Clause{-sum}
		}
		require(append(unless, terms[from].literal()), from+1, need)
		require(unless, from+1, need-terms[from].weight)
	}
	require(unless, 0, need)
}
