package baduk

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// Random returns a game of so many random stones, or of fewer if a player can only pass. It panics
// on a size that [Board] refuses.
func Random(random *rand.Rand, rows, cols, moves int) Position {
	s := Board(rows, cols).state()
	for range moves {
		points := slices.Collect(s.legal)[1:]
		if len(points) == 0 {
			break
		}
		s = s.after(points[random.IntN(len(points))])
	}
	return Position{before: s}
}

// Samples returns every legal set-up on a row of 3 points, and random games on a row of 4.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: func(yield func(Position) bool) {
			for b := range board.Every(1, 3) {
				if p, err := checked(b, games.Left, &rules{}); err == nil && !yield(p) {
					return
				}
			}
		},
		Scope:  "every legal set-up on a row of 3 points",
		Random: func(random *rand.Rand) Position { return Random(games.Seeded(random.Uint64()), 1, 4, 2+random.IntN(6)) },
		Simpler: func(p Position) iter.Seq[Position] {
			s := p.state()
			return board.As(s.board.LessOneStone, func(b board.Board) Position { return Position{before: setUp(b, s.mover, s.rules)} })
		},
	}
}
