package reductions_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/nonogram"
	"github.com/gamenotes/gamenotes/games/rules/sat"
	"github.com/gamenotes/gamenotes/games/solve"
)

func nonogramAgrees[S, T any](t *testing.T, r reduce.Reduction[S, T], options ...reduce.Option) {
	t.Helper()
	report, err := reduce.Check(t.Context(), r, options...)
	if t.Log(report); err != nil || report.Err() != nil {
		t.Error(err, report.Err())
	}
}

func TestSATToNonogram(t *testing.T) { nonogramAgrees(t, reductions.SATToNonogram) }

func TestBoundedNCLToSAT(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var inPlay []constraint.BoundedNCL
	for range 300 {
		start := constraint.BoundedNCL{}.Samples().Random(random)
		played, free := start, start.Graph().NCLTo(start.Graph())
		for range 1 + random.IntN(6) {
			played, free = nonogramStep(random, played), nonogramStep(random, free)
		}
		inPlay = append(inPlay, played, start.Graph().BoundedNCLTo(free.Graph()))
	}
	nonogramAgrees(t, reductions.BoundedNCLToSAT, reduce.Instances(inPlay...))
}

func nonogramStep[P games.Puzzle[P]](random *rand.Rand, p P) P {
	chosen, seen := p, 0
	for next := range p.Successors {
		if seen++; random.IntN(seen) == 0 {
			chosen = next
		}
	}
	return chosen
}

func TestBoundedNCLToNonogram(t *testing.T) {
	samples := constraint.BoundedNCL{}.Samples()
	samples.Small = nil
	nonogramAgrees(t, reduce.Compose(reductions.BoundedNCLToSAT, reductions.SATToNonogram), reduce.Using(samples), reduce.Random(30), unhurried)
}

func TestNonogramWithoutItsLastClauseIsRefuted(t *testing.T) {
	broken := reduce.New("broken", func(f sat.Formula) nonogram.Position {
		clauses := f.Logic()
		return reductions.SATToNonogram.Apply(sat.New(clauses[:max(len(clauses)-1, 0)])).Target
	})
	if report, err := reduce.Check(t.Context(), broken); err != nil || report.Status != reduce.Refuted {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestNonogramOfMillionsOfCellsReplays(t *testing.T) {
	image := reductions.SATToNonogram.Apply(sat.Random(rand.New(rand.NewPCG(1, 0)), 50, 150, 3))
	moves, err := image.Solution(t.Context())
	if err != nil || len(moves) != 1999 {
		t.Fatal(len(moves), err)
	}
	board := nonogram.MustParse(image.Target.String())
	if err := solve.CheckSolution(board, moves...); err != nil {
		t.Error(err)
	}
	moves[0] = games.Move(strings.Replace(string(moves[0]), "#.", ".#", 1))
	if solve.CheckSolution(board, moves...) == nil {
		t.Error("a changed row passes")
	}
}
