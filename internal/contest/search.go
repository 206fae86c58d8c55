package contest

import (
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
)

// departure is a turn of the opponent's, with the moves not yet tried there.
type departure struct {
	from    State
	taken   games.Move
	untried []games.Move // nil until they are listed
}

// Search is like [Walk.Against], but the opponent searches by limited discrepancy
// (Harvey and Ginsberg 1995). It follows a guide, or moves at random where the guide has
// no move. Then it tries the plays that depart from that one at one turn, then at two,
// and so on, each lot in random order. It returns how many plays it made.
func (w *Walk) Search(start State, guide games.Plan, most int, random *rand.Rand) (fault string, plays int) {
	var now, later []departure
	reply := func(s State) State {
		move, err := guide(slices.Clone(s.Play))
		next := s
		if err == nil {
			next, err = s.After(move)
		}
		if err != nil {
			next = s.randomMove(random)
		}
		if len(later) < most {
			later = append(later, departure{from: s, taken: next.Last()})
		}
		return next
	}
	fault, plays = w.playOut(start, reply), 1
	for fault == "" && plays < most && w.Meter.Live() && len(now)+len(later) > 0 {
		if len(now) == 0 {
			now, later = later, nil
		}
		i := random.IntN(len(now))
		next, ok := now[i].take(random)
		if !ok {
			now = slices.Delete(now, i, i+1)
			continue
		}
		fault, plays = w.playOut(next, reply), plays+1
	}
	return fault, plays
}

func (d *departure) take(random *rand.Rand) (State, bool) {
	if d.untried == nil {
		for next := range d.from.Next {
			if next.Last() != d.taken {
				d.untried = append(d.untried, next.Last())
			}
		}
	}
	if len(d.untried) == 0 {
		return d.from, false
	}
	i := random.IntN(len(d.untried))
	next, err := d.from.After(d.untried[i])
	d.untried = slices.Delete(d.untried, i, i+1)
	return next, err == nil
}
