package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/joint"
	"github.com/gamenotes/gamenotes/games/internal/seqform"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// LinearProgram finds an equilibrium of a game for two whose payoffs have a constant sum, and who
// have perfect recall. Its bounds are what the policy is sure of against each best response, in
// exact arithmetic. They are equal if the equilibrium has simple enough fractions.
func LinearProgram[G games.Hidden[G]](ctx context.Context, position G) (Expectation, error) {
	return onTree(ctx, tree.Of(position), byProgram)
}

// CFR is like [LinearProgram], but learns by CFR+ until the exploitability is at most a tolerance.
// It takes far less memory on a large game.
func CFR[G games.Hidden[G]](ctx context.Context, position G, tolerance float64) (Expectation, error) {
	if !(tolerance > 0) {
		return Expectation{}, fmt.Errorf("solve.CFR: the tolerance must be positive, not %v", tolerance)
	}
	return onTree(ctx, tree.Of(position), func(m *budget.Meter, t *tree.Tree) Expectation { return byRegret(m, t, tolerance) })
}

// Joint finds the most that player 0's team can expect if each member has one move for each view.
// Without teams that is player 0 alone, who may be forgetful. Any opponents are taken to see everything
// and to know the policy, so against them the value is a guarantee, which bluffing might better.
func Joint[G games.Hidden[G]](ctx context.Context, position G) (Expectation, error) {
	return onTree(ctx, tree.Of(position), byJointSearch)
}

func onTree(ctx context.Context, start tree.Position, solver func(*budget.Meter, *tree.Tree) Expectation) (Expectation, error) {
	meter, found := budget.Start(ctx), Expectation{}
	if t := tree.Build(&meter, start); meter.Err == nil {
		found = solver(&meter, t)
	}
	return concluded(&meter, found)
}

func suitedToTree(m *budget.Meter, t *tree.Tree) Expectation {
	const mostProgrammed, tolerance = 500, 1e-4
	sequences := 0
	for _, set := range t.Sets {
		sequences += len(set.Moves)
	}
	switch {
	case t.Players == 1 || t.Teams != nil && !slices.Contains(t.Teams, t.Teams[0].Opponent()):
		return byJointSearch(m, t)
	case t.Teams != nil && t.Players > 2:
		m.Fail(errors.New("no solver here finds the value of a game between teams; solve.Joint finds what one can be sure of"))
		return Expectation{}
	case sequences <= mostProgrammed:
		return byProgram(m, t)
	}
	return byRegret(m, t, tolerance)
}

func byJointSearch(m *budget.Meter, t *tree.Tree) Expectation {
	if err := t.CheckOpposed(); err != nil {
		m.Fail(err)
		return Expectation{}
	}
	low, high, profile := joint.Search(m, t)
	return Expectation{Low: low, High: high, Policy: t.Policy(profile), Method: "search over fixed policies"}
}

func formOf(m *budget.Meter, t *tree.Tree) *seqform.Form {
	err := cmp.Or(t.CheckOpposed(), t.CheckRecall(0), t.CheckRecall(1))
	if t.Players > 2 || t.Players == 2 && t.Team(0) == t.Team(1) {
		err = fmt.Errorf("the game has %d players, and not two who are opposed", t.Players)
	}
	if err != nil {
		m.Fail(err)
		return nil
	}
	return seqform.Of(t)
}

// certified returns what each side's part of a profile is sure of.
func certified(m *budget.Meter, t *tree.Tree, profile tree.Profile, method string) Expectation {
	e := Expectation{High: t.BestResponse(m, profile, 0), Policy: t.Policy(profile), Method: method}
	if t.Players == 1 {
		e.Low = t.Payoffs(m, profile)[0]
		return e
	}
	end := t.Nodes[slices.IndexFunc(t.Nodes, func(n tree.Node) bool { return n.Kind == tree.End })]
	e.Low = new(big.Rat).Add(end.Payoffs[0], end.Payoffs[1])
	e.Low.Sub(e.Low, t.BestResponse(m, profile, 1))
	return e
}

func byProgram(m *budget.Meter, t *tree.Tree) Expectation {
	const method, rounding = "the sequence-form linear program", 1e-10
	form := formOf(m, t)
	if form == nil || !finite(t) {
		return Expectation{}
	}
	plans := form.Program(m)
	if m.Err != nil {
		return Expectation{}
	}
	if simple := certified(m, t, form.Profile(plans, rounding), method); simple.Exact() {
		return simple
	}
	return certified(m, t, form.Profile(plans, 0), method)
}

func finite(t *tree.Tree) bool {
	return !slices.ContainsFunc(t.Nodes, func(n tree.Node) bool {
		if n.Kind != tree.End {
			return false
		}
		payoff, _ := n.Payoffs[0].Float64()
		return math.Abs(payoff) > 1e150
	})
}

func byRegret(m *budget.Meter, t *tree.Tree, tolerance float64) Expectation {
	form := formOf(m, t)
	if form == nil || !finite(t) {
		return Expectation{}
	}
	var progress Convergence
	for learner, next := form.Learner(), 1; m.Live(); m.Nodes++ {
		if learner.Step(); learner.Iterations < next {
			continue
		}
		next += 1 + next/20
		gap := form.Exploitability(learner.Average)
		progress.Iterations, progress.Exploitability = append(progress.Iterations, learner.Iterations), append(progress.Exploitability, gap)
		if gap > tolerance {
			continue
		}
		if e := certified(m, t, form.Profile(learner.Average, 0), "CFR+"); e.Radius() <= tolerance {
			e.Progress = progress
			return e
		}
	}
	return Expectation{}
}
