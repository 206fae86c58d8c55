package gadget

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/internal/input"
)

// Fill says what may stand on each wildcard of a box. The first entry of a list is
// the blank, one character that takes whatever the others leave. The others are
// characters too, or pieces that cover several cells of that wildcard. In a piece, /
// starts a new row, the wildcard marks a cell that is not covered, and @ stands for a
// letter of the piece's own:
//
//	gadget.Fill{'?': {".", "#", "@@", "@/@", "@@/@?"}}
type Fill map[rune][]string

// Boards is the space of all ways to fill in the wildcards of a box, which is the text
// of a position in any ruleset. Boards that the parser refuses are passed over. The
// parser and the ports are called from several goroutines at once.
func Boards[P Position[P]](box string, fill Fill, parse func(text string) (P, error), ports ...Probe[P]) Space[P] {
	b, err := newBox(box, fill)
	if err == nil {
		b.names, err = portNames(ports)
	}
	if err == nil && parse == nil {
		err = errors.New("the parser is nil")
	}
	must("Boards", err)
	return Space[P]{func(Behaviour) (family, error) { return b, nil }, parse, func(P) []Probe[P] { return ports }}
}

const ownLetter = '@'

type box struct {
	names      []string
	blank      []rune // the text with every wildcard blank
	letters    []rune // that occur neither in it nor in a piece
	placements []placement
	wildcards  int
}

// placement is a piece at a place in the box.
type placement struct {
	cells   []int // indices into the text
	symbols []rune
}

func newBox(text string, fill Fill) (*box, error) {
	rows, b := rowsOf(text), &box{}
	var starts []int
	for _, row := range rows {
		starts, b.blank = append(starts, len(b.blank)), append(append(b.blank, row...), '\n')
	}
	used := []rune(text)
	for _, wildcard := range slices.Sorted(maps.Keys(fill)) {
		pieces := fill[wildcard]
		if err := checkPieces(wildcard, pieces); err != nil {
			return nil, err
		}
		before := b.wildcards
		for r, row := range rows {
			for c, symbol := range row {
				if symbol == wildcard {
					b.blank[starts[r]+c] = []rune(pieces[0])[0]
					b.wildcards++
				}
			}
		}
		if b.wildcards == before {
			return nil, fmt.Errorf("the box has no wildcard %c", wildcard)
		}
		for _, piece := range pieces[1:] {
			places := placementsOf(piece, wildcard, rows, starts)
			if len(places) == 0 {
				return nil, fmt.Errorf("the piece %q fits nowhere on the wildcard %c", piece, wildcard)
			}
			b.placements = append(b.placements, places...)
		}
		used = append(used, []rune(strings.Join(pieces, ""))...)
	}
	if len(b.placements) == 0 {
		return nil, errors.New("the fill needs a wildcard with a blank and at least one piece")
	}
	b.blank = b.blank[:len(b.blank)-1]
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" {
		if !slices.Contains(used, letter) {
			b.letters = append(b.letters, letter)
		}
	}
	return b, b.checkLetters()
}

func checkPieces(wildcard rune, pieces []string) error {
	if len(pieces) == 0 || len([]rune(pieces[0])) != 1 || pieces[0] == string(ownLetter) {
		return fmt.Errorf(`the list for the wildcard %c must start with a blank of one character, such as "."`, wildcard)
	}
	for i, piece := range pieces {
		if slices.Contains(pieces[:i], piece) {
			return fmt.Errorf("the piece %q is listed twice for the wildcard %c", piece, wildcard)
		}
	}
	return nil
}

func (b *box) checkLetters() error {
	most := 0
	for _, p := range b.placements {
		if slices.Contains(p.symbols, ownLetter) {
			most = max(most, b.wildcards/len(p.cells))
		}
	}
	if most > len(b.letters) {
		return fmt.Errorf("the box may hold %d pieces with letters of their own, and only %d letters are free", most, len(b.letters))
	}
	return nil
}

// rowsOf splits a text into rows, less the blank ones around it and the indentation
// that they share.
func rowsOf(text string) [][]rune {
	lines := strings.Split(strings.TrimRight(input.Clean(text), " \t\r\n"), "\n")
	for len(lines) > 1 && strings.TrimSpace(lines[0]) == "" {
		lines = lines[1:]
	}
	indent := lines[0]
	for _, line := range lines {
		for strings.TrimSpace(line) != "" && (!strings.HasPrefix(line, indent) || strings.Trim(indent, " \t") != "") {
			indent = indent[:len(indent)-1]
		}
	}
	return mapped(lines, func(line string) []rune { return []rune(strings.TrimRight(strings.TrimPrefix(line, indent), " \t\r")) })
}

func placementsOf(piece string, wildcard rune, rows [][]rune, starts []int) (places []placement) {
	type cell struct{ row, col int }
	var shape []cell
	var symbols []rune
	for r, row := range strings.Split(piece, "/") {
		for c, symbol := range []rune(row) {
			if symbol != wildcard {
				shape, symbols = append(shape, cell{r, c}), append(symbols, symbol)
			}
		}
	}
	for r, row := range rows {
		for c := range row {
			var cells []int
			for _, at := range shape {
				r, c := r+at.row-shape[0].row, c+at.col-shape[0].col
				if r < len(rows) && c >= 0 && c < len(rows[r]) && rows[r][c] == wildcard {
					cells = append(cells, starts[r]+c)
				}
			}
			if len(cells) == len(shape) && len(cells) > 0 {
				places = append(places, placement{cells, symbols})
			}
		}
	}
	return places
}
