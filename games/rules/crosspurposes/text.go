package crosspurposes

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

var format = board.StoneFormat(diagonals)

// String returns "4x5" for a [Board], and otherwise the rows: "x..|o.x".
func (p Position) String() string { return format.Text(p.board) }

// Parse reads one position: a [Board] as rows by columns ("4x5"), or rows that are joined by bars
// or stand on consecutive lines. A tower is x or b, a crate is o or w, and an empty cell is a dot.
func Parse(text string) (Position, error) {
	b, err := format.Parse(text)
	return on(b), err
}

// ParseAll reads positions that are one to a line or separated by blank lines.
// Consecutive lines with no | and no size are the rows of one position.
func ParseAll(text string) ([]Position, error) {
	boards, err := format.ParseAll(text)
	return slices.Collect(board.As(slices.Values(boards), on)), err
}

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("crosspurposes.MustParse: " + err.Error())
	}
	return p
}

// Random returns a board on which each cell has a tower with the given probability. It panics on
// a size that [Board] refuses, or a density that is not from 0 to 1.
func Random(random *rand.Rand, rows, cols int, density float64) Position {
	b, err := board.Scattered(random, rows, cols, density, func(board.Cell) byte { return tower })
	if err != nil {
		panic("crosspurposes.Random: " + err.Error())
	} else if !(0 <= density && density <= 1) {
		panic(fmt.Sprintf("crosspurposes.Random: the density is from 0 to 1, not %v", density))
	}
	return on(b)
}

// Samples returns every position on a row of 5 cells, and random ones within 5 × 5.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: board.As(board.Every(1, 5), on),
		Scope: "every position on a row of 5 cells",
		Random: func(random *rand.Rand) Position {
			return Random(games.Seeded(random.Uint64()), 4+random.IntN(2), 5, 0.3)
		},
		Simpler: func(p Position) iter.Seq[Position] { return board.As(p.board.LessOneStone, on) },
	}
}
