package conflict

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

func fromLists(owners []games.Player, lists [][]int32) *Graph {
	g := new(Graph)
	for v, list := range lists {
		slices.Sort(list)
		g.Add(owners[v], slices.Compact(list))
	}
	return g
}

func randomConnected(random *rand.Rand, order int) *Graph {
	lists, owners := make([][]int32, order), make([]games.Player, order)
	for v := int32(1); int(v) < order; v++ {
		owners[v] = games.Player(random.IntN(2))
		for range 1 + random.IntN(3) {
			u := random.Int32N(v)
			lists[u], lists[v] = append(lists[u], v), append(lists[v], u)
		}
	}
	return fromLists(owners, lists)
}

// decode rebuilds a graph, with its nodes in the order of the search.
func decode(code []byte, first games.Player) *Graph {
	next := func() uint64 {
		number, width := binary.Uvarint(code)
		code = code[width:]
		return number
	}
	var owners []games.Player
	lists := [][]int32{nil}
	for v := int32(0); len(code) > 0; v++ {
		join := func(u int32) { lists[u], lists[v] = append(lists[u], v), append(lists[v], u) }
		head := next()
		owners = append(owners, first^games.Player(head>>1&1))
		for range head >> 2 {
			lists = append(lists, nil)
			join(int32(len(lists) - 1))
		}
		if head&1 == 0 {
			continue
		}
		near := next()
		for ahead := range int32(64) {
			if near>>ahead&1 != 0 {
				join(v + ahead)
			}
		}
		for far := near == 0; far; {
			ahead := next()
			if far = ahead != 0; far {
				join(v + int32(ahead))
			}
		}
	}
	return fromLists(owners, lists)
}

// Were a code to leave anything out, two different games could share a class.
func TestCodesHoldTheWholeGraph(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var l labeller
	for order := 1; order < 400; order++ {
		g := randomConnected(random, order)
		got := decode(l.label(g))
		var want Graph
		if want.relabel(g, l.queue, make([]int32, order)); !got.equal(&want) {
			t.Fatalf("%v is decoded as %v", want, got)
		}
	}
}

func TestRenumberedNegativesShareACode(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var first, second labeller
	shared := 0
	for range 200 {
		g, order := randomConnected(random, 30), make([]int32, 30)
		for i, v := range random.Perm(30) {
			order[i] = int32(v)
		}
		var negative Graph
		negative.relabel(g, order, make([]int32, 30))
		for v, owner := range negative.owners {
			negative.owners[v] = owner.Opponent()
		}
		code, owner := first.label(g)
		if other, otherOwner := second.label(&negative); slices.Equal(code, other) && owner != otherOwner {
			shared++
		}
	}
	if shared < 195 {
		t.Errorf("only %d of 200 share a code", shared)
	}
}

func TestClassTableTellsCodesApart(t *testing.T) {
	m, table := budget.Start(t.Context()), newClassTable()
	code := func(i int) []byte {
		if i%10_000 == 0 { // longer than a page
			return binary.AppendUvarint([]byte(strings.Repeat("x", 1<<codePageBits)), uint64(i))
		}
		return binary.AppendUvarint(nil, uint64(i))
	}
	ids := map[uint32]int{}
	for _, fresh := range []bool{true, false} {
		for i := range 200_000 {
			c, added := table.find(&m, code(i))
			if earlier, seen := ids[c.id]; added != fresh || seen == fresh || seen && earlier != i {
				t.Fatalf("code %d: added is %v, and its id was seen: %v, for code %d", i, added, seen, earlier)
			}
			ids[c.id] = i
		}
	}
}
