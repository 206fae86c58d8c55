package solve

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/periods"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// SequenceResult is the Grundy values G(0), G(1), … of a family of positions,
// with what is known of their period. At most one of Proved and Observed is set.
type SequenceResult struct {
	// Values starts at G(0). It ends early beside an error, and where a theorem
	// gives all the rest.
	Values   []int
	Proved   *ProvedPeriod
	Observed *ObservedPeriod
	// Finished is false beside an error, when no period is reported.
	Finished bool
	games.Effort
}

// ProvedPeriod says that G(n + Period) = G(n) for every n ≥ Preperiod, for ever.
// Both numbers are the least possible.
type ProvedPeriod struct {
	Period, Preperiod int
	Theorem           string // by which the values found prove it
}

// ObservedPeriod says that G(n + Period) = G(n) from n = Preperiod to the last
// value found. The very next value may break it.
//
// One is reported if it is seen twice and covers half of the values. Of several,
// it is the one with the least Preperiod + Period.
type ObservedPeriod struct {
	Period, Preperiod int
	Times             int // how many whole periods were seen
}

// GrundySequence finds the Grundy values of family(0) to family(last), and any
// period that they seem to have. It never proves one: package heaps does that
// for octal and subtraction games. It panics if last is negative.
//
// The positions share a table if their type has neither an AppendKey method nor
// a solver of its own. Keys need not be comparable from one search to another.
func GrundySequence[G games.Impartial[G]](ctx context.Context, last int, family func(n int) G) (SequenceResult, error) {
	if last < 0 {
		panic(fmt.Sprintf("solve.GrundySequence: the last index is %d, but the sequence starts at 0", last))
	}
	meter := budget.Start(ctx)
	values, spent, err := grundyValues(ctx, &meter, last, family)
	result := SequenceResult{Values: values}
	if err == nil {
		if t := periods.Apparent(&meter, values); t.Period > 0 && meter.Err == nil {
			result.Observed = &ObservedPeriod{Period: t.Period, Preperiod: t.From, Times: t.Times(len(values))}
		}
	}
	err = cmp.Or(err, meter.Err)
	result.Finished, result.Effort = err == nil, meter.Effort()
	result.Nodes, result.Memory = spent.Nodes, result.Memory+spent.Memory
	return result, err
}

// grundyValues charges the values to the meter, and returns what the searches spent.
func grundyValues[G any](ctx context.Context, meter *budget.Meter, last int, family func(int) G) (values []int, spent games.Effort, err error) {
	var a *analyst[G]
	var before int64 // the nodes of earlier analysts
	for len(values) <= last && meter.Live() {
		p := family(len(values))
		if _, specialised := optional.As[Specialised[G]](p); a == nil || specialised || !a.keyer.ByValue() {
			before = spent.Nodes
			left := max(1, games.Memory(ctx)-8*int64(cap(values)))
			if a, err = newAnalyst(games.WithMemory(ctx, left), p, grundyValue); err != nil {
				return values, spent, err
			}
		}
		value, err := a.valueOf(p)
		effort := a.effort()
		spent.Nodes, spent.Memory = before+effort.Nodes, max(spent.Memory, effort.Memory)
		if err != nil {
			return values, spent, fmt.Errorf("G(%d): %w", len(values), err)
		}
		if values = periods.Append(meter, values, value); a.keyer == nil {
			a = nil
		}
	}
	return values, spent, meter.Err
}

// Value returns G(n), if it was found or follows from a proved period.
func (r SequenceResult) Value(n int) (value int, known bool) {
	if p := r.Proved; p != nil && n >= len(r.Values) {
		n = p.Preperiod + (n-p.Preperiod)%p.Period
	}
	if n < 0 || n >= len(r.Values) {
		return -1, false
	}
	return r.Values[n], true
}

// Answer returns, say, "proved period 12 from 71", "observed period 12 from 71",
// "no period seen" or "unknown".
func (r SequenceResult) Answer() string {
	switch {
	case !r.Finished:
		return Unknown.String()
	case r.Proved != nil:
		return fmt.Sprintf("proved period %d from %d", r.Proved.Period, r.Proved.Preperiod)
	case r.Observed != nil:
		return fmt.Sprintf("observed period %d from %d", r.Observed.Period, r.Observed.Preperiod)
	}
	return "no period seen"
}

func (r SequenceResult) String() string {
	const listed = 24
	if len(r.Values) == 0 {
		return r.Answer()
	}
	var words []string
	for _, value := range r.Values[:min(len(r.Values), listed)] {
		words = append(words, strconv.Itoa(value))
	}
	if len(r.Values) > listed || r.Proved != nil {
		words = append(words, "…")
	}
	return r.finding() + "\n" + strings.Join(words, " ")
}

// finding says what is known of the period, and on what evidence.
func (r SequenceResult) finding() string {
	found := fmt.Sprintf("G(0) to G(%d)", len(r.Values)-1)
	switch {
	case !r.Finished:
		return "unknown: stopped after " + found
	case r.Proved != nil:
		return fmt.Sprintf("Period %d from n = %d, proved: %s suffice by %s", r.Proved.Period, r.Proved.Preperiod, found, r.Proved.Theorem)
	case r.Observed != nil:
		return fmt.Sprintf("Period %d from n = %d, observed but not proved: seen %d times in %s",
			r.Observed.Period, r.Observed.Preperiod, r.Observed.Times, found)
	}
	return "No period seen in " + found
}
