// Package ending solves all the positions of some men at once, by working back from the
// mates as Thompson (1986) does. It knows en passant, but not castling.
package ending

import (
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Value is a position's worth to the mover: Drawn, or one more than the plies to mate.
type Value uint16

const (
	// Drawn is also the value of a position that is not yet decided.
	Drawn   Value = 0
	mated   Value = 1
	illegal Value = math.MaxUint16
)

// Wins reports whether the mover mates.
func (v Value) Wins() bool { return v != Drawn && v%2 == 0 }

// Loses reports whether the mover is mated.
func (v Value) Loses() bool { return v%2 == 1 }

// Moves returns how many moves the winner needs.
func (v Value) Moves() int { return int(v) / 2 }

// Tables holds a table for each set of men that has been asked about. Its answers mean
// nothing once the meter's Err is set.
type Tables struct {
	meter  *budget.Meter
	tables map[string]*table
}

// New returns tables for boards of one shape.
func New(m *budget.Meter) *Tables { return &Tables{m, map[string]*table{}} }

// Probe returns the value of a legal position with no right to castle. It builds the
// tables that it needs.
func (ts *Tables) Probe(b *men.Board) Value {
	var buffer [8]int
	var letters [8]byte
	squares, material := Census(b, buffer[:0]), letters[:0]
	for _, square := range squares {
		material = append(material, b.Squares[square])
	}
	t, ok := ts.tables[string(material)]
	if !ok {
		t = ts.build(b.Shape, string(material))
		ts.tables[t.material] = t
	}
	if ts.meter.Err != nil {
		return Drawn
	}
	if b.Passant != 0 {
		return t.evaluate(b, squares, false)
	}
	return t.values[t.index(b.Mover, squares)]
}

// Census appends the squares of the men, White's king first and the rest by their letters.
func Census(b *men.Board, squares []int) []int {
	squares = append(squares, b.Kings[men.White])
	for square, content := range b.Squares {
		if content > 'A' && content != 'K' {
			squares = append(squares, square)
		}
	}
	slices.SortFunc(squares[1:], func(s, t int) int { return int(b.Squares[s]) - int(b.Squares[t]) })
	return squares
}

// evaluate finds a value from those known one move on. Mate may turn out to be nearer. If
// only a loss matters, it gives up at the first move that may hold.
func (t *table) evaluate(b *men.Board, squares []int, onlyLoss bool) Value {
	var buffer [64]men.Move
	quickest, slowest, holds := illegal, Drawn, false
	for i, from := range squares {
		if !men.Owns(b.Mover, t.material[i]) {
			continue
		}
		for _, move := range b.TriesFrom(from, buffer[:0]) {
			switch after := t.after(b, squares, i, move); {
			case after == illegal:
			case after.Wins():
				slowest = max(slowest, after+1)
			case onlyLoss:
				return Drawn
			case after.Loses():
				quickest = min(quickest, after+1)
			default:
				holds = true
			}
		}
	}
	switch {
	case quickest != illegal:
		return quickest
	case holds:
		return Drawn
	case slowest == Drawn && b.InCheck(b.Mover):
		return mated
	}
	return slowest
}

// after returns the opponent's value after a move of man i.
func (t *table) after(b *men.Board, squares []int, i int, move men.Move) (value Value) {
	squares[i] = move.To
	if t.special(b, move) {
		undo := b.Make(move)
		switch {
		case b.InCheck(undo.Mover):
			value = illegal
		case undo.Taken != men.Empty || move.Promotion != 0:
			value = t.all.Probe(b)
		case b.Passant != 0:
			value = t.evaluate(b, squares, false)
		default:
			value = t.values[t.index(b.Mover, squares)]
		}
		b.Unmake(move, undo)
	} else {
		value = t.values[t.index(b.Mover.Opponent(), squares)]
	}
	squares[i] = move.From
	return value
}

// special reports whether a move may lead out of the table.
func (t *table) special(b *men.Board, move men.Move) bool {
	return b.Squares[move.To] != men.Empty || move.Promotion != 0 || t.passant && men.Kind(b.Squares[move.From]) == 'P'
}
