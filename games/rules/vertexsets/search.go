package vertexsets

import (
	"math/bits"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

type bitset []uint64

func wordsFor(n int) int { return (n + 63) / 64 }

func full(n int) bitset {
	set := slices.Repeat(bitset{^uint64(0)}, wordsFor(n))
	if n%64 != 0 {
		set[n/64] = 1<<(n%64) - 1
	}
	return set
}

func (b bitset) flip(v int)     { b[v/64] ^= 1 << (v % 64) }
func (b bitset) has(v int) bool { return b[v/64]>>(v%64)&1 == 1 }

// search is branch and bound for a set of vertices of which no two clash. It sorts the
// candidates greedily into classes in which every two clash, and a set has at most one
// vertex of each. That is the colouring bound of Tomita and Seki (2003), on bitsets.
type search struct {
	meter   *budget.Meter
	clashes []bitset
	// A set is kept if it has the least size, which then rises.
	least, enough int
	chosen, best  []int

	levels         []*level
	unsorted, open bitset // scratch for classify
	reserved       int64
}

// level is the scratch space of one depth of the search.
type level struct {
	candidates bitset
	branches   []branch
}

// branch is a vertex, and how many classes it and the candidates before it fill.
type branch struct{ vertex, classes int32 }

func (s *search) run() []int {
	if root := s.level(0); root != nil {
		copy(root.candidates, full(len(s.clashes)))
		s.expand(root)
	}
	s.meter.Release(s.reserved)
	return s.best
}

func (s *search) reserve(bytes int) bool {
	ok := s.meter.Reserve(int64(bytes))
	if ok {
		s.reserved += int64(bytes)
	}
	return ok
}

// level returns nil if the budget is spent.
func (s *search) level(depth int) *level {
	const frameBytes = 256
	if words := wordsFor(len(s.clashes)); depth == len(s.levels) && s.reserve(8*words+frameBytes) {
		s.levels = append(s.levels, &level{candidates: make(bitset, words)})
	}
	if !s.meter.Live() {
		return nil
	}
	return s.levels[depth]
}

func (s *search) expand(here *level) {
	s.meter.Nodes++
	depth, held := len(s.chosen), cap(here.branches)
	var classes int
	here.branches, classes = s.classify(here.candidates, s.least-depth, here.branches[:0])
	if grown := cap(here.branches) - held; grown > 0 {
		s.reserve(8 * grown)
	}
	if depth >= s.least && (classes == 0 || depth >= s.enough) {
		s.best, s.least = slices.Clone(s.chosen), depth+1
	}
	for _, b := range slices.Backward(here.branches) {
		next := s.level(depth + 1)
		if next == nil || depth+int(b.classes) < s.least || s.least > s.enough {
			return
		}
		for i, clashing := range s.clashes[b.vertex] {
			next.candidates[i] = here.candidates[i] &^ clashing
		}
		s.chosen = append(s.chosen, int(b.vertex))
		s.expand(next)
		s.chosen = s.chosen[:depth]
		here.candidates.flip(int(b.vertex))
	}
}

// classify appends the candidates in the class numbered from, counting from 1, and in
// later ones. A set of that many must hold one of them.
func (s *search) classify(candidates bitset, from int, branches []branch) (_ []branch, classes int) {
	const pollEvery = 256 // classes
	unsorted, open := append(s.unsorted[:0], candidates...), append(s.open[:0], candidates...)
	s.unsorted, s.open = unsorted, open
	for first := range unsorted {
		for unsorted[first] != 0 {
			if classes++; classes%pollEvery == 0 && !s.meter.Live() {
				return branches, classes
			}
			copy(open[first:], unsorted[first:])
			for i := first; i < len(open); i++ {
				for open[i] != 0 {
					v := 64*i + bits.TrailingZeros64(open[i])
					unsorted.flip(v)
					open.flip(v)
					open[i:].keep(s.clashes[v][i:])
					if classes >= from {
						branches = append(branches, branch{int32(v), int32(classes)})
					}
				}
			}
		}
	}
	return branches, classes
}

func (b bitset) keep(others bitset) {
	for i, word := range others[:len(b)] {
		b[i] &= word
	}
}

// bound returns how many classes all the vertices fill.
func (s *search) bound() int {
	n := len(s.clashes)
	_, classes := s.classify(full(n), n+1, nil)
	return classes
}

// peeled returns a part in a new order: the vertex with the most clashes goes last,
// and so on among the others. The search branches on the last ones first.
func (s *search) peeled(part []int) []int {
	counts, left, order := make([]int, len(part)), upTo(len(part)), slices.Clone(part)
	for v := 0; v < len(part) && s.meter.Live(); v++ {
		for _, word := range s.clashes[v] {
			counts[v] += bits.OnesCount64(word)
		}
	}
	for len(left) > 0 && s.meter.Live() {
		worst := 0
		for i, v := range left {
			if counts[v] >= counts[left[worst]] {
				worst = i
			}
		}
		v := left[worst]
		left = slices.Delete(left, worst, worst+1)
		order[len(left)] = part[v]
		for _, u := range left {
			if s.clashes[v].has(u) {
				counts[u]--
			}
		}
	}
	return order
}
