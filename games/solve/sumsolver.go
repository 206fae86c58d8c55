package solve

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist solves a sum by valuing each summand with its own ruleset's solver.
func (s SumPosition) Specialist(ctx context.Context) Specialist[SumPosition] {
	solver := &sumSolver{ctx: ctx, meter: budget.Start(ctx), terms: make([]termSolver, len(s.terms))}
	solver.store = forms.NewStore(&solver.meter)
	specialist := Specialist[SumPosition]{Value: solver.value, Wins: solver.wins, Spent: solver.meter.Effort}
	if len(s.terms) != 1 {
		return specialist
	}
	// Who wins a lone summand is far cheaper to find than its value.
	if own := s.terms[0].ownSolver(ctx); own.Wins != nil {
		specialist.Wins = func(s SumPosition, mover games.Player) (bool, error) {
			return own.Wins(s.terms[0].summand, s.terms[0].role(mover))
		}
		specialist.Spent = func() games.Effort {
			effort := solver.meter.Effort()
			own.addSpent(&effort)
			return effort
		}
	}
	return specialist
}

type sumSolver struct {
	ctx   context.Context
	meter budget.Meter
	store *forms.Store
	terms []termSolver
	key   []byte
}

// termSolver values the positions that stand in one place of a sum.
type termSolver struct {
	value   func(summand) forms.ID
	spent   func(*games.Effort)
	charged games.Effort // what the sum's meter has been told of that
	known   map[string]forms.ID
}

func (s *sumSolver) value(p SumPosition) (cgt.Game, error) {
	return cgt.Game(s.store.Export(s.store.Add(s.halves(p)))), s.meter.Err
}

// wins compares one half of the sum with the negative of the other, which saves
// the last and largest addition.
func (s *sumSolver) wins(p SumPosition, mover games.Player) (bool, error) {
	low, rest := s.halves(p)
	high := s.store.Neg(rest)
	if mover == games.Right {
		low, high = high, low
	}
	return !s.store.LessEq(low, high) && s.meter.Err == nil, s.meter.Err
}

// halves returns two values that add up to that of p. Numbers, ups and nimbers go
// in one. Adding anything else to many ups or a large nimber is slow.
func (s *sumSolver) halves(p SumPosition) (simple, rest forms.ID) {
	var last forms.ID
	for i := range p.terms {
		value := s.valueAt(p, i)
		if _, ok := s.store.AsSimple(value); ok {
			simple = s.store.Add(simple, value)
		} else {
			rest, last = s.store.Add(rest, last), value
		}
	}
	const few = 8
	if parts, _ := s.store.AsSimple(simple); max(parts.Star, parts.Ups, -parts.Ups) > few || rest == forms.Zero {
		return simple, s.store.Add(rest, last)
	}
	return s.store.Add(simple, last), rest
}

func (s *sumSolver) valueAt(p SumPosition, i int) forms.ID {
	if !s.meter.Live() {
		return forms.Zero
	}
	term, solver := p.terms[i], &s.terms[i]
	if solver.value == nil {
		// A ruleset's solver keeps its own meter, and gets what is left of the budget.
		ctx := games.WithMemory(s.ctx, games.Memory(s.ctx)-s.meter.Effort().Memory)
		solver.value, solver.spent = term.valuer(ctx, &s.meter, s.store)
		solver.known = map[string]forms.ID{}
	}
	s.key = term.appendKey(s.key[:0])
	value, ok := solver.known[string(s.key)]
	if !ok {
		value = solver.value(term.summand)
		solver.known[string(s.key)] = value
		const mapEntry = 64
		var spent games.Effort
		solver.spent(&spent)
		s.meter.Nodes += spent.Nodes - solver.charged.Nodes
		s.meter.Reserve(spent.Memory - solver.charged.Memory + int64(len(s.key)) + mapEntry)
		solver.charged = spent
	}
	if term.negated {
		return s.store.Neg(value)
	}
	return value
}
