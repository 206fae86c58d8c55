package othello

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// Random returns the position that random moves from the opening reach when so many cells
// are left empty, or when the game ends if that is sooner. It panics on a size that
// [Board] refuses, or on a negative number of cells.
func Random(random *rand.Rand, rows, cols, empty int) Position {
	p, err := opening(rows, cols)
	if err != nil {
		panic("othello.Random: " + err.Error())
	}
	if empty < 0 {
		panic(fmt.Sprintf("othello.Random: %d cells cannot be left empty", empty))
	}
	for range p.empty.Len() - empty {
		moves := p.placements(p.mover)
		if len(moves) == 0 {
			if moves = p.placements(p.mover.Opponent()); len(moves) == 0 {
				break
			}
			p.mover = p.mover.Opponent()
		}
		place(&p, moves[random.IntN(len(moves))].Cell)
	}
	return p
}

// Samples returns every position on 2 × 3 cells, and the ends of random games on boards
// from 3 × 3 to 9 × 9.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: small,
		Scope: "every position on 2 × 3 cells",
		Random: func(random *rand.Rand) Position {
			return Random(games.Seeded(random.Uint64()), 3+random.IntN(7), 3+random.IntN(7), 2+random.IntN(5))
		},
		Simpler: func(p Position) iter.Seq[Position] { return p.withOneCellFilled },
	}
}

// small yields the positions on 2 × 3 cells, by their number of empty cells.
func small(yield func(Position) bool) {
	thirds := [...]int{1, 3, 9, 27, 81, 243}
	for empty := range len(thirds) + 1 {
		for code := range 2 * 729 {
			p := New(2, 3, games.Player(code/729), func(row, col int) Disc {
				return [...]Disc{Empty, Black, White}[code/thirds[3*row+col]%3]
			})
			if p.empty.Len() == empty && !yield(p) {
				return
			}
		}
	}
}

func (p Position) withOneCellFilled(yield func(Position) bool) {
	p.empty.All(func(c board.Cell) bool {
		white := p.clone()
		white.empty.Toggle(c)
		black := white.clone()
		black.black.Toggle(c)
		return yield(white) && yield(black)
	})
}
