package viz_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/lab"
	"github.com/gamenotes/gamenotes/internal/testenv"
	"github.com/gamenotes/gamenotes/viz"
)

func TestSolveTimeSaysWhatHappened(t *testing.T) {
	one := func(status lab.Status, d time.Duration) lab.Runs {
		return lab.Runs{{Family: "f", Size: 3, Status: status, Time: d}}
	}
	for name, test := range map[string]struct {
		runs lab.Runs
		want []string
	}{
		"several": {someRuns(), []string{
			"1 µs 10 µs 100 µs 1 ms 10 ms 100 ms 1 s", "2 4 6 8 10 12", "squares: exponential, 3.00ⁿ (95%: 3.00–3.00)",
			"strips: polynomial of degree 3.00", "1 failed", "timed out", "out of memory"}},
		"no runs":       {nil, []string{"no runs"}},
		"one run":       {one(lab.Solved, 3*time.Millisecond), []string{"2 3 4", "1 ms 2 ms 5 ms 10 ms", "cannot tell"}},
		"no time":       {one(lab.Solved, 0), []string{"1 ns"}},
		"all time-outs": {one(lab.TimedOut, time.Second), []string{"1 s", "timed out", "cannot tell"}},
		"all failed":    {one(lab.Failed, 0), []string{"f: 1 failed"}},
		"long name":     {lab.Runs{{Family: strings.Repeat("long ", 50), Solver: "mine"}}, []string{"…"}},
	} {
		got := svgWords(t, viz.SolveTime(test.runs))
		for _, want := range test.want {
			if !strings.Contains(got, want) {
				t.Errorf("%s: %q lacks %q", name, got, want)
			}
		}
	}
}

func TestLegendIsClearOfTheDataAtAnySize(t *testing.T) {
	var runs lab.Runs
	for i := range 6 {
		runs = append(runs, runsOf(fmt.Sprint(i), 9, func(n float64) float64 { return n })...)
		p := viz.SolveTime(runs)
		for _, height := range []vg.Length{200, 500} {
			page := draw.NewCanvas(new(recorder.Canvas), 400, height)
			if legend, data := p.Legend.Rectangle(page), p.DataCanvas(page); legend.Min.Y <= data.Max.Y {
				t.Errorf("%d curves: the legend comes down to %v, and the data up to %v", i+1, legend.Min.Y, data.Max.Y)
			}
		}
	}
}

// study returns noisy runs of two solvers, with as many seeds at each of 20 sizes.
func study(seeds int) (runs lab.Runs) {
	random := rand.New(rand.NewPCG(1, 1))
	for n := 1; n <= 20; n++ {
		for seed := range uint64(seeds) {
			yes := random.Float64() > 1/(1+math.Exp(float64(10-n)/2))
			for i, seconds := range []float64{2e-5 * math.Pow(1.8, float64(n)), 1e-5 * math.Pow(float64(n), 3)} {
				seconds *= math.Exp(0.6 * random.NormFloat64())
				r := lab.Run{
					Family: "random", Solver: []string{"search", "matching"}[i], Size: n, Seed: seed, Limit: time.Second, Status: lab.Solved,
					Answer: games.VerdictOf(yes).String(), Time: time.Duration(1e9 * seconds), Nodes: int64(3e7 * min(1, seconds)), Memory: int64(4e8 * min(1, seconds)),
				}
				if seconds > 1 {
					r.Status, r.Time, r.Answer = lab.TimedOut, time.Second, "unknown"
				}
				runs = append(runs, r)
			}
		}
	}
	return runs
}

func products(rows, cols int, spell func(int) string) diagram.Table {
	table := diagram.Table{Header: []string{`rows \ columns`}}
	for col := range cols {
		table.Header = append(table.Header, fmt.Sprint(col+1))
	}
	for row := range rows {
		cells := []string{fmt.Sprint(row + 1)}
		for col := range cols {
			cells = append(cells, spell((row+1)*(col+1)))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

func plots() map[string]*plot.Plot {
	runs := study(15)
	value := func(n int) string { return []string{"0", "*", "{1|0}", "-1/2", "unknown"}[n%5] }
	deepening := func(n int) string { return strings.Repeat("{0|", n/2) + "*" + strings.Repeat("}", n/2) }
	return map[string]*plot.Plot{
		"(a) {0|{0|{0|{0|{0|*}}}}} (b)":          viz.HeatMap(products(3, 6, deepening)),
		"… is one of 16 other long values":       viz.HeatMap(products(8, 10, deepening)),
		"95% bootstrap bands":                    viz.SolveTime(runs),
		"10² 10³ 10⁴":                            viz.Scaling(runs, lab.Nodes),
		"100 kB 1 MB 10 MB":                      viz.Scaling(runs, lab.Memory),
		"300 report none":                        viz.Scaling(runs, lab.Allocated),
		"matching: 300 of 300 solved, PAR-2":     viz.Cactus(runs),
		"random: 300 instances a solver did not": viz.Versus(runs, "search", "matching"),
		"ratio 0.2 0.4":                          viz.SizeAxis(viz.PhaseTransition(runs, "yes"), "ratio", 0.1),
		"* {1|0} -1/2 ? 0":                       viz.HeatMap(products(6, 12, value)),
		"6000":                                   viz.HeatMap(products(60, 100, strconv.Itoa)),
	}
}

func TestEachPlotSaysWhatItShows(t *testing.T) {
	for want, p := range plots() {
		testenv.Expect(t, svgWords(t, p), want)
	}
	for _, p := range []*plot.Plot{viz.Cactus(nil), viz.PhaseTransition(nil, "yes"), viz.Scaling(nil, lab.Nodes)} {
		testenv.Expect(t, svgWords(t, p), "no runs")
	}
	testenv.Expect(t, fmt.Sprint(panicOf(func() { viz.Versus(study(1), "search", "serch") })), `"serch"`)
}

func TestAHundredThousandRunsMakeSmallFiles(t *testing.T) {
	runs := study(2500)
	for _, p := range []*plot.Plot{viz.SolveTime(runs), viz.Cactus(runs), viz.Versus(runs, "search", "matching"), viz.PhaseTransition(runs, "yes")} {
		if size := len(saved(t, ".tikz", p)); size > 600_000 {
			t.Errorf("the plot of %s takes %d bytes", p.Y.Label.Text, size)
		}
	}
}
