package conflict

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// class is what is known of the positions that have one code.
type class struct {
	// From the lowest bit: flagBits that each search uses in its own way, the bit
	// busy, and the value plus 1, or 0 while that is unknown.
	facts atomic.Uint64
	id    uint32
	code  uint32 // where it starts in its shard's pages
}

const (
	flagBits = 31
	busy     = 1 << flagBits // a worker is searching the class
)

func (c *class) value() (value int32, known bool) {
	value = int32(c.facts.Load()>>32) - 1
	return value, value >= 0
}

func (c *class) setValue(value int32) { c.facts.Or(uint64(value+1) << 32) }

// classTable finds the class of a code, comparing whole codes. Workers share it.
type classTable struct {
	seed   maphash.Seed
	shards [1 << shardBits]classShard
}

// classShard grows by pages, so that a class never moves.
type classShard struct {
	sync.Mutex
	slots   []classSlot
	classes [][]class
	codes   [][]byte
	count   int
}

type classSlot struct {
	hash  uint32
	place uint32 // among the classes, plus 1
}

const (
	shardBits = 4
	// Pages double in size, from small ones for small searches, up to these.
	classPageBits = 12
	codePageBits  = 16
)

func newClassTable() *classTable { return &classTable{seed: maphash.MakeSeed()} }

// find returns the class of a code, and whether it is new. It returns nil, having
// stopped the search, if the budget does not allow another.
func (t *classTable) find(m *budget.Meter, code []byte) (c *class, added bool) {
	hashed := maphash.Bytes(t.seed, code)
	number := uint32(hashed >> (64 - shardBits))
	s := &t.shards[number]
	s.Lock()
	defer s.Unlock()
	if s.count >= len(s.slots)-len(s.slots)/4 && !s.growSlots(m) {
		return nil, false
	}
	for i := s.home(uint32(hashed)); ; i = s.next(i) {
		slot := &s.slots[i]
		if slot.place == 0 {
			place, ok := s.add(m, code)
			if !ok {
				return nil, false
			}
			*slot = classSlot{uint32(hashed), place + 1}
			c = s.at(place)
			c.id = place<<shardBits | number
			return c, true
		}
		if slot.hash == uint32(hashed) {
			if c = s.at(slot.place - 1); bytes.Equal(s.codeOf(c), code) {
				return c, false
			}
		}
	}
}

func (s *classShard) home(hash uint32) int {
	home, _ := bits.Mul32(hash, uint32(len(s.slots)))
	return int(home)
}

func (s *classShard) next(i int) int {
	if i+1 == len(s.slots) {
		return 0
	}
	return i + 1
}

func (s *classShard) at(place uint32) *class {
	return &s.classes[place>>classPageBits][place&(1<<classPageBits-1)]
}

func (s *classShard) codeOf(c *class) []byte {
	text := s.codes[c.code>>codePageBits][c.code&(1<<codePageBits-1):]
	length, width := binary.Uvarint(text)
	return text[width:][:length]
}

func (s *classShard) growSlots(m *budget.Meter) bool {
	old, size := s.slots, max(2*len(s.slots), 16)
	if !m.Reserve(8 * int64(size)) {
		return false
	}
	s.slots = make([]classSlot, size)
	for _, slot := range old {
		if slot.place != 0 {
			i := s.home(slot.hash)
			for s.slots[i].place != 0 {
				i = s.next(i)
			}
			s.slots[i] = slot
		}
	}
	m.Release(8 * int64(len(old)))
	return true
}

func (s *classShard) add(m *budget.Meter, code []byte) (place uint32, ok bool) {
	if len(s.classes) >= 1<<(32-shardBits-classPageBits) || len(s.codes) >= 1<<(32-codePageBits) {
		m.Fail(fmt.Errorf("%w: %w: the table of positions is as large as it can be", games.ErrUnknown, games.ErrMemory))
		return 0, false
	}
	if !makeRoom(m, &s.classes, 1, 16, classPageBits) || !makeRoom(m, &s.codes, len(code)+binary.MaxVarintLen32, 1, codePageBits) {
		return 0, false
	}
	classes, codes := &s.classes[len(s.classes)-1], &s.codes[len(s.codes)-1]
	place = uint32((len(s.classes)-1)<<classPageBits | len(*classes))
	*classes = append(*classes, class{code: uint32((len(s.codes)-1)<<codePageBits | len(*codes))})
	*codes = append(binary.AppendUvarint(*codes, uint64(len(code))), code...)
	s.count++
	return place, true
}

// makeRoom sees that the last page has room for more items, which start at an
// offset of at most pageBits bits.
func makeRoom[T any](m *budget.Meter, pages *[][]T, items, itemBytes, pageBits int) bool {
	if n := len(*pages); n > 0 {
		if last := (*pages)[n-1]; len(last)+items <= min(cap(last), 1<<pageBits) {
			return true
		}
	}
	size := max(items, 1<<(pageBits-max(8-len(*pages), 0)))
	if !m.Reserve(int64(size * itemBytes)) {
		return false
	}
	*pages = append(*pages, make([]T, 0, size))
	return true
}
