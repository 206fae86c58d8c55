package table

import (
	"errors"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

func sparseKey(random *rand.Rand, keyBits int) (k Key) {
	for range random.IntN(4) {
		if bit := random.IntN(keyBits); bit < 64 {
			k.Low |= 1 << bit
		} else {
			k.High |= 1 << (bit - 64)
		}
	}
	return k
}

func TestAgreesWithAMap(t *testing.T) {
	for _, size := range [][2]int{{20, 1}, {55, 8}, {56, 8}, {64, 32}, {119, 8}, {120, 8}, {128, 32}} {
		meter, random := budget.Start(t.Context()), rand.New(rand.NewPCG(1, 2))
		table, want := New(&meter, size[0], size[1]), map[Key]uint32{}
		for range 30_000 {
			k := sparseKey(random, size[0])
			value, present := want[k]
			if got, ok := table.Get(k); got != value || ok != present {
				t.Fatalf("sizes %v, key %x: got %d, %v; want %d, %v", size, k, got, ok, value, present)
			}
			want[k] = random.Uint32() >> (32 - size[1])
			table.Put(&meter, k, want[k])
		}
	}
}

func TestKeepsWithinItsBudget(t *testing.T) {
	const limit = 1 << 20
	meter := budget.Start(games.WithMemory(t.Context(), limit))
	table, count := New(&meter, 40, 8), uint64(0)
	for ; meter.Err == nil; count++ {
		table.Put(&meter, Key{Low: count}, 1)
	}
	if !errors.Is(meter.Err, games.ErrMemory) || meter.Effort().Memory > limit || count*8 < limit*6/10 {
		t.Errorf("%d entries in %d bytes: %v", count, meter.Effort().Memory, meter.Err)
	}
}

func TestWorkersShareIt(t *testing.T) {
	ctx := games.WithWorkers(t.Context(), 4)
	meter := budget.Start(ctx)
	table := New(&meter, 100, 16)
	var workers sync.WaitGroup
	for worker := range uint64(4) {
		workers.Go(func() {
			own := budget.Start(ctx)
			for i := range uint64(20_000) {
				table.Put(&own, Key{i, worker}, uint32(i))
			}
		})
	}
	workers.Wait()
	for i := range uint64(80_000) {
		if got, ok := table.Get(Key{i / 4, i % 4}); !ok || got != uint32(i/4) {
			t.Fatalf("entry %d: got %d, %v", i, got, ok)
		}
	}
}
