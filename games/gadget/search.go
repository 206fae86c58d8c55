package gadget

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Space is a set of candidates for a gadget. [Graphs] and [Boards] make one.
type Space[P Position[P]] struct {
	family func(spec Behaviour) (family, error)
	parse  func(text string) (P, error)
	ports  func(P) []Probe[P]
}

// family is a space without the type of its positions. Where a candidate may be
// nil, that stands for a stretch of work that found none.
type family interface {
	ports() []string
	// all yields each candidate, or one that behaves alike, simplest first.
	all(yield func(candidate) bool)
	// opening says how much of a budget those are worth, however large the space.
	opening(budget int) int
	random(*rand.Rand) candidate
}

type candidate interface {
	text() string
	neighbour(*rand.Rand) candidate
	simpler() iter.Seq[candidate]
}

// Budget limits a search, as its context does too. Equal budgets give equal results,
// on any number of cores.
type Budget struct {
	Candidates int // to try in all; 100,000 if 0
	States     int // to explore in any one; 20,000 if 0
	Seed       uint64
}

// Found is the result of a search.
type Found[P any] struct {
	// Gadget meets the specification if the verdict is Yes, and is otherwise the nearest
	// miss. It is the zero value, and Text is empty, if no candidate could be observed.
	Gadget P
	Finding
}

// Finding is the part of [Found] that does not depend on the ruleset.
type Finding struct {
	// Verdict is No only if every candidate in the space was refuted.
	Verdict    games.Verdict
	Text       string // of the gadget
	Behaviour  Behaviour
	Comparison Comparison
	Tried      int // candidates, counting those that a local search met again
	Refused    int // of those, how many the parser refused
	games.Effort

	spec    string
	picture diagram.Diagram
}

// Search looks in a space for a gadget that agrees with a specification. It tries the
// simplest candidates first. If the whole space fits the budget, it goes on through it;
// otherwise it turns to simulated annealing. When the budget is spent, the error wraps
// [games.ErrUnknown], and the result still holds the nearest miss.
func Search[P Position[P]](ctx context.Context, space Space[P], spec Behaviour, limits Budget) (Found[P], error) {
	if space.family == nil {
		return Found[P]{}, errors.New("the space is empty; make one with Graphs or Boards")
	}
	s, err := newSearch(ctx, space.family, spec, limits)
	if err != nil {
		return Found[P]{}, err
	}
	s.explore = func(m *budget.Meter, text string, watch watcher) (*system, error) {
		position, err := space.parse(text)
		if err != nil {
			return nil, err
		}
		return explore(m, position, space.ports(position), watch), nil
	}
	var found Found[P]
	if found.Finding, err = s.run(); found.Text == "" {
		return found, err
	}
	// The search has shown this to be within the budget, and an interrupt should not lose it.
	var failure error
	if found.Gadget, failure = space.parse(found.Text); failure == nil {
		found.Behaviour, failure = ObservePorts(context.WithoutCancel(ctx), found.Gadget, space.ports(found.Gadget)...)
	}
	if failure != nil {
		return Found[P]{}, failure
	}
	found.picture = optional.Diagram(found.Gadget)
	return found, cmp.Or(found.confirm(spec), err)
}

// confirm holds the search's verdict against a comparison from scratch.
func (f *Finding) confirm(spec Behaviour) error {
	f.Comparison = Compare(f.Behaviour, spec)
	if (f.Comparison.Fault == NoFault) != (f.Verdict == games.Yes) {
		f.Verdict = games.Unknown
		return errors.New("a candidate behaved differently when it was read again; the parser and the ports must depend on their arguments alone")
	}
	return nil
}

// Answer returns "yes", "no" or "unknown".
func (f Finding) Answer() string { return f.Verdict.String() }

func (f Finding) String() string {
	if f.Text == "" {
		return f.summary()
	}
	return fmt.Sprintf("%s\n%s\n%v", f.summary(), f.Text, f.Comparison)
}

func (f Finding) summary() string {
	tried := counted(f.Tried, "candidate", "candidates")
	if f.Refused > 0 {
		tried += fmt.Sprintf(", of which the parser refused %d", f.Refused)
	}
	summary := fmt.Sprintf("Unknown: nothing for %s after %s.", f.spec, tried)
	switch f.Verdict {
	case games.Yes:
		return fmt.Sprintf("Found %s after %s.", f.spec, tried)
	case games.No:
		summary = fmt.Sprintf("No %s exists in this space of %s.", f.spec, tried)
		if f.Tried == 0 {
			summary = fmt.Sprintf("No %s exists in this space: nothing in it has such ports and can start as it does.", f.spec)
		}
	case games.Unknown:
	}
	if f.Text != "" {
		summary += " The nearest miss:"
	}
	return summary
}

// Diagram draws the gadget or the nearest miss beside its behaviour.
func (f Finding) Diagram() diagram.Diagram {
	if f.picture == nil {
		return nil
	}
	return diagram.Figure{Title: f.summary(), Body: diagram.Row{f.picture, f.Behaviour.Diagram()}, Caption: f.Comparison.String()}
}
