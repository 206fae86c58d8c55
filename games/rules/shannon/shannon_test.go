package shannon_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/shannon"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestConforms(t *testing.T) {
	if _, err := gametest.Scored(t.Context(), shannon.MustParse("grid:2x4; ends={0 7}"), gametest.Parser(shannon.Parse)); err != nil {
		t.Error(err)
	}
}

func TestSolverAgreesWithThePlainSearch(t *testing.T) {
	wins := map[int]int{}
	for seed := range uint64(600) {
		p := shannon.Random(games.Seeded(seed), 7+int(seed%7), 0.2+0.05*float64(seed%5)).First(games.Player(seed % 2))
		want, err := solve.Score(games.WithPlainSearch(t.Context()), p)
		got, gotErr := solve.Score(t.Context(), p)
		if err != nil || gotErr != nil || got.Score != want.Score {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, got, gotErr, want, err)
		}
		wins[got.Score]++
	}
	if min(wins[1], wins[-1]) < 100 {
		t.Errorf("the answers are lopsided: %v", wins)
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"s-t": "two different ends", "s-t; ends={s s}": "two different ends", "s->t; ends={s t}": "undirected",
		"s-t; ends={s u}": "no vertex", "s-a-t; ends={s t} cut={t}": "is an end", "s-a-t\nends={s t}\nshort={a} cut={a}": "line 3",
		"s-t; ends={s t} mover={Left}": "{Short} or {Cut}",
	} {
		if _, err := shannon.Parse(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func Example() {
	bridge := shannon.MustParse("s-{a b}; {a b}-t; ends={s t} mover={Cut}")
	decision, _ := solve.Decide(context.Background(), bridge)
	fmt.Println(decision.Verdict)
	// Output: yes
}
