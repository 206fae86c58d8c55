package schaefer

import (
	"context"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/formula"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Decide reports whether Left, who is True, wins. If the player to move wins, the
// witness is a winning move.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	meter := budget.Start(ctx)
	winner, move := newSolver(ctx, &meter, p)(p)
	if !meter.Live() {
		return games.Decision{Effort: meter.Effort()}, meter.Err
	}
	decision := games.Decision{Verdict: games.VerdictOf(winner == games.Left), Effort: meter.Effort()}
	if winner == p.mover {
		for legal := range p.Moves {
			if decision.Witness = string(move); move == "" {
				decision.Witness = string(legal)
			}
			break
		}
	}
	return decision, nil
}

// Result is what [Position.Solve] finds.
type Result struct {
	Position Position
	Verdict  games.Verdict // Yes if Left wins
	Winning  []games.Move  // every move with which the player to move wins
	games.Effort
}

// Solve finds who wins, and every winning move.
func (p Position) Solve(ctx context.Context) (Result, error) {
	meter := budget.Start(ctx)
	solve := newSolver(ctx, &meter, p)
	winner, _ := solve(p)
	var winning []games.Move
	for move, next := range p.Moves {
		if winner != p.mover || !meter.Live() {
			break
		}
		if then, _ := solve(next); then == winner {
			winning = append(winning, move)
		}
	}
	if !meter.Live() {
		return Result{Position: p, Effort: meter.Effort()}, meter.Err
	}
	return Result{p, games.VerdictOf(winner == games.Left), winning, meter.Effort()}, nil
}

// Answer returns "yes" if Left wins, or else "no" or "unknown".
func (r Result) Answer() string { return r.Verdict.String() }

func (r Result) String() string {
	if r.Verdict == games.Unknown {
		return r.Answer()
	}
	winner := games.Left
	if r.Verdict == games.No {
		winner = games.Right
	}
	text := r.Answer() + ": " + r.Position.setting().called(winner) + " wins"
	if r.Winning != nil {
		text += " by playing " + strings.Join(r.names(), " or ")
	}
	return text
}

func (r Result) names() []string {
	names := make([]string, len(r.Winning))
	for i, move := range r.Winning {
		names[i] = string(move)
	}
	return names
}

// solver returns the winner of a root or of a position after it, or anything once the
// meter has stopped. If its first call finds that the mover wins, it also returns a
// winning move, or "" if every move wins.
type solver func(Position) (winner games.Player, move games.Move)

func newSolver(ctx context.Context, meter *budget.Meter, root Position) solver {
	if games.PlainSearch(ctx) || root.shared == nil {
		return byDefinition(meter)
	}
	switch n := number(root); {
	case len(n.variables) <= 64:
		return solverOn[[1]uint64](meter, n)
	case len(n.variables) <= 2*64:
		return solverOn[[2]uint64](meter, n)
	case len(n.variables) <= 8*64:
		return solverOn[[8]uint64](meter, n)
	case len(n.variables) <= 64*64:
		return solverOn[[64]uint64](meter, n)
	}
	return byDefinition(meter)
}

func solverOn[S set](meter *budget.Meter, n numbering) solver {
	r := residues[S]{numbering: n, meter: meter}
	if n.goal == Game && n.positive && n.lefts == nil {
		return newClaimSearch(r).solve
	}
	return newValueSearch(r).solve
}

// byDefinition tries every move, and remembers the positions that it has met.
func byDefinition(meter *budget.Meter) solver {
	const overhead = 512 // of an entry, and of the calls that lead to it
	type state struct {
		values formula.Values
		mover  games.Player
	}
	winners := map[state]games.Player{}
	var solve solver
	solve = func(p Position) (winner games.Player, winning games.Move) {
		winner, known := winners[state{p.values, p.mover}]
		if known || !meter.Live() || !meter.Reserve(int64(len(p.values)+overhead)) {
			return winner, ""
		}
		meter.Nodes++
		over := true
		for move, next := range p.Moves {
			over, winning = false, move
			if winner, _ = solve(next); winner == p.mover || meter.Err != nil {
				break
			}
		}
		if over {
			winner = p.winnerAtEnd()
		}
		winners[state{p.values, p.mover}] = winner
		return winner, winning
	}
	return solve
}
