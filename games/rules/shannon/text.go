package shannon

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/internal/graphsets"
	"github.com/gamenotes/gamenotes/games/internal/graphtext"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// String returns the position as [Parse] reads it.
func (p Position) String() string {
	if p.network == nil {
		return "s; t; ends={s t}"
	}
	name := func(v int) string { return graphtext.Spelt(p.network.graph.Name(v)) }
	text := fmt.Appendf(nil, "%v; ends={%s %s}", p.network.graph, name(p.network.from), name(p.network.to))
	var claimed [free + 1][]string
	for v, owner := range []byte(p.owners) {
		if v != p.network.from && v != p.network.to {
			claimed[owner] = append(claimed[owner], name(v))
		}
	}
	for player, set := range []string{Short: "short", Cut: "cut"} {
		if claimed[player] != nil {
			text = fmt.Appendf(text, " %s={%s}", set, strings.Join(claimed[player], " "))
		}
	}
	if p.mover == Cut {
		text = append(text, " mover={Cut}"...)
	}
	return string(text)
}

// Parse reads one position: a graph in any form that graphs.Parse reads, and after a semicolon its
// sets. Only the ends are required, and Short moves unless it says otherwise.
//
//	grid:3x3; ends={0 8} short={4} cut={1} mover={Cut}
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("shannon.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads one position or more.
func ParseAll(text string) ([]Position, error) {
	descriptions, err := graphsets.Read(text, "ends", "short", "cut", "mover")
	all := make([]Position, len(descriptions))
	for i := 0; i < len(all) && err == nil; i++ {
		all[i], err = described(descriptions[i])
	}
	if err != nil {
		return nil, err
	}
	return all, nil
}

func described(d graphsets.Description) (Position, error) {
	sets, err := d.Vertices("ends", "short", "cut")
	if err != nil {
		return Position{}, err
	}
	p, err := between(d.Graph, sets[0])
	if err != nil {
		return Position{}, input.Errorf(d.Line, 0, "%w", err)
	}
	for player, set := range []string{Short: "short", Cut: "cut"} {
		for i, v := range sets[1+player] {
			if member := d.Sets[set].Members[i]; p.owners[v] != free {
				return Position{}, member.Errorf("vertex %v is an end, or is claimed twice", member)
			}
		}
		p = p.given(games.Player(player), sets[1+player]...)
	}
	switch mover, given := d.Sets["mover"]; {
	case !given, len(mover.Members) == 1 && strings.EqualFold(mover.Members[0].Text, "short"):
		return p, nil
	case len(mover.Members) == 1 && strings.EqualFold(mover.Members[0].Text, "cut"):
		return p.First(Cut), nil
	default:
		return Position{}, mover.Name.Errorf("the mover is {Short} or {Cut}")
	}
}

// Diagram draws the graph, with the ends as squares, Short's vertices blue and Cut's struck out.
func (p Position) Diagram() diagram.Diagram {
	picture, _ := p.Graph().Diagram().(diagram.Graph)
	over := p.Over()
	for v := range picture.Vertices {
		switch vertex := &picture.Vertices[v]; {
		case v == p.network.from || v == p.network.to:
			vertex.Shape, vertex.Colour = diagram.Square, diagram.Blue
		case p.owners[v] == byte(Short):
			vertex.Colour = diagram.Blue
		case p.owners[v] == byte(Cut):
			vertex.Mark = diagram.Spent
		case !over:
			vertex.Move = p.network.graph.Name(v)
		}
	}
	state := p.Side(p.mover) + " to move."
	if over {
		state = p.Side(games.Player((1-p.Score())/2)) + " has won."
	}
	return diagram.Figure{Body: picture, Caption: strings.TrimSpace(state + " " + p.Graph().Caption())}
}

// Random returns the game between the first and last vertices of a random graph, without any edge
// between those two. It panics if there are under 2 vertices, or the density is not from 0 to 1.
func Random(random *rand.Rand, vertices int, density float64) Position {
	if vertices < 2 {
		panic(fmt.Sprintf("shannon.Random: there must be 2 vertices or more, not %d", vertices))
	}
	return acrossEnds(graphs.Random(random, vertices, density))
}

func acrossEnds(g graphs.Graph) Position {
	var b graphs.Builder
	for v := range g.Order() {
		b.Vertex(g.Name(v))
	}
	for _, e := range g.Edges() {
		if max(e.From, e.To)-min(e.From, e.To) < g.Order()-1 {
			b.Join(e.From, e.To)
		}
	}
	return On(b.Graph(), g.Name(0), g.Name(g.Order()-1))
}

// Samples returns a game on each graph of up to 5 vertices, and random ones of 6 to 10.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: func(yield func(Position) bool) {
			for n := 2; n <= 5; n++ {
				for g := range graphs.All(n) {
					if p := acrossEnds(g); !yield(p) || !yield(p.First(Cut)) {
						return
					}
				}
			}
		},
		Scope:   "one pair of ends on every graph of up to 5 vertices, with each mover",
		Random:  func(random *rand.Rand) Position { return Random(games.Seeded(random.Uint64()), 6+random.IntN(5), 0.35) },
		Simpler: func(p Position) iter.Seq[Position] { return p.Continuations },
	}
}
