package symbolic

import (
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

const nearbyEdges = 32

// solveNearby moves only the edges nearest the goal, so that an easy puzzle on a
// graph too wide to search is still solved. Its no says nothing.
func solveNearby(meter *budget.Meter, g inflow.Graph, q inflow.Question) inflow.Answer {
	vertices := make([][]int, g.Edges)
	for v, vertex := range g.Vertices {
		for _, c := range vertex.Changes {
			vertices[c.Edge] = append(vertices[c.Edge], v)
		}
	}
	edges, near, met := []int{q.Goal}, map[int]bool{q.Goal: true}, map[int]bool{}
	var rules []*rule
	for i := 0; i < len(edges); i++ {
		for _, v := range vertices[edges[i]] {
			if met[v] {
				continue
			}
			met[v] = true
			local := inflow.Vertex{Slack: g.Vertices[v].Slack}
			for _, c := range g.Vertices[v].Changes {
				if !near[c.Edge] && len(edges) < nearbyEdges {
					near[c.Edge], edges = true, append(edges, c.Edge)
				}
				if near[c.Edge] {
					local.Changes = append(local.Changes, c)
				}
			}
			rules = append(rules, ruleOf(&local))
		}
	}
	answer := search(meter, rules, edges, q)
	if answer.Yes {
		answer.Moves = g.Shorten(meter, q, answer.Moves)
	}
	return answer
}
