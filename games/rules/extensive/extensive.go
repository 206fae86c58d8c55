// Package extensive has games that are written out as trees, and reads and writes Gambit's .efg files.
package extensive

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Game is a node of a game tree. A file's player 1 is player 0 here.
type Game struct {
	title, comment string
	players        []string
	at             *node
	earned         []*outcome // above at
}

type node struct {
	label    string
	set      *set // nil at an end
	outcome  *outcome
	children []*node
}

// set is an information set, or a draw by chance.
type set struct {
	player      games.Player
	number      int
	label, view string
	actions     []string
	moves       []games.Move // the actions, made distinct
	odds        []*big.Rat
}

type outcome struct {
	number  int
	label   string
	payoffs []*big.Rat
}

// Of writes out a game. Its teams, if any, become players with the same payoffs.
func Of[G games.Stochastic[G]](ctx context.Context, position G) (Game, error) {
	return writeOut(ctx, tree.Of(position), false)
}

// Forgetful writes out a game with each team as one player, who at each turn knows only what that member would.
func Forgetful[G games.Teamed[G]](ctx context.Context, position G) (Game, error) {
	return writeOut(ctx, tree.Of(position), true)
}

func writeOut(ctx context.Context, start tree.Position, merged bool) (Game, error) {
	meter := budget.Start(ctx)
	t := tree.Build(&meter, start)
	if meter.Err != nil {
		return Game{}, meter.Err
	}
	var g Game
	var paid []int // for each player of g, one of t who has their payoffs
	playerOf, seats := make([]games.Player, t.Players), map[games.Player]games.Player{}
	for player, name := range t.Names {
		seat := games.Player(player)
		if merged {
			seat, name = t.Team(seat), "the team of "+name
		}
		if _, taken := seats[seat]; !taken {
			seats[seat], paid, g.players = games.Player(len(paid)), append(paid, player), append(g.players, name)
		}
		playerOf[player] = seats[seat]
	}
	counts := map[games.Player]int{}
	newSet := func(player games.Player, label string, moves []games.Move) *set {
		counts[player]++
		s := &set{player: player, number: counts[player], label: label, view: label, moves: moves}
		for _, move := range moves {
			s.actions = append(s.actions, string(move))
		}
		return s
	}
	sets, nodes := make([]*set, len(t.Sets)), make([]node, len(t.Nodes))
	for i, s := range t.Sets {
		if merged {
			s.View = t.Names[s.Player] + ": " + s.View
		}
		sets[i] = newSet(playerOf[s.Player], s.View, s.Moves)
	}
	for i, from := range t.Nodes {
		var moves []games.Move
		var odds []*big.Rat
		for child := from.First; child < from.First+from.Count; child++ {
			nodes[i].children = append(nodes[i].children, &nodes[child])
			moves, odds = append(moves, t.Nodes[child].Move), append(odds, t.Nodes[child].Odds)
		}
		switch from.Kind {
		case tree.Choice:
			nodes[i].set = sets[from.Set]
		case tree.Draw:
			nodes[i].set = newSet(games.Chance, "", moves)
			nodes[i].set.odds = odds
		default:
			nodes[i].outcome = &outcome{number: i + 1}
			for _, player := range paid {
				nodes[i].outcome.payoffs = append(nodes[i].outcome.payoffs, from.Payoffs[player])
			}
		}
	}
	g.at = &nodes[0]
	return g, nil
}

// Mover is a player or chance.
func (g Game) Mover() games.Player { return g.at.set.player }

// Odds are the probabilities of chance's moves.
func (g Game) Odds() []*big.Rat { return g.at.set.odds }

// View is the label of the information set, or its number after a # if labels do not tell the player's sets apart.
func (g Game) View() string { return g.at.set.view }

// Side returns a player's name.
func (g Game) Side(player games.Player) string {
	if player < 0 || int(player) >= len(g.players) || g.players[player] == "" {
		return fmt.Sprint("player ", int(player))
	}
	return g.players[player]
}

// Moves yields the actions, which are numbered if their labels do not tell them apart.
func (g Game) Moves(yield func(games.Move, Game) bool) {
	if g.at == nil {
		return
	}
	next := g
	next.earned = g.outcomes()
	for i, child := range g.at.children {
		if next.at = child; !yield(g.at.set.moves[i], next) {
			return
		}
	}
}

func (g Game) outcomes() []*outcome {
	if g.at == nil || g.at.outcome == nil {
		return g.earned
	}
	return append(slices.Clip(g.earned), g.at.outcome)
}

// Payoff is the sum of the outcomes on the way.
func (g Game) Payoff(player games.Player) *big.Rat {
	sum := new(big.Rat)
	for _, o := range g.outcomes() {
		sum.Add(sum, o.payoffs[player])
	}
	return sum
}

// Decide says whether the value to the first player is at least 1.
func (g Game) Decide(ctx context.Context) (games.Decision, error) {
	return solve.AtLeast(ctx, g, big.NewRat(1, 1))
}

// Diagram draws the tree, or counts its nodes if it is large.
func (g Game) Diagram() diagram.Diagram {
	written, err := solve.TreeOf(context.Background(), g, nil)
	if err != nil {
		return diagram.Figure{Caption: err.Error()}
	}
	if picture := written.Diagram(); picture != nil {
		return picture
	}
	return diagram.Figure{Title: g.title, Caption: written.String()}
}
