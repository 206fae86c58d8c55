package viz

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/gamenotes/gamenotes/games/lab"
)

// SolveTime is [Scaling] for the wall time.
func SolveTime(runs lab.Runs) *plot.Plot { return Scaling(runs, lab.Time) }

// Scaling plots time, nodes or memory, on a logarithmic axis, against size. Each family and
// solver has its own marker at the median of each size, and a line for its growth if one
// law clearly fits. Where a size has several runs, they are small dots, and the median has
// its bootstrap band. A run that is out of time or memory is a hollow marker with an arrow,
// since its true value lies somewhere above. The legend stands above the data, and counts
// the runs that have nothing to plot.
//
// The result is an ordinary plot that can be changed further.
func Scaling(runs lab.Runs, q lab.Quantity) *plot.Plot {
	p := newPlot("size n", q.String())
	seen, banded := map[lab.Status]bool{}, false
	for i, curve := range runs.Curves() {
		banded = addMedians(p, curve, q, lookOf(i)) || banded
		for _, r := range curve.Runs {
			seen[r.Status] = true
			p.X.Min, p.X.Max = min(p.X.Min, float64(r.Size)), max(p.X.Max, float64(r.Size))
		}
	}
	key := look{ink: keyInk, shape: markers[0]}
	if banded {
		p.Legend.Add("markers are medians, with 95% bootstrap bands; dots are runs", key.band(nil, nil))
	}
	for _, status := range []lab.Status{lab.TimedOut, lab.OutOfMemory} {
		if key.shape.unfinished = status; seen[status] {
			sample := key.points(nil)
			sample.Radius *= 0.8
			p.Legend.Add(status.String()+": the true value is higher", sample)
		}
	}
	if len(runs) == 0 {
		p.Legend.Add("no runs")
	}
	frameLinear(&p.X)
	switch q {
	case lab.Time, lab.CPU:
		frameTime(&p.Y)
	case lab.Nodes:
		frameLogarithmic(&p.Y, countTicks)
	default:
		frameLogarithmic(&p.Y, byteTicks)
	}
	return p
}

func frameTime(axis *plot.Axis) {
	if axis.Min > axis.Max {
		axis.Min, axis.Max = 1e-6, 1
	}
	frameLogarithmic(axis, timeTicks)
}

// addMedians draws one curve, and reports whether it has a band.
func addMedians(p *plot.Plot, curve lab.Curve, q lab.Quantity, l look) bool {
	var middle, low, high plotter.XYs
	several := false
	for _, m := range curve.Medians(q) {
		at := func(value float64) plotter.XY { return plotter.XY{X: float64(m.Size), Y: value} }
		if several = several || m.Runs > 1; !m.AtLeast && m.Low > 0 {
			middle, low, high = append(middle, at(m.Value)), append(low, at(m.Low)), append(high, at(m.High))
		}
	}
	if several && len(middle) > 1 {
		p.Add(l.band(thin(low, linear, math.Log), thin(high, linear, math.Log)))
	}
	remark := addRuns(p, curve, q, l, several)
	key := []plot.Thumbnailer{l.points(nil)}
	if g := curve.Growth(q); g.Law == lab.CannotTell {
		remark += "cannot tell the growth"
	} else {
		const steps = 64
		fit := l.line(nil)
		for i := range steps + 1 {
			size := float64(g.From) + float64(g.To-g.From)*float64(i)/steps
			fit.XYs = append(fit.XYs, plotter.XY{X: size, Y: g.At(size)})
		}
		p.Add(fit)
		remark, key = remark+g.String(), slices.Insert(key, 0, plot.Thumbnailer(fit))
	}
	p.Add(l.points(thin(middle, linear, math.Log)))
	addEntry(p, curve.Name, remark, key...)
	return several
}

// addRuns marks the unfinished runs, and if need be the others. It says how many it cannot.
func addRuns(p *plot.Plot, curve lab.Curve, q lab.Quantity, l look, solvedToo bool) (remark string) {
	points, failed, silent := map[lab.Status]plotter.XYs{}, 0, 0
	for _, r := range curve.Runs {
		switch value := q.Of(r); {
		case r.Status == lab.Failed:
			failed++
		case value <= 0:
			silent++
		default:
			points[r.Status] = append(points[r.Status], plotter.XY{X: float64(r.Size), Y: value})
		}
	}
	if solvedToo {
		dots := look{ink: l.faded(110).ink, shape: markers[0]}.points(thin(points[lab.Solved], linear, math.Log))
		dots.Radius = 0.9
		p.Add(dots)
	}
	for _, l.shape.unfinished = range []lab.Status{lab.TimedOut, lab.OutOfMemory} {
		p.Add(l.points(thin(points[l.shape.unfinished], linear, math.Log)))
	}
	if failed > 0 {
		remark = fmt.Sprintf("%d failed; ", failed)
	}
	if silent > 0 {
		remark += fmt.Sprintf("%d report none; ", silent)
	}
	return remark
}
