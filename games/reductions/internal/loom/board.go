package loom

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/plank"
)

// Position returns the plank puzzle, tinted by the groups of the vertices.
func (l Loom) Position() plank.Position {
	p, err := plank.FromBoard(l.board())
	if err != nil {
		panic(err)
	}
	return p.Tinted(l.regions()...)
}

func (l Loom) board() plank.Board {
	b := plank.Board{Rows: l.rows, Cols: l.cols, Stumps: []plank.Cell{{}}, Goal: l.goal().To}
	extend := func(s plank.Span) { b.Planks, b.Stumps = append(b.Planks, s), append(b.Stumps, s.To) }
	pier := func(span func(line, from, to int) plank.Span, line, length int) {
		for at := 0; at < length; at += boardwalkLength(length - at) {
			extend(span(line, at, at+boardwalkLength(length-at)))
		}
	}
	for col := range l.cols - 1 {
		extend(across(0, col, col+1))
	}
	for row := range l.rows - 1 {
		extend(down(0, row, row+1))
	}
	for _, e := range l.edges {
		for _, gap := range [...]plank.Span{e.tail, e.head} {
			pier(down, gap.From.Col, gap.From.Row)
			b.Stumps = append(b.Stumps, gap.To)
		}
		b.Planks = append(b.Planks, e.tail)
	}
	for v, combs := range l.combs {
		for _, c := range combs {
			if c.guarded {
				pier(across, c.row, c.guard.From.Col)
				b.Stumps = append(b.Stumps, c.guard.To)
				// The tip is in an odd column. This hides it from the piers to its right.
				extend(across(c.row, c.tip(), c.tip()+1))
			}
		}
		if i := l.held(v, l.startsAt(v)); i >= 0 {
			b.Planks = append(b.Planks, combs[i].guard)
		}
	}
	return b
}

// goal is the gap whose far stump is the goal. No other plank leads there.
func (l Loom) goal() plank.Span {
	e := l.edges[l.graph.Goals()[0]]
	if l.source.Solved() {
		return e.tail
	}
	return e.head
}

func (l Loom) startsAt(v int) func(e int) bool {
	return func(e int) bool { return l.graph.Edge(e).To == v }
}

// held returns the first support of vertex v whose edges all point in, or -1.
func (l Loom) held(v int, in func(e int) bool) int {
	return slices.IndexFunc(l.combs[v], func(c comb) bool {
		return c.guarded && !slices.ContainsFunc(c.edges, func(e int) bool { return !in(e) })
	})
}

// regions tints each vertex's rows and columns, from the banks to the diagonal.
func (l Loom) regions() (regions []diagram.Region) {
	row, col := 1, 1
	for v, combs := range l.combs {
		if len(combs) == 0 {
			continue
		}
		last := combs[len(combs)-1]
		bottom, right := last.row+2, last.tip()
		if last.guarded {
			right += 2
		}
		if group := l.graph.Vertex(v).Group; group != "" {
			regions = append(regions,
				diagram.Region{Row: row, Col: 1, Rows: bottom - row, Cols: right - 1, Group: group},
				diagram.Region{Row: 1, Col: col, Rows: bottom - 1, Cols: right - col, Group: group})
		}
		row, col = bottom, right
	}
	return regions
}
