package turing

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Tableau is configurations one above another, a row to each moment.
type Tableau []Configuration

// String returns a line to each row.
func (t Tableau) String() string {
	rows := make([]string, len(t))
	for i, c := range t {
		rows[i] = c.String()
	}
	return strings.Join(rows, "\n")
}

// Ending says how a branch of a computation ends.
type Ending int8

// The endings.
const (
	Unfinished Ending = iota // it could go on
	Accepts
	Rejects
	OutOfTime
	OutOfSpace
	Loops // its last configuration is also an earlier one
)

func (e Ending) String() string {
	return [...]string{"is unfinished", "accepts", "rejects", "runs out of time", "runs out of space", "loops"}[e]
}

// Run is one branch of a computation.
type Run struct {
	Tableau Tableau      // one row more than there are moves
	Moves   []games.Move // the transitions taken
	Ending  Ending
}

// String says how the run ends, and when.
func (r Run) String() string { return ended(r.Ending, len(r.Moves)) }

func ended(e Ending, steps int) string {
	return fmt.Sprintf("%v after %s", e, words.Counted(steps, "step"))
}

// bounds are the limits on a branch. An instance sets one of them.
type bounds struct{ steps, cells int }

func (p TimeBounded) bounds() bounds  { return bounds{p.steps, math.MaxInt} }
func (p SpaceBounded) bounds() bounds { return bounds{math.MaxInt, p.Cells()} }

// endless reports whether a branch that repeats itself can do so for ever.
func (b bounds) endless() bool { return b.steps == math.MaxInt }

// ending says how a branch stands after some steps, loops aside.
func (t *table) ending(state, head int, read byte, steps int, b bounds) Ending {
	switch halted := len(t.stepsOn(state, read)) == 0; {
	case head >= b.cells:
		return OutOfSpace
	case halted && t.acceptsOnHalting(state):
		return Accepts
	case halted:
		return Rejects
	case steps >= b.steps:
		return OutOfTime
	}
	return Unfinished
}

func (t *table) endingAt(c config, steps int, b bounds) Ending {
	return t.ending(c.state, c.head, c.read(), steps, b)
}

// Follow returns the run that takes the given transitions, or names the first that
// does not apply. It makes no search, so it is the check of a witness.
func (p TimeBounded) Follow(moves ...games.Move) (Run, error) {
	return p.follow(context.Background(), p.bounds(), moves)
}

// Follow is as [TimeBounded.Follow].
func (p SpaceBounded) Follow(moves ...games.Move) (Run, error) {
	return p.follow(context.Background(), p.bounds(), moves)
}

func (l loaded) follow(ctx context.Context, b bounds, moves []games.Move) (Run, error) {
	t, c := l.table(), l.at
	rows := Tableau{t.named(c)}
	for i, move := range moves {
		if ctx.Err() != nil {
			return Run{}, budget.Interrupted(ctx)
		}
		if e := t.endingAt(c, i, b); e != Unfinished {
			return Run{}, fmt.Errorf("the machine %s, so %q cannot follow", ended(e, i), move)
		}
		steps := t.stepsFrom(c)
		taken := slices.IndexFunc(steps, func(s step) bool { return s.name == move })
		if taken < 0 {
			return Run{}, fmt.Errorf("step %d: %q is not a transition from %v", i+1, move, rows[i])
		}
		c = c.after(steps[taken])
		rows = append(rows, t.named(c))
	}
	last := len(moves)
	if b.endless() && slices.Contains(rows[:last], rows[last]) {
		return Run{rows, slices.Clone(moves), Loops}, nil
	}
	return Run{rows, slices.Clone(moves), t.endingAt(c, last, b)}, nil
}
