package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/display"
)

// ErrDisagree is wrapped by the error of a sweep in which two solvers gave
// different answers to one question.
var ErrDisagree = errors.New("solvers disagree")

// Sweep times every [Series] and [Solver] at each of the [Sizes], smallest
// first. A series stops growing once it runs out of time or memory. A run that
// fails or panics is recorded as [Failed], and the sweep goes on.
//
// Solvers that return the same type of result are taken to answer the same
// question, and the sweep ends with [ErrDisagree] if they differ on an instance.
// Then, and if ctx ends, the runs so far are returned with the error.
func Sweep(ctx context.Context, options ...Option) (runs Runs, err error) {
	p := plan{limit: 5 * time.Second, seeds: []uint64{1, 2, 3}}
	for _, option := range options {
		option(&p)
	}
	switch {
	case len(p.series) == 0:
		return nil, errors.New("lab.Sweep has nothing to measure: add a lab.Series or a lab.Solver")
	case p.sizes == 0:
		return nil, errors.New("lab.Sweep has no sizes: add lab.Sizes(first, last)")
	case p.onSlurm && p.file == "":
		p.file = "sweep-" + p.identity() + ".jsonl"
	}
	if job := os.Getenv(jobVariable); job != "" {
		return p.asTask(ctx, job), nil
	}
	s := &sweep{plan: p, provenance: p.describe(ctx), stopped: make([]bool, len(p.series)), checked: map[*record]bool{}}
	if p.file != "" {
		if err := s.open(); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, s.close()) }()
	}
	if p.onSlurm {
		err = s.runOnSlurm(ctx)
		return s.runs, err
	}
	s.pace = newPace(&s.plan)
	defer s.pace.bar.Close()
	for i := 0; i < s.sizes && slices.Contains(s.stopped, false) && err == nil; i++ {
		err = s.runSize(ctx, i)
	}
	return s.runs, err
}

type sweep struct {
	plan
	provenance *Provenance
	pace       *pace

	mu         sync.Mutex
	runs       Runs
	stopped    []bool // by series
	journal    *journal
	checked    map[*record]bool // whether a stored run's instance is the one that its family makes now
	toldUnlike bool
	resumed    int // how many of the runs are earlier ones
}

// trials lists the runs at one size. The solvers of an instance come together, so that
// a drift in the machine's speed falls on all of them.
func (s *sweep) trials(size int) (trials []trial) {
	add := func(random bool, seed uint64) {
		for i, series := range s.series {
			if series.random == random && !s.stopped[i] {
				trials = append(trials, trial{i, size, seed})
			}
		}
	}
	add(false, 0)
	for _, seed := range s.seeds {
		add(true, seed)
	}
	return trials
}

// runSize makes the runs at the size of the given index, and stops at the first error.
func (s *sweep) runSize(ctx context.Context, index int) error {
	trials := s.trials(s.size(index))
	done, agreed := make([]*record, len(trials)), newAgreement(trials)
	next, failure := 0, error(nil)
	take := func() (int, bool) {
		s.mu.Lock()
		defer s.mu.Unlock()
		next++
		return next - 1, next <= len(trials) && failure == nil && ctx.Err() == nil
	}
	var workers sync.WaitGroup
	for range max(1, s.parallel) {
		workers.Go(func() {
			for i, ok := take(); ok; i, ok = take() {
				start := time.Now()
				r, instance, err := s.obtain(ctx, trials[i])
				s.mu.Lock()
				if done[i] = r; r != nil {
					failure = cmp.Or(failure, err, s.accept(trials[i], r, instance, agreed))
					s.pace.note(index, trials[i], r, time.Since(start))
				}
				s.mu.Unlock()
			}
		})
	}
	workers.Wait()
	for _, r := range done {
		if r != nil {
			s.keep(r)
		}
	}
	if failure == nil && slices.Contains(done, nil) {
		return s.interrupted(ctx)
	}
	return failure
}

func (s *sweep) interrupted(ctx context.Context) error {
	return fmt.Errorf("the sweep stopped after %d runs: %w", len(s.runs), context.Cause(ctx))
}

// obtain finds a run in the file, or makes and stores it. It returns nil if ctx cut the run short.
func (s *sweep) obtain(ctx context.Context, t trial) (r *record, instance any, err error) {
	first, err := s.make(ctx, t)
	if ctx.Err() != nil {
		return nil, nil, nil
	}
	if r = s.stored(ctx, t, func(r *record) bool { return r.instance == first.digest }); r != nil {
		return r, first.instance, nil
	}
	if r = new(s.blank(ctx, t)); err == nil {
		*r = s.measure(ctx, t, first)
	} else {
		r.Err = err
	}
	if ctx.Err() != nil {
		return nil, nil, nil
	}
	if r.Provenance = s.provenance; r.Time > 20*time.Millisecond && s.parallel <= 1 {
		runtime.GC() // so that the next run does not pay for this one's garbage
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return r, first.instance, s.journal.add(r)
}

// accept draws the consequences of a run.
func (s *sweep) accept(t trial, r *record, instance any, agreed *agreement) error {
	if r.Status.outOfBudget() && !s.everySize {
		s.stopped[t.Series] = true
	}
	if s.uncompared {
		return nil
	}
	return agreed.add(answer{r, s.series[t.Series].origin, instance})
}

// note keeps off a program's own output, and off a notebook's stderr, which graders punish.
func note(format string, args ...any) {
	text := "Note: " + fmt.Sprintf(format, args...)
	if host.Current() == nil {
		fmt.Fprintln(os.Stderr, text)
		return
	}
	_ = display.Show(text) // the sweep matters more
}

// agreement holds the answers at one size, by seed, until all for that seed are in.
type agreement struct {
	answers map[uint64][]answer
	awaited map[uint64]int
}

type answer struct {
	*record
	origin string
	of     any // the instance, unless it was made elsewhere
}

func newAgreement(trials []trial) *agreement {
	a := &agreement{map[uint64][]answer{}, map[uint64]int{}}
	for _, t := range trials {
		a.awaited[t.Seed]++
	}
	return a
}

func (a *agreement) add(next answer) error {
	for _, earlier := range a.answers[next.Seed] {
		if next.contradicts(earlier) {
			return fmt.Errorf("%w at %s: %s answers %s, but %s answers %s", ErrDisagree,
				next.place(), earlier.series(), earlier.Answer, next.series(), next.Answer)
		}
	}
	a.answers[next.Seed] = append(a.answers[next.Seed], next)
	if a.awaited[next.Seed]--; a.awaited[next.Seed] == 0 {
		delete(a.answers, next.Seed)
	}
	return nil
}

// contradicts compares answers of one size and seed. Families with different names
// can hold the same instance, as when one is named for each solver.
func (a answer) contradicts(other answer) bool {
	decides := func(a answer) bool { return a.Answer == "yes" || a.Answer == "no" }
	switch {
	case a.Status != Solved || other.Status != Solved || a.Answer == other.Answer:
		return false
	case a.Family != other.Family && a.origin == other.origin:
		return decides(a) && decides(other)
	}
	return a.question == other.question && (a.Family == other.Family || a.of != nil && reflect.DeepEqual(a.of, other.of))
}
