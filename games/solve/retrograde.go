package solve

import (
	"context"
	"fmt"
	"math"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// RetrogradeResult is what [Retrograde] finds. It keeps every position alive.
type RetrogradeResult[G games.Impartial[G]] struct {
	Position G
	Class    Class // N, P or Draw
	// Remoteness is how many moves the game lasts when the winner hurries and the
	// loser delays. It is -1 for a draw.
	Remoteness       int
	Winning, Drawing []Move[G] // every such move, in the ruleset's order
	// Count says how many positions of each class play can reach. Positions with
	// one key count once.
	Count map[Class]int
	games.Effort

	labels *labels[G]
}

type labels[G any] struct {
	sync.Mutex // looking up a position uses the search's buffers
	*search[G]
	lasts []int32
}

// Retrograde solves a game in which positions may repeat, and endless play is a
// draw. It lists every position that play can reach, and works backwards.
func Retrograde[G games.Impartial[G]](ctx context.Context, position G) (RetrogradeResult[G], error) {
	meter := budget.Start(ctx)
	result, err := retrograde(&meter, position)
	if err != nil {
		result = RetrogradeResult[G]{Position: position, Remoteness: endless}
	}
	result.Effort = meter.Effort()
	return result, err
}

func retrograde[G games.Impartial[G]](m *budget.Meter, p G) (r RetrogradeResult[G], err error) {
	a, err := explore(m, p, false)
	if err != nil {
		return r, err
	}
	lasts, options := a.remoteness(), listOptions(m, &a.keyer, p)
	if m.Err != nil {
		return r, m.Err
	}
	r = RetrogradeResult[G]{Position: p, Count: map[Class]int{}, labels: &labels[G]{search: a.search, lasts: lasts}}
	r.Class, r.Remoteness = r.Of(p)
	for _, moves := range lasts {
		r.Count[classLasting(moves)]++
	}
	leadingTo := map[Class][]int{}
	for i := range options.Len() {
		class, _ := r.Of(options.At(i).position)
		leadingTo[class] = append(leadingTo[class], i)
	}
	if r.Winning, err = nameMoves(&a.keyer, p, &options, leadingTo[P]); err != nil {
		return r, err
	}
	r.Drawing, err = nameMoves(&a.keyer, p, &options, leadingTo[Draw])
	return r, err
}

// Of returns the class and remoteness of any position of the same game. The
// class is Unknown if play cannot reach it.
func (r RetrogradeResult[G]) Of(position G) (class Class, remoteness int) {
	if r.labels == nil {
		return Unknown, endless
	}
	r.labels.Lock()
	defer r.labels.Unlock()
	_, v := r.labels.look(position)
	if v == absent {
		return Unknown, endless
	}
	return classLasting(r.labels.lasts[v]), int(r.labels.lasts[v])
}

// Reply is a strategy for [CheckStrategy]: it moves to the quickest win, or else
// a draw, or else the slowest loss. With no known move it returns its argument.
func (r RetrogradeResult[G]) Reply(position G) G {
	reply, best := position, math.MinInt
	for option := range position.Options {
		var merit int
		switch class, moves := r.Of(option); class {
		case P:
			merit = math.MaxInt - moves
		case N:
			merit = math.MinInt + moves
		case Draw:
			merit = 0
		default:
			continue
		}
		if merit > best {
			reply, best = option, merit
		}
	}
	return reply
}

// Answer returns "N", "P", "draw" or "unknown".
func (r RetrogradeResult[G]) Answer() string { return r.Class.String() }

func (r RetrogradeResult[G]) String() string {
	switch r.Class {
	case N, P:
		return fmt.Sprintf("%v: %s; with best play the game lasts %s", r.Class, whoWins(r.Position, r.Winning), words.Counted(r.Remoteness, "move"))
	case Draw:
		return "draw: the player to move keeps play going " + byMoves(namesMoves(r.Position), r.Drawing)
	default:
		return r.Answer()
	}
}

// Diagram returns the position with its winning moves marked, or nil if the
// ruleset has no picture.
func (r RetrogradeResult[G]) Diagram() diagram.Diagram {
	return figure(r.Position, r.Winning, r.String())
}
