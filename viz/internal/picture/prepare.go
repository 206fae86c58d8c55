package picture

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games/diagram"
)

// Beyond these limits a drawing is a smudge, and words say more.
const (
	mostCells    = 50_000_000
	longestGrid  = 100_000
	mostCards    = 20000
	mostLinks    = 5000
	mostPoints   = 20000
	mostTicks    = 1000
	mostVertices = 500
	mostEdges    = 2000
	mostLetters  = 8000
	mostRows     = 100
	mostColumns  = 30
	mostParts    = 25000 // in a whole picture
	deepest      = 40
)

var errCrowded = errors.New("too many parts")

// prepare checks a diagram, and returns it made of plain values and with words
// in place of whatever is too large to draw.
func prepare(d diagram.Diagram, playing bool) (prepared diagram.Diagram, parts int, err error) {
	p := preparer{playing: playing}
	prepared, err = p.diagram(d, 0)
	if errors.Is(err, errCrowded) {
		return tooLarge("a diagram of more than " + counted(mostParts, "part", "parts")), 0, nil
	}
	return prepared, p.parts, err
}

type preparer struct {
	parts   int
	playing bool
}

func (p *preparer) diagram(d diagram.Diagram, depth int) (diagram.Diagram, error) {
	if depth > deepest {
		return nil, errTooDeep
	}
	if p.parts += 10; p.parts > mostParts {
		return nil, errCrowded
	}
	switch d := d.(type) {
	case nil:
		return nil, nil
	case diagram.Grid:
		if err := checkGrid(d); err != nil {
			return nil, err
		}
		links := d.Links
		d.Links = drawnLinks(links)
		b := newBoard(d)
		if p.playing {
			d.Links = links
		}
		return p.leaf(d, b.parts(), b.fits(), nil)
	case diagram.Cards:
		return p.leaf(d, len(d), len(d) <= mostCards, checkCards(d))
	case diagram.Chart:
		size := points(d) + len(d.X.Ticks) + len(d.Y.Ticks)
		return p.leaf(d, size, points(d) <= mostPoints && max(len(d.X.Ticks), len(d.Y.Ticks)) <= mostTicks, checkChart(d))
	case diagram.Graph:
		fits := len(d.Vertices) <= mostVertices && len(d.Edges) <= mostEdges && corners(d) <= mostParts
		return p.leaf(d, len(d.Vertices)+len(d.Edges), fits, checkGraph(d))
	case diagram.Text:
		return p.leaf(d, letters(d), letters(d) <= mostLetters && len(d.Lines) <= 2*mostRows, nil)
	case diagram.Verbatim:
		return p.leaf(d, len(describe(d)), true, nil)
	case diagram.Film:
		return p.film(d, depth)
	case diagram.Table:
		return p.leaf(d, min(len(d.Rows), mostRows)*columns(d), columns(d) <= mostColumns, nil)
	case diagram.Row:
		children, err := p.each("row", d, depth)
		return diagram.Row(children), err
	case diagram.Column:
		children, err := p.each("column", d, depth)
		return diagram.Column(children), err
	case diagram.Figure:
		body, err := p.diagram(d.Body, depth+1)
		d.Title, d.Body, d.Caption = Caption(d.Title), body, Caption(d.Caption)
		p.parts += len(d.Title) + len(d.Caption)
		return d, within(strings.TrimSpace("figure "+quoted(d.Title)), err)
	}
	// A pointer to a diagram, or a struct that embeds one, is a Diagram too.
	if v := reflect.ValueOf(d); v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return nil, nil
		}
		if target, ok := v.Elem().Interface().(diagram.Diagram); ok {
			return p.diagram(target, depth+1)
		}
	}
	return p.diagram(diagram.Marked(d, diagram.Unmarked), depth+1)
}

// Caption returns as much of a title or caption as is shown.
func Caption(text string) string { return shortened(text, 1500) }

var errTooDeep = fmt.Errorf("the diagram is nested more than %d deep: does it contain itself?", deepest)

func within(place string, err error) error {
	if err == nil || errors.Is(err, errTooDeep) {
		return err
	}
	return fmt.Errorf("%s: %w", place, err)
}

func (p *preparer) leaf(d diagram.Diagram, parts int, fits bool, fault error) (diagram.Diagram, error) {
	if fault != nil {
		return nil, fault
	}
	if !fits {
		return tooLarge(describe(d)), nil
	}
	if p.parts += parts; p.parts > mostParts {
		return nil, errCrowded
	}
	return d, nil
}

func (p *preparer) each(kind string, children []diagram.Diagram, depth int) ([]diagram.Diagram, error) {
	var prepared []diagram.Diagram
	for i, child := range children {
		child, err := p.diagram(child, depth+1)
		if err != nil {
			return nil, within(fmt.Sprintf("item %d of a %s", i, kind), err)
		}
		if child != nil {
			prepared = append(prepared, child)
		}
	}
	return prepared, nil
}

func corners(g diagram.Graph) (n int) {
	for _, e := range g.Edges {
		n += len(e.Via)
	}
	return n
}

func quoted(label string) string {
	if label == "" {
		return ""
	}
	return strconv.Quote(shortened(label, 40))
}
