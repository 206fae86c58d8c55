package konane

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist finds canonical forms by components, on a board of any size, and the outcomes of
// small boards by search.
//
// Stones travel, so no distance makes two groups independent. Each group is therefore solved as
// if it were alone, with a record of where its stones can ever stand. Groups whose records
// touch are joined and solved again.
func (Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	meter := budget.Start(ctx)
	s := &solver{meter: &meter, store: forms.NewStore(&meter)}
	own := solve.Specialist[Position]{Spent: meter.Effort}
	own.Value = func(p Position) (cgt.Game, error) {
		return cgt.Game(s.store.Export(s.sum(s.load(p.board())).value)), meter.Err
	}
	own.Wins = func(p Position, mover games.Player) (bool, error) {
		const mostSearched = 36 // cells, beyond which splitting gains more than pruning
		stones := s.load(p.board())
		if s.rows*s.cols <= mostSearched {
			return s.wins(stones, mover), meter.Err
		}
		value := s.sum(stones).value
		if mover == games.Right {
			value = s.store.Neg(value)
		}
		return !s.store.LessEq(value, forms.Zero), meter.Err
	}
	return own
}

// stone is twice the number of a cell, plus its owner. Lists of stones are sorted.
type stone = int32

// solved is a group's value, and every stone that play in it can bring about.
type solved struct {
	value forms.ID
	reach []stone
}

type solver struct {
	meter      *budget.Meter
	store      *forms.Store
	rows, cols int
	stride     int32
	cells      []byte  // with a border; between calls all of the board is empty
	holder     []int32 // for each stone, the group that has it, from 1; between calls 0
	groups     map[string]solved
	outcomes   [2]map[string]bool
	depth      int
}

const (
	border     = 2
	entryBytes = 96
	maxDepth   = 100_000
)

func (s *solver) load(b board.Board) (stones []stone) {
	if b.Rows() != s.rows || b.Cols() != s.cols || s.cells == nil {
		s.rows, s.cols, s.stride = b.Rows(), b.Cols(), int32(b.Cols()+border)
		size := (s.rows + 2*border + 1) * int(s.stride)
		if !s.meter.Reserve(9 * int64(size)) {
			return nil
		}
		s.cells, s.holder = make([]byte, size), make([]int32, 2*size)
		s.groups, s.outcomes = map[string]solved{}, [2]map[string]bool{{}, {}}
	}
	for c, kind := range b.All {
		at := int32(c.Row+border)*s.stride + int32(c.Col+border)
		if s.cells[at] = board.Empty; kind != board.Empty {
			stones = append(stones, 2*at+int32(slices.Index(stoneOf[:], kind)))
		}
	}
	return stones
}

func keyOf(stones []stone) string {
	key, last := make([]byte, 0, len(stones)+4), stone(0)
	for _, s := range stones {
		key, last = binary.AppendUvarint(key, uint64(s-last)), s
	}
	return string(key)
}

// options returns the stones that each of a player's moves leaves.
func (s *solver) options(stones []stone, player games.Player) (options [][]stone) {
	for _, st := range stones {
		s.cells[st/2] = stoneOf[st%2]
	}
	for _, from := range stones {
		if from%2 != int32(player) {
			continue
		}
		for _, step := range [...]int32{-s.stride, -1, 1, s.stride} {
			left := stones
			for at := from; s.cells[at/2+step] == stoneOf[player.Opponent()] && s.cells[at/2+2*step] == board.Empty; at += 4 * step {
				left = slices.DeleteFunc(slices.Clone(left), func(st stone) bool { return st == at || st/2 == at/2+step })
				place, _ := slices.BinarySearch(left, at+4*step)
				left = slices.Insert(left, place, at+4*step)
				options = append(options, left)
			}
		}
	}
	for _, st := range stones {
		s.cells[st/2] = board.Empty
	}
	return options
}

// enter pays for a position's entry and its options, unless the budget is spent.
func (s *solver) enter(stones []stone) bool {
	if s.meter.Nodes++; s.depth > maxDepth {
		s.meter.Fail(fmt.Errorf("%w: a line of play is over %d moves long", games.ErrUnknown, maxDepth))
	}
	return s.meter.Live() && s.meter.Reserve(entryBytes+2*int64(len(stones)))
}

