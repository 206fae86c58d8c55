package reductions_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/rules/sat"
	"github.com/gamenotes/gamenotes/games/solve"
)

func ExampleQBFToNCL() {
	image := reductions.QBFToNCL.Apply(qbf.MustParse("∀x ∃y (x ∨ y)(¬x ∨ ¬y)"))
	moves, _ := image.Solution(context.Background())
	fmt.Println(image.Target.Graph().Order(), "vertices,", len(moves), "moves")
	fmt.Println(solve.CheckSolution(image.Target, moves...))
	// Output:
	// 24 vertices, 59 moves
	// <nil>
}

type nclPass = reduce.Reduction[constraint.NCL, constraint.NCL]

var (
	nclPassesOfAnyGraph = []nclPass{reductions.NCLToNoLooseEnds, reductions.NCLToProtected, reductions.NCLToPlanar}
	nclPassesOfUsual    = []nclPass{
		reductions.NCLToOneWeight, reductions.PlanarNCLToOneWeight, reductions.NCLToAndOr, reductions.NCLToLightPlanar, reductions.NCLToNormalForm,
	}
)

func nclAgrees[S, T any](t *testing.T, r reduce.Reduction[S, T], options ...reduce.Option) {
	t.Helper()
	if report, err := reduce.Check(t.Context(), r, options...); err != nil || report.Err() != nil || report.Carried == 0 {
		t.Error(report, err)
	}
}

