package lab

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/display"
)

const (
	defaultTasks = 64
	mostPending  = 1_000_000
	// mostFruitless is how many job arrays in a row may bring no result.
	mostFruitless = 3
	// queuePatience is how long the controller may fail to answer.
	queuePatience = 10 * time.Minute
)

// taskScript takes the job's file and then the program. Slurm copies it at submission.
const taskScript = `#!/bin/sh
export ` + jobVariable + `="$1"
shift
exec "$@" >>"$` + jobVariable + `.$SLURM_ARRAY_TASK_ID.log" 2>&1
`

// cluster is a sweep's dealings with Slurm. It finds its jobs by their name, so that it
// needs no accounting, and so that a sweep which was killed finds them again.
type cluster struct {
	*collector
	name    string
	command []string // the program, once it is built
	lastJob string
}

func (s *sweep) runOnSlurm(ctx context.Context) error {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return fmt.Errorf("lab.Slurm needs Slurm's commands: %w", err)
	}
	c := &cluster{collector: s.newCollector()}
	c.name = "gamenotes-" + digest(c.dir)
	err := c.complete(ctx)
	if err != nil {
		_, cancelled := slurm(context.WithoutCancel(ctx), "scancel", "--name="+c.name)
		_, merged := c.merge()
		err = errors.Join(err, cancelled, merged)
	} else {
		err = errors.Join(s.journal.file.Sync(), os.RemoveAll(c.dir))
		_ = os.Remove(filepath.Dir(c.dir)) // unless other code's results wait there
	}
	_, disagreement := s.survey(ctx)
	if ctx.Err() != nil && err != nil {
		return errors.Join(s.interrupted(ctx), disagreement)
	}
	return errors.Join(err, disagreement)
}

// complete submits job arrays until every run is in the file.
func (c *cluster) complete(ctx context.Context) error {
	if _, err := c.await(ctx, 0); err != nil { // for the jobs of a sweep that was killed
		return err
	}
	for fruitless := 0; fruitless < mostFruitless; fruitless++ {
		pending, err := c.survey(ctx)
		if err = cmp.Or(err, ctx.Err()); err != nil || len(pending) == 0 {
			return err
		}
		if err := c.submit(ctx, pending); err != nil {
			return err
		}
		arrived, err := c.await(ctx, len(pending))
		if err != nil {
			return err
		}
		if arrived > 0 {
			fruitless = -1
		}
	}
	log, _ := os.ReadFile(c.lastJob + ".0.log") // a task that never started has none
	return fmt.Errorf("%d job arrays in a row ended with no result; their logs are in %s\n%s", mostFruitless, c.dir, tail(string(log)))
}

// survey takes the sweep's runs from the file, and returns the trials that it lacks.
func (s *sweep) survey(ctx context.Context) (pending []trial, err error) {
	s.runs, s.resumed = nil, 0
	clear(s.stopped)
	for i := 0; i < s.sizes && slices.Contains(s.stopped, false); i++ {
		trials := s.trials(s.size(i))
		agreed := newAgreement(trials)
		for _, t := range trials {
			r := s.stored(ctx, t, func(r *record) bool { return s.isInstanceOf(ctx, t, r) })
			if r == nil {
				pending = append(pending, t)
				continue
			}
			s.keep(r)
			if err := s.accept(t, r, nil, agreed); err != nil {
				return nil, err
			}
		}
		if len(pending) > mostPending {
			return nil, fmt.Errorf("a sweep on Slurm may have at most %d runs to make: give it fewer sizes or seeds", mostPending)
		}
	}
	return pending, nil
}

// isInstanceOf reports whether a run was made on the instance that this process makes.
func (s *sweep) isInstanceOf(ctx context.Context, t trial, r *record) bool {
	if _, known := s.checked[r]; !known && ctx.Err() == nil {
		if r.instance == "" { // making it failed, and might here end the notebook
			return true
		}
		again, _ := s.make(ctx, t) // a failure has no digest
		s.checked[r] = again.digest == r.instance
	}
	return s.checked[r]
}

