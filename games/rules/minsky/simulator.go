package minsky

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// simulator runs a machine in place.
type simulator struct {
	*program
	at     int
	values []*big.Int
	steps  *big.Int
	limit  *big.Int // on the steps, or nil
	meter  budget.Meter
	loops  *accelerator // nil in a plain run

	// For Brent's method: the machine as it was at the last power of two.
	checks  int64
	earlier Machine
}

func (m Machine) simulator(ctx context.Context, limit *big.Int) *simulator {
	s := &simulator{program: m.program(), at: m.at, values: copies(m.values), steps: new(big.Int), limit: limit, meter: budget.Start(ctx)}
	if !games.PlainSearch(ctx) {
		s.loops = newAccelerator(s.program)
	}
	return s
}

func copies(values []*big.Int) []*big.Int {
	all := make([]*big.Int, len(values))
	for i, v := range values {
		all[i] = new(big.Int).Set(v)
	}
	return all
}

func (s *simulator) run() (Result, error) {
	ending := s.advance()
	return Result{Machine{s.program, s.at, s.values}, s.steps, ending, s.meter.Effort()}, s.meter.Err
}

func (s *simulator) advance() Ending {
	for s.live() {
		switch op := s.code[s.at].op; {
		case op == Accept:
			return Accepts
		case op == Reject:
			return Rejects
		case s.limit != nil && s.steps.Cmp(s.limit) == 0:
			return Unfinished
		}
		from := s.at
		foundZero := s.step()
		if s.loops != nil {
			if !s.loops.closesLap(from, foundZero, s.at) {
				continue
			}
			if endless := s.skipLaps(); endless {
				return Loops
			}
		}
		// The accelerator remembers nothing here, so what follows depends on the
		// machine alone, as Brent's method needs.
		if s.limit == nil && s.repeats() {
			return Loops
		}
	}
	return Unfinished
}

func (s *simulator) step() (foundZero bool) {
	c := &s.code[s.at]
	value := s.values[c.counter]
	s.meter.Nodes++
	s.steps.Add(s.steps, one)
	switch {
	case c.op == Inc:
		value.Add(value, one)
	case value.Sign() > 0:
		value.Sub(value, one)
	default:
		s.at = c.onZero
		return true
	}
	s.at = c.next
	return false
}

// skipLaps repeats the lap just closed as often as the machine would, or reports
// that it would for ever.
func (s *simulator) skipLaps() (endless bool) {
	lap := s.loops.takeLap()
	laps := lap.repetitions(s.values)
	if laps == nil && s.limit == nil {
		return true
	}
	if laps != nil && laps.Sign() == 0 {
		return false
	}
	product := new(big.Int)
	if s.limit != nil {
		allowed := new(big.Int).Quo(product.Sub(s.limit, s.steps), big.NewInt(lap.steps))
		if laps == nil || allowed.Cmp(laps) < 0 {
			laps = allowed
		}
	}
	s.steps.Add(s.steps, product.Mul(laps, big.NewInt(lap.steps)))
	for _, e := range lap.effects {
		value := s.values[e.counter]
		value.Add(value, product.Mul(laps, big.NewInt(e.change)))
	}
	return false
}

func (s *simulator) repeats() bool {
	equal := func(a, b *big.Int) bool { return a.Cmp(b) == 0 }
	if s.checks > 0 && s.at == s.earlier.at && slices.EqualFunc(s.values, s.earlier.values, equal) {
		return true
	}
	if s.checks++; s.checks&(s.checks-1) == 0 {
		s.earlier = Machine{s.program, s.at, copies(s.values)}
	}
	return false
}

// live holds the run to its budget. A step adds few bits to the counters, so they
// are seldom measured.
func (s *simulator) live() bool {
	const stepsPerMeasure, copiesKept = 1024, 3
	if s.meter.Nodes%stepsPerMeasure == 0 {
		words := len(s.steps.Bits())
		for _, v := range s.values {
			words += len(v.Bits())
		}
		s.meter.Release(s.meter.Used())
		s.meter.Reserve(copiesKept * int64(words) * bits.UintSize / 8)
	}
	return s.meter.Live()
}
