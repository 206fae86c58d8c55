// Package tobit fits a line to observations of which some are only lower bounds, by
// maximum likelihood with normal errors (Tobin 1958). In Olsen's parameters (1978), the
// coefficients over the spread and one over the spread, the likelihood is concave, so
// Newton's method finds its maximum.
package tobit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Group is the observations at one value of x.
type Group struct {
	X       float64
	Exact   int
	Mean    float64 // of the exact ones
	Squares float64 // their squared distances from that, in all
	bounds  []bound
}

type bound struct{ value, count float64 }

// NewGroup summarises exact observations and lower bounds.
func NewGroup(x float64, exact, bounds []float64) Group {
	g := Group{X: x, Exact: len(exact)}
	if len(exact) > 0 {
		mean, variance := stat.PopMeanVariance(exact, nil)
		g.Mean, g.Squares = mean, max(0, variance)*float64(len(exact))
	}
	for _, value := range slices.Sorted(slices.Values(bounds)) {
		if len(g.bounds) == 0 || g.bounds[len(g.bounds)-1].value != value {
			g.bounds = append(g.bounds, bound{value: value})
		}
		g.bounds[len(g.bounds)-1].count++
	}
	return g
}

// Censored reports whether the group has a bound.
func (g Group) Censored() bool { return len(g.bounds) > 0 }

// Line is y = Intercept + Slope × x, with normal errors.
type Line struct {
	Intercept, Slope float64
	Spread           float64 // the errors' standard deviation
	likelihood       float64 // its logarithm
}

// Residual returns how far a group lies above the line on average. A bound counts as
// what is to be expected beyond it.
func (l Line) Residual(g Group) float64 {
	at := l.Intercept + l.Slope*g.X
	sum, count := float64(g.Exact)*(g.Mean-at), float64(g.Exact)
	for _, b := range g.bounds {
		_, hazard := tail((b.value - at) / l.Spread)
		sum, count = sum+b.count*l.Spread*hazard, count+b.count
	}
	return sum / count
}

// tail returns the logarithm of the normal distribution's tail beyond z, and its density over that tail.
func tail(z float64) (logTail, hazard float64) {
	if z > 30 { // Erfc underflows soon after
		hazard = z + 1/(z+2/z)
		return distuv.UnitNormal.LogProb(z) - math.Log(hazard), hazard
	}
	beyond := math.Erfc(z/math.Sqrt2) / 2
	return math.Log(beyond), distuv.UnitNormal.Prob(z) / beyond
}

// Fit needs exact observations at two values of x or more.
func Fit(groups []Group) Line {
	var xs, ys, weights []float64
	for _, g := range groups {
		xs, ys, weights = append(xs, g.X), append(ys, g.Mean), append(weights, float64(g.Exact))
	}
	intercept, slope := stat.LinearRegression(xs, ys, weights, false)
	centre, width := stat.PopMeanStdDev(xs, weights)
	return refine(groups, Line{Intercept: intercept, Slope: slope, Spread: 1}, centre, 1/width)
}

// Interval returns the slopes that the likelihood ratio does not reject at the given level.
// Its threshold comes from Student's t, which makes it exact when nothing is censored. It
// needs three exact observations.
func Interval(groups []Group, best Line, level float64) (low, high float64) {
	exact, centre := 0.0, 0.0
	for _, g := range groups {
		exact, centre = exact+float64(g.Exact), centre+float64(g.Exact)*g.X
	}
	centre /= exact
	t := distuv.StudentsT{Sigma: 1, Nu: exact - 2}.Quantile((1 + level) / 2)
	threshold := exact / 2 * math.Log1p(t*t/(exact-2))
	rejects := func(change float64) bool {
		held := Line{Intercept: best.Intercept - change*centre, Slope: best.Slope + change, Spread: max(best.Spread, 0.1)}
		return best.likelihood-refine(groups, held, centre, 0).likelihood > threshold
	}
	reach := func(sign float64) float64 {
		near, far := 0.0, best.Spread/math.Abs(groups[len(groups)-1].X-groups[0].X)
		for far < 1e9 && !rejects(sign*far) {
			near, far = far, 2*far
		}
		for range 14 {
			if middle := (near + far) / 2; rejects(sign * middle) {
				far = middle
			} else {
				near = middle
			}
		}
		return best.Slope + sign*far
	}
	return reach(-1), reach(1)
}

// refine fits what a line leaves over, against (x − centre) × scale. With a scale of 0 the slope stays.
func refine(groups []Group, from Line, centre, scale float64) Line {
	m := model{groups, from, centre, scale}
	at := []float64{0, 0, 1 / from.Spread}
	value, gradient, curvature := m.evaluate(at)
	for range 200 {
		var factors mat.Cholesky
		var step mat.VecDense
		if !factors.Factorize(curvature) {
			break
		}
		_ = factors.SolveVecTo(&step, gradient) // a poorly conditioned step is still tried
		if mat.Dot(&step, gradient) < 1e-9 {
			break
		}
		improved := false
		for length := 1.0; length > 1e-9 && !improved; length /= 2 {
			next := slices.Clone(at)
			for i := range next {
				next[i] += length * step.AtVec(i)
			}
			if v, g, c := m.evaluate(next); next[2] > 0 && v > value {
				at, value, gradient, curvature, improved = next, v, g, c, true
			}
		}
		if !improved {
			break
		}
	}
	tilt := at[1] / at[2] * scale
	return Line{from.Intercept + at[0]/at[2] - tilt*centre, from.Slope + tilt, 1 / at[2], value}
}

type model struct {
	groups        []Group
	from          Line
	centre, scale float64
}

// leastVariance keeps the likelihood of observations that lie exactly on a line finite.
const leastVariance = 1e-10

// evaluate returns the log-likelihood, its gradient and the negative of its Hessian.
func (m model) evaluate(at []float64) (value float64, gradient *mat.VecDense, curvature *mat.SymDense) {
	slopes, bends, precision := make([]float64, 3), make([]float64, 9), at[2]
	// add takes a term that is a function of z = direction · at, with its two derivatives.
	add := func(direction [3]float64, first, second float64) {
		for i := range 3 {
			slopes[i] += first * direction[i]
			for j := range 3 {
				bends[3*i+j] -= second * direction[i] * direction[j]
			}
		}
	}
	for _, g := range m.groups {
		x, predicted := (g.X-m.centre)*m.scale, m.from.Intercept+m.from.Slope*g.X
		standardise := func(y float64) (float64, [3]float64) {
			return precision*(y-predicted) - at[0] - at[1]*x, [3]float64{-1, -x, y - predicted}
		}
		n := float64(g.Exact)
		squares := g.Squares + n*leastVariance
		z, direction := standardise(g.Mean)
		value += n*math.Log(precision) - (n*z*z+squares*precision*precision)/2
		add(direction, -n*z, -n)
		add([3]float64{0, 0, 1}, n/precision-squares*precision, -n/(precision*precision)-squares)
		for _, b := range g.bounds {
			z, direction := standardise(b.value)
			logTail, hazard := tail(z)
			value += b.count * logTail
			add(direction, -b.count*hazard, -b.count*hazard*(hazard-z))
		}
	}
	if m.scale == 0 {
		bends[4] = 1
	}
	return value, mat.NewVecDense(3, slopes), mat.NewSymDense(3, bends)
}
