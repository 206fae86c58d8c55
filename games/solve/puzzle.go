package solve

import (
	"context"
	"fmt"
	"reflect"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Puzzle finds some solution, or that there is none. It uses the puzzle's own
// solver if it is a [games.SelfSolver], else [AStar] if it is [games.Bounded], and
// else [BreadthFirst], which [games.WithPlainSearch] forces.
func Puzzle[P games.Puzzle[P]](ctx context.Context, puzzle P) (PuzzleResult[P], error) {
	solution, err := solvePuzzle(ctx, puzzle, false)
	return puzzleResult(puzzle, solution), err
}

// Shortest is like [Puzzle], but finds a solution with the fewest moves. It turns
// to a general solver if the puzzle's own does not promise that.
func Shortest[P games.Puzzle[P]](ctx context.Context, puzzle P) (PuzzleResult[P], error) {
	solution, err := solvePuzzle(ctx, puzzle, true)
	return puzzleResult(puzzle, solution), err
}

// BreadthFirst finds a solution with the fewest moves, or that there is none, from
// the rules alone. It keeps the key of every position that it meets.
func BreadthFirst[P games.Puzzle[P]](ctx context.Context, puzzle P) (PuzzleResult[P], error) {
	solution, err := searchPuzzle(ctx, puzzle, states.BreadthFirst)
	return puzzleResult(puzzle, solution), err
}

// AStar is like [BreadthFirst], but meets fewer positions by the lower bound of a
// [games.Bounded] puzzle. The bound need not be consistent.
func AStar[P games.Puzzle[P]](ctx context.Context, puzzle P) (PuzzleResult[P], error) {
	return searchByBound(ctx, puzzle, states.AStar)
}

// IDAStar is like [AStar], but remembers only the line that it is trying. It needs
// almost no memory, and meets a position once for every way to reach it.
func IDAStar[P games.Puzzle[P]](ctx context.Context, puzzle P) (PuzzleResult[P], error) {
	return searchByBound(ctx, puzzle, states.IDAStar)
}

// pathSearch is a search that finds a shortest path to a solved position.
type pathSearch func(*budget.Meter, states.Space) (path states.Path, found bool)

func searchByBound[P any](ctx context.Context, puzzle P, search pathSearch) (PuzzleResult[P], error) {
	if !hasBound(puzzle) {
		return puzzleResult(puzzle, games.Solution{}), fmt.Errorf("%T has no lower bound to search by: "+
			"give it a method LowerBound() (moves int, alive bool) of its own, or use solve.BreadthFirst", puzzle)
	}
	solution, err := searchPuzzle(ctx, puzzle, search)
	return puzzleResult(puzzle, solution), err
}

func hasBound[P any](puzzle P) bool {
	_, ok := optional.As[games.Bounded](puzzle)
	return ok && !optional.InheritsBound(reflect.TypeOf(puzzle))
}

func solvePuzzle[P any](ctx context.Context, puzzle P, shortest bool) (games.Solution, error) {
	if games.PlainSearch(ctx) {
		return searchPuzzle(ctx, puzzle, states.BreadthFirst)
	}
	var spent games.Effort
	if solver, ok := optional.As[games.SelfSolver](puzzle); ok && !optional.InheritsSolve(reflect.TypeOf(puzzle)) {
		own, err := solveBy(ctx, solver, func(moves []games.Move) error { return checkSolution(ctx, puzzle, moves) })
		if err != nil || !shortest || own.Shortest || own.Verdict == games.No {
			return own, err
		}
		spent = own.Effort
	}
	search := states.BreadthFirst
	if hasBound(puzzle) {
		search = states.AStar
	}
	solution, err := searchPuzzle(ctx, puzzle, search)
	solution.Effort = inTurn(spent, solution.Effort)
	return solution, err
}

// inTurn returns the effort of one search followed by another.
func inTurn(first, second games.Effort) games.Effort {
	return games.Effort{Nodes: first.Nodes + second.Nodes, Time: first.Time + second.Time, Memory: max(first.Memory, second.Memory)}
}

// solveBy asks a puzzle's own solver, and passes on only moves that check.
func solveBy(ctx context.Context, solver games.SelfSolver, check func([]games.Move) error) (games.Solution, error) {
	meter := budget.Start(ctx)
	solution, err := solver.Solve(ctx)
	switch {
	case err != nil:
		meter.Fail(asUnknown(err))
	case solution.Verdict == games.No:
		solution = games.Solution{Verdict: games.No, Effort: solution.Effort}
	case solution.Verdict != games.Yes:
		meter.Fail(fmt.Errorf("%w: Solve returned neither a verdict nor an error", games.ErrUnknown))
	default:
		failCheck(&meter, "the moves of the puzzle's own solver are no solution", check(solution.Moves))
	}
	solution.Time = meter.Effort().Time
	if meter.Err != nil {
		return games.Solution{Effort: solution.Effort}, meter.Err
	}
	return solution, nil
}

// failCheck stops a search whose solution did not check, or could not be checked in time.
func failCheck(m *budget.Meter, fault string, err error) {
	if err != nil && m.Live() {
		m.Fail(fmt.Errorf("%s: %w", fault, err))
	}
}

func searchPuzzle[P any](ctx context.Context, puzzle P, search pathSearch) (games.Solution, error) {
	meter := budget.Start(ctx)
	space := newPuzzleSpace(&meter, puzzle)
	if meter.Err != nil {
		return conclude(&meter, false, nil)
	}
	path, found := search(&meter, space)
	moves, _ := space.follow(puzzle, path)
	if found && meter.Err == nil {
		failCheck(&meter, movesDoNotReplay, checkSolution(ctx, puzzle, moves))
	}
	return conclude(&meter, found, moves)
}

const movesDoNotReplay = "the moves found do not replay by their names, and gametest.Puzzle can say why"

// conclude returns what a search for a shortest solution has found.
func conclude(m *budget.Meter, found bool, moves []games.Move) (games.Solution, error) {
	if m.Err != nil {
		return games.Solution{Effort: m.Effort()}, m.Err
	}
	return games.Solution{Verdict: games.VerdictOf(found), Moves: moves, Shortest: found, Effort: m.Effort()}, nil
}
