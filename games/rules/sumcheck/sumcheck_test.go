package sumcheck_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/arena"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/rules/sumcheck"
	"github.com/gamenotes/gamenotes/games/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestSmallPrimesKeepTheBound(t *testing.T) {
	for _, prime := range []sumcheck.Prime{3, 5, 7} {
		for text, truth := range map[string]bool{"∀x ∃y (x ∨ y)(¬x ∨ ¬y)": true, "∃x ∀y (x ∨ y)(¬x ∨ ¬y)": false, "∀x (x)": false, "∃x (x)(¬x)": false} {
			game := must(sumcheck.OfQBF(qbf.MustParse(text), prime))
			found := must(solve.Expectimax(t.Context(), game))
			if truth && found.Answer() != "1" || !truth && (found.Low.Cmp(game.Bound()) > 0 || found.Low.Sign() <= 0) {
				t.Errorf("%v: %v, and the bound is %v", game, found, game.Bound())
			}
		}
	}
}

func TestSafePrimesPartTheHonestFromCheats(t *testing.T) {
	const plays = 10
	random := rand.New(rand.NewPCG(1, 2))
	truths, lies, cheated := 0, 0, 0
	try := func(source games.Decision, game sumcheck.Position) {
		honest, cheat := must(game.Simulate(t.Context(), sumcheck.Honest, plays, random.Uint64())), must(game.Simulate(t.Context(), sumcheck.Cheat, plays, random.Uint64()))
		if source.Verdict == games.Yes {
			truths, honest, cheat = truths+plays, plays-honest, plays-cheat
		} else {
			lies, cheated, cheat = lies+plays, cheated+cheat, 0
		}
		if honest != 0 || cheat != 0 || game.Bound().Cmp(big.NewRat(1, 100)) > 0 {
			t.Errorf("%v: %v, but %d honest plays and %d cheating ones went the other way; the bound is %v", game, source, honest, cheat, game.Bound())
		}
	}
	for range 100 {
		f := qbf.Random(games.Seeded(random.Uint64()), 2+random.IntN(5), 1+random.IntN(5), 2)
		try(must(f.Decide(t.Context())), must(sumcheck.OfQBF(f, sumcheck.Safe)))
		game := arena.Random(random, 1+random.IntN(2), random.IntN(5))
		try(must(solve.Decide(t.Context(), game)), must(sumcheck.OfArena(game, sumcheck.Safe)))
	}
	if truths < 200 || lies < 200 || cheated == 0 || cheated > lies/100 {
		t.Errorf("of %d plays with true claims and %d with false ones, the cheat won %d of the latter", truths, lies, cheated)
	}
}
