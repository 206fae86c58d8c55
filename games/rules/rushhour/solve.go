package rushhour

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/internal/jammed"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve finds a shortest solution, unless the board is large and nearly all jammed, as
// those of reductions are. There it finds some solution, with decision diagrams.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	if games.PlainSearch(ctx) {
		result, err := solve.BreadthFirst(ctx, p)
		return result.Solution, err
	}
	packed, small := p.state.Pack()
	if !small && p.state.Tight() {
		return jammed.Solve(ctx, p.state)
	}
	if _, alive := p.LowerBound(); !small || !alive {
		result, err := solve.AStar(ctx, p)
		return result.Solution, err
	}
	meter := budget.Start(ctx)
	census := packed.Search(&meter, true)
	if meter.Err != nil {
		return games.Solution{Effort: meter.Effort()}, meter.Err
	}
	solved := census.Solved > 0
	return games.Solution{Verdict: games.VerdictOf(solved), Moves: census.Moves, Shortest: solved, Effort: meter.Effort()}, nil
}

// CountStates serves [solve.CountStates], and is quick on a small board.
func (p Position) CountStates(ctx context.Context) (solve.StateCount, error) {
	packed, small := p.state.Pack()
	if !small || games.PlainSearch(ctx) {
		return solve.CountStates(games.WithPlainSearch(ctx), p)
	}
	meter := budget.Start(ctx)
	census := packed.Search(&meter, false)
	count := solve.StateCount{States: meter.Nodes, Solved: census.Solved, AtDepth: census.AtDepth, Metric: "moves", Effort: meter.Effort()}
	if meter.Err != nil {
		count.States, count.Solved = -1, -1
	}
	return count, meter.Err
}
