package reductions_test

import (
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
)

func TestCircuitToToppling(t *testing.T) {
	report, err := reduce.Check(t.Context(), reductions.CircuitToToppling)
	if err != nil || report.Err() != nil {
		t.Fatal(report, err)
	}
	t.Log(report)
}

func TestCircuitToTopplingByPlainStepping(t *testing.T) {
	for seed := range uint64(20) {
		c := circuitvalue.Random(games.Seeded(seed), 3, 5)
		d, err := reductions.CircuitToToppling.Apply(c).Target.Decide(games.WithPlainSearch(t.Context()))
		if err != nil || d.Verdict != games.VerdictOf(c.Value()) {
			t.Errorf("got %v, %v for\n%v", d, err, c)
		}
	}
}
