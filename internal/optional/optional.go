// Package optional finds the optional methods of a position.
package optional

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
)

// As returns p as the interface I, whether its methods have value or pointer
// receivers. Those with pointer receivers get a copy of p.
func As[I, P any](p P) (I, bool) {
	if _, ok := any((*P)(nil)).(I); ok {
		held := p
		found, ok := any(&held).(I)
		return found, ok
	}
	if kind := reflect.TypeFor[P]().Kind(); kind == reflect.Pointer || kind == reflect.Interface {
		found, ok := any(p).(I)
		return found, ok
	}
	var none I
	return none, false
}

// Text returns the printed form of p.
func Text[P any](p P) string {
	if stringer, ok := As[fmt.Stringer](p); ok {
		return stringer.String()
	}
	return fmt.Sprint(p)
}

// Moves yields the moves of p by their names. A game that
// has no names gets each move named after the position that it leads to.
func Moves[P any](p P) iter.Seq2[games.Move, P] {
	if named, ok := As[games.Named[P]](p); ok {
		return named.Moves
	}
	if game, ok := As[games.Impartial[P]](p); ok {
		return byText(game.Options)
	}
	if game, ok := As[interface{ Continuations(yield func(P) bool) }](p); ok {
		return byText(game.Continuations)
	}
	return PuzzleMoves(p)
}

func byText[P any](positions iter.Seq[P]) iter.Seq2[games.Move, P] {
	return func(yield func(games.Move, P) bool) {
		positions(func(next P) bool { return yield(games.Move(Text(next)), next) })
	}
}

// PuzzleMoves is [Moves] for a puzzle, even one that is also an impartial game.
func PuzzleMoves[P any](p P) iter.Seq2[games.Move, P] {
	if named, ok := As[games.Named[P]](p); ok {
		return named.Moves
	}
	puzzle, _ := As[games.Puzzle[P]](p)
	return byText(func(yield func(P) bool) { puzzle.Successors(yield) })
}

// Side returns the ruleset's name for a player, or else Left or Right.
func Side[P any](p P, player games.Player) string {
	if sided, ok := As[games.Sided](p); ok {
		return sided.Side(player)
	}
	return player.String()
}

// Diagram returns the picture of p, or nil if it has none.
func Diagram[P any](p P) diagram.Diagram {
	if drawable, ok := As[games.Drawable](p); ok {
		return drawable.Diagram()
	}
	return nil
}

// InheritsKey reports whether t has AppendKey only through an embedded field.
// Such a method knows nothing of t's other fields, nor of its rules.
func InheritsKey(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("AppendKey") })
}

// InheritsDecide reports whether t has Decide only through an embedded field.
func InheritsDecide(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Decide") })
}

// InheritsSolve reports whether t has Solve only through an embedded field.
func InheritsSolve(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Solve") })
}

// InheritsSolveScore reports whether t has SolveScore only through an embedded field.
func InheritsSolveScore(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("SolveScore") })
}

// InheritsSolveValue reports whether t has SolveValue only through an embedded field.
func InheritsSolveValue(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("SolveValue") })
}

// InheritsRange reports whether t has ScoreRange only through an embedded field.
func InheritsRange(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("ScoreRange") })
}

// InheritsPlan reports whether t has Plan only through an embedded field.
func InheritsPlan(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Plan") })
}

// InheritsCount reports whether t has CountStates only through an embedded field.
func InheritsCount(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("CountStates") })
}

// InheritsBound reports whether t has LowerBound only through an embedded field.
func InheritsBound(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("LowerBound") })
}

// InheritsReversible reports whether t has Reversible only through an embedded field.
func InheritsReversible(t reflect.Type) bool {
	return inherits(t, func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Reversible") })
}

// inherits takes a function, not a name, because the linker keeps every method
// of every type once it sees MethodByName called with a variable.
func inherits(t reflect.Type, method func(reflect.Type) (reflect.Method, bool)) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return false
	}
	find := func(t reflect.Type) (reflect.Method, bool) {
		if found, ok := method(t); ok {
			return found, true
		}
		return method(reflect.PointerTo(t))
	}
	for field := range t.Fields() {
		if !field.Anonymous {
			continue
		}
		if _, offered := find(field.Type); offered {
			found, ok := find(t)
			return ok && generated(found)
		}
	}
	return false
}

// generated tells the compiler's forwarding method from one that a person wrote.
func generated(method reflect.Method) bool {
	function := runtime.FuncForPC(method.Func.Pointer())
	if function == nil {
		return false
	}
	file, _ := function.FileLine(function.Entry())
	return file == "<autogenerated>"
}