func (s *solver) wins(stones []stone, mover games.Player) bool {
	key := keyOf(stones)
	won, known := s.outcomes[mover][key]
	if known || !s.enter(stones) {
		return won
	}
	won = slices.ContainsFunc(s.options(stones, mover), func(next []stone) bool { return !s.wins(next, mover.Opponent()) })
	if s.meter.Err == nil {
		s.outcomes[mover][key] = won
	}
	return won
}

// group solves some stones without splitting them.
func (s *solver) group(stones []stone) solved {
	if len(stones) == 1 {
		return solved{forms.Zero, stones}
	}
	key := keyOf(stones)
	found, known := s.groups[key]
	if known || !s.enter(stones) {
		return found
	}
	s.depth++
	var values [2][]forms.ID
	found.reach = stones
	for player := range values {
		options := s.options(stones, games.Player(player))
		held := 4 * int64(len(options)) * int64(len(stones))
		if !s.meter.Reserve(held) {
			break
		}
		for _, next := range options {
			after := s.sum(next)
			values[player], found.reach = append(values[player], after.value), union(found.reach, after.reach)
		}
		s.meter.Release(held)
	}
	s.depth--
	if found.value = s.store.Make(values[0], values[1]); s.meter.Reserve(4*int64(len(found.reach))) && s.meter.Err == nil {
		s.groups[key] = found
	}
	return found
}

func union(a, b []stone) []stone {
	both := make([]stone, 0, max(len(a), len(b))+4)
	for len(a) > 0 && len(b) > 0 {
		least := min(a[0], b[0])
		if both = append(both, least); a[0] == least {
			a = a[1:]
		}
		if b[0] == least {
			b = b[1:]
		}
	}
	return append(append(both, a...), b...)
}

// sum solves some stones by their independent groups.
func (s *solver) sum(stones []stone) (total solved) {
	groups := make([][]stone, len(stones))
	for i := range stones {
		groups[i] = stones[i : i+1]
	}
	// Stones two cells apart nearly always meet, so they start in one group.
	groups = s.joined(groups, groups, 2)
	for s.meter.Live() {
		total = solved{value: forms.Zero}
		reaches := make([][]stone, len(groups))
		for i, g := range groups {
			found := s.group(g)
			total.value, reaches[i] = s.store.Add(total.value, found.value), found.reach
		}
		fewer := s.joined(groups, reaches, 1)
		if len(fewer) == len(groups) {
			total.reach = slices.Concat(reaches...)
			slices.Sort(total.reach)
			break
		}
		groups = fewer
	}
	return total
}

// joined unites the groups whose reaches share a cell, or come within a distance of 1 or 2 along a line.
func (s *solver) joined(groups, reaches [][]stone, distance int32) [][]stone {
	if len(groups) < 2 {
		return groups
	}
	leader := make([]int32, len(groups))
	find := func(g int32) int32 {
		for leader[g] != g {
			leader[g] = leader[leader[g]]
			g = leader[g]
		}
		return g
	}
	meet := func(g int32, other stone) {
		if held := s.holder[other]; held != 0 {
			leader[find(g)] = find(held - 1)
		}
	}
	for g, reach := range reaches {
		g := int32(g)
		leader[g] = g
		for _, st := range reach {
			meet(g, st)
			meet(g, st^1)
			for _, step := range [...]int32{-s.stride, -1, 1, s.stride} {
				if meet(g, (st+2*step)^1); distance == 2 {
					meet(g, st+4*step)
				}
			}
			s.holder[st] = g + 1
		}
	}
	byLeader := make([][]stone, len(groups))
	for g, reach := range reaches {
		byLeader[find(int32(g))] = append(byLeader[find(int32(g))], groups[g]...)
		for _, st := range reach {
			s.holder[st] = 0
		}
	}
	byLeader = slices.DeleteFunc(byLeader, func(g []stone) bool { return g == nil })
	for _, g := range byLeader {
		slices.Sort(g)
	}
	return byLeader
}
