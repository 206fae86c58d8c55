package reductions_test

import (
	"strconv"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/plank"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestPlankCheck(t *testing.T) {
	report, err := reduce.Check(t.Context(), reductions.NCLToPlank, unhurried)
	if t.Log(report); err != nil || report.Err() != nil {
		t.Error(err, report.Err())
	}
}

func TestPlankBoardsOfFormulasAreSolved(t *testing.T) {
	chain := reduce.Compose(reductions.QBFToNCL, reductions.NCLToPlank)
	for text, want := range map[string]games.Verdict{
		"∃x (x)": games.Yes, "∃x (x)(¬x)": games.No, "∀x (x ∨ ¬x)": games.Yes, "∀x (x)": games.No,
		"∃x ∃y (x ∨ y)(¬x)": games.Yes, "∃x ∃y (x ∨ y)(¬x)(¬y)": games.No,
	} {
		board := plank.MustParse(chain.Apply(qbf.MustParse(text)).Target.String())
		result, err := solve.Puzzle(t.Context(), board)
		if t.Log(text, board.Board().Rows, board.Board().Cols, len(result.Moves), result.Nodes); err != nil || result.Verdict != want {
			t.Errorf("%s: %v, %v", text, result, err)
		}
	}
}

func TestPlankReplaysAFormulasStrategy(t *testing.T) {
	f := qbf.MustParse("∀a ∃b ∀c ∃d (a ∨ b)(¬a ∨ ¬b)(c ∨ d ∨ a)(¬c ∨ ¬d ∨ b)")
	image := reduce.Compose(reductions.QBFToNCL, reductions.NCLToPlank).Apply(f)
	solution, err := image.Solution(t.Context())
	if err == nil {
		err = solve.CheckSolution(image.Target, solution...)
	}
	if err != nil || len(solution) < 100 {
		t.Errorf("%d moves: %v", len(solution), err)
	}
}

func BenchmarkPlankSizes(b *testing.B) {
	chain := reduce.Compose(reductions.QBFToNCL, reductions.NCLToPlank)
	for _, n := range []int{3, 10, 100} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			var board plank.Board
			for b.Loop() {
				board = chain.Apply(qbf.Random(games.Seeded(1), n, n, 3)).Target.Board()
			}
			b.ReportMetric(float64(board.Rows), "rows")
			b.ReportMetric(float64(board.Cols), "columns")
			b.ReportMetric(float64(len(board.Stumps)), "stumps")
		})
	}
}
