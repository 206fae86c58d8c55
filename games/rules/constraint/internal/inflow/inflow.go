// Package inflow holds a constraint graph as its solvers see it: each edge is
// reversed or not, and each vertex is an inequality over those choices.
package inflow

import "github.com/gamenotes/gamenotes/internal/budget"

// Graph is a constraint graph, relative to the directions that it starts with.
type Graph struct {
	Vertices []Vertex
	Edges    int
}

// Vertex is satisfied while Slack and the changes of its reversed edges add up
// to 0 or more.
type Vertex struct {
	Slack   int
	Changes []Change
}

// Change is what a vertex gains when an edge is reversed. It is never 0.
type Change struct{ Edge, Gain int }

// Question asks whether the edge Goal can be reversed or, if Goal is
// [NoGoal], whether exactly the edges of Target can be.
type Question struct {
	Goal   int
	Target []bool
}

// NoGoal is the Goal of a question about a target.
const NoGoal = -1

// Answer is a solver's reply, unless its [budget.Meter] has an error.
type Answer struct {
	Yes   bool
	Moves []int // the edges to reverse, in order
}

// New returns a graph with no edges yet.
func New(minima []int) Graph {
	g := Graph{Vertices: make([]Vertex, len(minima))}
	for v, minimum := range minima {
		g.Vertices[v].Slack = -minimum
	}
	return g
}

// Add adds an edge that starts pointing at head, with its weight at each end.
func (g *Graph) Add(tail, tailWeight, head, headWeight int) {
	g.Vertices[head].Slack += headWeight
	if tail == head {
		g.change(head, tailWeight-headWeight)
	} else {
		g.change(tail, tailWeight)
		g.change(head, -headWeight)
	}
	g.Edges++
}

func (g *Graph) change(vertex, gain int) {
	if v := &g.Vertices[vertex]; gain != 0 {
		v.Changes = append(v.Changes, Change{g.Edges, gain})
	}
}

// MoveBytes is the memory that a move takes while a solution is shortened.
const MoveBytes = 96

// Shorten drops from a legal solution each reversal that nothing relies on,
// together with the reversal that undoes it, until none is left. It reuses moves.
func (g Graph) Shorten(meter *budget.Meter, q Question, moves []int) []int {
	if q.Goal != NoGoal {
		for i, edge := range moves {
			if edge == q.Goal {
				moves = moves[:i+1]
				break
			}
		}
	}
	h := newHistory(g)
	for meter.Live() {
		before := len(moves)
		if moves = h.dropDetours(q, moves); len(moves) == before {
			break
		}
	}
	return moves
}
