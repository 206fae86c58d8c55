package tree_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// node is a game that is written out.
type node struct {
	name     games.Move
	mover    games.Player
	view     string
	odds     []*big.Rat
	children []*node
	payoffs  [2]int64
}

func (n *node) Mover() games.Player                 { return n.mover }
func (n *node) Odds() []*big.Rat                    { return n.odds }
func (n *node) View() string                        { return n.view }
func (n *node) Payoff(player games.Player) *big.Rat { return big.NewRat(n.payoffs[player], 1) }

func (n *node) Moves(yield func(games.Move, *node) bool) {
	for _, child := range n.children {
		if !yield(child.name, child) {
			return
		}
	}
}

func end(name games.Move, payoff int64) *node {
	return &node{name: name, payoffs: [2]int64{payoff, -payoff}}
}

// guess is a bent coin, which player 1 calls unseen. The calls come in either order.
func guess() *node {
	return &node{mover: games.Chance, odds: []*big.Rat{big.NewRat(1, 3), big.NewRat(2, 3)}, children: []*node{
		{name: "heads", mover: 1, children: []*node{end("h", -1), end("t", 1)}},
		{name: "tails", mover: 1, children: []*node{end("t", -1), end("h", 1)}},
	}}
}

func build(t *testing.T, game *node) (*tree.Tree, error) {
	t.Helper()
	meter := budget.Start(games.WithMemory(t.Context(), 1<<20))
	return tree.Build(&meter, tree.Of(game)), meter.Err
}

func TestPayoffsFollowMovesByName(t *testing.T) {
	game, err := build(t, guess())
	if err != nil || len(game.Sets) != 1 || game.CheckRecall(1) != nil || game.CheckOpposed() != nil {
		t.Fatalf("got %v, %v", game, err)
	}
	for _, c := range []struct {
		choice games.Choice
		want   string
	}{
		{games.Choice{Player: 1, Moves: []games.Move{"t"}}, "[-1/3 1/3]"},
		{games.Choice{Player: 1, Moves: []games.Move{"t", "h"}, Odds: []*big.Rat{big.NewRat(1, 4), big.NewRat(3, 4)}}, "[1/6 -1/6]"},
		{games.Choice{Player: 1, Moves: []games.Move{"edge"}}, `"edge" is not among the moves h, t`},
		{games.Choice{Player: 1}, "there is no move"},
		{games.Choice{Player: 0, Moves: []games.Move{"t"}}, "which player 0 never has"},
	} {
		profile, err := game.Profile(games.Policy{c.choice})
		got, meter := fmt.Sprint(err), budget.Start(t.Context())
		if err == nil {
			got = fmt.Sprint(game.Payoffs(&meter, profile))
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%v: got %s, want %s", c.choice, got, c.want)
		}
	}
}

func TestFaultsNameTheNode(t *testing.T) {
	for want, spoil := range map[string]func(*node){
		"at the start: the probabilities sum to 2/3, not to 1": func(n *node) { n.odds[1] = n.odds[0] },
		"at the start: there are 1 probabilities for 2 moves":  func(n *node) { n.odds = n.odds[:1] },
		"at the start: move 1 has the probability -1":          func(n *node) { n.odds = []*big.Rat{big.NewRat(-1, 1), big.NewRat(2, 1)} },
		"at the node after tails: player 1 may play t, x, but": func(n *node) { n.children[1].children[1].name = "x" },
		`at the node after tails: two moves have the name "t"`: func(n *node) { n.children[1].children[1].name = "t" },
		"at the node after heads: the mover is -2":             func(n *node) { n.children[0].mover = -2 },
		"0 at the node after heads, h, but to 2 at the node":   func(n *node) { n.children[1].children[1].payoffs[1] = 1 },
		"player 1 lacks perfect recall":                        func(n *node) { n.mover, n.view = 1, "tossing" },
	} {
		start := guess()
		spoil(start)
		game, err := build(t, start)
		if err == nil {
			err = errors.Join(game.CheckOpposed(), game.CheckRecall(1))
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEndlessGameIsUnknown(t *testing.T) {
	loop := &node{name: "again"}
	loop.children = []*node{loop}
	if _, err := build(t, loop); !errors.Is(err, games.ErrUnknown) {
		t.Errorf("got %v", err)
	}
}
