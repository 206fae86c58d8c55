package life

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/life/internal/files"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Query asks whether a cell of a pattern is alive at a generation.
type Query struct {
	Pattern    Pattern
	Cell       Cell
	Generation int
}

// Decide runs the pattern and looks at the cell.
func (q Query) Decide(ctx context.Context) (games.Decision, error) {
	if err := q.Pattern.holds(q.Cell); err != nil {
		return games.Decision{}, err
	}
	census, err := q.Pattern.Census(ctx, bigOf(q.Generation))
	if err != nil {
		return games.Decision{Effort: census.Effort}, err
	}
	return games.Decision{Verdict: games.VerdictOf(census.Pattern.Alive(q.Cell.X, q.Cell.Y)), Effort: census.Effort}, nil
}

// holds returns an error unless the cell is one that can be asked about.
func (p Pattern) holds(c Cell) error {
	if board, finite := p.Board(); finite && !board.Contains(c) {
		return fmt.Errorf("cell %d, %d is off the board of %v", c.X, c.Y, p.rule)
	} else if !inRange(c.X, c.Y) {
		return fmt.Errorf("cell %d, %d is beyond the limit of 2^60", c.X, c.Y)
	}
	return nil
}

// String returns the pattern's text, with the question in a comment that Golly passes over.
func (q Query) String() string {
	question := fmt.Sprintf("#C cell %d,%d at generation %d\n", q.Cell.X, q.Cell.Y, q.Generation)
	text := q.Pattern.String()
	// Golly looks for these on the first line.
	if strings.HasPrefix(text, "[M2]") || strings.HasPrefix(text, "#CXRLE") {
		first, rest, _ := strings.Cut(text, "\n")
		return first + "\n" + question + rest
	}
	return question + text
}

var queryLine = regexp.MustCompile(`(?mi)^[ \t]*(?:#C[ \t]+)?cell[ \t]+(-?\d+),[ \t]*(-?\d+)[ \t]+at[ \t]+generation[ \t]+(\d+)[ \t]*(?:;|$)`)

// ParseQuery reads a pattern with a line such as "#C cell 3,4 at generation 100". On one
// line, write "cell 3,4 at generation 100; bo$2bo$3o!".
func ParseQuery(text string) (Query, error) {
	text, err := files.Text(text)
	if err != nil {
		return Query{}, err
	}
	found := queryLine.FindAllStringSubmatchIndex(text, 2)
	if len(found) != 1 {
		return Query{}, errors.New(`there must be one line such as "#C cell 3,4 at generation 100"`)
	}
	var numbers [3]int
	at := found[0]
	for i := range numbers {
		digits := text[at[2+2*i]:at[3+2*i]]
		if numbers[i], err = strconv.Atoi(digits); err != nil {
			return Query{}, input.Errorf(1+strings.Count(text[:at[0]], "\n"), 0, "%.30s is beyond the limit of 2^63", digits)
		}
	}
	// A comment stays, since a blank line would be a row of a drawn pattern.
	if strings.HasSuffix(text[:at[1]], ";") {
		text = text[:at[0]] + strings.TrimLeft(text[at[1]:], " ")
	} else {
		text = text[:at[0]] + "#C" + text[at[1]:]
	}
	q := Query{Cell: Cell{numbers[0], numbers[1]}, Generation: numbers[2]}
	if q.Pattern, err = Parse(text); err == nil {
		err = q.Pattern.holds(q.Cell)
	}
	if err != nil {
		return Query{}, err
	}
	return q, nil
}

// Diagram draws the pattern with a ring round the cell, under the question.
func (q Query) Diagram() diagram.Diagram {
	pic := q.Pattern.draw(q.Pattern.view().including(q.Cell))
	column, row := pic.place(bigOf(q.Cell.X), bigOf(q.Cell.Y))
	pic.Pieces = []diagram.Piece{{Row: int(row.Int64()), Col: int(column.Int64()), Look: diagram.Target}}
	title := fmt.Sprintf("Is cell %d, %d alive at generation %d?", q.Cell.X, q.Cell.Y, q.Generation)
	return diagram.Figure{Title: title, Body: pic.diagram()}
}
