// Package periods finds the ways in which the end of a sequence repeats.
package periods

import (
	"iter"
	"math"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Tail says that values[n+Period] == values[n] from n = From to the end.
type Tail struct{ From, Period int }

// Tails yields each tail of values with its least period, the shortest tail
// first. It ends early if the meter stops.
//
// The periods come from the failure function of Knuth, Morris and Pratt, for the
// values read backwards.
func Tails(meter *budget.Meter, values []int) iter.Seq[Tail] {
	return func(yield func(Tail) bool) {
		last, bytes := len(values)-1, 4*int64(len(values))
		if !meter.Reserve(bytes) {
			return
		}
		defer meter.Release(bytes)
		borders := make([]int32, len(values))
		border := 0
		for i := range values {
			for border > 0 && values[last-i] != values[last-border] {
				border = int(borders[border-1])
			}
			if i > 0 && values[last-i] == values[last-border] {
				border++
			}
			borders[i] = int32(border)
			if i%4096 == 0 && !meter.Live() || !yield(Tail{From: last - i, Period: i + 1 - border}) {
				return
			}
		}
	}
}

// Apparent returns the tail that says most about the values, among those that
// hold their period twice and cover half of them. The period is 0 if none does.
func Apparent(meter *budget.Meter, values []int) (best Tail) {
	for t := range Tails(meter, values) {
		length := len(values) - t.From
		if length >= 2*t.Period && length >= t.From && (best.Period == 0 || t.From+t.Period < best.From+best.Period) {
			best = t
		}
	}
	return best
}

// Append adds a value to a sequence that is charged to the meter, unless the
// budget is spent.
func Append(meter *budget.Meter, values []int, value int) []int {
	if held := cap(values); len(values) == held {
		wanted := held + held/2 + 64
		if wanted > math.MaxInt32 { // the most that Tails can count
			meter.Reserve(math.MaxInt64)
		}
		if meter.Err != nil || !meter.Reserve(8*int64(wanted)) {
			return values
		}
		values = append(make([]int, 0, wanted), values...)
		meter.Release(8 * int64(held))
	}
	return append(values, value)
}

// Times returns how many whole periods the tail of so many values holds.
func (t Tail) Times(values int) int { return (values - t.From) / t.Period }
