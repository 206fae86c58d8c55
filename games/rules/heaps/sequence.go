package heaps

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/internal/periods"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Sequence finds the Grundy values of single heaps from 0 to last, and their
// period. It stops as soon as they prove one, and the result's Value method then
// serves for any heap. Otherwise a period is at best observed. Beside an error the
// result holds the values found so far. It panics if last is negative.
func (g Game) Sequence(ctx context.Context, last int) (solve.SequenceResult, error) {
	if last < 0 {
		panic(fmt.Sprintf("heaps.Game.Sequence: the last heap has a negative size, %d", last))
	}
	if g.isNim() {
		return solve.GrundySequence(ctx, last, func(size int) Position { return Nim(size) })
	}
	meter := budget.Start(ctx)
	t := newTable(g, &meter)
	if t.reach(last) && t.proved.Period == 0 {
		t.prove()
	}
	result := solve.SequenceResult{Values: t.values}
	if t.proved.Period > 0 {
		result.Values = t.values[:g.evidence(t.proved)+g.mostTaken()]
		result.Proved = &solve.ProvedPeriod{Period: t.proved.Period, Preperiod: t.proved.From, Theorem: g.theorem()}
	} else if meter.Err == nil {
		if seen := periods.Apparent(&meter, t.values); seen.Period > 0 && meter.Err == nil {
			result.Observed = &solve.ObservedPeriod{Period: seen.Period, Preperiod: seen.From, Times: seen.Times(len(t.values))}
		}
	}
	result.Finished, result.Effort = meter.Err == nil, meter.Effort()
	return result, meter.Err
}

func (g Game) theorem() string {
	if g.splits {
		return "the Guy–Smith periodicity theorem"
	}
	return fmt.Sprintf("the window argument, as each value depends only on the %d before it", g.mostTaken())
}
