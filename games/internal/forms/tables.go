package forms

import (
	"math/bits"
	"unsafe"

	"github.com/gamenotes/gamenotes/internal/budget"
)

func mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^word^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return high ^ low
}

func hashIDs(hash uint64, list []ID) uint64 {
	for _, g := range list {
		hash = mix(hash, uint64(g))
	}
	return mix(hash, 1<<32)
}

// slots is an open-addressed table's storage. Its length is 0 or a power of 2,
// and an empty slot is the zero S.
type slots[S comparable] struct {
	all   []S
	count int
}

// put stores a slot that is not there yet.
func (t *slots[S]) put(m *budget.Meter, slot S, hash func(S) uint32) bool {
	if m.Err != nil || t.count >= len(t.all)*5/8 && !t.grow(m, hash) {
		return false
	}
	place(t.all, slot, hash(slot))
	t.count++
	return true
}

func place[S comparable](all []S, slot S, hash uint32) {
	var empty S
	mask := uint32(len(all) - 1)
	for all[hash&mask] != empty {
		hash++
	}
	all[hash&mask] = slot
}

func (t *slots[S]) grow(m *budget.Meter, hash func(S) uint32) bool {
	var empty S
	size, each := max(2*len(t.all), 16), int64(unsafe.Sizeof(empty))
	if !m.Reserve(int64(size) * each) {
		return false
	}
	larger := make([]S, size)
	for i, slot := range t.all {
		if i%4096 == 0 && !m.Live() {
			return false
		}
		if slot != empty {
			place(larger, slot, hash(slot))
		}
	}
	m.Release(int64(len(t.all)) * each)
	t.all = larger
	return true
}

// index finds a game other than 0 from a hash of its contents.
type index struct{ slots[indexSlot] }

type indexSlot struct {
	hash uint32
	game ID
}

// find returns the game with this hash that matches, or else Zero.
func (t *index) find(hash uint64, matches func(ID) bool) ID {
	if t.count == 0 {
		return Zero
	}
	for i, mask := uint32(hash), uint32(len(t.all)-1); ; i++ {
		if slot := t.all[i&mask]; slot.game == Zero || slot.hash == uint32(hash) && matches(slot.game) {
			return slot.game
		}
	}
}

func (t *index) add(m *budget.Meter, hash uint64, g ID) bool {
	return t.put(m, indexSlot{uint32(hash), g}, func(slot indexSlot) uint32 { return slot.hash })
}

// pairTable remembers a result for pairs of games that are not both 0.
type pairTable struct{ slots[pairSlot] }

type pairSlot struct{ g, h, result ID }

func (p pairSlot) hash() uint32 {
	return uint32((uint64(p.g)<<32 | uint64(p.h)) * 0x9e3779b97f4a7c15 >> 29 * 0xd6e8feb86659fd93 >> 32)
}

func (t *pairTable) get(g, h ID) (result ID, ok bool) {
	if t.count == 0 {
		return Zero, false
	}
	for i, mask := (pairSlot{g: g, h: h}).hash(), uint32(len(t.all)-1); ; i++ {
		switch slot := &t.all[i&mask]; {
		case slot.g == g && slot.h == h:
			return slot.result, true
		case slot.g|slot.h == 0:
			return Zero, false
		}
	}
}

// set stores nothing once the meter has stopped.
func (t *pairTable) set(m *budget.Meter, g, h, result ID) {
	t.put(m, pairSlot{g, h, result}, pairSlot.hash)
}
