// Package hex is Hex on a board of any size.
//
// The players take turns to put a stone on an empty cell. Black, who is Left and starts, wins
// by joining the top row to the bottom one, and White by joining the left column to the right
// one. Exactly one of them does. There is no swap rule; see [Winning].
//
// The score is 1 if Black wins and −1 if White does. The decision question is whether Black
// wins. It is PSPACE-complete (Reisch 1981).
//
// A move is named after its cell, with the columns lettered from the left and the rows
// numbered from the top: "c2", or "ab40" beyond column z. Each row lies half a cell to the right
// of the one above, so b2 touches b1, c1, a2, c2, a3 and b3.
package hex

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// MaxCells is the most cells that a board may have.
const MaxCells = board.MaxCells

// Stone is what a cell holds, as it is written.
type Stone byte

// What a cell may hold.
const (
	Empty Stone = '.'
	Black Stone = 'X'
	White Stone = 'O'
)

// Position is a board and the player to move. The zero Position has no cells, and White has won it.
type Position struct {
	cells string // row by row
	cols  int
	mover games.Player
	won   [2]bool
}

// Board returns an empty board with Black to move. It panics on a side below 1, or more
// than [MaxCells] cells.
func Board(rows, cols int) Position {
	p, err := emptyBoard(rows, cols)
	if err != nil {
		panic("hex.Board: " + err.Error())
	}
	return p
}

func emptyBoard(rows, cols int) (Position, error) {
	return build(rows, cols, games.Left, func(int, int) Stone { return Empty })
}

// New returns the position whose cells stone gives, counted from 0. It asks row by row. It
// panics on a size that [Board] refuses, or an unknown stone or player.
func New(rows, cols int, mover games.Player, stone func(row, col int) Stone) Position {
	p, err := build(rows, cols, mover, stone)
	if err != nil {
		panic("hex.New: " + err.Error())
	}
	return p
}

func build(rows, cols int, mover games.Player, stone func(row, col int) Stone) (Position, error) {
	switch {
	case rows < 1 || cols < 1:
		return Position{}, fmt.Errorf("a board cannot have %d rows and %d columns", rows, cols)
	case rows > MaxCells/cols:
		return Position{}, fmt.Errorf("a board has at most %d cells, not %d × %d", MaxCells, rows, cols)
	case mover != games.Left && mover != games.Right:
		return Position{}, fmt.Errorf("the mover is Left or Right, not %v", mover)
	}
	cells := make([]byte, rows*cols)
	for i := range cells {
		s := stone(i/cols, i%cols)
		if s != Empty && s != Black && s != White {
			return Position{}, fmt.Errorf("%s holds %q, which is not Black, White or Empty", MoveAt(i/cols, i%cols), s)
		}
		cells[i] = byte(s)
	}
	return settled(cells, cols, mover), nil
}

func settled(cells []byte, cols int, mover games.Player) Position {
	p := Position{cells: string(cells), cols: cols, mover: mover}
	p.won = [2]bool{p.joins(games.Left), p.joins(games.Right)}
	return p
}

// Size returns the height and width of the board.
func (p Position) Size() (rows, cols int) { return p.rows(), p.cols }

func (p Position) rows() int { return len(p.cells) / max(p.cols, 1) }

// At returns what a cell holds, counting from 0. It panics on one that is off the board.
func (p Position) At(row, col int) Stone {
	if !p.inside(row, col) {
		panic(fmt.Sprintf("hex: row %d, column %d is off a board of %d × %d", row, col, p.rows(), p.cols))
	}
	return Stone(p.cells[row*p.cols+col])
}

func (p Position) inside(row, col int) bool {
	return 0 <= row && row < p.rows() && 0 <= col && col < p.cols
}

func stoneOf(player games.Player) Stone { return [...]Stone{Black, White}[player] }

// Mover returns Left if Black is to move, and Right if White is.
func (p Position) Mover() games.Player { return p.mover }

// Side returns "Black" for Left and "White" for Right.
func (Position) Side(player games.Player) string { return [...]string{"Black", "White"}[player] }

// Over reports whether a player has joined their sides.
func (p Position) Over() bool { return p.won[0] || p.won[1] || p.cells == "" }

