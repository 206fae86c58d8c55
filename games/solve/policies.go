package solve

import (
	"context"
	"math/big"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Payoffs returns exactly what each player expects if all follow a policy. It walks the
// game's tree and searches nothing, so it checks a solver's policy. The policy may be silent
// about views that play never reaches.
func Payoffs[G games.Hidden[G]](ctx context.Context, position G, policy games.Policy) ([]*big.Rat, error) {
	return payoffs(ctx, tree.Of(position), policy)
}

func payoffs(ctx context.Context, start tree.Position, policy games.Policy) ([]*big.Rat, error) {
	meter := budget.Start(ctx)
	t := tree.Build(&meter, start)
	if meter.Err != nil {
		return nil, meter.Err
	}
	profile, err := t.Profile(policy)
	if err != nil {
		return nil, err
	}
	if expected := t.Payoffs(&meter, profile); meter.Err == nil {
		return expected, nil
	}
	return nil, meter.Err
}

// Exploitability returns exactly how much a player can gain by leaving a policy that all follow, on
// average over the players. It is 0 at an equilibrium. Where the policy is silent, every move is
// equally likely. Each player must have perfect recall.
func Exploitability[G games.Hidden[G]](ctx context.Context, position G, policy games.Policy) (*big.Rat, error) {
	found, err := onTree(ctx, tree.Of(position), func(m *budget.Meter, t *tree.Tree) Expectation { return exploitability(m, t, policy) })
	return found.Low, err
}

func exploitability(m *budget.Meter, t *tree.Tree, policy games.Policy) Expectation {
	profile, err := t.Profile(policy)
	for player := 0; player < t.Players && err == nil; player++ {
		err = t.CheckRecall(games.Player(player))
	}
	if err != nil {
		m.Fail(err)
		return Expectation{}
	}
	for number, set := range t.Sets {
		if profile[number] == nil {
			profile[number], _ = tree.CheckOdds(nil, len(set.Moves))
		}
	}
	gain := new(big.Rat)
	for player, payoff := range t.Payoffs(m, profile) {
		gain.Sub(gain.Add(gain, t.BestResponse(m, profile, games.Player(player))), payoff)
	}
	gain.Quo(gain, big.NewRat(int64(t.Players), 1))
	return Expectation{Low: gain, High: gain}
}
