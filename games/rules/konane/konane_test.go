package konane_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/konane"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestConforms(t *testing.T) {
	if _, err := gametest.Partizan(t.Context(), konane.Board(3, 4), gametest.Parser(konane.Parse)); err != nil {
		t.Error(err)
	}
}

// These are from the tests of cgt-tools, or were computed by it.
func TestKnownValues(t *testing.T) {
	for text, want := range map[string]string{
		"..ox": "1", ".ox.": "*", ".ox.|o..x|....": "{1|-1}", "..xoxoxox..": "-3", "..xoxoxoxoxo..": "*",
		"x.ox|oxox|xoxo": "*", "xoxo|o..x|xoxo|oxox": "0", "4x4": "0",
	} {
		if got, err := solve.Value(t.Context(), konane.MustParse(text)); err != nil || got.Value != cgt.MustParse(want) {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestSolverAgreesWithTheRules(t *testing.T) {
	plain := games.WithPlainSearch(t.Context())
	for seed := range uint64(400) {
		p := konane.Random(games.Seeded(seed), 4, 4, 0.7)
		if seed%2 == 0 { // sparse, so that groups split and meet again
			p = konane.Random(games.Seeded(seed), 3, 13, 0.25)
		}
		want, err := solve.Value(plain, p)
		if got, gotErr := solve.Value(t.Context(), p); err != nil || gotErr != nil || got.Value != want.Value {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, got, gotErr, want, err)
		}
		outcome, err := solve.PartizanOutcome(plain, p)
		if got, gotErr := solve.PartizanOutcome(t.Context(), p); err != nil || gotErr != nil || got.String() != outcome.String() {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, got, gotErr, outcome, err)
		}
	}
}

func TestStonesOffTheCheckerboard(t *testing.T) {
	plain := games.WithPlainSearch(t.Context())
	for p := range (konane.Position{}).Samples().Small {
		p = konane.MustParse(p.String() + ".ox")
		want, _ := solve.Value(plain, p)
		if got, err := solve.Value(t.Context(), p); err != nil || got.Value != want.Value {
			t.Fatalf("%v: got %v, %v; want %v", p, got, err, want)
		}
	}
}

func TestSpentBudgetIsUnknown(t *testing.T) {
	for _, p := range []konane.Position{konane.Board(6, 6), konane.Board(8, 8), konane.Board(1000, 1000)} {
		if _, err := solve.PartizanOutcome(games.WithMemory(t.Context(), 1<<20), p); !errors.Is(err, games.ErrUnknown) {
			t.Errorf("got %v", err)
		}
	}
}

func Example() {
	result, _ := solve.Value(context.Background(), konane.MustParse(".ox.|o..x|...."))
	fmt.Println(result.Value)
	// Output: ±1
}
