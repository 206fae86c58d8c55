// Package markov solves games of chance with nothing hidden, for up to two opposed players, on
// the graph of their positions. Values are player 0's, and endless play pays 0.
package markov

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/internal/budget"
)

type kind int8

const (
	end kind = iota
	draw
	maximiser
	minimiser
)

type state struct {
	next   []int32
	odds   []*big.Rat // of a draw; none is 0
	payoff *big.Rat
	kind   kind
}

// Graph has every position that play can reach. The first is the start.
type Graph struct {
	states    []state
	positions []tree.Position
	parts     [][]int32 // strongly connected, each after those that it leads to
	meter     *budget.Meter

	sum      *big.Rat // of the payoffs, in a game for two
	twoSided bool
	signs    [3]bool // which of −1, 0 and 1 the payoffs have
}

// Build lists the positions. The graph must not be used if the meter's Err is then set.
func Build(m *budget.Meter, start tree.Position) *Graph {
	const stateBytes, moveBytes = 240, 16
	g, numbers := &Graph{meter: m}, map[string]int32{}
	number := func(p tree.Position) int32 {
		key, err := p.Key()
		n, met := numbers[string(key)]
		if err != nil {
			m.Fail(err)
		} else if m.Reserve(moveBytes); !met && m.Reserve(stateBytes+int64(len(key))) {
			n, numbers[string(key)], g.positions = int32(len(g.positions)), int32(len(g.positions)), append(g.positions, p)
		}
		return n
	}
	if start.Hidden() {
		m.Fail(errors.New("the game has a View, so its players may not see everything; use solve.Expect"))
	}
	uniform := map[int][]*big.Rat{}
	for number(start); len(g.states) < len(g.positions) && m.Live(); m.Nodes++ {
		p := g.positions[len(g.states)]
		s, err := g.stateOf(p, number, uniform)
		if g.states = append(g.states, s); err != nil {
			m.Fail(fmt.Errorf("at %s: %w", p.Text(), err))
		}
	}
	if m.Err == nil {
		g.checkOpposed()
		g.parts = g.components(nil, nil)
	}
	return g
}

func (g *Graph) stateOf(p tree.Position, number func(tree.Position) int32, uniform map[int][]*big.Rat) (s state, err error) {
	var options []tree.Position
	for _, next := range p.Moves {
		const optionBytes = 64
		if options = append(options, next); !g.meter.Live() || !g.meter.Affords(optionBytes*int64(len(options))) && !g.meter.Reserve(optionBytes*int64(len(options))) {
			return s, nil
		}
	}
	if len(options) == 0 {
		if s.payoff = p.Payoff(0); s.payoff == nil {
			return s, errors.New("the payoff is nil")
		}
		g.signs[s.payoff.Sign()+1] = true
		return s, nil
	}
	switch mover := p.Mover(); mover {
	case games.Left:
		s.kind = maximiser
	case games.Right:
		s.kind, g.twoSided = minimiser, true
	case games.Chance:
		odds := p.Odds()
		if s.kind = draw; odds == nil && uniform[len(options)] == nil {
			uniform[len(options)], _ = tree.CheckOdds(nil, len(options))
		}
		if s.odds = uniform[len(options)]; odds != nil {
			s.odds, options, err = possible(odds, options)
		}
	default:
		err = fmt.Errorf("the mover is %d, but this solver takes only players 0 and 1, and games.Chance", mover)
	}
	for _, next := range options {
		s.next = append(s.next, number(next))
	}
	return s, err
}

// possible leaves out the moves that chance never makes.
func possible(odds []*big.Rat, options []tree.Position) (kept []*big.Rat, moves []tree.Position, err error) {
	odds, err = tree.CheckOdds(odds, len(options))
	for i, p := range odds {
		if p.Sign() > 0 {
			kept, moves = append(kept, p), append(moves, options[i])
		}
	}
	return kept, moves, err
}

func (g *Graph) checkOpposed() {
	var first tree.Position
	for i, s := range g.states {
		if s.kind != end || !g.twoSided {
			continue
		}
		p := g.positions[i]
		if p.Payoff(1) == nil {
			g.meter.Fail(fmt.Errorf("at %s: the payoff of %s is nil", p.Text(), p.Name(1)))
			return
		}
		if sum := new(big.Rat).Add(s.payoff, p.Payoff(1)); first == nil {
			first, g.sum = p, sum
		} else if sum.Cmp(g.sum) != 0 {
			g.meter.Fail(fmt.Errorf("the game is not zero-sum or constant-sum: the payoffs add up to %s at %s, but to %s at %s",
				g.sum.RatString(), first.Text(), sum.RatString(), p.Text()))
			return
		}
	}
}

// Size returns the number of positions.
func (g *Graph) Size() int { return len(g.states) }

func (g *Graph) cyclic(part []int32) bool {
	return len(part) > 1 || slices.Contains(g.states[part[0]].next, part[0])
}

// Cycle returns the text of a position that can come back, or false if there is none.
func (g *Graph) Cycle() (string, bool) {
	for _, part := range g.parts {
		if g.cyclic(part) {
			return g.positions[part[0]].Text(), true
		}
	}
	return "", false
}

// orient reports whether play can go on for ever, and then makes every payoff at least 0, by
// exchanging the players if need be. Endless play is then what the minimiser wants. It returns
// −1 if it has exchanged them, and else 1.
func (g *Graph) orient() (endless bool, sign int) {
	i := slices.IndexFunc(g.parts, func(part []int32) bool { return g.cyclic(part) && g.endComponents(part, nil) != nil })
	if i < 0 {
		return false, 1
	}
	switch at := g.positions[g.parts[i][0]].Text(); {
	case g.sum != nil && g.sum.Sign() != 0:
		g.meter.Fail(fmt.Errorf("the game is not constant-sum: the payoffs add up to %s, but play can go on for ever from %s, which pays 0", g.sum.RatString(), at))
	case g.signs[0] && g.signs[2]:
		g.meter.Fail(fmt.Errorf("play can go on for ever from %s, so the payoffs of player 0 must not have both signs", at))
	case g.signs[0]:
		for i := range g.states {
			if s := &g.states[i]; s.kind == end {
				s.payoff = new(big.Rat).Neg(s.payoff)
			} else if s.kind != draw {
				s.kind = maximiser + minimiser - s.kind
			}
		}
		return true, -1
	}
	return true, 1
}
