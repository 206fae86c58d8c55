package cegar

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// forcing finds the existential variables whose values the clauses force once
// earlier variables have theirs: units, equivalences and Tseitin's gates.
type forcing struct {
	*matrix
	known   []bool  // by variable: it has a definition, or will get none
	unknown []int32 // by clause: how many of its variables are not known
	tries   []uint8 // by variable
	queued  []bool  // by variable
	queue   []cdcl.Var

	isTrue []bool     // by literal: the constants, and a refutation's guesses
	ready  []int32    // the clauses in which the variable being tried is the last unknown
	trail  []cdcl.Lit // the guesses
	effort int        // how many more literals the refutation may look at
}

// earlyTries bounds how often a variable is tried before its turn in the prefix.
const earlyTries = 16

func (m *matrix) defineForced(meter *budget.Meter) {
	n := len(m.Universal)
	f := forcing{
		matrix: m, known: make([]bool, n), unknown: make([]int32, len(m.Clauses)),
		tries: make([]uint8, n), queued: make([]bool, n), isTrue: make([]bool, 2*n),
	}
	for j, clause := range m.Clauses {
		if f.unknown[j] = int32(len(clause)); len(clause) == 1 {
			f.enqueue(clause[0].Var())
		}
	}
	for v := range cdcl.Var(n) {
		for i := 0; i < len(f.queue) && meter.Live(); i++ {
			f.queued[f.queue[i]] = false
			f.try(f.queue[i])
		}
		if f.queue = f.queue[:0]; !meter.Live() {
			return
		}
		if f.try(v); !f.known[v] {
			f.know(v)
		}
	}
}

func (f *forcing) enqueue(v cdcl.Var) {
	if !f.queued[v] && f.tries[v] < earlyTries {
		f.tries[v]++
		f.queued[v], f.queue = true, append(f.queue, v)
	}
}

func (f *forcing) know(v cdcl.Var) {
	f.known[v] = true
	for _, l := range [...]cdcl.Lit{v.Lit(true), v.Lit(false)} {
		for _, j := range f.occurs[l] {
			f.taken[j] = f.taken[j] || f.isTrue[l]
			if f.unknown[j]--; f.unknown[j] == 1 && !f.taken[j] {
				last := slices.IndexFunc(f.Clauses[j], func(l cdcl.Lit) bool { return !f.known[l.Var()] })
				f.enqueue(f.Clauses[j][last].Var())
			}
		}
	}
}

// try defines v if the clauses in which it is the last unknown never allow it
// both values.
func (f *forcing) try(v cdcl.Var) {
	if f.known[v] || f.Universal[v] {
		return
	}
	output := v.Lit(true)
	f.ready = f.ready[:0]
	against := f.gather(output.Not())
	favouring := f.gather(output)
	switch {
	case slices.ContainsFunc(favouring, f.isUnit):
		against = nil
	case slices.ContainsFunc(against, f.isUnit):
		output, against, favouring = output.Not(), nil, against
	case !f.refute(v):
		return
	case len(against) > len(favouring):
		output, against, favouring = output.Not(), favouring, against
	}
	f.isTrue[output] = len(against) == 0
	f.define(definition{output, slices.Clone(against)})
	f.takeImplied(v, against, favouring)
	f.know(v)
}

// gather adds the ready clauses that hold l to the list, and returns them.
func (f *forcing) gather(l cdcl.Lit) []int32 {
	start := len(f.ready)
	for _, j := range f.occurs[l] {
		if f.unknown[j] == 1 && !f.taken[j] {
			f.ready = append(f.ready, j)
		}
	}
	return f.ready[start:]
}

// isUnit reports whether the known literals of a ready clause are all false.
func (f *forcing) isUnit(j int32) bool {
	return !slices.ContainsFunc(f.Clauses[j], func(l cdcl.Lit) bool { return f.known[l.Var()] && !f.isTrue[l.Not()] })
}

// takeImplied takes those clauses in favour of a gate's output that clash on
// some other variable with every clause against it.
func (f *forcing) takeImplied(v cdcl.Var, against, favouring []int32) {
	const fewClauses = 16
	if len(against) > fewClauses {
		return
	}
	for _, j := range favouring {
		f.taken[j] = !slices.ContainsFunc(against, func(k int32) bool { return !clash(f.Clauses[j], f.Clauses[k], v) })
	}
}

// clash reports whether two sorted clauses have opposite literals of a variable
// other than v.
func clash(a, b []cdcl.Lit, v cdcl.Var) bool {
	return slices.ContainsFunc(a, func(l cdcl.Lit) bool {
		_, found := slices.BinarySearch(b, l.Not())
		return found && l.Var() != v
	})
}

// refute reports whether a short search shows that the ready clauses, without
// v, cannot all be true.
func (f *forcing) refute(v cdcl.Var) bool {
	f.effort = 0
	for _, j := range f.ready {
		f.effort += 24 * len(f.Clauses[j])
	}
	return f.contradictory(v)
}

func (f *forcing) contradictory(v cdcl.Var) bool {
	defer f.retract(len(f.trail))
	for f.effort > 0 {
		guesses, branch, open := len(f.trail), cdcl.Lit(0), false
		for _, j := range f.ready {
			switch hope, hopes := f.hopes(j, v); {
			case hopes == 0:
				return true
			case hopes == 1:
				f.guess(hope)
			case hopes > 1:
				branch, open = hope, true
			}
		}
		if len(f.trail) > guesses {
			continue
		}
		if !open {
			return false
		}
		if f.guess(branch); !f.contradictory(v) {
			return false
		}
		f.retract(guesses)
		f.guess(branch.Not())
	}
	return false
}

// hopes counts a clause's literals that have no value, v's aside, and returns
// one. The count is -1 if the clause is true.
func (f *forcing) hopes(j int32, v cdcl.Var) (hope cdcl.Lit, count int) {
	f.effort -= len(f.Clauses[j])
	for _, l := range f.Clauses[j] {
		if f.isTrue[l] {
			return l, -1
		}
		if !f.isTrue[l.Not()] && l.Var() != v {
			hope, count = l, count+1
		}
	}
	return hope, count
}

func (f *forcing) guess(l cdcl.Lit) { f.isTrue[l], f.trail = true, append(f.trail, l) }

func (f *forcing) retract(length int) {
	for _, l := range f.trail[length:] {
		f.isTrue[l] = false
	}
	f.trail = f.trail[:length]
}
