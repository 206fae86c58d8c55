package symbolic

import (
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// sparse draws a graph with about three edges at a vertex, so that it has many small
// parts. Half are of ANDs and ORs alone, which make latches.
func sparse(random *rand.Rand, edges int) inflow.Graph {
	order, usual := (2*edges+2)/3, random.IntN(2) == 0
	ends, weights, inflows := random.Perm(2*edges), make([]int, 2*edges), make([]int, order)
	vertices := make([]int, 2*edges)
	ands := random.Uint64() | random.Uint64()
	for i, end := range ends {
		vertices[i], weights[i] = end/3, 2
		if !usual {
			vertices[i], weights[i] = (end/3+random.IntN(8)/7)%order, 1+random.IntN(3)
		} else if ands>>(end/3)&1 == 1 && end%3 > 0 {
			weights[i] = 1
		}
		inflows[vertices[i]] += weights[i] * (i % 2)
	}
	minima := make([]int, order)
	for v, total := range inflows {
		if minima[v] = min(total, 2); !usual {
			minima[v] = total - random.IntN(3)
		}
	}
	g := inflow.New(minima)
	for e := range edges {
		g.Add(vertices[2*e], weights[2*e], vertices[2*e+1], weights[2*e+1])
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

// flood returns the configurations that can be reached, and the edges that ever move.
func flood(g inflow.Graph) (reached []bool, movable int) {
	reached = make([]bool, 1<<g.Edges)
	reached[0] = true
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		movable |= queue[0]
		for e := range g.Edges {
			if next := queue[0] ^ 1<<e; !reached[next] && legal(g, next) {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	return reached, movable
}

// solveSimplified simplifies as far as it can, and returns where the moves end.
func solveSimplified(t *testing.T, g inflow.Graph, q inflow.Question, want bool) (end int) {
	t.Helper()
	meter := budget.Start(t.Context())
	answer := solve(&meter, g, q, 0)
	if meter.Err != nil || answer.Yes != want {
		t.Fatalf("%v, %v: got %v, %v", g, q, answer.Yes, meter.Err)
	}
	for _, edge := range answer.Moves {
		if end ^= 1 << edge; !legal(g, end) {
			t.Fatalf("%v, %v: the moves %v are illegal", g, q, answer.Moves)
		}
	}
	return end
}

func TestSimplifyingKeepsTheAnswers(t *testing.T) {
	random, targets := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range 6000 {
		g := sparse(random, 3+random.IntN(13))
		reached, movable := flood(g)
		goal := random.IntN(g.Edges)
		if end := solveSimplified(t, g, inflow.Question{Goal: goal}, movable>>goal&1 == 1); end>>goal&1 != movable>>goal&1 {
			t.Fatalf("%v: the goal %d is not reversed", g, goal)
		}
		target := random.IntN(len(reached))
		for !legal(g, target) {
			target = (target + 1) % len(reached)
		}
		checkTarget(t, g, target, reached[target])
		targets[reached[target]]++
	}
	if targets[true] < 100 || targets[false] < 100 {
		t.Errorf("the verdicts are one-sided: %v", targets)
	}
}

func TestInvariantsHoldWhereverMovesLead(t *testing.T) {
	random, clauses := rand.New(rand.NewPCG(2, 2)), 0
	for range 1000 {
		g, meter := sparse(random, 3+random.IntN(10)), budget.Start(t.Context())
		f := invariants(&meter, g, inflow.Question{}, 0)
		clauses += len(f) - len(invariants(&meter, g, inflow.Question{}, g.Edges))
		reached, _ := flood(g)
		for state := range reached {
			values := make(logic.Assignment, g.Edges)
			for e := range values {
				values[e] = logic.Variable(e + 1).Literal(state>>e&1 == 1)
			}
			if reached[state] && !f.Evaluate(values) {
				t.Fatalf("%v: %v fails at %b", g, f, state)
			}
		}
	}
	if clauses < 1000 {
		t.Errorf("only %d clauses came from parts", clauses)
	}
}

func checkTarget(t *testing.T, g inflow.Graph, target int, want bool) {
	t.Helper()
	q := inflow.Question{Goal: inflow.NoGoal, Target: make([]bool, g.Edges)}
	for e := range q.Target {
		q.Target[e] = target>>e&1 == 1
	}
	if end := solveSimplified(t, g, q, want); want && end != target {
		t.Fatalf("%v: the moves end at %b, not %b", g, end, target)
	}
}

// The free terminator has three classes while its edge points away, and goes from one
// to another only by way of that edge pointing in.
func TestATargetSeesWhatAPartRemembers(t *testing.T) {
	for _, outerMinimum := range []int{12, 14} {
		g := inflow.New([]int{2, 2, 2, 2, 2, outerMinimum, 0})
		for _, e := range [][4]int{{0, 2, 5, 2}, {2, 2, 0, 2}, {0, 2, 1, 2}, {1, 2, 3, 2}, {1, 2, 4, 2}, {4, 1, 2, 1}, {3, 1, 2, 1}, {4, 1, 3, 1}} {
			g.Add(e[0], e[1], e[2], e[3])
		}
		for range maxArity { // so that no part takes in the outer vertex
			g.Add(6, 2, 5, 2)
		}
		reached, _ := flood(g)
		for target := range reached {
			if legal(g, target) {
				checkTarget(t, g, target, reached[target])
			}
		}
	}
}
