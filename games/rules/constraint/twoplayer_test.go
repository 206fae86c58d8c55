package constraint

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
)

var randomMatches = flag.Int("matches", 2000, "how many random games for two to solve both ways")

// raceForTwo is won by whoever starts: White needs x, and Black's b freezes it.
const raceForTwo = "VAR +x +b; LOOSE -b; WIRE -x +g; LOOSE -g; black b; white *; goal g"

func ExampleBounded2CL() {
	p := MustParse(raceForTwo).Bounded2CL()
	fmt.Println(must(p.Solve(context.Background())))
	fmt.Println(must(p.First(Black).Solve(context.Background())))
	fmt.Println(must(p.Graph().TwoCL().First(Black).Solve(context.Background())))
	// Output:
	// yes: White wins in 3 moves; winning move: x
	// no: Black wins in 3 moves; winning move: b
	// no: a draw, which Black holds with b
}

func TestEndingsOfGamesForTwo(t *testing.T) {
	for _, c := range []struct{ more, bounded, unbounded string }{
		{"", "yes: White wins in 3 moves; winning move: x", "yes: White wins in 3 moves; winning move: x"},
		{"passing forbidden", "yes: White wins in 1 move; winning move: x", "yes: White wins in 1 move; winning move: x"},
		{"passing forbidden; mover black", "no: Black wins in 1 move; winning move: b", "no: Black wins in 1 move; winning move: b"},
		{"LOOSE +c; LOOSE -c; black c; goal c", "no: Black wins in 2 moves", "no: Black wins in 2 moves"},
		{"LOOSE +c; WIRE -c +d; LOOSE -d; black c d; goal d", "yes: White wins in 3 moves; winning move: x", "yes: White wins in 3 moves; winning move: x"},
	} {
		text := raceForTwo + ";" + c.more
		if got := must(must(ParseBounded2CL(text)).Solve(t.Context())).String(); got != c.bounded {
			t.Errorf("bounded, %s: got %s", c.more, got)
		}
		if got := must(must(ParseTwoCL(text)).Solve(t.Context())).String(); got != c.unbounded {
			t.Errorf("unbounded, %s: got %s", c.more, got)
		}
	}
}

func TestBadGamesForTwoAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"LOOSE +a; LOOSE -a":                                    "no edge has an owner",
		"LOOSE +pass; LOOSE -pass; white *":                     `an edge is named "pass"`,
		"VAR +a +b; LOOSE -a; LOOSE -b; white a; goal b":        "the goal b has no owner",
		raceForTwo + "\nmover red":                              "line 2, column 7",
		raceForTwo + "; mover white; mover black":               "is stated once",
		raceForTwo + "; passing":                                "allowed or forbidden",
		raceForTwo + "; passing forbidden; passes 1":            "counted only in a bounded game that allows them",
		raceForTwo + "; passes 2; mover black":                  "the mover must be White",
		raceForTwo + "; reversed g":                             "the mover must be Black",
		raceForTwo + "; goal b; reversed g b":                   "two goals",
		raceForTwo + "; reversed nothing":                       `no edge "nothing"`,
		strings.Replace(raceForTwo, "+x +b; LOOSE -b", "+x", 1): "VAR has 2 edges",
	} {
		if _, err := ParseBounded2CL(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	if _, err := ParseTwoCL(raceForTwo + "; reversed x"); err == nil {
		t.Error("an unbounded game has a spent edge")
	}
	for play, want := range map[string]string{
		"b": "move 1: the edge b is Black's", "g": "short of inflow", "x pass pass": "move 3: White may not", "x pass x": "reversed already",
		"x pass g pass": "move 4: the game is over", "pass pass x": "the game is over", "y": "no edge",
	} {
		var moves []games.Move
		for move := range strings.FieldsSeq(play) {
			moves = append(moves, games.Move(move))
		}
		if _, err := MustParse(raceForTwo).Bounded2CL().After(moves...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", play, err, want)
		}
	}
}

func TestGamesForTwoPrintAndReplay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 300 {
		bounded := i%2 == 0
		start := randomMatch(random, 8, bounded)
		var play []games.Move
		for m := start; len(play) < 12; {
			if read, err := parseMatch(m.String(), bounded); err != nil || read.String() != m.String() || read.Winner() != m.Winner() {
				t.Fatalf("%v\nreads back as\n%v, %v", m, read, err)
			}
			if replayed, err := start.after(play); err != nil || replayed != m {
				t.Fatalf("%v\nafter %v: %v", start, play, err)
			}
			turns := slices.Collect(m.turns)
			if len(turns) == 0 {
				break
			}
			e := turns[random.IntN(len(turns))]
			m, play = m.played(e), append(play, m.nameOf(e))
		}
		for simpler := range start.simpler {
			if simpler.Graph().Size() != 7 {
				t.Fatalf("%v\nis no simpler than\n%v", simpler, start)
			}
		}
	}
	if d, err := (TwoCL{}).Decide(t.Context()); err != nil || d.Verdict != games.No {
		t.Errorf("the zero position: %v, %v", d, err)
	}
}

