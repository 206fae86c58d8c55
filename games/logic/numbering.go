package logic

import (
	"errors"
	"slices"

	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

var errNoVariable = errors.New("a literal has no variable: variables are numbered from 1")

// numbering gives variables the dense numbers that engines index tables by, in
// the order they are met. Its size follows their count, not their numbers.
type numbering struct {
	variables []Variable            // by dense number
	near      []cdcl.Var            // by variable: its dense number plus 1, or 0
	far       map[Variable]cdcl.Var // likewise, for those beyond near when they were met
}

// dense returns the engine's literal, numbering its variable if that is new.
func (n *numbering) dense(l Literal) cdcl.Lit {
	v := l.Variable()
	if int(v) < len(n.near) && n.near[v] != 0 {
		return (n.near[v] - 1).Lit(l > 0)
	}
	if n.far[v] == 0 {
		return n.add(v).Lit(l > 0)
	}
	return (n.far[v] - 1).Lit(l > 0)
}

func (n *numbering) add(v Variable) cdcl.Var {
	n.variables = append(n.variables, v)
	count := len(n.variables)
	if int(v) <= 4*count+64 {
		n.expect(v)
	}
	switch {
	case int(v) < len(n.near):
		n.near[v] = cdcl.Var(count)
	case n.far == nil:
		n.far = map[Variable]cdcl.Var{v: cdcl.Var(count)}
	default:
		n.far[v] = cdcl.Var(count)
	}
	return cdcl.Var(count - 1)
}

// expect makes variables up to the given one quick to look up.
func (n *numbering) expect(highest Variable) {
	n.near = append(n.near, make([]cdcl.Var, max(0, int(highest)+1-len(n.near)))...)
}

func (n *numbering) literal(l cdcl.Lit) Literal { return n.variables[l.Var()].Literal(l.Positive()) }

func (n *numbering) literals(lits []cdcl.Lit) []Literal {
	literals := make([]Literal, len(lits))
	for k, l := range lits {
		literals[k] = n.literal(l)
	}
	return literals
}

// assignment returns each variable's true literal, given which are true.
func (n *numbering) assignment(holds func(cdcl.Lit) bool) Assignment {
	a := make(Assignment, 0, len(n.variables))
	add := func(v Variable, number cdcl.Var) { a = append(a, v.Literal(holds((number - 1).Lit(true)))) }
	for v, number := range n.near {
		if number != 0 {
			add(Variable(v), number)
		}
	}
	for v, number := range n.far {
		add(v, number)
	}
	if n.far != nil {
		return inOrder(a)
	}
	return a
}

// denseCNF is a formula on dense variables, in which no clause repeats a literal
// or is a tautology.
type denseCNF struct {
	numbering
	lits []cdcl.Lit
	ends []int // of the clauses in lits, after a first 0

	widest, mostPositive int // literals in one clause
}

func (d *denseCNF) size() int { return len(d.ends) - 1 }

func (d *denseCNF) clause(j int) []cdcl.Lit { return d.lits[d.ends[j]:d.ends[j+1]] }

// pollEvery is how many cheap steps may pass between two looks at the meter.
const pollEvery = 1 << 12

func live(m *budget.Meter, step int) bool { return step%pollEvery != 0 || m.Live() }

// densify reserves the memory for the dense formula, and for any of the searches
// whose tables do not grow.
func densify(f CNF, m *budget.Meter) (*denseCNF, error) {
	count, highest := 0, Variable(0)
	for _, clause := range f {
		count += len(clause)
		for _, l := range clause {
			if l.Variable() < 1 {
				return nil, errNoVariable
			}
			highest = max(highest, l.Variable())
		}
	}
	const perVariable, perClause, perLiteral = 64, 16, 12
	if !m.Live() || !m.Reserve(int64(perVariable*min(int(highest), count)+perClause*len(f)+perLiteral*count)) {
		return nil, m.Err
	}
	d := &denseCNF{lits: make([]cdcl.Lit, 0, count), ends: make([]int, 1, len(f)+1)}
	d.expect(min(highest, Variable(2*count)))
	d.variables = make([]Variable, 0, min(int(highest), count))
	for j, clause := range f {
		if !live(m, j) {
			return nil, m.Err
		}
		d.addClause(clause)
	}
	return d, nil
}

func (d *denseCNF) addClause(clause Clause) {
	lits := d.lits[len(d.lits):]
	for _, l := range clause {
		lits = append(lits, d.dense(l))
	}
	slices.Sort(lits)
	lits = slices.Compact(lits)
	positive := 0
	for k, l := range lits {
		if k > 0 && lits[k-1] == l.Not() {
			return
		}
		if l.Positive() {
			positive++
		}
	}
	d.lits = d.lits[:len(d.lits)+len(lits)]
	d.ends = append(d.ends, len(d.lits))
	d.widest, d.mostPositive = max(d.widest, len(lits)), max(d.mostPositive, positive)
}

// index lists numbers under each literal, in two flat tables.
type index struct{ starts, entries []uint32 }

// newIndex calls pairs twice: to count, and then to fill.
func newIndex(variables int, pairs func(add func(cdcl.Lit, uint32))) index {
	x := index{starts: make([]uint32, 2*variables+1)}
	pairs(func(l cdcl.Lit, _ uint32) { x.starts[l]++ })
	for l := range 2 * variables {
		x.starts[l+1] += x.starts[l]
	}
	x.entries = make([]uint32, x.starts[2*variables])
	pairs(func(l cdcl.Lit, entry uint32) {
		x.starts[l]--
		x.entries[x.starts[l]] = entry
	})
	return x
}

func (x index) under(l cdcl.Lit) []uint32 { return x.entries[x.starts[l]:x.starts[l+1]] }

// occurrences lists the clauses that hold each literal.
func (d *denseCNF) occurrences(m *budget.Meter) index {
	return newIndex(len(d.variables), func(add func(cdcl.Lit, uint32)) {
		for j := 0; j < d.size() && live(m, j); j++ {
			for _, l := range d.clause(j) {
				add(l, uint32(j))
			}
		}
	})
}
