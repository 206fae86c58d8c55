package warehouse

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games/rules/sokoban"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// margin is the wall and the street round a tile that is tried by itself. That street
// joins all its open ports, so the pusher has every way in that a level could give.
const margin = 2

func inFixture(row, col int) (int, int) { return row + margin, col + margin }

// mouth returns the square of the border through which a port's corridor passes.
func (t Tile) mouth(port int) (row, col int) {
	const middle, last = side / 2, side - 1
	switch {
	case len(t.toIn) == 2:
		return middle, port * last
	case port > 0:
		return middle, (port - 1) * last
	case t.Name == And.Name:
		return last, middle
	}
	return 0, middle
}

// inCorridor reports whether the pusher can walk to the square just within a port.
func (t Tile) inCorridor(p sokoban.Position, port int) bool {
	row, col := t.mouth(port)
	return p.Reaches(inFixture(min(max(row, 1), side-2), min(max(col, 1), side-2)))
}

// fixture returns the tile as a level, with some of its ports walled up.
func (t Tile) fixture(in []bool, sealed ...int) sokoban.Position {
	rows := strings.Fields(t.block(in, in))
	for _, port := range sealed {
		row, col := t.mouth(port)
		rows[row] = rows[row][:col] + "#" + rows[row][col+1:]
	}
	return sokoban.MustParse(strings.Join(withPusher(framed(surrounded(rows, "-"))), "\n"))
}

// patterns returns the ways in which the ports may point.
func (t Tile) patterns() (allowed [][]bool) {
	for bits := range 1 << len(t.toIn) {
		in := make([]bool, len(t.toIn))
		for port := range in {
			in[port] = bits>>port&1 == 1
		}
		if t.allows(in) {
			allowed = append(allowed, in)
		}
	}
	return allowed
}

func hasBox(p sokoban.Position, row, col int) bool {
	return strings.IndexByte("$*", p.At(inFixture(row, col))) >= 0
}

func (t Tile) boxOn(p sokoban.Position, letter byte) bool {
	if strings.IndexByte(t.Plan, letter) < 0 {
		return false
	}
	row, col := t.find(letter)
	return hasBox(p, row, col)
}

func (t Tile) pattern(p sokoban.Position) (in []bool) {
	for port := range t.toIn {
		in = append(in, t.boxOn(p, "ABC"[port]))
	}
	return in
}

// stored returns the squares of the boxes that are within the tile's border, and their number.
func stored(p sokoban.Position) (squares string, count int) {
	var all []int
	for at := range side * side {
		if row, col := at/side, at%side; min(row, col) > 0 && max(row, col) < side-1 && hasBox(p, row, col) {
			all = append(all, at)
		}
	}
	return fmt.Sprint(all), len(all)
}

// atRest reports whether the boxes are where some level could have its goals, the prize aside.
func (t Tile) atRest(p sokoban.Position) bool {
	in, resting := t.pattern(p), 0
	for _, letter := range []byte(boxes(in, false) + "p") {
		if t.boxOn(p, letter) {
			resting++
		}
	}
	return t.allows(in) && resting == p.Boxes()
}

// state is a position of a fixture, with the states that one push leads to.
type state struct {
	sokoban.Position
	next []int
}

// explore follows every push from every pattern, until a box leaves the tile.
func (t Tile) explore(ctx context.Context, sealed ...int) ([]state, error) {
	var states []state
	numbers := map[string]int{}
	number := func(p sokoban.Position) int {
		key := string(p.AppendKey(nil))
		if _, ok := numbers[key]; !ok {
			numbers[key], states = len(states), append(states, state{Position: p})
		}
		return numbers[key]
	}
	for _, in := range t.patterns() {
		number(t.fixture(in, sealed...))
	}
	for i := 0; i < len(states); i++ { //nolint:intrange // the list grows
		if ctx.Err() != nil {
			return nil, budget.Interrupted(ctx)
		}
		if _, count := stored(states[i].Position); count != states[i].Boxes() {
			return nil, fault(states[i].Position, "a box leaves the tile")
		}
		for next := range states[i].Successors {
			j := number(next)
			states[i].next = append(states[i].next, j)
		}
	}
	return states, nil
}

// recoverable returns the placings of boxes from which the tile may come to rest.
func (t Tile) recoverable(states []state) map[string]bool {
	live := make([]bool, len(states))
	placings := map[string]bool{}
	for grown := true; grown; {
		grown = false
		for i, s := range states {
			if !live[i] && (slices.ContainsFunc(s.next, func(j int) bool { return live[j] }) || t.atRest(s.Position)) {
				squares, _ := stored(s.Position)
				live[i], placings[squares], grown = true, true, true
			}
		}
	}
	return placings
}

func fault(p sokoban.Position, format string, args ...any) error {
	return fmt.Errorf("%s:\n%v", fmt.Sprintf(format, args...), p)
}
