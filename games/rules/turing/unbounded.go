package turing

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Unbounded asks whether a deterministic machine ever accepts, with no bound on its
// time or space. That is undecidable (Turing 1936). It is a [games.Simulation].
type Unbounded struct{ loaded }

// On returns the question whether m ever accepts the input. It panics unless m is
// deterministic and the input can be on a tape.
func (m Machine) On(input string) Unbounded {
	p, err := m.on(m.first(input))
	if err != nil {
		panic("turing.Machine.On: " + err.Error())
	}
	return p
}

func (m Machine) on(c Configuration) (Unbounded, error) {
	if !m.Deterministic() {
		return Unbounded{}, errors.New("the machine has a choice of transitions, so it needs a bound on its time or space")
	}
	l, err := m.load(c)
	return Unbounded{l}, err
}

// ParseUnbounded is as [ParseTimeBounded], without the bound.
func ParseUnbounded(text string) (Unbounded, error) { return only(ParseAllUnbounded(text)) }

// ParseAllUnbounded reads one or more instances, with "---" between them.
func ParseAllUnbounded(text string) ([]Unbounded, error) { return parseAll(text, (*source).unbounded) }

func (s *source) unbounded() (p Unbounded, err error) {
	for _, bound := range []string{"time", "space"} {
		if w, given := s.settings[bound]; given {
			return p, w.errorf("this problem has no bound on %s", bound)
		}
	}
	m, err := s.machine()
	if err != nil {
		return p, err
	}
	c, err := s.configuration(m)
	if err != nil {
		return p, err
	}
	if p, err = m.on(c); err != nil {
		err = input.Errorf(s.line, 0, "%w", err)
	}
	return p, err
}

// String returns the instance on one line, which [ParseUnbounded] reads back.
func (p Unbounded) String() string { return p.text() }

// Diagram sets the configuration above the state diagram.
func (p Unbounded) Diagram() diagram.Diagram { return p.diagram("Ever accepted?", 0) }

// Step takes the transition that applies, or returns false if the machine has halted.
func (p Unbounded) Step() (Unbounded, bool) {
	steps := p.table().stepsFrom(p.at)
	if len(steps) == 0 {
		return p, false
	}
	return Unbounded{loaded{p.machine, p.at.after(steps[0])}}, true
}

// Decide runs the machine until it halts or repeats a configuration. If it does
// neither, the answer is unknown once the context's budget is spent.
func (p Unbounded) Decide(ctx context.Context) (games.Decision, error) {
	meter := budget.Start(ctx)
	return p.simulate(&meter, bounds{math.MaxInt, math.MaxInt})
}

const sampleCells = 5

// settles reports whether the machine halts or repeats itself within sampleCells.
func (p Unbounded) settles() bool {
	seen := map[config]bool{}
	for !seen[p.at] && p.at.head < sampleCells {
		seen[p.at] = true
		p, _ = p.Step()
	}
	return seen[p.at]
}

// Samples returns instances to check with. Each keeps to 5 cells, since of others
// the answer may be unknown. The random ones have up to 4 working states and 3 symbols.
func (Unbounded) Samples() games.Samples[Unbounded] {
	return games.Samples[Unbounded]{
		Small: func(yield func(Unbounded) bool) {
			for bounded := range (TimeBounded{}).Samples().Small {
				if p := (Unbounded{bounded.loaded}); p.machine.Deterministic() && p.settles() && !yield(p) {
					return
				}
			}
		},
		Scope: fmt.Sprintf("%s, if it is deterministic and keeps to %d cells", smallScope, sampleCells),
		Random: func(random *rand.Rand) Unbounded {
			for {
				m := Random(random, 1+random.IntN(4), 0, 2+random.IntN(2), 1)
				if p := m.On(randomInput(random, m, 4)); p.settles() {
					return p
				}
			}
		},
		Simpler: func(p Unbounded) iter.Seq[Unbounded] {
			return func(yield func(Unbounded) bool) {
				for l := range p.simpler {
					if q := (Unbounded{l}); q.settles() && !yield(q) {
						return
					}
				}
			}
		},
	}
}
