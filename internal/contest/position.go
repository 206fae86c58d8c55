package contest

import (
	"context"
	"fmt"
	"reflect"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Position hides an instance's type. Code that takes one is compiled once, where
// generic code would be compiled again for each pair of rulesets, and in each cell.
type Position interface {
	Shown
	// Value returns the instance, for [As].
	Value() any
	Decide(ctx context.Context) (games.Decision, error)
	// Passed gives the move to the other player, if the instance is a solve.Turn.
	Passed() (Position, bool)

	kind() kind
	Methods() any // the instance, with its pointer methods too
	Moves(yield func(games.Move, Position) bool)
	replay(moves []games.Move) (end Position, replays bool, err error)
	solution(ctx context.Context) ([]games.Move, error)
	plan(ctx context.Context) games.Plan
}

// Shown is an instance's text and picture.
type Shown interface {
	Text() string
	Diagram() diagram.Diagram // nil if it has none
}

// Show returns how p looks.
func Show[P any](p P) Shown { return shown[P]{p} }

type shown[P any] struct{ p P }

func (s shown[P]) Text() string { return optional.Text(s.p) }

func (s shown[P]) Diagram() diagram.Diagram { return optional.Diagram(s.p) }

// Solvers are solve.Decide, solve.BestPlay and solve.BestPlan, which this package cannot import.
type Solvers[P any] struct {
	Decide   func(context.Context, P) (games.Decision, error)
	Solution func(context.Context, P) ([]games.Move, error) // asked only of a puzzle
	Plan     func(context.Context, P) games.Plan            // asked only of a scored game
}

// Of returns p as a Position. The solvers may be nil if only moves are to be made.
func Of[P any](p P, solvers *Solvers[P]) Position { return typed[P]{shown[P]{p}, solvers} }

// As returns a value that is known to be a P, or is nil.
func As[P any](value any) P {
	p, _ := value.(P)
	return p
}

type kind int8

const (
	unplayable kind = iota
	impartial
	puzzle
	contest
	scored
)

type typed[P any] struct {
	shown[P]
	solvers *Solvers[P]
}

func (t typed[P]) Value() any { return t.p }

func (t typed[P]) Decide(ctx context.Context) (games.Decision, error) {
	return t.solvers.Decide(ctx, t.p)
}

func (t typed[P]) solution(ctx context.Context) ([]games.Move, error) {
	return t.solvers.Solution(ctx, t.p)
}

func (t typed[P]) plan(ctx context.Context) games.Plan { return t.solvers.Plan(ctx, t.p) }

func (t typed[P]) Methods() any {
	if kind := reflect.TypeFor[P]().Kind(); kind == reflect.Pointer || kind == reflect.Interface {
		return t.p
	}
	return &t.p
}

func (t typed[P]) kind() kind {
	methods := t.Methods()
	_, isImpartial := methods.(games.Impartial[P])
	if _, ok := methods.(games.Puzzle[P]); ok && !isImpartial {
		return puzzle
	}
	if _, ok := methods.(games.Contest[P]); ok {
		return contest
	}
	if isImpartial {
		return impartial
	}
	if _, ok := methods.(games.Scored[P]); ok {
		return scored
	}
	return unplayable
}

func (t typed[P]) Moves(yield func(games.Move, Position) bool) {
	optional.Moves(t.p)(func(move games.Move, next P) bool { return yield(move, Of(next, t.solvers)) })
}

func (t typed[P]) replay(moves []games.Move) (Position, bool, error) {
	replayer, ok := t.Methods().(games.Replayer[P])
	if !ok {
		return t, false, nil
	}
	end, err := replayer.After(moves...)
	return Of(end, t.solvers), true, err
}

func (t typed[P]) Passed() (Position, bool) {
	if turn, ok := t.Methods().(interface{ Passed() P }); ok {
		return Of(turn.Passed(), t.solvers), true
	}
	return t, false
}

// Walking returns the state before any move, for making moves alone. Unlike [Start] it
// takes any position that names its moves, such as one of a game of chance.
func Walking[P any](p P) (State, error) {
	if _, named := optional.As[games.Named[P]](p); named {
		return State{Position: Of(p, nil)}, nil
	}
	return Start(Of(p, nil))
}

// Start returns the state before any move, or says why p cannot be played.
func Start(p Position) (State, error) {
	if p.kind() == unplayable {
		return State{}, fmt.Errorf("%T cannot be played: it is not games.Impartial, games.Scored, games.Puzzle or games.Contest", p.Value())
	}
	return State{Position: p, kind: p.kind()}, nil
}

// Key returns what tells a position from the others of its game.
func Key(p Position) string {
	if keyed, ok := p.Methods().(games.Keyed); ok {
		return string(keyed.AppendKey(nil))
	}
	return p.Text()
}
