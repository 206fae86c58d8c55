// Package contest gives every instance that can be played one form: two sides,
// who want the answers yes and no, and named moves.
package contest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
)

// State is a position with the play that reached it.
type State struct {
	Position Position
	Play     []games.Move
	kind     kind
}

// IsPuzzle reports whether one player makes every move, and wins at a solved position.
func (s State) IsPuzzle() bool { return s.kind == puzzle }

func (s State) solved() bool {
	return s.IsPuzzle() && As[interface{ Solved() bool }](s.Position.Methods()).Solved()
}

// Chooser returns the side that is to move.
func (s State) Chooser() games.Verdict {
	if s.kind == contest {
		return As[interface{ Chooser() games.Verdict }](s.Position.Methods()).Chooser()
	}
	if s.kind == scored {
		return games.VerdictOf(As[interface{ Mover() games.Player }](s.Position.Methods()).Mover() == games.Left)
	}
	return games.VerdictOf(s.IsPuzzle() || len(s.Play)%2 == 0)
}

// Next yields the state after each move.
func (s State) Next(yield func(State) bool) {
	s.Position.Moves(func(move games.Move, next Position) bool {
		return yield(State{next, append(slices.Clip(s.Play), move), s.kind})
	})
}

// Last returns the move that reached s.
func (s State) Last() games.Move { return s.Play[len(s.Play)-1] }

// Over reports whether there is no move, or a puzzle is solved.
func (s State) Over() bool {
	if s.solved() {
		return true
	}
	for range s.Position.Moves {
		return false
	}
	return true
}

// After returns the state after some moves, or names the first illegal one.
func (s State) After(moves ...games.Move) (State, error) {
	s.Play = slices.Clip(s.Play)
	if end, replays, err := s.Position.replay(moves); err != nil {
		return s, fmt.Errorf("%s: %w", Where(s.Play), err)
	} else if replays {
		return State{end, append(s.Play, moves...), s.kind}, nil
	}
	for _, wanted := range moves {
		played := len(s.Play)
		for move, next := range s.Position.Moves {
			if move == wanted {
				s = State{next, append(s.Play, move), s.kind}
				break
			}
		}
		if len(s.Play) == played {
			return s, fmt.Errorf("%q is not a legal move %s", wanted, Where(s.Play))
		}
	}
	return s, nil
}

// HasPrefix reports whether a play starts with the given moves.
func HasPrefix(play, prefix []games.Move) bool {
	return len(prefix) <= len(play) && slices.Equal(play[:len(prefix)], prefix)
}

// Where describes the point that a play has reached.
func Where(play []games.Move) string {
	if len(play) == 0 {
		return "at the start"
	}
	const shown = 60
	if len(play) > shown {
		return fmt.Sprintf("after %d moves that end %s", len(play), Text(play[len(play)-shown/4:]))
	}
	return "after " + Text(play)
}

// Text lists moves with spaces between.
func Text(play []games.Move) string {
	names := make([]string, len(play))
	for i, move := range play {
		names[i] = string(move)
	}
	return strings.Join(names, " ")
}

// Winner returns the side that wins from s with best play.
func (s State) Winner(ctx context.Context) (games.Verdict, error) {
	switch {
	case s.kind == puzzle && s.Over():
		return games.VerdictOf(s.solved()), nil
	case s.kind == scored && s.Over():
		return games.VerdictOf(As[interface{ Score() int }](s.Position.Methods()).Score() > 0), nil
	case s.kind == impartial && s.Over():
		return s.Chooser().Opposite(), nil
	}
	decision, err := s.Position.Decide(ctx)
	if s.kind == impartial && len(s.Play)%2 == 1 {
		return decision.Verdict.Opposite(), err
	}
	return decision.Verdict, err
}
