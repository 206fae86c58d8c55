package lab_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/lab"
	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/internal/testenv"
	"github.com/gamenotes/gamenotes/kernel/display"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	testenv.Must(t, err)
	return string(data)
}

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	testenv.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// resumed sweeps into a file, and returns the instances that were solved anew.
func resumed(t *testing.T, path string, family func(int) int, options ...lab.Option) string {
	t.Helper()
	var solved []int
	_, err := sweep(t, append(options, lab.Results(path), lab.Series("f", family, func(ctx context.Context, n int) (games.Decision, error) {
		solved = append(solved, n)
		return sleeper(ctx, n)
	}))...)
	testenv.Must(t, err)
	return fmt.Sprint(solved)
}

func TestASweepMakesOnlyTheRunsThatItsFileLacks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "runs.jsonl")
	for _, step := range []struct {
		last, limit int
		family      func(int) int
		want        string
	}{
		{2, 5, identity, "[1 2]"},
		{9, 3, identity, "[3 4]"},
		{9, 3, identity, "[]"},
		{9, 4, identity, "[4 5]"},
		{9, 2, identity, "[3]"},
		{3, 5, func(n int) int { return min(n, 2) }, "[2]"},
	} {
		limit := time.Duration(step.limit)*time.Second + time.Second/2
		if got := resumed(t, path, step.family, lab.Sizes(1, step.last), lab.Timeout(limit)); got != step.want {
			t.Errorf("%+v: solved %s", step, got)
		}
	}
	runs, err := lab.Load(path)
	if got := statuses(runs); err != nil || got != "1 solved, 2 solved, 3 solved, 4 solved, 5 timed out" {
		t.Error(got, err)
	}
}

// notes is a front end that keeps the text shown.
type notes struct{ strings.Builder }

func (n *notes) Render(value any) display.Data {
	fmt.Fprintln(n, value)
	return display.Data{}
}

func (*notes) Publish(display.Data, bool) error { return nil }

func TestAResumedSweepSaysSoAndScoresAsANewOne(t *testing.T) {
	var shown notes
	host.Connect(cell{})
	display.Connect(&shown)
	defer host.Connect(nil)
	defer display.Connect(nil)
	options := []lab.Option{lab.SizeList(1, 2, 20), lab.Series("f", identity, sleeper), lab.Results(filepath.Join(t.TempDir(), "runs.jsonl"))}
	_, err := sweep(t, append(options, lab.Timeout(10*time.Second))...)
	if testenv.Must(t, err); strings.Contains(shown.String(), "Note") {
		t.Error("a new sweep shows", shown.String())
	}
	runs, err := sweep(t, append(options, lab.Timeout(3*time.Second))...)
	testenv.Must(t, err)
	testenv.Expect(t, shown.String(), "3 of the 3 runs are taken from")
	if score := runs.Scores()[0].PAR2; score != (1+2+2*3)*time.Second/3 || runs[2].Time != 3*time.Second {
		t.Errorf("under a limit of 3s, PAR-2 is %v and the time-out is at %v", score, runs[2].Time)
	}
}

func TestATornLineLosesThatLineOnly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "runs.jsonl")
	resumed(t, path, identity, lab.Sizes(1, 2))
	whole := contents(t, path)
	for cut := 0; cut <= len(whole); cut++ {
		kept := max(0, strings.Count(whole[:min(cut+1, len(whole))], "\n")-1)
		if cut%7 != 0 && whole[cut-1] != '}' && whole[cut-1] != '\n' {
			continue
		}
		testenv.Must(t, os.WriteFile(path, []byte(whole[:cut]), 0o600))
		before, err := lab.Load(path)
		testenv.Must(t, err)
		solved := resumed(t, path, identity, lab.Sizes(1, 2))
		if len(before) != kept || solved != fmt.Sprint([]int{1, 2}[kept:]) {
			t.Fatalf("cut at %d: %d runs loaded, and %s solved again", cut, len(before), solved)
		}
		expectEachOnce(t, path, 2)
	}
}

// expectEachOnce reads a file with no help from the package.
func expectEachOnce(t *testing.T, path string, want int) {
	t.Helper()
	seen := map[string]bool{}
	for line := range strings.Lines(contents(t, path)) {
		var run struct {
			Family, Solver, Status string
			Size, Seed             int
		}
		testenv.Must(t, json.Unmarshal([]byte(line), &run))
		if key := fmt.Sprint(run.Family, "/", run.Solver, run.Size, run.Seed); seen[key] {
			t.Errorf("%s is there twice", key)
		} else if run.Status != "" {
			seen[key] = true
		}
	}
	if len(seen) != want {
		t.Errorf("the file has %d runs, want %d", len(seen), want)
	}
}

