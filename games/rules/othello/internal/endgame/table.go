package endgame

import (
	"unsafe"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// entry is what is known of one position, which it holds whole.
type entry struct {
	mover, waiter uint64
	low, high     int8
	move          int8
	empties       int8
}

// bucket has the deepest position to have come its way, and the latest.
type bucket [2]entry

const bucketBytes = int64(unsafe.Sizeof(bucket{}))

// cache forgets positions when it is full, so a search never outgrows it.
type cache struct {
	buckets []bucket
	shift   uint
}

// newCache returns a cache to suit so many empty cells, or the largest within the budget.
func newCache(m *budget.Meter, empties int) cache {
	size := uint(min(max(empties-4, 4), 23))
	for size > 4 && !m.Affords(bucketBytes<<size) {
		size--
	}
	if !m.Reserve(bucketBytes << size) {
		return cache{}
	}
	return cache{make([]bucket, 1<<size), 64 - size}
}

func (c *cache) bucket(mover, waiter uint64) *bucket {
	hash := mover*0x9e3779b97f4a7c15 ^ waiter*0xc2b2ae3d27d4eb4f>>7
	return &c.buckets[(hash^hash>>32)*0xd6e8feb86659fd93>>(c.shift&63)]
}

// find returns a position's entry, or nil. A position with no discs must not be sought.
func (b *bucket) find(mover, waiter uint64) *entry {
	for i := range b {
		if e := &b[i]; e.mover == mover && e.waiter == waiter {
			return e
		}
	}
	return nil
}

func (b *bucket) store(e entry) {
	switch old := b.find(e.mover, e.waiter); {
	case old != nil:
		old.low, old.high = max(old.low, e.low), min(old.high, e.high)
		if e.move != None {
			old.move = e.move
		}
	case e.empties >= b[0].empties:
		b[0], b[1] = e, b[0]
	default:
		b[1] = e
	}
}
