package endgame

import (
	"math/bits"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// None is the move of a player who has none, or whose best is not known.
const None = -1

// Each technique pays only with at least so many empty cells.
const (
	sortFrom    = 7  // order the moves, and use the cache
	peekFrom    = 11 // look for the children in the cache first
	foreseeFrom = 13 // order the moves by a short search
)

const beyond = 127 // more than any score

type search struct {
	*budget.Meter
	cache
	cells   int
	corners uint64
	// quadrant is the quarter of the board that each cell is in.
	quadrant [64]uint64
}

// Solve returns the mover's score with best play if it is from low to high, and else a
// bound beyond them on the same side. The move gets at least that score, or is None. The
// result is good only if m.Err is nil.
//
// It closes in on the score by questions of yes or no, which share a cache: MTD(f).
func Solve(m *budget.Meter, b Board, low, high int) (score, move int) {
	prepare()
	empty := b.cells() &^ (b.Mover | b.Waiter)
	s := newSearch(m, b, count(empty))
	if !m.Live() {
		return 0, None
	}
	least, most := -s.cells, s.cells
	move = None
	for guess := 0; least < most && least <= high && most >= low && m.Err == nil; {
		goal := max(min(guess, high+1, most), low, least+1)
		bound, best := s.sorted(b.Mover, b.Waiter, empty, goal, true)
		if guess = bound; bound >= goal {
			least, move = bound, best
		} else {
			most = bound
		}
	}
	if most < low {
		return most, None
	}
	if moves := reach(b.Mover, b.Waiter) & empty; least == -s.cells && moves != 0 {
		move = bits.TrailingZeros64(moves) // none does worse
	}
	return least, move
}

func newSearch(m *budget.Meter, b Board, empties int) *search {
	s := &search{Meter: m, cache: newCache(m, empties), cells: b.Rows * b.Cols}
	all, quarter := b.cells(), func(cell int) [2]bool { return [2]bool{cell/8 < b.Rows/2, cell%8 < b.Cols/2} }
	for cell := range 64 {
		if (cell/8 == 0 || cell/8 == b.Rows-1) && (cell%8 == 0 || cell%8 == b.Cols-1) {
			s.corners |= 1 << cell & all
		}
		for other := range 64 {
			if quarter(cell) == quarter(other) {
				s.quadrant[cell] |= 1 << other
			}
		}
	}
	return s
}

// final returns the score of a finished game.
func (s *search) final(mover, waiter uint64) int {
	switch own, other := count(mover), count(waiter); {
	case own > other:
		return s.cells - 2*other
	case own < other:
		return 2*own - s.cells
	default:
		return 0
	}
}

// ceiling returns a bound on the score from the waiter's stable discs, where that might
// be below the goal.
func (s *search) ceiling(waiter, empty uint64, goal int) int {
	if s.cells-2*count(waiter)+2*count(empty) >= goal+8 || waiter&s.corners == 0 {
		return beyond
	}
	return s.cells - 2*count(stable(waiter, empty))
}

// sorted tells whether the mover reaches a goal. It returns a lower bound on the score
// that is at least the goal, with a move that gets it, or an upper bound below the goal.
func (s *search) sorted(mover, waiter, empty uint64, goal int, root bool) (bound, move int) {
	s.Nodes++
	legal := reach(mover, waiter) & empty
	if legal == 0 {
		if reach(waiter, mover)&empty == 0 {
			return s.final(mover, waiter), None
		}
		bound, _ = s.sorted(waiter, mover, empty, 1-goal, false)
		return -bound, None
	}
	empties, slot, hint := count(empty), s.bucket(mover, waiter), None
	if known := slot.find(mover, waiter); known != nil {
		switch hint = int(known.move); {
		case int(known.high) < goal:
			return int(known.high), None
		case int(known.low) >= goal && !root:
			return int(known.low), None
		}
	}
	if most := s.ceiling(waiter, empty, goal); most < goal {
		return most, None
	}
	if empties >= peekFrom && !s.Live() {
		return 0, None
	}
	bound, move = s.tryMoves(mover, waiter, empty, legal, goal, hint)
	found := entry{mover, waiter, -beyond, int8(bound), None, int8(empties)}
	if bound >= goal {
		found.low, found.high, found.move = int8(bound), beyond, int8(move)
	}
	slot.store(found)
	return bound, move
}

// candidate is a move and its merit.
type candidate struct {
	turned      uint64
	cell, merit int32
}

func (s *search) tryMoves(mover, waiter, empty, legal uint64, goal, hint int) (bound, move int) {
	bound = -beyond
	if hint != None {
		if bound = s.try(mover, waiter, empty, flips(mover, waiter, hint), hint, goal); bound >= goal {
			return bound, hint
		}
		legal &^= 1 << hint
	}
	var room [12]candidate
	moves, peek := room[:0], count(empty) >= peekFrom
	for ; legal != 0; legal &= legal - 1 {
		cell := bits.TrailingZeros64(legal)
		turned := flips(mover, waiter, cell)
		moves = append(moves, candidate{turned: turned, cell: int32(cell)})
		if peek {
			next, after := waiter^turned, mover|turned|legal&-legal
			if known := s.bucket(next, after).find(next, after); known != nil && -int(known.high) >= goal {
				return -int(known.high), cell
			}
		}
	}
	if len(moves) > 1 {
		s.rate(mover, waiter, empty, moves)
	}
	for ; len(moves) > 0; moves = moves[1:] {
		best := 0
		for i := range moves {
			if moves[i].merit > moves[best].merit {
				best = i
			}
		}
		c := moves[best]
		moves[best] = moves[0]
		if bound = max(bound, s.try(mover, waiter, empty, c.turned, int(c.cell), goal)); bound >= goal {
			return bound, int(c.cell)
		}
	}
	return bound, None
}

// try returns the bound that one move gives.
func (s *search) try(mover, waiter, empty, turned uint64, cell, goal int) int {
	disc := uint64(1) << (cell & 63)
	mover, waiter, empty = waiter^turned, mover|turned|disc, empty^disc
	if empties := count(empty); empties < sortFrom {
		return -s.shallow(mover, waiter, empty, s.oddQuadrants(empty), empties, 1-goal)
	}
	bound, _ := s.sorted(mover, waiter, empty, 1-goal, false)
	return -bound
}
