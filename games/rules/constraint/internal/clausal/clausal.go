// Package clausal decides by SAT the questions of constraint logic that are in NP.
package clausal

import (
	"context"

	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/symbolic"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Orient finds edges, none of them frozen, whose reversal satisfies every vertex.
// The graph need not start legal, and the answer's moves have no order.
func Orient(ctx context.Context, meter *budget.Meter, g inflow.Graph, frozen []int) inflow.Answer {
	f := newFormula(meter, g.Edges, frozen)
	for _, v := range g.Vertices {
		var terms []term
		need := -v.Slack
		for _, c := range v.Changes {
			literal := reversed(c.Edge)
			if c.Gain < 0 {
				literal, need = -literal, need-c.Gain
			}
			terms = append(terms, term{max(c.Gain, -c.Gain), func() logic.Literal { return literal }})
		}
		f.atLeast(nil, terms, need)
	}
	model, ok := f.solve(ctx)
	return inflow.Answer{Yes: ok, Moves: reversals(model, g.Edges)}
}

// Bounded answers a question about a graph that starts legal, and in which each
// edge may reverse once. The frozen edges may not reverse at all.
//
// A reversal is a gain at one end and a loss at the other, and only a loss can
// break a vertex. So each loss that happens must be paid for by gains that come
// before it, and by other losses that have not come yet. The formula chooses
// those precedences, and keeps them free of cycles.
func Bounded(ctx context.Context, meter *budget.Meter, g inflow.Graph, frozen []int, q inflow.Question) inflow.Answer {
	return bounded(ctx, meter, g, frozen, q, cheapBypass)
}

// cheapBypass is the most clauses spent on ruling out the cycles through one edge in
// advance. The cycles that remain are banned as models show them.
const cheapBypass = 64

func bounded(ctx context.Context, meter *budget.Meter, g inflow.Graph, frozen []int, q inflow.Question, bypassClauses int) inflow.Answer {
	f := newFormula(meter, g.Edges, frozen)
	order := newPrecedence(f, g.Edges)
	for _, v := range g.Vertices {
		for _, c := range v.Changes {
			if c.Gain < 0 && meter.Live() {
				order.payFor(c, v)
			}
		}
	}
	// These follow from the rest, but spare the solver learning each crossover anew.
	for _, clause := range symbolic.Invariants(meter, g, q) {
		f.add(clause...)
	}
	cycles := newTangle(order)
	cycles.thin(bypassClauses)
	if q.Goal != inflow.NoGoal {
		f.add(reversed(q.Goal))
	} else {
		for edge, wanted := range q.Target {
			f.add(reversed(edge).Variable().Literal(wanted))
		}
	}
	model, ok := f.solve(ctx)
	for ok && cycles.banCycles(model) {
		model, ok = f.solve(ctx)
	}
	if !ok || !meter.Live() {
		return inflow.Answer{}
	}
	return inflow.Answer{Yes: true, Moves: g.Shorten(meter, q, order.schedule(model))}
}

// payFor requires that the vertex is satisfied just after the loss.
func (p *precedence) payFor(loss inflow.Change, v inflow.Vertex) {
	var terms []term
	need := -v.Slack
	for _, c := range v.Changes {
		if c.Gain > 0 {
			terms = append(terms, term{c.Gain, func() logic.Literal { return p.earlier(c.Edge, loss.Edge) }})
			continue
		}
		if need -= c.Gain; c != loss {
			terms = append(terms, term{-c.Gain, func() logic.Literal { return p.notYet(c.Edge, loss.Edge) }})
		}
	}
	p.formula.atLeast(logic.Clause{-reversed(loss.Edge)}, terms, need)
}

// reversed says that an edge ends up reversed.
func reversed(edge int) logic.Literal { return logic.Literal(edge + 1) }

func reversals(model logic.Assignment, edges int) (moves []int) {
	for edge := range edges {
		if model.Value(reversed(edge).Variable()) {
			moves = append(moves, edge)
		}
	}
	return moves
}
