// Package joint finds the best fixed policy of a team that cannot communicate.
package joint

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Search returns bounds on the most that player 0's team can be sure to expect with one move for each
// view, against opponents who see everything. They are equal unless the numbers had to be rounded.
//
// It branches on an information set whose members would choose differently if each could see
// everything, which also gives the bound. Parts of the tree that share no set are solved apart.
func Search(m *budget.Meter, t *tree.Tree) (low, high *big.Rat, profile tree.Profile) {
	s := &search{Tree: t, meter: m, worth: make([]int64, len(t.Nodes)), fixed: map[int32]int32{}}
	for _, set := range t.Sets {
		s.ours = append(s.ours, t.Team(set.Player) == t.Team(0))
	}
	if s.checkPresentMinded(); m.Err != nil {
		return nil, nil, nil
	}
	scale, rounded := s.weigh()
	total, moves := s.sum([]int32{0})
	profile = make(tree.Profile, len(t.Sets))
	for number, set := range t.Sets {
		for i := 0; i < len(set.Moves) && s.ours[number]; i++ {
			if profile[number] = append(profile[number], new(big.Rat)); int32(i) == moves[int32(number)] {
				profile[number][i].SetInt64(1)
			}
		}
	}
	low, high = big.NewRat(total, 1), big.NewRat(total+rounded, 1)
	return low.Quo(low, scale), high.Quo(high, scale), profile
}

// choices gives some sets a move each.
type choices = map[int32]int32

type search struct {
	*tree.Tree
	meter *budget.Meter
	ours  []bool  // by set
	worth []int64 // of an end, with its probability; of another node, its latest bound
	fixed choices
}

func (s *search) checkPresentMinded() {
	for number, set := range s.Sets {
		for _, member := range set.Members {
			for above := s.Nodes[member].Parent; above >= 0 && s.ours[number] && s.meter.Live(); above = s.Nodes[above].Parent {
				if s.Nodes[above].Kind == tree.Choice && s.Nodes[above].Set == int32(number) {
					s.meter.Fail(fmt.Errorf("%s has the view %q at %s, and again at %s: a random choice may then beat every fixed one",
						s.Names[set.Player], set.View, s.Place(above), s.Place(member)))
				}
			}
		}
	}
}

// weigh puts the ends on a common scale of whole numbers, and returns how many it had to round down.
func (s *search) weigh() (scale *big.Rat, rounded int64) {
	weights, common, most := make([]*big.Rat, len(s.Nodes)), big.NewInt(1), big.NewRat(1, 1)
	for i, node := range s.Nodes {
		if weights[i] = big.NewRat(1, 1); i > 0 {
			weights[i] = weights[node.Parent]
		}
		if node.Odds != nil {
			weights[i] = new(big.Rat).Mul(weights[i], node.Odds)
		}
		if node.Kind != tree.End {
			continue
		}
		if size := new(big.Rat).Abs(node.Payoffs[0]); size.Cmp(most) > 0 {
			most = size
		}
		if weights[i] = new(big.Rat).Mul(weights[i], node.Payoffs[0]); common.BitLen() < 64 {
			common.Mul(common, new(big.Int).Quo(weights[i].Denom(), new(big.Int).GCD(nil, nil, common, weights[i].Denom())))
		}
	}
	scale = new(big.Rat).SetInt(common)
	if limit := new(big.Rat).Quo(big.NewRat(1<<61, 1), most); scale.Cmp(limit) > 0 {
		scale = limit
	}
	for i, node := range s.Nodes {
		if node.Kind == tree.End {
			scaled := new(big.Rat).Mul(weights[i], scale)
			if s.worth[i] = new(big.Int).Div(scaled.Num(), scaled.Denom()).Int64(); !scaled.IsInt() {
				rounded++
			}
		}
	}
	return scale, rounded
}

// open returns the children that play can come to, as a range.
func (s *search) open(i int32) (first, end int32) {
	node := &s.Nodes[i]
	if node.Kind == tree.Choice {
		if move, fixed := s.fixed[node.Set]; fixed {
			return node.First + move, node.First + move + 1
		}
	}
	return node.First, node.First + node.Count
}

