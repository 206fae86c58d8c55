package viz

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/contest"
	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/internal/optional"
	"github.com/gamenotes/gamenotes/kernel/display"
	"github.com/gamenotes/gamenotes/viz/internal/play"
	"github.com/gamenotes/gamenotes/viz/internal/widget"
)

// PlayOption says how a match begins. The reader can change either setting on the page.
type PlayOption int8

const (
	// TwoPlayers keeps the solver from replying, so that two people can play.
	TwoPlayers PlayOption = iota + 1
	// SolverFirst gives the solver the first move.
	SolverFirst
)

// Match is a game that a notebook's reader plays by clicking. It needs a live kernel, and
// the anywidget package in Jupyter's environment. Elsewhere it shows as its first position.
type Match struct {
	match   *play.Match
	options []PlayOption
	still   func() display.Data
	once    sync.Once
	widget  *widget.Widget
}

// Play returns a match against the perfect solver, from a position of any game with moves:
// impartial, scored or with chance, a puzzle or a formula. A partizan position needs
// [solve.First]. The solver has the budgets of ctx, and outlives it.
//
// The reader clicks the parts of the diagram that name moves, or that a move changes, or
// else picks from a list. Where information is hidden, only the mover's view is shown.
func Play[P any](ctx context.Context, position P, options ...PlayOption) (*Match, error) {
	start, err := playable(position)
	if err != nil {
		return nil, err
	}
	match := play.New(ctx, !slices.Contains(options, TwoPlayers), play.Link{}, start)
	return &Match{match: match, options: options, still: func() display.Data { return stillOf(start) }}, nil
}

// PlayBoth returns a match on an instance and on what a reduction makes of it. A move on
// either side is followed on the other, as far as the reduction says how plays correspond.
// The solver does not reply until the reader asks.
func PlayBoth[S, T any](ctx context.Context, image reduce.Image[S, T]) (*Match, error) {
	source, err := playable(image.Source)
	if err != nil {
		return nil, err
	}
	target, err := playable(image.Target)
	if err != nil {
		return nil, err
	}
	link := play.Link{
		Forward: func(moves []games.Move) (proper []games.Move, _ error) {
			steps, err := image.Play(moves...)
			for _, step := range steps {
				proper = append(proper, step.TargetMoves...)
			}
			return proper, err
		},
		Back: func(ctx context.Context, solution []games.Move) ([]games.Move, error) {
			plan, err := image.ReadBack(ctx, solve.Script(solution...))
			if err != nil {
				return nil, err
			}
			return solve.Playout(image.Source, plan)
		},
	}
	still := func() display.Data { return stillOf(contest.Show(image)) }
	return &Match{match: play.New(ctx, false, link, source, target), still: still}, nil
}

func playable[P any](p P) (play.Position, error) {
	position := contest.Of(p, &contest.Solvers[P]{Decide: solve.Decide[P], Solution: solve.BestPlay[P], Plan: solve.BestPlan[P]})
	if _, ok := optional.As[games.Stochastic[P]](p); ok {
		return play.Chancy(position), nil
	}
	start, err := contest.Start(position)
	if err == nil {
		return play.Contested(start), nil
	}
	if _, ok := optional.As[games.Partizan[P]](p); ok {
		return nil, fmt.Errorf("%T is partizan: say who starts, as in solve.First(games.Left, position)", p)
	}
	if _, ok := optional.As[games.Simulation[P]](p); ok {
		return nil, fmt.Errorf("%T has no players: watch it with viz.Simulate", p)
	}
	return nil, err
}

func stillOf(shown contest.Shown) display.Data {
	data, drawn := Render(shown.Diagram())
	if !drawn {
		return display.MakeData(display.MIMETypeText, shown.Text())
	}
	data.Data[display.MIMETypeText] = plainText(nil, shown.Text())
	return data
}

// Moves returns the moves made so far, which [Replay] can show again. In a match of [PlayBoth] they are the source's.
func (m *Match) Moves() []games.Move { return m.match.Moves() }

// Render returns the match as a notebook shows it.
func (m *Match) Render() display.Data {
	data, kernel := m.still(), host.Current()
	if kernel == nil || !kernel.Live() {
		return data
	}
	m.once.Do(func() {
		m.match.Begin(slices.Contains(m.options, SolverFirst), func(view json.RawMessage) func(json.RawMessage) {
			m.widget = widget.Open(kernel, play.Module(), view, m.match.Handle)
			return m.widget.Show
		})
	})
	data.Data[widget.MIMEType] = m.widget.Output()
	return data
}
