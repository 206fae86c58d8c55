package turing

import (
	"context"
	"math"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// timeSearch evaluates the computation tree of a time-bounded machine.
type timeSearch struct {
	*table
	meter *budget.Meter
	known map[config]timeNeeded // nil in a plain search
}

// timeNeeded brackets the least time in which a configuration is accepted. More
// time never does harm.
type timeNeeded struct{ tooLittle, enough int }

func (p TimeBounded) search(ctx context.Context, meter *budget.Meter) timeSearch {
	s := timeSearch{table: p.table(), meter: meter}
	if !games.PlainSearch(ctx) {
		s.known = map[config]timeNeeded{}
	}
	return s
}

// accepts reports whether c is accepted within some steps, unless the meter stops.
func (s timeSearch) accepts(c config, steps int) bool {
	type frame struct {
		config
		untried []step
	}
	var stack []frame
	for s.meter.Live() {
		s.meter.Nodes++
		accepted, settled := s.lookUp(c, steps-len(stack))
		if !settled {
			s.meter.Reserve(c.bytes())
			stack = append(stack, frame{c, s.stepsFrom(c)})
		}
		for settled && s.meter.Live() {
			if len(stack) == 0 {
				return accepted
			}
			// A state takes the value of the first child that suits its chooser, or of the last.
			top := stack[len(stack)-1]
			if settled = accepted != s.universal(top.state) || len(top.untried) == 0; settled {
				stack = stack[:len(stack)-1]
				s.meter.Release(top.bytes())
				s.record(top.config, steps-len(stack), accepted)
			}
		}
		if !settled {
			top := &stack[len(stack)-1]
			c, top.untried = top.after(top.untried[0]), top.untried[1:]
		}
	}
	return false
}

func (s timeSearch) lookUp(c config, steps int) (accepted, settled bool) {
	if e := s.endingAt(c, 0, bounds{steps, math.MaxInt}); e != Unfinished {
		return e == Accepts, true
	}
	needed, ok := s.known[c]
	return steps >= needed.enough, ok && (steps >= needed.enough || steps <= needed.tooLittle)
}

func (s timeSearch) record(c config, steps int, accepted bool) {
	if s.known == nil {
		return
	}
	needed, ok := s.known[c]
	if !ok {
		s.meter.Reserve(c.bytes())
		needed.enough = math.MaxInt
	}
	if accepted {
		needed.enough = min(needed.enough, steps)
	} else {
		needed.tooLittle = max(needed.tooLittle, steps)
	}
	s.known[c] = needed
}

// bestPlay returns the moves of [TimeBounded.Run], and reserves room for its rows.
func (s timeSearch) bestPlay(c config, steps int) (moves []games.Move) {
	for ; steps > 0 && len(s.stepsFrom(c)) > 0 && s.meter.Live(); steps-- {
		options := s.stepsFrom(c)
		best := options[0]
		for _, option := range options {
			if len(options) == 1 || s.accepts(c.after(option), steps-1) != s.universal(c.state) {
				best = option
				break
			}
		}
		s.meter.Reserve(c.bytes())
		c, moves = c.after(best), append(moves, best.name)
	}
	return moves
}
