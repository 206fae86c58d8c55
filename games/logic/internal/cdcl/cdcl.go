// Package cdcl is an incremental SAT solver by conflict-driven clause learning,
// on dense variables. Variables and clauses may be added between any two calls
// of [Solver.Solve], which keeps what it has learnt.
package cdcl

import (
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Var is a variable. A solver numbers its variables 0, 1, 2, …
type Var uint32

// Lit is a literal: twice its variable, plus one if it is negated.
type Lit uint32

// Lit returns the literal that is true when v has the given value.
func (v Var) Lit(value bool) Lit {
	if value {
		return Lit(2 * v)
	}
	return Lit(2*v + 1)
}

// Var returns the variable that l speaks of.
func (l Lit) Var() Var { return Var(l >> 1) }

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

// Positive reports whether l is not negated.
func (l Lit) Positive() bool { return l&1 == 0 }

// truth is a literal's value under a partial assignment.
type truth int8

const (
	isFalse truth = iota - 1
	unset
	isTrue
)

// Solver holds clauses, and decides them under assumptions.
type Solver struct {
	// Log, if set before the first clause is added, is told each clause that is
	// derived or deleted: a DRUP proof. It must not keep the slice.
	Log func(clause []Lit, deleted bool)

	meter    *budget.Meter
	reserved int64
	refuted  bool // the clauses are unsatisfiable under no assumptions

	database
	assignment
	order    order
	analysis analysis
	schedule schedule

	final        bool // no clause or assumption is to come, so variables may be eliminated
	removals     []removal
	removedWords int

	model  []truth
	failed []Lit
	buffer []Lit
}

// New returns a solver with no variables. It counts its decisions as the
// meter's nodes. Once the meter has failed, every answer is unknown.
func New(meter *budget.Meter) *Solver {
	return &Solver{meter: meter, database: database{bump: 1}, order: order{increment: 1}, schedule: newSchedule()}
}

// Close gives the solver's memory back to the meter. The solver is then of no use.
func (s *Solver) Close() {
	s.meter.Release(s.reserved)
	*s = Solver{}
}

// SetMeter moves the solver to another budget, on which a search that the last
// one stopped can go on. A clause that was added as a meter failed may be missing.
func (s *Solver) SetMeter(meter *budget.Meter) {
	s.meter.Release(s.reserved)
	s.meter, s.reserved = meter, 0
}

// Expect makes room for a formula of the given size, or fails the meter.
func (s *Solver) Expect(variables, clauses, literals int) bool {
	return s.reserve(bytesPerVariable*int64(variables)) && s.grow(headerSize*clauses+literals)
}

// Vars returns the number of variables.
func (s *Solver) Vars() int { return len(s.origins) }

// NewVar adds a variable, which is first tried as false.
func (s *Solver) NewVar() Var {
	s.NewVars(1)
	return Var(s.Vars() - 1)
}

// NewVars adds n variables.
func (s *Solver) NewVars(n int) {
	first := s.Vars()
	s.values = extended(s.values, 2*n)
	s.watches = extended(s.watches, 2*n)
	s.origins = extended(s.origins, n)
	s.phases = extended(s.phases, n)
	s.analysis.marks = extended(s.analysis.marks, n)
	s.order.add(Var(first), n)
}

func extended[T any](items []T, n int) []T { return append(items, make([]T, n)...) }

// Prefer makes l true whenever the search has a free choice for its variable,
// until Prefer is called for the opposite literal.
func (s *Solver) Prefer(l Lit) { s.phases[l.Var()] = phase{value: l.Positive(), fixed: true} }

// Suggest makes l true when the search next has a free choice for its variable.
// After that the variable keeps whichever value it last had.
func (s *Solver) Suggest(l Lit) { s.phases[l.Var()] = phase{value: l.Positive()} }

// AddClause adds a clause, whose literals may repeat or contradict each other.
// It neither keeps nor changes the slice.
func (s *Solver) AddClause(clause ...Lit) {
	if s.refuted || s.meter.Err != nil {
		return
	}
	s.buffer = append(s.buffer[:0], clause...)
	slices.Sort(s.buffer)
	open, shortened := s.buffer[:0], false
	for _, l := range s.buffer {
		switch n := len(open); {
		case s.values[l] == isTrue, n > 0 && open[n-1] == l.Not():
			return
		case s.values[l] == isFalse:
			shortened = true
		case n == 0 || open[n-1] != l:
			open = append(open, l)
		}
	}
	if shortened && len(open) > 0 {
		s.log(open, false)
	}
	switch len(open) {
	case 0:
		s.refute()
	case 1:
		s.assign(open[0], noClause)
	default:
		s.store(open, given)
	}
}

// Solve says whether the clauses have a model in which the assumptions are true.
// It returns [games.Unknown] only if the meter has failed.
func (s *Solver) Solve(assumptions ...Lit) games.Verdict {
	s.failed = s.failed[:0]
	switch {
	case !s.meter.Live() || !s.account(0):
		return games.Unknown
	case s.refuted:
		return games.No
	}
	verdict := s.search(assumptions)
	if verdict == games.Yes {
		s.model = append(s.model[:0], s.values...)
	}
	s.backtrack(0)
	return verdict
}

// SolveOnce is Solve for a solver that will be asked nothing more, and so is free
// to rewrite its clauses.
func (s *Solver) SolveOnce() games.Verdict {
	s.final = true
	verdict := s.Solve()
	if verdict == games.Yes {
		s.mendModel()
	}
	return verdict
}

// Value reports whether l is true in the last model that Solve found, which
// gives a value to every variable that there was then.
func (s *Solver) Value(l Lit) bool { return int(l) < len(s.model) && s.model[l] == isTrue }

// Failed returns, after Solve has said no, some of the assumptions that the
// clauses already contradict. With none, the clauses alone are unsatisfiable.
// The slice is good until the next Solve.
func (s *Solver) Failed() []Lit { return s.failed }

// live looks at the meter once in many cheap steps.
func (s *Solver) live(step int) bool { return step%1024 != 0 || s.meter.Live() }

func (s *Solver) refute() {
	s.refuted = true
	s.log(nil, false)
}

func (s *Solver) log(clause []Lit, deleted bool) {
	if s.Log != nil {
		s.Log(clause, deleted)
	}
}

// Estimates that include watch lists and spare capacity.
const bytesPerVariable, bytesPerWord = 160, 10

// account reserves the memory in use, with room for so many more words of clauses.
func (s *Solver) account(words int) bool {
	return s.reserve(bytesPerVariable*int64(s.Vars()) + bytesPerWord*int64(max(cap(s.arena), len(s.arena)+words)+s.removedWords))
}

// reserve raises the solver's reservation to the given total.
func (s *Solver) reserve(bytes int64) bool {
	if bytes > s.reserved && !s.meter.Reserve(bytes-s.reserved) {
		return false
	}
	s.reserved = max(s.reserved, bytes)
	return true
}
