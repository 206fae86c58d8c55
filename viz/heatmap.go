package viz

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamenotes/gamenotes/games/diagram"
)

// HeatMap colours the cells of a table, such as [lab.Tabulate] makes. The first column
// names the rows, and a corner such as `rows \ columns` labels the axes. Numbers and
// fractions are shaded from dark to light. If there is any other value, each distinct one
// gets a shade of its own, in order. An empty or "unknown" cell is white. Values are
// written in their cells, and a long one as a letter that the legend explains. If the cells
// are too small for that, the legend is the key to the shades.
//
// The result is an ordinary plot that can be changed further. It panics if the table has no cells.
func HeatMap(table diagram.Table) *plot.Plot {
	if len(table.Header) < 2 || len(table.Rows) == 0 {
		panic("viz.HeatMap: the table needs a header, a column of names and at least one cell")
	}
	rows, columns, _ := strings.Cut(table.Header[0], `\`)
	p := newPlot(strings.TrimSpace(columns), strings.TrimSpace(rows))
	h := heat{columns: len(table.Header) - 1}
	var names []string
	for _, row := range slices.Backward(table.Rows) {
		row = append(slices.Clone(row), make([]string, len(table.Header))...)
		names, h.cells = append(names, row[0]), append(h.cells, row[1:len(table.Header)])
	}
	values := h.shade()
	p.Add(h)
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -0.5, float64(h.columns)-0.5, -0.5, float64(len(names))-0.5
	widest := 0.0
	for _, name := range table.Header[1:] {
		widest = max(widest, float64(p.X.Tick.Label.Width(name+"  ")))
	}
	p.X.Tick.Marker, p.Y.Tick.Marker = nameTicks(table.Header[1:], int(330/widest)), nameTicks(names, 16)
	p.X.Padding, p.Y.Padding, p.X.Width, p.Y.Width = 0, 0, 0, 0
	h.addKey(p, values)
	return p
}

// usualArea is about what the cells get of a plot at its usual size.
var usualArea = vg.Point{X: 330, Y: 200}

// addKey puts in the legend what the cells have no room to say.
func (h heat) addKey(p *plot.Plot, values []string) {
	const mostLettered, mostShades = 12, 8
	if h.fontSize(p, usualArea) > 0 {
		return
	}
	long := slices.DeleteFunc(slices.Clone(values), func(value string) bool {
		return !math.IsNaN(numberIn(value)) || h.sizeToFit(p, usualArea, value) >= 7
	})
	for i, value := range long {
		if h.labels[value] = "…"; i < mostLettered {
			h.labels[value] = fmt.Sprintf("(%c)", 'a'+i)
		}
	}
	if h.fontSize(p, usualArea) > 0 {
		for _, value := range long[:min(len(long), mostLettered)] {
			addEntry(p, h.labels[value]+" "+value, "", &plotter.Polygon{Color: h.inks[value]})
		}
		if len(long) > mostLettered {
			p.Legend.Add(fmt.Sprintf("… is one of %d other long values", len(long)-mostLettered))
		}
		return
	}
	for _, value := range long {
		h.labels[value] = value
	}
	shades := min(len(values), mostShades)
	for i := range shades {
		value := values[i*(len(values)-1)/max(1, shades-1)]
		addEntry(p, value, "", &plotter.Polygon{Color: h.inks[value]})
	}
	if len(values) > shades {
		p.Legend.Add(fmt.Sprintf("and %d other values, in shades between", len(values)-shades))
	}
}

func nameTicks(names []string, most int) (ticks plot.ConstantTicks) {
	for i := 0; i < len(names); i += 1 + (len(names)-1)/max(1, most) {
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: cmp.Or(names[i], " ")})
	}
	return ticks
}

// heat draws the cells, whose first row is at the bottom.
type heat struct {
	cells   [][]string
	columns int
	inks    map[string]color.NRGBA
	labels  map[string]string // what each value's cells say
}

// shade chooses the inks, and returns the distinct values in order.
func (h *heat) shade() []string {
	numbers, numeric := map[string]float64{}, true
	for _, value := range slices.Concat(h.cells...) {
		if _, seen := numbers[value]; !seen && value != "" && value != "unknown" {
			numbers[value] = numberIn(value)
			numeric = numeric && !math.IsNaN(numbers[value])
		}
	}
	values := slices.SortedFunc(maps.Keys(numbers), func(a, b string) int {
		return cmp.Or(cmp.Compare(numbers[a], numbers[b]), cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	})
	h.inks, h.labels = map[string]color.NRGBA{}, map[string]string{}
	for i, value := range values {
		share := float64(i) / float64(max(1, len(values)-1))
		if low, high := numbers[values[0]], numbers[values[len(values)-1]]; numeric && high > low {
			share = (numbers[value] - low) / (high - low)
		}
		const shades = 100 // few enough for the palette of a PNG
		h.inks[value], h.labels[value] = viridis(math.Round(share*shades)/shades), value
	}
	return values
}

// numberIn returns NaN unless the text is a finite number or a fraction.
func numberIn(text string) float64 {
	above, below, isFraction := strings.Cut(text, "/")
	number, err := strconv.ParseFloat(above, 64)
	if isFraction && err == nil {
		var divisor float64
		divisor, err = strconv.ParseFloat(below, 64)
		number /= divisor
	}
	if err != nil || math.IsInf(number, 0) {
		return math.NaN()
	}
	return number
}

// viridis is Smith and van der Walt's ramp, whose lightness rises evenly, from five of its colours.
func viridis(share float64) color.NRGBA {
	stops := [][3]float64{{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}
	at := share * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	mix := func(channel int) uint8 {
		return uint8(stops[i][channel] + (at-float64(i))*(stops[i+1][channel]-stops[i][channel]))
	}
	return color.NRGBA{R: mix(0), G: mix(1), B: mix(2), A: 255}
}

// fontSize returns the size at which every label fits its cell in an area, or 0 if that is too small to read.
func (h heat) fontSize(p *plot.Plot, area vg.Point) vg.Length {
	size := min(p.X.Tick.Label.Font.Size, 0.8*area.Y/vg.Length(len(h.cells)))
	for _, label := range h.labels {
		size = min(size, h.sizeToFit(p, area, label))
	}
	if size < 5 {
		return 0
	}
	return size
}

func (h heat) sizeToFit(p *plot.Plot, area vg.Point, label string) vg.Length {
	style := p.X.Tick.Label
	return 0.9 * style.Font.Size * area.X / vg.Length(h.columns) / style.Width(label)
}

func (h heat) Plot(c draw.Canvas, p *plot.Plot) {
	across, up := p.Transforms(&c)
	style := p.X.Tick.Label
	style.Font.Size, style.XAlign, style.YAlign = h.fontSize(p, c.Size()), draw.XCenter, draw.YCenter
	gap := vg.Length(-0.1) // an overlap hides the seams between small cells
	if style.Font.Size > 0 {
		gap = 0.4
	}
	for y, row := range h.cells {
		for x, value := range row {
			ink, label := h.inks[value], h.labels[value]
			if label == "" {
				ink, label = color.NRGBA{R: 255, G: 255, B: 255, A: 255}, strings.Repeat("?", min(1, len(value)))
			}
			c.SetColor(ink)
			c.Fill(vg.Rectangle{
				Min: vg.Point{X: across(float64(x)-0.5) + gap, Y: up(float64(y)-0.5) + gap},
				Max: vg.Point{X: across(float64(x)+0.5) - gap, Y: up(float64(y)+0.5) - gap},
			}.Path())
			if style.Color = color.Black; ink.G < 140 {
				style.Color = color.White
			}
			if style.Font.Size > 0 {
				c.FillText(style, vg.Point{X: across(float64(x)), Y: up(float64(y))}, label)
			}
		}
	}
}
