package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// mostInferred bounds the diagrams that are made for one position.
const mostInferred = 400

// withClicks gives the moves that a diagram does not name a place in it, by what they change.
// A piece that moves is clicked, and then the cell that it enters. Any other part stands for
// the move that changes it and as little else as possible, if just one does.
func withClicks(d diagram.Diagram, nexts []Position) diagram.Diagram {
	named := map[string]bool{}
	d = diagram.Renamed(d, func(move string) string { // which also makes a copy that can be changed
		named[move] = true
		return move
	})
	var changes []change
	for _, next := range nexts {
		if move := string(lastMove(next)); !named[move] && len(nexts) <= mostInferred {
			changes = append(changes, change{move, boardIn(next.Diagram())})
		}
	}
	if len(changes) == 0 {
		return d
	}
	d, _ = replaceBoard(d, func(board diagram.Diagram) diagram.Diagram {
		if g, ok := board.(diagram.Grid); ok {
			return gridWithClicks(g, changes)
		}
		return graphWithClicks(contest.As[diagram.Graph](board), changes)
	})
	return d
}

type change struct {
	move  string
	board diagram.Diagram
}

// replaceBoard changes the first grid or graph in a diagram, and reports whether there is one.
func replaceBoard(d diagram.Diagram, change func(diagram.Diagram) diagram.Diagram) (_ diagram.Diagram, found bool) {
	inFirst := func(children []diagram.Diagram) []diagram.Diagram {
		children = slices.Clone(children)
		for i := 0; i < len(children) && !found; i++ {
			children[i], found = replaceBoard(children[i], change)
		}
		return children
	}
	switch whole := d.(type) {
	case diagram.Grid, diagram.Graph:
		return change(d), true
	case diagram.Figure:
		whole.Body, found = replaceBoard(whole.Body, change)
		d = whole
	case diagram.Row:
		d = diagram.Row(inFirst(whole))
	case diagram.Column:
		d = diagram.Column(inFirst(whole))
	}
	return d, found
}

func boardIn(d diagram.Diagram) (board diagram.Diagram) {
	replaceBoard(d, func(found diagram.Diagram) diagram.Diagram {
		board = found
		return found
	})
	return board
}

// claims says, for each place, which move changes it and least else.
type claims[Place comparable] map[Place]claim

type claim struct {
	move string // "" if several change equally little
	size int
}

func (c claims[Place]) add(move string, changed []Place) {
	for _, place := range changed {
		if held, taken := c[place]; !taken || len(changed) < held.size {
			c[place] = claim{move, len(changed)}
		} else if len(changed) == held.size {
			c[place] = claim{"", held.size}
		}
	}
}

// differing returns the places at which two boards look different.
func differing[Place, Look comparable](before, after map[Place]Look) (places []Place) {
	for place, look := range before {
		if after[place] != look {
			places = append(places, place)
		}
	}
	for place := range after {
		if _, had := before[place]; !had {
			places = append(places, place)
		}
	}
	return places
}

type cellLook struct {
	label         string
	colour, stone diagram.Colour
	mark          diagram.Mark
}

func cellsOf(g diagram.Grid) map[diagram.Offset]cellLook {
	cells := map[diagram.Offset]cellLook{}
	for i := range max(len(g.Paint), len(g.Stones)) {
		var look cellLook
		if i < len(g.Paint) {
			look.colour = g.Paint[i]
		}
		if i < len(g.Stones) {
			look.stone = g.Stones[i]
		}
		cells[diagram.Offset{Row: i / max(1, g.Cols), Col: i % max(1, g.Cols)}] = look
	}
	for _, c := range g.Cells {
		at := diagram.Offset{Row: c.Row, Col: c.Col}
		cells[at] = cellLook{" " + c.Label, cmp.Or(c.Colour, cells[at].colour), cmp.Or(c.Stone, cells[at].stone), c.Mark}
	}
	return cells
}

