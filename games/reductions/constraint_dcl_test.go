package reductions_test

import (
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
)

func simulationAgrees[S, T any](t *testing.T, r reduce.Reduction[S, T], options ...reduce.Option) {
	t.Run(r.Name(), func(t *testing.T) {
		report, err := reduce.Check(t.Context(), r, options...)
		if t.Log(report); err != nil || report.Err() != nil {
			t.Error(report, err)
		}
	})
}

func TestReductionsToSimulations(t *testing.T) {
	odd := []qbf.Formula{qbf.New(logic.QBF{})}
	for _, text := range []string{"()", "()()", "∃x (x)()", "∀x (x ∨ ¬x)", "∀x (x ∨ x)", "∃x2 ∀x1 (x2 ∨ x1)(x2 ∨ ¬x1)"} {
		odd = append(odd, qbf.MustParse(text))
	}
	simulationAgrees(t, reductions.QBFToDCL, reduce.Instances(odd...))
	simulationAgrees(t, reductions.QBFToPlanarDCL, reduce.Instances(odd...))
	simulationAgrees(t, reductions.QBFToPlanarAndOrDCL)
	simulationAgrees(t, reductions.DCLToAndOr)

	large := reduce.Instances(circuitvalue.Circuit{}, circuitvalue.RandomMonotone(games.Seeded(1), 50, 500))
	simulationAgrees(t, reductions.CircuitToMonotone, reduce.Instances(circuitvalue.Random(games.Seeded(1), 50, 2000)))
	simulationAgrees(t, reductions.CircuitToBoundedDCL, large)
	simulationAgrees(t, reductions.CircuitToAndOrBoundedDCL, large)
}

// retyped follows a reduction by an edit of its target's text.
func retyped[S any, T interface{ String() string }](r reduce.Reduction[S, T], parse func(string) (T, error), edits ...string) reduce.Reduction[S, T] {
	return reduce.Compose(r, reduce.New("damage", func(target T) T {
		damaged, err := parse(strings.NewReplacer(edits...).Replace(target.String()))
		if err != nil {
			panic(err)
		}
		return damaged
	}))
}

func simulationIsRefuted[S, T any](t *testing.T, damage string, r reduce.Reduction[S, T]) {
	t.Helper()
	report, err := reduce.Check(t.Context(), r)
	if err != nil || report.Status != reduce.Refuted || strings.Contains(report.String(), "panic") {
		t.Errorf("%s: %v, %v", damage, report, err)
	}
}

func TestCheckCatchesDamagedSimulations(t *testing.T) {
	simulationIsRefuted(t, "switches with no signal of their own", retyped(reductions.QBFToDCL, constraint.ParseDCL, "!seq", "+seq"))
	simulationIsRefuted(t, "crossings whose cells are stuck", retyped(reductions.QBFToPlanarDCL, constraint.ParseDCL, "!callcross", "+callcross"))
	simulationIsRefuted(t, "OR for AND", retyped(reductions.CircuitToMonotone, circuitvalue.Parse, "∧", "∨"))
	simulationIsRefuted(t, "blue for red", retyped(reductions.CircuitToBoundedDCL, constraint.ParseBoundedDCL, "AND", "OR"))
	simulationIsRefuted(t, "no active input", retyped(reductions.CircuitToAndOrBoundedDCL, constraint.ParseBoundedDCL, "!", "+"))
}

func TestDCLToAndOrRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"AND -a +b !c; MIRROR +a; MIRROR -b; MIRROR -c; goal a":    "active and inactive",
		"CHOICE -a +b +c; MIRROR +a; MIRROR -b; MIRROR -c; goal a": "is a CHOICE",
		"MIRROR !a; MIRROR -a; target a":                           "target",
	} {
		p, err := constraint.ParseDCL(text)
		if refusal := reductions.DCLToAndOr.Refusal(p); err != nil || refusal == nil || !strings.Contains(refusal.Error(), want) {
			t.Errorf("%s: got %v, %v; want %q", text, refusal, err, want)
		}
	}
}
