package lab_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/lab"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/testenv"
)

// These tests run on synctest's clock, so their times are exact and cost nothing.
func sweep(t *testing.T, options ...lab.Option) (runs lab.Runs, err error) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		runs, err = lab.Sweep(t.Context(), options...)
		time.Sleep(24 * time.Hour) // lets abandoned solvers end
	})
	return runs, err
}

func identity(n int) int { return n }

// sleeper takes n seconds to say whether n is even.
func sleeper(ctx context.Context, n int) (games.Decision, error) {
	select {
	case <-time.After(time.Duration(n) * time.Second):
		return games.Decision{Verdict: games.VerdictOf(n%2 == 0), Effort: games.Effort{Nodes: int64(10 * n)}}, nil
	case <-ctx.Done():
		return games.Decision{}, fmt.Errorf("%w: %w", games.ErrUnknown, ctx.Err())
	}
}

func yes(context.Context, int) (games.Decision, error) {
	time.Sleep(20 * time.Microsecond)
	return games.Decision{Verdict: games.Yes}, nil
}

func statuses(runs lab.Runs) string {
	var all []string
	for _, r := range runs {
		all = append(all, fmt.Sprint(r.Size, " ", r.Status))
	}
	return strings.Join(all, ", ")
}

func TestSeriesStopsAtItsFirstTimeOut(t *testing.T) {
	slowToMake := func(n int) int { time.Sleep(time.Hour); return n }
	runs, err := sweep(t, lab.Sizes(1, 1e9), lab.Timeout(2500*time.Millisecond), lab.Series("f", slowToMake, sleeper))
	if got := statuses(runs); err != nil || got != "1 solved, 2 solved, 3 timed out" {
		t.Fatal(got, err)
	}
	want := lab.Run{Family: "f", Solver: "sleeper", Size: 2, Status: lab.Solved, Answer: "yes", Time: 2 * time.Second, Repeats: 1, Nodes: 20}
	want.Limit, want.Provenance, want.CPU, want.Allocated = 2500*time.Millisecond, runs[0].Provenance, runs[1].CPU, runs[1].Allocated
	if runs[1] != want || runs[2].Time != 2500*time.Millisecond || runs[2].Answer != "unknown" {
		t.Errorf("got %#v", runs)
	}
}

func TestTinyTimesAreRepeatedUnlessTheSolverRemembers(t *testing.T) {
	cost := time.Millisecond / 2
	remembering := func(context.Context, int) (games.Decision, error) {
		spent := cost
		cost = time.Microsecond
		time.Sleep(spent)
		return games.Decision{Verdict: games.Yes, Effort: games.Effort{Nodes: int64(spent)}}, nil
	}
	runs, err := sweep(t, lab.SizeList(1), lab.Series("f", identity, yes), lab.Series("f", identity, remembering))
	if err != nil || runs[0].Time != 20*time.Microsecond || runs[0].Repeats < 6 || runs[1].Time != time.Millisecond/2 {
		t.Errorf("got %#v, %v", runs, err)
	}
}

func TestOneBadRunIsRecordedAndShown(t *testing.T) {
	type outcome struct {
		d   games.Decision
		err error
	}
	calls := 0
	for want, test := range map[string]struct {
		act  func() outcome
		rest string
	}{
		"panic: boom":    {func() outcome { panic("boom") }, "failed, 3 solved"},
		"exited":         {func() outcome { runtime.Goexit(); return outcome{} }, "failed, 3 solved"},
		"a cycle":        {func() outcome { return outcome{err: errors.New("a cycle")} }, "failed, 3 solved"},
		"neither":        {func() outcome { return outcome{} }, "failed, 3 solved"},
		"when run again": {func() outcome { calls++; return outcome{d: games.Decision{Verdict: games.VerdictOf(calls == 1)}} }, "failed, 3 solved"},
		"out of memory":  {func() outcome { return outcome{err: games.ErrMemory} }, "out of memory"},
		"left running":   {func() outcome { time.Sleep(time.Hour); return outcome{} }, "timed out"},
		"> 5 s": {func() outcome {
			time.Sleep(5100 * time.Millisecond)
			return outcome{d: games.Decision{Verdict: games.No}}
		}, "timed out"},
	} {
		runs, err := sweep(t, lab.Sizes(1, 3), lab.Series("f", identity, func(ctx context.Context, n int) (games.Decision, error) {
			if n != 2 {
				return yes(ctx, n)
			}
			o := test.act()
			return o.d, o.err
		}))
		if got := statuses(runs); err != nil || got != "1 solved, 2 "+test.rest || !strings.Contains(runs.String(), want) {
			t.Errorf("%s: got %s, %v:\n%v", want, got, err, runs)
		}
	}
}

