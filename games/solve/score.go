package solve

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/games/internal/minimax"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Score finds the score of a game with best play, and a line of such play. It uses the
// ruleset's own solver if there is one, and else [AlphaBeta].
func Score[G games.Scored[G]](ctx context.Context, position G) (ScoreResult[G], error) {
	return newScorer(ctx, position, ownOrAlphaBeta).result(position)
}

// AlphaBeta is [Score] by alpha-beta search with a transposition table. It closes in on
// the score with null windows. If a position repeats, it goes on by retrograde analysis
// of ever more of the game, so that no stored score depends on the way to its position.
func AlphaBeta[G games.Scored[G]](ctx context.Context, position G) (ScoreResult[G], error) {
	return newScorer(ctx, position, minimax.AlphaBeta).result(position)
}

// ProofNumber is like [AlphaBeta], but uses depth-first proof-number search. That suits
// games with forcing lines, whose trees are narrow in some places and wide in others.
func ProofNumber[G games.Scored[G]](ctx context.Context, position G) (ScoreResult[G], error) {
	return newScorer(ctx, position, minimax.ProofNumber).result(position)
}

// Winner is like [Score], but asks only who wins, which can be much quicker. Its score is
// 1, 0 or −1, and the loser in its line may make any move.
func Winner[G games.Scored[G]](ctx context.Context, position G) (ScoreResult[G], error) {
	s := newScorer(ctx, position, ownOrAlphaBeta)
	s.limit = 1
	return s.result(position)
}

// ScoreResult is what [Score] finds.
type ScoreResult[G any] struct {
	Position G
	Score    int // Left's; it means nothing beside an error
	// Line is best play to the end of the game, or until a position repeats. Under
	// [WithOneMove] it is the first move alone.
	Line []games.Move
	games.Effort

	solved, signOnly bool
}

func (s *scorer[G]) result(start G) (ScoreResult[G], error) {
	best := s.best(start)
	var line []games.Move
	if s.meter.Err == nil {
		line = s.line(start, best)
	}
	if s.meter.Err != nil {
		return ScoreResult[G]{Position: start, Effort: s.effort()}, s.meter.Err
	}
	return ScoreResult[G]{start, best.Score, line, s.effort(), true, s.limit == 1}, nil
}

// line plays out a score, and so holds the solver to its word.
func (s *scorer[G]) line(p G, best games.BestScore) (line []games.Move) {
	const suspects = "the ruleset's SolveScore, ScoreRange or AppendKey is wrong"
	var keyer keys.Keyer[G]
	if s.meter.Err = keyer.Init(); s.meter.Err != nil {
		return nil
	}
	met, ending := map[string]bool{}, 0
	for ; !met[string(keyer.Key(p))]; best = onward(best) {
		if met[string(keyer.Key(p))] = true; isOver(p) {
			ending = s.limited(scoredGame(p).Score())
			break
		}
		move, ok := s.play(p, best)
		if !ok {
			s.meter.Fail(fmt.Errorf("no move at %s keeps the score %d: %s", optional.Text(p), best.Score, suspects))
			return nil
		}
		if p, line = move.To, append(line, move.Name); oneMove(s.ctx) {
			return line
		}
	}
	if ending != best.Score {
		s.meter.Fail(fmt.Errorf("the score is said to be %d, but best play scores %d at %s: %s", best.Score, ending, optional.Text(p), suspects))
	}
	return line
}

// onward returns what is known one move later.
func onward(best games.BestScore) games.BestScore {
	if best.Move == "" || len(best.Then) == 0 {
		return games.BestScore{Score: best.Score}
	}
	return games.BestScore{Score: best.Score, Move: best.Then[0], Then: best.Then[1:]}
}

// Answer returns the score in decimal, or "unknown".
func (r ScoreResult[G]) Answer() string {
	if !r.solved {
		return Unknown.String()
	}
	return strconv.Itoa(r.Score)
}

func (r ScoreResult[G]) String() string {
	text := "a draw"
	switch {
	case !r.solved:
		return r.Answer()
	case r.Score > 0:
		text = optional.Side(r.Position, games.Left) + " wins"
	case r.Score < 0:
		text = optional.Side(r.Position, games.Right) + " wins"
	}
	if !r.signOnly {
		text = fmt.Sprintf("score %d: %s", r.Score, text)
	}
	if len(r.Line) == 0 {
		return text
	}
	return text + "; best play: " + listMoves(r.Line, movesInSentence)
}

// Diagram returns the position, with any move that does not lose marked, beside the end of the line.
// It is nil if the ruleset has no picture.
func (r ScoreResult[G]) Diagram() diagram.Diagram {
	start := optional.Diagram(r.Position)
	if start == nil {
		return nil
	}
	if len(r.Line) == 0 {
		return diagram.Figure{Body: start, Caption: r.String()}
	}
	if game := scoredGame(r.Position); keeps(game.Mover(), r.Score, 0) { // a tick would mislead on a losing move
		start = diagram.Marked(start, diagram.Winning, string(r.Line[0]))
	}
	if last, err := After(r.Position, r.Line...); err == nil && isOver(last) {
		start = diagram.Row{diagram.Figure{Title: "start", Body: start}, diagram.Figure{Title: "end", Body: optional.Diagram(last)}}
	}
	return diagram.Figure{Body: start, Caption: r.String()}
}
