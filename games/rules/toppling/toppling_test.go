package toppling

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
)

var _ games.Simulation[Position] = Position{}

// fallen draws what has fallen as x, and all else as a dot.
func fallen(p Position) string {
	rows := make([]string, p.rows)
	for row := range p.rows {
		for col := range p.cols {
			rows[row] += map[bool]string{true: "x", false: "."}[p.HasFallen(row, col)]
		}
	}
	return strings.Join(rows, ";")
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		rule, board, want string
		steps             int
	}{
		{"a line falls a cell a step", ">──*", "xxxx", 4},
		{"a gap stops it", ">.─*", "x...", 1},
		{"a line is not pushed from beside", ">│*", "x..", 1},
		{"a starter falls forwards", "─>─", ".xx", 2},
		{"a goal passes nothing on", ">*─", "xx.", 2},
		{"rows do not wrap", "─>;──", ".x;..", 1},
		{"nor do they backwards", "──;<─", "..;x.", 1},
		{"a trunk topples both branches", ".v.;─┴─", ".x.;xxx", 3},
		{"a branch topples the trunk alone", ".│.;>┴─", ".x.;xx.", 3},
		{"trunk and branch at once topple the other branch", ".v.;>┴─", ".x.;xxx", 3},
		{"a fallen fork stops a later wave", ".v.;.│.;>┴─", ".x.;.x.;xx.", 2},
		{"waves that meet stop", ">───<", "xxxxx", 3},
		{"nothing falls unpushed", "─*", "..", 0},
	} {
		if end := MustParse(c.board).Final(); fallen(end) != c.want || end.Steps() != c.steps {
			t.Errorf("%s: got %s after %d steps", c.rule, fallen(end), end.Steps())
		}
	}
}

func same(p, q Position) bool {
	return p.cols == q.cols && p.steps == q.steps && slices.Equal(p.pieces, q.pieces) && slices.Equal(p.pushed, q.pushed)
}

func agreesWithStepping(t *testing.T, start Position) {
	t.Helper()
	p := start
	for moved := true; moved; p, moved = p.Step() {
		if !same(start.Advance(p.steps), p) || !same(p.Final(), start.Final()) || !same(MustParse(p.String()), p) {
			t.Fatalf("events, steps and text differ at\n%v", p)
		}
	}
	fast, err := start.Decide(t.Context())
	plain, plainErr := start.Decide(games.WithPlainSearch(t.Context()))
	if err != nil || plainErr != nil || fast.String() != plain.String() || fast.Nodes != plain.Nodes || fast.Verdict != games.VerdictOf(p.GoalFallen()) {
		t.Fatalf("got %+v, %v and plainly %+v, %v for\n%v", fast, err, plain, plainErr, start)
	}
	if !same(start.Final(), p) {
		t.Fatalf("the runs end differently for\n%v", start)
	}
}

func TestEventsAgreeWithStepping(t *testing.T) {
	for p := range small {
		agreesWithStepping(t, p)
	}
	random, yes := rand.New(rand.NewPCG(1, 1)), 0
	const trials = 2000
	for range trials {
		p := Position{}.Samples().Random(random)
		for range random.IntN(6) { // more starters, and loose ends
			p.pieces[random.IntN(len(p.pieces))] = piece(random.IntN(len(shapes)))
		}
		agreesWithStepping(t, p)
		if p.Fallen() != 0 {
			t.Fatal("a run changed its start")
		}
		if p.Final().GoalFallen() {
			yes++
		}
	}
	if yes < trials/20 || yes > trials*19/20 {
		t.Errorf("%d of %d goals fall", yes, trials)
	}
}

func TestBudgetsGiveUnknown(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, ctx := range []context.Context{cancelled, games.WithPlainSearch(cancelled), games.WithMemory(t.Context(), 10)} {
		if d, err := Random(games.Seeded(1), 9, 9).Decide(ctx); d.Verdict != games.Unknown || !errors.Is(err, games.ErrUnknown) {
			t.Errorf("Decide: got %v, %v", d, err)
		}
		if _, err := Both().Verify(ctx); !errors.Is(err, games.ErrUnknown) {
			t.Errorf("Verify: got %v", err)
		}
	}
}

func TestParse(t *testing.T) {
	if got := MustParse("\ufeff\r\n\t>-W. # a fork\r\n\tFSJ|; LN7E\r\n").String(); got != ">─┤.\n┌┬┘│\n└┴┐├" {
		t.Errorf("got\n%s", got)
	}
	if all, err := ParseAll(">*\n\nstep 9\nv;*"); err != nil || len(all) != 2 || all[1].Steps() != 2 {
		t.Errorf("got %v, %v", all, err)
	}
	if zero := (Position{}); !same(MustParse(zero.String()), zero.Final()) {
		t.Error("the zero position does not parse back")
	}
	for text, want := range map[string]string{
		"":            "no arrangement",
		">─\n─":       "line 2: the row has 1 cells",
		">┼*":         "lines cannot cross",
		"> *":         "column 1 is no piece",
		"step -1;>*":  "a number from 0",
		"step 1; >?*": "is no piece",
		">*\n\n>*":    "2 positions",
		strings.Repeat(".", 1<<14) + strings.Repeat("\n.", 1<<13): "limit",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("step 2; .v.; >┴*")
	f.Add(Both().Try(Delays{"a": 0, "b": 3}).String())
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := Parse(text); err == nil && !same(MustParse(p.String()), p) {
			t.Errorf("%q does not parse back", p)
		}
	})
}

func TestDiagramLeavesAnUnpushedBranchStanding(t *testing.T) {
	fork := func(steps int) diagram.Run {
		grid, _ := MustParse(".*...;>┴──<").Advance(steps).Diagram().(diagram.Grid)
		return grid.Runs[6]
	}
	if fork(1).Pushed != 0 || sides(fork(2).Pushed) != west || sides(fork(3).Pushed) != west|east {
		t.Errorf("got %v, %v and %v", fork(1), fork(2), fork(3))
	}
}

// BenchmarkFinal runs one line that winds through every cell of a square.
func BenchmarkFinal(b *testing.B) {
	for name, n := range map[string]int{"1e4": 100, "1e6": 1000, "1e7": 3162} {
		line := strings.Repeat("─", n-2)
		p := MustParse(">" + line + "┐\n" + strings.Repeat("┌"+line+"┘\n└"+line+"┐\n", n/2-1) + "*" + line + "┘")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if p.Final().Steps() != n*n {
					b.Fatal("the wave stopped early")
				}
			}
		})
	}
}
