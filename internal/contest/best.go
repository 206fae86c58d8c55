package contest

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Best returns perfect play for both sides.
func Best(ctx context.Context, start State) games.Plan {
	if planner, ok := start.Position.Methods().(games.Planner); ok && !optional.InheritsPlan(reflect.TypeOf(start.Position.Value())) {
		return Lazily(func() (games.Plan, error) { return planner.Plan(ctx) })
	}
	if start.IsPuzzle() {
		return bySolutions(ctx, start)
	}
	if start.kind == scored {
		return start.Position.plan(ctx)
	}
	return keepingTheWin(ctx, start)
}

// BestPlay returns the moves of a whole game of perfect play.
func BestPlay(ctx context.Context, start State) ([]games.Move, error) {
	if start.IsPuzzle() {
		return start.Position.solution(ctx)
	}
	end, err := Playout(start, Best(ctx, start))
	return end.Play, err
}

// keepingTheWin makes the first move that wins for whoever is to move, or the first
// move if none does.
func keepingTheWin(ctx context.Context, start State) games.Plan {
	var latest atomic.Pointer[State] // a play usually continues the one before
	latest.Store(&start)
	return func(play []games.Move) (games.Move, error) {
		from := latest.Load()
		if !HasPrefix(play, from.Play) {
			from = &start
		}
		s, err := from.After(play[len(from.Play):]...)
		if err != nil {
			return "", err
		}
		latest.Store(&s)
		for next := range s.Next {
			if winner, err := next.Winner(ctx); err != nil {
				return "", err
			} else if winner == s.Chooser() {
				return next.Last(), nil
			}
		}
		for next := range s.Next {
			return next.Last(), nil
		}
		return "", fmt.Errorf("the game is over %s", Where(play))
	}
}

// bySolutions keeps to one solution for as long as play does, since the first moves
// of two solutions can undo each other.
func bySolutions(ctx context.Context, start State) games.Plan {
	var (
		lock   sync.Mutex
		latest []games.Move
	)
	return func(play []games.Move) (games.Move, error) {
		lock.Lock()
		defer lock.Unlock()
		if len(latest) <= len(play) || !HasPrefix(latest, play) {
			s, err := start.After(play...)
			if err != nil {
				return "", err
			}
			rest, err := s.Position.solution(ctx)
			if err != nil {
				return "", fmt.Errorf("%s: %w", Where(play), err)
			}
			if len(rest) == 0 {
				return "", fmt.Errorf("the puzzle is solved %s", Where(play))
			}
			latest = slices.Concat(play, rest)
		}
		return latest[len(play)], nil
	}
}

// Lazily returns the plan that is made when it is first asked for a move.
func Lazily(makePlan func() (games.Plan, error)) games.Plan {
	made := sync.OnceValues(makePlan)
	return func(play []games.Move) (games.Move, error) {
		plan, err := made()
		if err != nil {
			return "", err
		}
		return plan(play)
	}
}

// Playout follows a plan, for both sides, to the end of the game.
func Playout(s State, plan games.Plan) (State, error) {
	for !s.Over() {
		if len(s.Play) > maxLength {
			return s, errEndless
		}
		move, err := plan(slices.Clone(s.Play))
		if err == nil {
			s, err = s.After(move)
		}
		if err != nil {
			return s, err
		}
	}
	return s, nil
}
