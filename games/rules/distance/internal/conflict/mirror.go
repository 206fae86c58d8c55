package conflict

import "github.com/gamenotes/gamenotes/internal/budget"

// A mirror is an automorphism that exchanges the nodes in pairs which are not
// adjacent and, in a partizan game, have different owners. The second player wins
// by answering each node with its image: the position is symmetric before each
// move, and the move does not delete the image. So the value is 0.

// mirrorFinder looks for a mirror by backtracking, and soon gives up.
type mirrorFinder struct {
	graph     *Graph
	colours   []uint64
	impartial bool
	images    []int32 // -1 where none is chosen
	tried     []int32 // at each depth, how many candidates
}

// exists reports whether it finds a mirror of the graph that l has just labelled.
func (m *mirrorFinder) exists(meter *budget.Meter, g *Graph, l *labeller, impartial bool) bool {
	var unpaired uint64
	for _, colour := range l.colours {
		unpaired ^= colour
	}
	if unpaired != 0 {
		return false
	}
	m.graph, m.colours, m.impartial = g, l.colours, impartial
	m.images = resized(m.images, g.order())
	for v := range m.images {
		m.images[v] = -1
	}
	return m.search(meter, l.queue, l.starts)
}

// search chooses images for the nodes in an order in which each but the first
// has an earlier neighbour. The first one's image is among starts.
func (m *mirrorFinder) search(meter *budget.Meter, order, starts []int32) bool {
	const forced = -1 // the node is the image of an earlier one
	m.tried = resized(m.tried, len(order)+1)
	m.tried[0] = 0
	depth := 0
	for steps := 32 * len(order); steps > 0 && depth >= 0 && depth < len(order) && meter.Live(); steps-- {
		v := order[depth]
		switch image := m.images[v]; {
		case m.tried[depth] == forced:
			depth--
			continue
		case image >= 0 && m.tried[depth] == 0:
			m.tried[depth] = forced
			depth++
			m.tried[depth] = 0
			continue
		case image >= 0:
			m.images[v], m.images[image] = -1, -1
		}
		candidates := starts
		if depth > 0 {
			candidates = m.candidates(v)
		}
		next := int(m.tried[depth])
		for next < len(candidates) && !m.pair(v, candidates[next]) {
			next++
		}
		if next == len(candidates) {
			depth--
			continue
		}
		m.tried[depth] = int32(next + 1)
		depth++
		m.tried[depth] = 0
	}
	return depth == len(order)
}

// candidates returns the neighbours of the image of a neighbour of v.
func (m *mirrorFinder) candidates(v int32) []int32 {
	for _, u := range m.graph.neighbours(v) {
		if image := m.images[u]; image >= 0 {
			return m.graph.neighbours(image)
		}
	}
	return nil
}

// pair makes two nodes each other's image, if that fits all the earlier pairs.
func (m *mirrorFinder) pair(u, v int32) bool {
	g := m.graph
	if u == v || m.images[v] >= 0 || m.colours[u] != m.colours[v] || !m.impartial && g.owners[u] == g.owners[v] ||
		g.joins(u, v) || !m.keepsEdges(u, v) || !m.keepsEdges(v, u) {
		return false
	}
	m.images[u], m.images[v] = v, u
	return true
}

func (m *mirrorFinder) keepsEdges(v, image int32) bool {
	for _, u := range m.graph.neighbours(v) {
		if m.images[u] >= 0 && !m.graph.joins(image, m.images[u]) {
			return false
		}
	}
	return true
}
