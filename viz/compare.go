package viz

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/gamenotes/gamenotes/games/lab"
)

// Cactus plots, for each family and solver, its solved instances in order of time: a
// curve that reaches further right solves more. The legend gives the PAR-2 scores.
//
// The result is an ordinary plot that can be changed further.
func Cactus(runs lab.Runs) *plot.Plot {
	p := newPlot("instances solved", "time for each")
	scores := runs.Scores()
	for i, curve := range runs.Curves() {
		var times []float64
		for _, r := range curve.Runs {
			if r.Status == lab.Solved {
				times = append(times, lab.Time.Of(r))
			}
		}
		slices.Sort(times)
		var all, marked plotter.XYs
		for rank, time := range times {
			all = append(all, plotter.XY{X: float64(rank + 1), Y: time})
			if (len(times)-1-rank)%(1+len(times)/20) == 0 {
				marked = append(marked, all[rank])
			}
		}
		l := lookOf(i)
		line, points := l.line(thin(all, linear, math.Log)), l.points(marked)
		if len(all) > 0 {
			p.Add(line, points)
		}
		addEntry(p, curve.Name, fmt.Sprintf("%d of %d solved, PAR-2 %.3g s", scores[i].Solved, scores[i].Instances, scores[i].PAR2.Seconds()), line, points)
	}
	if len(runs) == 0 {
		p.Legend.Add("no runs")
	}
	p.X.Min, p.X.Max = 0, max(1, p.X.Max)
	frameLinear(&p.X)
	frameTime(&p.Y)
	return p
}

// Versus plots one solver's time against another's, with a point for each instance. Below
// the diagonal the second is the quicker. A hollow point is an instance that at least one
// did not finish, and stands at the time that it had used. The legend counts the instances
// that only one solver was given or did not fail on.
//
// The result is an ordinary plot that can be changed further. It panics if the runs lack
// either solver.
func Versus(runs lab.Runs, first, second string) *plot.Plot {
	for _, name := range []string{first, second} {
		if !slices.ContainsFunc(runs, func(r lab.Run) bool { return r.Solver == name }) {
			panic(fmt.Sprintf("viz.Versus: no run is of a solver named %q", name))
		}
	}
	p := newPlot("time of "+first, "time of "+second)
	p.Add(&plotter.Grid{Vertical: faintLine})
	diagonal := look{ink: keyInk, dashes: curveDashes[1]}.line(nil)
	hollow := false
	for i, family := range pairUp(runs, first, second) {
		l := lookOf(i)
		p.Add(l.points(thin(family.solved, math.Log, math.Log)))
		remark := fmt.Sprintf("%d instances", len(family.solved)+len(family.unfinished))
		if family.unpaired > 0 {
			remark += fmt.Sprintf(", and %d with a time from one solver at most", family.unpaired)
		}
		addEntry(p, family.name, remark, l.points(nil))
		l.shape.hollow, hollow = true, hollow || len(family.unfinished) > 0
		p.Add(l.points(thin(family.unfinished, math.Log, math.Log)))
	}
	if key := (look{ink: keyInk, shape: markers[0]}); hollow {
		key.shape.hollow = true
		p.Legend.Add("a solver did not finish: its true time is longer", key.points(nil))
	}
	p.Legend.Add("equal times", diagonal)
	p.X.Min, p.X.Max = min(p.X.Min, p.Y.Min), max(p.X.Max, p.Y.Max)
	frameTime(&p.X)
	p.Y.Min, p.Y.Max, p.Y.Scale, p.Y.Tick.Marker = p.X.Min, p.X.Max, p.X.Scale, p.X.Tick.Marker
	diagonal.XYs = plotter.XYs{{X: p.X.Min, Y: p.X.Min}, {X: p.X.Max, Y: p.X.Max}}
	p.Add(diagonal)
	return p
}

// pairs are the times of two solvers on one family.
type pairs struct {
	name               string
	solved, unfinished plotter.XYs
	unpaired           int
}

func pairUp(runs lab.Runs, first, second string) (families []pairs) {
	type instance struct {
		family string
		size   int
		seed   uint64
	}
	var order []instance
	both := map[instance][2]lab.Run{}
	for _, r := range runs {
		if side := slices.Index([]string{first, second}, r.Solver); side >= 0 {
			key := instance{r.Family, r.Size, r.Seed}
			pair, seen := both[key]
			if pair[side] = r; !seen {
				order = append(order, key)
			}
			both[key] = pair
		}
	}
	for _, key := range order {
		i := slices.IndexFunc(families, func(f pairs) bool { return f.name == key.family })
		if i < 0 {
			i, families = len(families), append(families, pairs{name: key.family})
		}
		a, b, f := both[key][0], both[key][1], &families[i]
		switch at := (plotter.XY{X: lab.Time.Of(a), Y: lab.Time.Of(b)}); {
		case a.Status == lab.Failed || b.Status == lab.Failed:
			f.unpaired++
		case a.Status == lab.Solved && b.Status == lab.Solved:
			f.solved = append(f.solved, at)
		default:
			f.unfinished = append(f.unfinished, at)
		}
	}
	return families
}
