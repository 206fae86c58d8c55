package amazons_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/amazons"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestConforms(t *testing.T) {
	if _, err := gametest.Partizan(t.Context(), amazons.MustParse("x.#|...|#.o"), gametest.Parser(amazons.Parse)); err != nil {
		t.Error(err)
	}
}

func TestUsualOpening(t *testing.T) {
	p := amazons.Board(10, 10)
	moves, starts := 0, map[string]bool{}
	p.MovesFor(games.Right, func(m games.Move, _ amazons.Position) bool {
		moves++
		starts[strings.Split(string(m), "-")[0]] = true
		return true
	})
	if got := fmt.Sprint(moves, starts); got != "2176 map[a4:true d1:true g1:true j4:true]" {
		t.Errorf("got %s", got)
	}
	if got := amazons.MustParse(".B.B.|B...B|.....|W...W|.W.W.").String(); got != "5x5" {
		t.Errorf("got %s", got)
	}
}

func TestAfter(t *testing.T) {
	p := amazons.MustParse("x..|.#.|..o")
	if q, err := p.After("a3-c3/a3", "C1-A1(A2)", "c3-c1xc2"); err != nil || !q.Equal(amazons.MustParse("#..|###|o.x")) {
		t.Errorf("got %v, %v", q, err)
	}
	wide := amazons.MustParse("x" + strings.Repeat(".", 29))
	if q, err := wide.After("a1-ad1/ac1"); err != nil || !strings.HasSuffix(q.String(), ".#x") {
		t.Errorf("got %v, %v", q, err)
	}
	for move, want := range map[games.Move]string{
		"a3": "as in d1-d7/g7", "a3-d3/a3": "d3 is not on the board", "a3-a0/a3": "a0 is not on the board", "b3-c3/b3": "no amazon on b3",
		"a3-c2/a3": "amazon has no clear line", "a3-a3/a2": "amazon has no clear line", "a3-a2/c2": "arrow has no clear line",
		"a3-a2/a2": "arrow has no clear line",
	} {
		if _, err := p.After(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", move, err, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"3x9": "needs 4 × 4", "x.|.": "row 2 has length 1", "x?o": `'?' is not a cell`, "9999x9999": "at most", "": "no board",
	} {
		if _, err := amazons.ParseAll(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"4x5", "0x0", "x.#|..o", "\ufeffB .\r\n. W\r\n", "# # x"} {
		f.Add(seed, "a1-b1/a1")
	}
	f.Fuzz(func(t *testing.T, text, move string) {
		p, err := amazons.Parse(text)
		if err != nil {
			return
		}
		if next, err := p.After(games.Move(move)); err == nil {
			p = next
		}
		if again, err := amazons.Parse(p.String()); err != nil || !again.Equal(p) {
			t.Errorf("%q came back as %v, %v", p, again, err)
		}
	})
}

func TestComponentsMeetAtCorners(t *testing.T) {
	var got []string
	amazons.MustParse("x##..|#.###|###o.|xo###").Components(func(p amazons.Position) bool {
		got = append(got, p.String())
		return true
	})
	if want := []string{"x#|#.", "o."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The first value is from CGSuite's tests, and the next four were computed by cgt-tools.
func TestKnownValues(t *testing.T) {
	for text, want := range map[string]string{
		"x...|o...": "{3,{4|0,{1|*,0}},{4|{0,{1/2|0}|{*|0}},{1,{2|0}|-1,{0|-2}},{1|-1}}|-3,{0,{*,0|-1}|-4},{{1,{2|0}|-1,{0|-2}},{1|-1},{{0|*}|0,{0|-1/2}}|-4}}",
		"x.o":       "*", "x..o": "{1|-1}", "x.|.o": "0", "x..|..o": "{1,{2|0}|-1,{0|-2}}",
		"#x.|.##":                      "1", // a defective territory
		"o" + strings.Repeat(".", 200): "-200",
	} {
		if got, err := solve.Value(t.Context(), amazons.MustParse(text)); err != nil || got.Value != cgt.MustParse(want) {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestSolverAgreesWithTheRules(t *testing.T) {
	plain := games.WithPlainSearch(t.Context())
	for seed := range uint64(150) {
		p := amazons.Random(games.Seeded(seed), 3, 4, 1+int(seed%3), 4-int(seed%3))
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

// Sparse boards have many regions, and territories too large to be counted at once.
func TestOutcomesAgreeWithValues(t *testing.T) {
	for seed := range uint64(60) {
		p := amazons.Random(games.Seeded(seed), 5, 6, 1+int(seed%2), 18-int(seed%2))
		value, err := solve.Value(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		got, err := solve.PartizanOutcome(solve.WithOneMove(t.Context()), p)
		want, _ := solve.PartizanOutcome(t.Context(), value.Value)
		if err != nil || got.Class != want.Class {
			t.Fatalf("%v is %v: got %v, %v", p, value.Value, got, err)
		}
	}
}

func TestLargeBoardsKeepToTheBudget(t *testing.T) {
	brief, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	for _, ctx := range []context.Context{brief, games.WithMemory(t.Context(), 1<<20)} {
		for _, p := range []amazons.Position{amazons.Board(10, 10), amazons.Board(300, 300)} {
			if _, err := solve.PartizanOutcome(ctx, p); !errors.Is(err, games.ErrUnknown) {
				t.Errorf("outcome of %v: got %v", p, err)
			}
			if _, err := solve.Value(ctx, p); !errors.Is(err, games.ErrUnknown) {
				t.Errorf("value of %v: got %v", p, err)
			}
		}
	}
}

func BenchmarkDecide(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"corners-4x4", "x...|....|....|...o"}, {"corners-4x5", "x....|.....|.....|....o"}, {"opening-4x5", "4x5"}, {"opening-5x4", "5x4"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				got, err := solve.Decide(b.Context(), solve.First(games.Left, amazons.MustParse(c.text)))
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(got.Nodes), "nodes")
			}
		})
	}
}

func BenchmarkValue(b *testing.B) {
	for b.Loop() {
		if _, err := solve.Value(b.Context(), amazons.MustParse("x...|....|...o")); err != nil {
			b.Fatal(err)
		}
	}
}
