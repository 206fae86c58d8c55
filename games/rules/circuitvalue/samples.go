package circuitvalue

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
)

var (
	everyKind     = []Kind{Not, And, Xor, Or}
	monotoneKinds = []Kind{And, Or}
)

// Random returns a circuit with so many inputs and further gates, whose last is the
// output. Each gate is fed by recent ones more often than by early ones. Equal seeds
// give equal circuits. It panics if there is no input, or gates is negative.
func Random(random *rand.Rand, inputs, gates int) Circuit {
	return randomCircuit(random, inputs, gates, everyKind)
}

// RandomMonotone is [Random] with [And] and [Or] gates alone.
func RandomMonotone(random *rand.Rand, inputs, gates int) Circuit {
	return randomCircuit(random, inputs, gates, monotoneKinds)
}

func randomCircuit(random *rand.Rand, inputs, gates int, kinds []Kind) Circuit {
	if inputs < 1 || gates < 0 {
		panic(fmt.Sprintf("circuitvalue: a random circuit has at least 1 input and 0 gates, not %d and %d", inputs, gates))
	}
	all := make([]Gate, inputs+gates)
	for i := range all {
		if i < inputs {
			all[i] = inputGate(i, random.IntN(2) == 1)
			continue
		}
		all[i].Kind = kinds[random.IntN(len(kinds))]
		for range all[i].Kind.arity() {
			all[i].Inputs = append(all[i].Inputs, max(random.IntN(i), random.IntN(i)))
		}
	}
	return New(len(all)-1, named(all)...)
}

func inputGate(i int, value bool) Gate {
	return Gate{Name: "x" + strconv.Itoa(i+1), Kind: inputOf(value)}
}

// Samples returns circuits to check with. The random ones have 2 to 6 inputs and 4 to
// 19 gates, and every other one is monotone.
func (Circuit) Samples() games.Samples[Circuit] {
	return games.Samples[Circuit]{
		Small: small,
		Scope: "every circuit of two inputs and up to two gates, whose last is the output",
		Random: func(random *rand.Rand) Circuit {
			kinds := [][]Kind{everyKind, monotoneKinds}[random.IntN(2)]
			return randomCircuit(random, 2+random.IntN(5), 4+random.IntN(16), kinds)
		},
		Simpler: func(c Circuit) iter.Seq[Circuit] { return c.simpler },
	}
}

func small(yield func(Circuit) bool) {
	for gates := range 3 {
		for values := range 4 {
			if !extend([]Gate{inputGate(0, values&1 != 0), inputGate(1, values&2 != 0)}, gates, yield) {
				return
			}
		}
	}
}

// extend yields every way of adding so many gates, and reports whether to go on.
func extend(gates []Gate, more int, yield func(Circuit) bool) bool {
	n := len(gates)
	if more == 0 {
		return yield(New(n-1, named(slices.Clone(gates))...))
	}
	for _, kind := range everyKind {
		for choice := range []int{1: n, 2: n * n}[kind.arity()] {
			inputs := []int{choice % n, choice / n}[:kind.arity()]
			if !extend(append(gates[:n:n], Gate{Kind: kind, Inputs: inputs}), more-1, yield) {
				return false
			}
		}
	}
	return true
}

// simpler yields the circuit without one gate, whose uses pass to a gate that fed it.
// An input goes only if it is unused.
func (c Circuit) simpler(yield func(Circuit) bool) {
	used := map[int]bool{c.output: true}
	for _, g := range c.gates {
		for _, input := range g.Inputs {
			used[input] = true
		}
	}
	for gone, g := range slices.Backward(c.gates) {
		heirs := slices.Compact(slices.Clone(g.Inputs))
		if !used[gone] {
			heirs = []int{0}
		}
		for _, heir := range heirs {
			if !yield(c.without(gone, heir)) {
				return
			}
		}
	}
}

func (c Circuit) without(gone, heir int) Circuit {
	renumbered := func(gate int) int {
		switch {
		case gate == gone:
			return heir
		case gate > gone:
			return gate - 1
		}
		return gate
	}
	gates := slices.Delete(c.Gates(), gone, gone+1)
	for _, g := range gates {
		for i, input := range g.Inputs {
			g.Inputs[i] = renumbered(input)
		}
	}
	return Circuit{gates, renumbered(c.output)}
}
