package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Specialised is a position with a solver of its own, which this package's
// solvers use except under [games.WithPlainSearch].
type Specialised[G any] interface {
	// Specialist returns a solver for the receiver and its options, which keeps
	// to the limits in ctx. It is called once for each solve, so the functions
	// may share a table. It should be quick: they may never be called.
	Specialist(ctx context.Context) Specialist[G]
}

// Specialist is a ruleset's own solver. Any field may be left out, and a
// question that none answers goes to the general search.
type Specialist[G any] struct {
	// Outcome is N or P for an impartial position.
	Outcome func(position G) (Class, error)
	// Grundy also serves for outcomes, if Outcome is left out.
	Grundy func(position G) (int, error)
	// Misere is Outcome for play in which whoever cannot move wins.
	Misere func(position G) (Class, error)

	// Wins reports whether mover wins a partizan position by starting.
	Wins func(position G, mover games.Player) (bool, error)
	// Value also serves for outcomes, if Wins is left out.
	Value func(position G) (cgt.Game, error)

	// Hint is asked of a position that mover has just been found to win in normal
	// play. It returns a winning option, which saves refuting the others, or
	// false. In an impartial game mover means nothing.
	Hint func(position G, mover games.Player) (option G, ok bool)
	// Winning and MisereWinning yield the winning moves of an impartial position
	// as its Moves method would. They serve where there are too many to try.
	Winning, MisereWinning func(position G, yield func(games.Move, G) bool) error
	// Spent returns the nodes and memory used so far.
	Spent func() games.Effort
}

// specialistOf returns the solver that p offers, which may have no functions.
func specialistOf[G any](ctx context.Context, p G) Specialist[G] {
	if games.PlainSearch(ctx) {
		return Specialist[G]{}
	}
	if specialised, ok := optional.As[Specialised[G]](p); ok {
		return specialised.Specialist(ctx)
	}
	// A value is a position too, but package cgt cannot import this one.
	itself, _ := any(func(g cgt.Game) (cgt.Game, error) { return g, nil }).(func(G) (cgt.Game, error))
	return Specialist[G]{Value: itself}
}

// addSpent adds the specialist's nodes and memory to an effort.
func (s Specialist[G]) addSpent(effort *games.Effort) {
	if s.Spent != nil {
		extra := s.Spent()
		effort.Nodes += extra.Nodes
		effort.Memory += extra.Memory
	}
}

// valuer returns a number that is 0 for a P-position only.
type valuer[G any] func(G) (int, error)

func byClass[G any](outcome func(G) (Class, error)) valuer[G] {
	if outcome == nil {
		return nil
	}
	return func(p G) (int, error) {
		switch class, err := outcome(p); {
		case err != nil:
			return -1, asUnknown(err)
		case class == P:
			return 0, nil
		case class == N:
			return 1, nil
		}
		return -1, fmt.Errorf("%w: the specialised solver gave %s no outcome", games.ErrUnknown, optional.Text(p))
	}
}

func byGrundy[G any](grundy func(G) (int, error)) valuer[G] {
	if grundy == nil {
		return nil
	}
	return func(p G) (int, error) {
		value, err := grundy(p)
		if err == nil && value < 0 {
			err = fmt.Errorf("the specialised solver gave %s the Grundy value %d", optional.Text(p), value)
		}
		return value, asUnknown(err)
	}
}

// asUnknown marks as unknown the bare error of a solver that ran out of budget.
func asUnknown(err error) error {
	spent := errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, games.ErrMemory)
	if spent && !errors.Is(err, games.ErrUnknown) {
		return fmt.Errorf("%w: %w", games.ErrUnknown, err)
	}
	return err
}
