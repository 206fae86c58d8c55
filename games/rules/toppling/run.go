package toppling

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Advance returns the position so many steps later, or the last one if all is still by then.
// It takes time linear in the cells, however many steps there are. It panics if steps is negative.
func (p Position) Advance(steps int) Position {
	if steps < 0 {
		panic(fmt.Sprintf("toppling: Advance cannot take %d steps, as a domino does not get up", steps))
	}
	w := newWave(p)
	for steps > 0 && w.step() {
		steps--
	}
	return w.Position
}

// Final returns the position in which nothing more falls.
func (p Position) Final() Position { return p.Advance(math.MaxInt) }

// wave is a run in progress, which owns its position. It visits only the pieces that fall.
type wave struct {
	Position
	next, spare []push // on standing pieces, in the coming step
	fell        int64
	scored      bool // a goal has fallen
}

type push struct {
	cell int32
	from sides
}

func newWave(p Position) *wave {
	w := &wave{Position: p}
	w.pushed = slices.Clone(p.pushed)
	for i, kind := range p.pieces {
		switch {
		case kind == floor:
		case p.pushed[i] != 0:
			w.pass(push{int32(i), p.pushed[i]})
		case shapes[kind].hand != 0:
			w.next = append(w.next, push{int32(i), shapes[kind].hand})
		}
	}
	return w
}

// step reports whether anything fell.
func (w *wave) step() bool {
	now := w.next
	if len(now) == 0 {
		return false
	}
	w.next, w.spare = w.spare[:0], now
	for _, each := range now { // all of them first, so that none is taken for standing
		if w.pushed[each.cell] == 0 {
			w.fell++
		}
		w.pushed[each.cell] |= each.from
	}
	for _, each := range now {
		w.pass(each)
	}
	w.steps++
	return true
}

// pass hands a push on to the neighbours that still stand.
func (w *wave) pass(each push) {
	at, kind := int(each.cell), w.pieces[each.cell]
	w.scored = w.scored || kind == goal
	to := shapes[kind].passes(each.from)
	if to&east != 0 && (at+1)%w.cols != 0 {
		w.press(at+1, west)
	}
	if to&west != 0 && at%w.cols != 0 {
		w.press(at-1, east)
	}
	if to&south != 0 && at+w.cols < len(w.pieces) {
		w.press(at+w.cols, north)
	}
	if to&north != 0 && at >= w.cols {
		w.press(at-w.cols, south)
	}
}

func (w *wave) press(cell int, from sides) {
	if w.pushed[cell] == 0 && shapes[w.pieces[cell]].open()&from != 0 {
		w.next = append(w.next, push{int32(cell), from})
	}
}

// Decide says whether a goal ever falls. The witness of a yes is a step by which one has:
// the first, unless one has fallen already. The effort counts the pieces that fell.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	meter := budget.Start(ctx)
	run := Position.runToGoal
	if games.PlainSearch(ctx) {
		run = Position.stepToGoal
	}
	// The pushes in waiting are at most a few for each piece, and are charged as they grow.
	if meter.Live() && meter.Reserve(2*int64(len(p.pieces))) {
		p = run(p, &meter)
	}
	decision := games.Decision{Effort: meter.Effort()}
	if meter.Err != nil {
		return decision, meter.Err
	}
	if decision.Verdict = games.VerdictOf(p.GoalFallen()); decision.Verdict == games.Yes {
		decision.Witness = fmt.Sprint("step ", p.steps)
	}
	return decision, nil
}

func (p Position) runToGoal(meter *budget.Meter) Position {
	const pushBytes = 8
	w, charged := newWave(p), 0
	for !w.scored && meter.Live() && w.step() {
		if held := cap(w.next) + cap(w.spare); held > charged {
			meter.Reserve(pushBytes * int64(held-charged))
			charged = held
		}
		meter.Nodes = w.fell
	}
	return w.Position
}

func (p Position) stepToGoal(meter *budget.Meter) Position {
	before := p.Fallen()
	for moved := true; moved && !p.GoalFallen() && meter.Live(); {
		p, moved = p.Step()
	}
	meter.Nodes = int64(p.Fallen() - before)
	return p
}
