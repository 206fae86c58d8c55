package cegar

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// dominance finds the existential variables that are not forced but have a best
// value. If ∃ can tell at a literal's turn whether making it true would break a
// clause, she may as well make it true whenever it would not. This covers pure
// literals and the one-sided gates of Plaisted and Greenbaum, and is variable
// elimination that makes no resolvents.
type dominance struct {
	*matrix
	// buried says of a literal that it is below a gate, where it would do harm
	// unseen, or beside one, where using the clause could close a cycle.
	buried     []bool
	buriedWith []bool // by clause: its literals are buried
}

func (m *matrix) defineDominant(meter *budget.Meter) {
	if !meter.Live() {
		return
	}
	d := dominance{m, make([]bool, len(m.occurs)), make([]bool, len(m.Clauses))}
	for _, gate := range m.definitions {
		for _, j := range gate.clauses {
			for _, l := range m.Clauses[j] {
				d.buried[l], d.buried[l.Not()] = true, true
			}
		}
	}
	// Encoders number a gate after its operands, so this goes from the top down.
	var found []definition
	for v := len(m.Universal) - 1; v >= 0 && meter.Live(); v-- {
		if best, ok := d.best(cdcl.Var(v)); ok {
			found = append(found, best)
			d.bury(cdcl.Var(v))
		}
	}
	// A gate that stays in its own block would tell ∀ nothing.
	for _, best := range slices.Backward(found) {
		if m.depthOf(best) < m.block[best.output.Var()] {
			m.define(best)
		}
	}
}

// best returns the definition of v that depends on the earliest moves.
func (d *dominance) best(v cdcl.Var) (best definition, ok bool) {
	if d.Universal[v] || d.defined[v] {
		return best, false
	}
	tooDeep := d.block[v] + 1
	for _, output := range [...]cdcl.Lit{v.Lit(true), v.Lit(false)} {
		if d.buried[output.Not()] {
			continue
		}
		against := slices.DeleteFunc(slices.Clone(d.occurs[output.Not()]), func(j int32) bool { return d.taken[j] })
		candidate := definition{output, against}
		if depth := d.depthOf(candidate); depth < tooDeep {
			best, ok, tooDeep = candidate, true, depth
		}
	}
	return best, ok
}

func (d *dominance) bury(v cdcl.Var) {
	for _, j := range slices.Concat(d.occurs[v.Lit(true)], d.occurs[v.Lit(false)]) {
		if d.taken[j] || d.buriedWith[j] {
			continue
		}
		d.buriedWith[j] = true
		for _, l := range d.Clauses[j] {
			d.buried[l] = true
		}
	}
}
