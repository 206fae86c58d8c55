package gametest_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gadget"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/domineering"
	"github.com/gamenotes/gamenotes/games/rules/heaps"
	"github.com/gamenotes/gamenotes/games/solve"
)

// takeaway is a heap from which a move takes up to so many counters, except from a heap of one size.
type takeaway struct{ Size, Most, Stuck int }

func (t takeaway) Options(yield func(takeaway) bool) {
	for taken := 1; taken <= min(t.Size, t.Most) && t.Size != t.Stuck && yield(takeaway{t.Size - taken, t.Most, t.Stuck}); {
		taken++
	}
}

// carousel is a puzzle whose play goes round in circles.
type carousel struct{ At, Size, Goal int }

func (d carousel) Successors(yield func(carousel) bool) {
	yield(carousel{(d.At + 1) % d.Size, d.Size, d.Goal})
}

func (d carousel) Solved() bool { return d.At%d.Goal == 0 }

func asserting(ctx context.Context, build func(takeaway) takeaway) func() {
	var small []takeaway
	for size := range 30 {
		small = append(small, takeaway{size, 2, 0})
	}
	return func() {
		gametest.AssertReduction(ctx, reduce.New("mine", build), gametest.Limits[takeaway, takeaway]{
			Size: func(t takeaway) int { return t.Size }, Bound: func(t takeaway) int { return t.Size + 3 },
			Large: []takeaway{{1000, 2, 0}, {2000, 2, 0}}, Time: 200 * time.Millisecond,
		}, reduce.Instances(small...))
	}
}

func TestAssertionsFailJustWhenTheyShould(t *testing.T) {
	ctx := t.Context()
	onLarge := func(act func() takeaway) func(takeaway) takeaway {
		return func(source takeaway) takeaway {
			if source.Size >= 1000 {
				return act()
			}
			return source
		}
	}
	toMultiple := func(p takeaway) takeaway { return takeaway{p.Size - p.Size%3, 2, 0} }
	for i, test := range []struct {
		want   string
		assert func()
	}{
		{"", func() { gametest.AssertValue(ctx, solve.Grundy, takeaway{8, 2, 0}, 2) }},
		{"is N, not P", func() { gametest.AssertValue(ctx, solve.Outcome, takeaway{8, 2, 0}, solve.P) }},
		{"", func() { gametest.AssertValue(ctx, solve.Value, domineering.Board(2, 2), "{1, 0|-1}") }},
		{"not {1|0}", func() { gametest.AssertValue(ctx, solve.Value, domineering.Board(2, 2), "{1|0}") }},
		{"has no answer", func() { gametest.AssertValue(games.WithMemory(ctx, 1), solve.Grundy, takeaway{900, 2, 0}, "unknown") }},
		{"", func() { gametest.AssertStrategy(ctx, takeaway{8, 2, 0}, solve.N, toMultiple) }},
		{"makes an illegal move", func() { gametest.AssertStrategy(ctx, takeaway{8, 3, 0}, solve.N, toMultiple) }},
		{"", func() { gametest.AssertPlan(ctx, takeaway{8, 2, 0}, games.Yes, solve.BestPlan(ctx, takeaway{8, 2, 0})) }},
		{"the plan loses", func() { gametest.AssertPlan(ctx, takeaway{9, 2, 0}, games.Yes, solve.BestPlan(ctx, takeaway{9, 2, 0})) }},
		{"", func() { gametest.AssertSameRules(ctx, takeaway{20, 2, 0}, heaps.Subtraction(1, 2).Heaps(20)) }},
		{"does not behave", func() { gametest.AssertSameRules(ctx, takeaway{20, 2, 0}, heaps.Subtraction(1, 2).Heaps(23)) }},
		{"does not behave", func() { gametest.AssertSameRules(ctx, takeaway{20, 2, 1}, heaps.Subtraction(1, 2).Heaps(20)) }},
		{"", func() { gametest.AssertSameRules(ctx, carousel{1, 6, 3}, carousel{1, 3, 3}) }},
		{"should be solved", func() { gametest.AssertSameRules(ctx, carousel{1, 6, 6}, carousel{1, 3, 3}) }},
		{"", func() { gametest.AssertGadget(ctx, constraint.Latch, gadget.Latch) }},
		{"OR", func() { gametest.AssertGadget(ctx, constraint.And, gadget.Or) }},
		{"", asserting(ctx, func(s takeaway) takeaway { return takeaway{s.Size + 3, 2, 0} })},
		{"maps a no instance to a yes", asserting(ctx, func(s takeaway) takeaway { return takeaway{s.Size + 1, 2, 0} })},
		{"its size is 6", asserting(ctx, func(s takeaway) takeaway { return takeaway{s.Size + 6, 2, 0} })},
		{"to just 2 targets", asserting(ctx, func(s takeaway) takeaway { return takeaway{min(s.Size%3, 1), 2, 0} })},
		{"that of another source", asserting(ctx, onLarge(func() takeaway { return takeaway{1, 2, 0} }))},
		{"takes over 200ms", asserting(ctx, onLarge(func() takeaway { <-ctx.Done(); return takeaway{} }))},
		{"it panics: too hard", asserting(ctx, onLarge(func() takeaway { panic("too hard") }))},
	} {
		func() {
			defer func() {
				if cause := recover(); (cause == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(cause), test.want) {
					t.Errorf("case %d: got %v, want %q", i, cause, test.want)
				}
			}()
			test.assert()
		}()
	}
}
