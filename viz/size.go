package viz

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/gamenotes/gamenotes/games/reduce"
)

// OutputSize plots the size of each reduction's output against that of its input.
// Both axes are logarithmic, so a polynomial is a straight line, and the legend
// gives its fitted exponent. The axes say what was counted; where the curves differ
// in that, the legend does. It also says why a curve was cut short. A size of 0
// has no place on the axes, and is left out.
//
// The result is an ordinary plot that can be changed further.
func OutputSize(curves ...reduce.SizeCurve) *plot.Plot {
	p := newPlot("input size", "output size")
	p.Add(&plotter.Grid{Vertical: faintLine})
	input := sharedUnit(curves, func(c reduce.SizeCurve) string { return c.InputUnit })
	output := sharedUnit(curves, func(c reduce.SizeCurve) string { return c.OutputUnit })
	for i, curve := range curves {
		name := []string{curve.Name + ":"}
		if len(curve.Points) > 0 && (input == unitVaries || output == unitVaries) {
			name = []string{curve.Name, fmt.Sprintf("(%s → %s):", curve.InputUnit, curve.OutputUnit)}
		}
		addSizes(p, name, curve, lookOf(i))
	}
	if len(curves) == 0 {
		p.Legend.Add("no reductions")
	}
	frameSizes(&p.X, input)
	frameSizes(&p.Y, output)
	return p
}

const unitVaries = "units in the legend"

func sharedUnit(curves []reduce.SizeCurve, unit func(reduce.SizeCurve) string) (shared string) {
	for _, c := range curves {
		switch {
		case len(c.Points) == 0:
		case shared == "":
			shared = unit(c)
		case shared != unit(c):
			return unitVaries
		}
	}
	return shared
}

func addSizes(p *plot.Plot, name []string, curve reduce.SizeCurve, l look) {
	points := l.points(nil)
	for _, point := range curve.Points {
		if point.Input > 0 && point.Output > 0 {
			points.XYs = append(points.XYs, plotter.XY{X: float64(point.Input), Y: float64(point.Output)})
		}
	}
	key, fit := []plot.Thumbnailer{points}, curve.Fit()
	if fit.To > 0 {
		line := l.line(nil)
		for _, input := range []float64{float64(fit.From), float64(fit.To)} {
			line.XYs = append(line.XYs, plotter.XY{X: input, Y: fit.Scale * math.Pow(input, fit.Exponent)})
		}
		p.Add(line)
		key = slices.Insert(key, 0, plot.Thumbnailer(line))
	}
	p.Add(points)
	addWrapped(p, append(name, fit.String()), key)
	if curve.Err != nil {
		addWrapped(p, strings.Fields(curve.Err.Error()), nil)
	}
}

// addWrapped adds an entry to the legend, breaking lines between its pieces.
func addWrapped(p *plot.Plot, pieces []string, key []plot.Thumbnailer) {
	const room, mostLines = plotWidth - 100, 4
	var lines []string
	for _, piece := range pieces {
		if last := len(lines) - 1; last >= 0 && p.Legend.TextStyle.Width(lines[last]+" "+piece) <= room {
			lines[last] += " " + piece
		} else {
			lines = append(lines, piece)
		}
	}
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], "…")
	}
	for _, line := range lines {
		p.Legend.Add(line, key...)
		key = nil
	}
}

func frameSizes(axis *plot.Axis, unit string) {
	if unit != "" {
		axis.Label.Text += " (" + unit + ")"
	}
	if axis.Max == 1 { // there are no ticks below
		axis.Max = 10
	}
	frameLogarithmic(axis, countTicks)
}
