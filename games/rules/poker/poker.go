// Package poker has two toy pokers: Kuhn's (1950) and Leduc hold'em (Southey and others, 2005).
//
// Each player antes 1 and is dealt one card. Kuhn poker has one card more than it has players, and one round
// with a single bet of 1. Leduc has two players, two suits of three ranks, and a second round after a card
// is turned up; a round has at most a bet and a raise, of 2 in the first and 4 in the second, and a pair
// beats a high card. Player 0 opens every round.
package poker

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/solve"
)

const mostPlayers = 4

type rules struct {
	name                             string
	players, suits, rounds, mostBets int
	ranks                            string
	bets                             [2]int
}

// Position is a hand of poker in progress. Its payoffs are in chips.
type Position struct {
	rules        rules
	play, public history.Play
	cards        [mostPlayers + 1]int // the players', and then the one turned up
	paid         [mostPlayers]int     // beyond the ante
	folded       [mostPlayers]bool

	dealt, round, bets, turn int
	settled                  int // how many of those still in need not act again in this round
}

// Kuhn returns Kuhn poker before the deal. It panics unless there are 2 to 4 players.
func Kuhn(players int) Position { return history.Must(kuhn(players)) }

func kuhn(players int) (Position, error) {
	if players < 2 || players > mostPlayers {
		return Position{}, fmt.Errorf("there must be 2 to %d players, not %d", mostPlayers, players)
	}
	name := strings.TrimSuffix(fmt.Sprint("kuhn ", players), " 2")
	return Position{rules: rules{name, players, 1, 1, 1, "9TJQK"[mostPlayers-players:], [2]int{1}}}, nil
}

// Leduc returns Leduc hold'em before the deal.
func Leduc() Position { return Position{rules: rules{"leduc", 2, 2, 2, 2, "JQK", [2]int{2, 4}}} }

// Parse reads "kuhn", "kuhn 3" or "leduc", and any moves, as in "kuhn after J Q bet".
func Parse(text string) (Position, error) {
	return history.Parse(text, func(settings string) (Position, error) {
		players := 2
		if name := strings.ToLower(strings.TrimSpace(settings)); name == "leduc" {
			return Leduc(), nil
		} else if name != "kuhn" && history.Numbers(name, "kuhn %d", &players) != nil {
			return Position{}, fmt.Errorf(`%.60q is not "kuhn", "kuhn PLAYERS" or "leduc"`, name)
		}
		return kuhn(players)
	})
}

// MustParse is like [Parse], but panics on an error.
func MustParse(text string) Position { return history.Must(Parse(text)) }

func (p Position) String() string { return p.play.From(p.rules.name) }

func (p Position) card(number int) games.Move {
	name := p.rules.ranks[number/p.rules.suits:][:1]
	if p.rules.suits > 1 {
		name += []string{"♠", "♥"}[number%p.rules.suits]
	}
	return games.Move(name)
}

func (p Position) stillIn() (players []int) {
	for player := range p.rules.players {
		if !p.folded[player] {
			players = append(players, player)
		}
	}
	return players
}

// Mover is chance while a card is due.
func (p Position) Mover() games.Player {
	if p.dealt < p.rules.players+p.round {
		return games.Chance
	}
	return games.Player(p.turn)
}

// Odds is nil, as the deal is fair.
func (Position) Odds() []*big.Rat { return nil }

// Moves yields the cards that can be dealt, or else check and bet, or fold, call and raise.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	if p.round == p.rules.rounds || len(p.stillIn()) == 1 {
		return
	}
	if p.Mover() == games.Chance {
		for card := range len(p.rules.ranks) * p.rules.suits {
			if !slices.Contains(p.cards[:p.dealt], card) && !yield(p.card(card), p.deal(card)) {
				return
			}
		}
		return
	}
	moves := []games.Move{"fold", "call", "raise"}
	switch p.bets {
	case 0:
		moves = []games.Move{"check", "bet"}
	case p.rules.mostBets:
		moves = moves[:2]
	}
	for _, move := range moves {
		if !yield(move, p.act(move)) {
			return
		}
	}
}

func (p Position) deal(card int) Position {
	if p.round > 0 {
		p.public = p.public.Then(p.card(card))
	}
	p.cards[p.dealt], p.play = card, p.play.Then(p.card(card))
	p.dealt++
	return p
}

func (p Position) act(move games.Move) Position {
	p.play, p.public = p.play.Then(move), p.public.Then(move)
	switch level := slices.Max(p.paid[:]); move {
	case "fold":
		p.folded[p.turn] = true
	case "check", "call":
		p.paid[p.turn], p.settled = level, p.settled+1
	default:
		p.paid[p.turn], p.settled, p.bets = level+p.rules.bets[p.round], 1, p.bets+1
	}
	in := p.stillIn()
	if p.settled == len(in) {
		p.round, p.bets, p.settled, p.turn = p.round+1, 0, 0, in[0]
		return p
	}
	next, _ := slices.BinarySearch(in, p.turn+1)
	p.turn = in[next%len(in)]
	return p
}

// View is the mover's card, and then the betting and any card turned up.
func (p Position) View() string {
	return strings.TrimSpace(string(p.card(p.cards[p.turn])) + " " + string(p.public))
}

func (p Position) strength(player int) int {
	if p.folded[player] {
		return -1
	}
	rank := p.cards[player] / p.rules.suits
	if p.dealt > p.rules.players && rank == p.cards[p.rules.players]/p.rules.suits {
		return rank + len(p.rules.ranks)
	}
	return rank
}

// Payoff is a player's share of the pot, less what they put in.
func (p Position) Payoff(player games.Player) *big.Rat {
	pot, best, winners := 0, -1, 0
	for other := range p.rules.players {
		pot += 1 + p.paid[other]
		if strength := p.strength(other); strength > best {
			best, winners = strength, 1
		} else if strength == best {
			winners++
		}
	}
	if p.strength(int(player)) < best {
		pot = 0
	}
	return big.NewRat(int64(pot-winners*(1+p.paid[player])), int64(winners))
}

// Decide says whether the value to player 0 is at least 0.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	return solve.AtLeast(ctx, p, new(big.Rat))
}

// Diagram is a table of the players' cards and stakes.
func (p Position) Diagram() diagram.Diagram {
	table := diagram.Table{Header: []string{"player", "card", "in the pot"}}
	for player := range p.rules.players {
		card := "not dealt"
		if player < p.dealt {
			card = string(p.card(p.cards[player]))
		}
		table.Rows = append(table.Rows, []string{fmt.Sprint(player), card, fmt.Sprint(1 + p.paid[player])})
	}
	return diagram.Figure{Body: table, Caption: p.String()}
}
