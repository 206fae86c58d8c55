package viz

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/gamenotes/gamenotes/games/lab"
)

// PhaseTransition plots the share of instances that have the given answer, such as "yes"
// or "N", against size. The marker is the share among the solved. The band is Wilson's 95%
// interval, widened so that it holds whatever the answers of the unsolved may be.
//
// The result is an ordinary plot that can be changed further.
func PhaseTransition(runs lab.Runs, answer string) *plot.Plot {
	p := newPlot("size n", "instances whose answer is “"+answer+"”")
	for i, curve := range runs.Curves() {
		var middle, low, high plotter.XYs
		unsolved := 0.0
		for _, s := range sharesOf(curve.Runs, answer) {
			if s.unsolved < s.all {
				middle = append(middle, plotter.XY{X: s.size, Y: s.matching / (s.all - s.unsolved)})
			}
			low = append(low, plotter.XY{X: s.size, Y: wilson(s.matching, s.all, -1)})
			high = append(high, plotter.XY{X: s.size, Y: wilson(s.matching+s.unsolved, s.all, 1)})
			unsolved += s.unsolved
		}
		l, remark := lookOf(i), fmt.Sprintf("%d instances", len(curve.Runs))
		if unsolved > 0 {
			remark += fmt.Sprintf(", %.0f unsolved", unsolved)
		}
		middle = thin(middle, linear, linear)
		if p.Add(l.band(thin(low, linear, linear), thin(high, linear, linear))); len(middle) > 0 {
			p.Add(l.line(middle), l.points(middle))
		}
		addEntry(p, curve.Name, remark, l.line(nil), l.points(nil))
	}
	if len(runs) == 0 {
		p.Legend.Add("no runs")
	} else {
		p.Legend.Add("95% intervals", look{ink: keyInk}.band(nil, nil))
	}
	frameLinear(&p.X)
	var ticks plot.ConstantTicks
	for percent := 0; percent <= 100; percent += 25 {
		ticks = append(ticks, plot.Tick{Value: float64(percent) / 100, Label: fmt.Sprint(percent, "%")})
	}
	p.Y.Min, p.Y.Max, p.Y.Tick.Marker = -axisMargin, 1, ticks
	return p
}

type share struct{ size, all, matching, unsolved float64 }

// sharesOf counts runs that are sorted by size.
func sharesOf(runs lab.Runs, answer string) (shares []share) {
	for i, r := range runs {
		if i == 0 || r.Size != runs[i-1].Size {
			shares = append(shares, share{size: float64(r.Size)})
		}
		s := &shares[len(shares)-1]
		if s.all++; r.Status != lab.Solved {
			s.unsolved++
		} else if r.Answer == answer {
			s.matching++
		}
	}
	return shares
}

// wilson returns the lower or upper end of the 95% interval for a share.
func wilson(count, all, side float64) float64 {
	const z = 1.959964
	return max(0, min(1, (count+z*z/2+side*z*math.Sqrt(count*(all-count)/all+z*z/4))/(all+z*z)))
}
