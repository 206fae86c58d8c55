package contest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// ErrSearch is what a plan returns to leave the rest of a play to the solver.
var ErrSearch = errors.New("the solver takes over")

// maxLength ends a play that may be going round in circles.
const maxLength = 10_000

var errEndless = fmt.Errorf("%w: a play has lasted over %d moves", games.ErrUnknown, maxLength)

// Walk plays a plan for one side against every sequence of replies, or against
// random ones.
type Walk struct {
	Ctx   context.Context
	Meter *budget.Meter
	Side  games.Verdict
	Plan  games.Plan
	// Unsolvable says that only a finished play can be judged.
	Unsolvable bool

	Searched bool         // the plan returned ErrSearch
	Finished int          // plays that were judged, as opposed to abandoned
	Lost     []games.Move // the play at whose end the fault lies
}

// From returns what is wrong with the plan, or "". It stops the meter if it
// cannot tell.
func (w *Walk) From(s State) (fault string) {
	if !w.visit(s) {
		return ""
	}
	if s.Over() {
		return w.judge(s, "loses")
	}
	if s.Chooser() != w.Side {
		for next := range s.Next {
			if fault = w.From(next); fault != "" || w.Meter.Err != nil {
				break
			}
		}
		return fault
	}
	next, moved, fault := w.follow(s)
	if !moved {
		return fault
	}
	return w.From(next)
}

// repetitions is how often a random opponent may bring a position back before the
// side that wants no is taken to have held out.
const repetitions = 20

// Against is like [Walk.From], but makes one play, with random replies.
func (w *Walk) Against(s State, random *rand.Rand) (fault string) {
	return w.playOut(s, func(s State) State { return s.randomMove(random) })
}

func (s State) randomMove(random *rand.Rand) State {
	// Not by s.Next, which would copy the play for each reply.
	var moves []games.Move
	var replies []Position
	for move, next := range s.Position.Moves {
		moves, replies = append(moves, move), append(replies, next)
	}
	i := random.IntN(len(replies))
	return State{replies[i], append(slices.Clip(s.Play), moves[i]), s.kind}
}

func (w *Walk) playOut(s State, reply func(State) State) (fault string) {
	const longestKey = 1 << 16 // a longer one holds a history, and never comes back
	met, repeated, watching := map[string]bool{}, 0, w.Side == games.No
	for w.visit(s) {
		if s.Over() {
			return w.judge(s, "loses")
		}
		if watching {
			key := Key(s.Position)
			if watching = len(key) <= longestKey; met[key] {
				repeated++
			}
			if met[key] = true; repeated > repetitions {
				return w.handOver(s)
			}
		}
		if s.Chooser() != w.Side {
			s = reply(s)
			continue
		}
		var moved bool
		if s, moved, fault = w.follow(s); !moved {
			break
		}
	}
	return fault
}

func (w *Walk) visit(s State) bool {
	if len(s.Play) > maxLength {
		w.Meter.Fail(errEndless)
	}
	w.Meter.Nodes++
	return w.Meter.Live()
}

// follow makes the plan's move. If there is none, the play ends here.
func (w *Walk) follow(s State) (next State, moved bool, fault string) {
	move, err := w.Plan(slices.Clone(s.Play))
	switch {
	case errors.Is(err, ErrSearch):
		w.Searched = true
		return s, false, w.handOver(s)
	case errors.Is(err, games.ErrUnknown):
		w.Meter.Fail(err)
		return s, false, ""
	case err != nil:
		w.Lost = s.Play
		return s, false, fmt.Sprintf("has no move %s (%v)", Where(s.Play), err)
	}
	if next, err = s.After(move); err != nil {
		w.Lost = s.Play
		return s, false, fmt.Sprintf("makes the illegal move %q %s", move, Where(s.Play))
	}
	return next, true, ""
}

// handOver leaves an unfinished play to the solver.
func (w *Walk) handOver(s State) (fault string) {
	if w.Unsolvable {
		return ""
	}
	return w.judge(s, "has a lost position")
}

func (w *Walk) judge(s State, fault string) string {
	w.Finished++
	winner, err := s.Winner(w.Ctx)
	if err != nil {
		w.Meter.Fail(err)
	}
	if err != nil || winner == w.Side {
		return ""
	}
	w.Lost = s.Play
	return fault + " " + Where(s.Play)
}