func TestAFamilyThatPanicsFailsOneRun(t *testing.T) {
	runs, err := sweep(t, lab.Sizes(0, 1), lab.Series("f", func(n int) int { return 1 / n }, yes))
	if err != nil || statuses(runs) != "0 failed, 1 solved" || !strings.Contains(runs.HTML(), "making the instance: panic") {
		t.Errorf("got %v, %v", runs, err)
	}
}

// count is a result for a question that is no decision.
type count struct{ games.Effort }

func (count) Answer() string { return "7" }

func TestOnlyAnswersToOneQuestionOnOneInstanceMustAgree(t *testing.T) {
	counter := func(context.Context, int) (count, error) { time.Sleep(time.Second); return count{}, nil }
	for name, test := range map[string]struct {
		others   []lab.Option
		disagree bool
	}{
		"same family":      {[]lab.Option{lab.Series("f", identity, yes)}, true},
		"another name":     {[]lab.Option{lab.Series("g", identity, yes)}, true},
		"other instances":  {[]lab.Option{lab.Series("g", func(n int) int { return -n }, yes)}, false},
		"another question": {[]lab.Option{lab.Series("f", identity, counter)}, false},
		"uncompared":       {[]lab.Option{lab.Series("f", identity, yes), lab.Uncompared()}, false},
	} {
		runs, err := sweep(t, append(test.others, lab.Sizes(2, 4), lab.Series("f", identity, sleeper))...)
		if errors.Is(err, lab.ErrDisagree) != test.disagree {
			t.Errorf("%s: %v", name, err)
		} else if test.disagree && (len(runs) != 4 || !strings.Contains(err.Error(), "size 3") || !strings.Contains(err.Error(), "sleeper answers no")) {
			t.Errorf("%s: %d runs, %v", name, len(runs), err)
		}
	}
}

func TestAnInterruptKeepsTheFinishedRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 4*time.Second)
		defer cancel()
		runs, err := lab.Sweep(ctx, lab.Sizes(1, 9), lab.Series("f", identity, sleeper))
		if got := statuses(runs); got != "1 solved, 2 solved" || !errors.Is(err, context.DeadlineExceeded) {
			t.Error(got, err)
		}
	})
}

