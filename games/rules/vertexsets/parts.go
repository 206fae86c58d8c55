package vertexsets

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// lists is a graph as adjacency lists, which are cut into parts small enough for a
// search on bitsets.
type lists struct {
	meter      *budget.Meter
	neighbours [][]int // without loops
	looped     []bool
	number     []int // scratch: one more than a vertex's place in the part, or 0
}

func listsOf(meter *budget.Meter, g graphs.Graph) (_ lists, ok bool) {
	const bytesPerVertex, bytesPerEdge = 96, 32
	n := g.Order()
	if !meter.Reserve(int64(bytesPerVertex*n + bytesPerEdge*g.Size())) {
		return lists{}, false
	}
	l := lists{meter, make([][]int, n), make([]bool, n), make([]int, n)}
	for v := 0; v < n && meter.Live(); v++ {
		l.looped[v] = g.Adjacent(v, v)
		l.neighbours[v] = slices.DeleteFunc(g.Neighbours(v), func(u int) bool { return u == v })
	}
	return l, meter.Live()
}

// largestIndependent returns an independent set that meets the goal, or else one that
// is too small. It solves each component of what takeLeaves leaves.
func (l lists) largestIndependent(want goal) []int {
	gone := slices.Clone(l.looped)
	set := l.takeLeaves(gone)
	parts := l.components(gone)
	slices.SortStableFunc(parts, func(a, b []int) int { return len(a) - len(b) })
	for i, part := range parts {
		if !want.optimum && len(set) >= want.size || !l.meter.Live() {
			break
		}
		least, enough := 1, len(part)
		if !want.optimum {
			if enough = want.size - len(set); i == len(parts)-1 {
				least = enough
			}
		}
		set = append(set, l.search(part, false, least, enough)...)
	}
	return set
}

// takeLeaves takes vertices with at most one neighbour for as long as there are any,
// since some largest independent set holds such a vertex.
func (l lists) takeLeaves(gone []bool) (taken []int) {
	degree, queue := make([]int, len(gone)), upTo(len(gone))
	for v, around := range l.neighbours {
		for _, u := range around {
			if !gone[u] {
				degree[v]++
			}
		}
	}
	for ; len(queue) > 0 && l.meter.Live(); queue = queue[1:] {
		v := queue[0]
		if gone[v] || degree[v] > 1 {
			continue
		}
		gone[v], taken = true, append(taken, v)
		for _, u := range l.neighbours[v] {
			if gone[u] {
				continue
			}
			gone[u] = true
			for _, w := range l.neighbours[u] {
				if degree[w]--; degree[w] == 1 {
					queue = append(queue, w)
				}
			}
		}
	}
	return taken
}

// components marks every vertex as gone.
func (l lists) components(gone []bool) (parts [][]int) {
	for start := range gone {
		if gone[start] {
			continue
		}
		gone[start] = true
		part := []int{start}
		for i := 0; i < len(part) && l.meter.Live(); i++ {
			for _, u := range l.neighbours[part[i]] {
				if !gone[u] {
					gone[u], part = true, append(part, u)
				}
			}
		}
		slices.Sort(part)
		parts = append(parts, part)
	}
	return parts
}

// largestClique is like largestIndependent. A sparse graph is searched one
// neighbourhood at a time, each vertex with its neighbours of higher degree.
func (l lists) largestClique(want goal) (best []int) {
	const maxWhole = 4096 // vertices
	n := len(l.neighbours)
	least, enough := want.size, want.size
	if want.optimum {
		least, enough = 1, n
	}
	if n <= maxWhole {
		return l.search(upTo(n), true, least, enough)
	}
	for v := 0; v < n && least <= enough && l.meter.Live(); v++ {
		part := []int{v}
		for _, u := range l.neighbours[v] {
			if more := len(l.neighbours[u]) - len(l.neighbours[v]); more > 0 || more == 0 && u > v {
				part = append(part, u)
			}
		}
		if found := l.search(part, true, least, enough); found != nil {
			best, least = found, len(found)+1
		}
	}
	return best
}

// search returns a largest clique or independent set within a part, or nil if none has
// the least size. It stops at one that is large enough.
func (l lists) search(part []int, isClique bool, least, enough int) []int {
	const bytesPerVertex = 96
	bytes := int64(len(part)) * int64(8*wordsFor(len(part))+bytesPerVertex)
	if len(part) < least || !l.meter.Reserve(bytes) {
		return nil
	}
	defer l.meter.Release(bytes)
	s := search{meter: l.meter, least: least, enough: enough}
	// The order given often keeps a gadget together, and so bounds better.
	if s.clashes = l.clashes(part, isClique); l.meter.Err != nil {
		return nil
	}
	given, peeled := s.bound(), s.peeled(part)
	if s.clashes = l.clashes(peeled, isClique); l.meter.Err == nil && s.bound() > given {
		s.clashes = l.clashes(part, isClique)
	} else {
		part = peeled
	}
	set := s.run()
	for i, v := range set {
		set[i] = part[v]
	}
	return set
}

// clashes returns, for each vertex of a part, those that cannot be chosen with it,
// itself included.
func (l lists) clashes(part []int, isClique bool) []bitset {
	for i, v := range part {
		l.number[v] = i + 1
	}
	rows := make([]bitset, len(part))
	for i := 0; i < len(part) && l.meter.Live(); i++ {
		if isClique {
			rows[i] = full(len(part))
		} else {
			rows[i] = make(bitset, wordsFor(len(part)))
			rows[i].flip(i)
		}
		for _, u := range l.neighbours[part[i]] {
			if l.number[u] > 0 {
				rows[i].flip(l.number[u] - 1)
			}
		}
	}
	for _, v := range part {
		l.number[v] = 0
	}
	return rows
}
