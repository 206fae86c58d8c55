package duel

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Draw is the length of a game that nobody wins.
const Draw = -1

// Table solves an unbounded game by retrograde analysis. The length of a game is its
// number of moves, when the winner hurries and the loser delays: it is odd if the mover
// wins, and even if the mover loses.
//
// A reversal can be undone by its owner, so a position's predecessors are found as its
// successors are, and no move is stored. Nor is a position whose mover wins at a glance.
type Table struct {
	board
	meter *budget.Meter
	// A goal is sheltered if the opponent can neither hinder nor outrun it. Each player's
	// approaches are their edges at the head of such a goal.
	approaches [2][]int
	beside     [][]int // by edge, the sheltered goals that it approaches
	latest     []int   // the approach that last freed a goal, and so is likely to again
	positions  states.Index
	// A record counts the moves not yet known to lose, or else is ^length.
	records budget.Stack[int32]
}

// Retrograde solves every position that sensible play reaches from the given one. If the
// meter stops, the table means nothing.
func Retrograde(m *budget.Meter, g *Game, heads string, mover Player) *Table {
	t := &Table{board: newBoard(g), meter: m, beside: make([][]int, len(g.Edges))}
	t.load(keyOf(heads, mover))
	for _, player := range []Player{White, Black} {
		opposed := func(e int) bool { return g.Edges[e].Owner == player.opponent() }
		for _, goal := range t.goals[player] {
			around := t.at[t.head(goal)]
			if !g.Passing || len(t.goals[player.opponent()]) > 0 || slices.ContainsFunc(around, opposed) {
				continue
			}
			for _, e := range around {
				t.approaches[player], t.beside[e] = append(t.approaches[player], e), append(t.beside[e], goal)
			}
		}
	}
	if t.glance(Pass) == 0 {
		t.positions.Add(m, t.key)
		t.workBack(t.explore())
	}
	return t
}

// Length returns the length of the game from a position, or false if the table does not
// have it. Only a player who passes over a win in one or two moves can leave the table.
func (t *Table) Length(heads string, mover Player) (length int, ok bool) {
	t.load(keyOf(heads, mover))
	if length = t.glance(Pass); length > 0 {
		return length, true
	}
	number, ok := t.positions.Find(t.key)
	if !ok {
		return 0, false
	}
	if record := *t.records.At(number); record < 0 {
		return int(^record), true
	}
	return Draw, true
}

// glance returns 1 if the mover can reverse a goal, 3 if one move frees a sheltered goal,
// and otherwise 0. It looks first where the last move, if any, has made slack.
func (t *Table) glance(last int) (length int) {
	mover := t.mover()
	switch {
	case slices.ContainsFunc(t.goals[mover], t.legal):
		return 1
	case last != Pass && t.anyFrees(t.at[t.head(last)]), t.anyFrees(t.latest), t.anyFrees(t.approaches[mover]):
		return 3
	}
	return 0
}

func (t *Table) anyFrees(edges []int) bool {
	for i, e := range edges {
		if t.beside[e] == nil || t.Edges[e].Owner != t.mover() || !t.legal(e) {
			continue
		}
		t.reverse(e)
		freed := slices.ContainsFunc(t.beside[e], t.legal)
		if t.reverse(e); freed {
			t.latest = edges[i : i+1]
			return true
		}
	}
	return false
}

// neighbours visits the positions that differ by a move of the player, and in the mover.
func (t *Table) neighbours(player Player, visit func(move int)) {
	t.turn()
	if t.Passing {
		visit(Pass)
	}
	for _, e := range t.owned[player] {
		if t.legal(e) {
			t.reverse(e)
			visit(e)
			t.reverse(e)
		}
	}
	t.turn()
}

// layer is some positions from which the game has one length.
type layer = budget.Stack[uint32]

// explore lists the positions. It returns, by length, those in which every move loses at
// a glance.
func (t *Table) explore() *[5]layer {
	lost := new([5]layer)
	var open, length int
	visit := func(move int) {
		if quick := t.glance(move); quick > 0 {
			length = max(length, quick+1)
		} else {
			open++
			t.positions.Add(t.meter, t.key)
		}
	}
	for number := 0; number < t.positions.Len() && t.meter.Live(); number++ {
		t.meter.Nodes++
		t.load(t.positions.Key(number))
		open, length = 0, 0
		if t.neighbours(t.mover(), visit); open > 0 {
			t.records.Push(t.meter, int32(open))
		} else {
			t.records.Push(t.meter, ^int32(length))
			lost[length].Push(t.meter, uint32(number))
		}
	}
	return lost
}

// workBack settles positions in order of length. A win that is stored is never shorter
// than one seen at a glance, so the last stored move to be refuted is the longest.
func (t *Table) workBack(lost *[5]layer) {
	var settled, next layer
	length := 0
	visit := func(int) {
		number, ok := t.positions.Find(t.key)
		if !ok {
			return
		}
		record := t.records.At(number)
		switch {
		case *record < 0:
		case length%2 == 1 && *record > 1:
			*record--
		default:
			*record = ^int32(length + 1)
			next.Push(t.meter, uint32(number))
		}
	}
	retract := func(positions *layer) {
		for i := 0; i < positions.Len() && t.meter.Live(); i++ {
			t.load(t.positions.Key(int(*positions.At(i))))
			t.neighbours(t.mover().opponent(), visit)
		}
	}
	for ; length < len(lost) || settled.Len() > 0; length++ {
		if retract(&settled); length < len(lost) {
			retract(&lost[length])
		}
		settled, next = next, settled
		next.Truncate(0)
	}
}
