package solve

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

type oneMoveKey struct{}

// WithOneMove returns a context under which solvers report one winning move, and
// not all of them. Settling every other move can take many times as long.
func WithOneMove(ctx context.Context) context.Context {
	return context.WithValue(ctx, oneMoveKey{}, true)
}

func oneMove(ctx context.Context) bool { return ctx.Value(oneMoveKey{}) != nil }

type question int8

const (
	normalOutcome question = iota
	misereOutcome
	grundyValue
)

type analysis[G any] struct {
	value   int // 0 for a P-position only, and -1 beside an error
	winning []Move[G]
	effort  games.Effort
}

// analyst answers one question about impartial positions that share a table.
type analyst[G any] struct {
	meter      budget.Meter
	specialist Specialist[G]
	keyer      *keys.Keyer[G] // nil if a specialist solves a type that has no keys
	question   question
	oneMove    bool
	// The position itself gets value. Of its options only the outcome matters.
	value, outcome valuer[G]
}

// analyse answers a question about an impartial position.
func analyse[G any](ctx context.Context, p G, q question) (analysis[G], error) {
	a, err := newAnalyst(ctx, p, q)
	if err != nil {
		return analysis[G]{value: -1, effort: a.effort()}, err
	}
	return a.analyse(p)
}

func newAnalyst[G any](ctx context.Context, p G, q question) (*analyst[G], error) {
	a := &analyst[G]{meter: budget.Start(ctx), specialist: specialistOf(ctx, p), question: q, oneMove: oneMove(ctx)}
	if a.useSpecialist() {
		return a, nil
	}
	a.specialist = Specialist[G]{}
	s, err := newSearch[G](&a.meter, q)
	if err != nil {
		return a, err
	}
	a.keyer, a.value, a.outcome = &s.keyer, s.value, s.value
	if _, splits := optional.As[games.Splitter[G]](p); splits && q != misereOutcome && !games.PlainSearch(ctx) {
		split := newSplitSearch(s)
		a.value, a.outcome = split.outcome, split.outcome
		if q == grundyValue {
			a.value = split.value
		}
	}
	return a, nil
}

// useSpecialist reports whether the ruleset's own solver answers the question.
func (a *analyst[G]) useSpecialist() bool {
	grundy, outcome := byGrundy(a.specialist.Grundy), byClass(a.specialist.Outcome)
	if outcome == nil {
		outcome = grundy
	}
	switch a.question {
	case normalOutcome:
		a.value, a.outcome = outcome, outcome
	case grundyValue:
		a.value, a.outcome = grundy, outcome
	case misereOutcome:
		a.value, a.outcome = byClass(a.specialist.Misere), byClass(a.specialist.Misere)
		a.specialist.Hint, a.specialist.Winning = nil, a.specialist.MisereWinning
	}
	if a.value == nil {
		return false
	}
	if keyer := new(keys.Keyer[G]); keyer.Init() == nil {
		a.keyer = keyer
	}
	a.meter.Nodes++
	return true
}

func (a *analyst[G]) effort() games.Effort {
	effort := a.meter.Effort()
	a.specialist.addSpent(&effort)
	return effort
}

// analyse finds the value of p, and then the moves that lead to value 0.
func (a *analyst[G]) analyse(p G) (found analysis[G], err error) {
	if found.value, err = a.valueOf(p); err == nil && found.value != 0 {
		found.winning, err = a.winningMoves(p)
		if err == nil && found.winning == nil && (a.question != misereOutcome || hasOptions(p)) {
			err = fmt.Errorf("%s was found to be a win, yet it has no winning move: "+
				"the ruleset's options, keys, components or specialised solver are at fault, and package gametest can say which", optional.Text(p))
		}
	}
	if err != nil {
		found = analysis[G]{value: -1}
	}
	found.effort = a.effort()
	return found, err
}

func (a *analyst[G]) valueOf(p G) (int, error) {
	if !a.meter.Live() {
		return -1, a.meter.Err
	}
	before := digest(a.keyer, p)
	value, err := a.value(p)
	if err == nil && digest(a.keyer, p) != before {
		err = fmt.Errorf("a position of type %T changed while it was solved: its methods must leave their receiver as it is", p)
	}
	return value, err
}

func (a *analyst[G]) winningMoves(p G) ([]Move[G], error) {
	if a.specialist.Winning != nil {
		return a.listedMoves(p)
	}
	options := listOptions(&a.meter, a.keyer, p)
	var winning []int
	first := a.hinted(p, &options)
	for step := 0; step < options.Len() && a.meter.Live() && (!a.oneMove || winning == nil); step++ {
		i := (first + step) % options.Len()
		value, err := a.outcome(options.At(i).position)
		if err != nil {
			return nil, err
		}
		if value == 0 {
			winning = append(winning, i)
		}
	}
	if a.meter.Err != nil {
		return nil, a.meter.Err
	}
	return nameMoves(a.keyer, p, &options, winning)
}

// listedMoves returns the winning moves that the specialist lists.
func (a *analyst[G]) listedMoves(p G) (moves []Move[G], err error) {
	err = a.specialist.Winning(p, func(name games.Move, to G) bool {
		moves = append(moves, Move[G]{name, to})
		return !a.oneMove && a.meter.Live()
	})
	return moves, cmp.Or(asUnknown(err), a.meter.Err)
}

// hinted returns the index of the option to try first. A hint is not trusted:
// the option is solved like any other.
func (a *analyst[G]) hinted(p G, options *budget.Stack[waiter[G]]) int {
	if !a.oneMove || a.specialist.Hint == nil || a.keyer == nil {
		return 0
	}
	hint, ok := a.specialist.Hint(p, games.Left)
	if !ok {
		return 0
	}
	wanted := digest(a.keyer, hint)
	for i := range options.Len() {
		if options.At(i).key == wanted {
			return i
		}
	}
	return 0
}
