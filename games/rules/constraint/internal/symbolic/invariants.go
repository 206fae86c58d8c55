package symbolic

import (
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Invariants returns clauses that hold in every configuration that moves reach from a
// legal start, such as that a crossover's output needs its input. Variable e+1 says
// that edge e is reversed.
func Invariants(meter *budget.Meter, g inflow.Graph, q inflow.Question) logic.CNF {
	return invariants(meter, g, q, fewEdges)
}

func invariants(meter *budget.Meter, g inflow.Graph, q inflow.Question, enough int) (clauses logic.CNF) {
	// A circuit whose output is loose would melt away from there, and yield nothing.
	n := newNetwork(meter, g, inflow.Question{Goal: max(q.Goal, 0)})
	for edge, wanted := range q.Target {
		n.kept[edge] = wanted && len(n.ends[edge]) == 1
	}
	n.simplify(enough)
	for _, r := range n.rules {
		if r.wide == nil {
			clauses = r.appendClauses(clauses)
		}
	}
	return clauses
}

// appendClauses adds a clause for each least set of edges whose pattern is forbidden.
func (r *rule) appendClauses(clauses logic.CNF) logic.CNF {
	for chosen := 1; chosen < 1<<len(r.edges); chosen++ {
		for pattern := chosen; pattern > 0; pattern = (pattern - 1) & chosen {
			var clause logic.Clause
			least := !r.admits(chosen, pattern)
			for i := 0; least && i < len(r.edges); i++ {
				if chosen>>i&1 == 1 {
					least = r.admits(chosen&^(1<<i), pattern&^(1<<i))
					clause = append(clause, logic.Variable(r.edges[i]+1).Literal(pattern>>i&1 == 0))
				}
			}
			if least {
				clauses = append(clauses, clause)
			}
		}
	}
	return clauses
}

// admits reports whether an allowed pattern agrees with one on the chosen edges.
func (r *rule) admits(chosen, pattern int) bool {
	for whole := range 1 << len(r.edges) {
		if r.allowed>>whole&1 == 1 && whole&chosen == pattern {
			return true
		}
	}
	return false
}
