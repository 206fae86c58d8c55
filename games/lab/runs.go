package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Status is how a run ended.
type Status int8

// The zero Status is Failed, so that an empty Run never reads as a measurement.
const (
	Failed Status = iota
	Solved
	TimedOut
	OutOfMemory
)

func (s Status) String() string {
	switch s {
	case Solved:
		return "solved"
	case TimedOut:
		return "timed out"
	case OutOfMemory:
		return "out of memory"
	default:
		return "failed"
	}
}

func statusNamed(name string) (Status, bool) {
	for s := Failed; s <= OutOfMemory; s++ {
		if strings.EqualFold(name, s.String()) {
			return s, true
		}
	}
	return Failed, false
}

func (s Status) outOfBudget() bool { return s == TimedOut || s == OutOfMemory }

// Run is one solver's attempt on one instance.
type Run struct {
	Family, Solver string
	Size           int
	Seed           uint64 // of a random family's instance
	Status         Status
	Answer         string // "unknown" unless solved
	// Time is the wall time of one solve. For a run that is out of time or
	// memory it is only a lower bound: the limit, or the time until it gave up.
	// So are the other measures.
	Time    time.Duration
	CPU     time.Duration // of the whole process, or in a [Parallel] sweep of the solver's thread
	Limit   time.Duration
	Repeats int   // how many solves the times were measured over
	Nodes   int64 // as the solver reports them
	Memory  int64 // the bytes in the solver's tables at their largest, as it reports them
	// Allocated is the bytes that the process allocated, freed or not, to within some
	// kilobytes. It is 0 in a [Parallel] sweep.
	Allocated  int64
	Err        error // why the run is not solved, if the solver said
	Provenance *Provenance
}

func (r Run) series() string {
	if r.Solver == "" || r.Family == "" {
		return r.Family + r.Solver
	}
	return r.Family + ", " + r.Solver
}

func (r Run) place() string {
	if r.Seed != 0 {
		return fmt.Sprintf("size %d, seed %d", r.Size, r.Seed)
	}
	return fmt.Sprintf("size %d", r.Size)
}

// Runs are the results of a sweep, smallest size first. Those of
// several sweeps can be appended.
type Runs []Run

// Curve is the runs of one solver on one family.
type Curve struct {
	Name string // the family, and the solver too if the runs had several
	Runs Runs   // by size
}

// Curves splits the runs by family and solver.
func (runs Runs) Curves() []Curve {
	var curves []Curve
	index := map[[2]string]int{}
	oneSolver := !slices.ContainsFunc(runs, func(r Run) bool { return r.Solver != runs[0].Solver })
	for _, r := range runs {
		key := [2]string{r.Family, r.Solver}
		i, ok := index[key]
		if !ok {
			i, index[key] = len(curves), len(curves)
			name := r.series()
			if oneSolver {
				name = cmp.Or(r.Family, name)
			}
			curves = append(curves, Curve{Name: name})
		}
		curves[i].Runs = append(curves[i].Runs, r)
	}
	for i := range curves {
		c := &curves[i]
		slices.SortStableFunc(c.Runs, func(a, b Run) int { return cmp.Compare(a.Size, b.Size) })
	}
	return curves
}

// bySize splits runs that are sorted by size.
func (runs Runs) bySize() []Runs {
	var groups []Runs
	start := 0
	for i := range runs {
		if i+1 == len(runs) || runs[i+1].Size != runs[i].Size {
			groups, start = append(groups, runs[start:i+1]), i+1
		}
	}
	return groups
}

// median returns the middle run by time, or the later of two. A run that is out
// of budget ranks after all that are solved, and failed runs do not count unless
// there is no other.
func (runs Runs) median() Run {
	ranked := slices.DeleteFunc(slices.Clone(runs), func(r Run) bool { return r.Status == Failed })
	if len(ranked) == 0 {
		return runs[0]
	}
	slices.SortStableFunc(ranked, func(a, b Run) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(a.Time, b.Time))
	})
	return ranked[len(ranked)/2]
}
