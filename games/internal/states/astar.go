package states

import (
	"fmt"
	"math"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// dead is the estimate of a position that cannot be solved.
const dead = -1

// estimate sharpens a bound so that it is 0 for solved positions and no others.
func estimate(space Space, place int) int32 {
	if space.Solved(place) {
		return 0
	}
	moves, alive := space.Bound(place)
	if !alive {
		return dead
	}
	return int32(min(max(moves, 1), math.MaxInt32))
}

// checkBound fails a search whose own solution shows its bound to be too high. A
// true bound never lets it reach a total above the length of a solution.
func checkBound(m *budget.Meter, total int64, path Path) {
	if total > int64(len(path)) {
		m.Fail(fmt.Errorf("LowerBound overestimates: it implied a solution of at least %d moves, and there is one of %d", total, len(path)))
	}
}

// AStar returns a shortest path to a solved position, if there is one. It expands
// a state again if it finds a shorter way there, so the bound need not be consistent.
func AStar(m *budget.Meter, space Space) (path Path, found bool) {
	s := &aStar{space: space, batch: space.Batch()}
	s.batch.open(m, s.take)
	space.OfferRoot(Start)
	var greatest int64
	for s.batch.flush() && s.open.Len() > 0 {
		next := s.open.pop()
		greatest = max(greatest, next.total)
		switch known := s.costs.At(int(next.state)); {
		case known.depth < next.depth:
			space.Drop(next.held)
		case known.estimate == 0:
			path = s.pathTo(next.state)
			checkBound(m, greatest, path)
			return path, true
		default:
			s.batch.from, s.depth = next.state, next.depth+1
			space.Expand(Start, next.held, s.keys.at(next.state))
		}
	}
	return nil, false
}

type aStar struct {
	tree
	space Space
	batch *Batch
	costs budget.Stack[cost] // by state
	open  heap
	depth uint32 // of the positions being offered
}

type cost struct {
	depth    uint32
	estimate int32
}

func (s *aStar) take() bool {
	b, m := s.batch, s.batch.meter
	s.prefetch(b)
	for place := range b.count {
		state, added := s.meet(b, place)
		if m.Err != nil || added && !s.costs.Push(m, cost{math.MaxUint32, estimate(s.space, place)}) {
			return false
		}
		if known := s.costs.At(int(state)); known.estimate != dead && s.depth < known.depth {
			known.depth, *s.parents.At(int(state)) = s.depth, b.from
			s.open.push(m, candidate{int64(s.depth) + int64(known.estimate), s.depth, state, s.space.Hold(place)})
		}
	}
	return true
}

type candidate struct {
	total        int64
	depth, state uint32
	held         Handle
}

// before prefers, among equal totals, what is nearer the end and then what is newer.
func (c *candidate) before(other *candidate) bool {
	if c.total != other.total {
		return c.total < other.total
	}
	if c.depth != other.depth {
		return c.depth > other.depth
	}
	return c.state > other.state
}

// heap is a binary heap on pages that are charged to a meter.
type heap struct{ budget.Stack[candidate] }

func (h *heap) push(m *budget.Meter, c candidate) {
	if !h.Push(m, c) {
		return
	}
	i := h.Len() - 1
	for ; i > 0 && c.before(h.At((i-1)/2)); i = (i - 1) / 2 {
		*h.At(i) = *h.At((i - 1) / 2)
	}
	*h.At(i) = c
}

func (h *heap) pop() candidate {
	first, last := *h.At(0), *h.Top()
	h.Truncate(h.Len() - 1)
	i := 0
	for child := 1; child < h.Len(); i, child = child, 2*child+1 {
		if child+1 < h.Len() && h.At(child+1).before(h.At(child)) {
			child++
		}
		if !h.At(child).before(&last) {
			break
		}
		*h.At(i) = *h.At(child)
	}
	*h.At(i) = last
	return first
}
