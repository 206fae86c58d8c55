package solve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// CheckStrategy plays a strategy against every sequence of replies. The
// strategy is the first player's if winner is [N], and the second's if it is
// [P]. With [Draw] it is played for each in turn, and need only never lose. It
// returns the position to move to, or its argument to resign, and must depend
// on that argument alone.
//
// A strategy that fails is an answer, not an error: the result holds the losing
// line. The checker shares no search code with the solvers.
func CheckStrategy[G games.Impartial[G]](ctx context.Context, position G, winner Class, strategy func(G) G) (StrategyCheck[G], error) {
	result := StrategyCheck[G]{Position: position, Winner: winner}
	if winner != P && winner != N && winner != Draw {
		return result, fmt.Errorf("solve.CheckStrategy: the winner must be solve.N, solve.P or solve.Draw, not %v", winner)
	}
	if strategy == nil {
		return result, errors.New("solve.CheckStrategy: the strategy is nil")
	}
	r := referee[G]{
		meter: budget.Start(ctx), strategy: strategy, drawing: winner == Draw,
		options: func(p G, yield func(G) bool) { p.Options(yield) },
		oursAt:  func(_ G, ourMoveLed bool) bool { return !ourMoveLed },
		ending: func(_ G, ours bool) string {
			if ours {
				return stuck
			}
			return ""
		},
	}
	if err := r.init(); err != nil {
		return result, err
	}
	result.starts = winner != P
	fault := r.play(position, result.starts)
	if fault == "" && winner == Draw {
		result.starts = false
		fault = r.play(position, result.starts)
	}
	result.Effort = r.meter.Effort()
	if r.meter.Err == nil {
		result.Verdict, result.Fault, result.Line = games.VerdictOf(fault == ""), fault, r.losingLine()
	}
	return result, r.meter.Err
}

// Two of the ways in which a strategy fails.
const (
	resigns = "resigns"
	stuck   = "is left with no move"
)

// referee walks through every play that a strategy allows.
type referee[G any] struct {
	options func(p G, yield func(G) bool)
	oursAt  func(p G, ourMoveLed bool) bool
	ending  func(p G, ours bool) (fault string) // where there is no move

	meter     budget.Meter
	keyer     keys.Keyer[G]
	strategy  func(G) G
	drawing   bool // endless play is no fault
	met       map[string][]*meeting[G]
	line      budget.Stack[*meeting[G]]
	untried   budget.Stack[G]
	footprint budget.Footprint[G]
}

// meeting is a position as met in play.
type meeting[G any] struct {
	position G
	ours     bool // the strategy is to move
	onLine   bool
	untried  int // where its moves start in the referee's stack
}

func (r *referee[G]) init() error {
	r.met = map[string][]*meeting[G]{}
	return r.keyer.InitExact()
}

// losingLine is empty if there was no fault.
func (r *referee[G]) losingLine() (line []G) {
	for i := range r.line.Len() {
		line = append(line, (*r.line.At(i)).position)
	}
	return line
}

// play returns what is wrong with the strategy, and leaves the losing line.
func (r *referee[G]) play(start G, ours bool) (fault string) {
	fault = r.meet(start, ours)
	for fault == "" && r.line.Len() > 0 && r.meter.Live() {
		last := *r.line.Top()
		if r.untried.Len() == last.untried {
			last.onLine = false
			r.line.Truncate(r.line.Len() - 1)
			continue
		}
		next := *r.untried.Top()
		r.untried.Truncate(r.untried.Len() - 1)
		fault = r.meet(next, r.oursAt(next, last.ours))
	}
	return fault
}

func (r *referee[G]) meet(p G, ours bool) (fault string) {
	key := string(r.keyer.Key(p))
	for _, earlier := range r.met[key] {
		if earlier.ours == ours && r.identical(earlier.position, p) {
			if !earlier.onLine || r.drawing {
				return ""
			}
			r.line.Push(&r.meter, earlier)
			return "lets play go round for ever"
		}
	}
	const mapEntry = 128 // a generous share of the map, with its growth
	here := &meeting[G]{position: p, ours: ours, onLine: true, untried: r.untried.Len()}
	if !r.meter.Reserve(mapEntry+int64(len(key))+int64(unsafe.Sizeof(*here))) || !r.line.Push(&r.meter, here) {
		return ""
	}
	r.met[key] = append(r.met[key], here)
	r.meter.Nodes++
	if ours {
		return r.move(p)
	}
	if r.listReplies(p); r.untried.Len() == here.untried && r.meter.Err == nil {
		return r.ending(p, false)
	}
	return ""
}

func (r *referee[G]) schedule(next, from G) bool {
	return r.meter.Live() && r.untried.Push(&r.meter, next) &&
		r.footprint.Hold(&r.meter, int(r.meter.Nodes)+r.untried.Len(), next, from)
}

func (r *referee[G]) listReplies(p G) {
	first := r.untried.Len()
	var firstKey []byte
	r.options(p, func(next G) bool {
		if r.untried.Len() == first {
			firstKey = slices.Clone(r.keyer.Key(next))
		}
		return r.schedule(next, p)
	})
	// Were a buffer reused, every reply but the last would go unplayed.
	if r.untried.Len() > first && !bytes.Equal(firstKey, r.keyer.Key(*r.untried.At(first))) {
		r.meter.Fail(changedError(p))
	}
}

// move has the strategy move, and checks that against the rules.
func (r *referee[G]) move(p G) (fault string) {
	over := true
	if r.options(p, func(G) bool { over = false; return false }); over {
		return r.ending(p, true)
	}
	before := slices.Clone(r.keyer.Key(p))
	choice := r.strategy(p)
	if !bytes.Equal(before, r.keyer.Key(p)) {
		r.meter.Fail(errors.New("the strategy changed the position it was given; have it work on a copy"))
		return ""
	}
	key := slices.Clone(r.keyer.Key(choice))
	isChoice := func(q G) bool { return bytes.Equal(r.keyer.Key(q), key) && r.identical(q, choice) }
	legal := false
	r.options(p, func(option G) bool {
		if !legal && isChoice(option) {
			legal = true
			r.schedule(option, p)
		}
		return !legal && r.meter.Live()
	})
	switch {
	case legal:
		return ""
	case isChoice(p):
		return resigns
	}
	return "makes an illegal move to " + optional.Text(choice)
}

// identical tells apart positions with one key. AppendKey may merge mirror
// images, and a strategy that is right on one may be wrong on the other.
func (r *referee[G]) identical(a, b G) bool {
	return r.keyer.ByValue() || reflect.DeepEqual(a, b) || optional.Text(a) == optional.Text(b)
}