func TestAFileThatIsNotOursIsLeftAlone(t *testing.T) {
	sample := contents(t, "testdata/runs-v1.jsonl")
	for want, text := range map[string]string{
		"line 1: not a line":                       "my thesis",
		"line 1: neither":                          `{"cells": []}`,
		"line 2: not a line":                       strings.Replace(sample, `"status"`, `"status`, 1),
		"line 1: the file is of vers":              strings.Replace(sample, `"version":1`, `"version":2`, 1),
		`line 2: the status is "won"`:              strings.Replace(sample, `"solved"`, `"won"`, 1),
		"line 2: a size, time or count is missing": strings.Replace(sample, `"seconds":`, `"seconds":null,"was":`, 1),
		"UTF-16": "\xff\xfe{\x00",
	} {
		path := written(t, "runs.jsonl", text)
		_, err := lab.Sweep(t.Context(), lab.Sizes(1, 1), lab.Results(path), lab.Series("f", identity, yes))
		if !strings.Contains(fmt.Sprint(err), want) || contents(t, path) != text {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTwoSweepsCannotWriteOneFile(t *testing.T) {
	file := lab.Results(filepath.Join(t.TempDir(), "runs.jsonl"))
	runs, err := lab.Sweep(t.Context(), lab.Sizes(1, 1), file, lab.Series("f", identity, func(ctx context.Context, _ int) (games.Decision, error) {
		_, err := lab.Sweep(ctx, lab.Sizes(1, 1), file, lab.Series("g", identity, yes))
		return games.Decision{}, err
	}))
	testenv.Must(t, err)
	testenv.Expect(t, runs.String(), "another sweep is writing to it")
}

// cell is a kernel of which only the running cell's text matters.
type cell struct {
	host.Kernel
	text string
}

func (c cell) Code() host.Code { return host.Code{Cell: c.text} }

func TestRunsOfChangedCodeAreUsedOnlyOnRequest(t *testing.T) {
	defer host.Connect(nil)
	path := filepath.Join(t.TempDir(), "runs.jsonl")
	run := func(text, want string, options ...lab.Option) string {
		t.Helper()
		host.Connect(cell{text: text})
		if got := resumed(t, path, identity, append(options, lab.Sizes(1, 2))...); got != want {
			t.Errorf("%s: solved %s, want %s", text, got, want)
		}
		runs, err := lab.Load(path)
		if err != nil || len(runs) != 2 {
			t.Fatal(runs, err)
		}
		return runs[0].Provenance.Code
	}
	first := run("lab.Sweep(ctx, lab.Sizes(1, max(1, 2)), depth(3))", "[1 2]")
	run("lab.Sweep(ctx, // wider\n\tlab.Sizes(1, 9), depth(3), lab.Slurm(),\n)", "[]")
	if second := run("lab.Sweep(ctx, lab.Sizes(1, 2), depth(4))", "[1 2]"); second == first {
		t.Error("Load takes the runs of the earlier code")
	}
	run("lab.Sweep(ctx, lab.Sizes(1, 2), depth(5))", "[]", lab.Reuse(first))
	if runs, err := lab.Load(path, first); err != nil || len(runs) != 2 || runs[1].Provenance.Code != first {
		t.Error(runs, err)
	}
}

// again starts this program for the running test, which finds the directory in its environment.
func again(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env, cmd.Stderr = append(os.Environ(), "LAB_TEST_DIR="+dir), os.Stderr
	testenv.Must(t, cmd.Start())
	return cmd
}

func linesIn(path string) int {
	data, _ := os.ReadFile(path)
	return strings.Count(string(data), "\n")
}

// logging returns a solver that takes some time, and then adds its instance to a file.
func logging(path string, each time.Duration) func(context.Context, int) (games.Decision, error) {
	return func(_ context.Context, n int) (games.Decision, error) {
		time.Sleep(each)
		file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		if err == nil {
			fmt.Fprintln(file, n)
			err = file.Close()
		}
		return games.Decision{Verdict: games.VerdictOf(n%2 == 0)}, err
	}
}

func TestAKilledSweepLosesNoRunAndRepeatsNone(t *testing.T) {
	const runs, kills = 300, 5
	if dir := os.Getenv("LAB_TEST_DIR"); dir != "" {
		_, err := lab.Sweep(t.Context(), lab.Sizes(1, runs), lab.Timeout(time.Minute), lab.Results(filepath.Join(dir, "runs.jsonl")),
			lab.Series("f", identity, logging(filepath.Join(dir, "solved"), 2*time.Millisecond)))
		testenv.Must(t, err)
		return
	}
	dir := t.TempDir()
	results, solved := filepath.Join(dir, "runs.jsonl"), filepath.Join(dir, "solved")
	for kill := range kills {
		cmd := again(t, dir)
		testenv.Eventually(t, "more runs", func() bool { return linesIn(solved) > 30*(kill+1) })
		_, _ = cmd.Process.Kill(), cmd.Wait()
	}
	testenv.Must(t, again(t, dir).Wait())
	expectEachOnce(t, results, runs)
	if calls := linesIn(solved); calls > runs+kills { // each kill may come between a solve and its line
		t.Errorf("%d solves for %d runs", calls, runs)
	}
}
