package play

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Link says how the plays of a reduction's source and target correspond.
type Link struct {
	// Forward returns the target's play for one of the source's.
	Forward func(source []games.Move) ([]games.Move, error)
	// Back returns the source's solution for one of the target's.
	Back func(ctx context.Context, target []games.Move) ([]games.Move, error)
}

const (
	source = iota
	target
)

// follow returns the other side's position after play on one side, or says why it stays.
func (m *Match) follow(ctx context.Context, led int, boards []Position) (Position, string) {
	var play []games.Move
	var err error
	if led == source {
		play, err = m.link.Forward(boards[source].Play())
	} else if read, proper := m.link.read(ctx, m.starts[source], boards[target].Play()); proper {
		return read, ""
	} else if _, partial := m.link.Forward(firstMove(m.starts[source])); partial == nil {
		return read, "The target's play has gone beyond the source's, or has left the plays that stand for one."
	} else if boards[target].Ending() == "" {
		return boards[source], "The source can follow only a whole solution."
	} else {
		play, err = m.link.Back(ctx, boards[target].Play())
	}
	other := m.starts[1-led]
	if err == nil {
		other, err = after(other, play...)
	}
	if err != nil {
		return boards[1-led], "The other side does not follow: " + err.Error() + "."
	}
	return other, ""
}

func firstMove(p Position) []games.Move {
	for next := range p.Next {
		return next.Play()
	}
	return nil
}

// read plays the source for as long as the target's play says how. It reports whether
// that accounts for all of that play.
func (l Link) read(ctx context.Context, from Position, play []games.Move) (Position, bool) {
	known, err := l.Forward(from.Play())
	switch {
	case err != nil || ctx.Err() != nil:
		return from, false
	case contest.HasPrefix(known, play):
		return from, true
	case !contest.HasPrefix(play, known):
		return from, false
	}
	var begun, silent []Position
	for next := range from.Next {
		switch proper, err := l.Forward(next.Play()); {
		case err != nil:
		case slices.Equal(proper, known):
			silent = append(silent, next)
		case contest.HasPrefix(play, proper):
			return l.read(ctx, next, play)
		case contest.HasPrefix(proper, play):
			begun = append(begun, next)
		}
	}
	if len(begun) == 1 {
		return begun[0], true
	}
	for i := 0; i < len(silent) && len(begun) == 0 && len(from.Play()) < longestReading; i++ {
		if read, proper := l.read(ctx, silent[i], play); proper {
			return read, true
		}
	}
	return from, len(begun) > 0
}

// longestReading keeps moves that the target does not see from going round for ever.
const longestReading = 1000
