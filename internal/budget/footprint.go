package budget

import "reflect"

// Footprint charges a [Meter] for the memory that stored positions point to:
// their slices, strings, maps and so on. Measuring takes reflection, so only
// some positions are measured, and each is charged as the largest of those.
type Footprint[P any] struct {
	calls         int
	each, charged int64
}

// Hold accounts for count stored positions, of which the newest is p, an option
// of parent. What the two share, such as the graph played on, is not charged.
func (f *Footprint[P]) Hold(m *Meter, count int, p, parent P) bool {
	if f.calls%128 == 0 || f.each > 1<<14 {
		f.each = max(f.each, measure(p, parent))
	}
	f.calls++
	more := int64(count)*f.each - f.charged
	if more <= 0 {
		return true
	}
	f.charged += more
	return m.Reserve(more)
}

func measure[P any](p, parent P) int64 {
	if flat(reflect.TypeFor[P]()) {
		return 0
	}
	var w walk
	return w.beyond(reflect.ValueOf(p), reflect.ValueOf(parent), 0)
}

// flat reports whether t is, at a glance, a type that points to nothing.
func flat(t reflect.Type) bool {
	if t.Kind() == reflect.Array {
		return flat(t.Elem())
	}
	return t.Kind() <= reflect.Complex128
}

type walk struct{ seen map[uintptr]bool }

// maxDepth ends the walk down a long chain, such as a history of moves.
const maxDepth = 1000

// beyond returns the bytes that v points to and old does not. Old is the
// corresponding part of another position, or the zero Value.
func (w *walk) beyond(v, old reflect.Value, depth int) (bytes int64) {
	if !v.IsValid() || flat(v.Type()) || depth > maxDepth {
		return 0
	}
	if !old.IsValid() || old.Type() != v.Type() {
		old = reflect.Zero(v.Type())
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			bytes += w.beyond(v.Field(i), old.Field(i), depth+1)
		}
	case reflect.Array:
		bytes = w.elements(v, old, depth)
	case reflect.Interface:
		if !v.IsNil() {
			bytes = int64(v.Elem().Type().Size()) + w.beyond(v.Elem(), old.Elem(), depth+1)
		}
	case reflect.String, reflect.Slice, reflect.Pointer, reflect.Map:
		if !v.IsZero() && v.UnsafePointer() != old.UnsafePointer() {
			bytes = w.target(v, old, depth)
		}
	}
	return bytes
}

// target returns the size of what a string, slice, pointer or map refers to.
func (w *walk) target(v, old reflect.Value, depth int) int64 {
	t := v.Type()
	switch {
	case t.Kind() == reflect.String:
		return allocation(v.Len())
	case t.Kind() == reflect.Slice && flat(t.Elem()):
		return allocation(v.Cap() * int(t.Elem().Size()))
	case w.seen[v.Pointer()]:
		return 0
	case w.seen == nil:
		w.seen = map[uintptr]bool{}
	}
	w.seen[v.Pointer()] = true
	switch t.Kind() {
	case reflect.Slice:
		return allocation(v.Cap()*int(t.Elem().Size())) + w.elements(v, old, depth)
	case reflect.Pointer:
		if old.IsValid() && !old.IsNil() {
			w.seen[old.Pointer()] = true // a link back to the parent adds nothing
		}
		return allocation(int(t.Elem().Size())) + w.beyond(v.Elem(), old.Elem(), depth+1)
	}
	const mapHeader = 48
	bytes := allocation(mapHeader + 2*max(v.Len(), 4)*int(t.Key().Size()+t.Elem().Size()+1))
	for entries := v.MapRange(); entries.Next(); {
		bytes += w.beyond(entries.Key(), reflect.Value{}, depth+1) + w.beyond(entries.Value(), reflect.Value{}, depth+1)
	}
	return bytes
}

func (w *walk) elements(v, old reflect.Value, depth int) (bytes int64) {
	for i := range v.Len() {
		var before reflect.Value
		if i < old.Len() {
			before = old.Index(i)
		}
		bytes += w.beyond(v.Index(i), before, depth+1)
	}
	return bytes
}

// allocation allows for the allocator's rounding up.
func allocation(bytes int) int64 { return int64(bytes + bytes/8 + 7) }
