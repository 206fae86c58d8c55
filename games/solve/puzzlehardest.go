package solve

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// HardestResult is what [Hardest] finds. Its counts are of keys, and are -1 beside
// an error.
type HardestResult[P any] struct {
	// Position is the hardest, or the one given if none can be solved.
	Position P
	Approach []games.Move // the fewest moves from the position given to Position
	// Solution is a shortest one from Position.
	games.Solution
	Metric string

	States   int // reachable from the position given
	Solvable int // of those
	Ties     int // as hard as Position, which is among them
}

// Hardest finds, of the positions that can be reached and then solved, the one whose
// shortest solution is longest. Moves need not be reversible. Of several it takes
// the one nearest the position given.
func Hardest[P games.Puzzle[P]](ctx context.Context, puzzle P) (HardestResult[P], error) {
	result := HardestResult[P]{Position: puzzle, Metric: metricOf(puzzle), States: -1, Solvable: -1, Ties: -1}
	meter := budget.Start(ctx)
	space := newPuzzleSpace(&meter, puzzle)
	graph := states.Explore(&meter, space, states.Everything)
	var approach, moves []games.Move
	hardest, ties := puzzle, 0
	if meter.Err == nil && graph.Solvable() > 0 {
		var there, onward states.Path
		there, onward, ties = graph.Hardest()
		approach, hardest = space.follow(puzzle, there)
		moves, _ = space.follow(hardest, onward)
		failCheck(&meter, movesDoNotReplay, checkSolution(ctx, hardest, moves))
	}
	var err error
	if result.Solution, err = conclude(&meter, ties > 0, moves); err == nil {
		result.Position, result.Approach = hardest, approach
		result.States, result.Solvable, result.Ties = graph.States(), graph.Solvable(), ties
	}
	return result, err
}

// Answer returns the length of the hardest position's solution, "none" or "unknown".
func (r HardestResult[P]) Answer() string {
	switch r.Verdict {
	case games.Yes:
		return strconv.Itoa(len(r.Moves))
	case games.No:
		return "none"
	default:
		return Unknown.String()
	}
}

func (r HardestResult[P]) String() string {
	if r.Verdict != games.Yes {
		return r.summary()
	}
	return r.summary() + ": " + excerpt(optional.Text(r.Position))
}

func (r HardestResult[P]) summary() string {
	switch r.Verdict {
	case games.Yes:
		text := fmt.Sprintf("the hardest of %s takes %s", words.Counted(r.Solvable, "solvable state"), measure(len(r.Moves), r.Metric))
		if r.Ties > 1 {
			text += fmt.Sprintf(" (%d tie)", r.Ties)
		}
		return text
	case games.No:
		return "no solution from any of " + words.Counted(r.States, "state")
	default:
		return r.Answer()
	}
}

// Diagram returns the hardest position, or nil if the ruleset has no picture.
func (r HardestResult[P]) Diagram() diagram.Diagram {
	picture := optional.Diagram(r.Position)
	if picture == nil {
		return nil
	}
	return diagram.Figure{Body: picture, Caption: r.summary()}
}
