package lab

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/lab/internal/cputime"
)

const (
	// A quicker run is repeated in batches, and the median batch counts.
	measurable   = time.Millisecond
	batchTime    = 40 * time.Microsecond
	batches      = 3
	largestBatch = 32 // enough to dwarf the reading of the clock
	// makingTime bounds the time spent on making fresh instances for those repeats.
	makingTime = 50 * time.Millisecond
	// grace is how long a solver has to notice that its context has ended.
	grace = 500 * time.Millisecond
)

var errAbandoned = errors.New("the solver ignores its context and was left running, which may slow later runs")

// trial is one run that a sweep calls for.
type trial struct {
	Series, Size int
	Seed         uint64
}

// blank returns the record of a trial that has not been solved.
func (p *plan) blank(ctx context.Context, t trial) record {
	s := p.series[t.Series]
	return record{
		Run:         Run{Family: s.family, Solver: s.solver, Size: t.Size, Seed: t.Seed, Answer: "unknown", Limit: p.limit},
		memoryLimit: games.Memory(ctx),
	}
}

// made is an instance, with its digest if the sweep keeps a file.
type made struct {
	problem
	digest string
}

func (p *plan) make(ctx context.Context, t trial) (made, error) {
	m, err := guarded(ctx, func() made {
		m := made{problem: p.series[t.Series].prepare(t.Size, t.Seed)}
		if p.file != "" {
			m.digest = instanceDigest(m.instance)
		}
		return m
	})
	if err != nil {
		err = fmt.Errorf("making the instance: %w", err)
	}
	return m, err
}

// measure solves an instance under the sweep's limits.
func (p *plan) measure(ctx context.Context, t trial, first made) record {
	r := p.blank(ctx, t)
	r.instance = first.digest
	watch := stopwatch{cpu: cputime.Process, fresh: func() problem { return p.series[t.Series].prepare(t.Size, t.Seed) }}
	alone := p.parallel <= 1 || p.onSlurm
	if !alone {
		ctx, watch.cpu = games.WithWorkers(ctx, 1), cputime.Thread
	}
	ctx, cancel := context.WithTimeout(ctx, p.limit)
	defer cancel()
	took, err := guarded(ctx, func() timing {
		if !alone {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
		}
		return watch.time(ctx, first.problem)
	})
	r.Time, r.CPU, r.Repeats, r.Err = took.wall, took.cpu, took.repeats, errors.Join(err, took.err)
	r.Nodes, r.Memory = took.effort.Nodes, took.effort.Memory
	if alone {
		r.Allocated = took.allocated
	}
	switch {
	case errors.Is(r.Err, games.ErrMemory):
		r.Status = OutOfMemory
	case errors.Is(err, errAbandoned), r.Err == nil && r.Time > p.limit,
		ctx.Err() != nil && (errors.Is(r.Err, context.DeadlineExceeded) || errors.Is(r.Err, games.ErrUnknown)):
		r.Status, r.Time = TimedOut, p.limit
	case r.Err == nil:
		r.Status, r.Answer, r.question = Solved, took.answer, took.question
	}
	return r
}

// guarded runs a user's code, which may panic, exit its goroutine or never end.
func guarded[T any](ctx context.Context, work func() T) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		o := outcome{err: errors.New("its goroutine exited")}
		defer func() {
			if cause := recover(); cause != nil {
				o.err = fmt.Errorf("panic: %v", cause)
			}
			done <- o
		}()
		o = outcome{value: work()}
	}()
	var o outcome
	select {
	case o = <-done:
	case <-ctx.Done():
		select {
		case o = <-done:
		case <-time.After(grace):
			o.err = errAbandoned
		}
	}
	return o.value, o.err
}

type stopwatch struct {
	cpu func() time.Duration
	// fresh makes the instance again. A repeat needs that, since an instance may keep
	// what a solver has worked out about it.
	fresh func() problem
}

// timing is what one solve took, on average.
type timing struct {
	answer, question string
	effort           games.Effort
	wall, cpu        time.Duration
	allocated        int64
	repeats          int
	err              error
}

func allocated() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// batch solves the problems in turn, and describes the last result.
func (w stopwatch) batch(ctx context.Context, problems []problem) (t timing) {
	var result games.Result
	bytes, cpu, start := allocated(), w.cpu(), time.Now()
	for ; t.repeats < len(problems) && t.err == nil; t.repeats++ {
		result, t.err = problems[t.repeats].solve(ctx)
	}
	wall, each := time.Since(start), time.Duration(t.repeats)
	t.wall, t.cpu, t.allocated = max(wall/each, 1), (w.cpu()-cpu)/each, (allocated()-bytes)/int64(each)
	if v := reflect.ValueOf(result); v.IsValid() && (v.Kind() != reflect.Pointer || !v.IsNil()) {
		t.answer, t.question, t.effort = result.Answer(), v.Type().String(), result.Spent()
	}
	if t.err == nil && (t.question == "" || t.answer == games.Unknown.String()) {
		t.err = errors.New("the solver gave neither an answer nor an error")
	}
	return t
}

func (w stopwatch) time(ctx context.Context, first problem) timing {
	t := w.batch(ctx, []problem{first})
	if t.err == nil && t.wall < measurable {
		t.refine(ctx, w)
	}
	return t
}

// refine replaces the time of a quick run by a better measure of it.
func (t *timing) refine(ctx context.Context, w stopwatch) {
	var kept []timing
	var making time.Duration
	for size := 1; len(kept) < batches && making < makingTime && ctx.Err() == nil; {
		var problems []problem
		for len(problems) < size && making < makingTime {
			start := time.Now()
			problems, making = append(problems, w.fresh()), making+time.Since(start)
		}
		switch again := w.batch(ctx, problems); {
		case again.err != nil && ctx.Err() != nil: // the time limit has come, but the first run was within it
		case again.err != nil:
			t.err = fmt.Errorf("when run again: %w", again.err)
			return
		case again.answer != t.answer:
			t.err = fmt.Errorf("the solver answered %s, and otherwise when run again on an instance made alike", t.answer)
			return
		case again.effort.Nodes < t.effort.Nodes/2:
			return // it remembers its work, so only the first run did it all
		case again.wall*time.Duration(size) < batchTime && size < largestBatch && making < makingTime:
			size = int(min(batchTime*5/4/again.wall+1, largestBatch))
		default:
			kept = append(kept, again)
		}
	}
	if len(kept) == 0 {
		return
	}
	slices.SortFunc(kept, func(a, b timing) int { return int(a.wall - b.wall) })
	t.wall, t.cpu, t.repeats = kept[len(kept)/2].wall, kept[len(kept)/2].cpu, 0
	for _, batch := range kept {
		t.repeats += batch.repeats
	}
}
