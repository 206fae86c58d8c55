package slide

import (
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// separator writes the clauses that keep pieces from overlapping. Few and short ones are
// much quicker to search, so each forbids as large a box as it can.
type separator struct {
	*Switches
	meter    *budget.Meter
	covering map[int32][]spot   // each cell, so far
	boxes    map[[2]int32][]box // for each pair of pieces
}

// point is the row and column of one piece, and of another.
type point [4]int

// box is the points between two corners.
type box struct{ low, high point }

func (b box) holds(p point) bool {
	for axis, n := range p {
		if n < b.low[axis] || n > b.high[axis] {
			return false
		}
	}
	return true
}

func (b box) all(test func(point) bool) bool {
	for p := b.low; test(p); {
		axis := 0
		for ; axis < len(p) && p[axis] == b.high[axis]; axis++ {
			p[axis] = b.low[axis]
		}
		if axis == len(p) {
			return true
		}
		p[axis]++
	}
	return false
}

// keep forbids a spot together with each earlier one that it overlaps.
func (s separator) keep(own spot) {
	z := s.state.shared
	for _, offset := range z.pieces[own.piece].offsets {
		for _, other := range s.covering[own.place+offset] {
			pair, a, b := [2]int32{other.piece, own.piece}, z.cell(other.place), z.cell(own.place)
			at := point{a.Row, a.Col, b.Row, b.Col}
			if other.piece != own.piece && s.meter.Live() && !slices.ContainsFunc(s.boxes[pair], func(b box) bool { return b.holds(at) }) {
				s.forbid(pair, at)
			}
		}
		s.covering[own.place+offset] = append(s.covering[own.place+offset], own)
	}
}

func (s separator) forbid(pair [2]int32, at point) {
	z := s.state.shared
	first, second := &z.pieces[pair[0]], &z.pieces[pair[1]]
	overlaps := func(p point) bool {
		a, b := z.place(Cell{Row: p[0], Col: p[1]}), z.place(Cell{Row: p[2], Col: p[3]})
		return slices.ContainsFunc(first.offsets, func(offset int32) bool { return second.covers(b, a+offset) })
	}
	var clause []Literal
	b := box{at, at}
	for axis := range at {
		r := s.rulers[pair[axis/2]][axis%2]
		layer := func(n int) box {
			slice := b
			slice.low[axis], slice.high[axis] = n, n
			return slice
		}
		for b.low[axis] > r.least && layer(b.low[axis]-1).all(overlaps) {
			b.low[axis]--
		}
		for b.high[axis] < r.most && layer(b.high[axis]+1).all(overlaps) {
			b.high[axis]++
		}
		clause = r.appendNot(clause, b.low[axis], b.high[axis])
	}
	s.boxes[pair] = append(s.boxes[pair], b)
	s.add(s.meter, clause)
}
