package domineering

import (
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/domino"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Values use no counting, so they show whether the handicap at which counting
// first claims a win is enough, and whether the search finds the exact one.
func TestCountingAndSearchAgreeWithValues(t *testing.T) {
	s := solver{meter: budget.Start(games.WithWorkers(t.Context(), 1))}
	s.sums = newSums(&s.meter)
	store, random := s.sums.store, rand.New(rand.NewPCG(3, 4))
	for i := range 400 {
		size := [...]struct {
			rows, cols int
			covered    float64
		}{{5, 4, 0.1}, {4, 5, 0.15}, {6, 5, 0.35}, {3, 7, 0.15}, {7, 3, 0.15}, {2, 10, 0.1}, {4, 7, 0.3}, {8, 9, 0.6}}[i%8]
		b := Random(random, size.rows, size.cols, size.covered).board
		value := s.sums.value(b)
		leftWins := func(spare int, starting bool) bool {
			sum := store.Add(value, store.Integer(spare))
			return starting && !store.LessEq(sum, forms.Zero) || !starting && store.LessEq(forms.Zero, sum)
		}
		common, start := s.load(b, games.Left)
		left := start.mover
		cells, _ := common.frame.Load(b, domino.Empty)
		for _, starting := range []bool{false, true} {
			if least := -(left.margin(cells, 0, starting) >> 1); !leftWins(least, starting) {
				t.Fatalf("%v: counting says that Left wins with %d spare moves (starting: %v)", b, least, starting)
			}
		}
		worker := search{shared: common, meter: &s.meter}
		for spare := -3; spare <= 3; spare++ {
			if got := worker.wins(state{start.cells, start.mover, start.spare + spare}); got != leftWins(spare, true) {
				t.Fatalf("%v: with %d spare moves the search says %v", b, spare, got)
			}
		}
	}
}

// On boards too large to value, what counting claims must hold a move later too.
func TestCountingSurvivesAMove(t *testing.T) {
	s := solver{meter: budget.Start(games.WithWorkers(t.Context(), 1))}
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 20_000 {
		b := Random(random, 4+i%5, 3+i%7, 0.05+random.Float64()/3).board
		common, start := s.load(b, games.Player(i%2))
		worker, side := search{shared: common, meter: &s.meter}, start.mover
		if spare := -(side.margin(start.cells, 0, true) >> 1); !worker.hasWinningMove(state{start.cells, side, spare}) {
			t.Fatalf("%v: %v does not win by starting with %d spare moves", b, games.Player(i%2), spare)
		}
		if spare := -(side.margin(start.cells, 0, false) >> 1); worker.hasWinningMove(state{start.cells, side.opponent, -spare}) {
			t.Fatalf("%v: %v does not win by replying with %d spare moves", b, games.Player(i%2), spare)
		}
	}
}
