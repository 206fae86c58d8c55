package tipover

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads a board. Its first line has six numbers: the rows and columns, the tipper's
// row and column, and the goal's, counting from 0. Each further line has a row's heights,
// with 0 for floor:
//
//	2 4 0 0 1 3
//	2 0 0 0
//	0 0 1 1
//
// A row may also be drawn with a character for each cell, as in "2..#", where . is 0 and
// # is 1. A semicolon ends a line too. Notes may follow the board after an empty line.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for a board in a program. It panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("tipover.MustParse: " + err.Error())
	}
	return p
}

type line struct {
	number int
	text   string
	apart  bool // an empty line comes before it
}

// ParseAll reads one or more boards, each as [Parse] does.
func ParseAll(text string) (boards []Position, err error) {
	inNotes := false
	for rest := linesOf(text); len(rest) > 0; {
		if _, isHeader := headerOf(rest[0].text); !isHeader && boards != nil {
			if inNotes = inNotes || rest[0].apart && strings.Trim(rest[0].text, "0123456789.# \t") != ""; !inNotes {
				return nil, input.Errorf(rest[0].number, 0, "the board has more rows than the %d that its first line gives", boards[len(boards)-1].rows)
			}
			rest = rest[1:]
			continue
		}
		p, err := parseBoard(rest)
		if err != nil {
			return nil, err
		}
		boards, rest, inNotes = append(boards, p), rest[1+p.rows:], false
	}
	if boards == nil {
		return nil, errors.New("the text holds no board")
	}
	return boards, nil
}

func linesOf(text string) (lines []line) {
	apart := false
	for i, whole := range strings.Split(input.Clean(text), "\n") {
		for part := range strings.SplitSeq(whole, ";") {
			if part = strings.TrimSpace(part); part != "" {
				lines, apart = append(lines, line{i + 1, part, apart}), false
			}
		}
		apart = strings.TrimSpace(whole) == ""
	}
	return lines
}

func headerOf(text string) (numbers [6]int, ok bool) {
	fields := strings.Fields(text)
	if len(fields) != len(numbers) {
		return numbers, false
	}
	for i, field := range fields {
		var err error
		if numbers[i], err = strconv.Atoi(field); err != nil {
			return numbers, false
		}
	}
	return numbers, true
}

func parseBoard(lines []line) (Position, error) {
	first := lines[0].number
	header, ok := headerOf(lines[0].text)
	if !ok {
		return Position{}, input.Errorf(first, 0, "a board starts with six numbers: its rows and columns, the tipper's row and column, and the goal's")
	}
	p := Position{rows: header[0], cols: header[1]}
	if err := checkSize(p.rows, p.cols); err != nil {
		return Position{}, input.Errorf(first, 0, "%v", err)
	}
	for row := range p.rows {
		if row+1 == len(lines) {
			return Position{}, input.Errorf(lines[row].number, 0, "the board ends after %d of its %d rows", row, p.rows)
		}
		if err := p.appendRow(lines[row+1].text); err != nil {
			return Position{}, input.Errorf(lines[row+1].number, 0, "row %d %v", row, err)
		}
	}
	p, err := p.between(Cell{header[2], header[3]}, Cell{header[4], header[5]})
	if err != nil {
		return Position{}, input.Errorf(first, 0, "%v", err)
	}
	return p, nil
}

func (p *Position) appendRow(text string) error {
	fields := strings.Fields(text)
	if len(fields) == 1 && p.cols > 1 {
		fields = strings.Split(text, "")
	}
	if len(fields) != p.cols {
		return fmt.Errorf("has length %d, and the board has width %d", len(fields), p.cols)
	}
	for col, field := range fields {
		height, err := strconv.ParseUint(field, 10, 8)
		switch {
		case field == ".":
			height = floor
		case field == "#":
			height = low
		case err != nil:
			return fmt.Errorf("has %q in column %d, which is no height from 0 to %d", field, col, MaxHeight)
		}
		p.heights = append(p.heights, byte(height))
	}
	return nil
}

// String returns the board as [Parse] reads it, with its heights as numbers.
func (p Position) String() string {
	tipper, goal := p.Tipper(), p.Goal()
	text := fmt.Append(nil, p.rows, p.cols, tipper.Row, tipper.Col, goal.Row, goal.Col)
	for i, h := range p.heights {
		gap := byte(' ')
		if i%p.cols == 0 {
			gap = '\n'
		}
		text = strconv.AppendUint(append(text, gap), uint64(h), 10)
	}
	return string(text)
}
