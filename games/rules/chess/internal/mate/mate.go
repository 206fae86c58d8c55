// Package mate searches for a mate within a number of moves.
package mate

import (
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Search remembers what it finds. The moves left are part of each question, so no answer
// depends on the way to its position, and repetition needs no care.
type Search struct {
	meter  *budget.Meter
	index  states.Index
	known  budget.Stack[bounds]
	key    []byte
	moves  []men.Move // a stack of lists
	escape []men.Move // for each number of moves left, the last defence that held
}

// bounds say that the mover cannot mate in so many moves, and can in so many unless 0.
type bounds struct{ fails, mates int32 }

// New returns a search whose answers mean nothing once the meter's Err is set.
func New(m *budget.Meter) *Search { return &Search{meter: m} }

// Mates reports whether the mover can force mate within so many moves of their own.
func (s *Search) Mates(b *men.Board, within int) bool {
	if within < 2 {
		return within == 1 && s.attack(b, 1, true)
	}
	s.key = men.AppendKey(s.key[:0], b.Shape, b.Squares, b.State)
	number, added := s.index.Add(s.meter, s.key)
	if !s.meter.Live() || added && !s.known.Push(s.meter, bounds{}) {
		return false
	}
	if known := *s.known.At(number); within <= int(known.fails) {
		return false
	} else if known.mates != 0 && within >= int(known.mates) {
		return true
	}
	mates := s.attack(b, within, true) || s.attack(b, within, false)
	if known := s.known.At(number); !mates {
		known.fails = max(known.fails, int32(within))
	} else if known.mates == 0 || int32(within) < known.mates {
		known.mates = int32(within)
	}
	return mates
}

// attack tries either the checks or the other moves.
func (s *Search) attack(b *men.Board, within int, checks bool) (mates bool) {
	s.meter.Nodes++
	first := len(s.moves)
	s.moves = b.Tries(s.moves)
	for i, end := first, len(s.moves); i < end && !mates; i++ {
		move := s.moves[i]
		undo := b.Make(move)
		mates = b.InCheck(b.Mover) == checks && !b.InCheck(undo.Mover) && s.doomed(b, within-1)
		b.Unmake(move, undo)
	}
	s.moves = s.moves[:first]
	return mates
}

// doomed reports whether the mover is mated, or will be within so many moves.
func (s *Search) doomed(b *men.Board, within int) bool {
	if s.meter.Nodes++; !s.meter.Live() {
		return false
	}
	for len(s.escape) <= within {
		s.escape = append(s.escape, men.Move{})
	}
	first := len(s.moves)
	s.moves = b.Tries(s.moves)
	for i := first; i < len(s.moves); i++ {
		if s.moves[i] == s.escape[within] {
			s.moves[first], s.moves[i] = s.moves[i], s.moves[first]
		}
	}
	stuck, escapes := true, false
	for i, end := first, len(s.moves); i < end && !escapes; i++ {
		move := s.moves[i]
		undo := b.Make(move)
		if !b.InCheck(undo.Mover) {
			if stuck, escapes = false, !s.Mates(b, within); escapes {
				s.escape[within] = move
			}
		}
		b.Unmake(move, undo)
	}
	s.moves = s.moves[:first]
	return !escapes && (!stuck || b.InCheck(b.Mover))
}
