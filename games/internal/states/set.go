package states

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"math/bits"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// set numbers keys from 0 in the order in which they come. It compares whole keys.
type set struct {
	keys arena
	// A slot is 0, or has a key's number plus one in its low bits and some of the
	// key's hash in the rest. There are 1<<bits slots.
	slots   []uint32
	bits    uint
	touched uint32 // keeps the compiler from dropping the loads of prefetch
}

const (
	firstBits = 6
	// Probes are quicker in a sparse table, which costs little while it is small.
	sparseBits = 18
)

var seed = maphash.MakeSeed()

func hashOf(key []byte) uint64 {
	if len(key) == 8 {
		return mix(binary.LittleEndian.Uint64(key))
	}
	return maphash.Bytes(seed, key)
}

func mix(word uint64) uint64 {
	high, low := bits.Mul64(word^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return (high ^ low) * 0xd6e8feb86659fd93
}

func equal(a, b []byte) bool {
	if len(a) == 8 && len(b) == 8 {
		return binary.LittleEndian.Uint64(a) == binary.LittleEndian.Uint64(b)
	}
	return bytes.Equal(a, b)
}

func (s *set) len() uint32 { return s.keys.count }

func (s *set) home(hash uint64) uint64 { return hash >> ((64 - s.bits) & 63) }

func (s *set) tag(hash uint64) uint32 { return uint32(hash << (s.bits & 63)) }

// prefetch brings into the cache the slots at which a batch's keys belong.
func (s *set) prefetch(b *Batch) {
	if s.bits < sparseBits {
		return
	}
	var sum uint32
	for i := range b.entries[:b.count] {
		sum += s.slots[s.home(b.entries[i].hash)]
	}
	s.touched = sum
}

// find returns the number of a key, or else the empty slot that it would take.
func (s *set) find(key []byte, hash uint64) (number uint32, empty *uint32) {
	if s.slots == nil {
		return 0, new(uint32)
	}
	mask, tag := uint64(len(s.slots)-1), s.tag(hash)
	for i := s.home(hash); ; i = (i + 1) & mask {
		slot := s.slots[i]
		if slot == 0 {
			return 0, &s.slots[i]
		}
		if n := slot ^ tag; uint64(n) <= mask && equal(s.keys.at(n-1), key) {
			return n - 1, nil
		}
	}
}

// add returns the number of a key, and whether it is new. If there is no room it
// stops the search.
func (s *set) add(m *budget.Meter, key []byte, hash uint64) (number uint32, added bool) {
	number, empty := s.find(key, hash)
	if empty == nil {
		return number, false
	}
	if s.crowded() {
		if !s.grow(m) {
			return 0, false
		}
		_, empty = s.find(key, hash)
	}
	if !s.keys.add(m, key) {
		return 0, false
	}
	*empty = s.tag(hash) | s.len()
	return s.len() - 1, true
}

func (s *set) crowded() bool {
	if s.bits < sparseBits {
		return int(s.len()) >= len(s.slots)*3/8
	}
	return int(s.len()) >= len(s.slots)/4*3
}

// grow doubles the table, and leaves it as it was if the search is stopped.
func (s *set) grow(m *budget.Meter) bool {
	larger := set{bits: max(s.bits+1, firstBits)}
	if larger.bits > 32 {
		m.Fail(fmt.Errorf("%w: %w (a search holds at most %d positions)", games.ErrUnknown, games.ErrMemory, s.len()))
		return false
	}
	if !m.Reserve(4 << larger.bits) {
		return false
	}
	slots := make([]uint32, 1<<larger.bits)
	mask := uint64(len(slots) - 1)
	var hashes [batchSize]uint64
	for next := uint32(0); next < s.len(); {
		if !m.Live() {
			return false
		}
		some := hashes[:min(batchSize, s.len()-next)]
		for i := range some {
			some[i] = hashOf(s.keys.at(next + uint32(i)))
		}
		for _, hash := range some {
			i := larger.home(hash)
			for slots[i] != 0 {
				i = (i + 1) & mask
			}
			next++
			slots[i] = larger.tag(hash) | next
		}
	}
	m.Release(4 * int64(len(s.slots)))
	s.slots, s.bits = slots, larger.bits
	return true
}
