// Package connect solves games in which the players claim cells, and Left wins by joining
// two ends: Hex, and Shannon's switching game on vertices.
//
// Every result has a carrier: free cells with which the winner wins even if the loser is
// given all the others. So one refuted move refutes every move outside its carrier.
package connect

import (
	"context"
	"iter"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// MaxFree is the most free cells that a [Game] may have. The claimed ones are not limited.
const MaxFree = capacity - 2

// Game is a position that is not over. Its cells count from 0.
type Game struct {
	Cells int
	// Owner returns who has claimed a cell, or false if it is free.
	Owner func(cell int) (games.Player, bool)
	// Links yields each player's undirected edges, in which Cells and Cells+1 are that player's
	// ends. Right's may be nil. If not, they must join Right's ends exactly when Left's are cut.
	Links [2]iter.Seq2[int, int]
	Mover games.Player
}

// Solve returns the winner, and a winning cell if that is the mover.
func Solve(ctx context.Context, g Game) (winner games.Player, cell int, effort games.Effort, err error) {
	p, cells := newPosition(g)
	s := newSolver(ctx, p)
	o := s.solve(p.clone(), g.Mover)
	if o.move == anyMove {
		o.move = p.free.first()
		if !o.carrier.empty() {
			o.move = o.carrier.first()
		}
	}
	return o.winner, cells[o.move], s.meter.Effort(), s.meter.Err
}

// Winning returns every cell that wins for the mover, in ascending order.
func Winning(ctx context.Context, g Game) (winning []int, effort games.Effort, err error) {
	p, cells := newPosition(g)
	s := newSolver(ctx, p)
	hopeful := p.free
	for v := range p.free.all {
		if !hopeful.has(v) {
			continue
		}
		switch o := s.solve(p.after(g.Mover, v), g.Mover.Opponent()); {
		case s.meter.Err != nil:
			return nil, s.meter.Effort(), s.meter.Err
		case o.winner == g.Mover:
			winning = append(winning, cells[v])
		default:
			hopeful = hopeful.and(o.carrier)
		}
	}
	return winning, s.meter.Effort(), nil
}

// Insight is what can be seen in a position without search.
type Insight struct {
	// Dead and Captured cells were filled in turn, each on the strength of those before.
	Dead     []int
	Captured [2][]int
	// If Decided, Winner wins by playing in Cells alone. Otherwise the mover loses by
	// playing outside Cells.
	Decided bool
	Winner  games.Player
	Cells   []int
}

// Inspect fills in dead and captured cells, and looks for virtual connections.
func Inspect(g Game) Insight {
	p, cells := newPosition(g)
	named := func(s set) (list []int) {
		for v := range s.all {
			list = append(list, cells[v])
		}
		return list
	}
	s := &solver{meter: budget.Start(context.Background()), links: newLinker(p.size())}
	free := p.free
	captured := s.local.fill(&p)
	insight := Insight{
		Dead:     named(free.minus(p.free).minus(captured[0]).minus(captured[1])),
		Captured: [2][]int{named(captured[0]), named(captured[1])},
	}
	o, must := s.glance(&p, g.Mover)
	if insight.Cells = named(must); must.empty() {
		insight.Decided, insight.Winner, insight.Cells = true, o.winner, named(o.carrier.or(captured[o.winner]))
	} else if o.carrier.empty() { // the opponent threatens nothing
		insight.Cells = named(free)
	} else {
		insight.Cells = named(must.or(captured[g.Mover.Opponent()]))
	}
	return insight
}
