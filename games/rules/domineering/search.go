package domineering

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/games/internal/domino"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// search finds who wins on a bitboard.
type search struct {
	*shared
	meter *budget.Meter
	busy  *domino.Busy

	moves []move // a stack, on which each position keeps its own
}

// shared is what the searches in one frame have in common.
type shared struct {
	frame  *bitboard.Frame
	sides  [2]*side
	tables [2]*table.Table // by the index of the side to move
}

// state is a simplified position: some cells, plus spare moves for the mover.
type state struct {
	cells bitboard.Set
	mover *side
	spare int
}

// stateOf simplifies a position.
func stateOf(cells bitboard.Set, mover *side, spare int) state {
	cells, more := mover.simplify(cells)
	return state{cells, mover, spare + more}
}

// threshold brackets the number of spare moves with which the mover starts to
// win. Each end is stored as its distance from a number beyond all.
type threshold struct{ losesWith, winsWith int }

const thresholdBits, beyond = 16, 100

// recall returns where a position's threshold is kept, and what is known of it.
func (s *shared) recall(at state) (*table.Table, table.Key, threshold) {
	shape, transposed := s.frame.Canonical(at.cells)
	t := s.tables[at.mover.index]
	if transposed {
		t = s.tables[at.mover.opponent.index]
	}
	packed, _ := t.Get(table.Key(shape.Set))
	return t, table.Key(shape.Set), threshold{int(packed&0xff) - beyond, beyond - int(packed>>8)}
}

func (t threshold) pack() uint32 { return uint32(t.losesWith+beyond) | uint32(beyond-t.winsWith)<<8 }

func (s *shared) knownLoss(at state) bool {
	if at.cells.Empty() {
		return at.spare <= 0
	}
	_, _, known := s.recall(at)
	return at.spare <= known.losesWith
}

// wins reports whether the mover wins.
func (s *search) wins(at state) bool {
	if at.cells.Empty() {
		return at.spare > 0
	}
	if at.mover.margin(at.cells, at.spare, true) >= 0 {
		return true
	}
	if at.mover.opponent.margin(at.cells, -at.spare, false) >= 0 {
		return false
	}
	t, key, known := s.recall(at)
	if at.spare <= known.losesWith || at.spare >= known.winsWith {
		return at.spare >= known.winsWith
	}
	if s.meter.Nodes++; !s.meter.Live() {
		return false
	}
	won := s.hasWinningMove(at)
	if won {
		known.winsWith = at.spare
	} else {
		known.losesWith = at.spare
	}
	if s.meter.Err == nil {
		t.Put(s.meter, key, known.pack())
	}
	return won
}

// hasWinningMove tries the most promising move, which nearly always wins if any
// does. Only then are the rest sorted, and shared out among the workers.
func (s *search) hasWinningMove(at state) (won bool) {
	first := len(s.moves)
	s.moves = at.appendMoves(s.moves)
	last := len(s.moves)
	for i := first; i < len(s.moves) && !won && s.meter.Err == nil; i++ {
		switch i {
		case first:
			best := i + slices.Index(s.moves[i:], slices.Min(s.moves[i:]))
			s.moves[i], s.moves[best] = s.moves[best], s.moves[i]
		case first + 1:
			slices.Sort(s.moves[i:])
		}
		next := at.cells.Without(at.mover.own.Cover(bitboard.Single(s.moves[i].pair())))
		if first < i && i < last && s.busy.Has(next) {
			s.moves = append(s.moves, s.moves[i])
			continue
		}
		s.busy.Enter(next)
		won = !s.wins(stateOf(next, at.mover.opponent, -at.spare))
		s.busy.Leave(next)
	}
	s.moves = s.moves[:first]
	return won || at.spare > 0 && !s.wins(state{at.cells, at.mover.opponent, 1 - at.spare})
}
