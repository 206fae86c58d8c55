package gadget

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/kernel/display"
)

// search is one call of Search. Work is handed out in rounds, whose results are taken
// in order, so that the outcome does not depend on the cores.
type search struct {
	judge
	family   family
	progress *display.Progress

	finding   Finding
	spent     int // of the budget
	undecided int // candidates too large to refute
	best      trial
	refusal   error // the parser's first
	err       error
}

func newSearch(ctx context.Context, familyFor func(Behaviour) (family, error), spec Behaviour, limits Budget) (*search, error) {
	if limits.Candidates < 0 || limits.States < 0 {
		return nil, fmt.Errorf("the budget %+v is negative", limits)
	}
	limits.Candidates, limits.States = cmp.Or(limits.Candidates, 100_000), cmp.Or(limits.States, 20_000)
	if _, err := spec.system(); err != nil {
		return nil, fmt.Errorf("the specification: %w", err)
	}
	f, err := familyFor(spec)
	if err != nil {
		return nil, err
	}
	t, err := newTarget(spec, f.ports())
	if err != nil {
		return nil, err
	}
	return &search{
		judge: judge{ctx: ctx, limits: limits, target: t, wanted: t.steps()}, family: f,
		finding: Finding{spec: spec.title("such gadget")}, best: trial{distance: math.Inf(1)},
	}, nil
}

func (s *search) run() (Finding, error) {
	// Counting a space beyond largestCounted would take longer than searching it locally.
	const largestCounted = 20_000_000
	start := time.Now()
	s.progress = display.NewProgress("Searching for "+s.finding.spec, s.limits.Candidates)
	defer s.progress.Close()
	complete := s.enumerate(s.family.opening(s.limits.Candidates))
	switch {
	case complete || s.done():
	case s.fits(min(s.limits.Candidates, largestCounted)):
		complete = s.enumerate(s.limits.Candidates)
	default:
		s.anneal()
		s.simplify()
	}
	s.finding.Time = time.Since(start)
	if s.best.candidate != nil {
		s.finding.Text = s.best.candidate.text()
	}
	err := s.conclude(complete)
	return s.finding, err
}

func (s *search) conclude(complete bool) error {
	switch tried := s.finding.Tried; {
	case s.best.distance == 0:
		s.finding.Verdict = games.Yes
	case s.err != nil:
		return s.err
	case tried > 0 && s.finding.Refused == tried:
		return fmt.Errorf("the parser refused every candidate tried, first %w", s.refusal)
	case !complete:
		return fmt.Errorf("%w: the budget of %s is spent", games.ErrUnknown, counted(s.limits.Candidates, "candidate", "candidates"))
	case s.undecided > 0:
		return fmt.Errorf("%w: %d of the %d candidates have more than %d states, and the others fail", games.ErrUnknown, s.undecided, tried, s.limits.States)
	default:
		s.finding.Verdict = games.No
	}
	return nil
}

func (s *search) done() bool {
	if s.err == nil && s.ctx.Err() != nil {
		s.err = budget.Interrupted(s.ctx)
	}
	return s.err != nil || s.best.distance == 0
}

// record takes a trial into account, unless the search is over.
func (s *search) record(t trial) {
	if s.err != nil || s.best.distance == 0 {
		return
	}
	s.spent++
	s.finding.Nodes += t.effort.Nodes
	s.finding.Memory = max(s.finding.Memory, t.effort.Memory)
	if s.err = t.err; t.candidate == nil || t.err != nil {
		return
	}
	s.finding.Tried++
	switch {
	case t.refusal != nil:
		if s.finding.Refused++; s.refusal == nil {
			s.refusal = fmt.Errorf("\n%s\nsaying: %w", t.candidate.text(), t.refusal)
		}
	case t.undecided:
		s.undecided++
	case t.distance < s.best.distance:
		s.best = t
	}
}

// fits reports whether the space is within a budget.
func (s *search) fits(limit int) bool {
	count := 0
	for range s.family.all {
		if count++; count > limit || count%1024 == 0 && s.done() {
			return false
		}
	}
	return true
}

// enumerate goes on through the space until so much of the budget is spent, and
// reports whether it reached the end.
func (s *search) enumerate(until int) (complete bool) {
	const shortestRound, longestRound = 8, 512 // a round ends before its gadget is noticed
	var round []trial
	play := func() {
		hopeless := noNearerThan(s.best.distance)
		s.parallel(len(round), func(i int) { round[i] = s.try(round[i].candidate, hopeless) })
		for _, t := range round {
			s.record(t)
		}
		s.progress.Add(len(round))
		round = round[:0]
	}
	skip, complete := s.spent, true
	for c := range s.family.all {
		if skip > 0 {
			skip--
			continue
		}
		if s.spent+len(round) == until || len(round) == 0 && s.done() {
			complete = false
			break
		}
		if round = append(round, trial{candidate: c}); len(round) >= min(shortestRound+s.spent/8, longestRound) {
			play()
		}
	}
	play()
	return complete
}

// simplify strips the gadget of parts that it does not need.
func (s *search) simplify() {
	for again := s.best.distance == 0; again; {
		again = false
		for c := range s.best.candidate.simpler() {
			if t := s.try(c, noNearerThan(1)); t.distance == 0 {
				s.best, again = t, true
				break
			}
		}
	}
}

// parallel does n jobs on all cores. A panic in a user's ruleset reaches the caller.
func (s *search) parallel(n int, job func(int)) {
	var next atomic.Int64
	var failure atomic.Pointer[any]
	var workers sync.WaitGroup
	for range min(n, games.Workers(s.ctx)) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					failure.CompareAndSwap(nil, &cause)
				}
			}()
			for i := next.Add(1) - 1; i < int64(n) && failure.Load() == nil; i = next.Add(1) - 1 {
				job(int(i))
			}
		})
	}
	workers.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}
