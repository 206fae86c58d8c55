package lab

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/gamenotes/gamenotes/games"
)

const (
	// jobVariable names the job's file, in a task and in the processes of its runs.
	jobVariable = "GAMENOTES_JOB"
	// trialVariable has the sweep's identity and the trial, in the process of one run.
	trialVariable = "GAMENOTES_TRIAL"
)

// job is what a job array has to do. The tasks take the trials in turn.
type job struct {
	Sweep      string
	Provenance Provenance
	Tasks      int
	Trials     []trial
}

// asTask is a sweep within a program that the cluster runs. If it is the sweep that the
// job is for, the process does its part and ends. Any other gives what its file holds.
func (p *plan) asTask(ctx context.Context, path string) Runs {
	var j job
	var err error
	if single := os.Getenv(trialVariable); single != "" {
		err = json.Unmarshal([]byte(single), &j)
	} else if content, unread := os.ReadFile(path); unread == nil {
		err = json.Unmarshal(content, &j)
	} else {
		err = unread
	}
	switch {
	case err != nil:
	case j.Sweep != p.identity() || !p.onSlurm:
		runs, _ := Load(p.file) // it may have no file
		return slices.DeleteFunc(runs, func(r Run) bool { return p.seriesOf(r) < 0 })
	case j.Tasks == 0:
		err = p.runSupervised(ctx, j.Trials[0])
	default:
		err = p.runShare(ctx, j, path)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	syscall.Exit(0) // os.Exit(0) would count as a failure within a test
	return nil
}

// seriesOf returns the index of a run's series, or -1.
func (p *plan) seriesOf(r Run) int {
	return slices.IndexFunc(p.series, func(s series) bool { return s.family == r.Family && s.solver == r.Solver })
}

// runShare makes one task's runs.
func (p *plan) runShare(ctx context.Context, j job, path string) (err error) {
	task, err := strconv.Atoi(os.Getenv("SLURM_ARRAY_TASK_ID"))
	if err != nil {
		return fmt.Errorf("this is no task of a job array: %w", err)
	}
	cores, _ := strconv.Atoi(os.Getenv("SLURM_CPUS_PER_TASK"))
	provenance := p.describe(games.WithWorkers(ctx, min(games.Workers(ctx), max(1, cores))))
	provenance.Code, provenance.Library = j.Provenance.Code, j.Provenance.Library
	results, err := openJournal(fmt.Sprintf("%s.%d.jsonl", path, task))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, results.close()) }()
	for i := task; i < len(j.Trials); i += j.Tasks {
		t := j.Trials[i]
		stop := fmt.Sprintf("%s.stop%d", path, t.Series)
		// A task that Slurm has queued again finds its earlier results.
		if results.records[p.blank(ctx, t).key()] != nil || stoppedBefore(stop, t.Size) {
			continue
		}
		r, err := p.supervise(ctx, t, provenance.Workers)
		if err != nil {
			return err
		}
		r.Provenance = provenance
		if err := results.add(r); err != nil {
			return err
		}
		if r.Status.outOfBudget() && !p.everySize {
			_ = os.WriteFile(stop, fmt.Appendln(nil, t.Size), 0o666) // it only saves other tasks some work
		}
	}
	return nil
}

// stoppedBefore reports whether some task has seen a series stop at a smaller size.
func stoppedBefore(path string, size int) bool {
	content, _ := os.ReadFile(path) // there is none until then
	line, whole := strings.CutSuffix(string(content), "\n")
	stopped, err := strconv.Atoi(line)
	return whole && err == nil && stopped < size
}
