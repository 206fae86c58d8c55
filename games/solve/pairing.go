package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Pairs returns the function that swaps the first move with the second, the
// third with the fourth, and so on, for [CheckPairing]. It panics if a move has
// no partner or has two.
func Pairs(moves ...games.Move) func(games.Move) games.Move {
	if len(moves)%2 == 1 {
		panic(fmt.Sprintf("solve.Pairs: the last move, %q, has no partner", moves[len(moves)-1]))
	}
	partners := map[games.Move]games.Move{}
	for i, move := range moves {
		if earlier, ok := partners[move]; ok && earlier != moves[i^1] {
			panic(fmt.Sprintf("solve.Pairs: %q is paired with both %q and %q", move, earlier, moves[i^1]))
		}
		partners[move] = moves[i^1]
	}
	return func(move games.Move) games.Move { return partners[move] }
}

// CheckPairing checks the strategy that answers each of the opponent's moves
// with its partner, by name. The strategy is the second player's if opening is
// empty, and otherwise the first player's, who begins with that move. It fails
// where a move has no partner, or the partner is illegal.
func CheckPairing[G games.Impartial[G]](ctx context.Context, position G, opening games.Move, partner func(games.Move) games.Move) (StrategyCheck[G], error) {
	failed := StrategyCheck[G]{Position: position, Winner: P}
	if opening != "" {
		failed.Winner = N
	}
	if partner == nil {
		return failed, errors.New("solve.CheckPairing: the function that gives a move's partner is nil")
	}
	start, err := newStaged(position, opening != "")
	if err != nil {
		return failed, err
	}
	start.opening, start.stage.named = opening != "", true
	answer := func(s staged[G]) games.Move {
		if s.opening {
			return opening
		}
		return partner(s.last)
	}
	check, err := CheckStrategy(ctx, start, failed.Winner, func(s staged[G]) staged[G] {
		wanted := answer(s)
		for name, next := range optional.Moves(s.position) {
			if name == wanted {
				return staged[G]{stage: s.stage, position: next}
			}
		}
		return s
	})
	if check.Fault == resigns || check.Fault == stuck && len(check.Line) > 1 {
		switch last := check.Line[len(check.Line)-1]; {
		case last.opening:
			check.Fault = fmt.Sprintf("cannot open with %s, which is illegal", opening)
		case answer(last) == "":
			check.Fault = fmt.Sprintf("has no partner for %s", last.last)
		default:
			check.Fault = fmt.Sprintf("cannot answer %s with %s, which is illegal", last.last, answer(last))
		}
	}
	return unstaged(check), err
}

// CheckMirror checks the strategy of always moving to a symmetric position: one
// that equals its image. The strategy is the second player's if the position is
// symmetric, and otherwise the first player's. Where several moves restore the
// symmetry, it may choose the best.
//
// For a partizan game, image takes a [Turn] and leaves its mover as it is.
func CheckMirror[G games.Impartial[G]](ctx context.Context, position G, image func(G) G) (StrategyCheck[G], error) {
	failed := StrategyCheck[G]{Position: position}
	if image == nil {
		return failed, errors.New("solve.CheckMirror: the function that gives a position's image is nil")
	}
	start, err := newStaged(position, false)
	if err != nil {
		return failed, err
	}
	symmetric := func(p G) bool {
		return string(start.stage.identity(nil, p)) == string(start.stage.identity(nil, image(p)))
	}
	start.stage.allowed, start.ours = symmetric, !symmetric(position)
	if failed.Winner = P; start.ours {
		failed.Winner = N
	}
	best, err := Strategy(ctx, start)
	if failed.Effort = best.Effort; err != nil {
		return failed, err
	}
	// The checker is given the whole game, so it does not rely on that search.
	check, err := CheckStrategy(ctx, position, failed.Winner, func(p G) G {
		from := staged[G]{stage: start.stage, position: p, ours: true}
		if reply := best.Reply(from); !reply.ours {
			return reply.position
		}
		for next := range from.Options {
			return next.position
		}
		return p
	})
	if check.Fault == resigns {
		check.Fault = "has no move to a symmetric position"
	}
	check.Nodes, check.Time = check.Nodes+best.Nodes, check.Time+best.Time
	return check, err
}
