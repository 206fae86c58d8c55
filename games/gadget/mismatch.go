package gadget

import (
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// mismatch is a way in which a gadget departs from a specification.
type mismatch struct {
	fault   Fault
	path    []state // of the gadget's states
	refused []bits  // patterns that one of the two cannot reach next, from there
}

// equivalent reports whether two systems agree, if m.Err stays nil.
func equivalent(m *budget.Meter, gadget, spec *system, equivalence Equivalence) bool {
	if gadget.patterns[gadget.start] != spec.patterns[spec.start] {
		return false
	}
	if equivalence == Orders {
		g, s := newFollower(m, gadget), newFollower(m, spec)
		return surplus(g, s, 1) == nil && surplus(s, g, 1) == nil
	}
	both := newSystem()
	for _, part := range []*system{gadget, spec} {
		offset := both.size()
		for v := range part.size() {
			for _, w := range part.moves(v) {
				both.to = append(both.to, offset+w)
			}
			both.add(part.patterns[v])
		}
	}
	block, _ := bisimilar(m, both)
	return block[gadget.start] == block[gadget.size()+spec.start]
}

// diagnose finds the gravest kind of mismatch between systems that start alike and
// are not equivalent, with a shortest path for it. It is void if m.Err is set.
func diagnose(m *budget.Meter, gadget, spec *system) mismatch {
	s := newFollower(m, spec)
	if path := pathBeside(gadget, s, func(_, set state) bool { return set == none }); path != nil {
		return mismatch{fault: Allows, path: path}
	}
	least, class := minimise(m, gadget)
	if m.Err != nil {
		return mismatch{}
	}
	g := newFollower(m, least)
	if found, ok := lacking(gadget, g, s); ok {
		return found
	}
	if path, refused := sticking(gadget, func(v state) state { return class[v] }, g, s); path != nil {
		return mismatch{Sticks, path, refused}
	}
	if path, refused := sticking(spec, func(v state) state { return v }, s, g); path != nil {
		patterns := mapped(path, func(v state) bits { return spec.patterns[v] })
		return mismatch{Branches, pathThrough(m, gadget, slices.Compact(patterns)), refused}
	}
	return mismatch{fault: Branches, path: []state{gadget.start}}
}

// pathBeside returns a shortest path in a system to a state that meets a goal, given
// the set in which the other system is after the same order.
func pathBeside(one *system, other *follower, goal func(v, set state) bool) []state {
	path := shortest(other.sets.meter, pair{one.start, other.start()}, func(at pair, step func(pair)) {
		for _, w := range one.moves(at.one) {
			if at.other != none {
				step(pair{w, other.after(at.other, one.patterns[w])})
			}
		}
	}, func(at pair) bool { return goal(at.one, at.other) })
	if path == nil {
		return nil
	}
	return mapped(path, func(at pair) state { return at.one })
}

// pathThrough returns a shortest path that shows the patterns in turn.
func pathThrough(m *budget.Meter, s *system, patterns []bits) []state {
	type node struct {
		v     state
		stage int
	}
	path := shortest(m, node{s.start, 0}, func(at node, step func(node)) {
		for _, w := range s.moves(at.v) {
			if s.silent(at.v, w) {
				step(node{w, at.stage})
			} else if s.patterns[w] == patterns[at.stage+1] {
				step(node{w, at.stage + 1})
			}
		}
	}, func(at node) bool { return at.stage == len(patterns)-1 })
	return mapped(path, func(at node) state { return at.v })
}

// lacking finds a shortest path whose order the specification can continue in a way
// that the gadget cannot, whatever inner moves it had made.
func lacking(gadget *system, g, s *follower) (mismatch, bool) {
	type node struct{ v, gadget, spec state }
	var refused []bits
	path := shortest(g.sets.meter, node{gadget.start, g.start(), s.start()}, func(at node, step func(node)) {
		for _, w := range gadget.moves(at.v) {
			step(node{w, g.after(at.gadget, gadget.patterns[w]), s.after(at.spec, gadget.patterns[w])})
		}
	}, func(at node) bool {
		refused = beyond(s, at.spec, g, at.gadget)
		return refused != nil
	})
	if path == nil {
		return mismatch{}, false
	}
	return mismatch{Lacks, mapped(path, func(at node) state { return at.v }), refused[:1]}, true
}

// sticking finds a shortest path to a state of one system that offers less than
// any state in which the other can be. The first follower is on its classes.
func sticking(one *system, class func(state) state, own, other *follower) (path []state, refused []bits) {
	verdicts := map[pair][]bits{}
	path = pathBeside(one, other, func(v, set state) bool {
		at := pair{class(v), set}
		if _, known := verdicts[at]; !known {
			verdicts[at] = unmatched(own, at.one, other, set)
		}
		refused = verdicts[at]
		return refused != nil
	})
	return path, refused
}

// unmatched returns patterns that the class refuses, of which every state in the
// other's set offers at least one, or nil if there are no such patterns.
func unmatched(own *follower, class state, other *follower, set state) (refused []bits) {
	here := own.closure(class)
	for _, v := range other.sets.members[set] {
		more := beyond(other, other.closure(v), own, here)
		if more == nil {
			return nil
		}
		if !slices.ContainsFunc(more, func(p bits) bool { return slices.Contains(refused, p) }) {
			refused = append(refused, more[0])
		}
	}
	return refused
}

// beyond returns the patterns that one set offers and the other does not.
func beyond(one *follower, set state, other *follower, otherSet state) (patterns []bits) {
	for _, o := range one.next(set) {
		if other.after(otherSet, o.pattern) == none {
			patterns = append(patterns, o.pattern)
		}
	}
	return patterns
}
