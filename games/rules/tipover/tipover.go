// Package tipover is TipOver, the puzzle of James Stephens's Kung Fu Packing Crate Maze.
//
// Crates of various heights stand on a grid, and the tipper stands on one of them. He
// steps between neighbouring crates of any heights, and never touches the floor. He may
// tip an upright crate of height h ≥ 2 from under himself onto the next h cells of a
// line, if they are all floor. Its own cell becomes floor, he lands on the nearest of
// the h, and it never moves again.
//
// The question is whether he can reach the goal crate. It is NP-complete, even if no
// crate is higher than 2 (Hearn 2006).
package tipover

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
)

// The limits on a board.
const (
	MaxCells  = 100_000_000
	MaxHeight = 255
)

// The heights that cannot be tipped.
const (
	floor = 0
	low   = 1
)

// Cell is a place on the board. Rows and columns count from 0, from the top left.
type Cell struct{ Row, Col int }

// Position is a board with the tipper on it. Play ends when he is on the goal.
type Position struct {
	rows, cols   int
	heights      []byte // row by row, and never changed
	tipper, goal int
	regions      []diagram.Region
}

// FromHeights returns the board whose heights are given, with 0 for floor and 1 for a crate that
// cannot be tipped. It asks row by row.
func FromHeights(rows, cols int, height func(Cell) int, tipper, goal Cell) (Position, error) {
	if err := checkSize(rows, cols); err != nil {
		return Position{}, err
	}
	p := Position{rows: rows, cols: cols, heights: make([]byte, rows*cols)}
	for i := range p.heights {
		h := height(p.cell(i))
		if h < 0 || h > MaxHeight {
			return Position{}, fmt.Errorf("row %d, column %d: the height %d is not from 0 to %d", i/cols, i%cols, h, MaxHeight)
		}
		p.heights[i] = byte(h)
	}
	return p.between(tipper, goal)
}

func checkSize(rows, cols int) error {
	if rows < 1 || cols < 1 || rows > MaxCells/cols {
		return fmt.Errorf("a board has from 1 to %d cells, and cannot be %d × %d", MaxCells, rows, cols)
	}
	return nil
}

func (p Position) between(tipper, goal Cell) (Position, error) {
	for i, c := range []Cell{tipper, goal} {
		who := [...]string{"tipper", "goal"}[i]
		if !p.holds(c) {
			return Position{}, fmt.Errorf("the %s, in row %d, column %d, is off the %d × %d board, whose rows and columns count from 0", who, c.Row, c.Col, p.rows, p.cols)
		} else if p.Height(c) == floor {
			return Position{}, fmt.Errorf("the %s, in row %d, column %d, is on the floor and not on a crate", who, c.Row, c.Col)
		}
	}
	p.tipper, p.goal = p.index(tipper), p.index(goal)
	return p, nil
}

// Size returns the numbers of rows and columns.
func (p Position) Size() (rows, cols int) { return p.rows, p.cols }

// Tipper returns where the tipper stands.
func (p Position) Tipper() Cell { return p.cell(p.tipper) }

// Goal returns where he wants to go.
func (p Position) Goal() Cell { return p.cell(p.goal) }

// Height returns 0 for floor or a cell off the board, and 1 for a fallen crate.
func (p Position) Height(c Cell) int {
	if !p.holds(c) {
		return floor
	}
	return int(p.heights[p.index(c)])
}

func (p Position) holds(c Cell) bool {
	return c.Row >= 0 && c.Row < p.rows && c.Col >= 0 && c.Col < p.cols
}

func (p Position) index(c Cell) int { return c.Row*p.cols + c.Col }

func (p Position) cell(i int) Cell { return Cell{i / max(p.cols, 1), i % max(p.cols, 1)} }

// A direction is an index of compass.
type direction int8

var compass = [4]games.Move{"N", "E", "S", "W"}

func (c Cell) towards(d direction, steps int) Cell {
	return Cell{c.Row + steps*[4]int{-1, 0, 1, 0}[d], c.Col + steps*[4]int{0, 1, 0, -1}[d]}
}

// topples reports whether the crate on a cell can be tipped in a direction.
func (p Position) topples(c Cell, d direction) bool {
	h := p.Height(c)
	if h <= low || !p.holds(c.towards(d, h)) {
		return false
	}
	for i := 1; i <= h; i++ {
		if p.Height(c.towards(d, i)) != floor {
			return false
		}
	}
	return true
}

// own gives p heights that it may change.
func (p *Position) own() { p.heights = slices.Clone(p.heights) }

// topple tips the crate on a cell, with the tipper on it. P must own its heights.
func (p *Position) topple(c Cell, d direction) {
	for i := p.Height(c); i > 0; i-- {
		p.heights[p.index(c.towards(d, i))] = low
	}
	p.heights[p.index(c)], p.tipper = floor, p.index(c.towards(d, 1))
}

// Solved reports whether the tipper is on the goal.
func (p Position) Solved() bool { return p.tipper == p.goal }

// Moves yields the moves N, E, S and W. Each is a step if a crate lies that way, and
// otherwise a tip.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	if p.Solved() {
		return
	}
	from := p.Tipper()
	for d := range direction(4) {
		next := p
		if to := from.towards(d, 1); p.Height(to) != floor {
			next.tipper = p.index(to)
		} else if p.topples(from, d) {
			next.own()
			next.topple(from, d)
		} else {
			continue
		}
		if !yield(compass[d], next) {
			return
		}
	}
}

// Successors yields the positions of [Position.Moves].
func (p Position) Successors(yield func(Position) bool) {
	p.Moves(func(_ games.Move, next Position) bool { return yield(next) })
}

// After returns the position that the moves lead to.
func (p Position) After(moves ...games.Move) (Position, error) {
	p.own()
	for i, move := range moves {
		if err := p.play(move); err != nil {
			return Position{}, fmt.Errorf("move %d, %s: %w", i+1, move, err)
		}
	}
	return p, nil
}

func (p *Position) play(move games.Move) error {
	d, from := direction(slices.Index(compass[:], move)), p.Tipper()
	switch {
	case d < 0:
		return errors.New("a move is N, E, S or W")
	case p.Solved():
		return errors.New("the tipper is on the goal already")
	case p.Height(from.towards(d, 1)) != floor:
		p.tipper = p.index(from.towards(d, 1))
	case p.topples(from, d):
		p.topple(from, d)
	default:
		return fmt.Errorf("from row %d, column %d the tipper can neither step nor tip that way", from.Row, from.Col)
	}
	return nil
}

// Metric returns "steps". A tip counts as one.
func (Position) Metric() string { return "steps" }

// LowerBound returns the distance to the goal, since each move is to a neighbouring cell.
func (p Position) LowerBound() (moves int, alive bool) {
	return distance(p.Tipper(), p.Goal()), true
}

func distance(a, b Cell) int { return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col) }

// AppendKey appends the tipper's place and two bits for each cell. An upright crate's
// height follows from where it stands.
func (p Position) AppendKey(key []byte) []byte {
	return p.appendCrates(binary.AppendVarint(key, int64(p.tipper)))
}

func (p Position) appendCrates(key []byte) []byte {
	for four := range slices.Chunk(p.heights, 4) {
		var packed byte
		for _, h := range four {
			packed = packed<<2 | min(h, low+1)
		}
		key = append(key, packed)
	}
	return key
}
