package clobber

import (
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// valuer finds the canonical forms of positions in one layout, with own as Left.
type valuer struct {
	layout
	meter   *budget.Meter
	store   *forms.Store
	known   *table.Table // of connected groups
	scratch []forms.ID   // a stack of the option lists being built
}

func newValuer(l layout, meter *budget.Meter, store *forms.Store) *valuer {
	return &valuer{layout: l, meter: meter, store: store, known: table.New(meter, 128, 31)}
}

func (v *valuer) value(s stones) forms.ID {
	sum := forms.Zero
	for cells := s.all(); cells != 0; {
		group := v.firstGroup(cells)
		if cells &^= group; s.within(group).hasMoves() {
			sum = v.store.Add(sum, v.groupValue(s.within(group)))
		}
	}
	return sum
}

func (v *valuer) groupValue(s stones) forms.ID {
	image, negative := v.leastImage(s), v.leastImage(s.swapped())
	if negative.compare(image) < 0 {
		return v.store.Neg(v.valueUnder(negative, s.swapped()))
	}
	return v.valueUnder(image, s)
}

func (v *valuer) valueUnder(image, s stones) forms.ID {
	key := table.Key{Low: image.own, High: image.other}
	if id, ok := v.known.Get(key); ok {
		return forms.ID(id)
	}
	if !v.meter.Live() {
		return forms.Zero
	}
	v.meter.Nodes++
	start := len(v.scratch)
	for option := range v.options(s) {
		v.push(option)
	}
	middle := len(v.scratch)
	for option := range v.options(s.swapped()) {
		v.push(option.swapped())
	}
	id := v.store.Make(v.scratch[start:middle], v.scratch[middle:])
	if v.scratch = v.scratch[:start]; v.meter.Err == nil {
		v.known.Put(v.meter, key, uint32(id))
	}
	return id
}

func (v *valuer) push(option stones) {
	id := v.value(option)
	v.scratch = append(v.scratch, id)
}
