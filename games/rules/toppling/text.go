package toppling

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// MaxCells is the greatest number of cells in an arrangement.
const MaxCells = 1 << 27

// Parse reads an arrangement, which is drawn with a character for each cell:
//
//	..┌─*
//	>─┤..
//	..└──
//
// The floor is . and a goal is *. The lines are ─ │ ┌ ┐ └ ┘, or - | F 7 L J. The forks are
// ┴ ├ ┬ ┤, whose stem is the trunk, or N E S W by the trunk's side. A starter is > < ^ or v.
//
// A semicolon ends a row too, and # starts a comment. A first line such as "step 3" gives
// the position after so many steps.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for an arrangement written in the program. It panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("toppling.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads one or more arrangements, with blank lines between them.
func ParseAll(text string) (all []Position, err error) {
	for _, paragraph := range lines.Paragraphs(lines.Of(input.Clean(text), ";")) {
		p, err := parseParagraph(paragraph)
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	if all == nil {
		return nil, errors.New("the text holds no arrangement")
	}
	return all, nil
}

func parseParagraph(rows []lines.Line) (Position, error) {
	number, stepped := strings.CutPrefix(rows[0].Text, "step")
	if !stepped {
		return parseRows(rows)
	}
	steps, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || steps < 0 {
		return Position{}, rows[0].Errorf(`"step" takes a number from 0, as in "step 3"`)
	}
	if len(rows) == 1 {
		return Position{}, nil
	}
	p, err := parseRows(rows[1:])
	return p.Advance(steps), err
}

func parseRows(rows []lines.Line) (Position, error) {
	cols := utf8.RuneCountInString(rows[0].Text)
	if len(rows) > MaxCells/cols {
		return Position{}, rows[0].Errorf("%d rows of %d cells are more than the limit of %d cells", len(rows), cols, MaxCells)
	}
	p := Position{rows: len(rows), cols: cols}
	for r, row := range rows {
		for _, symbol := range row.Text {
			kind, ok := pieceOf(symbol)
			if !ok {
				return Position{}, row.Errorf("%q in column %d is no piece; %s", symbol, len(p.pieces)-r*cols, hintFor(symbol))
			}
			p.pieces = append(p.pieces, kind)
		}
		if length := len(p.pieces) - r*cols; length != cols {
			return Position{}, row.Errorf("the row has %d cells, and the first has %d", length, cols)
		}
	}
	p.pushed = make([]sides, len(p.pieces))
	return p, nil
}

func hintFor(symbol rune) string {
	if symbol == '┼' || symbol == '+' {
		return "lines cannot cross"
	}
	return "the floor is . and the pieces are ─ │ ┌ ┐ └ ┘ ┴ ├ ┬ ┤ > < ^ v *"
}

// String returns the position as [Parse] reads it.
func (p Position) String() string {
	var text strings.Builder
	if p.steps > 0 || len(p.pieces) == 0 {
		fmt.Fprint(&text, "step ", p.steps)
	}
	for i, kind := range p.pieces {
		if i%p.cols == 0 && text.Len() > 0 {
			text.WriteByte('\n')
		}
		text.WriteRune(shapes[kind].symbol)
	}
	return text.String()
}
