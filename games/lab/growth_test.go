package lab

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// synthetic returns runs with the given cost in microseconds and log-normal
// noise, up to the first that takes over ten seconds.
func synthetic(first, last int, noise float64, random *rand.Rand, cost func(n float64) float64) (runs Runs) {
	const limit = 10 * time.Second
	for n := first; n <= last; n++ {
		nanoseconds := 1000 * cost(float64(n)) * math.Exp(noise*random.NormFloat64())
		if nanoseconds > float64(limit) {
			return append(runs, Run{Size: n, Status: TimedOut, Time: limit})
		}
		runs = append(runs, Run{Size: n, Status: Solved, Time: time.Duration(nanoseconds)})
	}
	return runs
}

func fitGrowth(runs Runs) Growth { return Curve{Runs: runs}.Growth(Time) }

func fitOf(g Growth, law Law) Fit {
	if law == Polynomial {
		return g.Polynomial
	}
	return g.Exponential
}

func TestFitRecoversKnownLaws(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, test := range map[string]struct {
		cost func(n float64) float64
		law  Law
		rate float64
	}{
		"doubling":             {func(n float64) float64 { return math.Pow(2, n) }, Exponential, 2},
		"doubling after setup": {func(n float64) float64 { return 30 + math.Pow(2, n)/100 }, Exponential, 2},
		"cubic":                {func(n float64) float64 { return n * n * n }, Polynomial, 3},
		"cubic after setup":    {func(n float64) float64 { return 30 + n*n*n }, Polynomial, 3},
	} {
		runs := synthetic(0, 60, 0.1, random, test.cost)
		g := fitGrowth(runs)
		if g.Law != test.law || math.Abs(fitOf(g, test.law).Rate/test.rate-1) > 0.04 {
			t.Errorf("%s: %v", name, g)
		}
		if ratio := g.At(20) * 1e6 / test.cost(20); !(math.Abs(ratio-1) < 0.15) {
			t.Errorf("%s: the fit is %v times the truth at size 20", name, ratio)
		}
	}
}

// Real costs have lower-order terms and a fixed part, so neither law is exact.
func TestFitSeldomNamesTheWrongLaw(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	const trials = 4000
	for _, law := range []Law{Polynomial, Exponential} {
		named := map[Law]int{}
		for range trials {
			setup, scale := math.Pow(10, 3*random.Float64()), math.Pow(10, 3*random.Float64()-2)
			degree, shift := 1+float64(random.IntN(6)), float64(random.IntN(4))
			base, factor := 1.3+3*random.Float64(), float64(random.IntN(3))
			cost := func(n float64) float64 { return setup + scale*math.Pow(n+shift, degree) }
			if law == Exponential {
				cost = func(n float64) float64 { return setup + scale*math.Pow(n, factor)*math.Pow(base, n) }
			}
			first := 1 + random.IntN(5)
			named[fitGrowth(synthetic(first, first+4+random.IntN(40), 0.3*random.Float64(), random, cost)).Law]++
		}
		wrong := trials - named[law] - named[CannotTell]
		t.Logf("law %d: %d right, %d wrong, %d cannot tell", law, named[law], wrong, named[CannotTell])
		if wrong > trials/100 || named[law] < trials/4 {
			t.Fail()
		}
	}
}

func TestFitSaysWhyItCannotTell(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	cubic := func(n float64) float64 { return 1000 * n * n * n }
	erratic := func(n float64) float64 { return 300 * n * n * math.Pow(20, math.Mod(n, 2)) }
	for want, runs := range map[string]Runs{
		"too few":        append(synthetic(1, 4, 0, random, cubic), Run{Size: 5, Status: TimedOut, Time: time.Second}),
		"noise floor":    synthetic(1, 30, 0, random, func(n float64) float64 { return n * n / 1000 }),
		"hardly grows":   synthetic(1, 30, 0.1, random, func(float64) float64 { return 5000 }),
		"about equally":  synthetic(10, 17, 0.05, random, cubic),
		"neither":        synthetic(1, 20, 0, random, erratic),
		"unfinished run": slices.Replace(synthetic(1, 21, 0, random, cubic), 7, 8, Run{Size: 8, Status: TimedOut, Time: 6 * time.Second}),
	} {
		if g := fitGrowth(runs); g.Law != CannotTell || !strings.Contains(g.String(), want) || !math.IsNaN(g.At(3)) {
			t.Errorf("got %v, want %s", g, want)
		}
	}
}

// censored returns what a sweep with a limit of ten seconds would, for a true median of cost(n) seconds.
func censored(random *rand.Rand, first, step, seeds int, noise float64, cost func(n float64) float64) (runs Runs) {
	for n, last := first, math.MaxInt; n <= last; n += step {
		for range seeds {
			r := Run{Size: n, Status: Solved, Time: time.Duration(1e9 * min(1e3, cost(float64(n))*math.Exp(noise*random.NormFloat64())))}
			if r.Time > 10*time.Second {
				r.Status, r.Time = TimedOut, 10*time.Second
			}
			runs = append(runs, r)
		}
		if last == math.MaxInt && cost(float64(n)) > 10 {
			last = n + step
		}
	}
	return runs
}

