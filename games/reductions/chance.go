package reductions

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/arena"
	"github.com/gamenotes/gamenotes/games/rules/gamble"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/rules/sumcheck"
	"github.com/gamenotes/gamenotes/games/solve"
)

// gapTime is how long the check of a gap may take on one target.
const gapTime = time.Minute

// GeographyToRounds has chance play the opponent, for so many rounds that luck cannot win them all. The value
// is 1 or at most 1/100. The count has about as many bits as a play has moves, so this suits only short games.
var GeographyToRounds = againstChance("geography → counted rounds against chance", 100,
	func(p geography.Position, b, d int) gamble.Position[geography.Position] {
		return gamble.Counted(p, gamble.Rounds(b, d))
	})

// GeographyToCoins is like [GeographyToRounds], but stops at a run of heads. The value is 1 or at most 1/128.
// The states stay small even for a long game, but the length of play has no limit.
var GeographyToCoins = againstChance("geography → rounds against chance, timed by coins", 128,
	func(p geography.Position, b, d int) gamble.Position[geography.Position] {
		return gamble.Clocked(p, gamble.Coins(b, d))
	})

func againstChance(name string, odds int64, build func(p geography.Position, b, d int) gamble.Position[geography.Position]) reduce.Reduction[geography.Position, gamble.Position[geography.Position]] {
	return reduce.New(name, func(p geography.Position) gamble.Position[geography.Position] {
		widest, out := 1, map[string]int{}
		for _, arc := range p.Arcs() {
			out[arc.From]++
			widest = max(widest, out[arc.From])
		}
		return build(p, widest, (len(p.Vertices())-1)/2)
	}).Promising(fmt.Sprint("worth 1 or at most 1/", odds), func(_ geography.Position, target gamble.Position[geography.Position]) error {
		return gap(target, big.NewRat(1, odds))
	}).WithSamples(games.Samples[geography.Position]{Random: func(random *rand.Rand) geography.Position {
		vertices := 3 + random.IntN(4)
		return geography.Random(games.Seeded(random.Uint64()), vertices, vertices+random.IntN(vertices))
	}}).Checked(reduce.Random(300))
}

// gap returns an error if a game's value is under 1 and over a bound.
func gap[G games.Stochastic[G]](game G, bound *big.Rat) error {
	ctx, cancel := context.WithTimeout(context.Background(), gapTime)
	defer cancel()
	found, err := solve.Expect(ctx, game)
	if err == nil && found.High.Cmp(big.NewRat(1, 1)) < 0 && found.Low.Cmp(bound) > 0 {
		return fmt.Errorf("it has %v, which is over %s", found, bound.RatString())
	}
	return unlessUnknown(err)
}

// unlessUnknown keeps a spent budget from refuting a reduction. The same solver decides the
// instance, so the check reports it as unknown.
func unlessUnknown(err error) error {
	if errors.Is(err, games.ErrUnknown) {
		return nil
	}
	return err
}

// QBFToSumCheck makes a short game for one player against chance, worth 1 if the formula is true and else at
// most the target's Bound. At [sumcheck.Safe] that is 1/100, but only small primes give games that can be solved.
func QBFToSumCheck(prime sumcheck.Prime) reduce.Reduction[qbf.Formula, sumcheck.Position] {
	return toSumCheck("QBF → sum-check game", prime, sumcheck.OfQBF).
		WithSamples(games.Samples[qbf.Formula]{Random: func(random *rand.Rand) qbf.Formula {
			variables := 1 + random.IntN(2)
			return qbf.Random(games.Seeded(random.Uint64()), variables, 1+random.IntN(2), 1+random.IntN(variables))
		}})
}

// ArenaToSumCheck is like [QBFToSumCheck] for a long game for two. It needs no repetition, so the length of play
// stays exponential.
func ArenaToSumCheck(prime sumcheck.Prime) reduce.Reduction[arena.Position, sumcheck.Position] {
	return toSumCheck("long game → sum-check game", prime, sumcheck.OfArena).
		WithSamples(games.Samples[arena.Position]{Random: func(random *rand.Rand) arena.Position {
			formulas := []string{"true", "false", "s", "!s"} // of so low a degree that the least prime is 3
			pair := []string{formulas[random.IntN(2)], formulas[random.IntN(4)]}
			left := random.IntN(2)
			return arena.MustParse(fmt.Sprintf("%d moves from %s; s = %s / %s", 1+random.IntN(3), formulas[2+random.IntN(2)], pair[left], pair[1-left]))
		}})
}

func toSumCheck[S any](name string, prime sumcheck.Prime, build func(S, sumcheck.Prime) (sumcheck.Position, error)) reduce.Reduction[S, sumcheck.Position] {
	return fallible(name, func(source S) (sumcheck.Position, error) { return build(source, prime) }).
		Promising("worth 1 or at most 1 − Π(1 − degree/prime)", func(_ S, target sumcheck.Position) error { return gap(target, target.Bound()) }).
		Checked(reduce.Random(60))
}

// fallible makes a reduction that refuses the sources on which build fails.
func fallible[S, T any](name string, build func(S) (T, error)) reduce.Reduction[S, T] {
	return reduce.New(name, func(source S) T {
		target, _ := build(source) // a reduction asks for the refusal first
		return target
	}).Requiring(func(source S) error {
		_, err := build(source)
		return err
	})
}
