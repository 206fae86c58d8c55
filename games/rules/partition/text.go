package partition

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads numbers that spaces, commas or line ends separate, as in "4 4 5 4 4 5". They
// may stand in braces, and # starts a comment.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for an instance in a program. It panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("partition.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads one instance, or several that are each in braces.
func ParseAll(text string) (all []Position, err error) {
	var numbers []int
	open, spaced := false, strings.NewReplacer("{", " { ", "}", " } ")
	for i, line := range strings.Split(input.Clean(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsFuncSeq(spaced.Replace(line), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			n, err := strconv.Atoi(word)
			switch {
			case word == "{" && !open && numbers == nil:
				open, err = true, nil
			case word == "}" && open:
				all, err = append(all, Position{numbers}), check(numbers)
				open, numbers = false, nil
			case err != nil || n < 1 || n > MaxNumber:
				err = fmt.Errorf("%.60q is not a number from 1 to %d", word, MaxNumber)
			case !open && all != nil:
				err = fmt.Errorf("%s is outside the braces", word)
			default:
				numbers = append(numbers, n)
			}
			if err != nil {
				return nil, input.Errorf(i+1, 0, "%v", err)
			}
		}
	}
	switch {
	case open:
		return nil, errors.New("the last brace is not closed")
	case all != nil:
		return all, nil
	case numbers == nil:
		return nil, errors.New("the text holds no numbers")
	}
	if err := check(numbers); err != nil {
		return nil, err
	}
	return []Position{{numbers}}, nil
}

// String returns the numbers in braces.
func (p Position) String() string {
	words := make([]string, len(p.numbers))
	for i, n := range p.numbers {
		words[i] = strconv.Itoa(n)
	}
	return "{" + strings.Join(words, ", ") + "}"
}

// Diagram draws the numbers as rods, beside the bins that three each must fill. Many or large
// numbers are shown as text.
func (p Position) Diagram() diagram.Diagram {
	target, whole := p.Target()
	if p.Solved() || len(p.numbers) > 60 || target > 60 || slices.Max(p.numbers) > 60 {
		var spans []diagram.Span
		for word := range strings.SplitAfterSeq(p.String(), " ") {
			spans = append(spans, diagram.Span{Text: word})
		}
		return diagram.Text{Lines: [][]diagram.Span{spans}}
	}
	triples := len(p.numbers) / 3
	grid := diagram.Grid{Rows: max(target, slices.Max(p.numbers)), Cols: len(p.numbers)}
	for i, n := range p.numbers {
		grid.Pieces = append(grid.Pieces, diagram.Piece{Row: grid.Rows - n, Col: i, Rows: n, Label: strconv.Itoa(n), Part: diagram.Part{Group: strconv.Itoa(n)}})
	}
	if !whole {
		return diagram.Figure{Body: grid, Caption: fmt.Sprintf("the total is no multiple of %d", triples)}
	}
	for range triples {
		for row := grid.Rows - target; row < grid.Rows; row++ {
			grid.Cells = append(grid.Cells, diagram.Cell{Row: row, Col: grid.Cols + 1, Colour: diagram.Floor})
		}
		grid.Cols += 2
	}
	return diagram.Figure{Body: grid, Caption: fmt.Sprintf("three to a bin of %d", target)}
}
