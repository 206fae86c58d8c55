package solve

import (
	"context"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// StateCount is what [CountStates] finds.
type StateCount struct {
	States, Solved int64 // -1 beside an error
	// AtDepth counts states by the fewest moves that reach them. Beside an error it
	// has the depths that were finished.
	AtDepth []int64
	Metric  string
	games.Effort
}

// CountStates counts the positions that can be reached, also by way of solved ones.
// Positions with one key count once. A puzzle may do that itself, by a method like this
// function, which may call it under [games.WithPlainSearch].
func CountStates[P games.Puzzle[P]](ctx context.Context, puzzle P) (StateCount, error) {
	if own, ok := optional.As[selfCounter](puzzle); ok && !games.PlainSearch(ctx) && !optional.InheritsCount(reflect.TypeOf(puzzle)) {
		return own.CountStates(ctx)
	}
	meter := budget.Start(ctx)
	return countStates(&meter, newPuzzleSpace(&meter, puzzle), metricOf(puzzle))
}

type selfCounter interface {
	CountStates(ctx context.Context) (StateCount, error)
}

func countStates(m *budget.Meter, space states.Space, metric string) (StateCount, error) {
	count := StateCount{Metric: metric}
	if m.Err == nil {
		count.AtDepth, count.Solved = states.Census(m, space)
	}
	if count.States, count.Effort = m.Nodes, m.Effort(); m.Err != nil {
		count.States, count.Solved = -1, -1
	}
	return count, m.Err
}

// Answer returns the number of states, or "unknown".
func (c StateCount) Answer() string {
	if c.States <= 0 {
		return Unknown.String()
	}
	return strconv.FormatInt(c.States, 10)
}

func (c StateCount) String() string {
	if c.States <= 0 {
		return c.Answer()
	}
	return fmt.Sprintf("%s, %d solved, within %s of the start",
		words.Counted(int(c.States), "state"), c.Solved, measure(len(c.AtDepth)-1, c.Metric))
}

// Diagram returns a chart of the states at each depth.
func (c StateCount) Diagram() diagram.Diagram {
	if len(c.AtDepth) == 0 {
		return nil
	}
	points := make([]diagram.Point, len(c.AtDepth))
	for depth, count := range c.AtDepth {
		points[depth] = diagram.Point{X: float64(depth), Y: float64(count)}
	}
	return diagram.Figure{Caption: c.String(), Body: diagram.Chart{
		X:     countingAxis(c.Metric+" from the start", len(points)-1),
		Y:     countingAxis("states", int(slices.Max(c.AtDepth))),
		Lines: []diagram.Line{{Points: points, Colour: diagram.Blue}},
	}}
}

// SolutionCount is what [CountSolutions] and [CountShortest] find.
type SolutionCount struct {
	Count    *big.Int // of sequences of moves; nil if they are Infinite, or beside an error
	Infinite bool
	Ends     int // the solved positions at which they end, one for each key; -1 beside an error
	Fewest   int // the length of the shortest; -1 if there is none, or beside an error
	Metric   string
	games.Effort

	shortestOnly bool
}

// CountSolutions counts the sequences of moves that solve a puzzle, each ending at
// its first solved position. They are infinitely many if one can repeat a position.
func CountSolutions[P games.Puzzle[P]](ctx context.Context, puzzle P) (SolutionCount, error) {
	meter := budget.Start(ctx)
	return countSolutions(&meter, newPuzzleSpace(&meter, puzzle), metricOf(puzzle), states.UntilSolved)
}

// CountShortest counts the solutions that have the fewest moves. It searches no
// deeper than they go.
func CountShortest[P games.Puzzle[P]](ctx context.Context, puzzle P) (SolutionCount, error) {
	meter := budget.Start(ctx)
	return countSolutions(&meter, newPuzzleSpace(&meter, puzzle), metricOf(puzzle), states.FirstSolving)
}

func countSolutions(m *budget.Meter, space states.Space, metric string, extent states.Extent) (SolutionCount, error) {
	result := SolutionCount{Ends: -1, Fewest: -1, Metric: metric, shortestOnly: extent == states.FirstSolving}
	graph := states.Explore(m, space, extent)
	var count *big.Int
	switch {
	case m.Err != nil:
	case result.shortestOnly:
		count = graph.CountShortest()
	default:
		count = graph.CountAll()
	}
	if result.Effort = m.Effort(); m.Err == nil {
		result.Count, result.Infinite, result.Ends, result.Fewest = count, count == nil, graph.Solved(), graph.Distance()
	}
	return result, m.Err
}

// Answer returns the count in decimal, "infinite" or "unknown".
func (c SolutionCount) Answer() string {
	switch {
	case c.Infinite:
		return "infinite"
	case c.Count == nil:
		return Unknown.String()
	}
	return c.Count.String()
}

func (c SolutionCount) String() string {
	solutions := c.Answer() + " solutions"
	switch {
	case c.Infinite:
		solutions = "infinitely many solutions"
	case c.Count == nil:
		return c.Answer()
	case c.Count.Sign() == 0:
		return "no solution"
	case c.Answer() == "1":
		solutions = "1 solution"
	}
	length, ends := measure(c.Fewest, c.Metric), words.Counted(c.Ends, "solved position")
	if c.shortestOnly {
		return fmt.Sprintf("%s in %s, the fewest, ending at %s", solutions, length, ends)
	}
	return fmt.Sprintf("%s, the shortest in %s, ending at %s", solutions, length, ends)
}
