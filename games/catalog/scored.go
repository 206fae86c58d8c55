package catalog

import (
	"cmp"
	"context"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/optional"
)

type scoredInstance[G any] interface {
	Instance
	games.Scored[G]
}

// scored completes the entry of a scored game.
func scored[G scoredInstance[G]](parse func(string) ([]G, error), r Ruleset) Ruleset {
	var zero G
	r.Question = cmp.Or(r.Question, "Does "+optional.Side(zero, games.Left)+" win?")
	r.Players = cmp.Or(r.Players, TwoPlayers)
	r = decidable(parse, r)
	answers(&r, "winner", winner[G], func(w winnerResult) string { return w.Witness })
	answers(&r, "score", oneMove(forMover(solve.Score[G])), bestLine)
	answers(&r, "line", forMover(solve.Score[G]), bestLine)
	return r
}

// forMover gives the score for the player to move, as tables of test positions do.
func forMover[G games.Scored[G]](solver func(context.Context, G) (solve.ScoreResult[G], error)) func(context.Context, G) (solve.ScoreResult[G], error) {
	return func(ctx context.Context, p G) (solve.ScoreResult[G], error) {
		result, err := solver(ctx, p)
		if p.Mover() == games.Right {
			result.Score = -result.Score
		}
		return result, err
	}
}

func bestLine[G any](result solve.ScoreResult[G]) string {
	moves := make([]solve.Move[G], len(result.Line))
	for i, name := range result.Line {
		moves[i].Name = name
	}
	return moveList(moves)
}

// winnerResult answers with a side's name in lower case, or "draw".
type winnerResult struct {
	name, Witness string
	games.Effort
}

func (w winnerResult) Answer() string { return cmp.Or(w.name, games.Unknown.String()) }

func winner[G games.Scored[G]](ctx context.Context, p G) (winnerResult, error) {
	result, err := solve.Winner(solve.WithOneMove(ctx), p)
	w := winnerResult{Witness: bestLine(result), Effort: result.Effort}
	switch {
	case err != nil:
	case result.Score > 0:
		w.name = strings.ToLower(optional.Side(p, games.Left))
	case result.Score < 0:
		w.name = strings.ToLower(optional.Side(p, games.Right))
	default:
		w.name = "draw"
	}
	return w, err
}
