package slide

import (
	"math"
	"math/bits"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// wordSet is an open hash table of words that are not 0. Unlike package table it takes no
// locks, and looks words up in batches.
type wordSet struct {
	slots []uint64
	shift uint8
}

const (
	firstSlots = 1 << 10
	mostSlots  = 1 << 32 // so that the states can be numbered in 32 bits
)

// makeRoom grows the table until so many words would leave a third of it free.
func (s *wordSet) makeRoom(m *budget.Meter, words int) bool {
	if 3*words <= 2*len(s.slots) {
		return true
	}
	size := max(firstSlots, int64(1)<<bits.Len(uint(2*words)))
	bytes := 8 * size
	if size > mostSlots {
		bytes = math.MaxInt64 / 2
	}
	if !m.Reserve(bytes) {
		return false
	}
	old := s.slots
	s.slots, s.shift = make([]uint64, size), uint8(bits.LeadingZeros64(uint64(size-1)))
	for _, word := range old {
		if word != 0 {
			s.add(word)
		}
	}
	m.Release(8 * int64(len(old)))
	return true
}

func (s *wordSet) home(word uint64) uint64 { return word * 0x9e3779b97f4a7c15 >> (s.shift & 63) }

func (s *wordSet) add(word uint64) bool {
	for i := s.home(word); ; i = (i + 1) & uint64(len(s.slots)-1) {
		switch s.slots[i] {
		case word:
			return false
		case 0:
			s.slots[i] = word
			return true
		}
	}
}

// keepNew adds the states, and returns in place those that were not there.
func (s *wordSet) keepNew(batch []arrival) []arrival {
	// Most are found in their home slots. This pass has no branch that waits for memory.
	unsure := 0
	for _, a := range batch {
		batch[unsure] = a
		if s.slots[s.home(a.state)] != a.state {
			unsure++
		}
	}
	fresh := batch[:0]
	for _, a := range batch[:unsure] {
		if s.add(a.state) {
			fresh = append(fresh, a)
		}
	}
	return fresh
}
