package chomp

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist solves an L or two rows by formula, finds outcomes with three rows
// from a table of their P-positions, and sieves the rest. Columns serve as well as
// rows. A question whose sieve is beyond the memory budget is left to the search.
func (p Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	s := &solver{ctx: ctx, meter: budget.Start(ctx), root: p}
	offered := solve.Specialist[Position]{Winning: s.winning, Spent: s.meter.Effort}
	if r, ok := newRanking(p, s.meter.Affords); ok {
		offered.Outcome, offered.Misere = s.outcome, s.misere
		if s.meter.Affords(r.sum(r.rowBytes) + r.sum(r.levelBytes) + r.valuationBytes()) {
			offered.Grundy = s.grundy
		}
	}
	if _, ok := p.grundyByFormula(); ok {
		offered.Outcome, offered.Grundy = s.outcome, s.grundy
	} else if _, ok := p.threeRows(); ok {
		offered.Outcome = s.outcome
	}
	if offered.Outcome == nil {
		return solve.Specialist[Position]{}
	}
	return offered
}

// solver builds each table when it is first needed, for all within the root.
type solver struct {
	ctx                        context.Context
	meter                      budget.Meter
	root                       Position
	tops                       losingTops
	normalLosses, misereLosses *losses
}

func (s *solver) outcome(p Position) (solve.Class, error) {
	if value, ok := p.grundyByFormula(); ok {
		return s.class(value == 0)
	}
	if rows, ok := p.threeRows(); ok {
		if limit, ok := s.root.threeRows(); ok {
			return s.class(s.tops.loses(&s.meter, rows, limit))
		}
	}
	return s.class(s.loses(&s.normalLosses, p, false))
}

func (s *solver) misere(p Position) (solve.Class, error) {
	return s.class(s.loses(&s.misereLosses, p, true))
}

func (s *solver) class(loses bool) (solve.Class, error) {
	switch {
	case s.meter.Err != nil:
		return solve.Unknown, s.meter.Err
	case loses:
		return solve.P, nil
	}
	return solve.N, nil
}

// loses looks p up in a table, which it makes anew if p lies outside it.
func (s *solver) loses(table **losses, p Position, misere bool) bool {
	if *table == nil {
		*table = findLosses(&s.meter, s.root, misere)
	}
	for *table != nil {
		if rank, ok := (*table).rank(p); ok {
			return (*table).ranks.has(rank)
		}
		s.meter.Release((*table).bytes())
		*table = findLosses(&s.meter, p, misere)
	}
	return false
}

func (s *solver) grundy(p Position) (int, error) {
	if value, ok := p.grundyByFormula(); ok {
		return value, nil
	}
	value := sieveGrundy(s.ctx, &s.meter, p)
	return value, s.meter.Err
}

// winning tries the bites one at a time, as large positions have too many to hold.
func (s *solver) winning(p Position, yield func(games.Move, Position) bool) error {
	if value, ok := p.grundyByFormula(); ok {
		if value != 0 {
			yield(p.winByFormula())
		}
		return nil
	}
	p.bites(func(row, col int, next Position) bool {
		class, _ := s.outcome(next)
		return s.meter.Live() && (class == solve.N || yield(games.Move(biteName(row, col)), next))
	})
	return s.meter.Err
}
