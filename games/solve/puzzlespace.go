package solve

import (
	"bytes"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// puzzleSpace presents a puzzle as a [states.Space]. It is all of a search that is
// compiled for each type of position.
type puzzleSpace[P any] struct {
	meter *budget.Meter
	roots [2]P
	keyer keys.Keyer[P]
	// exact, if set, replaces the keys by ones that merge no positions.
	exact  func(P) []byte
	packed bool
	// backward, if set, stands for Successors on the way from the goal.
	backward func(p P, yield func(P) bool)

	batch   states.Batch
	offer   func(P) bool
	offered []P
	// One position is asked about while another's Successors is still running.
	expanding, asked receiver[P]

	held      budget.Stack[P]
	vacant    budget.Stack[states.Handle]
	footprint budget.Footprint[P]
}

// receiver calls methods that P is only known at run time to have. Going through
// one fixed *P saves an allocation for each call.
type receiver[P any] struct {
	position P
	puzzle   games.Puzzle[P]
	bounded  games.Bounded
	fixed    bool // false if P is a pointer or an interface
}

func (r *receiver[P]) set(p P) {
	r.position = p
	if r.fixed {
		return
	}
	methods := any(&r.position)
	if _, r.fixed = methods.(games.Puzzle[P]); !r.fixed {
		methods = p
	}
	r.puzzle, _ = methods.(games.Puzzle[P])
	r.bounded, _ = methods.(games.Bounded)
}

// newPuzzleSpace stops the meter if positions cannot be told apart.
func newPuzzleSpace[P any](m *budget.Meter, start P) *puzzleSpace[P] {
	s := &puzzleSpace[P]{meter: m, roots: [2]P{states.Start: start}}
	if err := s.keyer.Init(); err != nil {
		m.Fail(err)
		return s
	}
	s.packed = s.keyer.OneWord()
	s.offer = func(p P) bool {
		s.offered = append(s.offered[:s.batch.Len()], p)
		if s.packed {
			return s.batch.OfferWord(s.keyer.Word(p))
		}
		return s.batch.Offer(s.key(p))
	}
	return s
}

func (s *puzzleSpace[P]) key(p P) []byte {
	if s.exact != nil {
		return s.exact(p)
	}
	return s.keyer.Key(p)
}

func (s *puzzleSpace[P]) hasKey(p P, key []byte) bool {
	if s.packed {
		return s.keyer.Word(p) == states.WordOf(key)
	}
	return bytes.Equal(s.key(p), key)
}

func (s *puzzleSpace[P]) Batch() *states.Batch { return &s.batch }

func (s *puzzleSpace[P]) Packed() bool { return s.packed }

func (s *puzzleSpace[P]) OfferRoot(root states.Root) { s.offer(s.roots[root]) }

func (s *puzzleSpace[P]) Expand(root states.Root, held states.Handle, key []byte) {
	if s.packed {
		s.expanding.set(s.keyer.FromWord(uint64(held)))
	} else {
		s.expanding.set(*s.held.At(int(held)))
		s.Drop(held)
		if !s.keyer.ByValue() && !s.hasKey(s.expanding.position, key) {
			s.meter.Fail(changedPuzzle(s.roots[root]))
			return
		}
	}
	if root == states.Goal && s.backward != nil {
		s.backward(s.expanding.position, s.offer)
	} else {
		s.expanding.puzzle.Successors(s.offer)
	}
}

func (s *puzzleSpace[P]) Hold(place int) states.Handle {
	p := s.offered[place]
	if s.packed {
		return states.Handle(s.keyer.Word(p))
	}
	if s.vacant.Len() == 0 {
		if s.held.Push(s.meter, p) && s.held.Len() > 1 {
			s.footprint.Hold(s.meter, s.held.Len(), p, s.roots[states.Start])
		}
		return states.Handle(s.held.Len() - 1)
	}
	held := *s.vacant.Top()
	s.vacant.Truncate(s.vacant.Len() - 1)
	*s.held.At(int(held)) = p
	return held
}

func (s *puzzleSpace[P]) Drop(held states.Handle) {
	if !s.packed {
		var none P
		*s.held.At(int(held)) = none
		s.vacant.Push(s.meter, held)
	}
}

func (s *puzzleSpace[P]) Solved(place int) bool {
	s.asked.set(s.offered[place])
	return s.asked.puzzle.Solved()
}

func (s *puzzleSpace[P]) Bound(place int) (moves int, alive bool) {
	s.asked.set(s.offered[place])
	return s.asked.bounded.LowerBound()
}

// follow makes the moves that pass through the keys of a path. Going by keys from
// a real position keeps the moves legal where keys merge mirror images.
func (s *puzzleSpace[P]) follow(p P, path states.Path) (moves []games.Move, end P) {
	for _, key := range path {
		if !s.meter.Live() {
			break
		}
		from, made := p, len(moves)
		optional.PuzzleMoves(from)(func(name games.Move, next P) bool {
			if len(moves) == made && s.hasKey(next, key) {
				moves, p = append(moves, name), next
			}
			return len(moves) == made
		})
		if len(moves) == made {
			s.meter.Fail(lostPath(from, optional.Text(from)))
		}
	}
	return moves, p
}

func changedPuzzle(puzzle any) error {
	return fmt.Errorf("a position of type %T changed after it was yielded: yield a fresh copy each time", puzzle)
}

func lostPath(puzzle any, at string) error {
	return fmt.Errorf("the search made a move that %T does not have at %s: its methods disagree, and gametest.Puzzle can say how", puzzle, at)
}
