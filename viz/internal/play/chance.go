package play

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Chancy returns the start of a game with chance or hidden information. Its position must be a [games.Stochastic].
func Chancy(start contest.Position) Position {
	return chancy{open{start}, nil, games.Left, &policy{start: open{start}}}
}

type stochastic interface {
	Mover() games.Player
	Odds() []*big.Rat
	Payoff(games.Player) *big.Rat
}

// open, hidden and teamed give a position of any type the methods that solve.Expect asks for.
type open struct{ contest.Position }

func (o open) rules() stochastic { return contest.As[stochastic](o.Methods()) }

func (o open) Mover() games.Player { return o.rules().Mover() }

func (o open) Odds() []*big.Rat { return o.rules().Odds() }

func (o open) Payoff(player games.Player) *big.Rat { return o.rules().Payoff(player) }

func (o open) String() string { return o.Text() }

func (o open) AppendKey(key []byte) []byte { return append(key, contest.Key(o.Position)...) }

func (o open) Moves(yield func(games.Move, open) bool) {
	o.Position.Moves(func(move games.Move, next contest.Position) bool { return yield(move, open{next}) })
}

type viewer interface{ View() string }

func (o open) hides() bool {
	_, hides := o.Methods().(viewer)
	return hides
}

// view returns all that the mover knows.
func (o open) view() string {
	if o.hides() {
		return contest.As[viewer](o.Methods()).View()
	}
	return o.Text()
}

type hidden struct{ open }

func (h hidden) View() string { return h.view() }

func (h hidden) AppendKey(key []byte) []byte { return h.open.AppendKey(key) }

func (h hidden) Moves(yield func(games.Move, hidden) bool) {
	h.open.Moves(func(move games.Move, next open) bool { return yield(move, hidden{next}) })
}

type teams interface {
	Team(games.Player) games.Player
}

type teamed struct{ hidden }

func (t teamed) Team(player games.Player) games.Player {
	return contest.As[teams](t.Methods()).Team(player)
}

func (t teamed) AppendKey(key []byte) []byte { return t.open.AppendKey(key) }

func (t teamed) Moves(yield func(games.Move, teamed) bool) {
	t.hidden.Moves(func(move games.Move, next hidden) bool { return yield(move, teamed{next}) })
}

// policy is optimal play from the start, found when it is first needed.
type policy struct {
	start   open
	mu      sync.Mutex
	choices map[string]games.Choice
}

func (p *policy) at(ctx context.Context, position open) (games.Choice, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.choices == nil {
		found, err := p.solve(ctx)
		if err != nil {
			return games.Choice{}, err
		}
		p.choices = map[string]games.Choice{}
		for _, choice := range found.Policy {
			p.choices[fmt.Sprint(int(choice.Player), " ", choice.View)] = choice
		}
	}
	choice, known := p.choices[fmt.Sprint(int(position.Mover()), " ", position.view())]
	if !known {
		return choice, errors.New("the solver has no policy for this player here")
	}
	return choice, nil
}

func (p *policy) solve(ctx context.Context) (solve.Expectation, error) {
	_, hasTeams := p.start.Methods().(teams)
	switch {
	case p.start.hides() && hasTeams:
		return solve.Expect(ctx, teamed{hidden{p.start}})
	case p.start.hides():
		return solve.Expect(ctx, hidden{p.start})
	}
	return solve.Expect(ctx, p.start)
}

type chancy struct {
	position open
	play     []games.Move
	players  games.Player // the last of those who have moved
	policy   *policy
}

// secret reports whether the position holds more than the reader may see.
func (c chancy) secret() bool { return c.position.hides() && c.Ending() == "" }

func (c chancy) Text() string {
	switch {
	case !c.secret():
		return c.position.Text()
	case c.position.Mover() == games.Chance:
		return "(hidden)"
	}
	return fmt.Sprintf("Player %d sees: %s", c.position.Mover(), c.position.view())
}

func (c chancy) Diagram() diagram.Diagram {
	if c.secret() {
		return nil
	}
	return c.position.Diagram()
}

func (c chancy) Play() []games.Move { return c.play }

func (c chancy) Next(yield func(Position) bool) {
	c.position.Moves(func(move games.Move, next open) bool {
		return yield(chancy{next, append(slices.Clip(c.play), move), max(c.players, c.position.Mover()), c.policy})
	})
}

func (c chancy) Mover() (games.Player, string) {
	mover := c.position.Mover()
	if mover == games.Chance {
		return mover, "Chance is to move."
	}
	return mover, fmt.Sprintf("Player %d is to move.", mover)
}

func (c chancy) Ending() string {
	for range c.position.Moves {
		return ""
	}
	var payoffs []string
	for player := range c.players + 1 {
		payoffs = append(payoffs, fmt.Sprintf("Player %d gets %s.", player, c.position.Payoff(player).RatString()))
	}
	return strings.Join(payoffs, " ")
}

func (c chancy) choice(ctx context.Context) (games.Choice, error) {
	choice := games.Choice{Player: c.position.Mover()}
	for move := range c.position.Moves {
		choice.Moves = append(choice.Moves, move)
	}
	switch {
	case choice.Player == games.Chance:
		choice.Odds = c.position.Odds()
	case len(choice.Moves) > 1:
		return c.policy.at(ctx, c.position)
	}
	return choice, nil
}

func (c chancy) Best(ctx context.Context) (games.Move, error) {
	choice, err := c.choice(ctx)
	if err != nil {
		return "", err
	}
	drawn := rand.Float64()
	for i, odds := range choice.Odds {
		share, _ := odds.Float64()
		if drawn -= share; drawn < 0 {
			return choice.Moves[i], nil
		}
	}
	return choice.Moves[rand.IntN(len(choice.Moves))], nil
}

func (c chancy) Good(ctx context.Context) ([]games.Move, string, error) {
	choice, err := c.choice(ctx)
	return choice.Moves, "Optimal play: " + choice.String(), err
}
