package gadget

import (
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Order lists ports in the order in which they change. Ports that change in one
// move share an entry, as in "a&b".
type Order []string

func (o Order) String() string { return strings.Join(o, " ") }

func orderOf(ports []string, patterns []bits) Order {
	var order Order
	for i := 1; i < len(patterns); i++ {
		if changed := patterns[i-1] ^ patterns[i]; changed != 0 {
			order = append(order, change(ports, changed))
		}
	}
	return order
}

// follower tracks the set of states in which a system may be, given only what its
// ports have done. It builds the subset automaton as far as it is asked.
type follower struct {
	system *system
	sets   *sets
	offers map[state][]offer
}

// offer is a pattern that the ports can take next, and the set that follows.
type offer struct {
	pattern bits
	set     state
}

func newFollower(m *budget.Meter, s *system) *follower {
	return &follower{system: s, sets: newSets(m), offers: map[state][]offer{}}
}

func (f *follower) start() state { return f.closure(f.system.start) }

// closure returns the set of states that silent moves reach from the given ones.
func (f *follower) closure(from ...state) state {
	var members []state
	seen := map[state]bool{}
	for stack := slices.Clone(from); len(stack) > 0; {
		v := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; seen[v] {
			continue
		}
		seen[v], members = true, append(members, v)
		for _, w := range f.system.moves(v) {
			if f.system.silent(v, w) {
				stack = append(stack, w)
			}
		}
	}
	return f.sets.of(members)
}

func (f *follower) pattern(set state) bits { return f.system.patterns[f.sets.members[set][0]] }

// next returns what can follow a set, with the first port's change first.
func (f *follower) next(set state) []offer {
	offers, known := f.offers[set]
	if known {
		return offers
	}
	now, targets := f.pattern(set), map[bits][]state{}
	var changes []bits
	for _, v := range f.sets.members[set] {
		for _, w := range f.system.moves(v) {
			if changed := now ^ f.system.patterns[w]; changed != 0 {
				changes, targets[changed] = append(changes, changed), append(targets[changed], w)
			}
		}
	}
	slices.Sort(changes)
	for _, changed := range slices.Compact(changes) {
		offers = append(offers, offer{now ^ changed, f.closure(targets[changed]...)})
	}
	f.offers[set] = offers
	return offers
}

// after returns the set once the ports show the pattern, or none if they cannot.
func (f *follower) after(set state, pattern bits) state {
	if pattern == f.pattern(set) {
		return set
	}
	for _, o := range f.next(set) {
		if o.pattern == pattern {
			return o.set
		}
	}
	return none
}

// pair is a state or set of one system, with a set of another after the same order.
type pair struct{ one, other state }

// walkOrders visits the orders that two systems share, shortest first, until visit
// returns false. It visits each pair of sets at most limit times, which finds the
// first limit orders with any property of the pair.
func walkOrders(one, other *follower, limit int, visit func(at pair, patterns func() []bits) bool) {
	type node struct {
		pair
		parent int
	}
	const nodeBytes = 64
	m := one.sets.meter
	queue := []node{{pair{one.start(), other.start()}, -1}}
	visits := map[pair]int{queue[0].pair: 1}
	for i := 0; i < len(queue) && m.Live(); i++ {
		patterns := func() (list []bits) {
			for j := i; j >= 0; j = queue[j].parent {
				list = append(list, one.pattern(queue[j].one))
			}
			slices.Reverse(list)
			return list
		}
		if !visit(queue[i].pair, patterns) {
			return
		}
		for _, o := range one.next(queue[i].one) {
			next := pair{o.set, other.after(queue[i].other, o.pattern)}
			if next.other != none && visits[next] < limit && m.Reserve(nodeBytes) {
				visits[next]++
				queue = append(queue, node{next, i})
			}
		}
	}
}

// surplus returns up to limit orders, as patterns, that one system allows and whose
// last change the other refuses.
func surplus(one, other *follower, limit int) (found [][]bits) {
	walkOrders(one, other, limit, func(at pair, patterns func() []bits) bool {
		for _, o := range one.next(at.one) {
			if len(found) < limit && other.after(at.other, o.pattern) == none {
				found = append(found, append(patterns(), o.pattern))
			}
		}
		return len(found) < limit
	})
	return found
}

// Orders returns up to limit orders after which no port can change, shortest first.
// A bounded gadget's other orders are the beginnings of these.
func (b Behaviour) Orders(limit int) []Order {
	f := newFollower(unmetered(), b.mustSystem("Orders"))
	var orders []Order
	walkOrders(f, f, limit, func(at pair, patterns func() []bits) bool {
		if len(orders) < limit && len(f.next(at.one)) == 0 {
			orders = append(orders, orderOf(b.Ports, patterns()))
		}
		return len(orders) < limit
	})
	return orders
}
