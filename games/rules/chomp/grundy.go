package chomp

import (
	"context"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// valuation finds a Grundy value by asking "is G + *n a loss?" of every position
// G at once, for n = 0, 1, …: round n is a sieve that leaves out the earlier
// rounds' finds.
//
// A round needs the last one's finds only for the top row that it has reached, so
// several rounds run at once, each a top row behind the last.
type valuation struct {
	*ranking
	valued []bitArray // the tails found so far, by the length of the top row
	// Worker i has rounds i, i+workers, …. It takes from turns[i] before each top
	// row, and gives to the next worker's after it.
	turns []chan struct{}
}

// parallelFrom is how many positions make a second worker pay.
const parallelFrom = 1 << 18

// valuationBytes is what a valuation needs beside its ranking and sieves.
func (r *ranking) valuationBytes() int64 {
	return bitArrayBytes(r.tails(0, maxSide)) + 48*int64(r.rows[0]+1)
}

// sieveGrundy returns the Grundy value of p, unless it sets m.Err.
func sieveGrundy(ctx context.Context, m *budget.Meter, p Position) int {
	r := rankWithin(m, p)
	if r == nil || !m.Reserve(r.valuationBytes()) {
		return -1
	}
	defer m.Release(r.valuationBytes() + r.sum(r.rowBytes))
	sieveBytes, workers := r.sum(r.levelBytes), 1
	if r.tails(0, maxSide) >= parallelFrom {
		for workers < min(m.Workers(), r.rows[0]) && m.Affords(int64(workers+1)*sieveBytes) {
			workers++
		}
	}
	if !m.Reserve(int64(workers) * sieveBytes) {
		return -1
	}
	defer m.Release(int64(workers) * sieveBytes)
	value, nodes := newValuation(r, workers).run(ctx)
	if m.Nodes += nodes; value < 0 {
		m.Fail(budget.Interrupted(ctx))
	}
	return value
}

func newValuation(r *ranking, workers int) *valuation {
	v := &valuation{ranking: r, valued: make([]bitArray, r.rows[0]+1), turns: make([]chan struct{}, workers)}
	for length := range v.valued {
		v.valued[length] = newBitArray(r.tails(1, length))
	}
	for i := range v.turns {
		v.turns[i] = make(chan struct{}, r.rows[0])
	}
	for range r.rows[0] {
		v.turns[0] <- struct{}{}
	}
	return v
}

// run returns -1 if ctx is done first.
func (v *valuation) run(ctx context.Context) (value int, nodes int64) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	values, spent := make([]int, len(v.turns)), make([]games.Effort, len(v.turns))
	var workers sync.WaitGroup
	for i := range v.turns {
		workers.Go(func() {
			defer stop()
			meter := budget.Start(ctx)
			values[i] = v.work(&meter, ctx.Done(), i)
			spent[i] = meter.Effort()
		})
	}
	workers.Wait()
	value = -1
	for i := range values {
		value, nodes = max(value, values[i]), nodes+spent[i].Nodes
	}
	return value, nodes
}

// work returns the number of the round that finds the whole position, or -1.
func (v *valuation) work(m *budget.Meter, done <-chan struct{}, worker int) int {
	var top int
	s := newSieve(m, v.ranking, func(rank int) { v.valued[top].set(rank - v.before[0][top]) })
	for round := worker; ; round += len(v.turns) {
		for top = 1; top <= v.rows[0]; top++ {
			select {
			case <-v.turns[worker]:
			case <-done:
				return -1
			}
			if s.siftTop(top, v.valued[top]); !m.Live() {
				return -1
			}
			if top == v.rows[0] && v.valued[top].has(v.tails(1, top)-1) {
				return round
			}
			v.turns[(worker+1)%len(v.turns)] <- struct{}{}
		}
	}
}
