package othello_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/othello"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestConformance(t *testing.T) {
	for _, p := range []othello.Position{othello.Board(3, 4), othello.Random(games.Seeded(1), 8, 8, 6), othello.Random(games.Seeded(2), 9, 10, 5)} {
		if report, err := gametest.Scored(t.Context(), p); err != nil {
			t.Error(report, err)
		}
	}
}

// Ten or more empty cells bring in the techniques that minimax is too slow to reach.
func TestSolversAgreeWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 24 {
		p := othello.Random(games.Seeded(random.Uint64()), 4+random.IntN(6), 4+random.IntN(6), 9+i%4)
		fast, err := solve.Score(t.Context(), p)
		plain, plainErr := solve.Score(games.WithPlainSearch(t.Context()), p)
		if err != nil || plainErr != nil || fast.Score != plain.Score {
			t.Errorf("%v: %v, %v; by plain search %v, %v", p, fast, err, plain, plainErr)
		}
	}
}

// discsOnly is Othello in which the cells left empty count for nobody.
type discsOnly struct{ othello.Position }

func (d discsOnly) Continuations(yield func(discsOnly) bool) {
	d.Position.Continuations(func(p othello.Position) bool { return yield(discsOnly{p}) })
}

func (d discsOnly) Score() int {
	black, white := d.Discs()
	return black - white
}

func TestFourByFourWithoutTheEmptyCells(t *testing.T) {
	if got, err := solve.Score(t.Context(), discsOnly{othello.Board(4, 4)}); got.Score != -8 || err != nil {
		t.Error(got, err)
	}
}
