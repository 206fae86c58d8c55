package reduce

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Measure is a way to count the size of one type of instance.
type Measure struct {
	unit  string
	count any // a func(P) int
}

// Measuring has [Sizes] count each source or target of type P with the given
// function. The unit, such as "clauses", goes on the plot's axis.
func Measuring[P any](unit string, count func(P) int) Measure { return Measure{unit, count} }

func countOf[P any](m Measure) func(P) int {
	count, _ := m.count.(func(P) int)
	return count
}

// gauge measures the instances on one side of a reduction. No one default suits
// every type: the text of grid:100x100 is short, and the diagram of a large
// instance is a summary. So it takes both, and chooses once it has seen them all.
type gauge[P any] struct {
	own      Measure
	readings []reading
}

type reading struct{ own, graph, cells, words int }

func newGauge[P any](measures []Measure) (g gauge[P]) {
	for _, m := range measures {
		if countOf[P](m) != nil {
			g.own = m
		}
	}
	return g
}

func (g gauge[P]) read(instance P) (r reading) {
	if count := countOf[P](g.own); count != nil {
		return reading{own: count(instance)}
	}
	if graph, ok := graphIn(instance); ok {
		r.graph = graph.Order() + graph.Size()
	} else {
		r.addParts(optional.Diagram(instance))
	}
	for range strings.FieldsFuncSeq(optional.Text(instance), separatesWords) {
		r.words++
	}
	return r
}

func separatesWords(char rune) bool {
	return char != '_' && !unicode.In(char, unicode.Letter, unicode.Number, unicode.Mark)
}

// graphIn finds the graph that an instance is played on. It looks into exported
// fields too, such as the position of a solve.Turn.
func graphIn(instance any) (graphs.Graph, bool) {
	switch instance := instance.(type) {
	case graphs.Graph:
		return instance, true
	case interface{ Graph() graphs.Graph }:
		return instance.Graph(), true
	}
	var found []graphs.Graph
	if v := reflect.ValueOf(instance); v.Kind() == reflect.Struct {
		for _, field := range v.Fields() {
			if field.CanInterface() && field.Kind() == reflect.Struct {
				if graph, ok := graphIn(field.Interface()); ok {
					found = append(found, graph)
				}
			}
		}
	}
	if len(found) != 1 {
		return graphs.Graph{}, false
	}
	return found[0], true
}

func (r *reading) addParts(d diagram.Diagram) {
	switch d := d.(type) {
	case diagram.Graph:
		r.graph += len(d.Vertices) + len(d.Edges)
	case diagram.Grid:
		if d.Ground != diagram.Plain || len(d.Paint) > 0 {
			r.cells += d.Rows * d.Cols
		} else {
			r.cells += len(d.Cells)
		}
	case diagram.Figure:
		r.addParts(d.Body)
	case diagram.Row:
		r.addParts(diagram.Column(d))
	case diagram.Column:
		for _, child := range d {
			r.addParts(child)
		}
	}
}

// tally is the sizes of all the instances on one side, in one unit.
type tally struct {
	unit   string
	counts []int
}

func (g gauge[P]) tally(unit string, count func(reading) int) tally {
	t := tally{unit: unit}
	for _, r := range g.readings {
		t.counts = append(t.counts, count(r))
	}
	return t
}

// flat reports whether the two largest instances count alike, as they do when
// what grows is not what is counted.
func (t tally) flat() bool {
	n := len(t.counts)
	return n > 1 && t.counts[n-1] == t.counts[n-2]
}

// sizes chooses a unit that sees the whole of every instance. A count that falls
// far below another has left something out.
func (g gauge[P]) sizes() (tally, error) {
	const partsPerWord = 4
	if g.measured() {
		return g.tally(g.own.unit, func(r reading) int { return r.own }), nil
	}
	summarised := false
	for _, t := range []tally{
		g.tally("vertices and edges", func(r reading) int { return r.graph }),
		g.tally("cells", func(r reading) int { return r.cells }),
	} {
		if !g.whole(t) {
			summarised = summarised || slices.ContainsFunc(t.counts, func(count int) bool { return count > 0 })
		} else if !t.flat() {
			return t, nil
		}
	}
	if summarised && slices.ContainsFunc(g.readings, func(r reading) bool { return r.graph+r.cells > partsPerWord*(r.words+1) }) {
		return tally{}, fmt.Errorf("a %T prints short, and some are too large to draw: count it with reduce.Measuring", *new(P))
	}
	return g.tally("words of text", func(r reading) int { return r.words }), nil
}

func (g gauge[P]) measured() bool { return countOf[P](g.own) != nil }

// whole reports whether t counts parts in every instance, and not too few for its
// text. Only the smallest may be empty; later, no parts means a summary.
func (g gauge[P]) whole(t tally) bool {
	const wordsPerPart = 30
	for i, count := range t.counts {
		missing := count == 0 && (i == len(t.counts)-1 || slices.Max(t.counts[:i+1]) > 0)
		if missing || g.readings[i].words > wordsPerPart*max(count, 1) {
			return false
		}
	}
	return true
}
