package constraint

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/clausal"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/inflow"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/symbolic"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// plainSize is the most edges for which breadth-first search is always quick.
const plainSize = 12

// Solve uses breadth-first search on up to 12 edges, and [Symbolic] on more.
func (p NCL) Solve(ctx context.Context) (games.Solution, error) {
	if games.PlainSearch(ctx) || len(p.question().edges) <= plainSize {
		result, err := solve.BreadthFirst(ctx, p)
		return result.Solution, err
	}
	result, err := Symbolic(ctx, p)
	return result.Solution, err
}

// Decide says whether the puzzle can be solved. The witness is the edges to reverse.
func (p NCL) Decide(ctx context.Context) (games.Decision, error) { return decisionOf(p.Solve(ctx)) }

// Symbolic solves a puzzle with binary decision diagrams, which hold sets of
// orientations far too large to list. Its cost grows with the width of the graph's
// cuts. The moves have been replayed, and need not be the fewest.
func Symbolic(ctx context.Context, p NCL) (solve.PuzzleResult[NCL], error) {
	solution, err := p.solveBy(ctx, symbolic.Solve)
	return solve.PuzzleResult[NCL]{Start: p, Metric: "moves", Solution: solution}, err
}

// CountReachable returns how many orientations the moves of [NCL] reach from g, which
// is one of them. It uses decision diagrams, as [Symbolic] does.
func CountReachable(ctx context.Context, g Graph) (*big.Int, error) {
	meter := budget.Start(ctx)
	count := symbolic.Count(&meter, g.structure().inflows(g.heads))
	if !meter.Live() {
		return nil, meter.Err
	}
	return count, nil
}

// Solve uses breadth-first search on up to 12 edges, and a SAT solver on more.
func (p BoundedNCL) Solve(ctx context.Context) (games.Solution, error) {
	if games.PlainSearch(ctx) || len(p.question().edges) <= plainSize {
		result, err := solve.BreadthFirst(ctx, p)
		return result.Solution, err
	}
	return p.solveBySAT(ctx)
}

// Decide says whether the puzzle can be solved. The witness is the edges to reverse.
func (p BoundedNCL) Decide(ctx context.Context) (games.Decision, error) {
	return decisionOf(p.Solve(ctx))
}

func (p BoundedNCL) solveBySAT(ctx context.Context) (games.Solution, error) {
	return p.solveBy(ctx, func(meter *budget.Meter, g inflow.Graph, q inflow.Question) inflow.Answer {
		return clausal.Bounded(ctx, meter, g, p.heads.differences(p.question().origin), q)
	})
}

// solveBy passes on only moves that the rules accept.
func (p puzzle) solveBy(ctx context.Context, solver func(*budget.Meter, inflow.Graph, inflow.Question) inflow.Answer) (games.Solution, error) {
	meter, q := budget.Start(ctx), p.question()
	answer := inflow.Answer{Yes: true}
	if !p.Solved() {
		answer = solver(&meter, q.inflows(p.heads), p.wanted())
	}
	var moves []games.Move
	if answer.Yes && meter.Live() {
		for _, e := range answer.Moves {
			moves = append(moves, games.Move(q.edges[e].name))
		}
		if end, err := p.after(moves); err != nil {
			meter.Fail(fmt.Errorf("constraint: the solver's moves are illegal: %w", err))
		} else if !end.Solved() {
			meter.Fail(fmt.Errorf("constraint: the solver's %d moves do not solve the puzzle", len(moves)))
		}
	}
	return solutionOf(&meter, answer.Yes, moves)
}

func (p puzzle) wanted() inflow.Question {
	q := p.question()
	if !q.reaching {
		return inflow.Question{Goal: q.goals[0]}
	}
	target := make([]bool, len(q.edges))
	for _, e := range p.heads.differences(q.target) {
		target[e] = true
	}
	return inflow.Question{Goal: inflow.NoGoal, Target: target}
}

// Solve directs the open edges with a SAT solver.
func (o Orientation) Solve(ctx context.Context) (games.Solution, error) {
	if games.PlainSearch(ctx) {
		result, err := solve.BreadthFirst(ctx, o)
		return result.Solution, err
	}
	meter, s := budget.Start(ctx), o.graph.structure()
	answer := clausal.Orient(ctx, &meter, s.inflows(o.graph.heads), o.directed.differences(bits(noEdges(o.Size()))))
	var moves []games.Move
	if answer.Yes {
		heads := draft(o.graph.heads)
		for _, e := range answer.Moves {
			heads.toggle(e)
		}
		oriented := Graph{s, bits(heads), o.graph.active}
		if err := oriented.illegal(); err != nil {
			meter.Fail(fmt.Errorf("constraint: the solver's orientation is illegal: %w", err))
		}
		for e := range o.Size() {
			if o.open(e) {
				moves = append(moves, s.pointing(headOf(oriented.heads, e)))
			}
		}
	}
	solution, err := solutionOf(&meter, answer.Yes, moves)
	solution.Shortest = solution.Verdict == games.Yes // all have a move for each open edge
	return solution, err
}

// Decide says whether there is a legal orientation. The witness is where each open
// edge points.
func (o Orientation) Decide(ctx context.Context) (games.Decision, error) {
	return decisionOf(o.Solve(ctx))
}

// inflows returns the graph as the solvers take it, starting from an orientation.
func (s *structure) inflows(heads bits) inflow.Graph {
	minima := make([]int, len(s.vertices))
	for v, own := range s.vertices {
		minima[v] = own.kind.minimum
	}
	g := inflow.New(minima)
	for e := range s.edges {
		head := headOf(heads, e)
		g.Add(s.vertexAt(head.opposite()), s.weight(head.opposite()), s.vertexAt(head), s.weight(head))
	}
	return g
}

func solutionOf(meter *budget.Meter, solved bool, moves []games.Move) (games.Solution, error) {
	if !meter.Live() {
		return games.Solution{Effort: meter.Effort()}, meter.Err
	}
	return games.Solution{Verdict: games.VerdictOf(solved), Moves: moves, Shortest: solved && len(moves) <= 1, Effort: meter.Effort()}, nil
}

func decisionOf(solution games.Solution, err error) (games.Decision, error) {
	names := make([]string, len(solution.Moves))
	for i, move := range solution.Moves {
		names[i] = string(move)
	}
	return games.Decision{Verdict: solution.Verdict, Witness: strings.Join(names, " "), Effort: solution.Effort}, err
}
