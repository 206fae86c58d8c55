package lab

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/gamenotes/gamenotes/games/lab/internal/tobit"
)

// Law is a way in which a quantity can grow with size.
type Law int8

// The laws that a fit chooses between.
const (
	CannotTell  Law = iota
	Polynomial      // Scale × n^Rate
	Exponential     // Scale × Rate^n
)

// Fit is one law, fitted to a curve.
type Fit struct {
	Rate      float64 // the degree of a polynomial, or the base of an exponential
	Low, High float64 // the 95% interval of the rate, if the law is true
	Scale     float64
	// HeldOut is the factor by which the law typically misses the largest quarter of the
	// sizes, when it is fitted to the others alone.
	HeldOut float64
}

// Growth says which law describes a curve over the sizes measured. It is evidence about
// those sizes, and no bound on any others.
type Growth struct {
	Law   Law
	Doubt string // why the law is CannotTell
	// Polynomial and Exponential are both given, whatever the verdict, unless there are too few sizes.
	Polynomial, Exponential Fit
	From, To                int // the sizes fitted
	Runs, Censored          int // how many runs were fitted, and how many of those as lower bounds
}

// At returns the fitted median for a size, or NaN if the law is CannotTell.
func (g Growth) At(size float64) float64 {
	switch g.Law {
	case Polynomial:
		return g.Polynomial.Scale * math.Pow(size, g.Polynomial.Rate)
	case Exponential:
		return math.Exp(math.Log(g.Exponential.Scale) + size*math.Log(g.Exponential.Rate))
	default:
		return math.NaN()
	}
}

func (g Growth) String() string {
	switch p, e := g.Polynomial, g.Exponential; g.Law {
	case Polynomial:
		return fmt.Sprintf("polynomial of degree %.2f (95%%: %.2f–%.2f), n = %d–%d", p.Rate, p.Low, p.High, g.From, g.To)
	case Exponential:
		decimals := max(2, 1-int(math.Floor(math.Log10(e.Rate-1)))) // 1.0042 is not 1.00
		return fmt.Sprintf("exponential, %.[1]*[2]fⁿ (95%%: %.[1]*[3]f–%.[1]*[4]f), n = %d–%d", decimals, e.Rate, e.Low, e.High, g.From, g.To)
	default:
		return "cannot tell the growth (" + g.Doubt + ")"
	}
}

const (
	fewestSizes = 5
	leastRise   = 4    // the factor by which the quantity must grow
	leastNoise  = 0.04 // no measure is trusted to better than this share
	mostNoise   = 0.7  // a typical miss by a factor of two is no fit
	mostHeldOut = 3    // the factor by which a prediction may miss, noise apart
)

// Growth fits both laws to the logarithm of a quantity, and names one only if it is clearly
// the better. A run that is out of time or memory counts as a lower bound.
func (c Curve) Growth(q Quantity) Growth {
	var g Growth
	var groups []tobit.Group
	for _, runs := range c.aboveFloor(q).bySize() {
		var exact, bounds []float64
		for _, r := range runs {
			switch value := q.Of(r); {
			case r.Status.outOfBudget():
				bounds = append(bounds, math.Log(max(value, 1e-9)))
			case r.Status == Solved:
				exact = append(exact, math.Log(max(value, 1e-9)))
			}
		}
		if count := len(exact) + len(bounds); count > 0 {
			groups = append(groups, tobit.NewGroup(float64(runs[0].Size), exact, bounds))
			g.Runs, g.Censored = g.Runs+count, g.Censored+len(bounds)
		}
	}
	if solvedSizes(groups) < fewestSizes {
		return Growth{Doubt: "too few sizes above the noise floor"}
	}
	g.From, g.To = int(groups[0].X), int(groups[len(groups)-1].X)
	polynomial, exponential := fitLaw(groups, math.Log), fitLaw(groups, func(n float64) float64 { return n })
	g.Polynomial, g.Exponential = polynomial.summary(func(slope float64) float64 { return slope }), exponential.summary(math.Exp)

	best, other := polynomial, exponential
	if g.Law = Polynomial; exponential.misfit < polynomial.misfit {
		g.Law, best, other = Exponential, exponential, polynomial
		other.misfit = min(other.misfit, shiftedMisfit(groups))
	}
	if g.Doubt = best.doubt(other); g.Doubt != "" {
		g.Law = CannotTell
	}
	return g
}

