package gadget

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Fault is a kind of mismatch between a gadget and its specification.
type Fault int8

// The kinds of mismatch. Of those that apply, a comparison reports the first.
const (
	Uncompared Fault = iota // the two could not be compared; Err says why
	NoFault
	Starts   // the gadget starts in a pattern in which the specification does not
	Allows   // it allows an order that the specification forbids
	Lacks    // it lacks an order that it must allow
	Sticks   // it has the right orders, but can get stuck as the specification cannot
	Branches // it has the right orders, but its choices fall at other moments
)

func (f Fault) String() string {
	names := []string{"uncompared", "no fault", "starts", "allows", "lacks", "sticks", "branches"}
	if f < 0 || int(f) >= len(names) {
		return fmt.Sprintf("Fault(%d)", f)
	}
	return names[f]
}

// Comparison says whether a gadget meets a specification.
type Comparison struct {
	Fault Fault
	// Moves is a shortest sequence that shows the fault, in the ruleset's own moves.
	// It is empty for a behaviour that was not observed.
	Moves []games.Move
	// Order is what the ports do meanwhile. For Allows its last change is forbidden.
	Order Order
	// Refused holds the changes that are needed next and impossible, for Lacks and Sticks.
	Refused []string

	err          error
	gadget, spec Behaviour
	aligned      alignment
	path         []state // of the gadget's states, or else of its classes
	patterns     []bits  // along the path
}

// Compare holds a gadget's behaviour against a specification, under the
// [Equivalence] that the specification asks for. Ports are matched by name if the
// two have the same names, and otherwise in order.
func Compare(gadget, spec Behaviour) Comparison {
	m := budget.Start(context.Background())
	c := Comparison{gadget: gadget, spec: spec}
	if err := c.compare(&m); err != nil {
		return Comparison{err: err}
	}
	return c
}

func (c *Comparison) compare(m *budget.Meter) error {
	classes, err := c.gadget.system()
	if err != nil {
		return fmt.Errorf("the gadget: %w", err)
	}
	target, err := newTarget(c.spec, c.gadget.Ports)
	if err != nil {
		return err
	}
	if len(c.gadget.terms.excluded) > 0 && !subset(c.gadget.terms.excluded, target.excluded) {
		return errors.New("the gadget assumes something of its ports that the specification does not")
	}
	if c.gadget.origin != nil && len(target.excluded) > 0 {
		classes = c.gadget.origin.seen // which state is nearest depends on the inner moves
	}
	for _, a := range target.align(classes) {
		if equivalent(m, a.gadget, a.spec, target.equivalence) {
			c.Fault, c.aligned = NoFault, a
			return m.Err
		}
	}
	states := classes
	if c.gadget.origin != nil {
		states = c.gadget.origin.seen
	}
	worst := mismatch{fault: Starts, path: []state{states.start}}
	for _, a := range target.align(states) {
		// Of several starts, the likeliest to be meant is the one that is nearest to agreeing.
		found := diagnose(m, a.gadget, a.spec)
		if m.Err != nil {
			return m.Err
		}
		found.path = slices.Concat(a.lead, found.path[1:])
		if found.fault > worst.fault || found.fault == worst.fault && len(found.path) > len(worst.path) {
			worst, c.aligned = found, a
		}
	}
	return c.record(worst, states)
}

func subset(some, all []bits) bool {
	return !slices.ContainsFunc(some, func(p bits) bool { return !holds(all, p) })
}

func (c *Comparison) record(found mismatch, states *system) (err error) {
	c.Fault, c.path = found.fault, found.path
	c.patterns = mapped(c.path, func(v state) bits { return states.patterns[v] })
	c.Order = orderOf(c.gadget.Ports, c.patterns)
	for _, pattern := range found.refused {
		c.Refused = append(c.Refused, change(c.gadget.Ports, pattern^c.patterns[len(c.patterns)-1]))
	}
	if c.gadget.origin != nil {
		c.Moves, err = c.gadget.origin.movesAlong(c.path)
	}
	return err
}

// Err returns nil if the gadget agrees with the specification, and otherwise says why not.
func (c Comparison) Err() error {
	switch {
	case c.Fault == NoFault:
		return nil
	case c.err != nil:
		return c.err
	}
	return errors.New(c.String())
}

// Extra returns up to limit orders that the gadget allows and the specification
// forbids, shortest first. Each stops at the change in which the two differ. It panics
// if the fault is Uncompared or Starts, where an empty list would mislead.
func (c Comparison) Extra(limit int) []Order {
	return c.surplus(c.aligned.gadget, c.aligned.spec, limit)
}

// Missing is like [Comparison.Extra], for orders that only the specification allows.
func (c Comparison) Missing(limit int) []Order {
	return c.surplus(c.aligned.spec, c.aligned.gadget, limit)
}

func (c Comparison) surplus(one, other *system, limit int) (orders []Order) {
	if one == nil {
		must("Comparison", fmt.Errorf("there are no orders to list: %w", c.Err()))
	}
	m := unmetered()
	one, _ = minimise(m, one)
	other, _ = minimise(m, other)
	for _, patterns := range surplus(newFollower(m, one), newFollower(m, other), limit) {
		orders = append(orders, orderOf(c.gadget.Ports, patterns))
	}
	return orders
}
