package heaps

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/internal/periods"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// table holds the Grundy values of single heaps in a game other than Nim. It
// grows until it holds enough of them to prove a period.
type table struct {
	game   Game
	meter  *budget.Meter
	values []int
	proved periods.Tail // zero until then
	review int          // how many values it will hold when it next looks for a period

	// seen holds the values of a heap's options. Its length is a power of two and
	// more than any value, so it has room for every nim-sum.
	seen   []bool
	splits *splits // nil if the game has none
}

func newTable(game Game, meter *budget.Meter) *table {
	return &table{game: game, meter: meter, seen: make([]bool, 1), splits: newSplits(game, meter)}
}

// reach makes value good for heaps up to the given size, or stops the meter.
func (t *table) reach(size int) bool {
	for t.proved.Period == 0 && len(t.values) <= size && t.meter.Live() {
		if t.extend(); len(t.values) >= t.review && t.meter.Err == nil {
			t.review = len(t.values) + len(t.values)/8 + 16
			if t.prove(); t.splits != nil && t.proved.Period == 0 {
				t.splits.refit(t.values, len(t.seen))
			}
		}
	}
	return t.meter.Err == nil
}

func (t *table) value(size int) int {
	if size >= len(t.values) {
		size = t.proved.From + (size-t.proved.From)%t.proved.Period
	}
	return t.values[size]
}

// extend finds the value of the next heap.
func (t *table) extend() {
	n := len(t.values)
	clear(t.seen)
	for _, take := range t.game.takes {
		if take.count > n {
			break
		}
		if left := n - take.count; take.leavesWhole(left) {
			t.seen[t.values[left]] = true
		}
	}
	value := 0
	for value < len(t.seen) && t.seen[value] {
		value++
	}
	if t.splits != nil {
		value = t.splits.mex(t.values, t.seen, value)
		t.splits.note(t.meter, n, value)
	}
	if t.meter.Err != nil {
		return
	}
	t.meter.Nodes++
	t.values = periods.Append(t.meter, t.values, value)
	if value == len(t.seen) && t.meter.Reserve(int64(value)) {
		t.seen = make([]bool, 2*value)
	}
}

// prove looks for a period that the values so far establish. Every tail that
// passes is periodic for ever, so the longest has the least preperiod.
func (t *table) prove() {
	var longest periods.Tail
	most := t.game.mostTaken()
	for tail := range periods.Tails(t.meter, t.values) {
		if t.game.evidence(tail) <= len(t.values)-most {
			longest = tail
		}
	}
	if t.meter.Err == nil {
		t.proved = longest
	}
}

func (g Game) mostTaken() int { return g.takes[len(g.takes)-1].count }

// evidence returns how many values from G(0) on prove that a tail repeats for
// ever, apart from t, the most counters that a move takes, which must be added.
//
// Guy and Smith (1956): if G(n+p) = G(n) for e ≤ n < 2e+p+t, it is so for all
// n ≥ e. For beyond that, any split of n+p has a part of at least e+p, which can
// lose p and keep its value. That part must not become empty, so e is at least 1:
// the game 4.0 starts 0, 0, 1.
//
// With no splits G(n) depends only on the t values before it, so it is enough that
// t values in a row repeat. Heap 0 may be among them if no digit tells leaving
// nothing from leaving one heap.
func (g Game) evidence(tail periods.Tail) int {
	switch {
	case g.splits:
		return 2 * (max(tail.From, 1) + tail.Period)
	case tail.From == 0 && slices.ContainsFunc(g.takes, func(t take) bool { return t.digit != noHeap|oneHeap }):
		return 1 + tail.Period
	}
	return tail.From + tail.Period
}