func gridWithClicks(g diagram.Grid, changes []change) diagram.Grid {
	const largest = 10_000
	if g.Rows*g.Cols > largest {
		return g
	}
	before, claimed := cellsOf(g), claims[diagram.Offset]{}
	for _, c := range changes {
		next, _ := c.board.(diagram.Grid)
		if links := slide(g.Pieces, next.Pieces, c.move); links != nil {
			g.Links = append(g.Links, links...)
		} else {
			claimed.add(c.move, differing(before, cellsOf(next)))
		}
	}
	for i := range g.Cells {
		at := diagram.Offset{Row: g.Cells[i].Row, Col: g.Cells[i].Col}
		g.Cells[i].Move = cmp.Or(g.Cells[i].Move, claimed[at].move)
		delete(claimed, at)
	}
	for i := 0; i < g.Rows*g.Cols && (g.Ground != diagram.Plain || len(g.Paint)+len(g.Stones) > 0); i++ {
		if move := claimed[diagram.Offset{Row: i / g.Cols, Col: i % g.Cols}].move; move != "" {
			g.Cells = append(g.Cells, diagram.Cell{Row: i / g.Cols, Col: i % g.Cols, Part: diagram.Part{Move: move}})
		}
	}
	return g
}

func covered(p diagram.Piece) (cells []diagram.Offset) {
	for _, c := range p.Cells {
		cells = append(cells, diagram.Offset{Row: p.Row + c.Row, Col: p.Col + c.Col})
	}
	for i, cols := 0, max(1, p.Cols); len(p.Cells) == 0 && i < max(1, p.Rows)*cols; i++ {
		cells = append(cells, diagram.Offset{Row: p.Row + i/cols, Col: p.Col + i%cols})
	}
	return cells
}

// missing returns the pieces of one list that the other has nowhere in the same place.
func missing(pieces, others []diagram.Piece) (gone []diagram.Piece) {
	for _, p := range pieces {
		if !slices.ContainsFunc(others, func(o diagram.Piece) bool {
			return o.Row == p.Row && o.Col == p.Col && o.Look == p.Look && o.Label == p.Label && slices.Equal(covered(o), covered(p))
		}) {
			gone = append(gone, p)
		}
	}
	return gone
}

// slide returns, if just one piece moves, arrows from its cells to those at its new front.
func slide(before, after []diagram.Piece, move string) (links []diagram.Link) {
	gone, come := missing(before, after), missing(after, before)
	if len(gone) != 1 || len(come) != 1 {
		return nil
	}
	down, right := come[0].Row-gone[0].Row, come[0].Col-gone[0].Col
	ahead := func(c diagram.Offset) int { return c.Row*down + c.Col*right }
	left, entered := covered(gone[0]), covered(come[0])
	front := ahead(slices.MaxFunc(entered, func(a, b diagram.Offset) int { return ahead(a) - ahead(b) }))
	for _, to := range entered {
		if ahead(to) < front || slices.Contains(left, to) {
			continue
		}
		for _, from := range slices.Backward(left) {
			links = append(links, diagram.Link{Row: from.Row, Col: from.Col, ToRow: to.Row, ToCol: to.Col, Arrow: true, Part: diagram.Part{Move: move}})
		}
	}
	return links
}

// part is a vertex, or the nth edge between two.
type part struct {
	from, to, nth int
}

func partsOf(g diagram.Graph) (parts []part, looks map[part]cellLook) {
	looks = map[part]cellLook{}
	for i, v := range g.Vertices {
		parts = append(parts, part{i, i, -1})
		looks[part{i, i, -1}] = cellLook{label: " " + v.Label, colour: v.Colour, mark: v.Mark}
	}
	for _, e := range g.Edges {
		p := part{min(e.From, e.To), max(e.From, e.To), 0}
		for looks[p] != (cellLook{}) {
			p.nth++
		}
		parts, looks[p] = append(parts, p), cellLook{label: fmt.Sprint(e.From, e.Label), colour: e.Colour, mark: e.Mark}
	}
	return parts, looks
}

func graphWithClicks(g diagram.Graph, changes []change) diagram.Graph {
	parts, before := partsOf(g)
	claimed := claims[part]{}
	for _, c := range changes {
		if next, _ := c.board.(diagram.Graph); len(next.Vertices) == len(g.Vertices) { // or indices would not match
			_, after := partsOf(next)
			claimed.add(c.move, differing(before, after))
		}
	}
	for i := range g.Vertices {
		g.Vertices[i].Move = cmp.Or(g.Vertices[i].Move, claimed[parts[i]].move)
	}
	for i := range g.Edges {
		g.Edges[i].Move = cmp.Or(g.Edges[i].Move, claimed[parts[len(g.Vertices)+i]].move)
	}
	return g
}
