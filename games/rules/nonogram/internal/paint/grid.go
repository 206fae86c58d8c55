// Package paint solves nonograms: by lines, by probing, and by a search that turns to SAT.
package paint

import (
	"math/bits"

	"github.com/gamenotes/gamenotes/games/rules/nonogram/internal/line"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// The states of a cell.
const (
	Open   = '?'
	Empty  = '.'
	Filled = '#'
)

func opposite(state byte) byte { return Empty + Filled - state }

// Grid is a puzzle in the course of being solved. Once its meter has an error, what its
// methods return means nothing.
type Grid struct {
	meter      *budget.Meter
	rows, cols int
	cells      []byte      // row by row
	lines      []line.Line // the rows, and then the columns
	trail      []int32     // the cells that are settled, in order
	solver     line.Solver
	waiting    []int // the lines that have changed since they were solved
	round      []int // those that are being solved
	isWaiting  []bool
}

// New returns the grid with the given cells, or with none settled if that is empty. It
// returns nil if the meter cannot afford it.
func New(meter *budget.Meter, rows, cols [][]int, cells string) *Grid {
	const cellBytes = 8 // its state, its place on the trail, its bits and a probe's marks
	if !meter.Reserve(cellBytes * int64(len(rows)*len(cols))) {
		return nil
	}
	g := &Grid{meter: meter, rows: len(rows), cols: len(cols), cells: make([]byte, len(rows)*len(cols))}
	g.trail = make([]int32, 0, len(g.cells))
	for _, clue := range rows {
		g.lines = append(g.lines, line.New(clue, g.cols))
	}
	for _, clue := range cols {
		g.lines = append(g.lines, line.New(clue, g.rows))
	}
	g.isWaiting = make([]bool, len(g.lines))
	var scratch int64
	for i := range g.lines {
		g.wake(i)
		scratch = max(scratch, g.lines[i].Bytes())
	}
	for cell := range g.cells {
		if g.cells[cell] = Open; cells != "" && cells[cell] != Open {
			g.set(cell, cells[cell])
		}
	}
	if !meter.Reserve(scratch) {
		return nil
	}
	return g
}

// Cells returns the states of the cells, row by row.
func (g *Grid) Cells() string { return string(g.cells) }

// Settled reports whether no cell is open.
func (g *Grid) Settled() bool { return len(g.trail) == len(g.cells) }

// cellOf returns the cell at a place in a line.
func (g *Grid) cellOf(index, place int) int {
	if index < g.rows {
		return index*g.cols + place
	}
	return place*g.cols + index - g.rows
}

func (g *Grid) wake(index int) {
	if !g.isWaiting[index] {
		g.isWaiting[index], g.waiting = true, append(g.waiting, index)
	}
}

// ruledOut returns the set of a line that a cell leaves when it takes a state.
func (g *Grid) ruledOut(index int, state byte) line.Bits {
	if state == Filled {
		return g.lines[index].MayClear
	}
	return g.lines[index].MayFill
}

func (g *Grid) set(cell int, state byte) {
	row, col := cell/g.cols, cell%g.cols
	g.cells[cell], g.trail = state, append(g.trail, int32(cell))
	g.ruledOut(row, state).Remove(col)
	g.ruledOut(g.rows+col, state).Remove(row)
	g.wake(row)
	g.wake(g.rows + col)
}

// undo opens all but the first so many cells that were settled.
func (g *Grid) undo(settled int) {
	for _, cell := range g.trail[settled:] {
		row, col := int(cell)/g.cols, int(cell)%g.cols
		g.ruledOut(row, g.cells[cell]).Add(col)
		g.ruledOut(g.rows+col, g.cells[cell]).Add(row)
		g.cells[cell] = Open
	}
	g.trail = g.trail[:settled]
}

// SolveLines settles what single lines force, until none forces more. It returns false
// if a line has no arrangement.
func (g *Grid) SolveLines() bool {
	possible := true
	for len(g.waiting) > 0 {
		g.round, g.waiting = g.waiting, g.round[:0]
		for _, index := range g.round {
			possible = possible && g.meter.Live() && g.solveLine(index)
			g.isWaiting[index] = false
		}
	}
	return possible
}

func (g *Grid) solveLine(index int) bool {
	g.meter.Nodes++
	l := &g.lines[index]
	if !g.solver.Solve(l) {
		return false
	}
	for w := range l.MayFill {
		forced := l.MayFill[w] & l.MayClear[w] &^ (g.solver.MayFill[w] & g.solver.MayClear[w])
		for ; forced != 0; forced &= forced - 1 {
			place, state := 64*w+bits.TrailingZeros64(forced), byte(Empty)
			if g.solver.MayFill.Has(place) {
				state = Filled
			}
			g.set(g.cellOf(index, place), state)
		}
	}
	return true
}

// assume settles an open cell, and then solves lines.
func (g *Grid) assume(cell int, state byte) bool {
	g.set(cell, state)
	return g.SolveLines()
}

// Probe tries each open cell both ways, and settles it if solving lines refutes one, until
// that settles no more. It returns false if both ways fail. The lines must have been solved.
func (g *Grid) Probe() bool {
	// What follows from an assumption that survived would survive too.
	survives := map[byte]line.Bits{Empty: make(line.Bits, line.Words(len(g.cells))), Filled: make(line.Bits, line.Words(len(g.cells)))}
	for before := -1; before < len(g.trail); {
		before = len(g.trail)
		clear(survives[Empty])
		clear(survives[Filled])
		for cell := range g.cells {
			for _, state := range [...]byte{Filled, Empty} {
				if g.cells[cell] != Open || survives[state].Has(cell) {
					continue
				}
				settled := len(g.trail)
				if g.assume(cell, state) {
					for _, implied := range g.trail[settled:] {
						survives[g.cells[implied]].Add(int(implied))
					}
					g.undo(settled)
				} else if g.undo(settled); !g.assume(cell, opposite(state)) {
					return false
				}
			}
		}
	}
	return true
}