func nclPuzzles(t *testing.T, texts ...string) (puzzles []constraint.NCL) {
	t.Helper()
	for _, text := range texts {
		p, err := constraint.ParseNCL(text)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func TestFormulasBecomeOnePlayerLogic(t *testing.T) {
	awkward := qbf.MustParse("∀try ∃sat ∀c1 ∃f2 (try ∨ sat ∨ sat)(¬try ∨ ¬sat)(c1 ∨ ¬c1 ∨ f2)")
	nclAgrees(t, reductions.QBFToNCL, reduce.Random(30), reduce.Instances(awkward, qbf.Formula{}, qbf.MustParse("∃x (x)"), qbf.MustParse("∃x (x)()")))
	nclAgrees(t, reductions.SATToOrientation, reduce.Random(100), reduce.Instances(sat.Formula{}, sat.MustParse("(x)"), sat.MustParse("(x)()")))
	nclAgrees(t, reductions.OrientationToNormalForm, reduce.Random(15), reduce.Carrying(40), reduce.Instances(
		reductions.SATToOrientation.Apply(sat.MustParse("(x ∨ y ∨ z)(¬x ∨ ¬y ∨ z)(x ∨ ¬y ∨ ¬z)(¬x ∨ y)")).Target,
		reductions.SATToOrientation.Apply(sat.MustParse("(x ∨ y)(¬x ∨ y)(x ∨ ¬y)(¬x ∨ ¬y)")).Target))
}

// k33 is not planar, and has a vertex with room for a loop.
const k33 = "OR +a +b -c; OR -d +e +f; OR +g -h +i; OR -a +d -g; OR -b -e +h; MIN3 +c:2 -f:1 -i:3 +l:2 -l:1; goal h"

func TestNCLPassesAgree(t *testing.T) {
	rare := nclPuzzles(t,
		"MIN2 -a:1 +b:2 -c:1; MIRROR +a; MIN2 +d:2; VAR -d +c; LOOSE -b; goal b",
		"MIN2 -a:1 -c:1 +b:2; MIRROR +a; VAR +c +d; LOOSE -d; LOOSE -b; target a b c",
		"LOOSE +a; WIRE -a +b; LOOSE -b; goal a; reversed a",
		// The hub's edges are not listed in the order of the rim.
		"RED4 +a +c -b -d; OR -a +p -s; OR +b -p +q; OR -c -q +r; OR +d -r +s; goal a")
	few := constraint.NCL{}.Samples()
	few.Small = nil
	for _, r := range slices.Concat(nclPassesOfAnyGraph, nclPassesOfUsual) {
		nclAgrees(t, r, reduce.Using(few), reduce.Random(40), reduce.Instances(rare...))
	}
	for _, r := range nclPassesOfAnyGraph {
		nclAgrees(t, r, reduce.Using(few), reduce.Random(10), reduce.Instances(nclPuzzles(t, k33, "OR +l -l -a; LOOSE +a; goal l")...))
	}
	nclAgrees(t, reductions.NCLToPlanar, reduce.Random(40))
}

func TestNCLPassesRefuseWhatHasNoGadget(t *testing.T) {
	for _, r := range nclPassesOfUsual {
		for text, want := range map[string]string{
			"top: MIN3 +a:2 +b:1; LOOSE -a; LOOSE -b; goal a": "the vertex top (MIN3",
			"AND +l -l +a; LOOSE -a; goal l":                  "the edge l is a loop",
		} {
			if err := r.Refusal(nclPuzzles(t, text)[0]); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%v on %s: got %v, want %s", r, text, err, want)
			}
		}
	}
}

func TestQBFIsSolvedInThePlanarForms(t *testing.T) {
	var formulas []qbf.Formula
	for _, text := range []string{"∀x (x)", "∀x (x ∨ ¬x)", "∀x ∃y (x ∨ y)(¬x ∨ ¬y)", "∃y ∀x (x ∨ y)(¬x ∨ ¬y)"} {
		formulas = append(formulas, qbf.MustParse(text))
		if light := reductions.QBFToNCL.Apply(qbf.MustParse(text)).Target; reductions.NCLToPlanar.Apply(light).Target.Graph().Order() == light.Graph().Order() {
			t.Errorf("%s needs no crossover, and so tests none", text)
		}
	}
	for _, form := range []nclPass{reductions.NCLToLightPlanar, reductions.NCLToNormalForm} {
		r := reduce.Compose(reductions.QBFToNCL, form)
		report, err := reduce.Check(t.Context(), r, reduce.Using(games.Samples[qbf.Formula]{Small: slices.Values(formulas)}), reduce.Random(0))
		if err != nil || report.Yes != 2 || report.No != 2 || report.Carried != 2 || !slices.Contains(report.Promises, "planar") {
			t.Error(report, err)
		}
	}
}

// nclRefuted edits the text of each target, and expects the check to notice.
func nclRefuted[S any, T fmt.Stringer](t *testing.T, r reduce.Reduction[S, T], parse func(string) (T, error), from, to string) {
	t.Helper()
	broken := reduce.New("broken", func(source S) T {
		target := r.Apply(source).Target
		if edited, err := parse(strings.ReplaceAll(target.String(), from, to)); err == nil {
			return edited
		}
		return target
	})
	if report, err := reduce.Check(t.Context(), broken); err != nil || report.Status != reduce.Refuted || report.Counterexample.Panic != nil {
		t.Errorf("%v with %s for %s: %v, %v", r, to, from, report, err)
	}
}

func TestBrokenOnePlayerReductionsAreRefuted(t *testing.T) {
	// An AND made an OR has blue edges where it had red ones.
	nclRefuted(t, reductions.QBFToNCL, constraint.ParseNCL, "latch2.and2: AND", "latch2.and2: OR")
	nclRefuted(t, reductions.SATToOrientation, constraint.ParseOrientation, "MIN2", "MIN0")
	nclRefuted(t, reductions.OrientationToNormalForm, constraint.ParseOrientation, ".and2: AND", ".and2: OR")
	for _, r := range slices.Concat(nclPassesOfAnyGraph, nclPassesOfUsual) {
		nclRefuted(t, r, constraint.ParseNCL, "AND", "OR")
	}
}

func BenchmarkNCL(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		f := qbf.Random(games.Seeded(1), n, n, 3)
		b.Run(fmt.Sprint("QBF/", n), func(b *testing.B) {
			for b.Loop() {
				reductions.QBFToNCL.Apply(f)
			}
		})
	}
	light := reductions.QBFToNCL.Apply(qbf.Random(games.Seeded(1), 10, 10, 3)).Target
	for _, r := range slices.Concat(nclPassesOfAnyGraph, nclPassesOfUsual) {
		b.Run(r.Name(), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(r.Apply(light).Target.Graph().Order()), "vertices")
			}
		})
	}
}
