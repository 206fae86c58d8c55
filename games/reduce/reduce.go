// Package reduce says what a reduction is, and checks one by machine.
//
// A reduction maps instances of one decision problem to instances of another,
// and must keep the answer. [New] makes one from a Go function. [Check] solves
// both sides of many instances, and either counts the agreements or shrinks a
// disagreement to a small counterexample. A finite check is evidence, not proof.
package reduce

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/contest"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Reduction is a named map from source instances S to target instances T. Each
// type's question is the one that solve.Decide answers. Its methods that return a
// Reduction return a copy that claims more, and [Check] tests each claim.
type Reduction[S, T any] struct{ def *definition }

// New returns the reduction that build computes. It panics if build is nil.
func New[S, T any](name string, build func(S) T) Reduction[S, T] {
	if build == nil {
		panic(fmt.Sprintf("reduce.New: the function for %q is nil", name))
	}
	return Reduction[S, T]{&definition{
		name: name, source: positionOf[S], target: positionOf[T],
		build: func(source instance) instance { return build(contest.As[S](source)) },
	}}
}

// Requiring limits r to the sources for which refuse returns nil.
func (r Reduction[S, T]) Requiring(refuse func(source S) error) Reduction[S, T] {
	return Reduction[S, T]{r.def.requiring(onInstance(refuse))}
}

// Promising claims that every target has a property, such as "planar" or "within
// 4n + 1 vertices". Broken returns an error that says how one lacks it.
func (r Reduction[S, T]) Promising(property string, broken func(source S, target T) error) Reduction[S, T] {
	return Reduction[S, T]{r.def.promising(property, func(source, target instance) error {
		return broken(contest.As[S](source), contest.As[T](target))
	})}
}

// WithSamples has r checked on these instances in place of the source type's own,
// whose targets may be too large to solve.
func (r Reduction[S, T]) WithSamples(samples games.Samples[S]) Reduction[S, T] {
	return Reduction[S, T]{r.def.withSamples(samplesOf(samples))}
}

// Named returns r under another name.
func (r Reduction[S, T]) Named(name string) Reduction[S, T] {
	return Reduction[S, T]{r.def.named(name)}
}

// Checked gives r its own defaults for [Check]. Options given to Check override them.
func (r Reduction[S, T]) Checked(options ...Option) Reduction[S, T] {
	return Reduction[S, T]{r.def.checked(options...)}
}

// WithGadget claims that a part of the construction does its job, as in "the latch
// remembers one bit". [Check] calls check once, which returns an error that says how
// the part fails.
func (r Reduction[S, T]) WithGadget(claim string, check func(ctx context.Context) error) Reduction[S, T] {
	return Reduction[S, T]{r.def.withGadget(gadget{claim, check})}
}

// SolvingOnly says for which sources the target is small enough to solve. On the
// others [Check] tests the promises and replays what r carries, and reports no more.
func (r Reduction[S, T]) SolvingOnly(small func(source S) bool) Reduction[S, T] {
	return Reduction[S, T]{r.def.solvingOnly(onInstance(small))}
}

// Compose returns the reduction that applies first and then second. It has the
// preconditions, gadgets and options of both, the samples of first and the promises
// of second, and carries plays or solutions if both do.
func Compose[S, M, T any](first Reduction[S, M], second Reduction[M, T]) Reduction[S, T] {
	return Reduction[S, T]{first.def.then(second.def)}
}

// Refusal returns nil if r applies to the source, and otherwise says why not.
func (r Reduction[S, T]) Refusal(source S) error {
	return r.def.refusal(source)
}

// Name returns the name given to [New].
func (r Reduction[S, T]) Name() string { return r.def.orEmpty().name }

func (r Reduction[S, T]) String() string { return r.def.orEmpty().name }

// Apply maps one instance. It panics with the [Reduction.Refusal], if there is one.
func (r Reduction[S, T]) Apply(source S) Image[S, T] {
	return Image[S, T]{Source: source, Target: contest.As[T](r.def.apply(source)), reduction: r.def}
}

// Image is an instance together with what a reduction makes of it.
type Image[S, T any] struct {
	Source S
	Target T

	reduction *definition
}

// Diagram sets the source beside the target. Parts of the two that have the same
// group, such as a variable and its gadget, get the same colour.
func (m Image[S, T]) Diagram() diagram.Diagram {
	return sideBySide(contest.Show(m.Source), contest.Show(m.Target))
}

func (m Image[S, T]) String() string {
	return optional.Text(m.Source) + "\n↦ " + optional.Text(m.Target)
}

func sideBySide(source, target contest.Shown) diagram.Diagram {
	picture := pictureOf(target)
	return diagram.Row{diagram.Origins(pictureOf(source), picture), picture}
}

// pictureOf returns an instance's own diagram, or else its text.
func pictureOf(shown contest.Shown) diagram.Diagram {
	if d := shown.Diagram(); d != nil {
		return d
	}
	var text diagram.Text
	for line := range strings.SplitSeq(shown.Text(), "\n") {
		var spans []diagram.Span
		for word := range strings.SplitAfterSeq(line, " ") { // lines wrap between spans
			spans = append(spans, diagram.Span{Text: word})
		}
		text.Lines = append(text.Lines, spans)
	}
	return text
}
