package geography

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist finds the outcome and every winning move by linear algebra, if what
// the token can reach is bipartite.
//
// The player to move then loses just if the token is in an even kernel: a set of
// vertices on its side, to which every vertex has an even number of edges
// (Fraenkel, Scheinerman and Ullman 1993). So a move wins just if it enters a set
// on the other side to which the token alone has an odd number of edges.
func (p UndirectedEdgePosition) Specialist(ctx context.Context) solve.Specialist[UndirectedEdgePosition] {
	if _, _, bipartite := p.layers(); !bipartite {
		return solve.Specialist[UndirectedEdgePosition]{}
	}
	return specialist[UndirectedEdgePosition](ctx, winningByKernel)
}

// layers lists the vertices that the token can reach, nearest first, and gives
// their distances from it.
func (s state) layers() (reached, distance []int, bipartite bool) {
	b := s.board()
	reached, distance = []int{s.token}, slices.Repeat([]int{-1}, len(b.names))
	distance[s.token] = 0
	for i := 0; i < len(reached); i++ {
		v := reached[i]
		for _, w := range b.waysFrom(v) {
			switch {
			case s.spent.has(w.edge):
			case distance[w.to] == distance[v]:
				return nil, nil, false
			case distance[w.to] < 0:
				distance[w.to], reached = distance[v]+1, append(reached, w.to)
			}
		}
	}
	return reached, distance, true
}

// sum stands for a set of vertices on the far side from the token.
type sum struct {
	// odd has a bit for each vertex with an odd number of edges to the set, from
	// that in place lowest on. Near vertices have near places, so it stays short.
	odd    big.Int
	lowest int
	// members has a bit for each of the token's neighbours that is in the set.
	members big.Int
}

// reduce adds sums of the basis, which is indexed by their lowest places, until
// that has none to add. It reports whether no odd vertex is left.
func (x *sum) reduce(meter *budget.Meter, basis []*sum) (even bool) {
	for x.odd.Sign() != 0 && meter.Live() {
		zeros := x.odd.TrailingZeroBits()
		x.odd.Rsh(&x.odd, zeros)
		x.lowest += int(zeros)
		other := basis[x.lowest]
		if other == nil {
			return false
		}
		x.odd.Xor(&x.odd, &other.odd)
		x.members.Xor(&x.members, &other.members)
	}
	return true
}

func (x *sum) bytes() int64 { return 80 + 8*int64(cap(x.odd.Bits())+cap(x.members.Bits())) }

// winningByKernel is Gaussian elimination modulo 2.
func winningByKernel(meter *budget.Meter, s state) func(to int) bool {
	b := s.board()
	held := 40 * int64(len(b.names))
	if !meter.Reserve(held) {
		return nil
	}
	defer func() { meter.Release(held) }()
	reached, distance, bipartite := s.layers()
	if !bipartite {
		meter.Fail(errors.New("geography: the solver for bipartite graphs was given another"))
		return nil
	}
	place, basis := make([]int, len(b.names)), make([]*sum, len(reached))
	for i, v := range reached {
		place[v] = i
	}
	var optional big.Int // the neighbours in some set to which all vertices have even numbers of edges
	for _, v := range reached {
		if distance[v]%2 == 0 {
			continue
		}
		x := s.sumOf(v, place)
		if distance[v] == 1 {
			x.members.SetBit(&x.members, place[v], 1)
		}
		if x.reduce(meter, basis) {
			optional.Or(&optional, &x.members)
		} else if meter.Reserve(x.bytes()) {
			basis[x.lowest], held = x, held+x.bytes()
		}
		if !meter.Live() {
			return nil
		}
	}
	var tokenAlone sum
	tokenAlone.odd.SetInt64(1)
	possible := tokenAlone.reduce(meter, basis)
	optional.Or(&optional, &tokenAlone.members)
	return func(to int) bool { return possible && optional.Bit(place[to]) == 1 }
}

// sumOf returns the sum for the set of v alone.
func (s state) sumOf(v int, place []int) *sum {
	x := &sum{lowest: place[v]}
	for _, w := range s.shared.waysFrom(v) {
		if !s.spent.has(w.edge) {
			x.lowest = min(x.lowest, place[w.to])
		}
	}
	for _, w := range s.shared.waysFrom(v) {
		if bit := place[w.to] - x.lowest; !s.spent.has(w.edge) {
			x.odd.SetBit(&x.odd, bit, 1^x.odd.Bit(bit))
		}
	}
	return x
}
