package hex

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/gamenotes/gamenotes/games"
)

// Random returns a board on which the players have put stones at random, in turn, until so many
// cells are empty. One of them may have won on the way. It panics on a size that [Board]
// refuses, or if the board has not that many cells.
func Random(random *rand.Rand, rows, cols, empty int) Position {
	p, err := emptyBoard(rows, cols)
	if err != nil {
		panic("hex.Random: " + err.Error())
	}
	if empty < 0 || empty > len(p.cells) {
		panic(fmt.Sprintf("hex.Random: %d of %d cells cannot be empty", empty, len(p.cells)))
	}
	cells, stones := []byte(p.cells), len(p.cells)-empty
	for turn, cell := range random.Perm(len(cells))[:stones] {
		cells[cell] = byte(stoneOf(games.Player(turn % 2)))
	}
	return settled(cells, cols, games.Player(stones%2))
}

// Samples returns every position on 2 × 3 cells, and random ones from 3 × 3 to 6 × 6.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: small,
		Scope: "every position on 2 × 3 cells",
		Random: func(random *rand.Rand) Position {
			return Random(games.Seeded(random.Uint64()), 3+random.IntN(4), 3+random.IntN(4), 4+random.IntN(5))
		},
		Simpler: func(p Position) iter.Seq[Position] { return p.Continuations },
	}
}

// small yields the positions on 2 × 3 cells, by their number of empty cells.
func small(yield func(Position) bool) {
	thirds := [...]int{1, 3, 9, 27, 81, 243}
	for empty := range len(thirds) + 1 {
		for code := range 2 * 729 {
			p := New(2, 3, games.Player(code/729), func(row, col int) Stone {
				return [...]Stone{Empty, Black, White}[code/thirds[3*row+col]%3]
			})
			if strings.Count(p.cells, string(Empty)) == empty && !yield(p) {
				return
			}
		}
	}
}
