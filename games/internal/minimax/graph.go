package minimax

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// graph is the positions nearest to a start, numbered breadth first.
type graph struct {
	index    states.Index
	vertices budget.Stack[vertex]
	moves    budget.Stack[move]
	expanded int // the vertices from here on are the frontier
}

type vertex struct {
	bounds         // these stand for it while it has no moves
	moves, entered int32
	mover          games.Player
}

// move is in a list of those into one vertex. Lists count from 1, and end with 0.
type move struct{ from, next int32 }

// analyseGraph lists ever more of the play from a place, until working backwards
// settles the threshold whatever lies beyond.
func (s *Solver) analyseGraph(place, number, threshold int) {
	var g graph
	base := s.space.Len()
	s.space.Copy(place, base)
	before, kept := s.meter.Used(), int64(0)
	if s.meter.Err == nil {
		s.vertexOf(&g, base)
	}
	for size := 256; s.meter.Live() && !s.entries.At(number).settles(threshold); size *= 4 {
		for g.expanded < min(size, g.vertices.Len()) && s.meter.Live() {
			s.expandVertex(&g, base)
		}
		used := s.meter.Used()
		s.recordGraph(&g, games.Left)
		s.recordGraph(&g, games.Right)
		kept += s.meter.Used() - used
	}
	s.meter.Release(s.meter.Used() - before - kept)
}

func (s *Solver) vertexOf(g *graph, place int) (v int, added bool) {
	if v, added = g.index.Add(s.meter, s.space.Key(place)); added {
		low, high := s.space.Range(place)
		g.vertices.Push(s.meter, vertex{bounds: bounds{low, high}})
	}
	return v, added
}

// expandVertex keeps the position of vertex v at the place base+v.
func (s *Solver) expandVertex(g *graph, base int) {
	v, first := g.expanded, s.space.Len()
	s.meter.Nodes++
	s.space.Expand(base + v)
	if g.moves.Len()+s.space.Len() > math.MaxInt32 {
		s.meter.Fail(fmt.Errorf("%w: the game's graph has over %d moves", games.ErrUnknown, math.MaxInt32))
	}
	for next := first; next < s.space.Len(); next++ {
		head, added := s.vertexOf(g, next)
		if s.meter.Err != nil || !g.moves.Push(s.meter, move{int32(v), g.vertices.At(head).entered}) {
			return
		}
		g.vertices.At(head).entered = int32(g.moves.Len())
		if added {
			s.space.Copy(next, base+head)
		}
	}
	if s.meter.Err != nil {
		return
	}
	if expanded := g.vertices.At(v); s.space.Len() == first {
		score := s.space.Score(base + v)
		expanded.bounds = bounds{score, score}
	} else {
		expanded.moves, expanded.mover = int32(s.space.Len()-first), s.space.Mover(base+v)
	}
	s.space.Truncate(base + g.vertices.Len())
	g.expanded++
}

// recordGraph records what a player is sure of, if the frontier is as bad as may be.
func (s *Solver) recordGraph(g *graph, player games.Player) {
	const perVertex = 8 + 4 + 4 + 4 + 1
	n := g.vertices.Len()
	if !s.meter.Live() || !s.meter.Reserve(int64(n)*perVertex) {
		return
	}
	defer s.meter.Release(int64(n) * perVertex)
	gains := make([]int, n) // for the player; endless play gains nothing
	for v := range gains {
		if g.vertices.At(v).moves == 0 {
			gains[v] = g.vertices.At(v).keptBy(player)
		}
	}
	ahead := g.force(s.meter, player, gains, 1)
	g.force(s.meter, player.Opponent(), gains, -1)
	note := func(v int) {
		number, added := s.index.Add(s.meter, g.index.Key(v))
		if added {
			s.entries.Push(s.meter, entry{bounds: unbounded})
		}
		switch {
		case s.meter.Err != nil:
		case player == games.Left:
			s.record(number, bounds{gains[v], Infinity})
		default:
			s.record(number, bounds{-Infinity, -gains[v]})
		}
	}
	for i := 0; i < len(ahead) && s.meter.Live(); i++ {
		note(int(ahead[i]))
	}
	for v := 0; v < g.expanded && s.meter.Live(); v++ {
		if gains[v] <= 0 {
			note(v)
		}
	}
}

// force spreads the gains of one sign backwards, the largest first, to the vertices
// from which a player can force them. It returns those in order.
func (g *graph) force(meter *budget.Meter, player games.Player, gains []int, sign int) (order []int32) {
	var ends []int32
	escapes := make([]int32, len(gains))
	for v := range gains {
		if escapes[v] = g.vertices.At(v).moves; escapes[v] == 0 && sign*gains[v] > 0 {
			ends = append(ends, int32(v))
		}
	}
	slices.SortStableFunc(ends, func(a, b int32) int { return cmp.Compare(sign*gains[b], sign*gains[a]) })
	for done := 0; len(ends) > 0; {
		gain := gains[ends[0]]
		for len(ends) > 0 && gains[ends[0]] == gain {
			order, ends = append(order, ends[0]), ends[1:]
		}
		for ; done < len(order) && meter.Live(); done++ {
			for m := g.vertices.At(int(order[done])).entered; m != 0; m = g.moves.At(int(m - 1)).next {
				from := g.moves.At(int(m - 1)).from
				if escapes[from]--; gains[from] == 0 && (escapes[from] == 0 || g.vertices.At(int(from)).mover == player) {
					gains[from], order = gain, append(order, from)
				}
			}
		}
	}
	return order
}
