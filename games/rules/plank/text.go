package plank

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads one board, as JSON or as a picture in text.
//
//	{"width": 4, "height": 2, "start": [0, 1], "goal": [3, 0],
//	 "stumps": [[1, 0], [3, 0], [0, 1], [2, 1], [1, 1]], "planks": [[0, 1, 1, 1]]}
//
// There a cell is [x, y], counted from 0 at the top left, and a plank lists both its ends.
// In a picture, cells stand in every other column and line:
//
//	. o---G
//	  |
//	S-o o .
//
// A dot is water, o is a stump, S the start, G the goal, and * both. Planks are drawn in
// full with - and |. A line between two rows may be left out if it is blank.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is like [Parse], but panics with the error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("plank.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads JSON boards, one after another or in an array, or else pictures with two
// blank lines between them.
func ParseAll(text string) ([]Position, error) {
	text = strings.TrimSpace(input.Clean(text))
	if text == "" {
		return nil, errors.New("there is no board")
	}
	read := readPictures
	if text[0] == '{' || text[0] == '[' {
		read = readJSON
	}
	var all []Position
	err := read(text, func(b Board) error {
		p, err := FromBoard(b)
		if err == nil {
			all = append(all, p)
		}
		return err
	})
	switch {
	case err != nil && len(all) > 0:
		return nil, fmt.Errorf("board %d: %w", len(all)+1, err)
	case err != nil:
		return nil, err
	case len(all) == 0:
		return nil, errors.New("there is no board")
	}
	return all, nil
}

// pictured is the longest side of a board that String draws.
const pictured = 60

// String returns a picture that [Parse] reads, or [Position.JSON] if a side is over 60.
func (p Position) String() string {
	b := p.Board()
	if b.Rows == 0 || max(b.Rows, b.Cols) > pictured {
		return p.JSON()
	}
	lines := make([][]byte, 2*b.Rows-1)
	for y := range lines {
		lines[y] = bytes.Repeat([]byte([...]string{". ", "  "}[y%2]), b.Cols)
	}
	for _, plank := range b.Planks {
		for i := range 2 * plank.Length() {
			if y, x := 2*plank.From.Row, 2*plank.From.Col; plank.level() {
				lines[y][x+i] = '-'
			} else {
				lines[y+i][x] = '|'
			}
		}
	}
	put := func(c Cell, symbol byte) { lines[2*c.Row][2*c.Col] = symbol }
	for _, stump := range b.Stumps {
		put(stump, 'o')
	}
	put(b.Hiker, 'S')
	if put(b.Goal, 'G'); b.Hiker == b.Goal {
		put(b.Goal, '*')
	}
	for y, line := range lines {
		lines[y] = bytes.TrimRight(line, " ")
	}
	return string(bytes.Join(lines, []byte("\n")))
}
