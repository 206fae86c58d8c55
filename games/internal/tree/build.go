package tree

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"unsafe"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// What the meter is charged, with room for a slice to grow and for the position at an end.
const (
	nodeBytes = 3 * int64(unsafe.Sizeof(Node{}))
	setBytes  = 3 * int64(unsafe.Sizeof(Set{}))
)

// Build writes out the game that starts at a position. The tree must not be used if the
// meter's Err is then set, as it is by a fault in the game, or by one too large or endless.
func Build(m *budget.Meter, start Position) *Tree {
	b := builder{Tree: &Tree{Nodes: []Node{{Parent: -1}}, Players: 1}, meter: m, sets: map[setName]int32{}}
	stack := []visit{{0, start}}
	for len(stack) > 0 && m.Live() {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		children, err := b.expand(top)
		if err != nil {
			m.Fail(fmt.Errorf("at %s: %w", b.Place(top.node), err))
		}
		for _, child := range slices.Backward(children) {
			stack = append(stack, child)
		}
	}
	b.namePlayers(start)
	for _, end := range b.ends {
		if !m.Live() {
			break
		}
		if err := b.pay(end); err != nil {
			m.Fail(fmt.Errorf("at %s: %w", b.Place(end.node), err))
		}
	}
	return b.Tree
}

type builder struct {
	*Tree
	meter *budget.Meter
	sets  map[setName]int32
	ends  []visit // paid once the players are known
}

type setName struct {
	player games.Player
	view   string
}

type visit struct {
	node     int32
	position Position
}

func (b *builder) expand(v visit) (children []visit, err error) {
	b.meter.Nodes++
	var moves []games.Move
	next := map[games.Move]Position{}
	for move, position := range v.position.Moves {
		if next[move] != nil {
			return nil, fmt.Errorf("two moves have the name %q", move)
		}
		if !b.meter.Live() || !b.meter.Reserve(nodeBytes+int64(len(move))) {
			return nil, nil
		}
		moves, next[move] = append(moves, move), position
	}
	if len(moves) == 0 {
		b.ends = append(b.ends, v)
		return nil, nil
	}
	if len(b.Nodes)+len(moves) > math.MaxInt32 {
		return nil, fmt.Errorf("%w: the tree has over %d nodes", games.ErrUnknown, math.MaxInt32)
	}
	node := &b.Nodes[v.node]
	node.First, node.Count = int32(len(b.Nodes)), int32(len(moves))
	odds := make([]*big.Rat, len(moves))
	if mover := v.position.Mover(); mover == games.Chance {
		node.Kind = Draw
		odds, err = CheckOdds(v.position.Odds(), len(moves))
	} else {
		node.Kind = Choice
		moves, err = b.join(v, mover, moves, next)
	}
	if err != nil {
		return nil, err
	}
	for i, move := range moves {
		children = append(children, visit{int32(len(b.Nodes)), next[move]})
		b.Nodes = append(b.Nodes, Node{Move: move, Odds: odds[i], Parent: v.node})
	}
	return children, nil
}

// join puts a choice in its information set, and returns its moves in that set's order.
func (b *builder) join(v visit, mover games.Player, moves []games.Move, next map[games.Move]Position) ([]games.Move, error) {
	if mover < 0 {
		return nil, fmt.Errorf("the mover is %d, but players count from 0 and chance is games.Chance", mover)
	}
	b.Players = max(b.Players, int(mover)+1)
	view, hidden := v.position.View()
	if !hidden {
		view = joined(b.Play(v.node))
	}
	number, met := b.sets[setName{mover, view}]
	if !met || !hidden {
		number = int32(len(b.Sets))
		b.meter.Reserve(setBytes + int64(len(view)))
		b.sets[setName{mover, view}] = number
		b.Sets = append(b.Sets, Set{Player: mover, View: view, Moves: moves})
	}
	set := &b.Sets[number]
	if len(moves) != len(set.Moves) || slices.ContainsFunc(set.Moves, func(move games.Move) bool { return next[move] == nil }) {
		return nil, fmt.Errorf("%s may play %s, but at %s, with the same view %q, %s: the members of an information set must offer the same moves",
			v.position.Name(mover), Listed(moves), b.Place(set.Members[0]), view, Listed(set.Moves))
	}
	set.Members, b.Nodes[v.node].Set = append(set.Members, v.node), number
	return set.Moves, nil
}

func (b *builder) namePlayers(start Position) {
	for number := range b.Players {
		player := games.Player(number)
		b.Names = append(b.Names, start.Name(player))
		team, teamed := start.Team(player)
		if !teamed {
			continue
		}
		if b.Teams = append(b.Teams, team); team != games.Left && team != games.Right {
			b.meter.Fail(fmt.Errorf("the team of %s is %v, not games.Left or games.Right", b.Names[player], team))
		}
	}
}

func (b *builder) pay(end visit) error {
	payoffs := make([]*big.Rat, b.Players)
	b.meter.Reserve(int64(b.Players) * int64(unsafe.Sizeof(big.Rat{})))
	for player := range payoffs {
		if payoffs[player] = end.position.Payoff(games.Player(player)); payoffs[player] == nil {
			return fmt.Errorf("the payoff of %s is nil", b.Names[player])
		}
		if b.Teams == nil {
			continue
		}
		if mate := slices.Index(b.Teams, b.Teams[player]); payoffs[mate].Cmp(payoffs[player]) != 0 {
			return fmt.Errorf("%s gets %s and %s gets %s, but the members of a team must have one payoff",
				b.Names[mate], payoffs[mate].RatString(), b.Names[player], payoffs[player].RatString())
		}
	}
	b.Nodes[end.node].Payoffs = payoffs
	return nil
}
