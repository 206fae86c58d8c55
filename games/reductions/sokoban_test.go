package reductions_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/rules/sokoban"
)

var sokobanGraphs = flag.Int("sokoban", 60, "how many random graphs to check NCL → Sokoban on")

func TestNCLToSokoban(t *testing.T) {
	var awkward []constraint.NCL
	for _, text := range []string{
		"LOOSE +a; LOOSE -a; goal a",
		"LOOSE +a; LOOSE -a; target a",
		"AND +a -b -c; AND -a +b +c; goal b",
		"AND +a -b -c; AND -a +b +c; target a b c",
		"OR +a -b -c; LOOSE -a; LOOSE +b; LOOSE +c; goal b; reversed b",
		"OR +a -b -c; OR -a +b +c; AND +d -e -f; OR -d +e +f; target a c d e f",
	} {
		p, err := constraint.ParseNCL(text)
		if err != nil {
			t.Fatal(err)
		}
		awkward = append(awkward, p)
	}
	report, err := reduce.Check(t.Context(), reductions.NCLToSokoban, reduce.Instances(awkward...), reduce.Random(*sokobanGraphs))
	if err != nil || report.Err() != nil {
		t.Fatal(report, err)
	}
	t.Log(report)
}

func TestNCLToSokobanRefusesOtherGraphs(t *testing.T) {
	for text, want := range map[string]string{
		"WIRE +a -b; LOOSE -a; LOOSE +b; goal a":                                               "ANDs, ORs and loose ends",
		"OR +a -a +b; LOOSE -b; goal b":                                                        "loop",
		"OR +a -b -c; OR +d -e -f; OR -g +h -i; OR -a -d +g; OR +b +e -h; OR +c +f +i; goal a": "planar",
	} {
		if err := reductions.NCLToSokoban.Refusal(constraint.MustParse(text).NCL()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

var formulaToSokoban = reduce.Compose(reduce.Compose(reductions.QBFToNCL, reductions.NCLToLightPlanar), reductions.NCLToSokoban)

func TestSokobanSolverDecidesFormulas(t *testing.T) {
	for text, want := range map[string]games.Verdict{"∃x (x)": games.Yes, "∃x (x)(¬x)": games.No} {
		level := sokoban.MustParse(formulaToSokoban.Apply(qbf.MustParse(text)).Target.String())
		solution, err := level.Solve(t.Context())
		if solution.Verdict != want {
			t.Errorf("%s: %v, %v", text, solution.Verdict, err)
		}
		rows, cols := level.Size()
		t.Logf("%s: %d × %d, %d boxes, %d pushes, %d positions", text, rows, cols, level.Boxes(), len(solution.Moves), solution.Nodes)
	}
}

func TestFormulaToSokoban(t *testing.T) {
	for _, text := range []string{"∃x (x)", "∀x (x ∨ ¬x)"} {
		image := formulaToSokoban.Apply(qbf.MustParse(text))
		pushes, err := image.Solution(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		lurd, err := image.Target.LURD(pushes...)
		if err != nil {
			t.Fatal(err)
		}
		level := sokoban.MustParse(image.Target.String())
		if end, err := level.AfterLURD(lurd); err != nil || level.Solved() || !end.Solved() {
			t.Errorf("%s: the solution does not replay: %v", text, err)
		}
		rows, cols := level.Size()
		t.Logf("%s: %d × %d, %d boxes, %d pushes, %d steps", text, rows, cols, level.Boxes(), len(pushes), len(lurd))
	}
}
