package solve

import (
	"context"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// StrategyResult is what [Strategy] finds.
type StrategyResult[G any] struct {
	Position G
	Class    Class // N if the strategy is the first player's, P if the second's
	// Reply returns the position to move to. It knows every position that the
	// winner can face by following it. Where it knows no winning move it returns
	// its argument, which resigns.
	Reply func(position G) G
	games.Effort
}

// Strategy finds a winning strategy for whichever player has one. It always
// uses the plain search, and the result keeps that search's table alive.
func Strategy[G games.Impartial[G]](ctx context.Context, position G) (StrategyResult[G], error) {
	result := StrategyResult[G]{Position: position, Reply: func(p G) G { return p }}
	a := analyst[G]{meter: budget.Start(ctx), oneMove: true}
	s, err := newSearch[G](&a.meter, normalOutcome)
	if err != nil {
		return result, err
	}
	a.keyer, a.value, a.outcome = &s.keyer, s.value, s.value
	found, err := a.analyse(position)
	result.Effort = found.effort
	if err != nil {
		return result, err
	}
	result.Class = classOf(found.value)
	var mu sync.Mutex // looking up a position uses the search's buffers
	result.Reply = func(p G) G {
		mu.Lock()
		defer mu.Unlock()
		reply, chosen := p, false
		p.Options(func(option G) bool {
			if _, value := s.look(option); value == 0 && !chosen {
				reply, chosen = option, true
			}
			return !chosen
		})
		return reply
	}
	return result, nil
}

// Answer returns "P", "N" or "unknown".
func (r StrategyResult[G]) Answer() string { return r.Class.String() }

func (r StrategyResult[G]) String() string {
	if r.Class == Unknown {
		return r.Answer()
	}
	return r.Answer() + ": a winning strategy for " + player(r.Class == N)
}

// Diagram returns the position, or nil if the ruleset has no picture.
func (r StrategyResult[G]) Diagram() diagram.Diagram {
	picture := optional.Diagram(r.Position)
	if picture == nil {
		return nil
	}
	return diagram.Figure{Body: picture, Caption: r.String()}
}

func player(first bool) string {
	if first {
		return "the first player"
	}
	return "the second player"
}
