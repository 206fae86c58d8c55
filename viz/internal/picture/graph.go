package picture

import (
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

const (
	graphUnit   = 40
	widestGraph = 4000
	labelSize   = 10
	tokenRing   = 3
)

// vertex is a vertex with its place and size on the page.
type vertex struct {
	diagram.Vertex
	shape
	style style
	badge shape // where its tick goes, if it is a winning move
	note  shape // where its note goes, if it has one
}

// reach returns the shape at which edges stop.
func (v vertex) reach() shape {
	switch v.Mark {
	case diagram.Current:
		return v.grown(tokenRing + 0.7)
	case diagram.Winning:
		return v.grown(1)
	}
	return v.grown(0.5)
}

func (c palette) graph(g diagram.Graph) box {
	if len(g.Vertices) == 0 && !g.Grounded {
		return paragraph("(an empty graph)", captionStyle, textWidth)
	}
	g, setting := c.series.set(g)
	vertices := sized(g.Vertices)
	onPage := setting.projection(g, vertices)
	var extent bounds
	for i := range vertices {
		v := &vertices[i]
		v.centre = onPage(v.At)
		extent.cover(v.reach())
	}
	routes := routeEdges(g, vertices, onPage)
	for _, r := range routes {
		extent.include(r.samples()...)
	}
	for i := range vertices {
		if v := &vertices[i]; v.Mark == diagram.Winning {
			v.badge = v.clearBadge(routesAt(i, g.Edges, routes))
			extent.cover(v.badge)
		}
	}
	for _, note := range placeNotes(vertices, routes) {
		extent.cover(note)
	}
	labels := placeLabels(g.Edges, vertices, routes)
	for _, l := range labels {
		extent.cover(l.shape)
	}
	flowing := slices.ContainsFunc(g.Edges, hasFlow)
	if flowing {
		extent.include(extent.low.minus(point{regionReach, regionReach}), extent.high.plus(point{regionReach, regionReach}))
	}
	var ground shape
	if g.Grounded {
		ground = groundUnder(extent, onPage(diagram.Point{}).y)
		extent.cover(ground)
	}
	if c.series != nil {
		extent = setting.steady(extent)
	}
	size := extent.high.minus(extent.low)
	return box{w: size.x + 2, h: size.y + 2, draw: func(p pen) {
		p = p.moved(1-extent.low.x, 1-extent.low.y)
		if g.Grounded {
			drawGround(p, ground)
		}
		if flowing {
			c.drawRegions(p, g.Edges, vertices, routes)
		}
		c.drawEdges(p, g, routes)
		p.offerGraph(g.Edges, routes, vertices)
		for _, v := range vertices {
			c.drawVertex(p, v)
		}
		for _, v := range vertices {
			drawNote(p, v)
		}
		for _, l := range labels {
			p.write(l.centre, sheet.Centre, edgeLabelStyle, l.text)
		}
	}}
}

// groundUnder returns the hatched band whose top is at the given level.
func groundUnder(extent bounds, level float64) shape {
	const overhang, depth = 16, 7
	return rectangle(extent.low.x-overhang, level, extent.high.x-extent.low.x+2*overhang, depth, 0)
}

func drawGround(p pen, band shape) {
	const spacing = 6
	low, high := band.centre.minus(band.half), band.centre.plus(band.half)
	for x := low.x; x+spacing <= high.x; x += spacing {
		p.stroke(p.line(point{x, high.y}, point{x + spacing, low.y}), grey, 0.6)
	}
	p.stroke(p.line(low, point{high.x, low.y}), black, 1.4)
}

type bounds struct {
	low, high point
	started   bool
}

func (b *bounds) include(points ...point) {
	for _, p := range points {
		if !b.started {
			b.low, b.high, b.started = p, p, true
		}
		b.low = point{min(b.low.x, p.x), min(b.low.y, p.y)}
		b.high = point{max(b.high.x, p.x), max(b.high.y, p.y)}
	}
}

func (b *bounds) cover(s shape) { b.include(s.centre.minus(s.half), s.centre.plus(s.half)) }

// sized gives the labelled vertices one radius, which suits their short labels.
// A longer label is set a little smaller, or else widens its vertex.
func sized(given []diagram.Vertex) []vertex {
	const smallest, largest, bare, rim = 10, 13, 4.5, 2.5
	vertices := make([]vertex, len(given))
	radius := float64(smallest)
	for i, v := range given {
		v.Label, v.Note = shortened(v.Label, 32), shortened(v.Note, 12)
		vertices[i] = vertex{Vertex: v, style: style{size: labelSize}}
		if need := vertices[i].style.width(v.Label)/2 + rim; need <= largest/0.85 && v.Shape != diagram.Port {
			radius = max(radius, min(need, largest))
		}
	}
	for i := range vertices {
		v := &vertices[i]
		v.half = point{radius, radius}
		switch width := v.style.width(v.Label); {
		case v.Label == "":
			v.half = point{bare, bare}
		case v.Shape == diagram.Port:
			v.style.bold = true
			v.half = point{max(7.5, v.style.width(v.Label)/2+rim), 7.5}
		case 0.82*width <= 2*(radius-rim):
			v.style = v.style.fitted(v.Label, 2*(radius-rim))
		default:
			v.half.x = width/2 + 2*rim
		}
		v.corner = v.half.y
		if v.Shape == diagram.Square {
			v.half, v.corner = v.half.minus(point{1, 1}.times(v.half.y/14)), 1.5
		}
	}
	return vertices
}

// projection maps a graph's units to points. It stretches the graph where its
// vertices would touch, and shrinks one that would fit on no page.
func projection(g diagram.Graph, vertices []vertex) func(diagram.Point) point {
	const room, mostStretch = 12, 6
	scale := point{1, 1}.times(max(graphUnit, unitForFlow(g)))
	for i, a := range vertices {
		for _, b := range vertices[:i] {
			apart := point{math.Abs(a.At.X - b.At.X), math.Abs(a.At.Y - b.At.Y)}
			need := a.reach().half.plus(b.reach().half)
			gap := shape{half: need, corner: a.reach().corner + b.reach().corner}.distance(point{apart.x * scale.x, apart.y * scale.y})
			switch {
			case gap >= room || apart.length() < 1e-9:
			case need.x > need.y+1e-6 && apart.x > apart.y: // wide labels need width alone
				scale.x = min(max(scale.x, (need.x+room)/apart.x), mostStretch*graphUnit)
			case gap < room/3:
				even := min((need.y+room/2)/max(apart.x, apart.y), mostStretch*graphUnit)
				scale = point{max(scale.x, even), max(scale.y, even)}
			}
		}
	}
	scale.x = max(scale.x, min(unitForLabels(g, vertices), mostStretch*graphUnit))
	var extent bounds
	for _, v := range g.Vertices {
		extent.include(point{v.At.X, v.At.Y})
	}
	for _, e := range g.Edges {
		for _, corner := range e.Via {
			extent.include(point{corner.X, corner.Y})
		}
	}
	if g.Grounded {
		extent.include(point{extent.low.x, 0})
	}
	size := extent.high.minus(extent.low)
	scale = scale.times(min(1, widestGraph/max(size.x*scale.x, size.y*scale.y)))
	return func(p diagram.Point) point {
		return point{(p.X - extent.low.x) * scale.x, (p.Y - extent.low.y) * scale.y}
	}
}

// unitForLabels returns the width of a unit at which the labels of level edges fit between their ends.
func unitForLabels(g diagram.Graph, vertices []vertex) (unit float64) {
	const clearance = 6
	for _, e := range g.Edges {
		from, to := vertices[e.From], vertices[e.To]
		if apart := math.Abs(from.At.X - to.At.X); e.Label != "" && len(e.Via) == 0 && apart >= 0.9 && math.Abs(from.At.Y-to.At.Y) < 0.1 {
			unit = max(unit, (from.half.x+to.half.x+edgeLabelStyle.width(shortened(e.Label, 32))+clearance)/apart)
		}
	}
	return unit
}

// routesAt returns the routes that end or start at a vertex, all running towards it.
func routesAt(v int, edges []diagram.Edge, routes []route) (entering, leaving []route) {
	for i, e := range edges {
		if e.To == v {
			entering = append(entering, routes[i])
		}
		if e.From == v {
			leaving = append(leaving, routes[i].reversed())
		}
	}
	return entering, leaving
}

// clearBadge places a tick on the vertex's rim, as near its top right as the
// edges allow. If it must cover something, it spares the arrowheads.
func (v vertex) clearBadge(entering, leaving []route) shape {
	const radius, clearance, steps = 5, 4, 24
	outside := 0.4 * radius
	if v.Label == "" { // it would hide so small a vertex
		outside = radius + 1.5
	}
	crowding := func(badge shape, routes []route) float64 {
		nearest := float64(clearance)
		for _, r := range routes {
			for _, p := range r[max(0, len(r)-2):].samples() {
				nearest = min(nearest, badge.distance(p))
			}
		}
		return clearance - nearest
	}
	best, least := shape{}, math.Inf(1)
	for i := 0; i < steps && least > 0; i++ {
		badge := disc(v.grown(outside).rim(fanned(math.Pi/4, i, steps)), radius)
		if cost := 10*crowding(badge, entering) + crowding(badge, leaving); cost < least {
			best, least = badge, cost
		}
	}
	return best
}

func (c palette) drawVertex(p pen, v vertex) {
	if v.Shape == diagram.Port {
		v.style.ink = black
		p.write(v.centre, sheet.Centre, v.style, v.Label)
		return
	}
	l := c.look(v.Colour, v.Part)
	edge := p.outline(v.shape)
	if v.Mark == diagram.Current {
		ring := p.outline(v.grown(tokenRing))
		p.fill(ring, white)
		p.stroke(ring, black, 1.4)
	}
	p.fill(edge, l.fill)
	switch v.Mark {
	case diagram.Winning:
		p.stroke(edge, black, 2)
		p.tick(v.badge.centre, v.badge.corner)
	case diagram.Spent:
		p.stroke(edge, l.line, 0.9, 2, 1.6)
	default:
		p.stroke(edge, l.line, 0.9)
	}
	v.style.ink = l.text
	p.write(v.centre, sheet.Centre, v.style, v.Label)
}
