package konane

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// unset fills a board that is written as a size, since the start depends on the size.
const unset = '?'

var format = board.StoneFormat(func(board.Cell) byte { return unset })

func setUp(b board.Board) Position {
	if b.At(board.Cell{}) == unset {
		return on(opened(b))
	}
	return on(b)
}

// String returns the rows: "xo.|ox.".
func (p Position) String() string { return p.board().String() }

// Parse reads one position: a start as rows by columns ("6x6"), or rows that are joined by bars
// or stand on consecutive lines. Left's stones are x or b, Right's are o or w, and an empty cell is a dot.
func Parse(text string) (Position, error) {
	b, err := format.Parse(text)
	return setUp(b), err
}

// ParseAll reads positions that are one to a line or separated by blank lines.
// Consecutive lines with no | and no size are the rows of one position.
func ParseAll(text string) ([]Position, error) {
	boards, err := format.ParseAll(text)
	return slices.Collect(board.As(slices.Values(boards), setUp)), err
}

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("konane.MustParse: " + err.Error())
	}
	return p
}

// Random returns a checkerboard on which each stone is there with the given probability. It
// panics on a size that [Board] refuses, or a density that is not from 0 to 1.
func Random(random *rand.Rand, rows, cols int, density float64) Position {
	b, err := board.Scattered(random, rows, cols, density, checkered)
	if err != nil {
		panic("konane.Random: " + err.Error())
	} else if !(0 <= density && density <= 1) {
		panic(fmt.Sprintf("konane.Random: the density is from 0 to 1, not %v", density))
	}
	return on(b)
}

// Samples returns every position on a row of 6 cells, and random ones within 4 × 5.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: board.As(board.Every(1, 6), on),
		Scope: "every position on a row of 6 cells",
		Random: func(random *rand.Rand) Position {
			return Random(games.Seeded(random.Uint64()), 3+random.IntN(2), 5, 0.65)
		},
		Simpler: func(p Position) iter.Seq[Position] { return board.As(p.board().LessOneStone, on) },
	}
}
