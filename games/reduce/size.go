package reduce

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games/diagram"
)

// SizeCurve is the size of a reduction's output against that of its input, over
// one family of sources. viz.OutputSize plots it.
type SizeCurve struct {
	Name                  string // the reduction's
	InputUnit, OutputUnit string // what was counted, such as "vertices and edges"
	Points                []SizePoint
	// Err says why the curve lacks some of the sizes asked for or may mislead, or is nil.
	Err error
}

// SizePoint is the sizes of the family's Nth member and of its image.
type SizePoint struct{ N, Input, Output int }

// Doubling returns first, twice first, and so on up to last: even steps on a
// logarithmic axis. It panics unless 1 ≤ first ≤ last.
func Doubling(first, last int) []int {
	if first < 1 || last < first {
		panic(fmt.Sprintf("reduce.Doubling(%d, %d): want 1 ≤ first ≤ last", first, last))
	}
	ns := []int{first}
	for n := first; n <= last/2; n *= 2 {
		ns = append(ns, 2*n)
	}
	return ns
}

// Sizes applies r to family(n) for each n in ns, smallest first, and measures both
// sides. A side with no [Measure] for its type is counted in vertices and edges, or
// in cells, if every instance on it has them, and otherwise in the words of its text.
// Sources that grow in none of these, as when n is a time bound, are counted by n.
//
// A refusal, a panic or the end of ctx cuts the curve short and sets its Err, which
// the curve's text and its plot show.
func Sizes[S, T any](ctx context.Context, r Reduction[S, T], ns []int, family func(n int) S, measures ...Measure) SizeCurve {
	curve := SizeCurve{Name: r.Name()}
	inputs, outputs := newGauge[S](measures), newGauge[T](measures)
	if curve.Err = sizesRefusal[S, T](ns, measures); curve.Err != nil {
		return curve
	}
	var done []int
	for _, n := range slices.Compact(slices.Sorted(slices.Values(ns))) {
		if err := context.Cause(ctx); err != nil {
			curve.Err = fmt.Errorf("stopped before n = %d: %w", n, err)
			break
		}
		if cause := caught(func() {
			image := r.Apply(family(n))
			input, output := inputs.read(image.Source), outputs.read(image.Target)
			inputs.readings, outputs.readings = append(inputs.readings, input), append(outputs.readings, output)
		}); cause != nil {
			curve.Err = fmt.Errorf("stopped at n = %d: %v", n, cause)
			break
		}
		done = append(done, n)
	}
	input, inputErr := inputs.sizes()
	output, outputErr := outputs.sizes()
	if inputErr != nil || outputErr != nil {
		curve.Err = errors.Join(curve.Err, inputErr, outputErr)
		return curve
	}
	if input.flat() && !inputs.measured() {
		input = tally{"n of the family", done}
	}
	if output.flat() && !outputs.measured() {
		curve.Err = errors.Join(curve.Err, fmt.Errorf("the outputs do not grow in %s: if they grow otherwise, count them with reduce.Measuring", output.unit))
	}
	curve.InputUnit, curve.OutputUnit = input.unit, output.unit
	for i, n := range done {
		curve.Points = append(curve.Points, SizePoint{n, input.counts[i], output.counts[i]})
	}
	return curve
}

func sizesRefusal[S, T any](ns []int, measures []Measure) error {
	if len(ns) == 0 {
		return errors.New("no sizes were given; try reduce.Doubling(4, 256)")
	}
	for _, m := range measures {
		if countOf[S](m) == nil && countOf[T](m) == nil {
			return fmt.Errorf("the measure %q is a %T, and fits neither %T nor %T", m.unit, m.count, *new(S), *new(T))
		}
	}
	return nil
}

// String returns the sizes as a table, with the fit.
func (c SizeCurve) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %v", c.Name, c.Fit())
	if len(c.Points) > 0 {
		input, output := "input ("+c.InputUnit+")", "output ("+c.OutputUnit+")"
		fmt.Fprintf(&text, "\n%9s  %s  %s", "n", input, output)
		for _, p := range c.Points {
			fmt.Fprintf(&text, "\n%9s  %*s  %*s", number(p.N), len([]rune(input)), number(p.Input), len([]rune(output)), number(p.Output))
		}
	}
	if c.Err != nil {
		fmt.Fprintf(&text, "\n%v", c.Err)
	}
	return text.String()
}

// Table returns the sizes, for viz.SaveTable.
func (c SizeCurve) Table() diagram.Table {
	table := diagram.Table{Header: []string{"n", "input (" + c.InputUnit + ")", "output (" + c.OutputUnit + ")"}}
	for _, p := range c.Points {
		table.Rows = append(table.Rows, []string{strconv.Itoa(p.N), strconv.Itoa(p.Input), strconv.Itoa(p.Output)})
	}
	return table
}
