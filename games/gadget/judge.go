package gadget

import (
	"context"
	"math"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// judge measures how far candidates are from a specification.
type judge struct {
	ctx     context.Context
	limits  Budget
	target  target
	wanted  map[step]bool
	explore func(m *budget.Meter, text string, watch watcher) (*system, error)
}

// step is a move as the ports show it.
type step struct{ from, to bits }

func (s *system) steps() map[step]bool {
	steps := map[step]bool{}
	for v := range s.size() {
		for _, w := range s.moves(v) {
			if !s.silent(v, w) {
				steps[step{s.patterns[v], s.patterns[w]}] = true
			}
		}
	}
	return steps
}

// trial is what came of one candidate.
type trial struct {
	candidate candidate
	distance  float64 // infinite unless it was explored to the end
	undecided bool    // it had too many states, and none that refuted it
	refusal   error   // of the parser
	err       error   // which ends the search
	effort    games.Effort
}

func noNearerThan(distance float64) func(forbidden, states int) bool {
	return func(forbidden, _ int) bool { return float64(forbidden) >= distance }
}

// try explores a candidate. Once it has taken a forbidden step, it is abandoned as soon
// as the counts of such steps and of states make it hopeless.
func (j *judge) try(c candidate, hopeless func(forbidden, states int) bool) trial {
	t := trial{candidate: c, distance: math.Inf(1)}
	if c == nil {
		return t
	}
	m, forbidden, large := budget.Start(j.ctx), map[step]bool{}, false
	s, refusal := j.explore(&m, c.text(), func(taken step, states int) bool {
		// Under an assumption, the step may lie beyond a pattern that never occurs.
		if taken.from != taken.to && len(j.target.excluded) == 0 && !j.wanted[taken] {
			forbidden[taken] = true
		}
		large = states > j.limits.States
		return !large && (len(forbidden) == 0 || !hopeless(len(forbidden), states))
	})
	if s != nil {
		if distance := j.distance(&m, s); m.Err == nil {
			t.distance = distance
		}
	}
	t.undecided, t.refusal, t.err, t.effort = large && len(forbidden) == 0, refusal, m.Err, m.Effort()
	return t
}

// missingWeight makes a missing step cost more than a forbidden one. Otherwise a gadget
// with a jammed port would seem nearer than one that does half its job.
const missingWeight = 3

// distance is 0 just if the gadget agrees with the specification. Its whole part counts
// the steps that only one of them has, and a wrong start. If there are none, it is a
// fraction that grows with the places at which their orders part.
func (j *judge) distance(m *budget.Meter, gadget *system) float64 {
	ways := j.target.align(gadget)
	apart := 0
	if len(ways) == 0 {
		apart++
	} else if gadget = ways[0].gadget; len(j.target.excluded) > 0 {
		gadget, _ = renumbered(gadget)
	}
	steps := gadget.steps()
	apart += len(steps) + missingWeight*len(j.wanted)
	for s := range steps {
		if j.wanted[s] {
			apart -= 1 + missingWeight
		}
	}
	if apart > 0 {
		return float64(apart)
	}
	least, _ := minimise(m, gadget)
	nearest := 1.0
	for i := 0; i < len(ways) && m.Err == nil; i++ {
		if equivalent(m, least, ways[i].spec, j.target.equivalence) {
			return 0
		}
		partings, g, s := 1.0, newFollower(m, least), newFollower(m, ways[i].spec)
		walkOrders(g, s, 1, func(at pair, _ func() []bits) bool {
			partings += float64(len(beyond(g, at.one, s, at.other)) + len(beyond(s, at.other, g, at.one)))
			return true
		})
		nearest = min(nearest, partings/(partings+4))
	}
	return nearest
}
