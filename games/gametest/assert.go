package gametest

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/gadget"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/contest"
	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/display"
)

// fail ends the cell, or outside a notebook panics. It returns no error, since a grader
// who forgot to look at one would give full marks.
func fail(picture diagram.Diagram, err error) {
	kernel := host.Current()
	if kernel == nil {
		panic(err)
	}
	if picture != nil {
		err = errors.Join(err, display.Show(picture))
	}
	kernel.Stop(err)
}

func failIf(err error) {
	if err != nil {
		fail(nil, err)
	}
}

// Assert fails the cell with a message, unless a claim holds. Like every assertion it
// returns nothing and prints nothing if it passes, and outside a notebook it panics with an error.
func Assert(holds bool, format string, args ...any) {
	if !holds {
		fail(nil, fmt.Errorf(format, args...))
	}
}

// AssertValue fails the cell, and draws the position, unless the solver's answer is the
// claimed one as that prints: 3 for solve.Grundy, solve.P or "P" for solve.Outcome, a
// cgt.Game or "{1|0}" for solve.Value. Game values need only be equal. An unknown answer fails.
func AssertValue[P any, R games.Result, V any](ctx context.Context, solver func(context.Context, P) (R, error), position P, claimed V) {
	shown := contest.Show(position)
	result, err := solver(ctx, position)
	if err != nil {
		fail(shown.Diagram(), fmt.Errorf("%s has no answer: %w", shown.Text(), err))
	}
	if claim := fmt.Sprint(claimed); claim != result.Answer() && !equalValues(claim, result.Answer()) {
		fail(shown.Diagram(), fmt.Errorf("the answer for %s is %s, not %s", shown.Text(), result.Answer(), claim))
	}
}

func equalValues(a, b string) bool {
	g, unread := cgt.Parse(a)
	h, otherUnread := cgt.Parse(b)
	return unread == nil && otherUnread == nil && g == h
}

// AssertStrategy fails the cell, and draws a play that is lost, unless a strategy wins
// against every reply. The arguments are those of [solve.CheckStrategy].
func AssertStrategy[G games.Impartial[G]](ctx context.Context, position G, winner solve.Class, strategy func(G) G) {
	check, err := solve.CheckStrategy(ctx, position, winner, strategy)
	if failIf(err); check.Verdict != games.Yes {
		fail(check.Diagram(), errors.New(check.String()))
	}
}

// AssertPlan is [AssertStrategy] for a plan, which is told the moves so far. The arguments
// are those of [solve.CheckPlan].
func AssertPlan[G any](ctx context.Context, instance G, side games.Verdict, plan games.Plan) {
	check, err := solve.CheckPlan(ctx, instance, side, plan)
	if failIf(err); check.Verdict != games.Yes {
		fail(check.Diagram(), errors.New(check.String()))
	}
}

// AssertGadget fails the cell, and draws the offending moves, unless a gadget meets its specification.
func AssertGadget[P gadget.Fragment[P]](ctx context.Context, fragment P, spec gadget.Behaviour) {
	behaviour, err := gadget.Observe(ctx, fragment)
	failIf(err)
	if comparison := gadget.Compare(behaviour, spec); comparison.Err() != nil {
		fail(comparison.Diagram(), comparison.Err())
	}
}
