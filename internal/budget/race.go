package budget

import (
	"context"
	"sync"
	"time"
)

// headStart is how long the first worker runs alone, so that a small search
// costs no more, and goes the same way, however many cores there are.
const headStart = 50 * time.Millisecond

// Race runs a search on each core that m allows, and returns the result of the
// first to end with its meter's Err nil. The workers are numbered from 0. They
// gain by sharing a table and trying moves in different orders, and one that is
// stopped must store nothing more. If none finishes, m.Err is set.
func Race[T any](m *Meter, search func(worker *Meter, number int) T) (result T) {
	if m.Workers() == 1 || m.Err != nil {
		return search(m, 0)
	}
	ctx, stop := context.WithCancel(m.ctx)
	defer stop()
	var mu sync.Mutex
	var finished bool
	var failure error
	run := func(number int) {
		worker := Meter{ctx: ctx, done: ctx.Done(), start: m.start, memory: m.memory}
		found := search(&worker, number)
		mu.Lock()
		defer mu.Unlock()
		m.Nodes += worker.Nodes
		if worker.Err == nil && !finished {
			result, finished = found, true
		} else if failure == nil {
			failure = worker.Err
		}
		stop()
	}
	var others sync.WaitGroup
	others.Add(1)
	late := time.AfterFunc(headStart, func() {
		defer others.Done()
		for number := 1; number < m.Workers(); number++ {
			others.Go(func() { run(number) })
		}
	})
	run(0)
	if !late.Stop() {
		others.Wait()
	}
	if !finished {
		m.Fail(failure)
	}
	return result
}
