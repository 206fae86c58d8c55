package qbf_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
)

func Example() {
	f := qbf.MustParse("exists x forall y exists z (!x | y) & (y | z) & (!y | !z)")
	fmt.Println(f)
	fmt.Println(f.Decide(context.Background()))
	// Output:
	// ∃x ∀y ∃z (¬x ∨ y)(y ∨ z)(¬y ∨ ¬z)
	// yes: ¬x <nil>
}

func TestDecide(t *testing.T) {
	for text, want := range map[string]string{
		textbook: "no",
		"∃x ∀y ∃z (x ∨ y ∨ ¬z)(¬x ∨ ¬y)(z ∨ x)": "no",
		"∀x ∃y (x ∨ ¬y)(¬x ∨ y)":                "yes",
		"∃y ∀x (x ∨ ¬y)(¬x ∨ y)":                "no",
		"∀x ∀y ∃z (x ∨ ¬y)":                     "no: ¬x y",
		"∀x (x ∨ ¬x)":                           "yes",
		"⊤":                                     "yes",
		"()":                                    "no",
		"p cnf 2 2\na 1 0\n1 -2 0\n-1 2 0":      "no",
	} {
		if got, err := qbf.MustParse(text).Decide(t.Context()); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestFormulasAreImmutable(t *testing.T) {
	f := qbf.MustParse(textbook)
	f.Variables()[0].Universal = true
	f.Clauses()[0].Literals[0] = f.Clauses()[0].Literals[0].Not()
	for simpler := range f.Samples().Simpler(f) {
		_ = simpler.QDIMACS()
	}
	if f.String() != textbook {
		t.Errorf("the formula became %v", f)
	}
}

// size returns the numbers of variables, clauses and literals.
func size(f qbf.Formula) []int {
	literals := 0
	for _, c := range f.Clauses() {
		literals += len(c.Literals)
	}
	return []int{len(f.Variables()), len(f.Clauses()), literals}
}

func TestSmallFormulas(t *testing.T) {
	seen := map[string]bool{}
	var previous qbf.Formula
	for f := range previous.Samples().Small {
		seen[f.String()] = true
		if slices.Compare(size(previous), size(f)) > 0 {
			t.Fatalf("%v comes before %v", previous, f)
		}
		previous = f
		fast, err := f.Decide(t.Context())
		plain, plainErr := f.Decide(games.WithPlainSearch(t.Context()))
		if err != nil || plainErr != nil || fast.Verdict != plain.Verdict {
			t.Fatalf("%v: %v, %v; by the definition %v, %v", f, fast, err, plain, plainErr)
		}
	}
	// 2ⁿ prefixes, times the sets of the 3ⁿ − 1 clauses: 24,648 in all.
	if want := 2*4 + 4*256 + 8*(1+26+325+2600); len(seen) != want {
		t.Errorf("%d distinct formulas, want %d", len(seen), want)
	}
}

func TestRandomSamplesAndTheirSimplerForms(t *testing.T) {
	samples := qbf.Formula{}.Samples()
	random := rand.New(rand.NewPCG(1, 1))
	met := map[string]int{}
	for range 500 {
		f := samples.Random(random)
		decision, err := f.Decide(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		met[decision.Answer()]++
		met["empty clause"] += strings.Count(f.String(), "()")
		for simpler := range samples.Simpler(f) {
			again := qbf.MustParse(simpler.String())
			if slices.Compare(size(simpler), size(f)) >= 0 || !slices.Equal(again.Variables(), simpler.Variables()) {
				t.Fatalf("%v is not a simpler form of %v", simpler, f)
			}
		}
	}
	if met["yes"] < 150 || met["no"] < 150 || met["empty clause"] == 0 {
		t.Errorf("lopsided sample: %v", met)
	}
}

func TestRandom(t *testing.T) {
	f := qbf.Random(games.Seeded(7), 4, 30, 3)
	if f.String() != qbf.Random(games.Seeded(7), 4, 30, 3).String() || f.String() == qbf.Random(games.Seeded(8), 4, 30, 3).String() {
		t.Error("the seed does not determine the formula")
	}
	if !strings.HasPrefix(f.String(), "∀x1 ∃x2 ∀x3 ∃x4 (") || !slices.Equal(size(f), []int{4, 30, 90}) {
		t.Errorf("got %v", f)
	}
	for _, c := range f.Clauses() {
		if l := c.Literals; l[0].Index >= l[1].Index || l[1].Index >= l[2].Index {
			t.Errorf("%v repeats a variable", c)
		}
	}
}

func spans(t *testing.T, f qbf.Formula) []diagram.Span {
	text, ok := f.Diagram().(diagram.Text)
	if !ok {
		t.Fatalf("the diagram is a %T", f.Diagram())
	}
	return slices.Concat(text.Lines...)
}

func TestDiagram(t *testing.T) {
	var groups []string
	for _, span := range spans(t, qbf.MustParse("∃c₁ ∀y (c₁)(y)")) {
		if span.Group != "" {
			groups = append(groups, span.Group)
		}
	}
	if want := []string{"c1", "y", "c₁", "c₂"}; !slices.Equal(groups, want) {
		t.Errorf("groups %q, want %q", groups, want)
	}
	large := spans(t, qbf.Random(games.Seeded(1), 5000, 9000, 3))
	if last := large[len(large)-1].Text; len(large) > 1000 || !strings.Contains(last, "9000 clauses") {
		t.Errorf("a large formula has %d spans, ending %q", len(large), last)
	}
}