// bound sets the worth of a node and those below it, if the team saw everything where its move is not fixed.
func (s *search) bound(i int32) int64 {
	first, end := s.open(i)
	for child := first; child < end; child++ {
		switch worth := s.bound(child); {
		case child == first:
			s.worth[i] = worth
		case s.Nodes[i].Kind == tree.Draw:
			s.worth[i] += worth
		case s.ours[s.Nodes[i].Set]:
			s.worth[i] = max(s.worth[i], worth)
		default:
			s.worth[i] = min(s.worth[i], worth)
		}
	}
	return s.worth[i]
}

func (s *search) bounds(nodes []int32) (total int64) {
	for _, i := range nodes {
		total += s.bound(i)
	}
	return total
}

// conflict follows the best moves below a node, and returns the first open set on the way to one that would need two, or −1.
func (s *search) conflict(i int32, moves choices) int32 {
	first, end := s.open(i)
	node := &s.Nodes[i]
	free := node.Kind == tree.Choice && s.ours[node.Set] && end-first > 1
	if free {
		move, met := moves[node.Set]
		if !met {
			move = int32(slices.Index(s.worth[first:end], s.worth[i]))
		} else if s.worth[first+move] != s.worth[i] {
			return node.Set
		}
		moves[node.Set], first, end = move, first+move, first+move+1
	}
	for child := first; child < end; child++ {
		set := s.conflict(child, moves)
		if set < 0 {
			continue
		}
		// Earlier choices go first: once they are fixed, the later ones often fall into separate groups.
		if free {
			return node.Set
		}
		return set
	}
	return -1
}

// sum returns the best total of some nodes, and the moves that get it.
func (s *search) sum(nodes []int32) (total int64, moves choices) {
	moves = choices{}
	for _, group := range s.groups(nodes) {
		worth, made := s.best(group)
		total += worth
		maps.Copy(moves, made)
	}
	return total, moves
}

// groups goes down to the nodes at which someone has a choice, and sorts them by the sets that they share.
func (s *search) groups(nodes []int32) [][]int32 {
	var terms, leader []int32
	find := func(term int32) int32 {
		for ; leader[term] != term; term = leader[term] {
			leader[term] = leader[leader[term]]
		}
		return term
	}
	holder := map[int32]int32{}
	var visit func(i, term int32)
	visit = func(i, term int32) {
		node := &s.Nodes[i]
		first, end := s.open(i)
		if term < 0 && node.Kind != tree.Draw && end-first != 1 {
			term = int32(len(terms))
			terms, leader = append(terms, i), append(leader, term)
		}
		if node.Kind == tree.Choice && s.ours[node.Set] && end-first > 1 {
			if other, held := holder[node.Set]; held {
				leader[find(term)] = find(other)
			}
			holder[node.Set] = term
		}
		for child := first; child < end; child++ {
			visit(child, term)
		}
	}
	for _, i := range nodes {
		visit(i, -1)
	}
	groups := make([][]int32, len(terms))
	for term, i := range terms {
		groups[find(int32(term))] = append(groups[find(int32(term))], i)
	}
	return slices.DeleteFunc(groups, func(group []int32) bool { return group == nil })
}

func (s *search) best(group []int32) (best int64, moves choices) {
	best, moves = s.bounds(group), choices{}
	set := int32(-1)
	for k := 0; k < len(group) && set < 0; k++ {
		set = s.conflict(group[k], moves)
	}
	if s.meter.Nodes++; set < 0 || !s.meter.Live() {
		return best, moves
	}
	type branch struct {
		move  int32
		bound int64
	}
	var branches []branch
	for move := range int32(len(s.Sets[set].Moves)) {
		s.fixed[set] = move
		branches = append(branches, branch{move, s.bounds(group)})
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return cmp.Compare(b.bound, a.bound) })
	best = math.MinInt64
	for _, b := range branches {
		if b.bound <= best {
			break
		}
		s.fixed[set] = b.move
		if worth, made := s.sum(group); worth > best {
			best, moves, made[set] = worth, made, b.move
		}
	}
	delete(s.fixed, set)
	return best, moves
}
