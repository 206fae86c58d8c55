package states

import (
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// tree is the states that a search has met, each with the one that it was reached
// from. State 0 is the root.
type tree struct {
	set
	parents budget.Stack[uint32]
}

// meet returns the state at a place in a batch, and whether it is new.
func (t *tree) meet(b *Batch, place int) (state uint32, added bool) {
	e := &b.entries[place]
	state, added = t.add(b.meter, b.bytes[e.start:e.end], e.hash)
	if added {
		b.meter.Nodes++
		added = t.parents.Push(b.meter, e.from)
	}
	return state, added
}

// ancestors returns the keys of a state's parent, its parent, and so on to the root.
func (t *tree) ancestors(state uint32) (keys Path) {
	for state != 0 {
		state = *t.parents.At(int(state))
		keys = append(keys, t.keys.at(state))
	}
	return keys
}

// pathTo returns the way from the root to a state.
func (t *tree) pathTo(state uint32) Path {
	keys := append(Path{t.keys.at(state)}, t.ancestors(state)...)
	slices.Reverse(keys)
	return keys[1:]
}

// wave is a tree that grows one depth at a time, so its states are numbered in
// order of depth. It holds positions only for those not yet expanded.
type wave struct {
	tree
	space  Space
	batch  *Batch
	root   Root
	packed bool

	expanded    uint32
	this, later budget.Stack[Handle] // unused if handles can be read from keys
}

func newWave(space Space, root Root) *wave {
	return &wave{space: space, batch: space.Batch(), root: root, packed: space.Packed()}
}

// begin offers the root, and reports whether the search goes on.
func (w *wave) begin() bool {
	w.space.OfferRoot(w.root)
	return w.batch.flush()
}

// queue has the newest state, which is at a place in the batch, expanded in its turn.
func (w *wave) queue(place int) {
	if !w.packed {
		w.later.Push(w.batch.meter, w.space.Hold(place))
	}
}

// frontier returns the number of states at the greatest depth.
func (w *wave) frontier() int { return int(w.len() - w.expanded) }

// advance offers the successors of the frontier, and reports whether the search
// goes on. States for which skip is true are passed over.
func (w *wave) advance(skip func(state uint32) bool) bool {
	w.this, w.later = w.later, w.this
	w.later.Truncate(0)
	for i := range w.frontier() {
		state := w.expanded
		w.expanded++
		key := w.keys.at(state)
		var held Handle
		if w.packed {
			held = Handle(WordOf(key))
		} else {
			held = *w.this.At(i)
		}
		if skip != nil && skip(state) {
			w.space.Drop(held)
			continue
		}
		w.batch.from = state
		w.space.Expand(w.root, held, key)
		if w.batch.over || w.batch.count == 0 && !w.batch.meter.Live() {
			return false
		}
	}
	return w.batch.flush()
}

// BreadthFirst returns a shortest path to a solved position, if there is one.
func BreadthFirst(m *budget.Meter, space Space) (path Path, found bool) {
	w := newWave(space, Start)
	b := w.batch
	b.open(m, func() bool {
		w.prefetch(b)
		for place := range b.count {
			state, added := w.meet(b, place)
			if !added {
				continue
			}
			if m.Err == nil && space.Solved(place) {
				path, found = w.pathTo(state), true
				return false
			}
			w.queue(place)
		}
		return true
	})
	for live := w.begin(); live && w.frontier() > 0; {
		live = w.advance(nil)
	}
	return path, found
}
