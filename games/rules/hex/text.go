package hex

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

// String returns "5x5" for an empty board with Black to move, and otherwise the rows and
// the mover: ".X|.. White to move".
func (p Position) String() string {
	text := fmt.Sprintf("%dx%d", p.rows(), p.cols)
	if strings.Count(p.cells, string(Empty)) < len(p.cells) {
		rows := make([]string, p.rows())
		for i := range rows {
			rows[i] = p.cells[i*p.cols : (i+1)*p.cols]
		}
		text = strings.Join(rows, "|")
	} else if p.mover == games.Left {
		return text
	}
	return text + " " + p.Side(p.mover) + " to move"
}

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("hex.MustParse: " + err.Error())
	}
	return p
}

// Parse reads one position: a size, rows first, and any moves from there ("5x5 c3 b4"), or
// rows that are joined by bars or stand on consecutive lines, indented at will. Black's stones
// are X or B, White's O or W, and an empty cell is ".", "-" or "_".
//
// "Black to move" or "White to move" may follow. Without that, Black moves if the players have
// equally many stones, and White if Black has one more. A # starts a comment.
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

var (
	errNoBoard = errors.New("no board: write a size and any moves, as in 5x5 c3, or rows of '.', 'X' and 'O' joined by |")

	format = board.Format{
		Alphabet: ".XO",
		Aliases:  map[rune]byte{'b': 'X', '●': 'X', 'w': 'O', '○': 'O', '-': '.', '_': '.'},
		Fill:     func(board.Cell) byte { return byte(Empty) },
	}
	size   = regexp.MustCompile(`^\s*(-?\d+)\s*[xX×]\s*(-?\d+)(.*)$`)
	toMove = regexp.MustCompile(`(?i)(?:^|[\s,;]+)(black|white)\s+to\s+(?:move|play)\s*$`)
)

// record is the text of one position.
type record struct {
	line   int
	rows   []string
	mover  games.Player
	named  bool // the text says who moves
	closed bool // by its mover or a blank line
	whole  bool // a size, or rows joined by bars
}

func records(text string) (all []record) {
	for i, line := range strings.Split(input.Clean(text), "\n") {
		line, _, commented := strings.Cut(line, "#")
		mover := toMove.FindStringSubmatch(line)
		if mover != nil {
			line = strings.TrimSuffix(line, mover[0])
		}
		blank := strings.TrimSpace(line) == ""
		whole := strings.Contains(line, "|") || size.MatchString(line)
		last := len(all) - 1
		open := last >= 0 && !all[last].closed
		if !open && (mover != nil || !blank) || !blank && (whole || all[last].whole) {
			all, open = append(all, record{line: i + 1, whole: whole}), true
		}
		if !open {
			continue
		}
		r := &all[len(all)-1]
		if blank {
			line = "# so that lines keep their numbers"
		}
		r.rows, r.named, r.closed = append(r.rows, line), mover != nil, mover != nil || blank && !commented
		if r.named && strings.EqualFold(mover[1], "white") {
			r.mover = games.Right
		}
	}
	return all
}

func (r record) position() (Position, error) {
	if match := size.FindStringSubmatch(r.rows[0]); match != nil {
		p, err := r.game(match[1], match[2], match[3])
		if err != nil {
			return Position{}, input.Errorf(r.line, 0, "%w", err)
		}
		return p, nil
	}
	text := strings.Join(r.rows, "\n")
	b, err := format.Parse(text)
	if err != nil {
		_, err = format.Parse(strings.Repeat("\n", r.line-1) + text) // for the line's true number
		return Position{}, err
	}
	if black, white := b.Count(byte(Black)), b.Count(byte(White)); !r.named {
		if black != white && black != white+1 {
			return Position{}, input.Errorf(r.line, 0, `Black has %d stones and White %d, so add "Black to move" or "White to move"`, black, white)
		}
		r.mover = games.Player(black - white)
	}
	return build(b.Rows(), b.Cols(), r.mover, func(row, col int) Stone { return Stone(b.At(board.Cell{Row: row, Col: col})) })
}

func (r record) game(height, width, moves string) (Position, error) {
	rows, rowsErr := strconv.Atoi(height)
	cols, colsErr := strconv.Atoi(width)
	if rowsErr != nil || colsErr != nil {
		return Position{}, fmt.Errorf("the size is out of range: a board has at most %d cells", MaxCells)
	}
	var play []games.Move
	for name := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ").Replace(moves)) {
		play = append(play, games.Move(name))
	}
	if rows == 0 && cols == 0 && play == nil {
		return Position{}, nil
	}
	p, err := emptyBoard(rows, cols)
	if err == nil {
		p, err = p.After(play...)
	}
	if r.named {
		p.mover = r.mover
	}
	return p, err
}
