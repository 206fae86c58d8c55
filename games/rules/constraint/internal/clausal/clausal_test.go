package clausal

import (
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// tight draws a dense graph with little slack, so that gains wait on one another.
func tight(random *rand.Rand, edges int) inflow.Graph {
	order := 2 + random.IntN(edges/2)
	g := inflow.New(make([]int, order))
	for range edges {
		g.Add(random.IntN(order), 1+random.IntN(2), random.IntN(order), 1+random.IntN(2))
	}
	for v := range g.Vertices {
		g.Vertices[v].Slack = random.IntN(4) / 3
	}
	return g
}

func legal(g inflow.Graph, reversed int) bool {
	for _, v := range g.Vertices {
		slack := v.Slack
		for _, c := range v.Changes {
			slack += c.Gain * (reversed >> c.Edge & 1)
		}
		if slack < 0 {
			return false
		}
	}
	return true
}

// movable returns the edges that some play reverses.
func movable(g inflow.Graph) (edges int) {
	reached := make([]bool, 1<<g.Edges)
	reached[0] = true
	for state := range reached {
		for e := 0; e < g.Edges && reached[state]; e++ {
			if next := state | 1<<e; legal(g, next) {
				reached[next], edges = true, edges|next
			}
		}
	}
	return edges
}

func TestCyclesAreRuledOutEarlyOrLate(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range 1000 {
		g := tight(random, 4+random.IntN(9))
		want := movable(g)&1 == 1
		seen[want]++
		for _, bypassClauses := range []int{0, 2, 1000} {
			meter := budget.Start(t.Context())
			answer := bounded(t.Context(), &meter, g, nil, inflow.Question{Goal: 0}, bypassClauses)
			state := 0
			for _, edge := range answer.Moves {
				if state>>edge&1 == 1 || !legal(g, state|1<<edge) {
					t.Fatalf("%v, %d: the moves %v are illegal", g, bypassClauses, answer.Moves)
				}
				state |= 1 << edge
			}
			if meter.Err != nil || answer.Yes != want || (state&1 == 1) != want {
				t.Fatalf("%v, %d: got %v, %v, want %v", g, bypassClauses, answer, meter.Err, want)
			}
		}
	}
	if seen[true] < 100 || seen[false] < 100 {
		t.Errorf("the verdicts are one-sided: %v", seen)
	}
}
