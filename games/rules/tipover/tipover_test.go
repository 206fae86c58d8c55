package tipover

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

func Example() {
	p := MustParse(`
		3 5 0 0 2 4
		2....
		..2..
		....#`)
	result, _ := solve.Shortest(context.Background(), p)
	fmt.Println(result)
	// Output: solved in 6 steps, the fewest: E E S E E S
}

func TestContracts(t *testing.T) {
	report, err := gametest.Puzzle(t.Context(), Random(rand.New(rand.NewPCG(1, 1)), 5, 5, 6), gametest.Parser(Parse))
	if err != nil {
		t.Fatal(report, err)
	}
}

func TestRules(t *testing.T) {
	for text, want := range map[string]string{
		"1 4 0 0 0 3; 2..#":                "E E E",
		"1 5 0 0 0 4; 2...#":               "no",  // it falls short
		"1 4 0 0 0 3; 3..#":                "no",  // the goal is in the way
		"2 3 0 0 1 2; 3..; ..#":            "no",  // it would leave the board
		"2 2 0 0 1 1; #.; .#":              "no",  // no diagonal steps
		"1 3 0 0 0 2; #94":                 "E E", // any height can be climbed
		"3 4 1 1 0 0; #...; #2..; ....":    "W N", // nothing need be tipped
		"3 5 0 2 2 0; ..#..; 2.2..; #....": "no",  // one upright crate blocks another
		"1 1 0 0 0 0; 1":                   "",
	} {
		result, err := solve.Shortest(t.Context(), MustParse(text))
		got := strings.Trim(fmt.Sprint(result.Moves), "[]")
		if result.Verdict == games.No {
			got = "no"
		}
		if err != nil || got != want {
			t.Errorf("%s: %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestSolverAgreesWithBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	counts := map[string]int{}
	for i := range 2500 {
		side := 5 + i%3
		p := scatter(random, side, side, side*side/3+i%4)
		want, _ := solve.BreadthFirst(t.Context(), p)
		got, err := solve.Puzzle(t.Context(), p)
		m := budget.Start(t.Context())
		_, searched := p.searchTips(&m)
		if err != nil || got.Verdict != want.Verdict || searched != (want.Verdict == games.Yes) {
			t.Fatalf("%v\n%v and %v, %v; want %v", p, got, searched, err, want)
		}
		_, easy, _ := relax(&m, p).solve(t.Context(), &m)
		counts[fmt.Sprint(want.Verdict, " ", easy)]++
	}
	if t.Log(counts); min(counts["yes true"], counts["no true"], counts["no false"]) < 20 {
		t.Error("too few boards reach some stage of the solver")
	}
}

func TestRandomBoardsNeedSeveralTips(t *testing.T) {
	for seed := range uint64(2) {
		p := Random(rand.New(rand.NewPCG(seed, 1)), 6, 6, 9)
		result, err := solve.Shortest(t.Context(), p)
		if t.Log(len(result.Moves)); err != nil || len(result.Moves) < 12 {
			t.Errorf("%v\n%v, %v", p, result, err)
		}
		if again := Random(rand.New(rand.NewPCG(seed, 1)), 6, 6, 9); again.String() != p.String() {
			t.Error("one seed gives two boards")
		}
	}
}

func TestRoute(t *testing.T) {
	p := MustParse("5 5 0 0 4 2; #####; #...#; #...#; #2.2#; ..#..")
	aside, across := Tip{Cell{3, 3}, Cell{2, 3}}, Tip{Cell{3, 1}, Cell{3, 2}}
	if moves, err := p.Route(aside, across); err != nil || solve.CheckSolution(p, moves...) != nil {
		t.Error(moves, err)
	}
	for want, tips := range map[string][]Tip{"tip 1: no crate": {across}, "cannot reach the goal": {aside}, "tip 2: no crate": {aside, aside}} {
		if _, err := p.Route(tips...); err == nil || !strings.Contains(err.Error(), want) {
			t.Error(want, err)
		}
	}
}

func TestLimitsGiveUnknown(t *testing.T) {
	done, cancel := context.WithCancel(t.Context())
	cancel()
	for _, ctx := range []context.Context{done, games.WithMemory(t.Context(), 100)} {
		if s, err := MustParse("1 4 0 0 0 3; 2..#").Solve(ctx); !errors.Is(err, games.ErrUnknown) || s.Verdict != games.Unknown {
			t.Error(s, err)
		}
	}
}

func TestALongSolutionReplaysOnALargeBoard(t *testing.T) {
	const cols = 300_001
	p, err := FromHeights(4, cols, func(c Cell) int {
		if c.Row == 0 && c.Col%3 == 0 {
			return 2
		}
		return 0
	}, Cell{}, Cell{0, cols - 1})
	if err != nil {
		t.Fatal(err)
	}
	if err := solve.CheckSolution(p, slices.Repeat([]games.Move{"E"}, cols-1)...); err != nil {
		t.Error(err)
	}
}

func TestText(t *testing.T) {
	want := "2 3 0 0 1 2\n2 0 0\n0 12 1"
	for _, text := range []string{want, "\ufeff 2 3\t0 0 1 2 \r\n2..\r\n\t. 12 #\r\n", want + "\n\nSolved in 3 moves\n1 2 3\n"} {
		if p, err := Parse(text); err != nil || p.String() != want {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
	if boards, err := ParseAll(want + "\n\nThe second\n" + want); err != nil || len(boards) != 2 {
		t.Error(boards, err)
	}
	for text, want := range map[string]string{
		"":                            "no board",
		"2 2\n11\n11":                 "line 1: a board starts with six numbers",
		"0 2 0 0 0 0":                 "cannot be 0 × 2",
		"99999 99999 0 0 0 0":         "cannot be 99999 × 99999",
		"2 2 0 0 1 1\n1 1":            "line 2: the board ends after 1 of its 2 rows",
		"2 2 0 0 1 1\n1 1\n1 1 1":     "line 3: row 1 has length 3",
		"1 2 0 0 0 1\n1 1\n\n1 1":     "line 4: the board has more rows",
		"1 2 0 0 0 1\n1 -1":           `row 0 has "-1" in column 1`,
		"1 2 0 0 0 1\n1 256":          `row 0 has "256" in column 1`,
		"1 2 0 0 0 1\n0 1":            "the tipper, in row 0, column 0, is on the floor",
		"1 2 0 0 0 1\n1 0":            "the goal, in row 0, column 1, is on the floor",
		"1 2 0 0 1 1\n1 1":            "the goal, in row 1, column 1, is off",
		"1 1 0 0 0 0;1;1 1 0 0 0 0;1": "2 positions",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("2 3 0 0 1 2\n2 0 0\n0 12 1")
	f.Add("1 4 0 0 0 3; 2..#")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := Parse(text); err == nil && MustParse(p.String()).String() != p.String() {
			t.Error(p)
		}
	})
}
