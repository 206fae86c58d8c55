package solve

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"
	"unsafe"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// GraphResult is what [GameGraph] finds.
type GraphResult[G any] struct {
	// Vertices starts with the position asked about, and goes on breadth first.
	// It is empty beside an error.
	Vertices []Vertex[G]
	games.Effort
}

// Vertex is a position in a game graph.
type Vertex[G any] struct {
	Position G
	Class    Class // N, P or Draw
	Options  []int // indices of vertices, one for each move in the ruleset's order
}

// GameGraph lists every position that play can reach, with its moves and its
// class. Positions may repeat. A notebook draws the result.
func GameGraph[G games.Impartial[G]](ctx context.Context, position G) (GraphResult[G], error) {
	meter := budget.Start(ctx)
	a, err := explore(&meter, position, true)
	if err != nil {
		return GraphResult[G]{Effort: meter.Effort()}, err
	}
	lasts := a.remoteness()
	meter.Reserve(int64(a.size())*int64(unsafe.Sizeof(Vertex[G]{})) + int64(a.heads.Len())*strconv.IntSize/8)
	if meter.Err != nil {
		return GraphResult[G]{Effort: meter.Effort()}, meter.Err
	}
	vertices, heads := make([]Vertex[G], a.size()), make([]int, a.heads.Len())
	for i := range heads {
		heads[i] = int(*a.heads.At(i))
	}
	for v := range vertices {
		from, to := a.moves(v)
		vertices[v] = Vertex[G]{a.position(v), classLasting(lasts[v]), heads[from:to:to]}
	}
	return GraphResult[G]{vertices, meter.Effort()}, nil
}

// Answer returns the first position's class: "N", "P", "draw" or "unknown".
func (r GraphResult[G]) Answer() string {
	if len(r.Vertices) == 0 {
		return Unknown.String()
	}
	return r.Vertices[0].Class.String()
}

func (r GraphResult[G]) String() string {
	if len(r.Vertices) == 0 {
		return r.Answer()
	}
	count := map[Class]int{}
	for _, v := range r.Vertices {
		count[v.Class]++
	}
	text := fmt.Sprintf("%s: a graph of %s, %d P and %d N", r.Answer(), words.Counted(len(r.Vertices), "position"), count[P], count[N])
	if count[Draw] > 0 {
		text += fmt.Sprintf(", and %d drawn", count[Draw])
	}
	return text
}

const (
	verticesDrawn = 500
	longestLabel  = 16
)

// Diagram returns the graph, with P-positions as squares and winning moves marked.
func (r GraphResult[G]) Diagram() diagram.Diagram {
	if len(r.Vertices) == 0 {
		return nil
	}
	if len(r.Vertices) > verticesDrawn {
		return diagram.Figure{Caption: r.String() + ", too many to draw"}
	}
	labels, note := r.labels()
	graph := diagram.Graph{Directed: true}
	for v, vertex := range r.Vertices {
		drawn := diagram.Vertex{Label: labels[v], Note: vertex.Class.String()}
		if vertex.Class == P {
			drawn.Shape, drawn.Group = diagram.Square, "P"
		}
		graph.Vertices = append(graph.Vertices, drawn)
		for _, to := range slices.Compact(slices.Sorted(slices.Values(vertex.Options))) {
			edge := diagram.Edge{From: v, To: to}
			if r.Vertices[to].Class == P {
				edge.Mark = diagram.Winning
			}
			graph.Edges = append(graph.Edges, edge)
		}
	}
	return diagram.Figure{Body: graph, Caption: r.String() + ". Heavy arrows are winning moves." + note}
}

// labels returns the positions' texts if all are short, or else the names of
// the moves that lead to them, or else their indices. The note says which.
func (r GraphResult[G]) labels() (labels []string, note string) {
	tooLong := func(label string) bool { return utf8.RuneCountInString(label) > longestLabel }
	for _, v := range r.Vertices {
		labels = append(labels, briefText(v.Position))
	}
	if !slices.ContainsFunc(labels, tooLong) {
		return labels, ""
	}
	if namesMoves(r.Vertices[0].Position) {
		if labels = r.plays(); !slices.ContainsFunc(labels, tooLong) {
			return labels, " Each position is labelled with moves that lead to it."
		}
	}
	for v := range labels {
		labels[v] = strconv.Itoa(v)
	}
	return labels, " Each position is labelled with its index in Vertices."
}

func (r GraphResult[G]) plays() []string {
	plays := make([]string, len(r.Vertices))
	for v, vertex := range r.Vertices {
		named, _ := optional.As[games.Named[G]](vertex.Position)
		options := vertex.Options
		for name := range named.Moves {
			if len(options) == 0 {
				break
			}
			if to := options[0]; to > 0 && plays[to] == "" && v == 0 {
				plays[to] = string(name)
			} else if to > 0 && plays[to] == "" {
				plays[to] = plays[v] + " " + string(name)
			}
			options = options[1:]
		}
	}
	plays[0] = "start"
	return plays
}

func briefText[G any](p G) string {
	if turn, ok := any(p).(interface{ briefText() string }); ok {
		return turn.briefText()
	}
	return optional.Text(p)
}
