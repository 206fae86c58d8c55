package tree

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Profile has, for each set, the probability of each of its moves, or nil where a policy is silent.
type Profile [][]*big.Rat

// Profile checks a policy against the tree. Views that the tree lacks are an error.
func (t *Tree) Profile(policy games.Policy) (Profile, error) {
	numbers := make(map[setName]int, len(t.Sets))
	for number, set := range t.Sets {
		numbers[setName{set.Player, set.View}] = number
	}
	profile := make(Profile, len(t.Sets))
	for _, choice := range policy {
		number, ok := numbers[setName{choice.Player, choice.View}]
		if !ok {
			return nil, fmt.Errorf("the policy speaks of the view %q, which player %d never has", choice.View, choice.Player)
		}
		odds, err := spread(choice, t.Sets[number].Moves)
		if err != nil {
			return nil, fmt.Errorf("in the policy of %s with the view %q: %w", t.Names[choice.Player], choice.View, err)
		}
		if profile[number] != nil {
			return nil, fmt.Errorf("the policy has two choices for %s with the view %q", t.Names[choice.Player], choice.View)
		}
		profile[number] = odds
	}
	return profile, nil
}

// spread returns the probability that a choice gives each legal move.
func spread(choice games.Choice, legal []games.Move) ([]*big.Rat, error) {
	if len(choice.Moves) == 0 {
		return nil, errors.New("there is no move")
	}
	odds, err := CheckOdds(choice.Odds, len(choice.Moves))
	if err != nil {
		return nil, err
	}
	all := make([]*big.Rat, len(legal))
	for i := range all {
		all[i] = new(big.Rat)
	}
	for i, move := range choice.Moves {
		at := slices.Index(legal, move)
		if at < 0 {
			return nil, fmt.Errorf("%q is not among the moves %s", move, Listed(legal))
		}
		all[at].Add(all[at], odds[i])
	}
	return all, nil
}

// Payoffs returns what each player expects under a profile, which may be silent only
// where play never comes. It draws a move afresh each time that play enters a set.
func (t *Tree) Payoffs(m *budget.Meter, profile Profile) []*big.Rat {
	payoffs := make([]*big.Rat, t.Players)
	for player := range payoffs {
		payoffs[player] = new(big.Rat)
	}
	type arrival struct {
		node int32
		odds *big.Rat
	}
	for stack := []arrival{{0, big.NewRat(1, 1)}}; len(stack) > 0 && m.Live(); {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		node := t.Nodes[at.node]
		for player, payoff := range node.Payoffs {
			payoffs[player].Add(payoffs[player], new(big.Rat).Mul(at.odds, payoff))
		}
		if node.Kind == Choice && profile[node.Set] == nil {
			set := t.Sets[node.Set]
			m.Fail(fmt.Errorf("the policy does not say what %s does with the view %q, at %s", t.Names[set.Player], set.View, t.Place(at.node)))
			break
		}
		for move := range node.Count {
			odds := t.Nodes[node.First+move].Odds
			if node.Kind == Choice {
				odds = profile[node.Set][move]
			}
			if odds.Sign() > 0 {
				stack = append(stack, arrival{node.First + move, new(big.Rat).Mul(at.odds, odds)})
			}
		}
	}
	return payoffs
}