func TestFastSolversForTwoAgreeWithTheRules(t *testing.T) {
	for _, bounded := range []bool{true, false} {
		random, winners := rand.New(rand.NewPCG(2, 1)), map[Owner]int{}
		matches := slices.Collect(smallMatches(bounded))
		for range *randomMatches {
			matches = append(matches, randomMatch(random, 4+random.IntN(10), bounded))
		}
		for _, m := range matches {
			fast := newAnalyst(t.Context(), m)
			plain := newAnalyst(games.WithPlainSearch(t.Context()), m)
			got, want := must(fast.outcome(m)), must(plain.outcome(m))
			if got.Winner != want.Winner || !slices.Equal(got.Best, want.Best) || !bounded && got.Length != want.Length {
				t.Fatalf("%v\ngot %v\nwant %v", m, got, want)
			}
			if want.Best != nil && !slices.Contains(want.Best, m.nameOf(must(fast.bestMove(m)))) {
				t.Fatalf("%v\nthe move chosen is not one of %v", m, want.Best)
			}
			winners[want.Winner]++
		}
		if t.Log(winners); winners[White] < len(matches)/12 || winners[Black] < len(matches)/12 || bounded == (winners[Nobody] > 0) {
			t.Errorf("bounded %v: the winners are lopsided: %v", bounded, winners)
		}
	}
}

func classOf(o Outcome) solve.Class {
	return map[Owner]solve.Class{Nobody: solve.Draw, o.position.Mover(): solve.N, opponentOf(o.position.Mover()): solve.P}[o.Winner]
}

func TestStrategiesForTwoPassTheIndependentChecker(t *testing.T) {
	ctx, random := t.Context(), rand.New(rand.NewPCG(3, 1))
	for range 500 {
		p, q := Bounded2CL{}.Samples().Random(random), TwoCL{}.Samples().Random(random)
		o := must(p.Solve(ctx))
		if check := must(solve.CheckStrategy(ctx, p, classOf(o), p.Strategy(ctx))); check.Verdict != games.Yes {
			t.Fatalf("%v\n%v", p, check)
		}
		if check := must(solve.CheckPlan(ctx, p, o.Verdict, must(p.Plan(ctx)))); check.Verdict != games.Yes {
			t.Fatalf("%v\n%v", p, check)
		}
		if check := must(solve.CheckStrategy(ctx, q, classOf(must(q.Solve(ctx))), q.Strategy(ctx))); check.Verdict != games.Yes {
			t.Fatalf("%v\n%v", q, check)
		}
	}
}

func TestGamesForTwoOutOfBudgetAreUnknown(t *testing.T) {
	var text strings.Builder
	for i := range 30 {
		fmt.Fprintf(&text, "VAR +x%[1]d +b%[1]d; LOOSE -x%[1]d; LOOSE -b%[1]d; black b%[1]d\n", i)
	}
	g := MustParse(text.String() + "white *")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, ctx := range []context.Context{stopped, games.WithMemory(t.Context(), 1<<18)} {
		for _, solver := range []func(context.Context) (Outcome, error){g.TwoCL().Solve, g.Bounded2CL().WithPassing(false).Solve} {
			if o, err := solver(ctx); !errors.Is(err, games.ErrUnknown) || o.String() != "unknown" {
				t.Errorf("got %v, %v", o, err)
			}
		}
	}
}
