package turing

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// configGraph is the configurations that a space-bounded machine reaches, in
// breadth-first order from the start.
type configGraph struct {
	*table
	meter *budget.Meter
	nodes []configNode
}

type configNode struct {
	config
	depth  int
	ending Ending
	next   []int // a node for each of its steps, if it has been expanded
	rank   int   // the least time in which it is accepted, or -1
}

func (g *configGraph) accepted(node int) bool { return g.nodes[node].rank >= 0 }

// solve ranks enough of the graph to decide the start.
func (p SpaceBounded) solve(ctx context.Context, meter *budget.Meter) *configGraph {
	plain := games.PlainSearch(ctx)
	g := p.explore(meter, !plain && !p.machine.Alternating())
	if plain {
		g.rankByRounds()
	} else {
		g.rankBackwards()
	}
	return g
}

func (p SpaceBounded) explore(meter *budget.Meter, untilAccepting bool) *configGraph {
	g := &configGraph{table: p.table(), meter: meter}
	index, found := map[config]int{}, false
	add := func(c config, depth int) int {
		node, ok := index[c]
		if !ok {
			meter.Nodes++
			meter.Reserve(2 * c.bytes())
			ending := g.endingAt(c, 0, p.bounds())
			node, found = len(g.nodes), found || ending == Accepts
			index[c], g.nodes = node, append(g.nodes, configNode{config: c, depth: depth, ending: ending, rank: -1})
		}
		return node
	}
	add(p.at, 0)
	for node := 0; node < len(g.nodes) && (!found || !untilAccepting) && meter.Live(); node++ {
		if c := g.nodes[node]; c.ending == Unfinished {
			steps := g.stepsFrom(c.config)
			meter.Reserve(24 * int64(len(steps)))
			next := make([]int, len(steps))
			for i, s := range steps {
				next[i] = add(c.after(s), c.depth+1)
			}
			g.nodes[node].next = next
		}
	}
	return g
}

// rankBackwards finds the least fixed point in linear time: a node is accepted once
// one of its successors is, or all if it is universal.
func (g *configGraph) rankBackwards() {
	if g.meter.Err != nil {
		return
	}
	before, awaited := make([][]int, len(g.nodes)), make([]int, len(g.nodes))
	var queue []int
	for node := 0; node < len(g.nodes) && g.meter.Live(); node++ {
		n := &g.nodes[node]
		for _, next := range n.next {
			before[next] = append(before[next], node)
		}
		if awaited[node] = 1; g.universal(n.state) {
			awaited[node] = len(n.next)
		}
		if n.ending == Accepts {
			n.rank, queue = 0, append(queue, node)
		}
	}
	for ; len(queue) > 0 && g.meter.Live(); queue = queue[1:] {
		for _, node := range before[queue[0]] {
			if awaited[node]--; awaited[node] == 0 {
				g.nodes[node].rank, queue = g.nodes[queue[0]].rank+1, append(queue, node)
			}
		}
	}
}

// rankByRounds applies the definition of acceptance until nothing changes.
func (g *configGraph) rankByRounds() {
	for round, changed := 0, true; changed; round++ {
		changed = false
		earlier := func(node int) bool { return g.accepted(node) && g.nodes[node].rank < round }
		for node := 0; node < len(g.nodes) && g.meter.Live(); node++ {
			n := &g.nodes[node]
			holds := slices.ContainsFunc(n.next, earlier)
			if g.universal(n.state) {
				holds = holds && !slices.ContainsFunc(n.next, func(next int) bool { return !earlier(next) })
			}
			if n.rank < 0 && (holds || n.ending == Accepts) {
				n.rank, changed = round, true
			}
		}
	}
}

// bestPlay descends in rank from an accepted start, and otherwise keeps away from
// accepted nodes until it ends or repeats one.
func (g *configGraph) bestPlay() (moves []games.Move) {
	visited := make([]bool, len(g.nodes))
	for node := 0; !visited[node] && g.nodes[node].ending == Unfinished; {
		n := g.nodes[node]
		best := slices.IndexFunc(n.next, func(next int) bool { return g.nodes[next].rank == max(n.rank-1, -1) })
		visited[node], node, moves = true, n.next[best], append(moves, g.stepsFrom(n.config)[best].name)
	}
	return moves
}