func TestIntervalsCoverAtTheirStatedRate(t *testing.T) {
	const trials = 1000
	random := rand.New(rand.NewPCG(4, 4))
	exponential := func(n float64) float64 { return 0.05 * math.Pow(1.5, n) }
	cubic := func(n float64) float64 { return 1e-4 * n * n * n }
	for _, test := range []struct {
		law                Law
		rate, noise        float64
		first, step, seeds int
		cost               func(float64) float64
	}{
		{Exponential, 1.5, 0.3, 1, 1, 1, exponential},
		{Exponential, 1.5, 1, 1, 2, 10, exponential},
		{Polynomial, 3, 0.5, 10, 5, 3, cubic},
		{Polynomial, 3, 1, 10, 5, 20, cubic},
	} {
		covered, withoutBounds, sum, bounds, all := 0, 0, 0.0, 0, 0
		for range trials {
			runs := censored(random, test.first, test.step, test.seeds, test.noise, test.cost)
			g := fitGrowth(runs)
			fit, naive := fitOf(g, test.law), fitOf(fitGrowth(slices.DeleteFunc(runs, func(r Run) bool { return r.Status != Solved })), test.law)
			if sum, bounds, all = sum+fit.Rate, bounds+g.Censored, all+g.Runs; fit.Low <= test.rate && test.rate <= fit.High {
				covered++
			}
			if naive.Low <= test.rate && test.rate <= naive.High {
				withoutBounds++
			}
		}
		t.Logf("rate %v, noise %v, %d seeds, %d%% censored: mean %.3f, %d of %d intervals cover it, and %d if time-outs are dropped",
			test.rate, test.noise, test.seeds, 100*bounds/all, sum/trials, covered, trials, withoutBounds)
		if covered < 930 || covered > 972 || math.Abs(sum/trials/test.rate-1) > 0.01 || test.seeds >= 10 && withoutBounds > 800 {
			t.Fail()
		}
	}
}

// The five points give the slope 0.6 and the standard error 0.2828 by least squares, and
// Student's t for three degrees of freedom is 3.182.
func TestWithNoTimeOutsTheIntervalIsStudents(t *testing.T) {
	var runs Runs
	for i, y := range []float64{2, 4, 5, 4, 5} {
		runs = append(runs, Run{Size: i + 1, Status: Solved, Time: time.Duration(1e9 * math.Exp(y))})
	}
	fit := fitGrowth(runs).Exponential
	if got := fmt.Sprintf("%.3f %.3f %.3f", math.Log(fit.Low), math.Log(fit.Rate), math.Log(fit.High)); got != "-0.300 0.600 1.500" {
		t.Error(got)
	}
}

func TestExactCountsAreFittedExactly(t *testing.T) {
	var runs Runs
	for n := 1; n <= 30; n++ {
		runs = append(runs, Run{Size: n, Status: Solved, Nodes: 1 << n})
	}
	runs = append(runs, Run{Size: 31, Status: TimedOut}, Run{Size: 32, Status: Failed})
	if g := (Curve{Runs: runs}).Growth(Nodes); g.String() != "exponential, 2.00ⁿ (95%: 2.00–2.00), n = 4–31" || g.Censored != 1 || g.Exponential.HeldOut > 1.001 {
		t.Errorf("got %#v", g)
	}
}

func TestBandsAreThoseOfResampling(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, n := range []int{1, 3, 7, 11, 41} {
		var runs Runs
		for i := range n {
			runs = append(runs, Run{Status: Solved, Nodes: int64(i)})
		}
		medians := make([]float64, 20000)
		for i := range medians {
			draws := make([]float64, n)
			for j := range draws {
				draws[j] = float64(random.IntN(n))
			}
			slices.Sort(draws)
			medians[i] = draws[n/2]
		}
		slices.Sort(medians)
		want := Median{Runs: n, Value: float64(n / 2), Low: medians[500], High: medians[19500]}
		if got := (Curve{Runs: runs}).Medians(Nodes); len(got) != 1 || got[0] != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAMedianThatUnfinishedRunsCouldMoveIsABound(t *testing.T) {
	solved, late := Run{Status: Solved, Time: 2 * time.Second}, Run{Status: TimedOut, Time: 5 * time.Second}
	for want, runs := range map[Median]Runs{
		{0, 3, 2, 2, 5, false, true}: {solved, late, solved, {Status: Failed}},
		{0, 3, 5, 2, 5, true, true}:  {solved, late, late},
		{0, 3, 2, 1, 2, true, true}:  {solved, solved, {Status: OutOfMemory, Time: time.Second}},
	} {
		if got := (Curve{Runs: runs}).Medians(Time)[0]; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestPAR2CountsWhatASolverNeverReached(t *testing.T) {
	run := func(solver string, size int, status Status, seconds time.Duration) Run {
		return Run{Family: "f", Solver: solver, Size: size, Status: status, Time: seconds * time.Second, Limit: 10 * time.Second}
	}
	runs := Runs{run("a", 1, Solved, 1), run("a", 2, Solved, 2), run("a", 3, Solved, 6), run("b", 1, Solved, 5), run("b", 2, TimedOut, 10)}
	if got, want := runs.Scores(), (Scores{{"f", "a", 3, 3, 3 * time.Second}, {"f", "b", 1, 3, 15 * time.Second}}); !slices.Equal(got, want) {
		t.Errorf("got\n%v", got)
	}
}
