package tipover

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Tip is the tipping of the upright crate on one cell towards a neighbouring cell.
type Tip struct{ Crate, Towards Cell }

// Route returns the moves that make the tips in order and end on the goal. Between tips
// the tipper takes a shortest walk. If one passes the goal, the moves end there.
func (p Position) Route(tips ...Tip) ([]games.Move, error) {
	return p.route(context.Background(), tips)
}

func (p Position) route(ctx context.Context, tips []Tip) (moves []games.Move, err error) {
	p.own()
	w := newWalker(p)
	for i, tip := range tips {
		if ctx.Err() != nil {
			return nil, budget.Interrupted(ctx)
		}
		d := direction(slices.IndexFunc([]direction{0, 1, 2, 3}, func(d direction) bool { return tip.Crate.towards(d, 1) == tip.Towards }))
		if d < 0 || !p.topples(tip.Crate, d) {
			return nil, fmt.Errorf("tip %d: no crate in row %d, column %d can fall towards row %d, column %d", i+1, tip.Crate.Row, tip.Crate.Col, tip.Towards.Row, tip.Towards.Col)
		}
		switch w.explore(p, p.index(tip.Crate)) {
		case p.goal:
			return w.appendWalk(moves, p, p.goal), nil
		case nowhere:
			return nil, fmt.Errorf("tip %d: the tipper cannot reach row %d, column %d", i+1, tip.Crate.Row, tip.Crate.Col)
		}
		moves = append(w.appendWalk(moves, p, p.index(tip.Crate)), compass[d])
		p.topple(tip.Crate, d)
	}
	if w.explore(p, p.goal) == nowhere {
		return nil, fmt.Errorf("the tipper cannot reach the goal from row %d, column %d", p.Tipper().Row, p.Tipper().Col)
	}
	return w.appendWalk(moves, p, p.goal), nil
}

const nowhere = -1

// walker searches the crates that the tipper can walk to, in time linear in their number.
type walker struct {
	seen    []bool
	arrival []direction // by cell
	visited []int       // nearest first
}

func newWalker(p Position) *walker {
	return &walker{seen: make([]bool, len(p.heights)), arrival: make([]direction, len(p.heights))}
}

// explore returns the nearer of a target and the goal, or nowhere if both are out of reach.
func (w *walker) explore(p Position, target int) int {
	for _, i := range w.visited {
		w.seen[i] = false
	}
	w.visited, w.seen[p.tipper] = append(w.visited[:0], p.tipper), true
	for next := 0; next < len(w.visited); next++ {
		i := w.visited[next]
		if i == target || i == p.goal {
			return i
		}
		from := p.cell(i)
		for d := range direction(4) {
			if to := from.towards(d, 1); p.Height(to) != floor && !w.seen[p.index(to)] {
				j := p.index(to)
				w.seen[j], w.arrival[j], w.visited = true, d, append(w.visited, j)
			}
		}
	}
	return nowhere
}

// appendWalk appends the steps to a cell that has just been explored.
func (w *walker) appendWalk(moves []games.Move, p Position, to int) []games.Move {
	before := len(moves)
	for ; to != p.tipper; to = p.index(p.cell(to).towards(w.arrival[to], -1)) {
		moves = append(moves, compass[w.arrival[to]])
	}
	slices.Reverse(moves[before:])
	return moves
}
