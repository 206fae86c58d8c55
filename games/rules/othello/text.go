package othello

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/internal/input"
)

var format = board.Format{
	Alphabet: ".XO",
	Aliases:  map[rune]byte{'b': 'X', '*': 'X', '●': 'X', 'w': 'O', '○': 'O', '-': '.', '_': '.'},
	Fill:     func(board.Cell) byte { return byte(Empty) },
	Limit:    MaxCells,
}

// String returns "8x8" for an opening position, and otherwise the rows and the mover:
// ".XO|XO. X".
func (p Position) String() string {
	if black, white := p.Discs(); p.cells() == 0 || black == 2 && white == 2 && p.isOpening() {
		return fmt.Sprintf("%dx%d", p.rows(), p.cols())
	}
	text := make([]byte, 0, p.cells()+p.rows()+1)
	for row := range p.rows() {
		for col := range p.cols() {
			text = append(text, byte(discAt(&p, board.Cell{Row: row, Col: col})))
		}
		text = append(text, '|')
	}
	text = append(text[:len(text)-1], ' ', byte(discOf(p.mover)))
	if p.cells() == 1 {
		return string(text) + " to move" // "X O" is a row of two
	}
	return string(text)
}

func (p Position) isOpening() bool {
	start, err := opening(p.rows(), p.cols())
	return err == nil && string(start.AppendKey(nil)) == string(p.AppendKey(nil))
}

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("othello.MustParse: " + err.Error())
	}
	return p
}

// Parse reads one position: an opening as rows by columns ("8x8"), or rows that are
// joined by bars or stand on consecutive lines. Black's discs are X, B or *, White's O
// or W, and an empty cell is ".", "-" or "_". Black moves unless the board is followed
// by " O", or by "O to move" or "White to move".
//
// It also reads a line of an OBF file: 64 cells, the mover and a semicolon, after which
// all is ignored. A # starts a comment. A board has at most [MaxCells] cells.
func Parse(text string) (Position, error) {
	all := records(text)
	switch len(all) {
	case 0:
		return Position{}, errNoBoard
	case 1:
		return all[0].position()
	}
	return Position{}, input.Errorf(all[1].line, 0, "a second position, where only one is expected")
}

// ParseAll reads positions that are one to a line, or end in a mover or a blank line.
func ParseAll(text string) (all []Position, err error) {
	for _, r := range records(text) {
		p, err := r.position()
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	if all == nil {
		return nil, errNoBoard
	}
	return all, nil
}

var errNoBoard = errors.New("no board: write a size such as 8x8, or rows of '.', 'X' and 'O' joined by |")

// record is the text of one position.
type record struct {
	line   int
	rows   []string
	mover  games.Player
	closed bool // by its mover or a blank line
	whole  bool // a size, or rows joined by bars
}

var (
	size   = regexp.MustCompile(`^\s*(-?\d+)\s*[xX×]\s*(-?\d+)\s*$`)
	obf    = regexp.MustCompile(`^\s*([-.XOxo*]{64})\s+([XOxo*])\s*;`)
	movers = map[string]games.Player{
		"x": games.Left, "b": games.Left, "*": games.Left, "●": games.Left, "black": games.Left,
		"o": games.Right, "w": games.Right, "○": games.Right, "white": games.Right,
	}
)

func records(text string) (all []record) {
	for i, line := range strings.Split(input.Clean(text), "\n") {
		line, _, commented := strings.Cut(line, "#")
		rows, mover, named := cutMover(line)
		blank := strings.TrimSpace(rows) == ""
		whole := strings.Contains(rows, "|") || size.MatchString(rows)
		last := len(all) - 1
		open := last >= 0 && !all[last].closed
		if !open && (named || !blank) || !blank && (whole || all[last].whole) {
			all, open = append(all, record{line: i + 1, whole: whole}), true
		}
		if open {
			r := &all[len(all)-1]
			if blank {
				rows = "# so that lines keep their numbers"
			}
			r.rows, r.mover, r.closed = append(r.rows, rows), mover, named || blank && !commented
		}
	}
	return all
}

// cutMover takes the player to move from the end of a line, if one is named there.
func cutMover(line string) (rows string, mover games.Player, named bool) {
	if match := obf.FindStringSubmatch(line); match != nil {
		var eight []string
		for i := 0; i < 64; i += 8 {
			eight = append(eight, match[1][i:i+8])
		}
		return strings.Join(eight, "|"), movers[strings.ToLower(match[2])], true
	}
	rest, inWords := strings.CutSuffix(strings.TrimRight(line, " \t"), " to move")
	cut := strings.LastIndexAny(rest, " \t") + 1
	rows, word := rest[:cut], strings.ToLower(rest[cut:])
	mover, known := movers[word]
	// In a row with spaces between its cells, a last X is a disc.
	before := strings.Fields(rows)
	unspaced := len(before) == 1 && len([]rune(before[0])) > 1 || size.MatchString(rows)
	if !known || !inWords && !unspaced {
		return line, games.Left, false
	}
	return rows, mover, true
}

func (r record) position() (Position, error) {
	if sides := size.FindStringSubmatch(r.rows[0]); sides != nil {
		return r.opening(sides[1], sides[2])
	}
	text := strings.Join(r.rows, "\n")
	b, err := format.Parse(text)
	if err != nil {
		_, err = format.Parse(strings.Repeat("\n", r.line-1) + text) // for the line's true number
		return Position{}, err
	}
	return build(b.Rows(), b.Cols(), r.mover, func(row, col int) Disc { return Disc(b.At(board.Cell{Row: row, Col: col})) })
}

func (r record) opening(height, width string) (Position, error) {
	rows, rowsErr := strconv.Atoi(height)
	cols, colsErr := strconv.Atoi(width)
	if rowsErr != nil || colsErr != nil {
		return Position{}, input.Errorf(r.line, 0, "the size is out of range: a board has at most %d cells", MaxCells)
	}
	if rows == 0 && cols == 0 {
		return Position{}, nil
	}
	p, err := opening(rows, cols)
	if err != nil {
		return Position{}, input.Errorf(r.line, 0, "%w", err)
	}
	p.mover = r.mover
	return p, nil
}
