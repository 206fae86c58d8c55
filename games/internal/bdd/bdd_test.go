package bdd

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// In these tests a set of assignments to six variables is also a word, with a bit to
// each assignment.
const variables = 6

func valuesOf(assignment int) []bool {
	values := make([]bool, variables)
	for v := range values {
		values[v] = assignment>>v&1 == 1
	}
	return values
}

func setOf(t *Table, word uint64) Set {
	s := None
	for ; word != 0; word &= word - 1 {
		s = t.Or(s, t.Point(valuesOf(bits.TrailingZeros64(word))))
	}
	return s
}

func flood(seeds, within uint64) uint64 {
	reached := seeds & within
	for before := uint64(0); reached != before; {
		before = reached
		for assignment := range 1 << variables {
			for v := range variables {
				reached |= reached >> assignment & 1 << (assignment ^ 1<<v) & within
			}
		}
	}
	return reached
}

func TestSetsAgreeWithWords(t *testing.T) {
	meter, random := budget.Start(t.Context()), rand.New(rand.NewPCG(1, 1))
	table := New(&meter)
	for range 1000 {
		x, y := random.Uint64()&random.Uint64()&random.Uint64(), random.Uint64()&(random.Uint64()|random.Uint64())
		a, b := setOf(table, x), setOf(table, y)
		if table.And(a, b) != setOf(table, x&y) || table.Or(a, b) != setOf(table, x|y) || table.Spread(a, b) != setOf(table, flood(x, y)) {
			t.Fatalf("And, Or or Spread is wrong on %x and %x", x, y)
		}
		if got := table.Count(b, variables).Int64(); got != int64(bits.OnesCount64(y)) {
			t.Fatalf("%x has %d members", y, got)
		}
		fewest := variables
		for assignment := range 1 << variables {
			if member := y>>assignment&1 == 1; member != table.Contains(b, valuesOf(assignment)) {
				t.Fatalf("Contains is wrong on %x and %d", y, assignment)
			} else if member {
				fewest = min(fewest, bits.OnesCount(uint(assignment)))
			}
		}
		sparsest := table.Sparsest(b, variables)
		for _, value := range sparsest {
			if value {
				fewest--
			}
		}
		if fewest != 0 || !table.Contains(b, sparsest) {
			t.Fatalf("%v is not the sparsest of %x", sparsest, y)
		}
	}
	if table.Release(); !meter.Affords(games.Memory(t.Context())) {
		t.Error("the table kept some memory")
	}
}

func TestWalkStaysWithinAndEndsAtASeed(t *testing.T) {
	meter, random := budget.Start(t.Context()), rand.New(rand.NewPCG(2, 2))
	table := New(&meter)
	for range 1000 {
		x, y := uint64(1)<<random.IntN(64)|1<<random.IntN(64), random.Uint64()
		seeds, within := setOf(table, x), setOf(table, y)
		for rest := flood(x, y); rest != 0; rest &= rest - 1 {
			at, stayed := bits.TrailingZeros64(rest), true
			table.Walk(valuesOf(at), seeds, within, func(v int) {
				at ^= 1 << v
				stayed = stayed && y>>at&1 == 1
			})
			if !stayed || x>>at&1 == 0 {
				t.Fatalf("the walk from %d to %x within %x goes wrong", bits.TrailingZeros64(rest), x, y)
			}
		}
	}
}

// pairs builds a set of 2ⁿ nodes, in which some variable is true along with the one n
// places later. It calls each after every step.
func pairs(table *Table, n int, each func(step int)) {
	s := None
	for v := range n {
		s = table.Or(s, table.Branch(v, None, table.Branch(v+n, None, All)))
		each(v)
	}
}

func TestATableHeedsItsBudget(t *testing.T) {
	const limit = 1 << 20
	meter := budget.Start(games.WithMemory(t.Context(), limit))
	if pairs(New(&meter), 50, func(int) {}); !errors.Is(meter.Err, games.ErrMemory) || meter.Effort().Memory > limit {
		t.Errorf("got %v in %d bytes", meter.Err, meter.Effort().Memory)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	meter = budget.Start(ctx)
	pairs(New(&meter), 50, func(step int) {
		if step == 10 {
			cancel()
		}
	})
	if !errors.Is(meter.Err, context.Canceled) || meter.Nodes > 1<<13 {
		t.Errorf("got %v after %d steps", meter.Err, meter.Nodes)
	}
}
