package viz

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamenotes/gamenotes/games/lab"
)

const markerRadius = 2.8

// marker is a regular polygon or a star that stands for a run.
type marker struct {
	corners      int     // 0 for a circle
	turn         float64 // of the first corner from straight up, in half turns
	outer, inner float64 // the radii of even and odd corners, for about equal areas
	hollow       bool
	unfinished   lab.Status // TimedOut or OutOfMemory, if the run is
}

var markers = []marker{
	{outer: 1},
	{corners: 4, turn: 0.25, outer: 1.27, inner: 1.27},
	{corners: 3, outer: 1.4, inner: 1.4},
	{corners: 4, outer: 1.3, inner: 1.3},
	{corners: 3, turn: 1, outer: 1.4, inner: 1.4},
	{corners: 10, outer: 1.55, inner: 0.7},
}

func (m marker) outline(centre vg.Point, radius vg.Length) (path vg.Path) {
	if m.corners == 0 {
		path.Move(centre.Add(vg.Point{X: radius}))
		path.Arc(centre, radius, 0, 2*math.Pi)
	}
	for i := range m.corners {
		sin, cos := math.Sincos(math.Pi * (m.turn + 2*float64(i)/float64(m.corners)))
		reach := radius * vg.Length([]float64{m.outer, m.inner}[i%2])
		path.Line(centre.Add(vg.Point{X: vg.Length(sin), Y: vg.Length(cos)}.Scale(reach)))
	}
	path[0].Type = vg.MoveComp
	path.Close()
	return path
}

// DrawGlyph draws an unfinished run hollow, under an arrow. One
// that is out of memory is struck through as well.
func (m marker) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	outline := m.outline(at, style.Radius)
	line := draw.LineStyle{Color: style.Color, Width: 0.9}
	switch {
	case m.hollow:
		c.SetLineStyle(line)
		c.Stroke(outline)
		return
	case m.unfinished == lab.Failed:
		c.Fill(outline)
		return
	}
	near := func(x, y vg.Length) vg.Point { return at.Add(vg.Point{X: x, Y: y}.Scale(style.Radius)) }
	c.StrokeLines(line, []vg.Point{at, near(0, 3.2)}, []vg.Point{near(-0.7, 2.3), near(0, 3.2), near(0.7, 2.3)})
	c.SetColor(color.White)
	c.Fill(outline)
	c.SetLineStyle(line)
	c.Stroke(outline)
	if m.unfinished == lab.OutOfMemory {
		c.StrokeLines(line, []vg.Point{near(-1.8, 0), near(1.8, 0)})
	}
}
