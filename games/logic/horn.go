package logic

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// SolveHorn decides, in linear time, a formula whose clauses each have at most
// one positive literal (Dowling and Gallier 1984). Its model is the least one: a
// variable is true only if it is in every model. Any other formula is an error.
func SolveHorn(ctx context.Context, f CNF) (SATResult, error) {
	return solveSAT(ctx, f, (*denseCNF).solveHorn)
}

// solveHorn reads a clause as "if its negated variables are true, so is its
// positive one", and draws conclusions until none is new.
func (d *denseCNF) solveHorn(m *budget.Meter) SATResult {
	if d.mostPositive > 1 {
		m.Fail(fmt.Errorf("not a Horn formula: a clause has %d positive literals; use SolveSAT", d.mostPositive))
		return SATResult{}
	}
	occurrences := d.occurrences(m)
	premises := make([]uint32, d.size()) // by clause: how many are not yet true
	var ready []uint32
	for j := range premises {
		for _, l := range d.clause(j) {
			if !l.Positive() {
				premises[j]++
			}
		}
		if premises[j] == 0 {
			ready = append(ready, uint32(j))
		}
	}
	values := make([]bool, len(d.variables))
	for i := 0; i < len(ready) && m.Live(); i++ {
		m.Nodes++
		conclusion, ok := positiveIn(d.clause(int(ready[i])))
		if !ok {
			return d.found("Horn", nil)
		}
		if values[conclusion.Var()] {
			continue
		}
		values[conclusion.Var()] = true
		for _, j := range occurrences.under(conclusion.Not()) {
			if premises[j]--; premises[j] == 0 {
				ready = append(ready, j)
			}
		}
	}
	return d.found("Horn", func(l cdcl.Lit) bool { return values[l.Var()] == l.Positive() })
}

func positiveIn(clause []cdcl.Lit) (cdcl.Lit, bool) {
	for _, l := range clause {
		if l.Positive() {
			return l, true
		}
	}
	return 0, false
}
