package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solver answers a series of questions about a growing set of clauses, and keeps
// what it learns from one to the next, even from one that ran out of budget. The
// zero Solver has no clauses. It is not for concurrent use, nor for copying.
type Solver struct {
	clauses CNF
	loaded  int // how many of them the engine has
	numbers numbering
	engine  *cdcl.Solver
}

// Add adds copies of the clauses. It panics if a literal is 0.
func (s *Solver) Add(clauses ...Clause) {
	for _, clause := range clauses {
		if slices.ContainsFunc(clause, hasNoVariable) {
			panic("logic.Solver.Add: " + errNoVariable.Error())
		}
		s.clauses = append(s.clauses, slices.Clone(clause))
	}
}

func hasNoVariable(l Literal) bool { return l.Variable() < 1 }

// Solve says whether the clauses have a model in which the assumptions are true.
// Those hold for this call only. After a no, the result's Core says which of
// them are to blame.
func (s *Solver) Solve(ctx context.Context, assumptions ...Literal) (SATResult, error) {
	if slices.ContainsFunc(assumptions, hasNoVariable) {
		return SATResult{}, errNoVariable
	}
	m := budget.Start(ctx)
	if s.engine == nil {
		s.engine = cdcl.New(&m)
	}
	s.engine.SetMeter(&m)
	for s.loaded < len(s.clauses) && m.Live() {
		if s.engine.AddClause(s.translate(s.clauses[s.loaded])...); m.Err == nil {
			s.loaded++
		}
	}
	result := s.numbers.foundBy(s.engine, s.engine.Solve(s.translate(assumptions)...))
	if result.Verdict == games.No {
		result.Core = inOrder(s.numbers.literals(s.engine.Failed()))
	} else if slices.ContainsFunc(assumptions, result.Model.falsifies) {
		m.Fail(errors.New("the model found does not satisfy the assumptions, which is a fault in the solver"))
	}
	return confirmed(result, s.clauses, &m)
}

func (s *Solver) translate(literals []Literal) []cdcl.Lit {
	lits := make([]cdcl.Lit, len(literals))
	for k, l := range literals {
		lits[k] = s.numbers.dense(l)
	}
	s.engine.NewVars(len(s.numbers.variables) - s.engine.Vars())
	return lits
}

// MinimalCore returns the indices of some clauses of f that are unsatisfiable
// together, and of which none can be spared. There may be a smaller such set. A
// satisfiable formula is an error.
func MinimalCore(ctx context.Context, f CNF) ([]int, error) {
	// Clause j binds only while the variable j+1 is true.
	var s Solver
	var numbers numbering
	selectors := make([]Literal, len(f))
	for j, clause := range f {
		if slices.ContainsFunc(clause, hasNoVariable) {
			return nil, errNoVariable
		}
		selectors[j] = Literal(j + 1)
		guarded := Clause{-selectors[j]}
		for _, l := range clause {
			guarded = append(guarded, Variable(len(f)+1+int(numbers.dense(l).Var())).Literal(l > 0))
		}
		s.Add(guarded)
	}
	result, err := s.Solve(ctx, selectors...)
	if result.Verdict == games.Yes {
		return nil, errors.New("the formula is satisfiable, so it has no unsatisfiable core")
	}
	var needed []int
	for undecided := result.Core; len(undecided) > 0 && err == nil; {
		tried := undecided[0]
		if result, err = s.Solve(ctx, undecided[1:]...); result.Verdict == games.Yes {
			needed, undecided = append(needed, int(tried)-1), undecided[1:]
			s.Add(Clause{tried})
		} else {
			undecided = result.Core
			s.Add(Clause{-tried})
		}
	}
	if err != nil {
		return nil, err
	}
	return needed, nil
}
