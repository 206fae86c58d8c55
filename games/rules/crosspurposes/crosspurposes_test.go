package crosspurposes_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/crosspurposes"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestConforms(t *testing.T) {
	if _, err := gametest.Partizan(t.Context(), crosspurposes.Board(4, 4), gametest.Parser(crosspurposes.Parse)); err != nil {
		t.Error(err)
	}
}

func TestValuesWorkedFromTheRules(t *testing.T) {
	for text, want := range map[string]string{
		"x|.|.": "1", "x..": "-1", "x..|.oo|.oo": "*", "x.o": "0", "xx...": "-1", "x.x..": "-2", "..x|oo.|oox": "0",
	} {
		if got, err := solve.Value(t.Context(), crosspurposes.MustParse(text)); err != nil || got.Value != cgt.MustParse(want) {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestComponentsKeepTheValue(t *testing.T) {
	for seed := range uint64(200) {
		p := crosspurposes.Random(games.Seeded(seed), 4, 7, 0.25)
		want, err := solve.Value(games.WithPlainSearch(t.Context()), p)
		if got, gotErr := solve.Value(t.Context(), p); err != nil || gotErr != nil || got.Value != want.Value {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, got, gotErr, want, err)
		}
	}
}

func TestOutcomesAgreeWithThePlainSearch(t *testing.T) {
	for seed := range uint64(200) {
		p := crosspurposes.Random(games.Seeded(seed), 5, 6, 0.2+0.1*float64(seed%4))
		want, err := solve.PartizanOutcome(games.WithPlainSearch(t.Context()), p)
		if got, gotErr := solve.PartizanOutcome(t.Context(), p); err != nil || gotErr != nil || got.String() != want.String() {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, got, gotErr, want, err)
		}
	}
}

func Example() {
	result, _ := solve.Value(context.Background(), crosspurposes.MustParse("x..|...|..."))
	fmt.Println(result.Value)
	// Output: *
}
