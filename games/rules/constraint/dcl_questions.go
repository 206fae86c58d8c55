package constraint

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Arrival says whether a run reverses its goal or reaches its target, and when.
type Arrival struct {
	Verdict games.Verdict
	Step    int64 // the first at which it does
	games.Effort
}

// Answer returns the step, "never" or "unknown".
func (a Arrival) Answer() string {
	switch a.Verdict {
	case games.Yes:
		return fmt.Sprint(a.Step)
	case games.No:
		return "never"
	default:
		return a.Verdict.String()
	}
}

func (a Arrival) String() string {
	if a.Verdict == games.Yes {
		return "at step " + a.Answer()
	}
	return a.Answer()
}

// When returns the first step that reverses the goal or reaches the target. That is 0
// for a target that has been reached, and in a bounded run for a goal that is spent.
// An illegal step before then is an error. The effort's nodes are steps.
func (a automaton) When(ctx context.Context) (Arrival, error) {
	end, err := a.follow(ctx, true)
	if err != nil {
		return Arrival{Effort: end.Effort}, err
	}
	return Arrival{games.VerdictOf(end.arrived), end.step, end.Effort}, nil
}

// Decide says whether the goal reverses or the target is reached. The witness is the step.
func (a automaton) Decide(ctx context.Context) (games.Decision, error) {
	arrival, err := a.When(ctx)
	decision := games.Decision{Verdict: arrival.Verdict, Effort: arrival.Effort}
	if arrival.Verdict == games.Yes {
		decision.Witness = arrival.String()
	}
	return decision, err
}

// ending is how a run ended: by arriving at some step, or else by repeating itself.
type ending struct {
	arrived bool
	step    int64
	Recurrence
}

// follow runs until a position repeats or, if it is watching, until the answer is yes.
func (a automaton) follow(ctx context.Context, watching bool) (end ending, err error) {
	meter := budget.Start(ctx)
	switch {
	case watching && a.arrived(0):
		end.arrived = true
	case games.PlainSearch(ctx):
		end = a.followPlainly(&meter, watching)
	case meter.Reserve(simulatorBytes(a.graph)):
		end = a.followQuickly(&meter, watching)
	}
	if meter.Err != nil {
		end = ending{}
	}
	end.Effort = meter.Effort()
	return end, meter.Err
}

// arrived reports whether the answer is yes in a position that so many steps led to.
func (a automaton) arrived(steps int64) bool {
	if a.reaching() {
		return a.graph.heads == a.target
	}
	return a.counted.has(a.graph.shared.goals[0]) && (steps > 0 || a.bounded)
}

// followPlainly remembers every position.
func (a automaton) followPlainly(meter *budget.Meter, watching bool) ending {
	const overhead = 64 // bytes for each position, besides its key
	metAt := map[string]int64{}
	for step := int64(0); meter.Live(); step++ {
		key := string(a.AppendKey(nil))
		if watching && a.arrived(step) {
			return ending{arrived: true, step: step}
		}
		if first, met := metAt[key]; met {
			return ending{Recurrence: Recurrence{Lead: first, Period: step - first}}
		}
		metAt[key] = step
		meter.Nodes++
		meter.Reserve(int64(len(key) + overhead))
		var err error
		if a, _, err = a.step(step + 1); err != nil {
			meter.Fail(err)
		}
	}
	return ending{}
}

func (a automaton) followQuickly(meter *budget.Meter, watching bool) ending {
	m, home := newSimulator(a), newLandmark(a.graph.Size())
	home.moveHere(m)
	arrived := func() bool { return false }
	if watching {
		arrived = a.watch(m)
	}
	for meter.Live() {
		meter.Nodes++
		settled, err := m.step()
		switch {
		case err != nil:
			meter.Fail(err)
		case arrived():
			return ending{arrived: true, step: m.time}
		case a.bounded:
			if len(m.active) == 0 {
				return ending{}
			}
		case settled:
			home.moveHere(m)
		case home.reverse(m.active) && home.hasActive(m.active):
			return ending{Recurrence: Recurrence{Lead: home.time, Period: m.time - home.time}}
		}
	}
	return ending{}
}

// watch returns a function to call after each step, which says if the answer is now yes.
func (a automaton) watch(m *simulator) func() bool {
	if !a.reaching() {
		goal := int32(a.graph.shared.goals[0])
		return func() bool { return slices.ContainsFunc(m.active, func(s int32) bool { return s>>1 == goal }) }
	}
	target := newLandmark(a.graph.Size())
	for _, e := range a.graph.heads.differences(a.target) {
		target.reverse([]int32{int32(2 * e)})
	}
	return func() bool { return target.reverse(m.active) }
}

// landmark counts the edges in which a run differs from one position. Its tables hold
// the number of the position that an entry is true of, so they never need clearing.
type landmark struct {
	number      int32
	differs     []int32
	active      []int32
	differences int
	actives     int
	time        int64
}

func newLandmark(edges int) *landmark {
	return &landmark{number: 1, differs: make([]int32, edges), active: make([]int32, edges)}
}

func (l *landmark) moveHere(m *simulator) {
	l.number++
	l.differences, l.actives, l.time = 0, len(m.active), m.time
	for _, s := range m.active {
		l.active[s>>1] = l.number
	}
}

// reverse records a step, and reports whether every edge now points as at the landmark.
func (l *landmark) reverse(terminals []int32) bool {
	for _, s := range terminals {
		if differs := &l.differs[s>>1]; *differs == l.number {
			*differs = 0
			l.differences--
		} else {
			*differs = l.number
			l.differences++
		}
	}
	return l.differences == 0
}

func (l *landmark) hasActive(terminals []int32) bool {
	return len(terminals) == l.actives && !slices.ContainsFunc(terminals, func(s int32) bool { return l.active[s>>1] != l.number })
}

func (a automaton) run(ctx context.Context, steps int) (automaton, error) {
	if steps < 0 {
		return a, fmt.Errorf("a run takes 0 steps or more, not %d", steps)
	}
	meter, m := budget.Start(ctx), newSimulator(a)
	for meter.Live() && m.time < int64(steps) {
		if _, err := m.step(); err != nil {
			return a, err
		}
		if len(m.active) == 0 && len(m.due) == 0 {
			if a.bounded {
				m.active = m.spare // the last position keeps its active edges
			}
			break
		}
	}
	if meter.Err != nil {
		return a, meter.Err
	}
	return m.position(), nil
}
