package reductions_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/reductions/internal/discs"
	"github.com/gamenotes/gamenotes/games/reductions/internal/tour"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/othello"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestOthelloReductionAgrees(t *testing.T) {
	report, err := reduce.Check(t.Context(), reductions.GeographyToOthello)
	if err != nil || report.Err() != nil {
		t.Fatal(report, err)
	}
	t.Log(report)
}

func TestOthelloBoardsOfFormulasAreSolvedOutright(t *testing.T) {
	chain := reduce.Compose(reduce.Compose(reductions.QBFToGeography, reductions.BipartiteGeographyToDegreeThree), reductions.GeographyToOthello)
	for text, want := range map[string]games.Verdict{
		"∀x ∃y (x ∨ y)(¬x ∨ ¬y)": games.Yes,
		"∃y ∀x (x ∨ y)(¬x ∨ ¬y)": games.No,
	} {
		board := othello.MustParse(chain.Apply(qbf.MustParse(text)).Target.String())
		if got, err := solve.Decide(t.Context(), board); err != nil || got.Verdict != want {
			t.Error(text, got, err)
		}
	}
}

// With most of its ballast gone, Black cannot win.
func TestOthelloWithoutBallastIsRefuted(t *testing.T) {
	damaged := reduce.New("no ballast", func(p geography.Position) othello.Position {
		b := discs.Board(p)
		rows, cols := b.Size()
		return othello.New(rows, cols, games.Left, func(row, col int) othello.Disc {
			if row > rows/2 && b.At(row, col) == othello.Black {
				return othello.White
			}
			return b.At(row, col)
		})
	})
	report, err := reduce.Check(t.Context(), damaged,
		reduce.Using(games.Samples[geography.Position]{}), reduce.Instances(geography.MustParse("start a; a -> b")))
	if err != nil || report.Status != reduce.Refuted {
		t.Error(report, err)
	}
}

func TestOthelloRefusals(t *testing.T) {
	for _, p := range []geography.Position{
		geography.MustParse("start a; a -> b -> c -> a"),
		geography.MustParse("start a; a -> {b c d}"),
		tour.Random(rand.New(rand.NewPCG(1, 1)), 2000),
	} {
		if reductions.GeographyToOthello.Refusal(p) == nil {
			t.Errorf("%.60s is not refused", p)
		}
	}
}
