package solve

import (
	"bytes"
	"fmt"
	"reflect"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/games/internal/minimax"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// scoreSpace is the [minimax.Space] of a scored game.
type scoreSpace[G any] struct {
	budget.Stack[G]
	meter     *budget.Meter
	keyer     keys.Keyer[G]
	footprint budget.Footprint[G]
	ranged    bool

	position G // methods are called through this one, which saves an allocation each
	direct   bool
	yield    func(G) bool
	first    int    // the place of the first continuation being listed
	firstKey []byte // as it was when yielded
}

func newScoreSpace[G any](meter *budget.Meter, start G, useRange bool) (*scoreSpace[G], error) {
	s := &scoreSpace[G]{meter: meter}
	_, s.direct = any(&s.position).(games.Scored[G])
	_, s.ranged = optional.As[games.Ranged](start)
	s.ranged = s.ranged && useRange && !optional.InheritsRange(reflect.TypeFor[G]())
	s.yield = s.hold
	return s, s.keyer.Init()
}

func (s *scoreSpace[G]) methods(place int) any {
	if s.position = *s.At(place); s.direct {
		return &s.position
	}
	return s.position
}

func (s *scoreSpace[G]) game(place int) games.Scored[G] {
	game, _ := s.methods(place).(games.Scored[G])
	return game
}

func (s *scoreSpace[G]) Expand(place int) {
	s.first = s.Len()
	s.game(place).Continuations(s.yield)
	if s.Len() > s.first+1 && !bytes.Equal(s.Key(s.first), s.firstKey) {
		s.meter.Fail(changedError(s.position))
	}
}

func (s *scoreSpace[G]) hold(next G) bool {
	if s.Len() == s.first {
		s.firstKey = append(s.firstKey[:0], s.keyer.Key(next)...)
	}
	return s.meter.Live() && s.Push(s.meter, next) && s.footprint.Hold(s.meter, s.Len(), next, s.position)
}

func (s *scoreSpace[G]) Copy(from, to int) {
	if to == s.Len() {
		s.Push(s.meter, *s.At(from))
	} else {
		*s.At(to) = *s.At(from)
	}
}

func (s *scoreSpace[G]) Key(place int) []byte { return s.keyer.Key(*s.At(place)) }

func (s *scoreSpace[G]) Mover(place int) games.Player {
	mover := s.game(place).Mover()
	if err := checkMover(mover, s.position); err != nil {
		s.meter.Fail(err)
		return games.Left
	}
	return mover
}

func checkMover[G any](mover games.Player, p G) error {
	if mover == games.Left || mover == games.Right {
		return nil
	}
	return fmt.Errorf("the mover at %s is %v, not games.Left or games.Right; for more players, see solve.Against", optional.Text(p), mover)
}

func (s *scoreSpace[G]) Score(place int) int {
	score := s.game(place).Score()
	if score <= -minimax.Infinity || score >= minimax.Infinity {
		s.meter.Fail(fmt.Errorf("the score %d at %s is too large: scores lie within ±%d", score, optional.Text(s.position), minimax.Infinity-1))
	}
	return score
}

func (s *scoreSpace[G]) Range(place int) (low, high int) {
	if !s.ranged {
		return -minimax.Infinity, minimax.Infinity
	}
	ranged, _ := s.methods(place).(games.Ranged)
	if low, high = ranged.ScoreRange(); low > high {
		s.meter.Fail(fmt.Errorf("ScoreRange at %s is empty: %d to %d", optional.Text(s.position), low, high))
	}
	return max(low, -minimax.Infinity), min(high, minimax.Infinity)
}
