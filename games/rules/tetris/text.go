package tetris

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads a position: its width and height, the rows at the bottom of the board from the
// highest down, and the pieces in order. A semicolon ends a line too.
//
//	6x10
//	#...##
//	##.###
//	pieces T I O
//
// A cell is . if empty, and otherwise # or a piece's letter. Without the first line, the
// board is just the rows given. Spaces between the pieces are optional, and they may go on
// over further lines.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for a position in a program. It panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("tetris.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads one or more positions. Each after the first starts with its size.
func ParseAll(text string) (all []Position, err error) {
	var r reader
	for i, whole := range strings.Split(input.Clean(text), "\n") {
		for line := range strings.SplitSeq(whole, ";") {
			if line = strings.TrimSpace(line); line == "" {
				continue
			}
			if r.listing && startsWithDigit(line) {
				all, r = append(all, r.position()), reader{}
			}
			if err := r.read(line); err != nil {
				return nil, input.Errorf(i+1, 0, "%v", err)
			}
		}
	}
	if !r.listing {
		return nil, errors.New(`the text must end with the pieces, as in "pieces T I O"`)
	}
	return append(all, r.position()), nil
}

func startsWithDigit(line string) bool { return line[0] >= '0' && line[0] <= '9' }

// reader reads one position.
type reader struct {
	width, height int // the height is 0 unless it is given
	rows          []string
	listing       bool // the pieces have begun
	pieces        []byte
}

func (r *reader) read(line string) error {
	rest, heading := line, strings.HasPrefix(strings.ToLower(line), "pieces")
	if heading {
		rest = line[len("pieces"):]
	}
	switch {
	case heading && r.width == 0:
		return errors.New("the pieces come after the board's size, such as 10x20, or its rows")
	case heading || r.listing:
		more := strings.Join(strings.Fields(strings.TrimPrefix(rest, ":")), "")
		r.listing, r.pieces = true, append(r.pieces, more...)
		return checkPieces(more)
	case r.width == 0 && startsWithDigit(line):
		return r.readSize(line)
	}
	return r.readRow(line)
}

func (r *reader) readSize(line string) error {
	width, height, _ := strings.Cut(strings.ReplaceAll(line, "×", "x"), "x")
	var errs [2]error
	r.width, errs[0] = strconv.Atoi(strings.TrimSpace(width))
	r.height, errs[1] = strconv.Atoi(strings.TrimSpace(height))
	if errors.Join(errs[:]...) != nil {
		return fmt.Errorf("%q is not a width and a height, such as 10x20", line)
	}
	return checkSize(r.width, r.height)
}

func (r *reader) readRow(line string) error {
	r.rows = append(r.rows, line)
	for col, symbol := range []rune(line) {
		if !strings.ContainsRune(".#"+letters, symbol) {
			return fmt.Errorf("row %d has %q in column %d; a cell is . or # or one of %s", len(r.rows), symbol, col+1, letters)
		}
	}
	if r.width == 0 {
		r.width = len(line)
	}
	switch {
	case len(line) != r.width:
		return fmt.Errorf("row %d has length %d, and the board has width %d", len(r.rows), len(line), r.width)
	case isFull([]byte(line)):
		return fmt.Errorf("row %d is full, and would have vanished", len(r.rows))
	case r.height > 0 && len(r.rows) > r.height:
		return fmt.Errorf("row %d is too many for a board of height %d", len(r.rows), r.height)
	}
	return checkSize(r.width, len(r.rows))
}

func (r *reader) position() Position {
	slices.Reverse(r.rows)
	p := Position{width: r.width, height: max(r.height, len(r.rows)), cells: []byte(strings.Join(r.rows, "")), pieces: string(r.pieces)}
	p.trim()
	return p
}

// String returns the position as [Parse] reads it.
func (p Position) String() string {
	text := fmt.Appendf(nil, "%dx%d\n", p.width, p.height)
	for row := p.top() - 1; row >= 0; row-- {
		text = append(append(text, p.row(row)...), '\n')
	}
	return string(text) + strings.TrimSpace("pieces "+p.pieces)
}
