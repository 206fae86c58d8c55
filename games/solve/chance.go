package solve

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"reflect"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/markov"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// SelfExpecting is a [games.Stochastic] game with a solver of its own, which [Expect] uses except under
// [games.WithPlainSearch]. The method does not count if it comes from an embedded field.
type SelfExpecting interface {
	SolveValue(ctx context.Context) (Expectation, error)
}

// Expect finds the value of a game by the solver that suits it.
//
// With nothing hidden that is [Expectimax], or [PolicyIteration] if positions come back, or
// [IntervalIteration] if there are also over 2,000 of them. With hidden information it is [Joint]
// for one player or one team. For two players it is [LinearProgram], or [CFR] beyond 500 sequences.
func Expect[G games.Stochastic[G]](ctx context.Context, position G) (Expectation, error) {
	if own, ok := optional.As[SelfExpecting](position); ok && !games.PlainSearch(ctx) && !optional.InheritsSolveValue(reflect.TypeFor[G]()) {
		found, err := own.SolveValue(ctx)
		if err != nil {
			return Expectation{Effort: found.Effort}, asUnknown(err)
		}
		return found, nil
	}
	return expect(ctx, tree.Of(position))
}

func expect(ctx context.Context, start tree.Position) (Expectation, error) {
	const mostExact, tolerance = 2000, 1e-9
	if start.Hidden() {
		return onTree(ctx, start, suitedToTree)
	}
	return onGraph(ctx, start, func(_ *budget.Meter, g *markov.Graph) Expectation {
		if _, cyclic := g.Cycle(); cyclic && g.Size() > mostExact {
			return byIntervals(g, tolerance)
		}
		return exactly(g)
	})
}

// Expectimax finds the exact value of a game in which nothing is hidden and no position comes back.
// It has one player, or two whose payoffs have a constant sum, or only chance.
func Expectimax[G games.Stochastic[G]](ctx context.Context, position G) (Expectation, error) {
	return onGraph(ctx, tree.Of(position), expectimax)
}

func expectimax(m *budget.Meter, g *markov.Graph) Expectation {
	if at, cyclic := g.Cycle(); cyclic {
		m.Fail(fmt.Errorf("play can come back to %s; use solve.PolicyIteration or solve.IntervalIteration", at))
	}
	return exactly(g)
}

// PolicyIteration is like [Expectimax], but positions may come back. If the players can keep play
// going for ever, which pays 0, the payoffs of player 0 must not have both signs.
func PolicyIteration[G games.Stochastic[G]](ctx context.Context, position G) (Expectation, error) {
	return onGraph(ctx, tree.Of(position), func(_ *budget.Meter, g *markov.Graph) Expectation { return exactly(g) })
}

// IntervalIteration is like [PolicyIteration], but far quicker on a large game, and gives only bounds.
// They are within the tolerance of each other, unless rounding prevents that.
func IntervalIteration[G games.Stochastic[G]](ctx context.Context, position G, tolerance float64) (Expectation, error) {
	if !(tolerance >= 0) {
		return Expectation{}, fmt.Errorf("solve.IntervalIteration: the tolerance cannot be %v", tolerance)
	}
	return onGraph(ctx, tree.Of(position), func(_ *budget.Meter, g *markov.Graph) Expectation { return byIntervals(g, tolerance) })
}

// mostChoices is the longest policy that is returned for a game with nothing hidden. Beyond it there is only the first choice.
const mostChoices = 10_000

func exactly(g *markov.Graph) Expectation {
	e := Expectation{Method: "expectimax"}
	if _, cyclic := g.Cycle(); cyclic {
		e.Method = "policy iteration"
	}
	e.Low, e.Policy = g.Exact(mostChoices)
	e.High = e.Low
	return e
}

func byIntervals(g *markov.Graph, tolerance float64) Expectation {
	low, high := g.Interval(tolerance)
	if math.IsNaN(high-low) || math.IsInf(high-low, 0) { // the payoffs are beyond floating point
		return Expectation{}
	}
	return Expectation{Low: new(big.Rat).SetFloat64(low), High: new(big.Rat).SetFloat64(high), Method: "interval iteration"}
}

func onGraph(ctx context.Context, start tree.Position, solver func(*budget.Meter, *markov.Graph) Expectation) (Expectation, error) {
	meter, found := budget.Start(ctx), Expectation{}
	if g := markov.Build(&meter, start); meter.Err == nil {
		found = solver(&meter, g)
	}
	return concluded(&meter, found)
}

func concluded(m *budget.Meter, found Expectation) (Expectation, error) {
	if found.Low == nil {
		m.Fail(fmt.Errorf("%w: the payoffs are too large for floating point", games.ErrUnknown))
	}
	if m.Err != nil {
		return Expectation{Effort: m.Effort()}, m.Err
	}
	found.Low, found.High, found.Effort = new(big.Rat).Set(found.Low), new(big.Rat).Set(found.High), m.Effort()
	return found, nil
}

// AtLeast decides by [Expect] whether the value of a game is at least a number.
func AtLeast[G games.Stochastic[G]](ctx context.Context, position G, number *big.Rat) (games.Decision, error) {
	found, err := Expect(ctx, position)
	return found.AtLeast(number, err)
}