func TestSolversMeetTheSameRandomInstances(t *testing.T) {
	drawn := map[int]int{}
	family := lab.RandomFamily("r", func(_ int, random *rand.Rand) int {
		instance := random.Int()
		drawn[instance]++
		return instance
	})
	runs, err := sweep(t, lab.Sizes(1, 2), lab.Seeds(4, 6), lab.Solver("s", yes, family, lab.Family("f", identity)), lab.Solver("s", yes, family))
	if err != nil || len(runs) != 14 || len(drawn) != 6 || runs[3].Seed != 5 {
		t.Fatalf("%d runs on %d instances, %v", len(runs), len(drawn), err)
	}
	if curves := runs.Curves(); len(curves) != 3 || curves[2].Name != "r, s 2" || !strings.Contains(runs.String(), "yes ×3") {
		t.Errorf("got\n%v", runs)
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for want, call := range map[string]func(){
		"lab.Sizes(5, 2)":  func() { lab.Sizes(5, 2) },
		"lab.SizeList":     func() { lab.SizeList(3, -1) },
		"lab.Timeout(2ns)": func() { lab.Timeout(2) },
		"lab.Seeds":        func() { lab.Seeds(2, 1) },
		"one family":       func() { lab.Solver("s", yes) },
		"no sizes":         func() { _, err := lab.Sweep(t.Context(), lab.Series("f", identity, yes)); panic(err) },
		"nothing to":       func() { _, err := lab.Sweep(t.Context(), lab.Sizes(1, 2)); panic(err) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			call()
		}()
	}
}

func TestTable(t *testing.T) {
	runs := lab.Runs{
		{Family: "<b>", Size: 9, Status: lab.Solved, Answer: "N", Time: 999700 * time.Nanosecond, Nodes: 12},
		{Family: "<b>", Size: 10, Status: lab.TimedOut, Time: time.Second},
		{Family: "c", Size: 10, Status: lab.Solved, Answer: "P", Time: 1234, Nodes: 3},
	}
	want := `                          <b>                         c
 n       answer   time  nodes    answer     time  nodes
 9            N   1 ms     12
10    timed out  > 1 s                P  1.23 µs      3
`
	if got := runs.String(); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if page := runs.HTML(); strings.Contains(page, "<b>") || !strings.Contains(page, "&lt;b&gt;") {
		t.Errorf("a name is not escaped in %s", page)
	}
}

func TestEverySizeGoesOnAfterATimeOut(t *testing.T) {
	runs, err := sweep(t, lab.Sizes(1, 3), lab.EverySize(), lab.Series("f", func(n int) int { return 1 + 9*(1-n%2) }, sleeper))
	if got := statuses(runs); err != nil || got != "1 solved, 2 timed out, 3 solved" {
		t.Error(got, err)
	}
}

func TestRunsOverlapOnlyIfAskedTo(t *testing.T) {
	for want, option := range map[int32]lab.Option{1: lab.Uncompared(), 3: lab.Parallel(3)} {
		var running, most atomic.Int32
		solver := func(ctx context.Context, n int) (games.Decision, error) {
			now := running.Add(1)
			defer running.Add(-1)
			most.CompareAndSwap(now-1, now)
			time.Sleep(time.Second)
			most.Store(max(most.Load(), running.Load()))
			return sleeper(ctx, n)
		}
		runs, err := sweep(t, lab.SizeList(1), lab.Seeds(1, 9), option, lab.Solver("s", solver, lab.RandomFamily("r", func(n int, _ *rand.Rand) int { return n })))
		if err != nil || most.Load() != want || len(runs) != 9 || runs[8].Seed != 9 || strings.Contains(runs.String(), "side by side") != (want > 1) {
			t.Errorf("%d at once, want %d: %v\n%v", most.Load(), want, err, runs)
		}
	}
}

func TestNoRepeatMeetsAnInstanceThatHasBeenSolved(t *testing.T) {
	solver := func(ctx context.Context, warm *bool) (games.Decision, error) {
		if *warm {
			return games.Decision{}, errors.New("solved before")
		}
		*warm = true
		return yes(ctx, 0)
	}
	runs, err := sweep(t, lab.SizeList(1), lab.Series("f", func(int) *bool { return new(false) }, solver))
	if err != nil || runs[0].Status != lab.Solved || runs[0].Repeats < 3 {
		t.Errorf("got %#v, %v", runs, err)
	}
}

func TestAReductionMustKeepTheAnswer(t *testing.T) {
	numbers := lab.Family("numbers", identity)
	for change, wrong := range map[int]bool{2: false, 1: true} {
		images := lab.Through(reduce.New("add", func(n int) int { return n + change }), numbers)
		runs, err := sweep(t, lab.Sizes(1, 2), lab.Solver("s", sleeper, numbers, images))
		if errors.Is(err, lab.ErrDisagree) != wrong || runs[1].Family != "numbers → add" {
			t.Errorf("adding %d: %v\n%v", change, err, runs)
		}
	}
}

func TestARunRecordsWhatItSpent(t *testing.T) {
	runs, err := lab.Sweep(games.WithPlainSearch(t.Context()), lab.SizeList(7), lab.Timeout(time.Minute),
		lab.Series("bars", func(n int) chomp.Position { return chomp.Bar(n, n) }, solve.Grundy))
	testenv.Must(t, err)
	if r := runs[0]; r.CPU <= 0 || r.Nodes < 1000 || r.Memory < 3000 || r.Allocated < r.Memory/2 || r.Provenance.Go != runtime.Version() || r.Provenance.Code == "" {
		t.Errorf("got %#v", r)
	}
}

// BenchmarkOverhead sweeps 100,000 runs of a solver that does nothing, into a file.
func BenchmarkOverhead(b *testing.B) {
	const runs = 100_000
	nothing := func(context.Context, int) (games.Decision, error) { return games.Decision{Verdict: games.Yes}, nil }
	family := lab.RandomFamily("numbers", func(n int, _ *rand.Rand) int { return n })
	for b.Loop() {
		made, err := lab.Sweep(b.Context(), lab.Sizes(1, 100), lab.Seeds(1, runs/100), lab.Results(filepath.Join(b.TempDir(), "runs.jsonl")),
			lab.Solver("nothing", nothing, family))
		if err != nil || len(made) != runs {
			b.Fatal(len(made), err)
		}
	}
	each := b.Elapsed() / time.Duration(runs*b.N)
	if b.ReportMetric(float64(each.Microseconds()), "µs/run"); each > time.Millisecond {
		b.Errorf("a run costs %v, and the target is 1 ms", each)
	}
}
