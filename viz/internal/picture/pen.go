package picture

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"github.com/gamenotes/gamenotes/viz/internal/sheet"
	"github.com/gamenotes/gamenotes/viz/internal/typeface"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point               { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point              { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point            { return point{p.x * k, p.y * k} }
func (p point) length() float64                  { return math.Sqrt(p.x*p.x + p.y*p.y) }
func (p point) towards(q point, t float64) point { return p.plus(q.minus(p).times(t)) }
func (p point) left() point                      { return point{p.y, -p.x} }

func (p point) unit() point {
	if p.length() == 0 {
		return point{1, 0}
	}
	return p.times(1 / p.length())
}

// shape is a rectangle with rounded corners, which may be a circle.
type shape struct {
	centre, half point
	corner       float64
}

func disc(centre point, radius float64) shape { return shape{centre, point{radius, radius}, radius} }

func rectangle(left, top, w, h, corner float64) shape {
	return shape{point{left + w/2, top + h/2}, point{w / 2, h / 2}, corner}
}

func (s shape) grown(by float64) shape {
	return shape{s.centre, s.half.plus(point{by, by}), max(0, s.corner+by)}
}

// distance is how far p lies outside s. It is negative within.
func (s shape) distance(p point) float64 {
	x := math.Abs(p.x-s.centre.x) - s.half.x + s.corner
	y := math.Abs(p.y-s.centre.y) - s.half.y + s.corner
	return point{max(x, 0), max(y, 0)}.length() + min(max(x, y), 0) - s.corner
}

// pen draws on a sheet, from an origin and with y growing downwards.
type pen struct {
	sheet     *sheet.Sheet
	left, top float64
	spots     *spots // nil unless the moves are to be clicked
}

func (p pen) moved(x, y float64) pen { return pen{p.sheet, p.left + x, p.top - y, p.spots} }

func (p pen) at(q point) vg.Point {
	return vg.Point{X: vg.Length(p.left + q.x), Y: vg.Length(p.top - q.y)}
}

func (p pen) line(points ...point) vg.Path {
	var path vg.Path
	path.Move(p.at(points[0]))
	for _, q := range points[1:] {
		path.Line(p.at(q))
	}
	return path
}

func (p pen) polygon(points ...point) vg.Path {
	path := p.line(points...)
	path.Close()
	return path
}

func (p pen) outline(s shape) vg.Path {
	x, y := s.half.x-s.corner, s.half.y-s.corner
	corners := []point{s.centre.plus(point{x, -y}), s.centre.plus(point{-x, -y}), s.centre.plus(point{-x, y}), s.centre.plus(point{x, y})}
	if s.corner == 0 {
		// From the middle of a side: the PNG canvas leaves a notch where a path closes.
		return p.polygon(append([]point{s.centre.plus(point{x, 0})}, corners...)...)
	}
	var path vg.Path
	for i, corner := range corners {
		path.Arc(p.at(corner), vg.Length(s.corner), float64(i)*math.Pi/2, math.Pi/2)
	}
	path.Close()
	return path
}

func (p pen) fill(path vg.Path, ink color.NRGBA) {
	p.sheet.SetColor(ink)
	p.sheet.Fill(path)
}

func (p pen) stroke(path vg.Path, ink color.NRGBA, width float64, dashes ...vg.Length) {
	p.sheet.SetColor(ink)
	p.sheet.SetLineWidth(vg.Length(width))
	p.sheet.SetLineDash(dashes, 0)
	p.sheet.Stroke(path)
}

// style is how text is set.
type style struct {
	size float64
	bold bool
	ink  color.NRGBA
}

var (
	bodyStyle    = style{size: 11, ink: black}
	titleStyle   = style{size: 11, bold: true, ink: black}
	captionStyle = style{size: 10, ink: black}
	noteStyle    = style{size: 8, ink: grey}
)

func (s style) width(text string) float64 { return typeface.Width(typeface.Sans(s.size, s.bold), text) }

// fitted returns s, made smaller if text would otherwise be wider than room.
func (s style) fitted(text string, room float64) style {
	if width := s.width(text); width > room {
		s.size *= room / width
	}
	return s
}

// write draws text with the middle of its letters at the height of q.
func (p pen) write(q point, align sheet.Align, s style, text string) {
	p.sheet.SetColor(s.ink)
	p.sheet.Write(typeface.Sans(s.size, s.bold), p.at(point{q.x, q.y + 0.33*s.size}), align, text)
}

// tick draws the badge of a winning move. It is told by its shape and contrast,
// so it survives grey print.
func (p pen) tick(centre point, radius float64) {
	badge := p.outline(disc(centre, radius))
	p.fill(badge, gold)
	p.stroke(badge, black, radius/7)
	p.checkMark(centre, radius)
}

func (p pen) checkMark(centre point, radius float64) {
	at := func(x, y float64) point { return centre.plus(point{x, y}.times(radius)) }
	p.stroke(p.line(at(-0.52, 0.02), at(-0.15, 0.42), at(0.52, -0.4)), black, radius/3.6)
}
