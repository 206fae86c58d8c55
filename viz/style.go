package viz

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// curveInks are Okabe and Ito's colours for colour-blind readers, less the
// yellow, which is faint on white. There are seven, and six markers, so a pair
// comes round again only after 42 curves.
var curveInks = []color.NRGBA{
	{R: 0x00, G: 0x72, B: 0xb2, A: 255}, {R: 0xd5, G: 0x5e, B: 0x00, A: 255}, {R: 0x00, G: 0x9e, B: 0x73, A: 255}, {R: 0xcc, G: 0x79, B: 0xa7, A: 255},
	{R: 0xe6, G: 0x9f, B: 0x00, A: 255}, {R: 0x56, G: 0xb4, B: 0xe9, A: 255}, {R: 0x00, G: 0x00, B: 0x00, A: 255},
}

// curveDashes and the markers tell curves apart in grey print.
var curveDashes = [][]vg.Length{nil, {5, 2}, {1.5, 1.5}, {6, 2, 1.5, 2}, {9, 3}}

var (
	faintLine = draw.LineStyle{Color: color.Gray{Y: 228}, Width: 0.5}
	keyInk    = color.NRGBA{R: 90, G: 90, B: 90, A: 255}
)

// look is how one curve is drawn.
type look struct {
	ink    color.NRGBA
	shape  marker
	dashes []vg.Length
}

func lookOf(i int) look {
	return look{curveInks[i%len(curveInks)], markers[i%len(markers)], curveDashes[i%len(curveDashes)]}
}

func (l look) points(xys plotter.XYs) *plotter.Scatter {
	return &plotter.Scatter{XYs: xys, GlyphStyle: draw.GlyphStyle{Color: l.ink, Radius: markerRadius, Shape: l.shape}}
}

func (l look) line(xys plotter.XYs) *plotter.Line {
	return &plotter.Line{XYs: xys, LineStyle: draw.LineStyle{Color: l.ink, Width: 1, Dashes: l.dashes}}
}

// band shades the area between two lines.
func (l look) band(low, high plotter.XYs) *plotter.Polygon {
	outline := slices.Concat(low, high)
	slices.Reverse(outline[len(low):])
	return &plotter.Polygon{XYs: []plotter.XYs{outline}, Color: l.faded(45).ink}
}

func (l look) faded(opacity uint8) look {
	l.ink.A = opacity
	return l
}

// newPlot returns an empty plot with a faint grid, and room for its legend above the data.
func newPlot(x, y string) *plot.Plot {
	p := plot.New()
	sans := func(s *text.Style, size vg.Length) { s.Font.Variant, s.Font.Size = "Sans", size }
	sans(&p.Title.TextStyle, 12)
	sans(&p.Legend.TextStyle, 9.5)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		sans(&axis.Label.TextStyle, 10.5)
		sans(&axis.Tick.Label, 9.5)
		axis.Padding, axis.Label.Padding, axis.Tick.Length = -axis.Width/2, 4, 5
		axis.Tick.Marker = plot.TickerFunc(sizeTicks)
	}
	p.X.Label.Text, p.Y.Label.Text, p.Title.Padding = x, y, 6
	p.Legend.Top, p.Legend.Left, p.Legend.Padding, p.Legend.YPosition = true, true, 5, draw.PosCenter
	p.Add(&plotter.Grid{Horizontal: faintLine}, legendRoom{})
	return p
}

// gonum/plot pulls the axes apart to make room for a marker or a label at the
// corner. With this margin there is none, and they meet.
const axisMargin = 0.035

// frameLinear sets an axis to its data, and a little more.
func frameLinear(axis *plot.Axis) {
	switch {
	case axis.Min > axis.Max:
		axis.Min, axis.Max = 0, 10
	case axis.Min == axis.Max:
		axis.Min, axis.Max = max(0, axis.Min-1), axis.Max+1
	}
	spare := axisMargin * (axis.Max - axis.Min)
	axis.Min, axis.Max = axis.Min-spare, axis.Max+spare
}

