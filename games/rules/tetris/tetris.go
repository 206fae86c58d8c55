// Package tetris is offline Tetris: the board may have any size and start partly filled,
// and the whole sequence of pieces is known.
//
// Each piece enters above the board. It may move left, right and down, and turn either way
// about its centre, as often as the player likes, whenever the cells that it arrives on are
// free. So it can slide or turn under an overhang. The turns are those of the Super Rotation
// System without its kicks. The piece locks where it cannot move down, and must then lie
// wholly within the board. Full rows vanish, and the rows above them move down unchanged.
//
// The question is whether all the pieces can be played so that the board ends empty. It is
// NP-complete (Breukelaar, Demaine, Hohenberger, Hoogeboom, Kosters and Liben-Nowell 2004).
package tetris

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
)

// MaxCells is the limit on the size of a board.
const MaxCells = 20_000_000

const (
	empty = '.'
	wall  = '#'
)

// Position is a board and the pieces still to come.
type Position struct {
	width, height int
	// Cells runs row by row from the bottom, and leaves out the empty rows at the top.
	// It holds the letter of the piece that filled a cell, and is never changed.
	cells   []byte
	pieces  string
	regions []diagram.Region
}

// FromCells returns a position. Filled is asked about each cell, with columns counted from the
// left and rows from the bottom, both from 0. The pieces are letters among IJLOSTZ.
func FromCells(width, height int, filled func(col, row int) bool, pieces string) (Position, error) {
	if err := errors.Join(checkSize(width, height), checkPieces(pieces)); err != nil {
		return Position{}, err
	}
	p := Position{width: width, height: height, cells: bytes.Repeat([]byte{empty}, width*height), pieces: pieces}
	for row := range height {
		for col := range width {
			if filled(col, row) {
				p.cells[row*width+col] = wall
			}
		}
		if isFull(p.row(row)) {
			return Position{}, fmt.Errorf("row %d from the bottom is full", row+1)
		}
	}
	p.trim()
	return p, nil
}

func checkSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxCells/height {
		return fmt.Errorf("a board has from 1 to %d cells, and cannot be %d wide and %d high", MaxCells, width, height)
	}
	return nil
}

// Size returns the numbers of columns and rows.
func (p Position) Size() (width, height int) { return p.width, p.height }

// Pieces returns the letters of the pieces to come, the next one first.
func (p Position) Pieces() string { return p.pieces }

// top is the lowest row from which the board is empty.
func (p Position) top() int { return len(p.cells) / max(p.width, 1) }

func (p Position) row(row int) []byte { return p.cells[row*p.width : (row+1)*p.width] }

// area counts the cells that are filled, and those of the pieces to come.
func (p Position) area() int { return len(p.cells) - countEmpty(p.cells) + 4*len(p.pieces) }

func (p Position) rowsInUse() (rows int) {
	for row := range p.top() {
		if !isEmpty(p.row(row)) {
			rows++
		}
	}
	return rows
}

func countEmpty(cells []byte) int { return bytes.Count(cells, []byte{empty}) }

func isFull(row []byte) bool { return bytes.IndexByte(row, empty) < 0 }

func isEmpty(row []byte) bool { return len(bytes.TrimLeft(row, string(empty))) == 0 }

func (p *Position) trim() {
	for p.top() > 0 && isEmpty(p.row(p.top()-1)) {
		p.cells = p.cells[:len(p.cells)-p.width]
	}
}

// Solved reports whether the board is empty and no piece is left.
func (p Position) Solved() bool { return len(p.cells) == 0 && p.pieces == "" }

// Moves yields each place where the next piece can lock, lowest first. Its name is that of a
// [Placement].
func (p Position) Moves(yield func(games.Move, Position) bool) {
	for _, at := range p.placements() {
		if !yield(at.Move(), p.with(at)) {
			return
		}
	}
}

// Successors yields the positions of [Position.Moves].
func (p Position) Successors(yield func(Position) bool) {
	for _, at := range p.placements() {
		if !yield(p.with(at)) {
			return
		}
	}
}

func (p Position) with(at Placement) Position {
	p.cells = append(make([]byte, 0, len(p.cells)+4*p.width), p.cells...)
	p.lock(at)
	return p
}

// lock plays the next piece. P must own its cells.
func (p *Position) lock(at Placement) {
	shape := at.shape()
	for len(p.cells) < (at.Row+shape.height)*p.width {
		p.cells = append(p.cells, empty)
	}
	for _, c := range shape.cells {
		p.cells[(at.Row+c.row)*p.width+at.Col+c.col] = at.Piece
	}
	for row := at.Row + shape.height - 1; row >= at.Row; row-- {
		if isFull(p.row(row)) {
			p.cells = slices.Delete(p.cells, row*p.width, (row+1)*p.width)
			p.regions = lowered(p.regions, p.height-1-row)
		}
	}
	p.trim()
	p.pieces = p.pieces[1:]
}

// After returns the position that the moves lead to.
func (p Position) After(moves ...games.Move) (Position, error) {
	p.cells = slices.Clone(p.cells)
	for i, move := range moves {
		at, _, err := p.steer(move)
		if err != nil {
			return Position{}, fmt.Errorf("move %d, %s: %w", i+1, move, err)
		}
		p.lock(at)
	}
	return p, nil
}

// Metric returns "pieces".
func (Position) Metric() string { return "pieces" }

// AppendKey appends the number of pieces left, and a bit for each cell.
func (p Position) AppendKey(key []byte) []byte {
	key = binary.AppendVarint(binary.AppendVarint(key, int64(len(p.pieces))), int64(p.top()))
	for eight := range slices.Chunk(p.cells, 8) {
		var packed byte
		for _, c := range eight {
			if packed <<= 1; c != empty {
				packed++
			}
		}
		key = append(key, packed)
	}
	return key
}
