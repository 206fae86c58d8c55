package reduce_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/kernel/display"
)

// heap is a user's game with nothing optional: take one or two. The mover loses
// on multiples of 3.
type heap int

func (h heap) Options(yield func(heap) bool) { _ = (h < 1 || yield(h-1)) && (h < 2 || yield(h-2)) }

// number is a user's problem with samples: is it no multiple of 3?
type number int

func (n number) Decide(context.Context) (games.Decision, error) {
	return games.Decision{Verdict: games.VerdictOf(n%3 != 0)}, nil
}

func (number) Samples() games.Samples[number] {
	return games.Samples[number]{
		Small:   slices.Values([]number{0, 1, 2, 3, 4, 5}),
		Scope:   "0 to 5",
		Random:  func(random *rand.Rand) number { return number(100 + random.IntN(900)) },
		Simpler: func(n number) iter.Seq[number] { return slices.Values([]number{n / 2, n - 1}[:min(n, 2)]) },
	}
}

// oracle is an instance that answers in whatever way a test needs.
type oracle func(ctx context.Context) (games.Verdict, error)

func (o oracle) Decide(ctx context.Context) (games.Decision, error) {
	verdict, err := o(ctx)
	return games.Decision{Verdict: verdict}, err
}

// exceptAt is right on every number but one, where the target is odd.
func exceptAt(at number, odd oracle) reduce.Reduction[number, oracle] {
	return reduce.New("odd", func(n number) oracle {
		if n == at {
			return odd
		}
		return func(context.Context) (games.Verdict, error) { return games.VerdictOf(n%3 != 0), nil }
	})
}

func endless(ctx context.Context) (games.Verdict, error) {
	<-ctx.Done()
	return games.No, fmt.Errorf("%w: %w", games.ErrUnknown, ctx.Err())
}

var right = reduce.New("right", func(n number) heap { return heap(n) })

func wrongFrom(limit number) reduce.Reduction[number, heap] {
	return reduce.New("wrong", func(n number) heap {
		switch {
		case n < limit:
			return heap(n)
		case n%3 == 0:
			return 1
		}
		return 0
	})
}

func check[S, T any](t *testing.T, r reduce.Reduction[S, T], status reduce.Status, text string, options ...reduce.Option) reduce.Report[S, T] {
	t.Helper()
	report, err := reduce.Check(t.Context(), r, options...)
	if err != nil || report.Status != status || !strings.Contains(unwrapped(report.String()), unwrapped(text)) {
		t.Fatalf("want %v with %q, got %v, %v:\n%v", status, text, report.Status, err, report)
	}
	if (report.Err() == nil) != (status == reduce.Agrees) || (report.Diagram() != nil) != (status == reduce.Refuted) {
		t.Fatalf("%v, but Err is %v and Diagram is %v", status, report.Err(), report.Diagram())
	}
	return report
}

func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestRepeatsAreNotPassedOffAsCoverage(t *testing.T) {
	few := number(0).Samples()
	few.Random = func(random *rand.Rand) number { return number(random.IntN(10)) }
	if report := check(t, right, reduce.Agrees, "10 distinct, leaving out 996 repeats", reduce.Using(few)); report.Repeats != 996 {
		t.Errorf("got %d repeats", report.Repeats)
	}
}

func TestReportsKeepToTheWidthOfAPage(t *testing.T) {
	wordy := number(0).Samples()
	wordy.Scope = strings.Repeat("every small number, ", 12) + "and no other"
	for _, report := range []fmt.Stringer{
		check(t, right, reduce.Agrees, wordy.Scope, reduce.Using(wordy)),
		check(t, wrongFrom(4), reduce.Refuted, "none before this one fails"),
		check(t, right, reduce.Inconclusive, "there were no instances", reduce.Using(games.Samples[number]{})),
	} {
		for line := range strings.Lines(report.String()) {
			if len(line) > 90 {
				t.Errorf("too long: %s", line)
			}
		}
	}
}

