// Package othello is Othello, or Reversi, on a board of any size.
//
// A move puts a disc of the mover's colour on an empty cell, so that in at least one of
// the eight directions a run of the opponent's discs lies between it and another of the
// mover's. All such runs are flipped. A player with no move must pass, and one with a
// move may not. The game ends when neither can move.
//
// Black is Left. The score is Black's discs less White's, and the cells left empty go to
// whoever has more. The decision question is whether Black wins. It is PSPACE-complete
// (Iwata and Kasai 1994).
//
// A move is named after its cell, with the columns lettered from the left and the rows
// numbered from the top: "d3", or "ab40" beyond column z. A pass is "pass".
package othello

import (
	"encoding/binary"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/plane"
)

// MaxCells is the most cells that a board may have.
const MaxCells = 1 << 26

// Disc is what a cell holds, as it is written.
type Disc byte

// What a cell may hold.
const (
	Empty Disc = '.'
	Black Disc = 'X'
	White Disc = 'O'
)

// Position is a board and the player to move. The zero Position has no cells.
type Position struct {
	black, empty plane.Set
	mover        games.Player
	tints        []diagram.Region
}

// Board returns the opening position: four discs in the centre, White's on the diagonal
// that falls to the right, and Black to move. On an odd side they lie nearer the top or
// the left. It panics on a side below 2, or more than [MaxCells] cells.
func Board(rows, cols int) Position {
	p, err := opening(rows, cols)
	if err != nil {
		panic("othello.Board: " + err.Error())
	}
	return p
}

func opening(rows, cols int) (Position, error) {
	if rows < 2 || cols < 2 {
		return Position{}, fmt.Errorf("the four opening discs need 2 rows and 2 columns, not %d × %d", rows, cols)
	}
	return build(rows, cols, games.Left, func(row, col int) Disc {
		switch down, right := row-rows/2+1, col-cols/2+1; {
		case uint(down) > 1 || uint(right) > 1:
			return Empty
		case down == right:
			return White
		default:
			return Black
		}
	})
}

// New returns the position whose cells disc gives, counted from 0. It asks row by row. It
// panics on a side below 1, more than [MaxCells] cells, or an unknown disc or player.
func New(rows, cols int, mover games.Player, disc func(row, col int) Disc) Position {
	p, err := build(rows, cols, mover, disc)
	if err != nil {
		panic("othello.New: " + err.Error())
	}
	return p
}

func build(rows, cols int, mover games.Player, disc func(row, col int) Disc) (Position, error) {
	switch {
	case rows < 1 || cols < 1:
		return Position{}, fmt.Errorf("a board cannot have %d rows and %d columns", rows, cols)
	case rows > MaxCells/cols:
		return Position{}, fmt.Errorf("a board has at most %d cells, not %d × %d", MaxCells, rows, cols)
	case mover != games.Left && mover != games.Right:
		return Position{}, fmt.Errorf("the mover is Left or Right, not %v", mover)
	}
	p := Position{black: plane.New(rows, cols), empty: plane.New(rows, cols), mover: mover}
	for row := range rows {
		for col := range cols {
			switch d := disc(row, col); d {
			case Black:
				p.black.Toggle(board.Cell{Row: row, Col: col})
			case Empty:
				p.empty.Toggle(board.Cell{Row: row, Col: col})
			case White:
			default:
				return Position{}, fmt.Errorf("%s holds %q, which is not Black, White or Empty", MoveAt(row, col), d)
			}
		}
	}
	return p, nil
}

// Size returns the height and width of the board.
func (p Position) Size() (rows, cols int) { return p.rows(), p.cols() }

func (p Position) rows() int { return p.black.Rows }

func (p Position) cols() int { return p.black.Cols }

// At returns what a cell holds, counting from 0. It panics on one that is off the board.
func (p Position) At(row, col int) Disc {
	c := board.Cell{Row: row, Col: col}
	if !p.black.Inside(c) {
		panic(fmt.Sprintf("othello: row %d, column %d is off a board of %d × %d", row, col, p.rows(), p.cols()))
	}
	return discAt(&p, c)
}

func discAt(p *Position, c board.Cell) Disc {
	switch {
	case p.black.Has(c):
		return Black
	case p.empty.Has(c):
		return Empty
	default:
		return White
	}
}

func discOf(player games.Player) Disc { return [...]Disc{Black, White}[player] }

func colourOf(player games.Player) string { return [...]string{"Black", "White"}[player] }

// Mover returns Left if Black is to move, and Right if White is.
func (p Position) Mover() games.Player { return p.mover }

// Side returns "Black" for Left and "White" for Right.
func (Position) Side(player games.Player) string { return colourOf(player) }

// Discs returns how many discs each player has.
func (p Position) Discs() (black, white int) {
	black = p.black.Len()
	return black, p.cells() - black - p.empty.Len()
}

func (p Position) cells() int { return p.rows() * p.cols() }

// Score returns Black's discs less White's. The empty cells count for whoever has more.
func (p Position) Score() int {
	switch black, white := p.Discs(); {
	case black > white:
		return p.cells() - 2*white
	case black < white:
		return 2*black - p.cells()
	default:
		return 0
	}
}

// ScoreRange bounds the score, however the game goes on. A disc that has no empty cell
// in its row, its column or its diagonals can never be flipped.
func (p Position) ScoreRange() (low, high int) {
	black, white := p.black.CountOff(p.empty.Lines())
	return 2*black - p.cells(), p.cells() - 2*white
}

// AppendKey identifies the position, in about two bits a cell.
func (p Position) AppendKey(key []byte) []byte {
	key = binary.AppendUvarint(key, uint64(p.rows()))
	key = binary.AppendUvarint(key, uint64(2*p.cols()+int(p.mover)))
	return p.empty.AppendKey(p.black.AppendKey(key))
}
