package chess

import (
	"errors"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/ending"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// judge says whether the mover can force mate within so many moves. It is a search or a table.
type judge func(b *men.Board, within int) bool

// maxEntries is the largest table that is built unasked: that of four men on 8 × 8.
const maxEntries = 1 << 24

func hasTable(b *men.Board) bool {
	var material []byte
	for _, square := range ending.Census(b, nil) {
		material = append(material, b.Squares[square])
	}
	return b.Castling == 0 && ending.Entries(b.Shape, string(material)) <= maxEntries
}

func tableJudge(tables *ending.Tables) judge {
	return func(b *men.Board, within int) bool {
		value := tables.Probe(b)
		return value.Wins() && value.Moves() <= within
	}
}

// doomed reports whether the mover is mated, or will be within so many moves.
func (mates judge) doomed(b *men.Board, within int) bool {
	legal := b.Legal(nil)
	if len(legal) == 0 {
		return b.InCheck(b.Mover)
	}
	return len(leadingTo(b, legal, func() bool { return !mates(b, within) }, 1)) == 0
}

// keys returns up to so many first moves of a mate within some moves.
func (mates judge) keys(b *men.Board, within, most int) []men.Move {
	return leadingTo(b, b.Legal(nil), func() bool { return mates.doomed(b, within-1) }, most)
}

// leadingTo returns up to so many of the moves after which a condition holds.
func leadingTo(b *men.Board, moves []men.Move, holds func() bool, most int) (found []men.Move) {
	for i := 0; i < len(moves) && len(found) < most; i++ {
		undo := b.Make(moves[i])
		if holds() {
			found = append(found, moves[i])
		}
		b.Unmake(moves[i], undo)
	}
	return found
}

// line plays out a mate that takes just so many moves against the longest defence. It
// changes the board.
func (mates judge) line(m *budget.Meter, b *men.Board, winner games.Player, moves int) (line []games.Move) {
	for moves > 0 && m.Live() {
		var best []men.Move
		if b.Mover == winner {
			best = mates.keys(b, moves, 1)
			moves--
		} else {
			best = leadingTo(b, b.Legal(nil), func() bool { return !mates(b, moves-1) }, 1)
		}
		if len(best) == 0 {
			m.Fail(errBrokenLine)
			break
		}
		line = append(line, name(b, best[0], b.Legal(nil)))
		b.Make(best[0])
	}
	return line
}

var errBrokenLine = errors.New("chess: a mate that was found cannot be played out, which is a fault in the solver")
