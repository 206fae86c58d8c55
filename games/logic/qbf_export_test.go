package logic

import (
	"context"
	"math"

	"github.com/gamenotes/gamenotes/games/logic/internal/cegar"
	"github.com/gamenotes/gamenotes/games/logic/internal/prenex"
	"github.com/gamenotes/gamenotes/games/logic/internal/qcdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// QBFMethods has each engine alone, since in a race one hides the other's faults.
var QBFMethods = map[string]func(QBF, context.Context) (QBFStrategy, error){
	"race":       QBF.Strategy,
	"search":     alone(func(f prenex.Formula, m *budget.Meter) qbfEngine { return qcdcl.New(f, true, m) }),
	"refinement": alone(func(f prenex.Formula, m *budget.Meter) qbfEngine { return cegar.New(f, m) }),
}

func alone(start func(prenex.Formula, *budget.Meter) qbfEngine) func(QBF, context.Context) (QBFStrategy, error) {
	return func(q QBF, ctx context.Context) (QBFStrategy, error) {
		return q.strategy(ctx, func(f prenex.Formula, _ bool, m *budget.Meter) (qbfEngine, bool) {
			engine := start(f, m)
			truth, _ := engine.Run(math.MaxInt64 / 2)
			return engine, truth
		})
	}
}
