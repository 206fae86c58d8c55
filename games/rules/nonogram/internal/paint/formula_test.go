package paint

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/internal/budget"
)

func cluesOf(picture, lines, cells, lineStep, cellStep int) [][]int {
	clues := make([][]int, lines)
	for l := range clues {
		for c, before := 0, 0; c < cells; c++ {
			filled := picture >> (l*lineStep + c*cellStep) & 1
			if filled > before {
				clues[l] = append(clues[l], 0)
			}
			if before = filled; filled == 1 {
				clues[l][len(clues[l])-1]++
			}
		}
	}
	return clues
}

// Small puzzles seldom reach SAT, so this asks it directly.
func TestFormulaHasJustTheSolutionsAsModels(t *testing.T) {
	const rows, cols = 4, 7
	several := 0
	for seed := range 1000 {
		picture := seed * 2654435761 >> 3 & (seed * 40503 * 40503 >> 5)
		meter := budget.Start(t.Context())
		g := New(&meter, cluesOf(picture, rows, cols, cols, 1), cluesOf(picture, cols, rows, 1, cols), "")
		if !g.SolveLines() || g.Settled() {
			continue
		}
		several++
		f, solutions := encode(g, g.Cells()), map[string]bool{}
		if g.Search(t.Context(), func() bool { solutions[g.Cells()] = true; return true }) {
			continue
		}
		for model, ok := f.solve(t.Context(), nil); ok; model, ok = f.solve(t.Context(), nil) {
			if !solutions[model] {
				t.Fatalf("picture %b: %s is a model and no solution", picture, model)
			}
			delete(solutions, model)
			other := logic.Clause{-always}
			for cell, filled := range f.filled {
				if model[cell] == Filled {
					other = append(other, -filled)
				}
			}
			f.add(other...)
		}
		if len(solutions) > 0 || meter.Err != nil {
			t.Fatalf("picture %b: %v are no models, %v", picture, solutions, meter.Err)
		}
	}
	if several < 200 {
		t.Errorf("only %d puzzles were left open", several)
	}
}

func TestTurningToSATLosesAndRepeatsNoSolution(t *testing.T) {
	const side = 7
	random, bySAT, unsolvable := rand.New(rand.NewPCG(1, 0)), 0, 0
	for trial := range 600 {
		picture := random.Int() & random.Int()
		rows, cols := cluesOf(picture, side, side, side, 1), cluesOf(picture, side, side, 1, side)
		if trial%2 == 0 {
			cols[0], cols[3] = cols[3], cols[0]
		}
		solutions := func(patience int) (all []string) {
			meter := budget.Start(t.Context())
			g := New(&meter, rows, cols, "")
			if g.SolveLines() && g.searchWith(t.Context(), patience, func() bool { all = append(all, g.Cells()); return true }) {
				if bySAT++; all == nil {
					unsolvable++
				}
			}
			slices.Sort(all)
			return all
		}
		if got, want := solutions(trial%3), solutions(math.MaxInt); !slices.Equal(got, want) {
			t.Fatalf("trial %d: got %d solutions, want %d", trial, len(got), len(want))
		}
	}
	if bySAT < 100 || unsolvable == 0 {
		t.Errorf("SAT was asked about %d puzzles, %d of them unsolvable", bySAT, unsolvable)
	}
}
