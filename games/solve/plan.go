package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/contest"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// The functions here take any [games.Impartial], [games.Scored], [games.Puzzle] or [games.Contest]
// instance, and speak of moves by name.

// After returns the position that some moves lead to.
func After[G any](instance G, moves ...games.Move) (G, error) {
	s, err := contest.Walking(instance)
	if err == nil {
		s, err = s.After(moves...)
	}
	if err != nil {
		return instance, err
	}
	return contest.As[G](s.Position.Value()), nil
}

func startWithSolvers[G any](instance G) (contest.State, error) {
	return contest.Start(contest.Of(instance, &contest.Solvers[G]{Decide: Decide[G], Solution: solutionOf[G], Plan: scoredPlan[G]}))
}

func solutionOf[G any](ctx context.Context, puzzle G) ([]games.Move, error) {
	solution, err := solvePuzzle(ctx, puzzle, false)
	if solution.Verdict == games.No {
		err = errors.New("the puzzle has no solution")
	}
	return solution.Moves, err
}

// BestPlan returns perfect play for both sides. It solves positions as it is
// asked, so ctx must last as long as the plan is used.
func BestPlan[G any](ctx context.Context, instance G) games.Plan {
	start, err := startWithSolvers(instance)
	if err != nil {
		return func([]games.Move) (games.Move, error) { return "", err }
	}
	return contest.Best(ctx, start)
}

// BestPlay returns the moves of a whole game of perfect play. For a puzzle, or a yes
// instance of a problem in NP, that is a solution.
func BestPlay[G any](ctx context.Context, instance G) ([]games.Move, error) {
	start, err := startWithSolvers(instance)
	if err != nil {
		return nil, err
	}
	return contest.BestPlay(ctx, start)
}

// Playout returns the moves of the game in which both sides follow a plan.
func Playout[G any](instance G, plan games.Plan) ([]games.Move, error) {
	s, err := contest.Start(contest.Of(instance, nil))
	if err == nil {
		s, err = contest.Playout(s, plan)
	}
	return s.Play, err
}

// Script returns the plan that makes the given moves in order.
func Script(moves ...games.Move) games.Plan {
	moves = slices.Clone(moves)
	return func(play []games.Move) (games.Move, error) {
		if len(play) >= len(moves) || !slices.Equal(play, moves[:len(play)]) {
			return "", errors.New("play has left the script")
		}
		return moves[len(play)], nil
	}
}

// PlanCheck is what [CheckPlan] finds.
type PlanCheck[G any] struct {
	Instance G
	Side     games.Verdict // whose plan it is
	Verdict  games.Verdict // Yes if the plan wins against every reply
	// Play is one in which the plan fails, and Fault is how.
	Play  []games.Move
	Fault string
	games.Effort
}

// CheckPlan plays a plan for the side that wants the given answer against every
// sequence of replies. A plan may depend on the order of moves, so no play is
// skipped as a transposition: [CheckStrategy] is quicker where it applies.
func CheckPlan[G any](ctx context.Context, instance G, side games.Verdict, plan games.Plan) (PlanCheck[G], error) {
	result := PlanCheck[G]{Instance: instance, Side: side}
	start, err := startWithSolvers(instance)
	switch {
	case err != nil:
		return result, err
	case side != games.Yes && side != games.No:
		return result, fmt.Errorf("solve.CheckPlan: the side must be games.Yes or games.No, not %v", side)
	case plan == nil:
		return result, errors.New("solve.CheckPlan: the plan is nil")
	}
	meter := budget.Start(ctx)
	walk := contest.Walk{Ctx: ctx, Meter: &meter, Side: side, Plan: plan}
	fault := walk.From(start)
	if result.Effort = meter.Effort(); meter.Err == nil {
		result.Verdict, result.Play, result.Fault = games.VerdictOf(fault == ""), walk.Lost, fault
	}
	return result, meter.Err
}

// Answer returns "yes", "no" or "unknown".
func (c PlanCheck[G]) Answer() string { return c.Verdict.String() }

func (c PlanCheck[G]) String() string {
	switch c.Verdict {
	case games.Yes:
		return fmt.Sprintf("yes: the plan wins against every reply (positions met: %d)", c.Nodes)
	case games.No:
		return "no: the plan " + c.Fault
	default:
		return c.Answer()
	}
}

// Diagram returns the position in which the plan fails, or else the instance. It
// is nil if the ruleset has no picture.
func (c PlanCheck[G]) Diagram() diagram.Diagram {
	end, _ := After(c.Instance, c.Play...)
	picture := optional.Diagram(end)
	if picture == nil {
		return nil
	}
	return diagram.Figure{Body: picture, Caption: c.String()}
}
