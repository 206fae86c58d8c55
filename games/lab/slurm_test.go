//go:build linux

package lab_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/lab"
	"github.com/gamenotes/gamenotes/internal/testenv"
)

// onSlurm runs a sweep in a new process of this program, which the cluster's tasks are too.
// Meanwhile calls the function that starts that process.
func onSlurm(t *testing.T, sweep func(dir string), meanwhile func(dir string)) {
	if dir := os.Getenv("LAB_TEST_DIR"); dir != "" {
		sweep(dir)
		return
	}
	testenv.Slurm(t)
	dir := filepath.Join(t.TempDir(), `100% "odd" $name`)
	testenv.Must(t, os.Mkdir(dir, 0o700))
	meanwhile(dir)
	testenv.Eventually(t, "an empty queue", func() bool { return testenv.Run(t, dir, "squeue", "--noheader") == "" })
}

func TestCancelledTasksAndAKilledSweepLoseNoRunAndRepeatNone(t *testing.T) {
	const runs = 40
	onSlurm(t, func(dir string) {
		solved := filepath.Join(dir, "solved")
		other, err := lab.Sweep(t.Context(), lab.SizeList(1), lab.Series("other", identity, logging(filepath.Join(dir, "other"), 2*time.Millisecond)))
		testenv.Must(t, err)
		made, err := lab.Sweep(t.Context(), lab.Sizes(1, runs), lab.Timeout(time.Minute), lab.Results(filepath.Join(dir, "runs.jsonl")),
			lab.Slurm(), lab.Parallel(4), lab.Series("f", identity, logging(solved, 150*time.Millisecond)))
		if err != nil || len(other) != 1 || strings.Count(statuses(made), "solved") != runs || made[5].Answer != "yes" || made[5].Provenance.Workers != 1 {
			fmt.Fprintln(os.Stderr, made, err)
			t.Fail()
		}
	}, func(dir string) {
		solved, first := filepath.Join(dir, "solved"), again(t, dir)
		testenv.Eventually(t, "some runs", func() bool { return linesIn(solved) >= 5 })
		testenv.Run(t, dir, "scancel", "--state=RUNNING")
		testenv.Eventually(t, "more runs", func() bool { return linesIn(solved) >= 12 })
		_, _ = first.Process.Kill(), first.Wait()
		testenv.Must(t, again(t, dir).Wait())
		expectEachOnce(t, filepath.Join(dir, "runs.jsonl"), runs)
		if calls, others := linesIn(solved), linesIn(filepath.Join(dir, "other")); calls > runs+2 || others != 2 {
			t.Errorf("%d solves for %d runs, and %d of the other sweep", calls, runs, others)
		}
		if _, err := os.Stat(filepath.Join(dir, "runs.jsonl.slurm")); err == nil {
			t.Error("the tasks' files are left")
		}
	})
}

func deeper(n int) int { return deeper(n+1) + 1 } //nolint:staticcheck // it is meant to overflow the stack

func TestLimitsOnSlurmAreHard(t *testing.T) {
	unruly := func(_ context.Context, n int) (games.Decision, error) {
		switch n {
		case 1:
			time.Sleep(time.Hour)
		case 2:
			for hoard := [][]byte{}; len(hoard) < 1000; {
				hoard = append(hoard, []byte(strings.Repeat("x", 1<<20)))
			}
		case 3:
			debug.SetMaxStack(1 << 20)
			fmt.Println(deeper(0))
		}
		return games.Decision{Verdict: games.Yes}, nil
	}
	onSlurm(t, func(dir string) {
		_, err := lab.Sweep(games.WithMemory(t.Context(), 32<<20), lab.Sizes(1, 4), lab.Timeout(3*time.Second), lab.EverySize(),
			lab.Results(filepath.Join(dir, "runs.jsonl")), lab.Slurm(), lab.Series("f", identity, unruly))
		testenv.Must(t, err)
	}, func(dir string) {
		testenv.Must(t, again(t, dir).Wait())
		runs, err := lab.Load(filepath.Join(dir, "runs.jsonl"))
		testenv.Must(t, err)
		testenv.Expect(t, statuses(runs), "1 timed out", "2 out of memory", "3 failed", "4 solved")
		testenv.Expect(t, runs.String(), "fatal error: stack overflow")
	})
}

func TestAnInterruptCancelsTheJobs(t *testing.T) {
	onSlurm(t, func(dir string) {
		ctx, interrupt := context.WithCancel(t.Context())
		go func() {
			testenv.Eventually(t, "some runs", func() bool { return os.Getenv("SLURM_JOB_ID") == "" && linesIn(filepath.Join(dir, "runs.jsonl")) > 3 })
			interrupt()
		}()
		runs, err := lab.Sweep(ctx, lab.Sizes(1, 100_000), lab.Timeout(time.Minute), lab.Results(filepath.Join(dir, "runs.jsonl")),
			lab.Slurm(), lab.Series("f", identity, logging(filepath.Join(dir, "solved"), 100*time.Millisecond)))
		if !errors.Is(err, context.Canceled) || len(runs) == 0 {
			fmt.Fprintln(os.Stderr, len(runs), err)
			t.Fail()
		}
	}, func(dir string) { testenv.Must(t, again(t, dir).Wait()) })
}

func TestWhatGoesWrongOnSlurmIsReported(t *testing.T) {
	onSlurm(t, func(dir string) {
		for _, test := range []struct {
			want   string
			family func(int) int
			flags  []string
		}{
			{"invalid partition", identity, []string{"--partition=none"}},
			{"one instance here and another on the cluster", func(int) int { return os.Getpid() }, nil},
		} {
			_, err := lab.Sweep(t.Context(), lab.SizeList(1), lab.Results(filepath.Join(dir, test.want)), lab.Slurm(test.flags...), lab.Series("f", test.family, yes))
			if os.Getenv("SLURM_JOB_ID") == "" && !strings.Contains(strings.ToLower(fmt.Sprint(err)), test.want) {
				fmt.Fprintln(os.Stderr, err)
				t.Fail()
			}
		}
	}, func(dir string) { testenv.Must(t, again(t, dir).Wait()) })
}
