package g6

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Result is what [Position.Solve] finds. It holds a strategy for each player.
type Result struct {
	Position Position
	Verdict  games.Verdict // Yes if I wins, and No for a draw
	// Turns is how many more turns I takes to make the formula true, when I hurries
	// and II delays. It is -1 for a draw.
	Turns int
	// Best has the quickest wins if I is to move and wins, and every move that holds
	// the draw if II is to move and draws.
	Best []games.Move
	games.Effort

	turns func(Position) int // with II to move
}

const endless = -1

// Solve works backwards from the assignments that make the formula true. With n
// variables in the clauses, it takes a few bits for each of the 2ⁿ assignments.
func (p Position) Solve(ctx context.Context) (Result, error) {
	r := Result{Position: p, Turns: endless}
	var err error
	if games.PlainSearch(ctx) || p.Satisfied() {
		var all solve.RetrogradeResult[Position]
		all, err = solve.Retrograde(ctx, p)
		r.Effort, r.turns = all.Effort, func(q Position) int {
			_, moves := all.Of(q)
			return moves >> 1 // which leaves -1 as it is
		}
	} else {
		meter := budget.Start(ctx)
		r.turns = analyse(&meter, p.shared).turns
		r.Effort, err = meter.Effort(), meter.Err
	}
	if err != nil {
		r.turns = nil
		return r, err
	}
	r.Turns = r.turnsFrom(p)
	r.Verdict = games.VerdictOf(r.Turns != endless)
	for move, next := range p.Moves {
		if after := r.turnsFrom(next); p.mover == I && after != endless && after == r.Turns-1 || p.mover == II && after == endless {
			r.Best = append(r.Best, move)
		}
	}
	return r, nil
}

func (r Result) turnsFrom(p Position) int {
	if p.Satisfied() {
		return 0
	} else if p.mover == II {
		return r.turns(p)
	} else if after := r.turns(r.Reply(p)); after != endless {
		return after + 1
	}
	return endless
}

// Reply is best play for both players, from any position that play can reach. It
// returns its argument if there is no move, or if the position is of another game.
func (r Result) Reply(p Position) Position {
	if r.turns == nil || p.shared != r.Position.shared {
		return p
	}
	best, found, wait := p, false, uint(0)
	for next := range p.Options {
		// Unsigned, a draw is the longest wait.
		if after := uint(r.turnsFrom(next)); !found || p.mover == I && after < wait || p.mover == II && after > wait {
			best, found, wait = next, true, after
		}
	}
	return best
}

// Check plays [Result.Reply] against every sequence of replies, with
// solve.CheckStrategy. Its verdict is yes if the strategy wins for I, or holds a draw.
func (r Result) Check(ctx context.Context) (solve.StrategyCheck[Position], error) {
	claim := solve.Unknown
	switch {
	case r.Verdict == games.No:
		claim = solve.Draw
	case r.Verdict == games.Yes && r.Position.mover == I:
		claim = solve.N
	case r.Verdict == games.Yes:
		claim = solve.P
	}
	return solve.CheckStrategy(ctx, r.Position, claim, r.Reply)
}

// Decide reports whether player I wins. The witness is one of [Result.Best], if any.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	r, err := p.Solve(ctx)
	decision := games.Decision{Verdict: r.Verdict, Effort: r.Effort}
	if r.Best != nil {
		decision.Witness = string(r.Best[0])
	}
	return decision, err
}

// Answer returns "yes" if I wins, "no" for a draw, or "unknown".
func (r Result) Answer() string { return r.Verdict.String() }

func (r Result) String() string {
	var text string
	switch {
	case r.Verdict == games.Unknown:
		return r.Answer()
	case r.Verdict == games.No:
		text = "no: II keeps the formula false for ever"
	case r.Turns == 0:
		text = "yes: I has won"
	case r.Turns == 1:
		text = "yes: I wins in 1 turn"
	default:
		text = fmt.Sprintf("yes: I wins in %d turns", r.Turns)
	}
	if r.Best != nil {
		text += ", starting with " + strings.Join(r.names(), " or ")
	}
	return text
}

func (r Result) names() (names []string) {
	for _, move := range r.Best {
		names = append(names, string(move))
	}
	return names
}
