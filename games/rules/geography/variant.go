package geography

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/graphs"
)

// Game is any of the four types of position.
type Game interface {
	~struct{ state }
	rules() rules
}

// Variant makes the positions of one of the games.
type Variant[P Game] struct{}

// The four games.
var (
	Directed       Variant[Position]
	Edge           Variant[EdgePosition]
	Undirected     Variant[UndirectedPosition]
	UndirectedEdge Variant[UndirectedEdgePosition]
)

func (Variant[P]) rules() rules { return P{}.rules() }

// On returns the opening position of directed vertex geography, as [Variant.On] does.
func On(g graphs.Graph, start string) Position { return Directed.On(g, start) }

// On returns the opening position on a graph, with the token on the named vertex.
// It panics unless the graph is directed just if the game is, except that directed
// vertex geography takes an undirected edge for an arc each way.
func (v Variant[P]) On(g graphs.Graph, start string) P {
	token, ok := g.Vertex(start)
	if !ok {
		panic(fmt.Sprintf("geography.On: start is %q, but the graph has no such vertex", start))
	}
	b, err := boardOn(g, v.rules())
	if err != nil {
		panic("geography.On: " + err.Error())
	}
	return P{state{shared: b, token: token}}
}

// From returns the opening position on what a builder holds, drawn as it says.
// In the edge games an arc given twice counts twice, and in the undirected games
// each arc is an edge.
func (v Variant[P]) From(b *Builder, start string) P {
	token := b.vertex(start)
	return P{state{shared: b.board(v.rules()), token: token}}
}

// Random returns a graph on the vertices 0, 1, …, with the token on 0, and with
// that many distinct arcs or edges, none a loop, chosen uniformly. It panics if
// there is no such graph.
func (v Variant[P]) Random(random *rand.Rand, vertices, arcs int) P {
	if vertices < 1 {
		panic(fmt.Sprintf("geography.Random: vertices is %d, but the token needs one to stand on", vertices))
	}
	model, possible := graphs.RandomDigraphWithSize, vertices*(vertices-1)
	if !v.rules().directed {
		model, possible = graphs.RandomWithSize, possible/2
	}
	if arcs < 0 || arcs > possible {
		panic(fmt.Sprintf("geography.Random: arcs is %d, but must be from 0 to %d on %d vertices", arcs, possible, vertices))
	}
	return v.On(model(random, vertices, arcs), "0")
}

// Random is [Variant.Random] for directed vertex geography.
func Random(random *rand.Rand, vertices, arcs int) Position {
	return Directed.Random(random, vertices, arcs)
}

// admits returns an error unless the game can be played on such edges.
func (r rules) admits(directed bool) error {
	switch {
	case directed && !r.directed:
		return errors.New(`the game is undirected, so it has edges, as in "a -- b", and no arcs`)
	case !directed && r.directed && r.byEdge:
		return errors.New(`the game is directed, and an undirected edge could be used once or once each way: give arcs, as in "a <-> b", or play undirected edge geography`)
	}
	return nil
}

func boardOn(g graphs.Graph, r rules) (*board, error) {
	if err := r.admits(g.Directed()); err != nil && g.Size() > 0 {
		return nil, err
	}
	b := &board{rules: r, family: g.Family(), names: make([]string, g.Order()), looks: make([]look, g.Order())}
	if r.directed && !g.Directed() {
		g = g.BothWays()
	}
	picture, _ := g.Diagram().(diagram.Graph)
	for v, drawn := range picture.Vertices {
		b.names[v], b.looks[v] = g.Name(v), look{label: drawn.Label, at: drawn.At, placed: picture.Placed}
	}
	arcs := make([]arc, g.Size())
	for i, e := range g.Edges() {
		arcs[i] = arc{Edge: e, via: picture.Edges[i].Via}
	}
	b.connect(arcs)
	return b, nil
}
