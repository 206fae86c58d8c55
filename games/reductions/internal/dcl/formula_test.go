package dcl

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/planar"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
)

var long = flag.Bool("long", false, "run the strict and planar forms on two variables too")

// everyFunction returns each Boolean function of n variables, as a smallest CNF, under
// each prefix.
func everyFunction(n int) (all []qbf.Formula) {
	matrices, prefixes := []string{"⊤", "()", "(x)", "(¬x)"}, []string{"∃x", "∀x"}
	if n == 2 {
		prefixes = []string{"∃x ∃y", "∃x ∀y", "∀x ∃y", "∀x ∀y"}
		matrices = append(matrices, "(y)", "(¬y)", "(x)(y)", "(x)(¬y)", "(¬x)(y)", "(¬x)(¬y)",
			"(x ∨ y)", "(x ∨ ¬y)", "(¬x ∨ y)", "(¬x ∨ ¬y)", "(x ∨ y)(¬x ∨ ¬y)", "(x ∨ ¬y)(¬x ∨ y)")
	}
	for _, prefix := range prefixes {
		for _, matrix := range matrices {
			all = append(all, qbf.MustParse(prefix+" "+matrix))
		}
	}
	return all
}

func TestEveryFunctionOfOneOrTwoVariables(t *testing.T) {
	strict := func(f qbf.Formula) constraint.DCL { return Strict(FromFormula(f)) }
	strictPlanar := func(f qbf.Formula) constraint.DCL { return Strict(PlanarFromFormula(f)) }
	for _, c := range []struct {
		form      string
		build     func(qbf.Formula) constraint.DCL
		variables int
		slow      bool
		want      string // as an independent implementation found
	}{
		{"light", FromFormula, 1, false, "328 to 399 edges, period 2368"},
		{"light", FromFormula, 2, false, "575 to 810 edges, period 14208"},
		{"strict", strict, 1, false, "to 13851 edges, period 9472"},
		{"strict", strict, 2, true, "to 28119 edges, period 56832"},
		{"planar", PlanarFromFormula, 1, false, ""},
		{"planar", PlanarFromFormula, 2, true, ""},
		{"strict planar", strictPlanar, 1, false, ""},
	} {
		if c.slow && !*long {
			continue
		}
		var sizes []int
		var longest int64
		for _, f := range everyFunction(c.variables) {
			p := c.build(f)
			want, _ := f.Decide(t.Context())
			got, err := p.Decide(t.Context())
			run, _ := p.Period(t.Context())
			if err != nil || got.Verdict != want.Verdict || run.Lead != 0 {
				t.Errorf("%s, %v: got %v with %v, %v; want %v", c.form, f, got, run, err, want)
			}
			if strings.HasSuffix(c.form, "planar") && !planar.Is(p.Graph().Order(), edgesOf(p.Graph())) {
				t.Errorf("%s, %v: the graph is not planar", c.form, f)
			}
			sizes, longest = append(sizes, p.Graph().Size()), max(longest, run.Period)
		}
		got := fmt.Sprintf("%d to %d edges, period %d", slices.Min(sizes), slices.Max(sizes), longest)
		if t.Logf("%s, %d: %s", c.form, c.variables, got); !strings.HasSuffix(got, c.want) {
			t.Errorf("%s, %d variables: got %s, want %s", c.form, c.variables, got, c.want)
		}
	}
}

func TestStrictTakesFourStepsForOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		p := constraint.DCL{}.Samples().Random(random)
		slow := Strict(p)
		for step := range 12 {
			for e := range p.Graph().Size() {
				own := p.Graph().Edge(e)
				first, _ := slow.Graph().Find(own.Name + "@1")
				last, _ := slow.Graph().Find(own.Name + "@4")
				if own.Active != (slow.Graph().Edge(first).Active || slow.Graph().Edge(last).Active) {
					t.Fatalf("%v\nafter %d steps, the strict form differs at %s", p, step, own.Name)
				}
			}
			var err error
			p, _ = p.Step()
			if slow, err = slow.Run(t.Context(), 4); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// eulerCharacteristic is V − E + F for the listed orders of the edges at the vertices.
func eulerCharacteristic(g constraint.Graph) int {
	type end struct {
		edge int
		in   bool
	}
	next := map[end]end{} // round a face
	for v := range g.Order() {
		ends := g.Vertex(v).Ends
		for i, at := range ends {
			after := ends[(i+1)%len(ends)]
			next[end{at.Edge, at.In}] = end{after.Edge, !after.In}
		}
	}
	faces := 0
	for at := range next {
		faces++
		for after, left := next[at]; left; after, left = next[at] {
			delete(next, at)
			at = after
		}
	}
	return g.Order() - g.Size() + faces
}

func TestStrictKeepsTheEmbedding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		p := constraint.DCL{}.Samples().Random(random)
		if want, got := eulerCharacteristic(p.Graph()), eulerCharacteristic(Strict(p).Graph()); got != want {
			t.Fatalf("%v\nV − E + F goes from %d to %d", p, want, got)
		}
	}
}

// A companion that rests is never active with its piece, so its joint never fires.
func TestTheCheckCatchesRestingCompanions(t *testing.T) {
	resting := func(p constraint.DCL) constraint.DCL {
		return rewrite(Strict(p), func(end string) string {
			if !strings.HasSuffix(end, "@4companion") {
				return end
			}
			return map[byte]string{'!': "-", '-': "+"}[end[0]] + end[1:]
		})
	}
	fromFormula := reduce.New("resting", func(f qbf.Formula) constraint.DCL { return resting(FromFormula(f)) })
	report, err := reduce.Check(t.Context(), fromFormula, reduce.Using(games.Samples[qbf.Formula]{Small: slices.Values(everyFunction(1))}))
	if err != nil || report.Status != reduce.Refuted || report.Counterexample.Source.String() != "∃x ⊤" {
		t.Error(report, err)
	}
	if report, err := reduce.Check(t.Context(), reduce.New("resting", resting)); err != nil || report.Status != reduce.Refuted {
		t.Error(report, err)
	}
}

func BenchmarkPeriod(b *testing.B) {
	for name, p := range map[string]constraint.DCL{
		"light-5":  FromFormula(qbf.Random(games.Seeded(1), 5, 6, 3)),
		"planar-3": PlanarFromFormula(qbf.Random(games.Seeded(1), 3, 3, 2)),
		"strict-3": Strict(FromFormula(qbf.Random(games.Seeded(1), 3, 3, 2))),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run, err := p.Period(b.Context())
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(run.Period), "steps")
				b.ReportMetric(float64(p.Graph().Size()), "edges")
			}
		})
	}
}
