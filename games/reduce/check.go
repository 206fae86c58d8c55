package reduce

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/contest"
	"github.com/gamenotes/gamenotes/kernel/display"
)

// Check tests that r keeps the answer: on every small instance of the source's
// [games.Sampler], then on any given by [Instances], then on seeded random
// ones. Each side is solved by itself with solve.Decide. The first failure
// ends the check and is shrunk. Instances that r refuses are left out.
//
// It also tests r's gadgets, its promises on every instance, and on some of them
// that it carries the winner's strategy.
//
// A refutation is a result, not an error; assert a pass with [Report.Err]. An
// error means that the check could not be run to its end. If ctx ended it, the
// error wraps [games.ErrUnknown] and the report says what was covered.
func Check[S, T any](ctx context.Context, r Reduction[S, T], options ...Option) (Report[S, T], error) {
	c := checker{reduction: r.def.orEmpty(), report: Tally{Name: r.Name()}, printed: map[uint64]bool{}}
	err := c.check(ctx, sourceTypeOf[S](), options)
	report := Report[S, T]{Tally: c.report}
	if f := c.failure; f != nil {
		report.Counterexample = &Counterexample[S, T]{Source: contest.As[S](f.source), Target: contest.As[T](f.target), Failure: f.Failure}
	}
	return report, err
}

func (c *checker) check(ctx context.Context, source sourceType, options []Option) (err error) {
	r := c.reduction
	if r.build == nil {
		return errors.New(notMade)
	}
	if c.plan, err = planFor(source, r.samples, slices.Concat(r.options, options)); err != nil {
		return err
	}
	c.report.Scope, c.report.Seed = c.from.scope, c.seed
	for _, p := range r.promises {
		c.report.Promises = append(c.report.Promises, p.name)
	}
	c.report.playByPlay, c.report.composed, c.report.opponents = r.playByPlay, r.composed, c.opponents
	if err := c.run(ctx); err != nil {
		c.report.unfinished = true
		return fmt.Errorf("checking %s, after %s: %w", r.name, counted(c.report.Tried(), "instance"), err)
	}
	return nil
}

type checker struct {
	plan
	reduction *definition
	report    Tally
	failure   *trial
	printed   map[uint64]bool // hashes of the instances tried, only to count repeats
}

func (c *checker) run(ctx context.Context) error {
	for _, source := range c.given {
		if err := c.reduction.refusal(source); err != nil {
			return err
		}
	}
	if err := c.report.checkGadgets(ctx, c.reduction.gadgets); err != nil || c.report.BrokenGadget != nil {
		return err
	}
	small := 0
	for range c.smallInstances {
		if small++; ctx.Err() != nil {
			return budget.Interrupted(ctx)
		}
	}
	total := small + len(c.given) + c.random
	progress := display.NewProgress("checking "+c.reduction.name, total)
	defer progress.Close()

	for _, stage := range []struct {
		instances iter.Seq[instance]
		tried     *int
	}{
		{c.smallInstances, &c.report.Small},
		{slices.Values(c.given), &c.report.Given},
		{c.randomInstances, &c.report.Random},
	} {
		for source := range stage.instances {
			t, err := c.try(ctx, source, stage.tried == &c.report.Given || c.carriesNext(total))
			if err != nil {
				return err
			}
			*stage.tried++
			if t.failed() {
				c.refute(ctx, t)
				return nil
			}
			c.count(t)
			progress.Add(1)
		}
		if c.report.Small != small {
			return fmt.Errorf("the samples' Small yielded %d instances and then %d; it must yield the same ones each time", small, c.report.Small)
		}
		c.report.smallDone = true
	}
	c.report.conclude()
	return nil
}

// carriesNext spreads the instances on which strategies are carried. The golden
// ratio keeps them from falling into step with a pattern in the samples.
func (c *checker) carriesNext(total int) bool {
	_, fraction := math.Modf(float64(c.report.Tried()) * math.Phi)
	return fraction*float64(total) < float64(c.carrying)
}

func (c *checker) smallInstances(yield func(instance) bool) {
	if c.from.small != nil {
		c.from.small(func(source instance) bool { return c.reduction.refusal(source) != nil || yield(source) })
	}
}

// randomInstances gives each instance a stream of its own, so that it does not
// depend on how many numbers the earlier ones drew.
func (c *checker) randomInstances(yield func(instance) bool) {
	seeds := rand.NewPCG(c.seed, 0)
	for range c.random {
		source := c.from.random(rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64())))
		if c.reduction.refusal(source) == nil && !yield(source) {
			return
		}
	}
}

var printedSeed = maphash.MakeSeed()

func (c *checker) count(t trial) {
	text := c.reduction.source(t.source).Text()
	hash := maphash.String(printedSeed, text)
	if c.printed[hash] {
		c.report.Repeats++
	}
	c.printed[hash] = true
	c.report.note(t.carriage, t.unsolved)
	switch {
	case t.unknown != nil:
		if c.report.Unknown++; c.report.Unknown == 1 {
			c.report.firstUnknown = fmt.Sprintf("%s (%v)", cut(text, briefly), t.unknown)
		}
	case t.unsolved:
		c.report.Unsolved++
	case t.SourceDecision.Verdict == games.Yes:
		c.report.Yes++
	default:
		c.report.No++
	}
}
