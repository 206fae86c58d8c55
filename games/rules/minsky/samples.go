package minsky

import (
	"fmt"
	"iter"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
)

// Random returns a machine with so many increments and decrements, then an accept
// and a reject. Its counters c0, c1, … start at 0 to 4. It need not halt. Random
// panics on a count that is out of range.
func Random(random *rand.Rand, counters, instructions int) Machine {
	switch {
	case counters < 1 || counters > MaxCounters:
		panic(fmt.Sprintf("minsky.Random: counters is %d, and must be from 1 to %d", counters, MaxCounters))
	case instructions < 0 || instructions > MaxInstructions-2:
		panic(fmt.Sprintf("minsky.Random: instructions is %d, and must be from 0 to %d", instructions, MaxInstructions-2))
	}
	code := make([]numbered, instructions)
	for i := range code {
		code[i] = numbered{Op(random.IntN(2)), random.IntN(counters), i + 1, random.IntN(instructions + 2)}
		if random.IntN(2) == 0 {
			code[i].next = random.IntN(instructions) // not to a halt, so that few runs stop at once
		}
	}
	m := fromCode(counters, code)
	for i := range m.values {
		m.values[i] = big.NewInt(random.Int64N(5))
	}
	return m
}

// fromCode names the counters and instructions, and adds an accept and a reject.
func fromCode(counters int, code []numbered) Machine {
	label := func(i int) string { return "L" + strconv.Itoa(i) }
	names := make([]string, counters)
	for i := range names {
		names[i] = "c" + strconv.Itoa(i)
	}
	instructions := make([]Instruction, len(code), len(code)+2)
	for i, c := range code {
		instructions[i] = Instruction{Label: label(i), Op: c.op, Counter: names[c.counter], Next: label(c.next)}
		if c.op == Dec {
			instructions[i].Else = label(c.onZero)
		}
	}
	return New(names, append(instructions, Instruction{Label: label(len(code)), Op: Accept}, Instruction{Label: label(len(code) + 1), Op: Reject})...)
}

const sampleSteps = 100

// settles reports whether the machine halts or repeats itself within sampleSteps.
func (m Machine) settles() bool {
	seen := map[string]bool{}
	for range sampleSteps {
		key, running := fmt.Sprint(m.at, m.values), false
		if m, running = m.Step(); !running || seen[key] {
			return true
		}
		seen[key] = true
	}
	return false
}

// Samples returns machines to check with. Each halts or repeats itself within 100
// steps, since of others the answer may be unknown. The random ones have up to 4
// counters and 10 increments and decrements.
func (Machine) Samples() games.Samples[Machine] {
	return games.Samples[Machine]{
		Small: settling(small),
		Scope: "every machine of 2 increments or decrements on 2 counters that start at 0 and 1, if it halts or repeats within 100 steps",
		Random: func(random *rand.Rand) Machine {
			for {
				if m := Random(games.Seeded(random.Uint64()), 1+random.IntN(4), 3+random.IntN(8)); m.settles() {
					return m
				}
			}
		},
		Simpler: func(m Machine) iter.Seq[Machine] { return settling(m.simpler) },
	}
}

func settling(all iter.Seq[Machine]) iter.Seq[Machine] {
	return func(yield func(Machine) bool) {
		for m := range all {
			if m.settles() && !yield(m) {
				return
			}
		}
	}
}

func small(yield func(Machine) bool) {
	const counters, places = 2, 4
	var all []numbered
	for counter := range counters {
		for next := range places {
			all = append(all, numbered{Inc, counter, next, -1})
			for onZero := range places {
				all = append(all, numbered{Dec, counter, next, onZero})
			}
		}
	}
	for _, first := range all {
		for _, second := range all {
			if !yield(fromCode(counters, []numbered{first, second}).With("c1", 1)) {
				return
			}
		}
	}
}

// simpler yields m with a halt in place of an instruction, or with a counter halved.
func (m Machine) simpler(yield func(Machine) bool) {
	p := m.program()
	for i, in := range p.instructions {
		if in.Op.Halts() {
			continue
		}
		for _, halt := range []Op{Accept, Reject} {
			instructions := slices.Clone(p.instructions)
			instructions[i] = Instruction{Label: in.Label, Op: halt}
			if !yield(Machine{New(p.counters, instructions...).compiled, m.at, m.values}) {
				return
			}
		}
	}
	for i, v := range m.values {
		if v.Sign() > 0 && !yield(m.WithBig(p.counters[i], new(big.Int).Rsh(v, 1))) {
			return
		}
	}
}
