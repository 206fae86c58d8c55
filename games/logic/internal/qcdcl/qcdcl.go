// Package qcdcl decides quantified Boolean formulas by search that learns clauses
// and cubes (Zhang and Malik 2002; Giunchiglia, Narizzano and Tacchella 2006).
//
// A cube is kept negated, as a clause that ∀ must make true, so both players use
// the same code. Propagation is that of a SAT solver, and reduction is left to
// learning. No resolvent is then a tautology, so what is learnt is a proof in plain
// Q-resolution, from which the winner's strategy can be read.
package qcdcl

import (
	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/games/logic/internal/prenex"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// constraint is a clause that its owner loses by leaving false. Its first two
// literals are watched.
type constraint struct {
	literals  []cdcl.Lit
	universal bool  // its owner
	used      int64 // when it last explained a loss
}

type watch struct {
	*constraint
	blocker cdcl.Lit // another of its literals, which is often true
}

type variable struct {
	universal bool
	phase     bool // its last value
	marked    bool // it is in the constraint being derived
	block     int32
	level     int32       // how many decisions there were when it was set
	place     int32       // on the trail
	reason    *constraint // nil for a decision
}

// Solver is a search that can be paused. Once its meter has failed, it is of no
// further use.
type Solver struct {
	meter     *budget.Meter
	variables []variable
	matrix    []constraint
	learnt    []*constraint
	watches   [][]watch // by literal
	order     order

	isTrue     []bool // by literal
	trail      []cdcl.Lit
	decisions  []int // their places on the trail
	propagated int

	derived       []cdcl.Lit
	rules         [2][]rule // for ∃ and for ∀
	keepsStrategy bool

	decided, truth bool
	work           int64 // about how many literals have been looked at
	losses         int64
	capacity       int // how many learnt constraints are kept
}

// New returns a solver for f, which can [Solver.Reply] only if it is to keep a
// strategy. It counts decisions as the meter's nodes.
func New(f prenex.Formula, keepsStrategy bool, meter *budget.Meter) *Solver {
	n := len(f.Universal)
	blocks, phases := f.Blocks(), f.Promising()
	s := &Solver{
		meter: meter, keepsStrategy: keepsStrategy, capacity: 2000,
		variables: make([]variable, n), matrix: make([]constraint, len(f.Clauses)), order: newOrder(blocks),
		watches: prenex.Lists[watch](f), isTrue: make([]bool, 2*n), trail: make([]cdcl.Lit, 0, n),
	}
	for v := range s.variables {
		s.variables[v] = variable{universal: f.Universal[v], phase: phases[v], block: blocks[v]}
	}
	room := make([]cdcl.Lit, n+f.Size())
	s.derived, room = room[:0:n], room[n:]
	for j, clause := range f.Clauses {
		if !meter.Live() || s.decided {
			return s
		}
		s.derived = append(s.derived[:0], clause...)
		s.reduce(false)
		size := copy(room, s.derived)
		s.matrix[j].literals, room = room[:size], room[size:]
		s.watch(&s.matrix[j])
	}
	for j := 0; j < len(s.matrix) && !s.decided; j++ {
		switch c := &s.matrix[j]; {
		case len(c.literals) > 1 || s.isTrue[c.literals[0]]:
		case s.isTrue[c.literals[0].Not()]:
			s.learnFrom(c)
		default:
			s.assign(c.literals[0], c)
		}
	}
	return s
}

// Run searches on for about so much work, and reports the formula's truth if it is
// then decided.
func (s *Solver) Run(work int64) (truth, decided bool) {
	for limit := s.work + work; !s.decided && s.work < limit && s.meter.Live(); {
		switch lost := s.propagate(); {
		case lost != nil:
			s.learnFrom(lost)
		case len(s.trail) == len(s.variables):
			s.cover()
			s.learn(true)
		case len(s.learnt) > s.capacity:
			s.forget()
		default:
			s.decide()
		}
	}
	return s.truth, s.decided
}

func (s *Solver) variable(l cdcl.Lit) *variable { return &s.variables[l.Var()] }
func (s *Solver) isSet(l cdcl.Lit) bool         { return s.isTrue[l] || s.isTrue[l.Not()] }

func (s *Solver) decide() {
	v := s.order.next(s.isTrue)
	s.meter.Nodes++
	s.decisions = append(s.decisions, len(s.trail))
	s.assign(v.Lit(s.variables[v].phase), nil)
}

func (s *Solver) assign(l cdcl.Lit, reason *constraint) {
	v := s.variable(l)
	v.phase, v.level, v.place, v.reason = l.Positive(), int32(len(s.decisions)), int32(len(s.trail)), reason
	s.isTrue[l], s.trail = true, append(s.trail, l)
	s.work += 4
}

// backtrack keeps so many decisions.
func (s *Solver) backtrack(level int32) {
	if int(level) == len(s.decisions) {
		return
	}
	kept := s.decisions[level]
	for _, l := range s.trail[kept:] {
		s.isTrue[l] = false
		s.order.restore(l.Var())
	}
	s.trail, s.decisions, s.propagated = s.trail[:kept], s.decisions[:level], kept
}

func (s *Solver) watch(c *constraint) {
	if len(c.literals) > 1 {
		a, b := c.literals[0], c.literals[1]
		s.watches[a] = append(s.watches[a], watch{c, b})
		s.watches[b] = append(s.watches[b], watch{c, a})
	}
}

// propagate makes the moves that constraints force on their owners. It returns a
// constraint whose owner can no longer make it true, if it meets one.
func (s *Solver) propagate() *constraint {
	for ; s.propagated < len(s.trail); s.propagated++ {
		if lost := s.visit(s.trail[s.propagated].Not()); lost != nil {
			return lost
		}
	}
	return nil
}

// visit looks at the constraints that watch a literal which has become false.
func (s *Solver) visit(falsified cdcl.Lit) (lost *constraint) {
	watches := s.watches[falsified]
	kept := watches[:0]
	s.work += int64(len(watches))
	for _, w := range watches {
		if s.isTrue[w.blocker] || lost != nil {
			kept = append(kept, w)
			continue
		}
		literals := w.literals
		other := literals[0] ^ literals[1] ^ falsified
		if w.blocker = other; s.isTrue[other] {
			kept = append(kept, w)
			continue
		}
		k := 2
		for k < len(literals) && s.isTrue[literals[k].Not()] {
			k++
		}
		if s.work += int64(k); k < len(literals) {
			literals[0], literals[1], literals[k] = other, literals[k], falsified
			s.watches[literals[1]] = append(s.watches[literals[1]], w)
			continue
		}
		kept = append(kept, w)
		if s.isTrue[other.Not()] || s.variable(other).universal != w.universal {
			lost = w.constraint
		} else {
			s.assign(other, w.constraint)
		}
	}
	s.watches[falsified] = kept
	return lost
}
