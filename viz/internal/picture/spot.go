package picture

import (
	"math"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

// Spot is where to click for a move.
type Spot struct {
	Move string `json:"move"`
	From *Area  `json:"from,omitempty"` // what to click first, if the move takes two clicks
	At   Area   `json:"at"`
}

// Area is a rounded rectangle, or else a line. Lengths are in points from the top left.
type Area struct {
	Box  []float64 `json:"box,omitempty"` // left, top, width, height and the corners' radius
	Line []float64 `json:"line,omitempty"`
}

// NextToPlay is [Series.Next] for a picture whose moves are to be clicked.
func (s *Series) NextToPlay(d diagram.Diagram) (Picture, error) {
	s.playing = true
	return s.Next(d)
}

// DrawToPlay is [Picture.Draw], and returns the places of the moves, the topmost last.
func (p Picture) DrawToPlay(s *sheet.Sheet) []Spot {
	found := spots{height: p.whole.h + 2*margin}
	p.whole.draw(pen{sheet: s, left: margin, top: p.whole.h + margin, spots: &found})
	return found.all
}

type spots struct {
	all    []Spot
	height float64
}

func tenths(length float64) float64 { return math.Round(10*length) / 10 }

func (p pen) onPage(q point) []float64 {
	return []float64{tenths(p.left + q.x), tenths(p.spots.height - p.top + q.y)}
}

func (p pen) area(s shape) Area {
	return Area{Box: append(p.onPage(s.centre.minus(s.half)), tenths(2*s.half.x), tenths(2*s.half.y), tenths(s.corner))}
}

func (p pen) offers(part diagram.Part) bool { return p.spots != nil && part.Move != "" }

func (p pen) offer(part diagram.Part, s shape) {
	if p.offers(part) {
		p.spots.all = append(p.spots.all, Spot{Move: part.Move, At: p.area(s)})
	}
}

func (p pen) offerRoute(part diagram.Part, r route) {
	if p.offers(part) && len(r) > 0 {
		var line []float64
		for _, q := range r.samples() {
			line = append(line, p.onPage(q)...)
		}
		p.spots.all = append(p.spots.all, Spot{Move: part.Move, At: Area{Line: line}})
	}
}

func (p pen) offerGraph(edges []diagram.Edge, routes []route, vertices []vertex) {
	for i, e := range edges {
		p.offerRoute(e.Part, routes[i])
	}
	for _, v := range vertices {
		p.offer(v.Part, v.grown(3))
	}
}

func (p pen) offerBoard(b board, links []diagram.Link) {
	if p.spots == nil || b.zoomedOut() {
		return
	}
	for _, cell := range b.Cells {
		p.offer(cell.Part, b.square(cell.Row, cell.Col))
	}
	for i := range b.Pieces {
		p.offer(b.Pieces[i].Part, b.covering(b.heart(&b.Pieces[i])))
	}
	for _, l := range links {
		if !p.offers(l.Part) {
			continue
		}
		from, to := p.area(b.square(l.Row, l.Col)), p.area(b.square(l.ToRow, l.ToCol))
		if p.spots.all = append(p.spots.all, Spot{l.Move, &from, to}); !l.Arrow { // a domino goes either way
			p.spots.all = append(p.spots.all, Spot{l.Move, &to, from})
		}
	}
}
