// Package play is a game in progress between a notebook's reader and the solver.
package play

import (
	"context"
	"fmt"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Position is a position of any kind of game, with the play that reached it.
type Position interface {
	contest.Shown
	Play() []games.Move
	Next(yield func(Position) bool)
	// Mover returns the player to move, and a sentence that says so.
	Mover() (games.Player, string)
	// Ending says how the game has ended, or is "".
	Ending() string
	// Best returns perfect play's next move, or chance's.
	Best(ctx context.Context) (games.Move, error)
	// Good returns the moves that win, or that are best, and a sentence about them.
	Good(ctx context.Context) ([]games.Move, string, error)
}

func lastMove(p Position) games.Move { return p.Play()[len(p.Play())-1] }

func after(p Position, moves ...games.Move) (Position, error) {
	for _, move := range moves {
		made := len(p.Play())
		for next := range p.Next {
			if lastMove(next) == move {
				p = next
				break
			}
		}
		if len(p.Play()) == made {
			return p, fmt.Errorf("%q is not a legal move here", move)
		}
	}
	return p, nil
}

// Contested returns the start of a game, puzzle or formula without chance.
func Contested(start contest.State) Position {
	return contested{start, &planner{start: start}}
}

type contested struct {
	state   contest.State
	planner *planner
}

func (c contested) Text() string { return c.state.Position.Text() }

func (c contested) Diagram() diagram.Diagram { return c.state.Position.Diagram() }

func (c contested) Play() []games.Move { return c.state.Play }

func (c contested) Next(yield func(Position) bool) {
	c.state.Next(func(next contest.State) bool { return yield(contested{next, c.planner}) })
}

func (c contested) Mover() (games.Player, string) {
	switch side := c.state.Chooser(); {
	case c.state.IsPuzzle():
		return games.Left, "Your move."
	case side == games.Yes:
		return games.Left, c.state.SideName(side) + " is to move."
	default:
		return games.Right, c.state.SideName(side) + " is to move."
	}
}

func (c contested) Ending() string {
	if !c.state.Over() {
		return ""
	}
	winner, err := c.state.Winner(context.Background()) // which is quick where there is no move
	score, isScored := c.state.Score()
	switch {
	case err != nil:
		return fmt.Sprintf("There is no move: %v.", err)
	case c.state.IsPuzzle() && winner == games.Yes:
		return "Solved."
	case c.state.IsPuzzle():
		return "There is no move, and it is not solved."
	case isScored && score == 0:
		return "The game is drawn."
	case isScored && max(score, -score) > 1:
		return fmt.Sprintf("%s wins by %d.", c.state.SideName(winner), max(score, -score))
	}
	return c.state.SideName(winner) + " wins."
}

func (c contested) Good(ctx context.Context) (good []games.Move, remark string, err error) {
	side := c.state.Chooser()
	for next := range c.state.Next {
		winner, err := next.Winner(ctx)
		if err != nil {
			return nil, "", err
		}
		if winner == side {
			good = append(good, next.Last())
		}
	}
	verb := "win"
	if _, isScored := c.state.Score(); isScored && side == games.No {
		verb = "win or draw"
	} else if c.state.IsPuzzle() {
		verb = "leave it solvable"
	}
	if len(good) == 0 {
		return nil, "There are no moves that " + verb + ".", nil
	}
	return good, "Moves that " + verb + ": " + listed(good), nil
}

func listed(moves []games.Move) string {
	const most = 20
	if len(moves) > most {
		return fmt.Sprintf("%s and %d more", contest.Text(moves[:most]), len(moves)-most)
	}
	return contest.Text(moves)
}

func (c contested) Best(ctx context.Context) (games.Move, error) {
	plan, cancel := c.planner.current(ctx)
	defer context.AfterFunc(ctx, cancel)()
	move, err := plan(c.state.Play)
	if err != nil {
		cancel() // a plan may remember its failure
	}
	return move, err
}

// planner keeps one plan until it is cancelled, since the first moves of two solutions
// of a puzzle can undo each other, and some plans are slow to make.
type planner struct {
	start contest.State

	mu     sync.Mutex
	plan   games.Plan
	ctx    context.Context
	cancel context.CancelFunc
}

func (p *planner) current(ctx context.Context) (games.Plan, context.CancelFunc) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.plan == nil || p.ctx.Err() != nil {
		p.ctx, p.cancel = context.WithCancel(context.WithoutCancel(ctx))
		p.plan = contest.Best(p.ctx, p.start)
	}
	return p.plan, p.cancel
}
