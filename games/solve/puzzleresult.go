package solve

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// PuzzleResult is what the solvers of puzzles find.
type PuzzleResult[P any] struct {
	Start  P
	Metric string // what is counted: "moves", unless the puzzle is [games.Measured]
	games.Solution

	toGoal bool // the question was whether a given position can be reached
}

func puzzleResult[P any](start P, solution games.Solution) PuzzleResult[P] {
	return PuzzleResult[P]{Start: start, Metric: metricOf(start), Solution: solution}
}

func metricOf[P any](puzzle P) string {
	if measured, ok := optional.As[games.Measured](puzzle); ok {
		return measured.Metric()
	}
	return "moves"
}

// Positions returns the start and the position after each move, or nil if there is
// no solution.
func (r PuzzleResult[P]) Positions() []P {
	if r.Verdict != games.Yes {
		return nil
	}
	positions := []P{r.Start}
	for i := range r.Moves {
		next, err := replayPuzzle(context.Background(), positions[i], r.Moves[i:i+1])
		if err != nil {
			return nil
		}
		positions = append(positions, next)
	}
	return positions
}

func (r PuzzleResult[P]) String() string { return describeSolution(r.Solution, r.Metric, r.toGoal) }

// Diagram returns the start, with the first move marked, beside the end. It is nil
// if the ruleset has no picture.
func (r PuzzleResult[P]) Diagram() diagram.Diagram {
	start := optional.Diagram(r.Start)
	if start == nil {
		return nil
	}
	var end diagram.Diagram
	if last, err := replayPuzzle(context.Background(), r.Start, r.Moves); err == nil && len(r.Moves) > 0 {
		end = optional.Diagram(last)
	}
	return solutionFigure(start, end, r.Moves, r.String())
}

func solutionFigure(start, end diagram.Diagram, moves []games.Move, caption string) diagram.Figure {
	if end == nil {
		return diagram.Figure{Body: start, Caption: caption}
	}
	return diagram.Figure{Caption: caption, Body: diagram.Row{
		diagram.Figure{Title: "start", Body: diagram.Marked(start, diagram.Winning, string(moves[0]))},
		diagram.Figure{Title: "end", Body: end},
	}}
}

// How many moves are listed before the middle ones are left out.
const (
	movesInSentence = 60
	movesInWitness  = 1000
)

func describeSolution(s games.Solution, metric string, toGoal bool) string {
	done, impossible := "solved", "no solution"
	if toGoal {
		done, impossible = "reached", "the goal cannot be reached"
	}
	switch {
	case s.Verdict == games.No:
		return impossible
	case s.Verdict != games.Yes:
		return s.Answer()
	case len(s.Moves) == 0:
		return done + " already"
	}
	text := done + " in " + measure(len(s.Moves), metric)
	if s.Shortest {
		text += ", the fewest"
	}
	return text + ": " + listMoves(s.Moves, movesInSentence)
}

// measure returns "2 pushes" or "1 push".
func measure(n int, metric string) string {
	if n == 1 {
		metric = strings.TrimSuffix(metric, "s")
		for _, ending := range []string{"she", "che", "sse", "xe"} {
			if strings.HasSuffix(metric, ending) {
				metric = strings.TrimSuffix(metric, "e")
			}
		}
	}
	return fmt.Sprintf("%d %s", n, metric)
}

// listMoves joins moves by spaces, or by semicolons if their names hold spaces.
func listMoves(moves []games.Move, most int) string {
	var listed []string
	separator := " "
	for i, move := range moves {
		switch {
		case len(moves) <= most || i < most/2 || i >= len(moves)-most/2:
			listed = append(listed, string(move))
			if strings.ContainsAny(string(move), " \n") {
				separator = "; "
			}
		case i == most/2:
			listed = append(listed, fmt.Sprintf("… (%d more) …", len(moves)-most))
		}
	}
	return strings.Join(listed, separator)
}
