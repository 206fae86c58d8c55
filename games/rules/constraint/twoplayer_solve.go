package constraint

import (
	"context"
	"errors"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/constraint/internal/duel"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// prospect is how a game for two ends with best play.
type prospect struct {
	winner Owner
	length int // -1 for a draw, or if the solver does not count
	// move wins for the mover, if hasMove. Only a solver that does not count gives one.
	move    int
	hasMove bool
}

func prospectOf(m match, length int) prospect {
	switch {
	case length < 0:
		return prospect{winner: Nobody, length: -1}
	case length%2 == 1:
		return prospect{winner: m.Mover(), length: length}
	}
	return prospect{winner: opponentOf(m.Mover()), length: length}
}

// analyst solves the positions of one game, and keeps what it learns.
type analyst struct {
	lock  sync.Mutex
	meter budget.Meter
	solve func(match) prospect // for a game that is not over; it may stop the meter
}

func newAnalyst(ctx context.Context, start match) *analyst {
	a := &analyst{meter: budget.Start(ctx)}
	switch {
	case games.PlainSearch(ctx):
		a.solve = byRules(ctx, &a.meter)
	case start.terms().bounded:
		a.solve = bySearch(ctx, &a.meter, start.terms())
	default:
		a.solve = byTable(&a.meter, start.terms())
	}
	return a
}

func (a *analyst) prospect(m match) (prospect, error) {
	if winner := m.Winner(); winner != Nobody {
		return prospect{winner: winner}, nil
	}
	a.lock.Lock()
	defer a.lock.Unlock()
	if a.meter.Live() {
		if found := a.solve(m); a.meter.Err == nil {
			return found, nil
		}
	}
	return prospect{}, a.meter.Err
}

// bestMove returns a move that wins soonest, or else draws, or else loses latest.
func (a *analyst) bestMove(m match) (e int, err error) {
	now, err := a.prospect(m)
	if err != nil || now.hasMove {
		return now.move, err
	}
	for e := range m.turns {
		if now.length < 0 && now.winner != Nobody {
			return e, nil // every move loses, and nobody is counting
		}
		next, err := a.prospect(m.played(e))
		if err != nil || next.winner == now.winner && next.length == max(now.length-1, -1) {
			return e, err
		}
	}
	return 0, errors.New("the game is over")
}

// byRules solves with solve.Retrograde. Bounded2CL serves for both forms, which differ
// only in their terms.
func byRules(ctx context.Context, meter *budget.Meter) func(match) prospect {
	var all *solve.RetrogradeResult[Bounded2CL]
	return func(m match) prospect {
		if all != nil {
			if class, length := all.Of(Bounded2CL{m}); class != solve.Unknown {
				return prospectOf(m, length)
			}
		}
		result, err := solve.Retrograde(ctx, Bounded2CL{m})
		if all, meter.Nodes = &result, meter.Nodes+result.Nodes; err != nil {
			meter.Fail(err)
		} else if meter.Reserve(result.Memory) {
			meter.Release(result.Memory)
		}
		return prospectOf(m, result.Remoteness)
	}
}

var duelPlayers = [...]duel.Player{Nobody: duel.Nobody, White: duel.White, Black: duel.Black}

func (t *terms) game() *duel.Game {
	g := &duel.Game{Passing: !t.mustMove}
	for _, v := range t.vertices {
		g.Minimums = append(g.Minimums, v.kind.minimum)
	}
	for e, own := range t.edges {
		g.Edges = append(g.Edges, duel.Edge{Vertices: own.vertices, Weights: own.weights, Owner: duelPlayers[own.owner], Goal: t.isGoal(e)})
	}
	return g
}

func byTable(meter *budget.Meter, t *terms) func(match) prospect {
	var tables []*duel.Table
	game := t.game()
	return func(m match) prospect {
		heads, mover := string(m.heads), duelPlayers[m.Mover()]
		for i := 0; ; i++ {
			if i == len(tables) {
				if tables = append(tables, duel.Retrograde(meter, game, heads, mover)); meter.Err != nil {
					return prospect{}
				}
			}
			if length, ok := tables[i].Length(heads, mover); ok {
				return prospectOf(m, length)
			}
		}
	}
}

func bySearch(ctx context.Context, meter *budget.Meter, t *terms) func(match) prospect {
	search := duel.NewSearch(meter, t.game(), string(t.origin), func(heads string, movable []bool, goal int) ([]int, error) {
		return t.alone(ctx, bits(heads), movable, goal)
	})
	return func(m match) prospect {
		if m.passes == 1 && m.blacksTurn {
			return prospect{Black, -1, passing, true}
		}
		found := prospect{winner: Black, length: -1}
		winner, move := search.Winner(string(m.heads), duelPlayers[m.Mover()])
		if winner == duel.White {
			found.winner = White
		}
		if found.move, found.hasMove = move, found.winner == m.Mover(); move == duel.Pass {
			found.move = passing
		}
		return found
	}
}

// alone solves the [BoundedNCL] puzzle in which only some edges are unspent.
func (s *structure) alone(ctx context.Context, heads bits, movable []bool, goal int) (edges []int, err error) {
	toGoal, origin := *s, draft(heads)
	toGoal.goals = []int{goal}
	for e, moves := range movable {
		if !moves {
			origin.toggle(e)
		}
	}
	solution, err := solve.Puzzle(ctx, BoundedNCL{puzzle{&question{reversals: reversals{&toGoal, bits(origin), true}}, heads}})
	for _, move := range solution.Moves {
		edges = append(edges, s.numbers[string(move)])
	}
	return edges, err
}
