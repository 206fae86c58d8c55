package gametest

import (
	"encoding/binary"
	"math"
	"reflect"
	"slices"

	"github.com/gamenotes/gamenotes/internal/optional"
)

// face is a position as seen at one moment.
type face struct {
	contents  string // all that it holds and points to
	key, text string
	keyed     bool
}

// faceOf reads all of p each time, even a graph that every position shares, since
// a change to what is shared is among the faults sought. It prints p only once.
func (c *checker[G]) faceOf(p G) face {
	d := dump{bytes: c.buffer[:0]}
	d.add(reflect.ValueOf(&p).Elem())
	c.buffer = d.bytes
	c.bytesRead += len(d.bytes)
	if f, met := c.faces[string(d.bytes)]; met {
		return f
	}
	f := face{contents: string(d.bytes), text: optional.Text(p), keyed: c.keyed}
	if c.keyed {
		f.key = string(c.keyer.Key(p))
	}
	c.faces[f.contents] = f
	return f
}

// same allows for contents that differ unseen, such as a cache filled late.
func (f face) same(other face) bool {
	return f.contents == other.contents || f.keyed && f.key == other.key && f.text == other.text
}

// dump writes out a value without relying on any method of the ruleset.
type dump struct {
	bytes []byte
	seen  map[reference]int
}

type reference struct {
	address uintptr
	kind    reflect.Kind
	size    uintptr // tells a struct from its first field
}

func (d *dump) number(n uint64) { d.bytes = binary.AppendUvarint(d.bytes, n) }

func (d *dump) text(s string) {
	d.number(uint64(len(s)))
	d.bytes = append(d.bytes, s...)
}

func (d *dump) add(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields is slow: it builds a description of each
			d.add(v.Field(i))
		}
	case reflect.Array, reflect.Slice:
		d.number(uint64(v.Len()))
		for i := range v.Len() {
			d.add(v.Index(i))
		}
	case reflect.Interface:
		if v.IsNil() {
			d.text("")
		} else {
			d.text(v.Elem().Type().String())
			d.add(v.Elem())
		}
	case reflect.Pointer:
		if d.first(v) {
			d.add(v.Elem())
		}
	case reflect.Map:
		if d.first(v) {
			d.entries(v)
		}
	default:
		d.scalar(v)
	}
}

func (d *dump) scalar(v reflect.Value) {
	switch {
	case v.Kind() == reflect.String:
		d.text(v.String())
	case v.Kind() == reflect.Bool && v.Bool():
		d.number(1)
	case v.Kind() == reflect.Bool:
		d.number(0)
	case v.CanInt():
		d.number(uint64(v.Int()))
	case v.CanUint():
		d.number(v.Uint())
	case v.CanFloat():
		d.number(math.Float64bits(v.Float()))
	case v.CanComplex():
		d.number(math.Float64bits(real(v.Complex())))
		d.number(math.Float64bits(imag(v.Complex())))
	default:
		d.number(uint64(v.Pointer()))
	}
}

// first reports whether v refers to something not yet written. It ends cycles.
func (d *dump) first(v reflect.Value) bool {
	if v.IsNil() {
		d.number(0)
		return false
	}
	ref := reference{v.Pointer(), v.Kind(), v.Type().Elem().Size()}
	earlier := d.seen[ref]
	d.number(uint64(earlier) + 1)
	if earlier == 0 {
		if d.seen == nil {
			d.seen = map[reference]int{}
		}
		d.seen[ref] = len(d.seen) + 1
	}
	return earlier == 0
}

func (d *dump) entries(m reflect.Value) {
	type entry struct {
		key   []byte
		value reflect.Value
	}
	var entries []entry
	for all := m.MapRange(); all.Next(); {
		key := dump{seen: d.seen}
		key.add(all.Key())
		entries = append(entries, entry{key.bytes, all.Value()})
	}
	slices.SortFunc(entries, func(a, b entry) int { return slices.Compare(a.key, b.key) })
	d.number(uint64(len(entries)))
	for _, e := range entries {
		d.bytes = append(d.bytes, e.key...)
		d.add(e.value)
	}
}
