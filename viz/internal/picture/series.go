package picture

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/place"
)

// Series lays out the frames of a film, so that groups keep their colours and graphs their
// places. The zero Series is ready for a first frame.
type Series struct {
	hues    map[string]int
	graphs  []*setting // by their order within a frame
	playing bool       // links that are only moves are kept
	met     int        // how many graphs this frame has had
}

// setting is how a graph lay on the page when it first appeared.
type setting struct {
	graph  diagram.Graph // placed
	halves []point       // of its vertices
	onPage func(diagram.Point) point
	extent bounds
}

// Next lays out a frame.
func (s *Series) Next(d diagram.Diagram) (Picture, error) {
	s.met = 0
	return layOutWhole(d, s)
}

func (s *Series) palette(d diagram.Diagram) palette {
	if s == nil {
		return newPalette(d)
	}
	c := continuedPalette(d, s.hues)
	c.series, s.hues = s, c.hues
	return c
}

// set returns g placed, and its setting. That is the last frame's if the graph has the same
// vertices and no new edge, since a layout of its own would make the vertices jump.
func (s *Series) set(g diagram.Graph) (diagram.Graph, *setting) {
	if s != nil && s.met < len(s.graphs) {
		if placed, ok := s.graphs[s.met].place(g); ok {
			s.met++
			return placed, s.graphs[s.met-1]
		}
	}
	if !g.Placed {
		g = place.Graph(g)
	}
	fresh := &setting{graph: g}
	if s != nil {
		s.graphs = slices.Replace(s.graphs, s.met, min(s.met+1, len(s.graphs)), fresh)
		s.met++
	}
	return g, fresh
}

func (s *setting) place(g diagram.Graph) (diagram.Graph, bool) {
	if g.Placed {
		return g, slices.EqualFunc(g.Vertices, s.graph.Vertices, func(a, b diagram.Vertex) bool { return a.At == b.At })
	}
	if len(g.Vertices) != len(s.graph.Vertices) {
		return g, false
	}
	ends := func(e diagram.Edge) [2]int { return [2]int{min(e.From, e.To), max(e.From, e.To)} }
	unused := map[[2]int][]diagram.Edge{}
	for _, e := range s.graph.Edges {
		unused[ends(e)] = append(unused[ends(e)], e)
	}
	g.Vertices, g.Edges, g.Placed = slices.Clone(g.Vertices), slices.Clone(g.Edges), true
	for i := range g.Vertices {
		g.Vertices[i].At = s.graph.Vertices[i].At
	}
	for i, e := range g.Edges {
		earlier := unused[ends(e)]
		if len(earlier) == 0 {
			return g, false
		}
		g.Edges[i].Via, unused[ends(e)] = slices.Clone(earlier[0].Via), earlier[1:]
		if earlier[0].From != e.From {
			slices.Reverse(g.Edges[i].Via)
		}
	}
	return g, true
}

// projection keeps the scale, unless a label has changed the size of a vertex.
func (s *setting) projection(g diagram.Graph, vertices []vertex) func(diagram.Point) point {
	halves := make([]point, len(vertices))
	for i, v := range vertices {
		halves[i] = v.half
	}
	if s.onPage == nil || !slices.Equal(halves, s.halves) {
		s.halves, s.onPage, s.extent = halves, projection(g, vertices), bounds{}
	}
	return s.onPage
}

// steady returns an extent that holds the given one, and that seldom changes.
func (s *setting) steady(extent bounds) bounds {
	if !s.extent.started {
		room := point{8, 8} // for a token's ring or a tick
		s.extent.include(extent.low.minus(room), extent.high.plus(room))
	}
	s.extent.include(extent.low, extent.high)
	return s.extent
}
