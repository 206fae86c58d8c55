package doushouqi_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/doushouqi"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestConforms(t *testing.T) {
	if _, err := gametest.Scored(t.Context(), doushouqi.MustParse("*x.|.~.|.o@; La1 rc3"), gametest.Parser(doushouqi.Parse)); err != nil {
		t.Error(err)
	}
}

func TestRules(t *testing.T) {
	for text, want := range map[string]string{
		"..; Ca1 cb1": "a1-b1", "..; Ca1 wb1": "", "..; Ra1 eb1": "a1-b1", "..; Ea1 rb1": "", ".o; Ea1 rb1": "a1-b1",
		".o; Ca1 lb1": "a1-b1", ".x; Ca1 lb1": "", "x.; La1 cb1": "a1-b1", "@.*; Cb1": "b1-c1",
		".~~.; La1": "a1-d1", ".~~.; Pa1": "", ".~~; Ta1": "", ".~~.; La1 rc1": "", ".~~.; Ta1 ed1": "", ".~~o; Ta1 ed1": "a1-d1",
		".~; Ra1": "a1-b1", ".~; Ra1 rb1": "", "~.; Ra1 eb1": "", "~~; Ra1 rb1": "a1-b1", ".*.; Ca1 Lb1": "",
	} {
		var got []string
		for move := range doushouqi.MustParse(text).Moves {
			got = append(got, string(move))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has the moves %v, want %q", text, got, want)
		}
	}
}

func TestOpeningHas24Moves(t *testing.T) {
	moves := 0
	for range doushouqi.MustParse("start").Continuations {
		moves++
	}
	if moves != 24 {
		t.Errorf("got %d", moves)
	}
}

func TestSearchesAgree(t *testing.T) {
	terrain, scores := doushouqi.MustParse(".x*|.~.|.~.|@o.;"), map[int]int{}
	for seed := range uint64(60) {
		p := doushouqi.Random(games.Seeded(seed), terrain, 2)
		want, err := solve.AlphaBeta(t.Context(), p)
		got, gotErr := solve.ProofNumber(t.Context(), p)
		if scores[want.Score]++; err != nil || gotErr != nil || got.Score != want.Score {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, got, gotErr, want, err)
		}
	}
	if len(scores) != 3 {
		t.Errorf("the scores met were %v", scores)
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"...": "a semicolon", ".~; Lb1": "only a rat", "@.; La1": "own den", "..; La1 ea1": "two animals", "..; Xa1": "no animal",
		"..; Lc1": "not on the board", "*@; La1 lb1": "both sides", "..;\n\n.?; La1": "line 3",
	} {
		if _, err := doushouqi.ParseAll(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func Example() {
	result, _ := solve.Score(context.Background(), doushouqi.MustParse("*~~.|....|@...; Ld2 eb2"))
	fmt.Println(result.Score, result.Line)
	// Output: 1 [d2-d3 b2-a2 d3-a3]
}
