package crates

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gadget"
	"github.com/gamenotes/gamenotes/games/rules/tipover"
	"github.com/gamenotes/gamenotes/games/solve"
)

// margin is floor round a tile on trial: room for any crate to fall, and for a goal that
// is out of reach.
const margin = 4

var portCells = map[rune]tipover.Cell{
	'N': {Row: margin, Col: margin + 3}, 'S': {Row: margin + 6, Col: margin + 3},
	'W': {Row: margin + 3, Col: margin}, 'E': {Row: margin + 3, Col: margin + 6},
}

// trial is a tile under the true rules, in the most helpful surroundings: an input may
// turn on at any time, and the tipper may jump from anywhere to a port that is on.
type trial struct {
	board     tipover.Position
	inside    bool // the tipper has entered
	ports     [3]tipover.Cell
	input, on [3]bool
}

func newTrial(tile Tile, spec gadget.Behaviour) (t trial, err error) {
	rows := strings.Fields(tile.Rows)
	for i, letter := range strings.ReplaceAll(tile.Shape, " ", "") {
		t.ports[i], t.input[i] = portCells[letter], spec.Classes[0].Pattern[i] == '-'
	}
	t.board, err = tipover.FromHeights(side+2*margin, side+2*margin, func(c tipover.Cell) int {
		if row, col := c.Row-margin, c.Col-margin; min(row, col) >= 0 && max(row, col) < side {
			return heightOf(rows[row][col])
		} else if c == (tipover.Cell{}) {
			return 1
		}
		return 0
	}, t.ports[0], tipover.Cell{})
	return t, err
}

func (t trial) Successors(yield func(trial) bool) {
	var nexts []trial
	for i, port := range t.ports {
		next := t
		if t.on[i] {
			rows, cols := t.board.Size()
			next.board, next.inside = must(tipover.FromHeights(rows, cols, t.board.Height, port, t.board.Goal())), true
		} else if next.on[i] = true; !t.input[i] {
			continue
		}
		nexts = append(nexts, next)
	}
	for board := range t.board.Successors {
		next := t
		if i := slices.Index(t.ports[:], board.Tipper()); i >= 0 && !t.input[i] {
			next.on[i] = true
		}
		if next.board = board; t.inside {
			nexts = append(nexts, next)
		}
	}
	for _, next := range nexts {
		if !yield(next) {
			return
		}
	}
}

// Solved reports a leak: the tipper is on an input that is off, or a crate that is no port
// lies on the border or beyond.
func (t trial) Solved() bool {
	if i := slices.Index(t.ports[:], t.board.Tipper()); t.inside && i >= 0 && !t.on[i] {
		return true
	}
	for i := range side * side {
		row, col := i/side, i%side
		c := tipover.Cell{Row: margin + row, Col: margin + col}
		if (row%(side-1) == 0 || col%(side-1) == 0) && t.board.Height(c) > 0 && !slices.Contains(t.ports[:], c) {
			return true
		}
	}
	return false
}

func (t trial) AppendKey(key []byte) []byte {
	for _, flag := range [...]bool{t.inside, t.on[0], t.on[1], t.on[2]} {
		if key = append(key, 0); flag {
			key[len(key)-1] = 1
		}
	}
	return t.board.AppendKey(key)
}

func (t trial) String() string {
	at := t.board.Tipper()
	return fmt.Sprintf("row %d, column %d with ports %v", at.Row-margin, at.Col-margin, t.on)
}

// Acts returns the check that a tile's ports turn on in just the orders of a gate, and that
// nothing leaks from it. The rules have no favourite direction, so one orientation serves.
func (tile Tile) Acts(gate gadget.Behaviour) func(context.Context) error {
	return func(ctx context.Context) error {
		spec := gate.Bounded()
		start, err := newTrial(tile, spec)
		if err != nil {
			return err
		}
		if leak, err := solve.BreadthFirst(ctx, start); err != nil {
			return err
		} else if leak.Verdict == games.Yes {
			return fmt.Errorf("the tile leaks once the tipper is in %v", leak.Positions()[len(leak.Moves)])
		}
		var probes []gadget.Probe[trial]
		for i, name := range spec.Ports {
			probes = append(probes, gadget.Port(name, func(t trial) bool { return t.on[i] == t.input[i] }))
		}
		behaviour, err := gadget.ObservePorts(ctx, start, probes...)
		if err != nil {
			return err
		}
		return gadget.Compare(behaviour, spec).Err()
	}
}