// aboveFloor drops the first sizes, as long as all their runs finished and mostly measure
// the fixed cost of a call. The least median estimates that cost.
func (c Curve) aboveFloor(q Quantity) Runs {
	lowest, floor := 1e-6, 5e-3
	switch q {
	case Nodes:
		lowest, floor = 1, 100
	case Memory, Allocated:
		lowest, floor = 1, 1<<20
	}
	medians := c.Medians(q)
	for _, m := range medians {
		if !m.AtLeast {
			floor = max(lowest, min(floor, 5*m.Value))
		}
	}
	from := math.MaxInt
	if i := slices.IndexFunc(medians, func(m Median) bool { return m.Value >= floor }); i >= 0 {
		from = medians[i].Size
	}
	if i := slices.IndexFunc(c.Runs, func(r Run) bool { return r.Status.outOfBudget() }); i >= 0 {
		from = min(from, c.Runs[i].Size)
	}
	return slices.DeleteFunc(slices.Clone(c.Runs), func(r Run) bool {
		return r.Size < max(1, from) || r.Status == Solved && q.Of(r) == 0
	})
}

func solvedSizes(groups []tobit.Group) (count int) {
	for _, g := range groups {
		count += min(g.Exact, 1)
	}
	return count
}

// law is a line through the logarithms, against some function of size.
type law struct {
	tobit.Line
	groups  []tobit.Group
	misfit  float64 // the squared residuals of the sizes, in all
	heldOut float64 // the root mean square residual of the sizes held out
}

func fitLine(sizes []tobit.Group, of func(size float64) float64) law {
	l := law{groups: slices.Clone(sizes)}
	for i := range l.groups {
		l.groups[i].X = of(l.groups[i].X)
	}
	l.Line = tobit.Fit(l.groups)
	l.misfit = squaredResiduals(l.Line, l.groups)
	return l
}

func fitLaw(sizes []tobit.Group, of func(size float64) float64) law {
	l := fitLine(sizes, of)
	kept := len(sizes) - max(2, len(sizes)/4)
	for solvedSizes(sizes[:kept]) < 3 {
		kept++
	}
	l.heldOut = math.Sqrt(squaredResiduals(tobit.Fit(l.groups[:kept]), l.groups[kept:]) / float64(len(sizes)-kept))
	return l
}

func squaredResiduals(line tobit.Line, groups []tobit.Group) (sum float64) {
	for _, g := range groups {
		residual := line.Residual(g)
		sum += residual * residual
	}
	return sum
}

func (l law) summary(rate func(slope float64) float64) Fit {
	low, high := tobit.Interval(l.groups, l.Line, 0.95)
	return Fit{rate(l.Slope), rate(low), rate(high), math.Exp(l.Intercept), math.Exp(l.heldOut)}
}

// doubt says why the better law cannot be named, or returns "".
func (l law) doubt(other law) string {
	freedom := float64(solvedSizes(l.groups) - 2)
	noise := max(leastNoise, math.Sqrt(l.misfit/freedom))
	// If one law is true, the other wins by t² variances about once in a hundred at worst.
	t := distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(0.99)
	outgrown := func(g tobit.Group) bool { return g.Censored() && l.Residual(g) > math.Ln2+2*noise }
	switch {
	case !(l.Slope*(l.groups[len(l.groups)-1].X-l.groups[0].X) >= math.Log(leastRise)):
		return "it hardly grows"
	case noise > mostNoise:
		return "neither a polynomial nor an exponential fits"
	case slices.ContainsFunc(l.groups, outgrown):
		return "an unfinished run went beyond what the fit allows"
	case other.misfit < 2*l.misfit || other.misfit-l.misfit < t*t*noise*noise:
		return "a polynomial and an exponential fit about equally"
	case l.heldOut > other.heldOut || l.heldOut > math.Log(mostHeldOut)+noise:
		return "the better law does not predict the largest sizes"
	}
	return ""
}

// shiftedMisfit is the best that (n+s)^d does for a small shift and degree. At
// small sizes such lower-order terms make a polynomial pass for an exponential.
func shiftedMisfit(sizes []tobit.Group) float64 {
	const largestShift, highestDegree = 4, 8
	least := math.Inf(1)
	for shift := 1.0; shift <= largestShift; shift++ {
		if l := fitLine(sizes, func(n float64) float64 { return math.Log(n + shift) }); l.Slope <= highestDegree {
			least = min(least, l.misfit)
		}
	}
	return least
}