func (c *cluster) submit(ctx context.Context, pending []trial) error {
	if err := c.build(ctx); err != nil {
		return fmt.Errorf("cannot make the program for the cluster: %w", err)
	}
	j := job{c.identity(), *c.provenance, min(cmp.Or(c.parallel, defaultTasks), len(pending)), pending}
	c.lastJob = filepath.Join(c.dir, "job-"+rand.Text()[:8])
	content, err := json.Marshal(j)
	script := filepath.Join(c.dir, "task.sh")
	if err = errors.Join(err, os.WriteFile(c.lastJob, content, 0o666), os.WriteFile(script, []byte(taskScript), 0o666)); err != nil {
		return err
	}
	ours := []string{"--job-name=" + c.name, fmt.Sprintf("--array=0-%d", j.Tasks-1), "--output=/dev/null", script, c.lastJob}
	// An interrupt must not come between a submission and its answer, or scancel might miss the job.
	_, err = slurm(context.WithoutCancel(ctx), "sbatch",
		slices.Concat([]string{"--nodes=1", "--cpus-per-task=1", "--threads-per-core=1"}, c.slurmFlags, ours, c.command)...)
	return err
}

// build puts the program where the nodes can see it.
func (c *cluster) build(ctx context.Context) error {
	if c.command != nil {
		return nil
	}
	program := filepath.Join(c.dir, "program")
	if err := errors.Join(os.MkdirAll(c.dir, 0o777), os.RemoveAll(program)); err != nil {
		return err
	}
	if kernel := host.Current(); kernel != nil {
		c.command = []string{program}
		return kernel.Build(ctx, program)
	}
	c.command = append([]string{program}, os.Args[1:]...)
	self, err := os.Executable()
	if err != nil {
		return err
	}
	content, err := os.ReadFile(self)
	if err != nil {
		return err
	}
	return os.WriteFile(program, content, 0o777)
}

// await merges results until the queue has none of the sweep's tasks, and counts them.
func (c *cluster) await(ctx context.Context, expected int) (arrived int, err error) {
	bar := display.NewProgress("sweep on Slurm", expected)
	defer bar.Close()
	for pause, answered := 200*time.Millisecond, time.Now(); ; pause = min(pause*5/4, 10*time.Second) {
		queued, silence := slurm(ctx, "squeue", "--noheader", "--format=%i", "--name="+c.name)
		if silence == nil {
			answered = time.Now()
		} else if c.lastJob == "" || time.Since(answered) > queuePatience {
			return arrived, silence
		}
		fresh, err := c.merge()
		if err == nil && expected > 0 {
			err = c.vouchFor(ctx, fresh)
			bar.Add(len(fresh))
		}
		if arrived += len(fresh); err != nil || silence == nil && queued == "" {
			return arrived, err
		}
		select {
		case <-ctx.Done():
			return arrived, ctx.Err()
		case <-time.After(pause):
		}
	}
}

// vouchFor checks that the tasks solved the instances that the sweep means.
func (c *cluster) vouchFor(ctx context.Context, records []*record) error {
	for _, r := range records {
		if i := c.seriesOf(r.Run); i >= 0 && !c.isInstanceOf(ctx, trial{i, r.Size, r.Seed}, r) {
			return cmp.Or(ctx.Err(), fmt.Errorf("%q at %s is one instance here and another on the cluster: "+
				"a family must depend only on its size, its generator and variables that are set alike each time", r.Family, r.place()))
		}
	}
	return nil
}

func slurm(ctx context.Context, command string, arguments ...string) (string, error) {
	output, err := exec.CommandContext(ctx, command, arguments...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s: %w: %s", command, err, tail(string(exit.Stderr)))
	}
	return strings.TrimSpace(string(output)), err
}

func tail(text string) string {
	const longest = 2000
	return strings.TrimSpace(strings.ToValidUTF8(text[max(0, len(text)-longest):], ""))
}
