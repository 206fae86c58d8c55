package poset

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist searches on bitsets. It splits positions into components and into
// ordinal sums, and cancels twins. Misère play is left to the general search.
func (p Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	s := &solver{meter: budget.Start(ctx), root: p}
	return solve.Specialist[Position]{Outcome: s.outcome, Grundy: s.grundy, Hint: s.hint, Spent: s.meter.Effort}
}

// solver numbers each component of its root apart, so that a large sum of small
// posets is searched in single words, and equal components share one engine.
type solver struct {
	meter  budget.Meter
	root   Position
	parts  []*part // the largest is first
	partOf []*part // by element
	others int     // the value of the sum of all parts but the first
}

type part struct {
	*engine
	elements []int // the root's, by the engine's numbers
	value    int   // not found for the first part
}

// prepare makes sure that p is within the root, and that the root is laid out. It
// reports false if there is nothing to search, or the search is stopped.
func (s *solver) prepare(p Position) bool {
	if p.Size() == 0 || !s.meter.Live() {
		return false
	}
	if p.order != s.root.order || p.left.lastOutside(s.root.left) != none {
		s.root, s.parts, s.others = p, nil, 0
	}
	if s.parts == nil {
		s.layOut()
	}
	return s.meter.Err == nil
}

func (s *solver) layOut() {
	elements, covers := slices.Collect(s.root.left.all), s.root.covers()
	components := covers.components()
	slices.SortStableFunc(components, func(a, b []int) int { return len(b) - len(a) })
	s.partOf = make([]*part, len(s.root.order.names))
	engines, scratch := map[string]*engine{}, make([]int, len(covers))
	for i, component := range components {
		own := covers.within(component, scratch)
		same := own.encoding()
		if engines[same] == nil {
			engines[same] = newEngine(&s.meter, own)
		}
		if s.meter.Err != nil {
			return
		}
		p := &part{engine: engines[same]}
		for _, x := range component {
			p.elements, s.partOf[elements[x]] = append(p.elements, elements[x]), p
		}
		if s.parts = append(s.parts, p); i > 0 {
			p.value = ask(s, p, s.root, (*search).value)
			s.others ^= p.value
		}
	}
}

// ask puts a question about what a position has left of one part.
func ask[T any](s *solver, of *part, p Position, question func(*search, set) T) T {
	return budget.Race(&s.meter, func(m *budget.Meter, worker int) T {
		x := make(set, of.words)
		for i, element := range of.elements {
			if p.left.has(element) {
				x.add(i)
			}
		}
		of.searches[worker].meter = m
		return question(of.searches[worker], x)
	})
}

// othersIn returns the value of what p has left of all parts but the first.
func (s *solver) othersIn(p Position) int {
	gone := make(set, len(p.left))
	gone.setDifference(s.root.left, p.left)
	value := s.others
	for element := range gone.all {
		if changed := s.partOf[element]; changed != s.parts[0] && gone.has(element) {
			value ^= changed.value ^ ask(s, changed, p, (*search).value)
			for _, x := range changed.elements {
				gone.remove(x)
			}
		}
	}
	return value
}

func (s *solver) outcome(p Position) (solve.Class, error) {
	loses := true
	if s.prepare(p) {
		n := s.othersIn(p)
		loses = ask(s, s.parts[0], p, func(s *search, x set) bool { return s.equals(x, n) })
	}
	switch {
	case s.meter.Err != nil:
		return solve.Unknown, s.meter.Err
	case loses:
		return solve.P, nil
	}
	return solve.N, nil
}

func (s *solver) grundy(p Position) (value int, err error) {
	if s.prepare(p) {
		value = s.othersIn(p) ^ ask(s, s.parts[0], p, (*search).value)
	}
	if s.meter.Err != nil {
		return -1, s.meter.Err
	}
	return value, nil
}

// hint tries the largest part first, since that needs no more than outcome did.
func (s *solver) hint(p Position, _ games.Player) (Position, bool) {
	if !s.prepare(p) {
		return p, false
	}
	moveTo := func(of *part, n int) int {
		return ask(s, of, p, func(s *search, x set) int {
			defer s.release(s.used)
			return s.moveTo(s.optionsOf(x), n)
		})
	}
	in := s.parts[0]
	move := moveTo(in, s.othersIn(p))
	if move == none {
		total, _ := s.grundy(p)
		for i := 1; i < len(s.parts) && move == none && s.meter.Err == nil; i++ {
			in = s.parts[i]
			if value := ask(s, in, p, (*search).value); value^total < value {
				move = moveTo(in, value^total)
			}
		}
	}
	if move == none || s.meter.Err != nil {
		return p, false
	}
	return p.without(in.elements[move]), true
}
