package chess

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
)

// Random returns a legal placing of some men, such as "KRk", with either side to move. It
// panics if they lack a king each, or if no placing is found.
func Random(random *rand.Rand, rows, cols int, material string) Position {
	shape := men.Shape{Ranks: rows, Files: cols}
	if err := checkMaterial(shape, material); err != nil {
		panic("chess.Random: " + err.Error())
	}
	const tries = 100_000
	for range tries {
		b := men.New(shape)
		b.Mover = games.Player(random.IntN(2))
		for i, at := range random.Perm(rows * cols)[:len(material)] {
			b.Put(b.Square(at/cols, at%cols), material[i])
		}
		if checkMen(b) == nil {
			return positionOf(b)
		}
	}
	panic(fmt.Sprintf("chess.Random: none of %d placings of %s on %d × %d is legal", tries, material, rows, cols))
}

func checkMaterial(shape men.Shape, material string) error {
	switch {
	case strings.Trim(material, menLetters) != "" || strings.Count(material, "K") != 1 || strings.Count(material, "k") != 1:
		return fmt.Errorf("the men are one K, one k and any of QRBNP for White and qrbnp for Black, not %q", material)
	case shape.Ranks < 1 || shape.Files < 1 || shape.Ranks > board.MaxCells/shape.Files:
		return fmt.Errorf("a board has from 1 to %d squares, not %d × %d", board.MaxCells, shape.Ranks, shape.Files)
	case len(material) > shape.Ranks*shape.Files:
		return fmt.Errorf("%d men do not fit on %d × %d", len(material), shape.Ranks, shape.Files)
	}
	return nil
}

// placings yields every legal placing of some men, once each, on one board that changes.
func placings(shape men.Shape, material string, mover games.Player) iter.Seq[*men.Board] {
	return func(yield func(*men.Board) bool) {
		b, squares := men.New(shape), make([]int, len(material))
		b.Mover = mover
		var place func(i int) bool
		place = func(i int) bool {
			if i == len(material) {
				return b.InCheck(mover.Opponent()) || yield(b)
			}
			first, end := 0, len(b.Squares)
			if men.Kind(material[i]) == 'P' {
				first, end = b.Square(1, 0), b.Square(b.Ranks-1, 0)
			}
			if twin := strings.LastIndexByte(material[:i], material[i]); twin >= 0 {
				first = squares[twin]
			}
			for square := first; square < end; square++ {
				if b.Squares[square] != men.Empty {
					continue
				}
				squares[i] = square
				if b.Put(square, material[i]); !place(i + 1) {
					return false
				}
				b.Squares[square] = men.Empty
			}
			return true
		}
		place(0)
	}
}

// Samples returns every position of king and rook against king on 3 × 3, and random ones
// with up to four men on 4 × 3.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: func(yield func(Position) bool) {
			for _, mover := range [...]games.Player{men.White, men.Black} {
				for b := range placings(men.Shape{Ranks: 3, Files: 3}, "KRk", mover) {
					if !yield(positionOf(b)) {
						return
					}
				}
			}
		},
		Scope: "every position of king and rook against king on 3 × 3",
		Random: func(random *rand.Rand) Position {
			material := []byte("Kk")
			for range 1 + random.IntN(2) {
				material = append(material, "QRBNPqrbnp"[random.IntN(10)])
			}
			return Random(games.Seeded(random.Uint64()), 4, 3, string(material))
		},
	}
}
