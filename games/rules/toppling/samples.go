package toppling

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
)

// Random returns an arrangement in which most neighbours join up, with a starter at the top
// left and a goal at the bottom right. It panics unless
// there are from 2 to [MaxCells] cells.
func Random(random *rand.Rand, rows, cols int) Position {
	if rows < 1 || cols < 1 || rows > MaxCells/cols || rows*cols < 2 {
		panic(fmt.Sprintf("toppling.Random: %d rows and %d columns do not make from 2 to %d cells", rows, cols, MaxCells))
	}
	p := blank(rows, cols)
	p.pieces[0] = startDown
	if rows == 1 {
		p.pieces[0], _ = pieceOf('>')
	}
	for i := 1; i < len(p.pieces); i++ {
		p.pieces[i] = p.fitting(i, random)
	}
	p.pieces[len(p.pieces)-1] = goal
	return p
}

func blank(rows, cols int) Position {
	return Position{rows: rows, cols: cols, pieces: make([]piece, rows*cols), pushed: make([]sides, rows*cols)}
}

// fitting draws a line or fork that joins its neighbours above and to the left, and stays
// on the board, or else the floor.
func (p Position) fitting(cell int, random *rand.Rand) piece {
	var wanted, barred sides
	if cell >= p.cols && shapes[p.pieces[cell-p.cols]].open()&south != 0 {
		wanted |= north
	}
	if cell%p.cols > 0 && shapes[p.pieces[cell-1]].open()&east != 0 {
		wanted |= west
	}
	if cell+p.cols >= len(p.pieces) {
		barred |= south
	}
	if (cell+1)%p.cols == 0 {
		barred |= east
	}
	chosen, choices := floor, 0
	for kind, s := range shapes {
		if s.front != 0 && s.hand == 0 && s.open()&(north|west|barred) == wanted {
			if choices++; random.IntN(choices) == 0 {
				chosen = piece(kind)
			}
		}
	}
	return chosen
}

// Samples returns arrangements to check with. The random ones have 2 to 9 rows and columns.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: small,
		Scope: "every arrangement of 2 × 2 cells with a goal at the bottom right",
		Random: func(random *rand.Rand) Position {
			return Random(games.Seeded(random.Uint64()), 2+random.IntN(8), 2+random.IntN(8))
		},
		Simpler: func(p Position) iter.Seq[Position] { return p.simpler },
	}
}

func small(yield func(Position) bool) {
	const n = len(shapes)
	for choice := range n * n * n {
		p := blank(2, 2)
		copy(p.pieces, []piece{piece(choice % n), piece(choice / n % n), piece(choice / n / n), goal})
		if !yield(p) {
			return
		}
	}
}

// simpler yields the standing arrangement without one piece.
func (p Position) simpler(yield func(Position) bool) {
	for i, kind := range p.pieces {
		if kind == floor {
			continue
		}
		less := blank(p.rows, p.cols)
		less.pieces = slices.Clone(p.pieces)
		if less.pieces[i] = floor; !yield(less) {
			return
		}
	}
}
