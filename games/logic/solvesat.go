package logic

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// SATResult says whether a formula is satisfiable.
type SATResult struct {
	Verdict games.Verdict
	// Model satisfies the formula, if anything does, and has been checked against
	// it. It has each variable that occurs in a clause.
	Model Assignment
	// Core is, after a no from [Solver.Solve], some of the assumptions that the
	// clauses already contradict. It is empty only if the clauses have no model.
	Core []Literal
	// Proof is, after a no from [CertifySAT], a refutation that has been checked.
	Proof Proof
	// Method is "2SAT", "Horn", "CDCL", "backtracking" or a [Backend]'s program.
	Method string
	games.Effort
}

// Answer returns "yes", "no" or "unknown".
func (r SATResult) Answer() string { return r.Verdict.String() }

// String returns "satisfiable", "unsatisfiable" or "unknown", with the method.
func (r SATResult) String() string {
	switch r.Verdict {
	case games.Yes:
		return fmt.Sprintf("satisfiable (%s)", r.Method)
	case games.No:
		return fmt.Sprintf("unsatisfiable (%s)", r.Method)
	}
	return r.Answer()
}

// SolveSAT decides whether f is satisfiable. It takes linear time if
// [Solve2SAT] or [SolveHorn] applies, and otherwise searches by conflict-driven
// clause learning. Under [games.WithPlainSearch] it only backtracks.
func SolveSAT(ctx context.Context, f CNF) (SATResult, error) {
	return solveSAT(ctx, f, func(d *denseCNF, m *budget.Meter) SATResult {
		switch {
		case games.PlainSearch(ctx):
			return d.backtrack(m)
		case d.mostPositive <= 1:
			return d.solveHorn(m)
		case d.widest <= 2:
			return d.solve2SAT(m)
		}
		return d.learn(cdcl.New(m), m)
	})
}

// solveSAT runs a method, whose result means nothing if it fails the meter.
func solveSAT(ctx context.Context, f CNF, method func(*denseCNF, *budget.Meter) SATResult) (SATResult, error) {
	m := budget.Start(ctx)
	d, err := densify(f, &m)
	if err != nil {
		return SATResult{Effort: m.Effort()}, err
	}
	return confirmed(method(d, &m), f, &m)
}

// confirmed checks a result's model against the clauses, and adds the effort.
func confirmed(result SATResult, f CNF, m *budget.Meter) (SATResult, error) {
	if result.Verdict == games.Yes {
		holds := result.Model.lookup()
		for j := 0; j < len(f) && live(m, j); j++ {
			if !slices.ContainsFunc(f[j], holds) {
				m.Fail(fmt.Errorf("the model found by %s does not satisfy clause %d, which is a fault in that solver", result.Method, j+1))
			}
		}
	}
	if m.Err != nil {
		return SATResult{Effort: m.Effort()}, m.Err
	}
	result.Effort = m.Effort()
	return result, nil
}

// lookup returns satisfies, in constant time unless the variables are sparse.
func (a Assignment) lookup() func(Literal) bool {
	if len(a) == 0 || int(a[len(a)-1].Variable()) > 16*len(a) {
		return a.satisfies
	}
	values := make([]bool, a[len(a)-1].Variable()+1)
	for _, l := range a {
		values[l.Variable()] = l > 0
	}
	return func(l Literal) bool { return (int(l.Variable()) < len(values) && values[l.Variable()]) == (l > 0) }
}

// found returns a method's result, given the model's true literals or nil.
func (n *numbering) found(method string, holds func(cdcl.Lit) bool) SATResult {
	if holds == nil {
		return SATResult{Verdict: games.No, Method: method}
	}
	return SATResult{Verdict: games.Yes, Model: n.assignment(holds), Method: method}
}

func (n *numbering) foundBy(engine *cdcl.Solver, verdict games.Verdict) SATResult {
	if verdict == games.Yes {
		return n.found("CDCL", engine.Value)
	}
	return n.found("CDCL", nil)
}

func (d *denseCNF) learn(engine *cdcl.Solver, m *budget.Meter) SATResult {
	if !engine.Expect(len(d.variables), d.size(), len(d.lits)) {
		return SATResult{}
	}
	engine.NewVars(len(d.variables))
	for j := 0; j < d.size() && live(m, j); j++ {
		engine.AddClause(d.clause(j)...)
	}
	return d.foundBy(engine, engine.SolveOnce())
}

// backtrack tries false and then true for each variable in turn, and turns back
// when a clause has only false literals.
func (d *denseCNF) backtrack(m *budget.Meter) SATResult {
	var values []bool
	isFalse := func(l cdcl.Lit) bool { return int(l.Var()) < len(values) && values[l.Var()] != l.Positive() }
	for m.Live() {
		m.Nodes++
		refuted := false
		for j := 0; j < d.size() && !refuted; j++ {
			refuted = !slices.ContainsFunc(d.clause(j), func(l cdcl.Lit) bool { return !isFalse(l) })
		}
		if !refuted && len(values) == len(d.variables) {
			return d.found("backtracking", func(l cdcl.Lit) bool { return !isFalse(l) })
		}
		if !refuted {
			values = append(values, false)
			continue
		}
		for len(values) > 0 && values[len(values)-1] {
			values = values[:len(values)-1]
		}
		if len(values) == 0 {
			break
		}
		values[len(values)-1] = true
	}
	return d.found("backtracking", nil)
}
