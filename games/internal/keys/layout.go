package keys

import (
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// layout says where in a position's memory its key comes from. Reading bytes
// leaves out padding, and makes a NaN equal to itself, which == does not.
type layout struct {
	keyedType   reflect.Type // the part with an AppendKey method, if it is used
	keyedOffset uintptr
	runs        []run
	strings     []uintptr
	wordMask    uint64 // the bytes that count, if they all lie in the first eight
	refusal     error
}

type run struct{ offset, size uintptr }

type layouts struct{ search, exact *layout }

var cache sync.Map // of layouts, by type

func layoutsOf(t reflect.Type) layouts {
	cached, _ := cache.Load(t)
	found, ok := cached.(layouts)
	if !ok {
		found = layouts{search: searchLayout(t), exact: valueLayout(t)}
		if found.exact.refusal != nil {
			found.exact = found.search
		}
		cache.Store(t, found)
	}
	return found
}

func searchLayout(t reflect.Type) *layout {
	if isTurn(t) {
		position, mover := t.Field(0), t.Field(1)
		inner := searchLayout(position.Type)
		switch {
		case inner.refusal != nil:
			return inner
		case inner.keyedType == nil:
			return valueLayout(t)
		}
		return &layout{keyedType: position.Type, keyedOffset: position.Offset, runs: []run{{mover.Offset, mover.Type.Size()}}}
	}
	keyed := reflect.TypeFor[games.Keyed]()
	if !t.Implements(keyed) && !reflect.PointerTo(t).Implements(keyed) {
		return valueLayout(t)
	}
	if !optional.InheritsKey(t) {
		return &layout{keyedType: t}
	}
	if byValue := valueLayout(t); byValue.refusal == nil {
		return byValue
	}
	if t.Kind() == reflect.Struct && t.NumField() == 1 && searchLayout(t.Field(0).Type).refusal == nil {
		return &layout{keyedType: t}
	}
	return refuse(t, "its AppendKey method comes from an embedded field, and would ignore the other fields")
}

// isTurn reports whether t is one of the pairs of a position and a player in package solve.
func isTurn(t reflect.Type) bool {
	return t.PkgPath() == reflect.TypeFor[games.Player]().PkgPath()+"/solve" &&
		(strings.HasPrefix(t.Name(), "Turn[") || strings.HasPrefix(t.Name(), "Coalition["))
}

func valueLayout(t reflect.Type) *layout {
	l := new(layout)
	if obstacle := l.add(t, 0, ""); obstacle != "" {
		if method, ok := reflect.PointerTo(t).MethodByName("AppendKey"); ok {
			obstacle += fmt.Sprintf(", and its AppendKey has the wrong signature, %v", method.Type)
		}
		return refuse(t, obstacle)
	}
	if t.Size() <= 8 && len(l.strings) == 0 {
		for _, r := range l.runs {
			l.wordMask |= (1<<(8*r.size) - 1) << (8 * r.offset)
		}
	}
	return l
}

func refuse(t reflect.Type, cause string) *layout {
	return &layout{refusal: fmt.Errorf("cannot tell positions of type %v apart: %s; "+
		"give the type a method AppendKey(key []byte) []byte that appends all that can differ between positions, "+
		"or build it from numbers, strings, arrays and structs alone", t, cause)}
}

// add lays out a value of type t, or describes the part that prevents it.
func (l *layout) add(t reflect.Type, offset uintptr, path string) (obstacle string) {
	switch t.Kind() {
	case reflect.String:
		l.strings = append(l.strings, offset)
	case reflect.Array:
		for i := 0; i < t.Len() && obstacle == ""; i++ {
			obstacle = l.add(t.Elem(), offset+uintptr(i)*t.Elem().Size(), path)
		}
	case reflect.Struct:
		for i := 0; i < t.NumField() && obstacle == ""; i++ {
			field := t.Field(i)
			obstacle = l.add(field.Type, offset+field.Offset, path+"."+field.Name)
		}
	case reflect.Pointer, reflect.UnsafePointer, reflect.Interface, reflect.Slice, reflect.Map, reflect.Chan, reflect.Func:
		if path == "" {
			return "it holds " + kindName(t.Kind())
		}
		return fmt.Sprintf("its field %s holds %s", path[1:], kindName(t.Kind()))
	default:
		if last := len(l.runs) - 1; last >= 0 && l.runs[last].offset+l.runs[last].size == offset {
			l.runs[last].size += t.Size()
		} else {
			l.runs = append(l.runs, run{offset, t.Size()})
		}
	}
	return obstacle
}

func kindName(kind reflect.Kind) string {
	switch kind {
	case reflect.Pointer, reflect.UnsafePointer:
		return "a pointer"
	case reflect.Interface:
		return "an interface"
	default:
		return "a " + kind.String()
	}
}