// frameLogarithmic sets an axis to whole decades.
func frameLogarithmic(axis *plot.Axis, ticks plot.TickerFunc) {
	if axis.Min > axis.Max {
		axis.Min, axis.Max = 1, 1000
	}
	const slack = 1e-9
	low, high := int(math.Floor(math.Log10(axis.Min)+slack)), int(math.Ceil(math.Log10(axis.Max)-slack))
	axis.Min, axis.Max = math.Pow10(min(low, high-1)), max(math.Pow10(high), axis.Max)
	axis.Min /= math.Pow(axis.Max/axis.Min, axisMargin)
	axis.Scale, axis.Tick.Marker = plot.LogScale{}, ticks
}

// SizeAxis gives the size axis of a plot a label of its own, and shows each size
// multiplied by unit, as when the sizes are tenths of a ratio. It returns the plot.
func SizeAxis(p *plot.Plot, label string, unit float64) *plot.Plot {
	p.X.Label.Text = label
	p.X.Tick.Marker = plot.TickerFunc(func(low, high float64) []plot.Tick {
		ticks := sizeTicks(low, high)
		for i := range ticks {
			ticks[i].Label = strconv.FormatFloat(ticks[i].Value*unit, 'g', 10, 64)
		}
		return ticks
	})
	return p
}

// thin leaves out points that would hide behind others, so that a file of any number
// of runs stays small. An axis is logarithmic if its scale is math.Log.
func thin(points plotter.XYs, across, up func(float64) float64) (kept plotter.XYs) {
	const few, columns, rows = 500, 60, 40
	if len(points) <= few {
		return points
	}
	left, right, bottom, top := plotter.XYRange(points)
	place := func(scale func(float64) float64, value, low, high float64, cells int) int {
		return int(float64(cells) * (scale(value) - scale(low)) / max(scale(high)-scale(low), 1e-9))
	}
	taken := map[[2]int]bool{}
	for i, point := range points {
		if cell := [2]int{place(across, point.X, left, right, columns), place(up, point.Y, bottom, top, rows)}; !taken[cell] || i == len(points)-1 {
			taken[cell], kept = true, append(kept, point)
		}
	}
	return kept
}

func linear(value float64) float64 { return value }

// addEntry adds a line to the legend that fits the plot's width, if need be by cutting
// the middle out of the name. The end stays, since it names the solver.
func addEntry(p *plot.Plot, name, remark string, key ...plot.Thumbnailer) {
	const room, longest = plotWidth - 100, 120
	if remark != "" {
		remark = ": " + remark
	}
	letters := []rune(strings.Join(strings.Fields(name), " "))
	entry := string(letters) + remark
	if style := p.Legend.TextStyle; style.Width(entry) > room && style.Width(remark) > room/3 {
		defer p.Legend.Add(remark[len(": "):])
		entry, remark = string(letters)+":", ":"
	}
	for kept := min(len(letters), longest) / 2; kept > 4 && p.Legend.TextStyle.Width(entry) > room; kept-- {
		entry = string(letters[:kept]) + "…" + string(letters[len(letters)-kept:]) + remark
	}
	p.Legend.Add(entry, key...)
}

// legendRoom keeps a band as high as the legend free above the data, at whatever
// size the plot is drawn.
type legendRoom struct{}

func (legendRoom) Plot(draw.Canvas, *plot.Plot) {}

func (legendRoom) GlyphBoxes(p *plot.Plot) []plot.GlyphBox {
	if !p.Legend.Top {
		return nil
	}
	const clearance = 20 // for the arrow on a time-out
	height := p.Legend.Rectangle(draw.Canvas{}).Size().Y + clearance
	return []plot.GlyphBox{{Y: 1, Rectangle: vg.Rectangle{Max: vg.Point{Y: height}}}}
}
