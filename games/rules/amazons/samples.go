package amazons

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// Random returns a board with so many amazons of each colour, and so many burnt cells. It
// panics if a number is negative, they do not fit, or there are over 1,000,000 cells.
func Random(random *rand.Rand, rows, cols, amazons, arrows int) Position {
	b, err := board.New(rows, cols, func(board.Cell) byte { return empty })
	if err != nil {
		panic("amazons.Random: " + err.Error())
	}
	if cells := rows * cols; amazons < 0 || arrows < 0 || arrows > cells || amazons > (cells-arrows)/2 {
		panic(fmt.Sprintf("amazons.Random: %d × %d cells cannot hold %d amazons a side and %d arrows", rows, cols, amazons, arrows))
	}
	order := random.Perm(rows * cols)
	return on(b.Map(func(c board.Cell, _ byte) byte {
		switch rank := order[c.Row*cols+c.Col]; {
		case rank < amazons:
			return black
		case rank < 2*amazons:
			return white
		case rank < 2*amazons+arrows:
			return burnt
		}
		return empty
	}))
}

// Samples returns every position on 2 × 2 cells, and random ones within 3 × 4.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: small,
		Scope: "every position on 2 × 2 cells",
		Random: func(random *rand.Rand) Position {
			return Random(games.Seeded(random.Uint64()), 3, 3+random.IntN(2), 1+random.IntN(2), 3+random.IntN(3))
		},
		Simpler: func(p Position) iter.Seq[Position] { return p.oneMoreBurnt },
	}
}

// small yields the positions on 2 × 2 cells, the most burnt first.
func small(yield func(Position) bool) {
	blank := MustParse("..|..").board()
	for arrows := 4; arrows >= 0; arrows-- {
		for code := range 1 << 8 {
			b := blank.Map(func(c board.Cell, _ byte) byte { return format.Alphabet[code>>(4*c.Row+2*c.Col)&3] })
			if b.Count(burnt) == arrows && !yield(on(b)) {
				return
			}
		}
	}
}

func (p Position) oneMoreBurnt(yield func(Position) bool) {
	b := p.board()
	for c, kind := range b.All {
		if kind != burnt && !yield(on(b.With(burnt, c))) {
			return
		}
	}
}
