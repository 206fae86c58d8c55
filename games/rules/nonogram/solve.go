package nonogram

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/games/rules/nonogram/internal/paint"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Technique is a way to solve nonograms. Each is used only where those before it leave
// cells open. Whether LineSolving or Probing suffices is a property of the puzzle; between
// Guessing and SAT lies only this solver's patience.
type Technique int8

// The techniques, weakest first.
const (
	// LineSolving settles the cells on which all the arrangements of one line agree.
	LineSolving Technique = iota + 1
	// Probing settles a cell if line solving refutes its other state.
	Probing
	// Guessing backtracks, and solves lines after each guess.
	Guessing
	// SAT takes over when a few dozen guesses in a row have failed.
	SAT
)

func (t Technique) String() string {
	if t < LineSolving || t > SAT {
		return "no technique"
	}
	return [...]string{"line solving", "probing", "guessing", "SAT"}[t-LineSolving]
}

// Result says how many solutions a puzzle has. Beside an error it has only the effort.
type Result struct {
	// Count is the number of solutions, or 2 where [Unique] has found a second.
	Count int
	// Exact says that there are no more than Count.
	Exact bool
	// Solutions are the first two, or as many as there are.
	Solutions []Position
	// Technique is the strongest that was needed.
	Technique Technique
	// Effort counts as nodes the lines solved and the branches of SAT.
	games.Effort
}

// Answer returns the number of solutions, or "many" or "unknown".
func (r Result) Answer() string {
	switch {
	case r.Exact:
		return strconv.Itoa(r.Count)
	case r.Count > 1:
		return "many"
	}
	return games.Unknown.String()
}

func (r Result) String() string {
	switch {
	case r.Exact && r.Count == 0:
		return "no solution, by " + r.Technique.String()
	case r.Exact:
		return "exactly " + words.Counted(r.Count, "solution") + ", by " + r.Technique.String()
	case r.Count > 1:
		return "more than one solution, by " + r.Technique.String()
	}
	return r.Answer()
}

// Diagram draws the solutions under the answer.
func (r Result) Diagram() diagram.Diagram {
	figure := diagram.Figure{Title: r.String()}
	var row diagram.Row
	for _, solution := range r.Solutions {
		row = append(row, solution.Diagram())
		figure.Body = row
	}
	return figure
}

// Unique finds whether a puzzle has no solution, one, or more.
func Unique(ctx context.Context, p Position) (Result, error) { return find(ctx, p, 2) }

// Count finds the number of solutions. It visits each, so millions are within reach
// and billions are not.
func Count(ctx context.Context, p Position) (Result, error) { return find(ctx, p, math.MaxInt) }

// Solve finds one solution. All have the same number of moves.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	result, err := find(ctx, p, 1)
	if err != nil {
		return games.Solution{Effort: result.Effort}, err
	}
	solution := games.Solution{Verdict: games.VerdictOf(result.Count > 0), Shortest: result.Count > 0, Effort: result.Effort}
	for _, solved := range result.Solutions {
		for r := range p.puzzle().rows {
			if strings.ContainsRune(p.row(r), paint.Open) {
				solution.Moves = append(solution.Moves, moveName(r, solved.row(r)))
			}
		}
	}
	return solution, nil
}

// ErrContradiction is the error of [Deduce] for a puzzle that it finds to have no solution.
var ErrContradiction = errors.New("the puzzle has no solution")

// Deduce returns the position with every cell settled that [LineSolving] or [Probing] settles.
func Deduce(ctx context.Context, p Position, technique Technique) (Position, error) {
	if technique != LineSolving && technique != Probing {
		return Position{}, fmt.Errorf("cells are deduced by line solving or by probing, not by %v", technique)
	}
	meter := budget.Start(ctx)
	grid := paint.New(&meter, p.puzzle().rows, p.puzzle().cols, p.cells)
	possible := grid != nil && grid.SolveLines() && (technique == LineSolving || grid.Probe())
	switch {
	case meter.Err != nil:
		return Position{}, meter.Err
	case !possible:
		return Position{}, ErrContradiction
	}
	return p.with(grid.Cells()), nil
}

// find counts solutions until there are enough.
func find(ctx context.Context, p Position, enough int) (Result, error) {
	meter := budget.Start(ctx)
	result := Result{Exact: true, Technique: LineSolving}
	grid := paint.New(&meter, p.puzzle().rows, p.puzzle().cols, p.cells)
	found := func() bool {
		if result.Count++; result.Count <= 2 {
			solution := p.with(grid.Cells())
			if result.Solutions = append(result.Solutions, solution); !solution.Solved() {
				meter.Fail(errors.New("the grid found does not meet the clues, which is a fault in the solver"))
			}
		}
		result.Exact = result.Count < enough
		return result.Exact
	}
	possible := grid != nil && grid.SolveLines()
	if possible && !grid.Settled() {
		result.Technique, possible = Probing, grid.Probe()
	}
	switch {
	case !possible:
	case grid.Settled():
		found()
	case grid.Search(ctx, found):
		result.Technique = SAT
	default:
		result.Technique = Guessing
	}
	if meter.Err != nil {
		return Result{Effort: meter.Effort()}, meter.Err
	}
	result.Effort = meter.Effort()
	return result, nil
}
