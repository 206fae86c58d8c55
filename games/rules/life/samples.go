package life

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/life/internal/quad"
)

// Random returns a soup in which each cell is alive with probability one half. It is centred
// on the origin, so it fills a board of the same size. It panics unless each side is from 1
// to 16,384.
func Random(random *rand.Rand, width, height int) Pattern {
	if min(width, height) < 1 || max(width, height) > 1<<14 {
		panic(fmt.Sprintf("life.Random: the width and height must be from 1 to 16384, not %d and %d", width, height))
	}
	var b quad.Builder
	for y := range height {
		for x := 0; x < width; x += 64 {
			b.Add(x-width/2, y-height/2, random.Uint64()&(1<<min(width-x, 64)-1))
		}
	}
	return Pattern{cells: b.Tree()}
}

// smallPatterns yields the patterns within 3 × 3 about the origin, by population.
func smallPatterns(yield func(Pattern) bool) {
	for population := range 10 {
		for set := range 1 << 9 {
			var cells []Cell
			for i := range 9 {
				if set>>i&1 == 1 {
					cells = append(cells, Cell{i%3 - 1, i/3 - 1})
				}
			}
			if len(cells) == population && !yield(FromCells(cells...)) {
				return
			}
		}
	}
}

// thinner yields p with each live cell removed in turn, unless it is very large.
func (p Pattern) thinner(yield func(Pattern) bool) {
	if p.Infinite() || !p.cells.Near() || p.cells.Spread() > 1024 {
		return
	}
	for _, c := range slices.Collect(p.Cells()) {
		var b quad.Builder
		if b.Add(c.X, c.Y, 1); !yield(Pattern{p.cells.Without(b.Tree()), p.rule}) {
			return
		}
	}
}

// Samples are on finite boards, where the question is always decided.
func (Pattern) Samples() games.Samples[Pattern] {
	return games.Samples[Pattern]{
		Small: func(yield func(Pattern) bool) {
			smallPatterns(func(p Pattern) bool { return yield(p.Under("B3/S23:T6,6")) })
		},
		Scope: "every pattern within 3 × 3 on a torus of 6 × 6",
		Random: func(random *rand.Rand) Pattern {
			return Random(games.Seeded(random.Uint64()), 8, 8).Under("B3/S23:T8,8")
		},
		Simpler: func(p Pattern) iter.Seq[Pattern] { return p.thinner },
	}
}

// Samples ask about the cell at the origin.
func (Query) Samples() games.Samples[Query] {
	return games.Samples[Query]{
		Small: func(yield func(Query) bool) {
			smallPatterns(func(p Pattern) bool {
				return yield(Query{Pattern: p, Generation: 1}) && yield(Query{Pattern: p, Generation: 2})
			})
		},
		Scope: "the middle of every pattern within 3 × 3, at generations 1 and 2",
		Random: func(random *rand.Rand) Query {
			return Query{Pattern: Random(games.Seeded(random.Uint64()), 8, 8), Generation: random.IntN(16)}
		},
		Simpler: func(q Query) iter.Seq[Query] {
			return func(yield func(Query) bool) {
				if q.Generation == 0 || yield(Query{q.Pattern, q.Cell, q.Generation - 1}) {
					q.Pattern.thinner(func(p Pattern) bool { return yield(Query{p, q.Cell, q.Generation}) })
				}
			}
		},
	}
}
