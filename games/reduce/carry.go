package reduce

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Carry turns one side's plan for the source into its plan for the target, which
// wins if the given one does. The source's solver is never used. The target's is,
// under ctx, where play leaves the construction.
func (m Image[S, T]) Carry(ctx context.Context, side games.Verdict, plan games.Plan) (games.Plan, error) {
	b, err := m.reduction.bridge(ctx, m.Source, m.Target)
	if err != nil {
		return nil, err
	}
	return b.Carry(side, plan), nil
}

// ReadBack turns a plan for the target into the same side's plan for the source.
// Where the plan leaves proper play, the target's solver picks a proper move, so
// such a plan must be able to play on from any position that it can win.
func (m Image[S, T]) ReadBack(ctx context.Context, plan games.Plan) (games.Plan, error) {
	b, err := m.reduction.bridge(ctx, m.Source, m.Target)
	if err != nil {
		return nil, err
	}
	if !b.readsBack() {
		return nil, errors.New("the reduction carries solutions to the target, but not back")
	}
	return b.ReadBack(plan), nil
}

// Solution solves the source, which must be a yes instance, and returns the solution
// of the target that the reduction makes of that. It has been replayed. The target's
// solver is not used, so the target may be far too large for it.
func (m Image[S, T]) Solution(ctx context.Context) ([]games.Move, error) {
	b, err := m.reduction.bridge(ctx, m.Source, m.Target)
	if err != nil {
		return nil, err
	}
	return b.CarrySolution()
}

func (d *definition) bridge(ctx context.Context, source, target instance) (*bridge, error) {
	if d == nil || d.carrier == nil {
		return nil, errCarriesNothing
	}
	b, err := newBridge(ctx, d, source, target)
	if !b.carries(games.Yes) {
		return nil, errCarriesNothing
	}
	return b, err
}

var errCarriesNothing = errors.New("the reduction does not say how play corresponds: give it WithPlays, WithSolutions, WithCarrier or PlayByPlay")

// bridge is an image made ready to play on.
type bridge struct {
	Carrier
	ctx      context.Context
	source   contest.State
	target   contest.State
	searched bool
}

func newBridge(ctx context.Context, d *definition, source, target instance) (*bridge, error) {
	b := &bridge{ctx: ctx, Carrier: d.carrier(source)}
	var sourceErr, targetErr error
	b.source, sourceErr = contest.Start(d.source(source))
	b.target, targetErr = contest.Start(d.target(target))
	return b, errors.Join(sourceErr, targetErr)
}

func (b *bridge) Carry(side games.Verdict, plan games.Plan) games.Plan {
	carried, best := b.carry(side, plan), contest.Best(b.ctx, b.target)
	return func(play []games.Move) (games.Move, error) {
		move, err := carried(play)
		if errors.Is(err, contest.ErrSearch) {
			return best(play)
		}
		return move, err
	}
}

func (b *bridge) encode(s contest.State) []games.Move { return b.Plays(slices.Clone(s.Play)) }

// carry returns a plan that gives contest.ErrSearch where it has no move of its own.
func (b *bridge) carry(side games.Verdict, plan games.Plan) games.Plan {
	if b.Adapt != nil {
		adapted := b.Adapt(side, plan)
		return func(play []games.Move) (games.Move, error) {
			move, err := adapted(play)
			if move == "" && err == nil {
				err = contest.ErrSearch
			}
			return move, err
		}
	}
	if b.Plays == nil {
		return scripted(func() ([]games.Move, error) { return b.solutionFrom(plan) })
	}
	return func(play []games.Move) (games.Move, error) {
		move, err := b.properMove(side, plan, play)
		if move == "" && err == nil && b.Replies != nil {
			move = b.Replies(play)
		}
		if move == "" && err == nil {
			err = contest.ErrSearch
		}
		return move, err
	}
}

// properMove plays the source along with the target's play, until its encoding
// runs ahead. It returns "" if the play is not proper, or the source is over.
func (b *bridge) properMove(side games.Verdict, plan games.Plan, play []games.Move) (games.Move, error) {
	for s := b.source; ; {
		switch proper := b.encode(s); {
		case len(proper) > len(play) && contest.HasPrefix(proper, play):
			return proper[len(play)], nil
		case !contest.HasPrefix(play, proper) || s.Over():
			return "", nil
		case s.Chooser() == side:
			move, err := plan(slices.Clone(s.Play))
			if err == nil {
				s, err = s.After(move)
			}
			if err != nil {
				return "", fmt.Errorf("in the source: %w", err)
			}
		default:
			var found bool
			if s, found = b.opponentsMove(s, play); !found {
				return "", nil
			}
		}
	}
}

// opponentsMove returns the source move that the play has gone furthest in making.
func (b *bridge) opponentsMove(s contest.State, play []games.Move) (best contest.State, found bool) {
	furthest := -1
	for next := range s.Next {
		proper := b.encode(next)
		if made := min(len(proper), len(play)); made > furthest && slices.Equal(proper[:made], play[:made]) {
			best, furthest = next, made
		}
	}
	return best, furthest >= 0
}

// candidate is a source move with the whole proper play that it leads to.
type candidate struct {
	move   games.Move
	proper []games.Move
}

func (b *bridge) ReadBack(plan games.Plan) games.Plan {
	if b.Plays == nil {
		return contest.Lazily(func() (games.Plan, error) {
			end, err := contest.Playout(b.target, plan)
			if err != nil {
				return nil, err
			}
			return b.planFrom(end.Play), nil
		})
	}
	return func(play []games.Move) (games.Move, error) {
		s, err := b.source.After(play...)
		if err != nil {
			return "", err
		}
		var candidates []candidate
		for next := range s.Next {
			candidates = append(candidates, candidate{next.Last(), b.encode(next)})
		}
		if move, err := b.chosenBy(plan, s, slices.Clone(candidates)); move != "" || err != nil {
			return move, err
		}
		return b.keepingTheWin(s.Chooser(), candidates)
	}
}

// chosenBy follows a target plan until it has made one candidate's moves. It
// returns "" if the plan leaves proper play, or its choice is unclear.
func (b *bridge) chosenBy(plan games.Plan, s contest.State, candidates []candidate) (games.Move, error) {
	t, err := b.target.After(b.encode(s)...)
	for err == nil && len(candidates) > 0 {
		made := len(t.Play)
		if slices.ContainsFunc(candidates, func(c candidate) bool { return len(c.proper) <= made }) {
			if len(candidates) > 1 {
				break
			}
			return candidates[0].move, nil
		}
		move := candidates[0].proper[made]
		if t.Chooser() == s.Chooser() {
			if move, err = plan(slices.Clone(t.Play)); err != nil {
				break
			}
		}
		candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.proper[made] != move })
		t, err = t.After(move)
	}
	if err != nil {
		return "", fmt.Errorf("in the target: %w", err)
	}
	return "", nil
}

func (b *bridge) keepingTheWin(side games.Verdict, candidates []candidate) (games.Move, error) {
	b.searched = true
	for _, c := range candidates {
		t, err := b.target.After(c.proper...)
		if err != nil {
			return "", fmt.Errorf("in the target: %w", err)
		}
		if winner, err := t.Winner(b.ctx); err != nil {
			return "", err
		} else if winner == side {
			return c.move, nil
		}
	}
	return "", errors.New("no proper move wins the target")
}
