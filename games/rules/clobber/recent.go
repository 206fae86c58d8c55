package clobber

import (
	"unsafe"

	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// recent holds the values and sums that a worker last asked for, so that it seldom
// takes the lock of the rests. Each list has a power of 2 as its length.
type recent struct {
	groups []recentGroup
	sums   []recentSum
}

type recentGroup struct {
	stones
	value *rest
}

type recentSum struct{ a, b, sum *rest }

// newRecent returns lists of the given length, or shorter if memory is tight.
func newRecent(meter *budget.Meter, length int) recent {
	const each = int64(unsafe.Sizeof(recentGroup{}) + unsafe.Sizeof(recentSum{}))
	for length > 1 && !meter.Affords(32*each*int64(length)) {
		length /= 2
	}
	meter.Reserve(each * int64(length))
	return recent{make([]recentGroup, length), make([]recentSum, length)}
}

func slot(a, b uint64, length int) int {
	return int((a*0x9e3779b97f4a7c15+b)*0xd6e8feb86659fd93>>40) & (length - 1)
}

func (w *worker) valueOf(group stones) *rest {
	lowered := group.lowered()
	entry := &w.groups[slot(lowered.own, lowered.other, len(w.groups))]
	if entry.stones != lowered {
		*entry = recentGroup{lowered, w.locked(func() forms.ID { return w.valuer.groupValue(group) })}
	}
	return entry.value
}

func (w *worker) add(a, b *rest) *rest {
	switch {
	case a.id == forms.Zero:
		return b
	case b.id == forms.Zero:
		return a
	}
	entry := &w.sums[slot(uint64(a.id), uint64(b.id), len(w.sums))]
	if entry.a != a || entry.b != b {
		*entry = recentSum{a, b, w.locked(func() forms.ID { return w.rests.store.Add(a.id, b.id) })}
	}
	return entry.sum
}

// locked returns the rest whose value find takes from the shared store. If the
// store has stopped, so does the worker.
func (w *worker) locked(find func() forms.ID) *rest {
	w.rests.Lock()
	defer w.rests.Unlock()
	found := w.rests.of(find())
	if err := w.rests.meter.Err; err != nil {
		w.meter.Fail(err)
	}
	return found
}
