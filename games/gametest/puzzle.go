package gametest

import (
	"reflect"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/optional"
)

const (
	unsolvable    = -1
	movesPerSolve = 1000
	searchPerMove = 200 // bytes of breadth-first search, where following moves did not reach the end
)

// fact says that a position can be solved in so many moves.
type fact[G any] struct {
	position G
	moves    int
}

func puzzleContracts[G any]() []reflect.Type {
	return []reflect.Type{
		reflect.TypeFor[games.Replayer[G]](),
		reflect.TypeFor[games.SelfSolver](),
		reflect.TypeFor[games.Bounded](),
		reflect.TypeFor[games.Reversible](),
		reflect.TypeFor[games.Retractable[G]](),
		reflect.TypeFor[games.Measured](),
	}
}

func checkPuzzle[G games.Puzzle[G]](c *checker[G], nodes []node[G], moves int) {
	start := nodes[0].position
	t := reflect.TypeOf(start)
	if !optional.InheritsReversible(t) {
		c.checkReversible(nodes)
	}
	c.checkPredecessors(nodes, moves)

	_, bounded := optional.As[games.Bounded](start)
	_, solves := optional.As[games.SelfSolver](start)
	_, decides := optional.As[games.Decider](start)
	bounded, solves, decides = bounded && !optional.InheritsBound(t), solves && !optional.InheritsSolve(t), decides && !optional.InheritsDecide(t)
	if !bounded && !solves && !decides {
		return
	}
	// What is seen of a larger puzzle limits its distances without settling them.
	seen := distances(nodes)
	exact := seen
	if len(explored(nodes)) < len(nodes) {
		exact = searchedFacts(c, start, moves)
		seen = append(seen, exact...)
	}
	for _, f := range seen {
		if bounded && f.moves != unsolvable {
			c.checkBound(f)
		}
	}
	for f := range spread(exact, moves/movesPerSolve+2) {
		c.at = optional.Text(f.position)
		if solves {
			checkSelfSolver(c, f)
		}
		if decides {
			decider, _ := optional.As[games.Decider](f.position)
			decision, err := decider.Decide(c.ctx)
			c.agrees("Decide", decision.Verdict, err, f)
		}
	}
}

// distances works back from the solved nodes, along the moves that were followed.
func distances[G games.Puzzle[G]](nodes []node[G]) []fact[G] {
	facts, sources := make([]fact[G], len(nodes)), make([][]int, len(nodes))
	var queue []int
	for i, n := range nodes {
		if facts[i] = (fact[G]{n.position, unsolvable}); n.position.Solved() {
			facts[i].moves, queue = 0, append(queue, i)
		}
		for _, j := range slices.Concat(n.options...) {
			sources[j] = append(sources[j], i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, i := range sources[queue[0]] {
			if facts[i].moves == unsolvable {
				facts[i].moves, queue = facts[queue[0]].moves+1, append(queue, i)
			}
		}
	}
	return facts
}

// searchedFacts returns the positions of a shortest solution, if one is quickly found.
func searchedFacts[G games.Puzzle[G]](c *checker[G], start G, moves int) (facts []fact[G]) {
	result, _ := solve.BreadthFirst(games.WithMemory(c.ctx, int64(moves)*searchPerMove), start)
	if result.Verdict == games.No {
		return []fact[G]{{start, unsolvable}}
	}
	for i, p := range result.Positions() {
		facts = append(facts, fact[G]{p, len(result.Moves) - i})
	}
	return facts
}

func (c *checker[G]) checkBound(f fact[G]) {
	bounded, _ := optional.As[games.Bounded](f.position)
	switch bound, alive := bounded.LowerBound(); {
	case !alive:
		c.at = optional.Text(f.position)
		c.fault("bound too high", "LowerBound says that there is no solution, and there is one of length %d", f.moves)
	case bound > f.moves:
		c.at = optional.Text(f.position)
		c.fault("bound too high", "LowerBound gives %d, and there is a solution of length %d", bound, f.moves)
	}
}

func checkSelfSolver[G games.Puzzle[G]](c *checker[G], f fact[G]) {
	solver, _ := optional.As[games.SelfSolver](f.position)
	solution, err := solver.Solve(c.ctx)
	if !c.agrees("Solve", solution.Verdict, err, f) || f.moves == unsolvable {
		return
	}
	if err := solve.CheckSolution(f.position, solution.Moves...); err != nil {
		c.fault(solverDisagrees, "the moves from Solve are no solution: %v", err)
	} else if solution.Shortest && len(solution.Moves) > f.moves {
		c.fault(solverDisagrees, "Solve calls a solution of length %d the shortest, and there is one of length %d", len(solution.Moves), f.moves)
	}
}

func (c *checker[G]) agrees(method string, got games.Verdict, err error, f fact[G]) bool {
	switch want := games.VerdictOf(f.moves != unsolvable); {
	case c.ctx.Err() != nil:
	case err != nil:
		c.fault("specialised solver fails", "%s: %v", method, err)
	case got != want:
		c.fault(solverDisagrees, "%s says %v, and the rules say %v", method, got, want)
	default:
		return true
	}
	return false
}