func TestAgreement(t *testing.T) {
	check(t, right, reduce.Agrees, "right agrees on 8 instances: 5 yes, 3 no.\n  6 small: 0 to 5\n  2 given\n",
		reduce.Random(0), reduce.Instances[number](9), reduce.Instances[number](10))
	report := check(t, right, reduce.Agrees, "  1,000 random, from seed 1\n")
	if report.Tried() != 1006 || report.Yes+report.No != 1006 || strings.Contains(report.String(), "prove") {
		t.Errorf("got %+v", report)
	}
}

func TestSeedFixesTheRandomInstances(t *testing.T) {
	drawn := func(seed uint64) (seen []number) {
		spy := reduce.New("spy", func(n number) number { seen = append(seen, n); return n })
		check(t, spy, reduce.Agrees, "", reduce.Seed(seed), reduce.Random(20))
		return seen
	}
	if first := drawn(5); !slices.Equal(first, drawn(5)) || slices.Equal(first, drawn(6)) {
		t.Error("the seed does not determine the instances")
	}
}

func TestCounterexamplesAreAsSmallAsClaimed(t *testing.T) {
	noSimpler, circular := number(0).Samples(), number(0).Samples()
	noSimpler.Simpler = nil
	circular.Simpler = func(n number) iter.Seq[number] { return slices.Values([]number{n}) }
	for _, c := range []struct {
		limit, want number
		minimality  reduce.Minimality
		text        string
		options     []reduce.Option
	}{
		{4, 4, reduce.FirstSmall, "none before this one fails", nil},
		{37, 37, reduce.Local, "Found at random instance 1 of seed 1", nil},
		{37, 37, reduce.Local, "Found at given instance 2", []reduce.Option{reduce.Instances[number](7, 80)}},
		{37, 80, reduce.NotMinimal, "A simpler instance may fail", []reduce.Option{reduce.Instances[number](80), reduce.Using(noSimpler)}},
		{37, 80, reduce.NotMinimal, "A simpler instance may fail", []reduce.Option{reduce.Instances[number](80), reduce.Using(circular)}},
	} {
		found := check(t, wrongFrom(c.limit), reduce.Refuted, c.text, c.options...).Counterexample
		if found.Source != c.want || found.Minimality != c.minimality || found.Target != 0 ||
			found.SourceDecision.Verdict != games.Yes || found.TargetDecision.Verdict != games.No {
			t.Errorf("wrong from %d: got minimality %d and\n%v", c.limit, found.Minimality, found)
		}
	}
}

func TestUndecidedInstanceWeakensMinimality(t *testing.T) {
	r := reduce.New("patchy", func(n number) oracle {
		return func(context.Context) (games.Verdict, error) {
			if n == 2 {
				return games.Unknown, nil
			}
			return games.VerdictOf(n > 0), nil
		}
	})
	if found := check(t, r, reduce.Refuted, "with 1 undecided").Counterexample; found.Source != 3 || found.Minimality != reduce.NotMinimal {
		t.Errorf("got minimality %d and\n%v", found.Minimality, found)
	}
}

func TestPanicIsShrunk(t *testing.T) {
	table := make([]heap, 50)
	r := reduce.New("fragile", func(n number) heap { return table[n] + heap(n) })
	found := check(t, r, reduce.Refuted, "panic: runtime error: index out of range [50]").Counterexample
	if found.Source != 50 || found.Panic == nil {
		t.Errorf("got %v", found)
	}
}

func TestWeakChecksDoNotPass(t *testing.T) {
	same := reduce.New("same", func(h heap) heap { return h })
	check(t, same, reduce.Inconclusive, "there were no instances")
	check(t, same, reduce.Inconclusive, "only yes instances", reduce.Instances[heap](1, 2))
	check(t, same, reduce.Inconclusive, "only no instances", reduce.Instances[heap](0, 3))
	check(t, same, reduce.Agrees, "2 instances: 1 yes, 1 no", reduce.Instances[heap](0, 1))
	check(t, exceptAt(4, endless), reduce.Inconclusive, "could not be decided, the first being 4 (the target: unknown: context deadline exceeded)",
		reduce.TimeLimit(200*time.Millisecond), reduce.Random(0))
	if (reduce.Report[heap, heap]{}).Err() == nil {
		t.Error("the zero report passes")
	}
}

func TestInterruptIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := reduce.Check(ctx, exceptAt(4, func(ctx context.Context) (games.Verdict, error) {
		cancel()
		return endless(ctx)
	}))
	if !errors.Is(err, games.ErrUnknown) || !errors.Is(err, context.Canceled) || report.Status != reduce.Inconclusive ||
		!strings.Contains(report.String(), "the first 4 of the small ones") {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestInterruptKeepsARefutation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := reduce.New("wrong", func(n number) heap {
		if n == 40 {
			cancel()
		}
		return wrongFrom(37).Apply(n).Target
	})
	report, err := reduce.Check(ctx, r, reduce.Instances[number](80))
	if err != nil || report.Status != reduce.Refuted || report.Counterexample.Minimality != reduce.NotMinimal {
		t.Errorf("got %v, %v", report, err)
	}
}

func errorOf[S, T any](t *testing.T, r reduce.Reduction[S, T], options ...reduce.Option) error {
	report, err := reduce.Check(t.Context(), r, options...)
	if report.Status != reduce.Inconclusive {
		t.Errorf("%v beside the error %v", report.Status, err)
	}
	return err
}

func TestChecksThatCannotRun(t *testing.T) {
	used := false
	once := games.Samples[number]{Small: func(yield func(number) bool) {
		_ = !used && yield(1)
		used = true
	}}
	for want, err := range map[string]error{
		"make one with reduce.New":                    errorOf(t, reduce.Reduction[heap, heap]{}),
		"reduce.Random(-1)":                           errorOf(t, right, reduce.Random(-1)),
		"reduce.TimeLimit(0s)":                        errorOf(t, right, reduce.TimeLimit(0)),
		"type int, but the reduction starts from":     errorOf(t, right, reduce.Instances(1)),
		"reduce.Using":                                errorOf(t, right, reduce.Using(games.Samples[heap]{})),
		"Small yielded 1 instances and then 0":        errorOf(t, right, reduce.Using(once)),
		"solving the target of the instance 0":        errorOf(t, reduce.New("text", func(number) string { return "" })),
		"the target of the instance 2: panic: broken": errorOf(t, exceptAt(2, func(context.Context) (games.Verdict, error) { panic("broken") })),
	} {
		if err == nil || errors.Is(err, games.ErrUnknown) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCompose(t *testing.T) {
	double := reduce.New("double", func(h heap) heap { return 2 * h })
	chain := reduce.Compose(right, double)
	if image := chain.Apply(4); image.String() != "4\n↦ 8" {
		t.Errorf("got %v", image)
	}
	check(t, chain, reduce.Agrees, "right, then double agrees")
	check(t, reduce.Compose(wrongFrom(2), double), reduce.Refuted, "source (yes): 2")
}

func TestCounterexampleIsDrawnWithBothVerdicts(t *testing.T) {
	text := func(s string) diagram.Text { return diagram.Text{Lines: [][]diagram.Span{{{Text: s}}}} }
	want := diagram.Row{diagram.Figure{Title: "source: yes", Body: text("4")}, diagram.Figure{Title: "target: no", Body: text("0")}}
	if got, ok := check(t, wrongFrom(4), reduce.Refuted, "").Diagram().(diagram.Figure); !ok || !reflect.DeepEqual(got.Body, want) {
		t.Errorf("got %+v", got)
	}
}

type recorder struct{ shown []string }

func (*recorder) Render(value any) display.Data {
	data, _ := display.Rich(value)
	return data
}

func (r *recorder) Publish(data display.Data, _ bool) error {
	r.shown = append(r.shown, fmt.Sprint(data.Data[display.MIMETypeText]))
	return nil
}

func TestLongCheckShowsProgress(t *testing.T) {
	var screen recorder
	display.Connect(&screen)
	defer display.Connect(nil)
	synctest.Test(t, func(t *testing.T) {
		check(t, exceptAt(4, endless), reduce.Inconclusive, "", reduce.Random(10))
	})
	if want := []string{"checking odd: 5 of 16, about 22 s left", ""}; !slices.Equal(screen.shown, want) {
		t.Errorf("shown %q, want %q", screen.shown, want)
	}
}
