package lab

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"gonum.org/v1/gonum/stat/distuv"
)

// Quantity is something that a [Run] measures.
type Quantity int8

// The quantities, in seconds, nodes and bytes.
const (
	Time Quantity = iota
	CPU
	Nodes
	Memory
	Allocated
)

func (q Quantity) String() string {
	if names := []string{"solve time", "processor time", "nodes", "memory", "memory allocated"}; q >= 0 && int(q) < len(names) {
		return names[q]
	}
	return fmt.Sprintf("Quantity(%d)", q)
}

// Of returns a run's measure. It is 0 if the solver reports none.
func (q Quantity) Of(r Run) float64 {
	switch q {
	case Time:
		return seconds(max(r.Time, 1))
	case CPU:
		return seconds(r.CPU)
	case Nodes:
		return float64(r.Nodes)
	case Memory:
		return float64(r.Memory)
	default:
		return float64(r.Allocated)
	}
}

// Median is the median of a quantity at one size, with its 95% bootstrap band.
type Median struct {
	Size, Runs       int
	Value, Low, High float64
	// AtLeast says that Value is only a lower bound, since runs that could move it did not
	// finish. Open says the same of High.
	AtLeast, Open bool
}

// Medians returns the median at each size that has a run which did not fail. The band is
// the percentile bootstrap's, worked out exactly, so that it needs no seed. With fewer than
// six runs it is their range, which holds the true median less often than 95% of the time.
func (c Curve) Medians(q Quantity) (medians []Median) {
	for _, group := range c.Runs.bySize() {
		ranked := slices.DeleteFunc(slices.Clone(group), func(r Run) bool { return r.Status == Failed })
		slices.SortStableFunc(ranked, func(a, b Run) int { return cmp.Or(cmp.Compare(q.Of(a), q.Of(b)), cmp.Compare(a.Status, b.Status)) })
		n := len(ranked)
		if n == 0 {
			continue
		}
		firstBound := slices.IndexFunc(ranked, func(r Run) bool { return r.Status != Solved })
		if firstBound < 0 {
			firstBound = n
		}
		low := bandRank(n)
		high := n - 1 - low
		medians = append(medians, Median{
			Size: group[0].Size, Runs: n, Value: (q.Of(ranked[(n-1)/2]) + q.Of(ranked[n/2])) / 2,
			Low: q.Of(ranked[low]), High: q.Of(ranked[high]), AtLeast: firstBound <= n/2, Open: firstBound <= high,
		})
	}
	return medians
}

// bandRank returns the rank, from 0, at which the band of n runs starts. The median of a
// resample is at most the kth value if at least half of its n draws are.
func bandRank(n int) int {
	return sort.Search(n-1, func(k int) bool {
		return distuv.Binomial{N: float64(n), P: float64(k+1) / float64(n)}.Survival(float64((n+1)/2-1)) >= 0.025
	})
}
