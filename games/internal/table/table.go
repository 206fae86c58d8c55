// Package table is the flat hash table of the specialised solvers. It holds
// whole keys of up to 128 bits, so it never takes one position for another.
package table

import (
	"math/bits"
	"sync"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Key is a position. Bits beyond the table's key size must be 0.
type Key struct{ Low, High uint64 }

// Table maps keys to small values. The workers of one search may share it.
//
// It is made of shards that grow one at a time, so that growing needs little
// spare memory and holds up no other worker.
type Table struct {
	shards    [1 << shardBits]shard
	words     int // in a slot
	valueBits uint
	shared    bool
}

// A shard's slot ends in a word that holds, from its lowest bit, a 1, the value
// and as much of the key as fits. An empty slot ends in 0.
type shard struct {
	sync.Mutex
	slots []uint64
	size  int
	count int
	_     [16]byte // fills a cache line
}

const (
	shardBits  = 6
	firstSlots = 16
)

// New returns an empty table for keys of up to 128 bits and values of up to 32.
// An entry takes 8 bytes if the two have fewer than 64 bits together, 16 if they
// have fewer than 128, and else 24.
func New(m *budget.Meter, keyBits, valueBits int) *Table {
	return &Table{words: (keyBits+valueBits)/64 + 1, valueBits: uint(valueBits), shared: m.Workers() > 1}
}

func hash(k Key) uint64 {
	high, low := bits.Mul64(k.Low^0x2d358dccaa6c78a5+k.High*0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
	return (high ^ low) * 0xd6e8feb86659fd93
}

// rest returns the part of the key that goes in a slot's last word.
func (t *Table) rest(k Key) uint64 {
	switch t.words {
	case 1:
		return k.Low
	case 2:
		return k.High
	}
	return 0
}

// find returns the index of the last word of k's slot, or else of an empty one.
func (t *Table) find(s *shard, k Key, hashed uint64) int {
	home, _ := bits.Mul64(hashed<<shardBits, uint64(s.size))
	rest := t.rest(k)
	for i := (int(home)+1)*t.words - 1; ; i += t.words {
		if i >= len(s.slots) {
			i = t.words - 1
		}
		last := s.slots[i]
		if last == 0 || last>>1>>t.valueBits == rest && (t.words == 1 || t.keyAt(s.slots, i) == k) {
			return i
		}
	}
}

func (t *Table) keyAt(slots []uint64, last int) Key {
	rest := slots[last] >> 1 >> t.valueBits
	switch t.words {
	case 1:
		return Key{Low: rest}
	case 2:
		return Key{slots[last-1], rest}
	}
	return Key{slots[last-2], slots[last-1]}
}

// Get returns the value under a key.
func (t *Table) Get(k Key) (value uint32, ok bool) {
	hashed := hash(k)
	s := &t.shards[hashed>>(64-shardBits)]
	if t.shared {
		s.Lock()
	}
	var last uint64
	if s.size > 0 {
		last = s.slots[t.find(s, k, hashed)]
	}
	if t.shared {
		s.Unlock()
	}
	return uint32(last >> 1 & (1<<t.valueBits - 1)), last != 0
}

// Put sets the value under a key. If the budget does not allow that, it stops
// the search of m, which is the calling worker's meter.
func (t *Table) Put(m *budget.Meter, k Key, value uint32) {
	if uint64(value)>>t.valueBits != 0 {
		panic("table: a value is too large for its table")
	}
	hashed := hash(k)
	s := &t.shards[hashed>>(64-shardBits)]
	if t.shared {
		s.Lock()
		defer s.Unlock()
	}
	if s.count >= s.size-s.size/4 && !t.grow(m, s) {
		return
	}
	i := t.find(s, k, hashed)
	if s.slots[i] == 0 {
		s.count++
	}
	s.slots[i] = (t.rest(k)<<t.valueBits|uint64(value))<<1 | 1
	switch t.words {
	case 2:
		s.slots[i-1] = k.Low
	case 3:
		s.slots[i-2], s.slots[i-1] = k.Low, k.High
	}
	if s.slots[i]>>1>>t.valueBits != t.rest(k) || t.words == 1 && k.High != 0 {
		panic("table: a key is too large for its table")
	}
}

// grow doubles a shard, or adds less once doubling every shard is unaffordable.
func (t *Table) grow(m *budget.Meter, s *shard) bool {
	old, slotBytes := s.slots, int64(8*t.words)
	size := max(2*s.size, firstSlots)
	if !m.Affords(int64(len(t.shards)+2) * int64(s.size) * slotBytes) {
		size = s.size + max(s.size/8, firstSlots)
	}
	if !m.Reserve(int64(size) * slotBytes) {
		return false
	}
	s.slots, s.size = make([]uint64, size*t.words), size
	for last := t.words - 1; last < len(old); last += t.words {
		if old[last] != 0 {
			k := t.keyAt(old, last)
			first := t.find(s, k, hash(k)) + 1 - t.words
			for w, word := range old[last+1-t.words : last+1] {
				s.slots[first+w] = word
			}
		}
	}
	m.Release(int64(8 * len(old)))
	return true
}
