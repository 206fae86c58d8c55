package reduce

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Replay is a play of a source beside the play that stands for it in the target.
// A notebook draws the two, move for move.
type Replay[S, T any] []Step[S, T]

// Step is some moves on each side, and the positions that they lead to.
type Step[S, T any] struct {
	SourceMoves, TargetMoves []games.Move
	Source                   S
	Target                   T
}

// Play makes the given moves in the source, and follows them in the target. The
// first step is the start. A solution is followed in one step.
func (m Image[S, T]) Play(moves ...games.Move) (Replay[S, T], error) {
	b, err := m.reduction.bridge(context.Background(), m.Source, m.Target)
	if err != nil {
		return nil, err
	}
	steps, err := b.replay(moves)
	var replay Replay[S, T]
	for _, step := range steps {
		replay = append(replay, Step[S, T]{step.SourceMoves, step.TargetMoves, contest.As[S](step.Source), contest.As[T](step.Target)})
	}
	return replay, err
}

func (b *bridge) replay(moves []games.Move) (replay []Step[instance, instance], err error) {
	s, t := b.source, b.target
	step := func(moves []games.Move, encode func([]games.Move) []games.Move) error {
		if s, err = s.After(moves...); err != nil {
			return fmt.Errorf("in the source: %w", err)
		}
		if b.Plays == nil && len(moves) > 0 && !s.Over() {
			return errors.New("the reduction carries whole solutions only, and these moves do not finish one")
		}
		proper := encode(s.Play)
		if !contest.HasPrefix(proper, t.Play) {
			return fmt.Errorf("the target's play %s does not continue %s", contest.Text(proper), contest.Text(t.Play))
		}
		added := proper[len(t.Play):]
		if t, err = t.After(added...); err != nil {
			return fmt.Errorf("in the target: %w", err)
		}
		replay = append(replay, Step[instance, instance]{moves, added, s.Position.Value(), t.Position.Value()})
		return nil
	}
	if b.Plays == nil {
		if b.Adapt != nil && len(moves) > 0 {
			return nil, errors.New("the reduction carries whole strategies, and not single plays; see Image.Carry")
		}
		if b.Forward == nil && len(moves) > 0 {
			return nil, errors.New("the target's solution stands for a whole strategy, and not for one play; see Image.Solution")
		}
		replay = []Step[instance, instance]{{Source: s.Position.Value(), Target: t.Position.Value()}}
		if len(moves) > 0 {
			err = step(moves, b.Forward)
		}
		return replay, err
	}
	err = step(nil, b.Plays)
	for i := 0; i < len(moves) && err == nil; i++ {
		err = step(moves[i:i+1], b.Plays)
	}
	return replay, err
}

func movesOrNone(moves []games.Move, none string) string {
	if len(moves) == 0 {
		return none
	}
	return contest.Text(moves)
}

func (r Replay[S, T]) titles(i int) (source, target string) {
	none := "no move"
	if i == 0 {
		none = "start"
	}
	return movesOrNone(r[i].SourceMoves, none), movesOrNone(r[i].TargetMoves, none)
}

func (r Replay[S, T]) String() string {
	lines := make([]string, len(r))
	for i := range r {
		source, target := r.titles(i)
		lines[i] = source + " ↦ " + target
	}
	return strings.Join(lines, "\n")
}

// Diagram sets each step's source beside its target, under the moves that led there.
func (r Replay[S, T]) Diagram() diagram.Diagram {
	var rows diagram.Column
	for i, step := range r {
		source, target := r.titles(i)
		rows = append(rows, diagram.Row{
			diagram.Figure{Title: source, Body: pictureOf(contest.Show(step.Source))},
			diagram.Figure{Title: target, Body: pictureOf(contest.Show(step.Target))},
		})
	}
	return rows
}
