package domineering

import (
	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// valuer finds canonical forms on a bitboard, on which Left plays down the frame.
type valuer struct {
	frame *bitboard.Frame
	left  *side
	table *table.Table // the values of connected regions
	store *forms.Store
	meter *budget.Meter

	options []forms.ID // a stack, on which each call of region keeps its own
}

const idBits = 31

func (v *valuer) value(cells bitboard.Set) forms.ID {
	cells, spare := v.left.simplify(cells)
	sum := forms.Zero
	for !cells.Empty() {
		region := v.frame.Component(cells)
		cells = cells.Without(region)
		shape, transposed := v.frame.Canonical(region)
		value := v.region(shape.Set)
		if transposed {
			value = v.store.Neg(value)
		}
		sum = v.store.Add(sum, value)
	}
	if spare != 0 {
		sum = v.store.Add(sum, v.store.Integer(spare))
	}
	return sum
}

func (v *valuer) region(cells bitboard.Set) forms.ID {
	if value, ok := v.table.Get(table.Key(cells)); ok {
		return forms.ID(value)
	}
	if v.meter.Nodes++; !v.meter.Live() {
		return forms.Zero
	}
	lefts := len(v.options)
	v.pushOptions(cells, v.left.own)
	rights := len(v.options)
	v.pushOptions(cells, v.left.other)
	value := v.store.Make(v.options[lefts:rights], v.options[rights:])
	v.options = v.options[:lefts]
	if v.meter.Err == nil {
		v.table.Put(v.meter, table.Key(cells), uint32(value))
	}
	return value
}

func (v *valuer) pushOptions(cells bitboard.Set, along *bitboard.Axis) {
	for pairs := along.Pairs(cells); !pairs.Empty(); {
		pair := pairs.Lowest()
		pairs = pairs.Without(pair)
		value := v.value(cells.Without(along.Cover(pair)))
		v.options = append(v.options, value)
	}
}
