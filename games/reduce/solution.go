package reduce

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/contest"
)

func (b *bridge) CarrySolution() ([]games.Move, error) {
	if b.carriesStrategies() && !b.target.IsPuzzle() {
		return nil, errors.New("the target is a game, which has strategies and no solution; see Image.Carry")
	}
	switch decision, err := b.source.Position.Decide(b.ctx); {
	case err != nil:
		return nil, err
	case decision.Verdict == games.No:
		return nil, errors.New("the source is a no instance, so there is no solution to carry")
	}
	moves, err := b.solution()
	if err != nil {
		return nil, fmt.Errorf("the carried solution %w", err)
	}
	return moves, nil
}

// solution carries perfect play in a yes instance, and confirms the result. Its error
// reads on from the words "the solution".
func (b *bridge) solution() (moves []games.Move, err error) {
	if b.Solution != nil {
		moves, err = b.Solution(remembered(contest.Best(b.ctx, b.source)))
	} else if moves, err = contest.BestPlay(b.ctx, b.source); err == nil {
		moves = b.onward()(moves)
	}
	if err != nil {
		return nil, fmt.Errorf("is not made: %w", err)
	}
	return moves, confirm(b.ctx, b.target, moves)
}

// confirm says why some moves are no solution, in time linear in their number.
func confirm(ctx context.Context, start contest.State, moves []games.Move) error {
	end, err := start.After(moves...)
	if err != nil {
		return fmt.Errorf("makes an illegal move: %w", err)
	}
	if !end.Over() {
		return fmt.Errorf("has no move %s", contest.Where(moves))
	}
	winner, err := end.Winner(ctx)
	if err == nil && winner != games.Yes {
		return fmt.Errorf("loses %s", contest.Where(moves))
	}
	return err
}

// solutionFrom returns the target's solution that a plan for the source becomes.
func (b *bridge) solutionFrom(plan games.Plan) ([]games.Move, error) {
	if b.Solution != nil {
		return b.Solution(plan)
	}
	end, err := contest.Playout(b.source, plan)
	if err != nil {
		return nil, err
	}
	return b.Forward(end.Play), nil
}

// planFrom returns the plan for the source that a solution of the target becomes.
func (c Carrier) planFrom(solution []games.Move) games.Plan {
	if c.Back != nil {
		return solve.Script(c.Back(solution)...)
	}
	return c.Strategy(solution)
}

func scripted(solution func() ([]games.Move, error)) games.Plan {
	return contest.Lazily(func() (games.Plan, error) {
		moves, err := solution()
		return solve.Script(moves...), err
	})
}
