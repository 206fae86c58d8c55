package gametest

import (
	"context"
	"fmt"
	"reflect"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Scored checks a scored game, with its range and its own solver. For a game of more
// players, check solve.Against.
func Scored[G games.Scored[G]](ctx context.Context, start G, options ...Option[G]) (Report, error) {
	return check(ctx, kind[G]{
		methods: []method[G]{{"Continuations", func(p G, yield func(G) bool) { p.Continuations(yield) }, moves[G], "Moves"}},
		state: func(p G) string {
			for range p.Continuations {
				return fmt.Sprint("mover: ", p.Mover())
			}
			return fmt.Sprint("score: ", p.Score())
		},
		claims: checkScored[G],
		contracts: []reflect.Type{
			reflect.TypeFor[games.Replayer[G]](),
			reflect.TypeFor[games.Ranged](),
			reflect.TypeFor[games.SelfScorer](),
			reflect.TypeFor[games.Sided](),
		},
	}, start, options)
}

// minimax returns the scores of the nodes whose every play has been followed to its end.
func minimax[G games.Scored[G]](nodes []node[G]) map[int]int {
	scores, visited := map[int]int{}, make([]bool, len(nodes))
	var visit func(i int) (known bool)
	visit = func(i int) bool {
		n := nodes[i]
		if _, known := scores[i]; visited[i] || n.options == nil {
			return known
		}
		visited[i] = true
		var score int
		if len(n.options[0]) == 0 {
			score = n.position.Score()
		}
		for o, j := range n.options[0] {
			if !visit(j) {
				return false
			}
			if o == 0 || (scores[j] > score) == (n.position.Mover() == games.Left) {
				score = scores[j]
			}
		}
		scores[i] = score
		return true
	}
	for i := range nodes {
		visit(i)
	}
	return scores
}

func checkScored[G games.Scored[G]](c *checker[G], nodes []node[G], moves int) {
	t, scores := reflect.TypeFor[G](), minimax(nodes)
	var known []int
	for i, n := range nodes {
		score, ok := scores[i]
		if !ok {
			continue
		}
		known, c.at = append(known, i), n.face.text
		if ranged, ok := optional.As[games.Ranged](n.position); ok && !optional.InheritsRange(t) {
			if low, high := ranged.ScoreRange(); score < low || score > high {
				c.fault("range too narrow", "ScoreRange gives %d to %d, and the score is %d", low, high, score)
			}
		}
	}
	for i := range spread(known, moves/movesPerVisit+2) {
		if _, ok := optional.As[games.SelfScorer](nodes[i].position); ok && !optional.InheritsSolveScore(t) {
			c.at = nodes[i].face.text
			checkSelfScorer(c, nodes[i], scores[i], scores)
		}
	}
}

func checkSelfScorer[G games.Scored[G]](c *checker[G], n node[G], score int, scores map[int]int) {
	const wide = 1 << 29
	solver, _ := optional.As[games.SelfScorer](n.position)
	for _, window := range [][2]int{{-wide, wide}, {score - 1, score}, {score, score + 1}, {score - 3, score - 2}, {score + 2, score + 3}} {
		low, high := window[0], window[1]
		best, err := solver.SolveScore(c.ctx, low, high)
		got := best.Score
		switch {
		case c.ctx.Err() != nil:
		case err != nil:
			c.fault("specialised solver fails", "SolveScore: %v", err)
		case got != score && (got < high || got > score) && (got > low || got < score):
			c.fault(solverDisagrees, "SolveScore between %d and %d gives %d, and the rules give %d", low, high, got, score)
		case best.Move != "":
			checkBestMove(c, n, best, low, high, scores)
		}
	}
}

func checkBestMove[G games.Scored[G]](c *checker[G], n node[G], best games.BestScore, low, high int, scores map[int]int) {
	o := 0
	for name := range optional.Moves(n.position) {
		if name == best.Move && o < len(n.options[0]) {
			after, left := scores[n.options[0][o]], n.position.Mover() == games.Left
			if left && best.Score > low && after < best.Score || !left && best.Score < high && after > best.Score {
				c.fault(solverDisagrees, "SolveScore says that %s keeps the score %d, and it leads to %d", name, best.Score, after)
			}
			return
		}
		o++
	}
	c.fault(solverDisagrees, "SolveScore gives the illegal move %q", best.Move)
}
