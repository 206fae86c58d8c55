package lab

import (
	"time"

	"github.com/gamenotes/gamenotes/kernel/display"
)

// pace keeps a sweep's progress bar, and estimates the time left.
type pace struct {
	*plan
	bar   *display.Progress
	costs []cost // by series
}

// cost is what a series has taken at the size that it has reached.
type cost struct {
	index, runs, perSize int
	seconds, before      float64 // in all at this size, and for each run at the last
	stopped              bool
}

func newPace(p *plan) *pace {
	made, total := &pace{plan: p, costs: make([]cost, len(p.series))}, 0
	for i, s := range p.series {
		if made.costs[i].perSize = 1; s.random {
			made.costs[i].perSize = len(p.seeds)
		}
		total += p.sizes * made.costs[i].perSize
	}
	made.bar = display.NewProgress("sweep", total)
	return made
}

func (p *pace) note(index int, t trial, r *record, took time.Duration) {
	c, steps := &p.costs[t.Series], 1
	if index > c.index {
		c.index, c.before, c.runs, c.seconds = index, c.seconds/float64(c.runs), 0, 0
	}
	c.runs, c.seconds = c.runs+1, c.seconds+max(took, r.Time).Seconds()
	if r.Status.outOfBudget() && !p.everySize && !c.stopped {
		c.stopped, steps = true, 1+(p.sizes-1-index)*c.perSize
	}
	p.bar.AddExpecting(steps, p.left)
}

// left has each series go on growing by its latest factor, until it reaches the limit.
func (p *pace) left() time.Duration {
	const farthest = 100_000
	limit, seconds := p.limit.Seconds(), 0.0
	for _, c := range p.costs {
		if c.runs == 0 {
			continue
		}
		each, factor := c.seconds/float64(c.runs), 1.0
		if c.before > 0 {
			factor = max(1, each/c.before)
		}
		seconds += each * float64(c.perSize-c.runs)
		for i := c.index + 1; i < min(p.sizes, c.index+farthest) && !c.stopped && (each < limit || p.everySize); i++ {
			each = min(each*factor, limit)
			seconds += each * float64(c.perSize)
		}
	}
	return time.Duration(min(seconds/float64(max(1, p.parallel)), 1e9) * 1e9)
}
