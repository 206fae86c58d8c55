package logic

import (
	"github.com/gamenotes/gamenotes/games/logic/internal/cegar"
	"github.com/gamenotes/gamenotes/games/logic/internal/prenex"
	"github.com/gamenotes/gamenotes/games/logic/internal/qcdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// qbfEngine is a solver that can be paused, and that plays for the winner once it
// has decided.
type qbfEngine interface {
	// Run goes on for about so much work, in units of a few nanoseconds.
	Run(work int64) (truth, decided bool)
	// Opening starts with values for the outermost block, if the winner owns it.
	Opening() []bool
	// Reply starts with values for the block after the play.
	Reply(play []bool) (turn []bool, ok bool)
}

const (
	// Search is cheaper to set up, so on a formula this small it has a turn first.
	tinyQBF, firstTry = 32, 5_000
	// Turns count work and not time, so equal formulas get equal answers.
	engineTurn = 200_000
)

// race lets two engines take turns, and returns the first to decide f, or nil if
// the meter fails. Refinement is far the better on an encoded circuit, and search
// often is on clauses with no structure.
func race(f prenex.Formula, keepStrategy bool, m *budget.Meter) (winner qbfEngine, truth bool) {
	var search *qcdcl.Solver
	if len(f.Universal) <= tinyQBF {
		search = qcdcl.New(f, keepStrategy, m)
		if truth, decided := search.Run(firstTry); decided {
			return search, truth
		}
	}
	refinement := cegar.New(f, m)
	searchTurn := int64(engineTurn)
	if refinement.IsMostlyGates() {
		searchTurn /= 8
	}
	for m.Live() {
		if truth, decided := refinement.Run(engineTurn); decided {
			return refinement, truth
		}
		if search == nil {
			search = qcdcl.New(f, keepStrategy, m)
		}
		if truth, decided := search.Run(searchTurn); decided {
			return search, truth
		}
	}
	return nil, false
}

// qbfMethod is race, or in tests one engine alone.
type qbfMethod func(f prenex.Formula, keepStrategy bool, m *budget.Meter) (winner qbfEngine, truth bool)

// decide returns nothing of meaning if the meter fails.
func (q orderedQBF) decide(method qbfMethod, keepStrategy bool, m *budget.Meter) (qbfEngine, ending) {
	winner, truth := method(q.forEngines(m), keepStrategy, m)
	if m.Err != nil {
		return nil, ending{}
	}
	return winner, ending{truth, winner.Opening()}
}
