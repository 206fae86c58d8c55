package cdcl

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

func randomLits(random *rand.Rand, count, vars int) []Lit {
	lits := make([]Lit, count)
	for i := range lits {
		lits[i] = Lit(random.IntN(2 * vars))
	}
	return lits
}

func holdsIn(row int) func(Lit) bool {
	return func(l Lit) bool { return (row>>l.Var()&1 == 1) == l.Positive() }
}

func all(lits []Lit, holds func(Lit) bool) bool {
	return !slices.ContainsFunc(lits, func(l Lit) bool { return !holds(l) })
}

func TestIncrementalSolvingAgreesWithTruthTables(t *testing.T) {
	const vars = 10
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 400 {
		meter := budget.Start(t.Context())
		s := New(&meter)
		s.NewVars(vars)
		rows := random.Perm(1 << vars) // the models so far
		var clauses [][]Lit
		for len(rows) > 0 {
			clause := randomLits(random, 2+random.IntN(4)-random.IntN(20)/19, vars)
			s.AddClause(clause...)
			clauses = append(clauses, clause)
			rows = slices.DeleteFunc(rows, func(row int) bool { return !slices.ContainsFunc(clause, holdsIn(row)) })
			possible := func(lits []Lit) bool {
				return slices.ContainsFunc(rows, func(row int) bool { return all(lits, holdsIn(row)) })
			}
			assumed := randomLits(random, random.IntN(5), vars)
			switch got := s.Solve(assumed...); {
			case got != games.VerdictOf(possible(assumed)):
				t.Fatalf("round %d: %v under %v: got %v", round, clauses, assumed, got)
			case got == games.Yes:
				if !all(assumed, s.Value) || slices.ContainsFunc(clauses, func(c []Lit) bool { return !slices.ContainsFunc(c, s.Value) }) {
					t.Fatalf("round %d: %v under %v: a false model", round, clauses, assumed)
				}
			case possible(s.Failed()) || !all(s.Failed(), func(l Lit) bool { return slices.Contains(assumed, l) }):
				t.Fatalf("round %d: %v under %v: %v is no core", round, clauses, assumed, s.Failed())
			}
		}
	}
}

func TestPreferenceOutlastsAnAssumption(t *testing.T) {
	meter := budget.Start(t.Context())
	s := New(&meter)
	x := s.NewVar().Lit(true)
	s.Prefer(x)
	if s.Solve(x.Not()) != games.Yes || s.Value(x) || s.Solve() != games.Yes || !s.Value(x) {
		t.Error("the preferred value was not taken")
	}
}

func TestCloseReleasesMemory(t *testing.T) {
	const limit = 1 << 20
	meter := budget.Start(games.WithMemory(t.Context(), limit))
	s := New(&meter)
	s.AddClause(s.NewVar().Lit(true), s.NewVar().Lit(true))
	if s.Solve() != games.Yes || meter.Affords(limit) {
		t.Error("nothing was reserved")
	}
	if s.Close(); !meter.Affords(limit) {
		t.Error("something is still reserved")
	}
}

// The schedule spares formulas this small, so the test forces each of its steps.
func TestEliminationAndWalksKeepTheAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	answers, removals := map[games.Verdict]int{}, 0
	for round := range 4000 {
		meter := budget.Start(t.Context())
		plain, s := New(&meter), New(&meter)
		vars := 5 + random.IntN(25)
		plain.NewVars(vars)
		s.NewVars(vars)
		clauses := make([][]Lit, vars*(5+random.IntN(3))/2)
		for j := range clauses {
			clauses[j] = randomLits(random, 2+random.IntN(2)-random.IntN(30)/29, vars)
			plain.AddClause(clauses[j]...)
			s.AddClause(clauses[j]...)
		}
		for range 2 { // with some clauses learnt, and perhaps too few steps to finish
			if s.Solve(randomLits(random, 2, vars)...); !s.refuted {
				s.walk(50)
				s.eliminate(random.Int64N(5000))
			}
		}
		got, want := s.SolveOnce(), plain.Solve()
		if got != want || got == games.Yes && slices.ContainsFunc(clauses, func(c []Lit) bool { return !slices.ContainsFunc(c, s.Value) }) {
			t.Fatalf("round %d: %v: got %v, want %v, or else the model is false", round, clauses, got, want)
		}
		answers[got]++
		removals += len(s.removals)
	}
	if min(answers[games.Yes], answers[games.No]) < 500 || removals < 4000 {
		t.Errorf("the answers were %v, with %d clauses removed", answers, removals)
	}
}
