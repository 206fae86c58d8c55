package symbolic

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// network is a graph whose vertices are rules, as it is simplified.
type network struct {
	meter    *budget.Meter
	question inflow.Question
	rules    []*rule      // all that there have been
	ends     [][]*rule    // the rules in force on each edge, at most two
	kept     map[int]bool // the edges that are never hidden
	hidden   []bool       // the edges inside parts
	visible  int          // how many are not
	parts    []*part      // those replaced, in order
	cautious bool         // replace only parts that have one class to a pattern
	refuted  bool         // some part cannot reach its share of the target
}

func newNetwork(meter *budget.Meter, g inflow.Graph, q inflow.Question) *network {
	n := &network{meter: meter, question: q, ends: make([][]*rule, g.Edges), hidden: make([]bool, g.Edges), visible: g.Edges}
	n.kept = map[int]bool{q.Goal: true}
	for v := range g.Vertices {
		n.add(ruleOf(&g.Vertices[v]).factors())
	}
	return n
}

// ruleBytes is about what a rule takes, with its share of a part and of an order.
const ruleBytes = 400

func (n *network) add(rules []*rule) {
	n.meter.Reserve(int64(len(rules)) * ruleBytes)
	for _, r := range rules {
		r.id = len(n.rules)
		n.rules = append(n.rules, r)
		for _, edge := range r.edges {
			n.ends[edge] = append(n.ends[edge], r)
		}
	}
}

// replace puts rules over a part's ports in its place.
func (n *network) replace(p *part, members, factors []*rule) {
	for _, r := range members {
		n.remove(r)
	}
	for _, edge := range p.edges[p.ports:] {
		n.hidden[edge] = true
		n.visible--
	}
	n.parts = append(n.parts, p)
	n.add(factors)
	// A rule whose edge has come loose counts as new, so that it is looked at again.
	for _, edge := range p.edges[:p.ports] {
		if ends := n.ends[edge]; len(ends) == 1 && !slices.Contains(factors, ends[0]) {
			renewed := *ends[0]
			n.remove(ends[0])
			n.add([]*rule{&renewed})
		}
	}
}

func (n *network) remove(r *rule) {
	r.replaced = true
	for _, edge := range r.edges {
		n.ends[edge] = slices.DeleteFunc(n.ends[edge], func(end *rule) bool { return end == r })
	}
}

func (n *network) remainingRules() []*rule {
	return slices.DeleteFunc(slices.Clone(n.rules), func(r *rule) bool { return r.replaced })
}

func (n *network) remainingEdges() (edges []int) {
	for edge, hidden := range n.hidden {
		if !hidden {
			edges = append(edges, edge)
		}
	}
	return edges
}
