package gametest

import (
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// checkReversible looks for a move that cannot be undone, at or after a position
// which says that there is none.
func (c *checker[G]) checkReversible(nodes []node[G]) {
	promised := make([]bool, len(nodes))
	for i, n := range nodes {
		reversible, ok := optional.As[games.Reversible](n.position)
		if !ok || n.options == nil || !promised[i] && !reversible.Reversible() {
			continue
		}
		for _, j := range n.options[0] {
			promised[j] = true
			undoes := func(k int) bool { return nodes[k].face.same(n.face) }
			if back := nodes[j].options; back != nil && !slices.ContainsFunc(back[0], undoes) {
				c.at = n.face.text
				c.fault("not reversible", "Reversible has returned true, but no move undoes the one to %s", nodes[j].face.text)
			}
		}
	}
}

// checkPredecessors holds Predecessors against Successors, both ways.
func (c *checker[G]) checkPredecessors(nodes []node[G], moves int) {
	if _, ok := optional.As[games.Retractable[G]](nodes[0].position); !ok {
		return
	}
	const kind = "predecessors disagree"
	predecessors := method[G]{name: "Predecessors", call: func(p G, yield func(G) bool) {
		retractable, _ := optional.As[games.Retractable[G]](p)
		retractable.Predecessors(yield)
	}}
	for source := range spread(explored(nodes), moves/movesPerVisit+2) {
		for j := range spread(source.options[0], 10) {
			n := &nodes[j]
			c.at = n.face.text
			l, sound := c.checkMethod(predecessors, n)
			if !sound || c.ctx.Err() != nil {
				return
			}
			if !l.cut && !slices.ContainsFunc(l.faces, source.face.same) {
				c.fault(kind, "Predecessors leaves out %s, which has a move to here", source.face.text)
			}
			for earlier := range spread(l.positions, 10) {
				if next := c.list(c.methods[0], earlier, optionsListed); !next.cut && !slices.ContainsFunc(next.faces, n.face.same) {
					c.fault(kind, "Predecessors yields %s, which has no move to here", optional.Text(earlier))
				}
			}
		}
	}
}
