// Package poset is the game on a finite partially ordered set.
//
// A move picks an element, and removes it with every element above it. Play is
// normal: whoever faces the empty set loses. Nim is the game on a disjoint union
// of chains, and Chomp that on a product of two chains without its least element.
//
// The decision question is whether the player to move wins. It is
// PSPACE-complete, even for posets of three levels (Grier 2013).
package poset

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
)

// Position is a poset, which may be what is left of a larger one. Its elements
// have names, and a move is named by the element picked. The zero Position is the
// empty poset.
type Position struct {
	order *order
	left  set // holds everything below each of its elements
}

// Options yields the position after each move, in the order of [Position.Elements].
func (p Position) Options(yield func(Position) bool) {
	for x := range p.left.all {
		if !yield(p.without(x)) {
			return
		}
	}
}

// Moves yields each element's name, with what picking it leaves.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	for x := range p.left.all {
		if !yield(games.Move(p.order.names[x]), p.without(x)) {
			return
		}
	}
}

func (p Position) without(x int) Position {
	left := slices.Clone(p.left)
	if p.order.up != nil {
		left.setDifference(left, p.order.up()[x])
		return Position{p.order, left}
	}
	left.remove(x)
	p.order.covers.climb(x, func(y int) bool {
		there := left.has(y)
		left.remove(y)
		return there
	})
	return Position{p.order, left}
}

// Without returns what is left after picking the given elements in turn. It panics
// if one is not there.
func (p Position) Without(elements ...string) Position {
	for _, name := range elements {
		p = p.without(p.find("Without", name))
	}
	return p
}

func (p Position) find(method, name string) int {
	if p.order != nil {
		if x, ok := p.order.drafted[name]; ok && p.left.has(p.order.renumbered[x]) {
			return p.order.renumbered[x]
		}
	}
	panic(fmt.Sprintf("poset.Position.%s: there is no element %q", method, name))
}

// Size returns the number of elements.
func (p Position) Size() int { return p.left.count() }

// Elements returns the names level by level from the bottom, and within a level in
// alphabetical order, with numbers compared by value.
func (p Position) Elements() (names []string) {
	for x := range p.left.all {
		names = append(names, p.order.names[x])
	}
	return names
}

// Less reports whether a is strictly below b. It panics if either is not there.
func (p Position) Less(a, b string) bool {
	x, y := p.find("Less", a), p.find("Less", b)
	if p.order.up == nil {
		return x < y && !p.without(x).left.has(y)
	}
	return x < y && p.order.up()[x].has(y)
}

// Covers returns the pairs a < b that have nothing between them.
func (p Position) Covers() (pairs [][2]string) {
	names := p.Elements()
	for x, above := range p.covers() {
		for _, y := range above {
			pairs = append(pairs, [2]string{names[x], names[y]})
		}
	}
	return pairs
}

// covers returns the covers of each element, as indices into Elements.
func (p Position) covers() hasse {
	if p.order == nil {
		return nil
	}
	return p.order.covers.within(slices.Collect(p.left.all), make([]int, len(p.order.names)))
}

// Components yields the connected parts of the poset.
func (p Position) Components(yield func(Position) bool) {
	elements := slices.Collect(p.left.all)
	for _, part := range p.covers().components() {
		left := make(set, len(p.left))
		for _, i := range part {
			left.add(elements[i])
		}
		if !yield(Position{p.order, left}) {
			return
		}
	}
}

// AppendKey gives all chains of one length the same key. Other keys tell apart
// only positions that are left of the same poset.
func (p Position) AppendKey(key []byte) []byte {
	if p.isChain() {
		return binary.AppendUvarint(key, uint64(2*p.Size()))
	}
	return p.left.appendTo(binary.AppendUvarint(key, uint64(2*len(p.left)+1)))
}

// isChain uses that the last element is on the highest level, and has a chain below
// it that meets every level.
func (p Position) isChain() bool {
	last := p.left.last()
	return last == none || p.order.levels[last] == p.Size()-1
}
