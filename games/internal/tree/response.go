package tree

import (
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Sequences numbers one player's moves from 1, set by set. Sequence 0 is to have made no move.
// The player must have perfect recall.
type Sequences struct {
	Sets  []SetSequences // each after the one that leads to it
	Last  []int32        // for each node, the player's latest move on the way there
	Count int
}

// SetSequences gives the sequence that leads to a set, and those of its moves.
type SetSequences struct{ Set, Parent, First, End int32 }

// SequencesOf numbers a player's moves.
func (t *Tree) SequencesOf(player games.Player) Sequences {
	s, first := Sequences{Last: make([]int32, len(t.Nodes)), Count: 1}, make([]int32, len(t.Sets))
	for i, node := range t.Nodes {
		own := node.Kind == Choice && t.Sets[node.Set].Player == player
		if own && first[node.Set] == 0 {
			first[node.Set], s.Count = int32(s.Count), s.Count+int(node.Count)
			s.Sets = append(s.Sets, SetSequences{node.Set, s.Last[i], first[node.Set], int32(s.Count)})
		}
		for move := range node.Count {
			if s.Last[node.First+move] = s.Last[i]; own {
				s.Last[node.First+move] = first[node.Set] + move
			}
		}
	}
	return s
}

// BestResponse returns the most that a player with perfect recall can expect against the
// others' parts of a profile, which must not be silent anywhere.
func (t *Tree) BestResponse(m *budget.Meter, profile Profile, player games.Player) *big.Rat {
	sequences := t.SequencesOf(player)
	worth, reach := make([]big.Rat, sequences.Count), make([]*big.Rat, len(t.Nodes))
	reach[0] = big.NewRat(1, 1)
	for i, node := range t.Nodes {
		here := reach[i]
		if reach[i] = nil; here == nil || !m.Live() {
			continue
		}
		if last := &worth[sequences.Last[i]]; node.Kind == End {
			last.Add(last, new(big.Rat).Mul(here, node.Payoffs[player]))
		}
		for move := range node.Count {
			odds := t.Nodes[node.First+move].Odds
			if node.Kind == Choice && t.Sets[node.Set].Player != player {
				odds = profile[node.Set][move]
			}
			if odds == nil {
				reach[node.First+move] = here
			} else if odds.Sign() > 0 {
				reach[node.First+move] = new(big.Rat).Mul(here, odds)
			}
		}
	}
	for _, set := range slices.Backward(sequences.Sets) {
		best := &worth[set.First]
		for s := set.First; s < set.End; s++ {
			if worth[s].Cmp(best) > 0 {
				best = &worth[s]
			}
		}
		worth[set.Parent].Add(&worth[set.Parent], best)
	}
	return &worth[0]
}

// Policy returns what a profile says.
func (t *Tree) Policy(profile Profile) (policy games.Policy) {
	for number, odds := range profile {
		if set := t.Sets[number]; odds != nil {
			policy = append(policy, games.Choice{Player: set.Player, View: set.View, Moves: set.Moves, Odds: odds})
		}
	}
	slices.SortStableFunc(policy, func(a, b games.Choice) int { return int(a.Player) - int(b.Player) })
	return policy
}
