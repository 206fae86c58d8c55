package gadget

import (
	"context"
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// state numbers a state of a system, or a set of them.
type state = int32

const none state = -1

// system is a state graph with a pattern on each state. A move between equal
// patterns is silent. Systems share their slices, so none changes once built.
type system struct {
	start    state
	patterns []bits
	first    []int // the moves of v are to[first[v]:first[v+1]]
	to       []state
}

func newSystem() *system { return &system{first: []int{0}} }

// add adds a state, whose moves are those appended to s.to since the last.
func (s *system) add(pattern bits) {
	s.patterns = append(s.patterns, pattern)
	s.first = append(s.first, len(s.to))
}

func (s *system) size() state { return state(len(s.patterns)) }

func (s *system) moves(v state) []state { return s.to[s.first[v]:s.first[v+1]] }

func (s *system) silent(v, w state) bool { return s.patterns[v] == s.patterns[w] }

func (s *system) from(start state) *system {
	moved := *s
	moved.start = start
	return &moved
}

// keeping returns s with only some of its moves. The states keep their numbers.
func (s *system) keeping(keep func(v, w state) bool) *system {
	kept := newSystem()
	kept.start = s.start
	for v := range s.size() {
		for _, w := range s.moves(v) {
			if keep(v, w) {
				kept.to = append(kept.to, w)
			}
		}
		kept.add(s.patterns[v])
	}
	return kept
}

func (s *system) avoiding(excluded []bits) *system {
	if len(excluded) == 0 {
		return s
	}
	return s.keeping(func(_, w state) bool { return !holds(excluded, s.patterns[w]) })
}

func holds(sorted []bits, pattern bits) bool {
	_, found := slices.BinarySearch(sorted, pattern)
	return found
}

func (s *system) relabelled(relabel func(bits) bits) *system {
	changed := *s
	changed.patterns = mapped(s.patterns, relabel)
	return &changed
}

func mapped[A, B any](from []A, f func(A) B) []B {
	to := make([]B, len(from))
	for i, a := range from {
		to[i] = f(a)
	}
	return to
}

// merged returns the system whose states are the blocks of s.
func (s *system) merged(block []state, blocks state) *system {
	moves, patterns := make([][]state, blocks), make([]bits, blocks)
	for v := range s.size() {
		patterns[block[v]] = s.patterns[v]
		for _, w := range s.moves(v) {
			if block[w] != block[v] {
				moves[block[v]] = append(moves[block[v]], block[w])
			}
		}
	}
	quotient := newSystem()
	quotient.start = block[s.start]
	for b := range blocks {
		slices.Sort(moves[b])
		quotient.to = append(quotient.to, slices.Compact(moves[b])...)
		quotient.add(patterns[b])
	}
	return quotient
}

// shortest returns a shortest path from start to a goal, with both ends, or nil.
func shortest[N comparable](m *budget.Meter, start N, steps func(from N, step func(N)), goal func(N) bool) []N {
	const nodeBytes = 64
	parent, queue := map[N]N{start: start}, []N{start}
	var at N
	step := func(next N) {
		if _, seen := parent[next]; !seen && m.Reserve(nodeBytes) {
			parent[next], queue = at, append(queue, next)
		}
	}
	defer func() { m.Release(int64(len(queue)-1) * nodeBytes) }()
	for i := 0; i < len(queue) && m.Live(); i++ {
		if at = queue[i]; goal(at) {
			path := []N{at}
			for ; at != start; at = parent[at] {
				path = append(path, parent[at])
			}
			slices.Reverse(path)
			return path
		}
		steps(at, step)
	}
	return nil
}

// nearest returns a shortest path to a state whose pattern is wanted, or nil.
func (s *system) nearest(wanted func(bits) bool) []state {
	return shortest(unmetered(), s.start, func(v state, step func(state)) {
		for _, w := range s.moves(v) {
			step(w)
		}
	}, func(v state) bool { return wanted(s.patterns[v]) })
}

func (s *system) reachable() int {
	seen, queue := make([]bool, s.size()), []state{s.start}
	seen[s.start] = true
	for i := 0; i < len(queue); i++ {
		for _, w := range s.moves(queue[i]) {
			if !seen[w] {
				seen[w], queue = true, append(queue, w)
			}
		}
	}
	return len(queue)
}

// unmetered is for work on a system that is already in memory, and about as large.
func unmetered() *budget.Meter {
	m := budget.Start(games.WithMemory(context.Background(), math.MaxInt64))
	return &m
}
