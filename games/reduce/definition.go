package reduce

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// instance is a source or a target. The exported types know which type it has, and
// what lies behind them does not, so that it is compiled once for all reductions.
type instance = any

// definition is a [Reduction] without its types. It is immutable. Its methods are kept
// from being inlined into the typed ones, of which there is a copy for each pair of types.
type definition struct {
	name           string
	build          func(source instance) instance
	source, target func(instance) contest.Position
	requires       []func(source instance) error
	promises       []promise
	samples        *samples
	options        []Option
	gadgets        []gadget
	solvable       []func(source instance) bool
	carrier        func(source instance) Carrier // nil if it carries nothing
	playByPlay     bool
	composed       bool
}

type promise struct {
	name   string
	broken func(source, target instance) error
}

type gadget struct {
	name  string
	check func(context.Context) error
}

func positionOf[P any](p instance) contest.Position {
	return contest.Of(contest.As[P](p), &contest.Solvers[P]{Decide: solve.Decide[P], Solution: solve.BestPlay[P], Plan: solve.BestPlan[P]})
}

// onInstance lets a function of a P take an instance.
func onInstance[P, R any](f func(P) R) func(instance) R {
	return func(p instance) R { return f(contest.As[P](p)) }
}

// samples are [games.Samples] without their type.
type samples struct {
	small   iter.Seq[instance]
	scope   string
	random  func(*rand.Rand) instance
	simpler func(instance) iter.Seq[instance]
}

func samplesOf[S any](given games.Samples[S]) *samples {
	s := &samples{scope: given.Scope}
	if given.Small != nil {
		s.small = instances(given.Small)
	}
	if given.Random != nil {
		s.random = func(random *rand.Rand) instance { return given.Random(random) }
	}
	if given.Simpler != nil {
		s.simpler = func(source instance) iter.Seq[instance] { return instances(given.Simpler(contest.As[S](source))) }
	}
	return s
}

func instances[S any](typed iter.Seq[S]) iter.Seq[instance] {
	return func(yield func(instance) bool) { typed(func(source S) bool { return yield(source) }) }
}

// with returns a changed copy. The zero Reduction has a nil definition.
//
//go:noinline
func (d *definition) with(change func(*definition)) *definition {
	changed := new(definition)
	if d != nil {
		*changed = *d
	}
	change(changed)
	return changed
}

func (d *definition) orEmpty() *definition {
	if d == nil {
		return new(definition)
	}
	return d
}

//go:noinline
func (d *definition) named(name string) *definition {
	return d.with(func(d *definition) { d.name = name })
}

//go:noinline
func (d *definition) withSamples(s *samples) *definition {
	return d.with(func(d *definition) { d.samples = s })
}

//go:noinline
func (d *definition) requiring(refuse func(instance) error) *definition {
	return d.with(func(d *definition) { d.requires = append(slices.Clip(d.requires), refuse) })
}

//go:noinline
func (d *definition) promising(property string, broken func(source, target instance) error) *definition {
	return d.with(func(d *definition) { d.promises = append(slices.Clip(d.promises), promise{property, broken}) })
}

//go:noinline
func (d *definition) checked(options ...Option) *definition {
	return d.with(func(d *definition) { d.options = slices.Concat(d.options, options) })
}

//go:noinline
func (d *definition) withGadget(g gadget) *definition {
	return d.with(func(d *definition) { d.gadgets = append(slices.Clip(d.gadgets), g) })
}

//go:noinline
func (d *definition) solvingOnly(small func(instance) bool) *definition {
	return d.with(func(d *definition) { d.solvable = append(slices.Clip(d.solvable), small) })
}

func (d *definition) solves(source instance) bool {
	return !slices.ContainsFunc(d.solvable, func(small func(instance) bool) bool { return !small(source) })
}

func (d *definition) refusal(source instance) error {
	for _, refuse := range d.orEmpty().requires {
		if err := refuse(source); err != nil {
			return fmt.Errorf("%s does not apply: %w", d.name, err)
		}
	}
	return nil
}

const notMade = "the reduction is empty; make one with reduce.New"

func (d *definition) apply(source instance) (target instance) {
	if d == nil || d.build == nil {
		panic("reduce: " + notMade)
	}
	if err := d.refusal(source); err != nil {
		panic(err)
	}
	return d.build(source)
}

func (d *definition) then(next *definition) *definition {
	d, next = d.orEmpty(), next.orEmpty()
	middle := d.apply
	both := &definition{
		name: d.name + ", then " + next.name, build: func(source instance) instance { return next.apply(middle(source)) },
		source: d.source, target: next.target, requires: d.requires, samples: d.samples, options: d.options,
		gadgets: slices.Concat(d.gadgets, next.gadgets), solvable: d.solvable, playByPlay: d.playByPlay && next.playByPlay, composed: true,
	}
	both = both.checked(withoutInstances(next.options))
	if next.solvable != nil {
		both = both.solvingOnly(func(source instance) bool { return next.solves(middle(source)) })
	}
	if next.requires != nil {
		both = both.requiring(func(source instance) error { return next.refusal(middle(source)) })
	}
	for _, p := range next.promises {
		both = both.promising(p.name, func(source, target instance) error { return p.broken(middle(source), target) })
	}
	if d.carrier != nil && next.carrier != nil {
		both.carrier = func(source instance) Carrier { return d.carrier(source).then(next.carrier(middle(source))) }
	}
	return both
}
