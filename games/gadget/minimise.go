package gadget

import (
	"cmp"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// minimise returns the smallest system that is weakly bisimilar to s, and the class
// in it of each state that s can reach. The result is void if m.Err is set.
func minimise(m *budget.Meter, s *system) (*system, []state) {
	block, blocks := bisimilar(m, s)
	if m.Err != nil {
		return nil, nil
	}
	minimal, number := renumbered(withoutShortcuts(m, s.merged(block, blocks)))
	return minimal, mapped(block, func(b state) state { return number[b] })
}

// bisimilar partitions the states by weak bisimilarity. Starting from the patterns,
// it splits blocks by the blocks that their states reach with at most one move that
// is not silent.
func bisimilar(m *budget.Meter, s *system) (block []state, blocks state) {
	component, components := s.components(s.silent)
	acyclic := s.merged(component, components)
	block, blocks = numbered(acyclic.patterns)
	signatures := make([][2]state, components)
	for before := state(0); before < blocks && blocks < components && m.Live(); {
		table := newSets(m)
		for v, reached := range reach(acyclic, block, table) {
			signatures[v] = [2]state{block[v], reached}
		}
		table.release()
		before = blocks
		block, blocks = numbered(signatures)
	}
	return mapped(component, func(c state) state { return block[c] }), blocks
}

// reach returns for each state the set of blocks that it reaches with at most one
// move that is not silent. Silent moves must lead to lower numbers.
func reach(s *system, block []state, table *sets) []state {
	silently, once := make([]state, s.size()), make([]state, s.size())
	var parts []state
	for v := state(0); v < s.size() && table.meter.Live(); v++ {
		parts = append(parts[:0], table.of([]state{block[v]}))
		for _, w := range s.moves(v) {
			if s.silent(v, w) {
				parts = append(parts, silently[w])
			}
		}
		silently[v] = table.union(parts)
	}
	for v := state(0); v < s.size() && table.meter.Live(); v++ {
		parts = append(parts[:0], silently[v])
		for _, w := range s.moves(v) {
			if s.silent(v, w) {
				parts = append(parts, once[w])
			} else {
				parts = append(parts, silently[w])
			}
		}
		once[v] = table.union(parts)
	}
	return once
}

// numbered gives equal values equal numbers, counting from 0.
func numbered[T comparable](values []T) ([]state, state) {
	numbers := map[T]state{}
	list := mapped(values, func(value T) state {
		number, known := numbers[value]
		if !known {
			number = state(len(numbers))
			numbers[value] = number
		}
		return number
	})
	return list, state(len(numbers))
}

// components numbers the strong components under some of the moves, so that those
// moves never lead to a higher number. It is Tarjan's algorithm without recursion.
func (s *system) components(counts func(v, w state) bool) (component []state, count state) {
	type frame struct{ v, move, index state }
	component = slices.Repeat([]state{none}, int(s.size()))
	low := make([]state, s.size()) // 0 until visited
	var calls []frame
	var open []state
	visit := func(v state) {
		open = append(open, v)
		low[v] = state(len(open))
		calls = append(calls, frame{v: v, index: low[v]})
	}
	for root := range s.size() {
		if low[root] == 0 {
			visit(root)
		}
		for len(calls) > 0 {
			f := &calls[len(calls)-1]
			if moves := s.moves(f.v); int(f.move) < len(moves) {
				w := moves[f.move]
				if counts(f.v, w) && component[w] == none {
					if low[w] == 0 {
						visit(w) // and come back to this move
						continue
					}
					low[f.v] = min(low[f.v], low[w])
				}
				f.move++
				continue
			}
			if low[f.v] == f.index {
				for _, v := range open[f.index-1:] {
					component[v] = count
				}
				open, count = open[:f.index-1], count+1
			}
			calls = calls[:len(calls)-1]
		}
	}
	return component, count
}

// withoutShortcuts drops each move that is another with silent moves before or
// after it. Silent moves must form no cycle.
func withoutShortcuts(m *budget.Meter, s *system) *system {
	type node struct {
		at      state
		visible bool
	}
	longer, of := map[node]bool{}, none // what two or more moves reach from the state
	var extend func(node)
	extend = func(n node) {
		for _, w := range s.moves(n.at) {
			silent := s.silent(n.at, w)
			if next := (node{w, n.visible || !silent}); (silent || !n.visible) && !longer[next] {
				longer[next] = true
				extend(next)
			}
		}
	}
	return s.keeping(func(v, w state) bool {
		if of != v && m.Live() {
			clear(longer)
			of = v
			for _, first := range s.moves(v) {
				extend(node{first, !s.silent(v, first)})
			}
		}
		return !longer[node{w, !s.silent(v, w)}]
	})
}

// renumbered keeps the states that can be reached, in breadth-first order with the
// first port's moves first. It also returns their new numbers.
func renumbered(s *system) (*system, []state) {
	number := slices.Repeat([]state{none}, int(s.size()))
	number[s.start] = 0
	tidy, queue := newSystem(), []state{s.start}
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		moves := slices.Clone(s.moves(v))
		slices.SortStableFunc(moves, func(a, b state) int {
			return cmp.Compare(s.patterns[v]^s.patterns[a], s.patterns[v]^s.patterns[b])
		})
		for _, w := range moves {
			if number[w] == none {
				number[w], queue = state(len(queue)), append(queue, w)
			}
			tidy.to = append(tidy.to, number[w])
		}
		tidy.add(s.patterns[v])
	}
	return tidy, number
}
