package gametest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"time"

	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Limits are what [AssertReduction] asks of a reduction, besides that it keep the answer.
type Limits[S, T any] struct {
	// Size measures a target, and Bound says how large that of a source may be.
	Size  func(target T) int
	Bound func(source S) int
	// Large are two or more different sources that no solver decides in Time. They are
	// mapped, and not solved.
	Large []S
	Time  time.Duration // for mapping each; 2 seconds if 0
}

// AssertReduction fails the cell, and draws any counterexample, unless [reduce.Check] finds
// that a reduction agrees, and every target is within the size bound.
//
// It also looks for a reduction that solves its input and returns a fixed instance. Many
// different sources must have more than two targets between them, and the large sources must
// be mapped in time, each to a target of its own. A function that solves small inputs, and
// dresses the rest up as unrelated targets, gets past that: only reading it can tell.
func AssertReduction[S, T any](ctx context.Context, r reduce.Reduction[S, T], limits Limits[S, T], options ...reduce.Option) {
	if limits.Size == nil || limits.Bound == nil || len(limits.Large) < 2 {
		fail(nil, errors.New("gametest.AssertReduction: the limits need a Size, a Bound and at least two Large sources"))
	}
	withinBound := func(source S, target T) error {
		if size, bound := limits.Size(target), limits.Bound(source); size > bound {
			return fmt.Errorf("its size is %d, and the bound is %d", size, bound)
		}
		return nil
	}
	seed, sources, targets := maphash.MakeSeed(), map[uint64]bool{}, map[uint64]bool{}
	isNew := func(seen map[uint64]bool, shown contest.Shown) bool {
		before := len(seen)
		seen[maphash.String(seed, shown.Text())] = true
		return len(seen) > before
	}
	report, err := reduce.Check(ctx, r.Promising("within the size bound", func(source S, target T) error {
		isNew(sources, contest.Show(source))
		isNew(targets, contest.Show(target))
		return withinBound(source, target)
	}), options...)
	if failIf(err); report.Err() != nil {
		fail(report.Diagram(), report.Err())
	}
	const many = 10
	Assert(len(sources) < many || len(targets) > 2,
		"%s maps %d different sources to just %d targets: a reduction must translate its input, and not solve it", r.Name(), len(sources), len(targets))
	for i, source := range limits.Large {
		target, err := mapInTime(r, source, cmp.Or(limits.Time, 2*time.Second))
		if err == nil {
			err = withinBound(source, target)
		}
		if err == nil && !isNew(targets, contest.Show(target)) {
			err = errors.New("its target is that of another source: a reduction must translate its input, and not solve it")
		}
		Assert(err == nil, "%s fails on large instance %d: %v", r.Name(), i+1, err)
	}
}

// mapInTime leaves a slow reduction running. In a notebook the failure that follows ends it.
func mapInTime[S, T any](r reduce.Reduction[S, T], source S, limit time.Duration) (none T, _ error) {
	mapped, failed := make(chan T, 1), make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				failed <- fmt.Errorf("it panics: %v", cause)
			}
		}()
		mapped <- r.Apply(source).Target
	}()
	select {
	case target := <-mapped:
		return target, nil
	case err := <-failed:
		return none, err
	case <-time.After(limit):
		return none, fmt.Errorf("it takes over %v, as it would if it solved its input", limit)
	}
}
