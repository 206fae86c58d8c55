package solve

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/minimax"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// scorer answers questions about the positions of one scored game, by the ruleset's
// own solver or by a general one. Its answers mean nothing once the meter's Err is set.
type scorer[G any] struct {
	ctx     context.Context
	meter   budget.Meter
	space   *scoreSpace[G]
	general *minimax.Solver // nil if the ruleset's own is used
	limit   int             // scores beyond ±limit count as that
	memory  int64           // the most that the ruleset's own has used
}

// ownOrAlphaBeta asks for the ruleset's own solver, where it has one.
const ownOrAlphaBeta minimax.Method = -1

func newScorer[G any](ctx context.Context, start G, method minimax.Method) *scorer[G] {
	s := &scorer[G]{ctx: ctx, meter: budget.Start(ctx), limit: minimax.Infinity}
	plain := games.PlainSearch(ctx)
	_, own := optional.As[games.SelfScorer](start)
	if own && method == ownOrAlphaBeta && !plain && !optional.InheritsSolveScore(reflect.TypeFor[G]()) {
		return s
	}
	s.space, s.meter.Err = newScoreSpace(&s.meter, start, !plain)
	s.general = minimax.New(&s.meter, s.space, max(method, minimax.AlphaBeta))
	return s
}

func (s *scorer[G]) effort() games.Effort {
	effort := s.meter.Effort()
	effort.Memory = max(effort.Memory, s.memory)
	return effort
}

// hold puts p at place 0 of the space.
func (s *scorer[G]) hold(p G) bool {
	s.space.Truncate(0)
	return s.meter.Live() && s.space.Push(&s.meter, p)
}

// score is as [games.SelfScorer] describes.
func (s *scorer[G]) score(p G, low, high int) (best games.BestScore) {
	if s.general != nil {
		if s.hold(p) {
			best.Score = s.general.Score(0, low, high)
		}
		return best
	}
	if !s.meter.Live() {
		return best
	}
	own, _ := optional.As[games.SelfScorer](p)
	best, err := own.SolveScore(s.ctx, low, high)
	s.meter.Nodes, s.memory = s.meter.Nodes+best.Nodes, max(s.memory, best.Memory)
	if err != nil {
		s.meter.Fail(asUnknown(err))
	}
	return best
}

func (s *scorer[G]) limited(score int) int { return min(max(score, -s.limit), s.limit) }

// best returns the score, as far as it matters.
func (s *scorer[G]) best(p G) games.BestScore {
	best := s.score(p, -s.limit, s.limit)
	best.Score = s.limited(best.Score)
	return best
}

// play returns a move that keeps the best score, in a game that is not over.
func (s *scorer[G]) play(p G, best games.BestScore) (Move[G], bool) {
	worst := -s.limit
	if scoredGame(p).Mover() == games.Right {
		worst = s.limit
	}
	if best.Score == worst && best.Move == "" {
		for name, next := range optional.Moves(p) {
			return Move[G]{name, next}, true
		}
	}
	return s.keep(p, best.Score, best.Move)
}

// keep returns a move that keeps a score for the mover, if there is one. The hint is a
// move that is known to, or is empty.
func (s *scorer[G]) keep(p G, score int, hint games.Move) (move Move[G], ok bool) {
	if s.general != nil {
		if !s.hold(p) {
			return move, false
		}
		return s.moveAt(p, s.general.Keep(0, score))
	}
	mover := scoredGame(p).Mover()
	low, high := minimax.Window(mover, score)
	if hint == "" {
		best := s.score(p, low, high)
		if !keeps(mover, best.Score, score) {
			return move, false
		}
		hint = best.Move
	}
	for name, next := range optional.Moves(p) {
		if name == hint || hint == "" && keeps(mover, s.score(next, low, high).Score, score) {
			return Move[G]{name, next}, s.meter.Err == nil
		}
	}
	if hint != "" {
		s.meter.Fail(fmt.Errorf("SolveScore gives the illegal move %q at %s", hint, optional.Text(p)))
	}
	return move, false
}

// moveAt names a continuation. A name is never put to a move that it does not make.
func (s *scorer[G]) moveAt(p G, index int) (move Move[G], ok bool) {
	if index < 0 || s.meter.Err != nil {
		return move, false
	}
	s.space.Expand(0)
	place := 1
	for name, next := range optional.Moves(p) {
		if place == index+1 && s.meter.Err == nil {
			if listed := string(s.space.Key(place)); listed != string(s.space.keyer.Key(next)) {
				break
			}
			return Move[G]{name, next}, true
		}
		place++
	}
	s.meter.Fail(fmt.Errorf("the methods Moves and Continuations of %T disagree at %s: they must yield the same positions in the same order",
		p, optional.Text(p)))
	return move, false
}

func scoredGame[G any](p G) games.Scored[G] {
	game, _ := optional.As[games.Scored[G]](p)
	return game
}

func isOver[G any](p G) bool {
	for range scoredGame(p).Continuations {
		return false
	}
	return true
}

// keeps reports whether a score is at least as good for a player as another.
func keeps(player games.Player, score, claimed int) bool {
	return score == claimed || (score > claimed) == (player == games.Left)
}

func decideScored[G any](ctx context.Context, p G) (games.Decision, error) {
	s := newScorer(ctx, p, ownOrAlphaBeta)
	best := s.score(p, 0, 1)
	decision := games.Decision{Verdict: games.VerdictOf(best.Score > 0)}
	if s.meter.Err == nil && !isOver(p) && (best.Score > 0) == (scoredGame(p).Mover() == games.Left) {
		move, _ := s.keep(p, min(max(best.Score, 0), 1), best.Move)
		decision.Witness = string(move.Name)
	}
	if s.meter.Err != nil {
		decision = games.Decision{}
	}
	decision.Effort = s.effort()
	return decision, s.meter.Err
}

// scoredPlan wins if it can, and else draws if it can, by whatever margin.
func scoredPlan[G any](ctx context.Context, start G) games.Plan {
	s := newScorer(ctx, start, ownOrAlphaBeta)
	s.limit = 1
	var lock sync.Mutex
	return func(play []games.Move) (games.Move, error) {
		p, err := After(start, play...)
		if err != nil {
			return "", err
		} else if isOver(p) {
			return "", errors.New("the game is over")
		}
		lock.Lock()
		defer lock.Unlock()
		move, ok := s.play(p, s.best(p))
		if !ok {
			s.meter.Fail(fmt.Errorf("no move at %s keeps its score: the ruleset's SolveScore, ScoreRange or AppendKey is wrong", optional.Text(p)))
		}
		return move.Name, s.meter.Err
	}
}