// Score returns 1 if Black has joined top and bottom, and else −1.
func (p Position) Score() int {
	if p.won[games.Left] {
		return 1
	}
	return -1
}

// ScoreRange says that the score is 1 or −1.
func (Position) ScoreRange() (low, high int) { return -1, 1 }

// steps lead to a cell's neighbours. The last three lead to later cells.
var steps = [6]board.Cell{{Row: -1}, {Row: -1, Col: 1}, {Col: -1}, {Col: 1}, {Row: 1, Col: -1}, {Row: 1}}

// borders reports whether a cell lies on a player's first side, and on the second.
func (p Position) borders(player games.Player, cell int) (first, second bool) {
	if player == games.Left {
		return cell < p.cols, cell >= len(p.cells)-p.cols
	}
	return cell%p.cols == 0, cell%p.cols == p.cols-1
}

func (p Position) joins(player games.Player) bool {
	stone, unseen := byte(stoneOf(player)), []byte(p.cells)
	front := make([]int, 0, 64)
	for cell := range unseen {
		if first, _ := p.borders(player, cell); first && unseen[cell] == stone {
			unseen[cell], front = 0, append(front, cell)
		}
	}
	for i := 0; i < len(front); i++ {
		if _, second := p.borders(player, front[i]); second {
			return true
		}
		for _, step := range steps {
			row, col := front[i]/p.cols+step.Row, front[i]%p.cols+step.Col
			if next := row*p.cols + col; p.inside(row, col) && unseen[next] == stone {
				unseen[next], front = 0, append(front, next)
			}
		}
	}
	return false
}

func (p Position) place(cell int) Position {
	player := p.mover
	p.cells, p.mover = p.cells[:cell]+string(rune(stoneOf(player)))+p.cells[cell+1:], player.Opponent()
	p.won[player] = p.joins(player)
	return p
}

// open yields the cells that may be played.
func (p Position) open(yield func(int) bool) {
	if p.Over() {
		return
	}
	for cell := range len(p.cells) {
		if Stone(p.cells[cell]) == Empty && !yield(cell) {
			return
		}
	}
}

// Continuations yields each position one move away, row by row.
func (p Position) Continuations(yield func(Position) bool) {
	p.open(func(cell int) bool { return yield(p.place(cell)) })
}

// Moves is [Position.Continuations] with the moves' names.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	p.open(func(cell int) bool { return yield(p.name(cell), p.place(cell)) })
}

// MoveAt returns the name of a cell, counted from 0.
func MoveAt(row, col int) games.Move {
	return games.Move(diagram.Lower.Column(col) + strconv.Itoa(row+1))
}

func (p Position) name(cell int) games.Move { return MoveAt(cell/p.cols, cell%p.cols) }

func (p Position) names(cells []int) (moves []games.Move) {
	for _, cell := range cells {
		moves = append(moves, p.name(cell))
	}
	return moves
}

var cellName = regexp.MustCompile(`^([a-zA-Z]{1,6})([1-9]\d{0,8})$`)

func (p Position) cellOf(move games.Move) (int, error) {
	match := cellName.FindStringSubmatch(string(move))
	if match == nil {
		return 0, errors.New(`a move is a column and a row, such as "c2"`)
	}
	col := 0
	for _, letter := range strings.ToLower(match[1]) {
		col = 26*col + int(letter-'a') + 1
	}
	row, _ := strconv.Atoi(match[2])
	if !p.inside(row-1, col-1) {
		return 0, fmt.Errorf("the board ends at %s", p.name(len(p.cells)-1))
	}
	return (row-1)*p.cols + col - 1, nil
}

// After returns the position that the moves lead to, or an error that names the first illegal one.
func (p Position) After(moves ...games.Move) (Position, error) {
	for i, move := range moves {
		var err error
		if p, err = p.play(move); err != nil {
			return Position{}, fmt.Errorf("move %d, %.20q: %w", i+1, move, err)
		}
	}
	return p, nil
}

func (p Position) play(move games.Move) (Position, error) {
	if p.Over() {
		return p, errors.New("the game is over")
	}
	cell, err := p.cellOf(move)
	if err != nil {
		return p, err
	}
	if Stone(p.cells[cell]) != Empty {
		return p, errors.New("the cell is taken")
	}
	return p.place(cell), nil
}
