// Package bdd holds sets of assignments as reduced ordered binary decision
// diagrams (Bryant 1986), and finds their connected parts.
//
// The Go library rudd does not serve here: an operation of it cannot be
// cancelled, and [Table.Spread] needs the node table and the cache, which it
// hides.
//
// There is no garbage collector. A table serves one search, whose cache goes on
// using the intermediate results, and is then dropped whole.
package bdd

import (
	"math"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Set is a set of assignments. It means something only to the table that made
// it, in which equal sets are equal values.
type Set uint32

// The sets that belong to every table.
const (
	None Set = iota
	All
)

// Table holds sets over variables numbered from 0, which is at the top.
// Once its meter has an error, what its methods return is meaningless.
type Table struct {
	meter   *budget.Meter
	nodes   []node
	buckets []Set // the first node of each hash chain
	cache   []memo
	misses  int // since the cache last grew
	bytes   int64
}

type node struct {
	variable        int32
	low, high, next Set
}

// memo is a remembered result. It is overwritten by the next one that collides.
type memo struct {
	operation    operation
	a, b, result Set
}

type operation uint32

const (
	and operation = iota + 1
	or
	spread
)

const (
	terminal  = math.MaxInt32 // the variable of None and All
	firstSize = 1 << 8
	maxSize   = 1 << 31

	nodeBytes = 16 + 4 // with its bucket
	memoBytes = 16

	maxMemosPerNode = 8
	thrashingMisses = 16 // for each memo
	pollInterval    = 1 << 8
)

// New returns an empty table that charges its memory to the meter, and counts
// there each step that it does not find in its cache.
func New(meter *budget.Meter) *Table {
	t := &Table{meter: meter, cache: make([]memo, firstSize)}
	t.nodes = []node{{variable: terminal}, {variable: terminal, low: All, high: All}}
	if meter.Reserve(firstSize * memoBytes) {
		t.bytes = firstSize * memoBytes
		t.growNodes(firstSize)
	}
	return t
}

// Release gives the table's memory back to the meter, and ends its use.
func (t *Table) Release() {
	t.meter.Release(t.bytes)
	*t = Table{}
}

// Branch returns the set that is low where the variable is false, and high where
// it is true. Both must depend on later variables only.
func (t *Table) Branch(variable int, low, high Set) Set {
	return t.branch(int32(variable), low, high)
}

func (t *Table) branch(variable int32, low, high Set) Set {
	if low == high {
		return low
	}
	if t.meter.Err != nil || len(t.nodes) == len(t.buckets) && !t.growNodes(2*len(t.nodes)) {
		return None
	}
	bucket := &t.buckets[hash(uint32(variable), low, high, len(t.buckets))]
	for s := *bucket; s != None; s = t.nodes[s].next {
		if n := &t.nodes[s]; n.low == low && n.high == high && n.variable == variable {
			return s
		}
	}
	t.nodes = append(t.nodes, node{variable, low, high, *bucket})
	*bucket = Set(len(t.nodes) - 1)
	return *bucket
}

// split returns the halves of s on a variable that is not below its top.
func (t *Table) split(s Set, variable int32) (low, high Set) {
	if n := &t.nodes[s]; n.variable == variable {
		return n.low, n.high
	}
	return s, s
}

func (t *Table) top(a, b Set) int32 { return min(t.nodes[a].variable, t.nodes[b].variable) }

func hash(tag uint32, a, b Set, size int) uint64 {
	h := (uint64(a)<<32 | uint64(b)) * 0x9e3779b97f4a7c15
	h = (h ^ h>>32 + uint64(tag)) * 0xd6e8feb86659fd93
	return h >> 32 & uint64(size-1)
}

func (t *Table) growNodes(size int) bool {
	bytes, old := int64(size)*nodeBytes, int64(len(t.buckets))*nodeBytes
	if int64(size) > maxSize {
		bytes = math.MaxInt64
	}
	if !t.meter.Reserve(bytes) {
		return false
	}
	t.nodes = append(make([]node, 0, size), t.nodes...)
	t.buckets = make([]Set, size)
	for s := All + 1; int(s) < len(t.nodes); s++ {
		n := &t.nodes[s]
		bucket := &t.buckets[hash(uint32(n.variable), n.low, n.high, size)]
		n.next, *bucket = *bucket, s
	}
	t.meter.Release(old)
	t.bytes += bytes - old
	return true
}

// tendCache doubles a busy cache if memory is plentiful. One that thrashes would
// make the search exponential, so it is doubled even if that spends the budget.
func (t *Table) tendCache() {
	size := 2 * len(t.cache)
	busy, thrashing := t.misses > len(t.cache)/2, t.misses > thrashingMisses*len(t.cache)
	if thrashing || busy && size <= maxMemosPerNode*len(t.buckets) && t.meter.Affords(2*int64(size)*memoBytes) {
		t.growCache(size)
	}
}

func (t *Table) growCache(size int) {
	bytes, old := int64(size)*memoBytes, t.cache
	if !t.meter.Reserve(bytes) {
		return
	}
	t.cache, t.misses = make([]memo, size), 0
	for _, m := range old {
		if m.operation != 0 {
			t.remember(m.operation, m.a, m.b, m.result)
		}
	}
	freed := int64(len(old)) * memoBytes
	t.meter.Release(freed)
	t.bytes += bytes - freed
}

// recall returns a result that is known, or None if the search must stop.
func (t *Table) recall(op operation, a, b Set) (Set, bool) {
	if m := &t.cache[hash(uint32(op), a, b, len(t.cache))]; m.a == a && m.b == b && m.operation == op {
		return m.result, true
	}
	t.misses++
	if t.meter.Nodes++; t.meter.Nodes%pollInterval == 0 && t.meter.Live() {
		t.tendCache()
	}
	return None, t.meter.Err != nil
}

func (t *Table) remember(op operation, a, b, result Set) Set {
	t.cache[hash(uint32(op), a, b, len(t.cache))] = memo{op, a, b, result}
	return result
}
