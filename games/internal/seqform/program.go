package seqform

import (
	"math"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Program solves the linear program, unless the meter stops. Gonum's simplex method factorises the
// whole basis at each step, and is far too slow for it.
//
// The variables are player 0's plan, and what each of player 1's sets is worth. With payoffs made
// positive, a set's moves need only sum to at most its parent, so all may start at 0. Player 1's
// plan is the dual solution.
func (f *Form) Program(m *budget.Meter) Plans {
	first, second := f.players[0], f.players[1]
	rows, cols := second.Count+len(first.Sets), first.Count+len(second.Sets)
	if !m.Reserve(8 * int64(rows) * int64(cols+1)) {
		return Plans{}
	}
	// Row 0 is the objective, and column 0 the constants, as each player's empty sequence is.
	t := make(tableau, rows)
	for i := range t {
		t[i] = make([]float64, cols+1)
	}
	least, most := math.Inf(1), math.Inf(-1)
	for _, e := range f.entries {
		least, most = min(least, e.payoff), max(most, e.payoff)
	}
	for _, e := range f.entries {
		t[e.sequences[1]][e.sequences[0]] += e.odds * (1 + (e.payoff-least)/max(most-least, math.SmallestNonzeroFloat64))
	}
	for i, set := range second.Sets {
		t[set.Parent][first.Count+i]++
		for s := set.First; s < set.End; s++ {
			t[s][first.Count+i]--
		}
	}
	for i, set := range first.Sets {
		t[second.Count+i][set.Parent]++
		for s := set.First; s < set.End; s++ {
			t[second.Count+i][s]--
		}
	}
	primal, dual := t.maximise(m)
	primal[0], dual[0] = 1, 1
	return Plans{primal[:first.Count], dual[:second.Count]}
}

// tableau says that each row, a constant plus multiples of the columns' variables, is at least 0.
// A last column has the constants slightly raised, which keeps the method from cycling.
type tableau [][]float64

const tiny = 1e-9

// maximise returns the best values of the first columns' variables, and the prices of the first rows.
func (t tableau) maximise(m *budget.Meter) (primal, dual []float64) {
	last, random := len(t[0])-1, rand.New(rand.NewPCG(1, 1))
	// A variable is named by its first column, or by its first row negated.
	inRow, inCol := make([]int, len(t)), make([]int, last)
	for i, row := range t {
		inRow[i], row[last] = -i, row[0]+1e-7*(1+random.Float64())
	}
	for j := range inCol {
		inCol[j] = j
	}
	for row, col := t.choose(); row > 0 && m.Live(); row, col = t.choose() {
		t.pivot(row, col)
		inRow[row], inCol[col] = inCol[col], inRow[row]
		m.Nodes++
	}
	primal, dual = make([]float64, last), make([]float64, len(t))
	for i, variable := range inRow {
		if variable > 0 {
			primal[variable] = t[i][0]
		}
	}
	for j, variable := range inCol {
		if variable < 0 {
			dual[-variable] = -t[0][j]
		}
	}
	return primal, dual
}

// choose returns the column that gains fastest and the row that first limits it, or row 0 at the end.
func (t tableau) choose() (row, col int) {
	last, gain, step := len(t[0])-1, tiny/100, math.Inf(1)
	for j := 1; j < last; j++ {
		if t[0][j] > gain {
			col, gain = j, t[0][j]
		}
	}
	for i := 1; i < len(t) && col > 0; i++ {
		if t[i][col] < -tiny && t[i][last]/-t[i][col] < step {
			row, step = i, t[i][last]/-t[i][col]
		}
	}
	return row, col
}

func (t tableau) pivot(row, col int) {
	const noise = 1e-13
	solved, scale := t[row], -1/t[row][col]
	solved[col] = -1
	var used []int
	for j := range solved {
		if solved[j] *= scale; math.Abs(solved[j]) > noise {
			used = append(used, j)
		} else {
			solved[j] = 0
		}
	}
	for i, other := range t {
		if factor := other[col]; i != row && math.Abs(factor) > noise {
			other[col] = 0
			for _, j := range used {
				other[j] += factor * solved[j]
			}
		} else if i != row {
			other[col] = 0
		}
	}
}
