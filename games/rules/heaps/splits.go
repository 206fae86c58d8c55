package heaps

import "github.com/gamenotes/gamenotes/internal/budget"

// splits finds which values come of splitting a heap. It looks at every split with
// a rare part, and at the others only while they could change a mex.
type splits struct {
	sparseSpace
	meter  *budget.Meter
	counts []int // of the takes that split, rising
	// What one heap learns of splitting a total serves the next few, which reach the
	// same total by taking more. The total indexes this as a ring.
	recent []splitting
	inUse  []*splitting
}

// splitting is the values so far found of two heaps that add up to total.
type splitting struct {
	total int
	next  int // the least part not yet tried, rare parts aside
	seen  []bool
}

func newSplits(game Game, meter *budget.Meter) *splits {
	if !game.splits {
		return nil
	}
	s := &splits{meter: meter}
	for _, t := range game.takes {
		if t.splits() {
			s.counts = append(s.counts, t.count)
		}
	}
	return s
}

// refit sorts the heaps afresh into rare and common.
func (s *splits) refit(values []int, bound int) {
	s.fit(s.meter, values, bound, s.counts)
	for i := range s.recent {
		s.recent[i].total = 0
	}
}

// mex returns the value of heap len(values). Its other options have the values in
// seen, among them all below least.
func (s *splits) mex(values []int, seen []bool, least int) int {
	const batch = 128
	n := len(values)
	s.inUse = s.inUse[:0]
	for _, count := range s.counts {
		if n-count < 2 || !s.meter.Live() {
			break
		}
		s.inUse = append(s.inUse, s.splitting(values[:n-count], len(seen)))
	}
	for more := true; more && s.meter.Live(); {
		for least < len(seen) && (seen[least] || s.found(least)) {
			least++
		}
		if more = false; s.isRare(n, least) && least < len(seen) {
			for _, sp := range s.inUse {
				more = sp.tryMore(values, batch) || more
			}
		}
	}
	return least
}

func (s *splits) found(value int) bool {
	for _, sp := range s.inUse {
		if sp.seen[value] {
			return true
		}
	}
	return false
}

// splitting returns what is known of splitting len(values) counters, which
// includes every split with a rare part. The values are below bound.
func (s *splits) splitting(values []int, bound int) *splitting {
	const overhead = 40
	slot := len(values) % (s.counts[len(s.counts)-1] - s.counts[0] + 1)
	for len(s.recent) <= slot { // for the largest total, so before any other is in use
		s.recent = append(s.recent, splitting{})
		s.meter.Reserve(2 * overhead)
	}
	sp := &s.recent[slot]
	if sp.total == len(values) && len(sp.seen) == bound {
		return sp
	}
	if len(sp.seen) < bound && s.meter.Reserve(int64(bound-len(sp.seen))) {
		sp.seen = make([]bool, bound)
	}
	if s.meter.Err == nil {
		clear(sp.seen)
		sp.total, sp.next = len(values), 1
		sp.tryRare(values, s.rare)
	}
	return sp
}

func (sp *splitting) tryRare(values []int, rare []rareHeap) {
	for len(rare) > 0 && int(rare[len(rare)-1].size) >= len(values) {
		rare = rare[:len(rare)-1]
	}
	seen := sp.seen
	for _, r := range rare {
		seen[int(r.value)^values[len(values)-int(r.size)]] = true
	}
}

// tryMore tries up to so many more splits, and reports whether there were any.
func (sp *splitting) tryMore(values []int, most int) bool {
	end := min(sp.next+most, sp.total/2+1)
	seen, smaller := sp.seen, values[sp.next:end]
	larger := values[sp.total-end+1:][:len(smaller)]
	for i, value := range smaller {
		seen[value^larger[len(larger)-1-i]] = true
	}
	sp.next = end
	return len(smaller) > 0
}
