package symbolic

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// The effort spent on an order keeps in step with what the search will cost: there
// is a try for each costPerTry of the cost of an edge, up to maxTries.
const (
	costPerTry = 100
	maxTries   = 64
)

// narrowOrder returns the edges in an order that few rules span at any point.
// It lines up the rules first, since moving one takes its edges along.
func narrowOrder(meter *budget.Meter, rules []*rule, edges []int) []int {
	index := make(map[int]int, len(edges))
	for i, edge := range edges {
		index[edge] = i
	}
	edgesOf, rulesOf := make([][]int, len(rules)), make([][]int, len(edges))
	for i, r := range rules {
		for _, edge := range r.edges {
			edgesOf[i] = append(edgesOf[i], index[edge])
			rulesOf[index[edge]] = append(rulesOf[index[edge]], i)
		}
	}
	ruleLine, edgeLine := newLine(edgesOf, rulesOf), newLine(rulesOf, edgesOf)
	random := rand.New(rand.NewPCG(1, 1))
	best, least := slices.Clone(edges), math.Inf(1)
	for try := 0; try < maxTries && float64(try*len(edges)*costPerTry) < least && meter.Live(); try++ {
		ruleLine.grow(random)
		ruleLine.sift(meter)
		edgeLine.follow(ruleLine)
		if cost := edgeLine.sift(meter); cost < least {
			least = cost
			for i, item := range edgeLine.items {
				best[i] = edges[item]
			}
		}
	}
	return best
}

// wantedFirst turns an order so that the edges asked about lie towards the top.
// They tend to move last and least, which is what saturation wants there.
func wantedFirst(order []int, q inflow.Question) []int {
	lean := 0
	for place, edge := range order {
		if edge == q.Goal || q.Goal == inflow.NoGoal && q.Target[edge] {
			lean += 2*place - len(order)
		}
	}
	if lean > 0 {
		slices.Reverse(order)
	}
	return order
}
