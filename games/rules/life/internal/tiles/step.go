package tiles

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// leap is what a step does, besides the rule.
type leap struct {
	generations int64
	lit         bool
}

// itself is the middle one of the nine directions, as a set.
const itself = 1 << 4

// Advance runs so many generations, or fewer if it has stepped work tiles, and returns how
// many. It returns false if memory runs out or the meter stops, and the field is then of no
// use. The background must be the same two generations on.
func (f *Field) Advance(m *budget.Meter, generations, work int64) (done int64, ok bool) {
	for done < generations && work > 0 {
		stride := min(generations-done, int64(f.stride))
		if next := (leap{stride, f.rule.Lit}); next != f.last {
			f.wakeAll()
			f.last = next
		}
		if len(f.queue) == 0 {
			stride *= (generations - done) / stride
		} else {
			m.Nodes += int64(len(f.queue))
			work -= int64(len(f.queue))
			f.step(int(stride))
		}
		if len(f.index) > f.sweepAt && !f.crowded() {
			f.sweep()
		}
		if len(f.index) > f.room || !m.Live() {
			return done, false
		}
		done, f.rule = done+stride, f.rule.After(stride)
	}
	return done, true
}

// wakeAll is for a new leap: what repeats after 8 generations need not after 3.
func (f *Field) wakeAll() {
	for _, t := range slices.Collect(maps.Values(f.index)) {
		if f.wake(t, t.reach(t.rows, &nothing)); f.crowded() {
			f.wake(t, itself)
		}
	}
}

func (f *Field) wake(t *tile, directions uint16) {
	for ; directions != 0; directions &= directions - 1 {
		direction := bits.TrailingZeros16(directions)
		other := t.around[direction]
		if other == nil {
			at, onBoard := f.beside(t.at, direction)
			if !onBoard {
				continue
			}
			other = f.tileAt(at)
		}
		if !other.queued {
			other.queued, f.queue = true, append(f.queue, other)
		}
	}
}

func (f *Field) step(generations int) {
	active := f.queue
	f.queue, f.spare = f.spare[:0], active
	var square [64]uint64
	for _, t := range active {
		t.gather(&square, 0, 0, margin)
		t.gather(&square, 1, margin, t.height)
		t.gather(&square, 2, margin+t.height, margin)
		if f.rule.Finite() && !f.rule.Torus {
			f.stepInBox(t, &square, generations)
		} else {
			f.rule.Step64(&square, generations)
		}
		next, mask := t.next(), uint64(1<<t.width-1)<<margin
		for y, row := range square[margin:][:len(next[:t.height])] {
			next[y] = row & mask
		}
		t.queued, t.changed = false, t.reach(t.rows, next)
	}
	for _, t := range active {
		if t.changed != 0 {
			t.rows = t.next()
			f.wake(t, t.changed)
		}
	}
}

var nothing [side]uint64

func (t *tile) rowsOrNothing() *[side]uint64 {
	if t == nil {
		return &nothing
	}
	return t.rows
}

// gather fills count rows of the square, from first on, out of the three tiles of a band:
// 0 is above t, 1 is level with it and 2 is below.
func (t *tile) gather(square *[64]uint64, band, first, count int) {
	three, from, leftWidth := t.around[3*band:][:3], 0, 0
	if three[0] != nil {
		leftWidth = three[0].width
	}
	if band == 0 {
		height := 0
		for _, above := range three {
			if above != nil {
				height = above.height
			}
		}
		if from = height - margin; from < 0 {
			clear(square[:margin])
			first, count, from = -from, height, 0
		}
	}
	out := square[first:][:count]
	left, middle, right := three[0].rowsOrNothing()[from:][:count], three[1].rowsOrNothing()[from:][:count], three[2].rowsOrNothing()[from:][:count]
	if t.width == side && (leftWidth == side || three[0] == nil) { // constant shifts are quicker
		for y := range out {
			out[y] = left[y]>>side | middle[y] | right[y]<<side
		}
		return
	}
	for y := range out {
		out[y] = left[y]>>(leftWidth&63) | middle[y] | right[y]<<(t.width&63)
	}
}

// stepInBox clears what is born beyond the walls, after each generation.
func (f *Field) stepInBox(t *tile, square *[64]uint64, generations int) {
	x, y := t.at.X*f.size.X-margin, t.at.Y*f.size.Y-margin
	columns := ^uint64(0) >> max(x+64-f.rule.Width, 0) &^ (1<<max(-x, 0) - 1)
	top, bottom := max(-y, 0), min(f.rule.Height-y, 64)
	if columns == ^uint64(0) && bottom-top == 64 {
		f.rule.Step64(square, generations)
		return
	}
	for range generations {
		f.rule.Step64(square, 1)
		for y := range square {
			square[y] &= columns
		}
		clear(square[:top])
		clear(square[bottom:])
	}
}

// reach returns the directions of the tiles whose squares see a difference between a and b.
func (t *tile) reach(a, b *[side]uint64) uint16 {
	differ := func(from, to int) (columns uint64) {
		other := b[from:to]
		for y, row := range a[from:to] {
			columns |= row ^ other[y]
		}
		return columns
	}
	band := func(columns uint64) uint16 {
		return uint16(min(columns&(0xff<<margin), 1) | min(columns, 1)<<1 | min(columns>>(t.width&63), 1)<<2)
	}
	upper, lower := min(margin, t.height), max(t.height-margin, 0)
	top, bottom := differ(0, upper), differ(lower, t.height)
	return band(top) | band(top|bottom|differ(upper, max(upper, lower)))<<3 | band(bottom)<<6
}
