// Package circuitvalue is the circuit value problem: given a Boolean circuit and the
// values of its inputs, is its output true?
//
// It is the standard bounded game for no players. It is P-complete (Ladner 1975), and
// stays so for circuits of AND and OR gates alone (Goldschlager 1977).
//
// A [Circuit] keeps every gate as it was written, since a reduction must lay out a
// gadget for each. A [logic.Circuit] folds gates away, and [From] converts one.
package circuitvalue

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Circuit is a circuit with values for its inputs, and one output. It is immutable.
// The zero Circuit is one input, with the value 0.
type Circuit struct {
	gates  []Gate
	output int
}

// Gate is a gate or an input.
type Gate struct {
	Name   string // of letters, digits, underscores and primes; neither 0, 1 nor "output"
	Kind   Kind
	Inputs []int  // earlier gates, by number; the same one may be given twice
	Group  string // for its tint in a picture
}

// Kind is what a [Gate] computes.
type Kind int8

// The kinds of gate.
const (
	Zero Kind = iota // an input with the value 0
	One              // an input with the value 1
	Not
	And
	Xor
	Or
)

var symbols = [...]string{Zero: "0", One: "1", Not: "¬", And: "∧", Xor: "⊕", Or: "∨"}

// String returns the kind's symbol, such as "∧".
func (k Kind) String() string {
	if k < Zero || k > Or {
		return fmt.Sprintf("Kind(%d)", int(k))
	}
	return symbols[k]
}

func (k Kind) arity() int {
	switch k {
	case Zero, One:
		return 0
	case Not:
		return 1
	default:
		return 2
	}
}

func inputOf(value bool) Kind {
	if value {
		return One
	}
	return Zero
}

// New returns the circuit of the given gates, which are numbered from 0. A gate with no
// group is given its name as one. It panics on a gate that breaks the rules of [Gate].
func New(output int, gates ...Gate) Circuit {
	if output < 0 || output >= len(gates) {
		panic(fmt.Sprintf("circuitvalue.New: the output is gate %d, and there are %d gates, numbered from 0", output, len(gates)))
	}
	c, taken := Circuit{cloned(gates), output}, make(map[string]bool, len(gates))
	for i, g := range c.gates {
		if fault := g.fault(i, taken); fault != "" {
			panic(fmt.Sprintf("circuitvalue.New: gate %d (%q) %s", i, g.Name, fault))
		}
		if taken[g.Name] = true; g.Group == "" {
			c.gates[i].Group = g.Name
		}
	}
	return c
}

func (g Gate) fault(number int, taken map[string]bool) string {
	switch {
	case !isName(g.Name):
		return `needs a name of letters, digits, underscores and primes, other than 0, 1 and "output"`
	case taken[g.Name]:
		return "has the name of an earlier gate"
	case g.Kind < Zero || g.Kind > Or:
		return "is of no known kind"
	case len(g.Inputs) != g.Kind.arity():
		return fmt.Sprintf("has %d inputs, and %v takes %d", len(g.Inputs), g.Kind, g.Kind.arity())
	case slices.ContainsFunc(g.Inputs, func(input int) bool { return input < 0 || input >= number }):
		return fmt.Sprintf("has the inputs %v, which must be earlier gates", g.Inputs)
	}
	return ""
}

func cloned(gates []Gate) []Gate {
	gates = slices.Clone(gates)
	for i := range gates {
		gates[i].Inputs = slices.Clone(gates[i].Inputs)
	}
	return gates
}

func (c Circuit) list() []Gate {
	if c.gates == nil {
		return []Gate{{Name: "x", Group: "x"}}
	}
	return c.gates
}

// Gates returns the inputs and gates, each after those that feed it.
func (c Circuit) Gates() []Gate { return cloned(c.list()) }

// Size returns the number of inputs and gates.
func (c Circuit) Size() int { return len(c.list()) }

// Output returns the number of the gate whose value is asked for.
func (c Circuit) Output() int { return c.output }

// Monotone reports whether every gate is an input, an [And] or an [Or].
func (c Circuit) Monotone() bool {
	return !slices.ContainsFunc(c.gates, func(g Gate) bool { return g.Kind == Not || g.Kind == Xor })
}

// Values returns the value of each gate.
func (c Circuit) Values() []bool {
	values := make([]bool, c.Size())
	for i, g := range c.gates {
		switch in := g.Inputs; g.Kind {
		case Zero, One:
			values[i] = g.Kind == One
		case Not:
			values[i] = !values[in[0]]
		case And:
			values[i] = values[in[0]] && values[in[1]]
		case Xor:
			values[i] = values[in[0]] != values[in[1]]
		case Or:
			values[i] = values[in[0]] || values[in[1]]
		}
	}
	return values
}

// Value returns the value of the output.
func (c Circuit) Value() bool { return c.Values()[c.output] }

// Decide says whether the output is true.
func (c Circuit) Decide(ctx context.Context) (games.Decision, error) {
	meter := budget.Start(ctx)
	if !meter.Live() || !meter.Reserve(int64(c.Size())) {
		return games.Decision{Effort: meter.Effort()}, meter.Err
	}
	verdict := games.VerdictOf(c.Value())
	meter.Nodes = int64(c.Size())
	return games.Decision{Verdict: verdict, Effort: meter.Effort()}, nil
}
