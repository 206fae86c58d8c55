// Package symbolic decides nondeterministic constraint logic with binary decision
// diagrams.
//
// It first replaces each small part of the graph that remembers nothing by a
// rule over the part's outer edges. It then orders the edges that are left so
// that cuts are narrow, builds the set of legal configurations, and finds the
// connected part of it that holds the start.
package symbolic

import (
	"errors"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games/internal/bdd"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve answers a question about a graph that starts legal.
func Solve(meter *budget.Meter, g inflow.Graph, q inflow.Question) inflow.Answer {
	if q.Goal != inflow.NoGoal && g.Edges > fewEdges {
		if answer := solveNearby(meter, g, q); answer.Yes {
			return answer
		}
	}
	return solve(meter, g, q, fewEdges)
}

// fewEdges are quicker to search than to simplify.
const fewEdges = 64

// solve first overlooks what parts remember but never show. A no stands, and so do
// moves that reach the target all the same. If they miss it, it looks again.
func solve(meter *budget.Meter, g inflow.Graph, q inflow.Question, enough int) inflow.Answer {
	for cautious := false; meter.Live(); cautious = true {
		n := newNetwork(meter, g, q)
		n.cautious = cautious
		if n.simplify(enough); n.refuted || !meter.Live() {
			break
		}
		answer := search(meter, n.remainingRules(), n.remainingEdges(), q)
		if !answer.Yes {
			break
		}
		if moves, ok := n.expand(answer.Moves); ok {
			return inflow.Answer{Yes: true, Moves: g.Shorten(meter, q, moves)}
		}
		if cautious {
			meter.Fail(errors.New("constraint: the simplified graph's moves do not carry back"))
		}
	}
	return inflow.Answer{}
}

// Count returns how many configurations can be reached from a legal start.
func Count(meter *budget.Meter, g inflow.Graph) *big.Int {
	n := newNetwork(meter, g, inflow.Question{})
	rules := n.remainingRules()
	s := explore(meter, rules, narrowOrder(meter, rules, n.remainingEdges()))
	defer s.table.Release()
	return s.table.Count(s.reached, g.Edges)
}

// space is the configurations of some edges. A variable says that its edge is
// reversed.
type space struct {
	table                 *bdd.Table
	edges                 []int // by variable
	start, legal, reached bdd.Set
}

// explore gives the edges variables in the order that they come in.
func explore(meter *budget.Meter, rules []*rule, edges []int) space {
	s := space{table: bdd.New(meter), edges: edges, legal: bdd.All}
	variables := make(map[int]int, len(edges))
	for v, edge := range s.edges {
		variables[edge] = v
	}
	// From the bottom up, a rule rebuilds only the levels that it spans.
	byTop := make([][]*rule, len(edges))
	for _, r := range rules {
		top := len(edges)
		for _, edge := range r.edges {
			top = min(top, variables[edge])
		}
		byTop[top] = append(byTop[top], r)
	}
	for _, level := range slices.Backward(byTop) {
		for _, r := range level {
			s.legal = s.table.And(s.legal, r.set(meter, s.table, variables))
		}
	}
	s.start = s.table.Point(make([]bool, len(edges)))
	s.reached = s.table.Spread(s.start, s.legal)
	return s
}

func search(meter *budget.Meter, rules []*rule, edges []int, q inflow.Question) inflow.Answer {
	s := explore(meter, rules, wantedFirst(narrowOrder(meter, rules, edges), q))
	defer s.table.Release()
	end, ok := s.end(q)
	if !ok || !meter.Live() {
		return inflow.Answer{}
	}
	var moves []int
	s.table.Walk(end, s.start, s.legal, func(v int) {
		if meter.Reserve(inflow.MoveBytes) {
			moves = append(moves, s.edges[v])
		}
	})
	meter.Release(int64(len(moves)) * inflow.MoveBytes)
	slices.Reverse(moves)
	return inflow.Answer{Yes: true, Moves: moves}
}

// end returns a configuration that was reached and answers the question.
func (s space) end(q inflow.Question) ([]bool, bool) {
	if q.Goal != inflow.NoGoal {
		solved := s.table.And(s.reached, s.table.Branch(slices.Index(s.edges, q.Goal), bdd.None, bdd.All))
		if solved == bdd.None {
			return nil, false
		}
		return s.table.Sparsest(solved, len(s.edges)), true
	}
	values := make([]bool, len(s.edges))
	for v, edge := range s.edges {
		values[v] = q.Target[edge]
	}
	return values, s.table.Contains(s.reached, values)
}
