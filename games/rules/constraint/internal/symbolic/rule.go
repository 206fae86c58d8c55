package symbolic

import (
	"math/bits"
	"slices"

	"github.com/gamenotes/gamenotes/games/internal/bdd"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// maxArity is the most edges whose patterns fit in a word.
const maxArity = 6

// rule says which patterns of some edges are legal. In a pattern, bit i says that
// edges[i] is reversed. Pattern 0 is always legal.
type rule struct {
	edges   []int
	allowed uint64         // a bit to each pattern
	wide    *inflow.Vertex // in place of allowed, beyond maxArity

	id       int
	replaced bool
	inPart   bool // of the search for parts
}

func ruleOf(v *inflow.Vertex) *rule {
	r := &rule{edges: make([]int, len(v.Changes))}
	for i, c := range v.Changes {
		r.edges[i] = c.Edge
	}
	if len(r.edges) > maxArity {
		r.wide = v
		return r
	}
	for pattern := range 1 << len(r.edges) {
		slack := v.Slack
		for i, c := range v.Changes {
			slack += c.Gain * (pattern >> i & 1)
		}
		if slack >= 0 {
			r.allowed |= 1 << pattern
		}
	}
	return r
}

// factors returns rules on disjoint edges that together say the same. Edges that
// do not matter are left out. This is what takes a crossover apart.
func (r *rule) factors() []*rule {
	if r.wide != nil {
		return []*rule{r}
	}
	count := bits.OnesCount64(r.allowed)
	if count == 1<<len(r.edges) {
		return nil
	}
	all := 1<<len(r.edges) - 1
	for some := 1; some < all; some += 2 {
		a, b := r.project(some), r.project(all&^some)
		if bits.OnesCount64(a)*bits.OnesCount64(b) == count {
			return append(r.on(some, a).factors(), r.on(all&^some, b).factors()...)
		}
	}
	return []*rule{r}
}

// project returns the patterns that the chosen edges can have.
func (r *rule) project(chosen int) (allowed uint64) {
	for rest := r.allowed; rest != 0; rest &= rest - 1 {
		pattern, packed := bits.TrailingZeros64(rest), 0
		for i := range slices.Backward(r.edges) {
			if chosen>>i&1 == 1 {
				packed = packed<<1 | pattern>>i&1
			}
		}
		allowed |= 1 << packed
	}
	return allowed
}

func (r *rule) on(chosen int, allowed uint64) *rule {
	factor := &rule{allowed: allowed}
	for i, edge := range r.edges {
		if chosen>>i&1 == 1 {
			factor.edges = append(factor.edges, edge)
		}
	}
	return factor
}

// set returns the configurations that the rule allows.
func (r *rule) set(meter *budget.Meter, t *bdd.Table, variables map[int]int) bdd.Set {
	order := make([]int, len(r.edges))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return variables[r.edges[i]] - variables[r.edges[j]] })
	if r.wide != nil {
		return r.wideSet(meter, t, variables, order)
	}
	var build func(rest []int, pattern int) bdd.Set
	build = func(rest []int, pattern int) bdd.Set {
		if len(rest) == 0 {
			return bdd.Set(r.allowed >> pattern & 1)
		}
		return t.Branch(variables[r.edges[rest[0]]], build(rest[1:], pattern), build(rest[1:], pattern|1<<rest[0]))
	}
	return build(order, 0)
}

func (r *rule) wideSet(meter *budget.Meter, t *bdd.Table, variables map[int]int, order []int) bdd.Set {
	const entryBytes = 48
	built := map[[2]int]bdd.Set{}
	// The slack ends between worst and best, whatever the rest of the edges do.
	var build func(rest []int, worst, best int) bdd.Set
	build = func(rest []int, worst, best int) bdd.Set {
		if worst >= 0 {
			return bdd.All
		}
		key := [2]int{len(rest), worst}
		if s, ok := built[key]; ok || best < 0 || !meter.Live() || !meter.Reserve(entryBytes) {
			return s
		}
		c := r.wide.Changes[rest[0]]
		gain, loss := max(c.Gain, 0), max(-c.Gain, 0)
		built[key] = t.Branch(variables[c.Edge], build(rest[1:], worst+loss, best-gain), build(rest[1:], worst+gain, best-loss))
		return built[key]
	}
	worst, best := r.wide.Slack, r.wide.Slack
	for _, c := range r.wide.Changes {
		worst, best = worst+min(c.Gain, 0), best+max(c.Gain, 0)
	}
	s := build(order, worst, best)
	meter.Release(int64(len(built)) * entryBytes)
	return s
}
