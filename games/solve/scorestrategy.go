package solve

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/minimax"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// ScoreStrategyResult is what [ScoreStrategy] finds.
type ScoreStrategyResult[G any] struct {
	ScoreResult[G]
	// Reply returns the position to move to, for either player. A player who follows
	// it from the start gets Score or better.
	Reply func(position G) G
}

// ScoreStrategy finds the score, and a strategy that holds each player to it. It always
// uses the plain search, and the result keeps that search's table alive.
func ScoreStrategy[G games.Scored[G]](ctx context.Context, position G) (ScoreStrategyResult[G], error) {
	s := newScorer(games.WithPlainSearch(ctx), position, minimax.AlphaBeta)
	result, err := s.result(position)
	if err != nil {
		return ScoreStrategyResult[G]{result, func(p G) G { return p }}, err
	}
	var lock sync.Mutex // a key is made in the search's buffer
	return ScoreStrategyResult[G]{result, func(p G) G {
		lock.Lock()
		defer lock.Unlock()
		reply, chosen := p, false
		var best minimax.Promise
		for next := range p.Continuations {
			if promise := s.general.Promise(s.space.keyer.Key(next), p.Mover()); !chosen || promise.Beats(best) {
				reply, best, chosen = next, promise, true
			}
		}
		return reply
	}}, nil
}

// ScoreCheck is what [CheckScore] finds.
type ScoreCheck[G games.Scored[G]] struct {
	Position G
	Player   games.Player  // whose strategy it is
	Score    int           // as claimed
	Verdict  games.Verdict // Yes if the strategy gets that or better against every reply
	// Line is a play in which the strategy fails, starting at Position, and Fault is
	// what the strategy does at its end.
	Line  []G
	Fault string
	games.Effort
}

// CheckScore plays one player's strategy against every sequence of replies, to see
// whether it always gets a score or better: more for Left, or less for Right. The
// strategy is as for [CheckStrategy].
func CheckScore[G games.Scored[G]](ctx context.Context, position G, player games.Player, score int, strategy func(G) G) (ScoreCheck[G], error) {
	result := ScoreCheck[G]{Position: position, Player: player, Score: score}
	if player != games.Left && player != games.Right {
		return result, fmt.Errorf("solve.CheckScore: the player must be games.Left or games.Right, not %v", player)
	}
	if strategy == nil {
		return result, errors.New("solve.CheckScore: the strategy is nil")
	}
	r := referee[G]{
		meter: budget.Start(ctx), strategy: strategy, drawing: keeps(player, 0, score),
		options: func(p G, yield func(G) bool) { p.Continuations(yield) },
		oursAt:  func(p G, _ bool) bool { return p.Mover() == player },
		ending: func(p G, _ bool) string {
			if keeps(player, p.Score(), score) {
				return ""
			}
			return fmt.Sprintf("ends with the score %d", p.Score())
		},
	}
	if err := r.init(); err != nil {
		return result, err
	}
	fault := r.play(position, position.Mover() == player)
	if result.Effort = r.meter.Effort(); r.meter.Err == nil {
		result.Verdict, result.Fault, result.Line = games.VerdictOf(fault == ""), fault, r.losingLine()
	}
	return result, r.meter.Err
}

// Answer returns "yes", "no" or "unknown".
func (c ScoreCheck[G]) Answer() string { return c.Verdict.String() }

func (c ScoreCheck[G]) String() string {
	if c.Verdict == games.No {
		return c.summary() + " after " + lineText(c.Line)
	}
	return c.summary()
}

func (c ScoreCheck[G]) summary() string {
	side := optional.Side(c.Position, c.Player)
	switch c.Verdict {
	case games.Yes:
		return fmt.Sprintf("yes: %s's strategy gets %d or better against every reply (positions met: %d)", side, c.Score, c.Nodes)
	case games.No:
		return fmt.Sprintf("no: %s's strategy %s", side, c.Fault)
	default:
		return c.Answer()
	}
}

// Diagram returns the failing line, or the position if there is none. It is nil if
// the ruleset has no picture.
func (c ScoreCheck[G]) Diagram() diagram.Diagram {
	body := optional.Diagram(c.Position)
	if body == nil {
		return nil
	}
	if c.Verdict == games.No {
		body = lineDiagram(c.Line, func(i int) bool { return c.Line[i].Mover() == c.Player })
	}
	return diagram.Figure{Body: body, Caption: c.summary()}
}
