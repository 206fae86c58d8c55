package reduce

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// trial is one instance taken through the reduction.
type trial struct {
	source, target instance
	Failure
	unknown  error // why a side has no verdict
	unsolved bool  // the target is too large to be tried
	carriage
}

func (t trial) failed() bool {
	return t.Panic != nil || t.Fault != "" || t.unknown == nil && !t.unsolved && t.SourceDecision.Verdict != t.TargetDecision.Verdict
}

func (c *checker) try(ctx context.Context, source instance, carrying bool) (trial, error) {
	var t trial
	t.source = source
	// The source is solved first, in case the reduction changes what it is given.
	var err error
	if t.SourceDecision, err = decide(ctx, c.timeLimit, c.reduction.source(source)); err != nil {
		if err = c.solverFailed(ctx, &t, "the source", err); err != nil {
			return t, err
		}
	}
	t.Panic = caught(func() { t.target, t.unsolved = c.reduction.build(source), !c.reduction.solves(source) })
	if t.Panic == nil && t.unknown == nil && !t.unsolved {
		if t.TargetDecision, err = decide(ctx, c.timeLimit, c.reduction.target(t.target)); err != nil {
			err = c.solverFailed(ctx, &t, "the target", err)
		}
	}
	if err != nil || t.failed() {
		return t, err
	}
	if t.Panic = caught(func() { err = c.checkClaims(ctx, &t, carrying) }); err != nil {
		err = c.solverFailed(ctx, &t, "a carried play", err)
	}
	return t, err
}

// checkClaims sets t.Fault if the reduction does less than it claims.
func (c *checker) checkClaims(ctx context.Context, t *trial, carrying bool) (err error) {
	for _, p := range c.reduction.promises {
		if broken := p.broken(t.source, t.target); broken != nil {
			t.Fault = fmt.Sprintf("its target is not %s: %v", p.name, broken)
			return nil
		}
	}
	if c.reduction.carrier == nil || t.unknown != nil || !carrying && !c.reduction.playByPlay {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeLimit)
	defer cancel()
	b, err := newBridge(ctx, c.reduction, t.source, t.target)
	if err == nil && c.reduction.playByPlay {
		t.Fault, err = b.unmatched(carrying)
	}
	if err == nil && t.Fault == "" && carrying && b.carries(t.SourceDecision.Verdict) {
		t.tried = true // stays so if the reduction's functions panic
		t.Fault, t.carriage, err = b.check(t.SourceDecision.Verdict, trialTerms{c.opponents, c.searching, c.seed, t.unsolved})
	}
	return err
}

// solverFailed records a spent budget, and returns any error that ends the check.
func (c *checker) solverFailed(ctx context.Context, t *trial, side string, err error) error {
	switch {
	case ctx.Err() != nil:
		return budget.Interrupted(ctx)
	case errors.Is(err, games.ErrUnknown):
		t.unknown = fmt.Errorf("%s: %w", side, err)
		return nil
	}
	return fmt.Errorf("solving %s of the instance %s: %w", side, cut(c.reduction.source(t.source).Text(), briefly), err)
}

// decide solves one side, and is given nothing of the other.
func decide(ctx context.Context, limit time.Duration, position contest.Position) (decision games.Decision, err error) {
	if ctx.Err() != nil {
		return decision, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if value := caught(func() { decision, err = position.Decide(ctx) }); value != nil {
		return games.Decision{}, fmt.Errorf("panic: %v", value)
	}
	return decision, err
}

// caught calls f, and returns the value with which it panicked, if it did.
func caught(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}
