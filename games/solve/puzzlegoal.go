package solve

import (
	"context"
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Bidirectional finds the fewest moves from one position to another, or that there
// are none, by searching from both. The puzzle must be [games.Reversible] or
// [games.Retractable], and its Solved method plays no part.
//
// The moves end at the goal itself, and not at a mirror image that shares its key:
// [games.Keyed] positions must also print alike to count as the same.
func Bidirectional[P games.Puzzle[P]](ctx context.Context, start, goal P) (PuzzleResult[P], error) {
	solution, err := connect(ctx, start, goal)
	result := puzzleResult(start, solution)
	result.toGoal = true
	return result, err
}

func connect[P any](ctx context.Context, start, goal P) (games.Solution, error) {
	reversible := isReversible(start) && isReversible(goal)
	if _, ok := optional.As[games.Retractable[P]](goal); !ok && !reversible {
		return games.Solution{}, fmt.Errorf("cannot search backwards from a position of type %[1]T: give it a method Reversible() bool of its own "+
			"that returns true if every move can be undone, or else Predecessors(yield func(%[1]T) bool)", goal)
	}
	// The ruleset's keys are quick, but they speak of the play to come, and so
	// say nothing of predecessors unless those are the successors.
	var spent games.Effort
	if reversible {
		solution, missed, err := connectBy(ctx, start, goal, false, false)
		if !missed {
			return solution, err
		}
		spent = solution.Effort
	}
	solution, _, err := connectBy(ctx, start, goal, true, !reversible)
	solution.Effort = inTurn(spent, solution.Effort)
	return solution, err
}

func isReversible[P any](p P) bool {
	reversible, ok := optional.As[games.Reversible](p)
	return ok && !optional.InheritsReversible(reflect.TypeOf(p)) && reversible.Reversible()
}

// connectBy makes one search. Missed says that it found a path, but one which does
// not lead to the goal; its error then says so.
func connectBy[P any](ctx context.Context, start, goal P, exact, retract bool) (solution games.Solution, missed bool, err error) {
	meter := budget.Start(ctx)
	space := newPuzzleSpace(&meter, start)
	space.roots[states.Goal] = goal
	if exact && !space.keyer.ByValue() {
		space.exact = exactKeys(space, goal)
	}
	if retract {
		space.backward = func(p P, yield func(P) bool) {
			retractable, _ := optional.As[games.Retractable[P]](p)
			retractable.Predecessors(yield)
		}
	}
	var path states.Path
	var found bool
	if meter.Err == nil {
		path, found = states.Bidirectional(&meter, space)
	}
	if !found || meter.Err != nil {
		solution, err = conclude(&meter, false, nil)
		return solution, false, err
	}
	moves, _ := space.follow(start, path)
	end, err := replayPuzzle(ctx, start, moves)
	if err == nil && !reflect.DeepEqual(end, goal) && optional.Text(end) != optional.Text(goal) {
		err = fmt.Errorf("they end at %s", excerpt(optional.Text(end)))
	}
	failCheck(&meter, movesDoNotReplay, err)
	solution, err = conclude(&meter, true, moves)
	return solution, err != nil && ctx.Err() == nil, err
}

// exactKeys adds to each key the position's text.
func exactKeys[P any](space *puzzleSpace[P], goal P) func(P) []byte {
	if _, ok := optional.As[fmt.Stringer](goal); !ok && strings.Contains(fmt.Sprint(goal), "0x") {
		space.meter.Fail(fmt.Errorf("cannot tell the goal from other positions with its key, since %T prints as an address: give it a String method", goal))
	}
	var key []byte
	return func(p P) []byte {
		own := space.keyer.Key(p)
		key = append(append(binary.AppendUvarint(key[:0], uint64(len(own))), own...), optional.Text(p)...)
		return key
	}
}
