package inflow

import (
	"slices"
	"testing"

	"github.com/gamenotes/gamenotes/internal/budget"
)

func TestShortenKeepsOnlyWhatIsReliedOn(t *testing.T) {
	// Edges 0, 1 and 2 are a wire, on which each needs the one before. Edge 3 is apart.
	g := New([]int{0, 2, 2, 0, 0})
	for _, ends := range [][2]int{{1, 0}, {2, 1}, {3, 2}, {4, 0}} {
		g.Add(ends[0], 2, ends[1], 2)
	}
	for _, test := range []struct {
		q           Question
		moves, want []int
	}{
		{Question{Goal: 2}, []int{3, 0, 1, 1, 0, 3, 0, 3, 1, 2, 2}, []int{0, 1, 2}},
		{Question{Goal: 3}, []int{0, 1, 2, 3}, []int{3}},
		{Question{NoGoal, []bool{true, false, false, true}}, []int{0, 1, 2, 3, 2, 1}, []int{0, 3}},
		{Question{NoGoal, make([]bool, 4)}, []int{0, 3, 1, 3, 1, 0}, nil},
	} {
		meter := budget.Start(t.Context())
		if got := g.Shorten(&meter, test.q, slices.Clone(test.moves)); !slices.Equal(got, test.want) {
			t.Errorf("%v became %v, want %v", test.moves, got, test.want)
		}
	}
}
