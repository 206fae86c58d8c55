package solve

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"unsafe"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// What a table says of a position that has no value yet.
const (
	absent int32 = -1
	open   int32 = -2 // on the line of play being searched
)

// slot is an entry of a table. A key of up to eight bytes is held in word, and
// tag is its length plus one. For a longer key, word says where it is stored,
// and tag is longKey with 31 bits of its hash. An empty slot has tag 0.
type slot struct {
	word  uint64
	tag   uint32
	value int32
}

const (
	longKey   = 1 << 31
	wordTag   = 9
	slotBytes = int64(unsafe.Sizeof(slot{}))

	firstSlots, cachedSlots = 32, 1 << 15
	firstBlock, largeBlock  = 256, 1 << 18
)

// key is a position's key, as a slot would hold it.
type key struct {
	word uint64 // 0 for a long key
	tag  uint32
}

var seed = maphash.MakeSeed()

func keyOf(text []byte) key {
	if len(text) > 8 {
		return key{tag: uint32(maphash.Bytes(seed, text)) | longKey}
	}
	k := key{tag: uint32(len(text)) + 1}
	if len(text) == 8 {
		k.word = binary.LittleEndian.Uint64(text)
		return k
	}
	for _, b := range text {
		k.word = k.word<<8 | uint64(b)
	}
	return k
}

// table maps keys to values by open addressing. It compares whole keys, and
// knows its size to the byte, which a Go map does not.
type table struct {
	slots  []slot
	count  int
	blocks [][]byte // long keys, each after its length
}

// home returns the slot at which the search for a key starts.
func (t *table) home(k key) int {
	if k.tag >= longKey {
		k.word = 0
	}
	high, low := bits.Mul64(k.word^0x2d358dccaa6c78a5+uint64(k.tag), 0x9e3779b97f4a7c15)
	index, _ := bits.Mul64((high^low)*0xd6e8feb86659fd93, uint64(len(t.slots)))
	return int(index)
}

func (t *table) after(i int) int {
	if i++; i == len(t.slots) {
		return 0
	}
	return i
}

// find returns the slot that holds a short or stored key, or else an empty one.
func (t *table) find(k key) *slot {
	for i := t.home(k); ; i = t.after(i) {
		if s := &t.slots[i]; s.tag == 0 || s.word == k.word && s.tag == k.tag {
			return s
		}
	}
}

// get returns the value under k, or absent. Text is needed for a long key only.
func (t *table) get(k key, text []byte) int32 {
	if s := t.slotOf(k, text); s != nil {
		return s.value
	}
	return absent
}

// slotOf is like get, but returns the slot or nil.
func (t *table) slotOf(k key, text []byte) *slot {
	for i := t.home(k); ; i = t.after(i) {
		switch s := &t.slots[i]; {
		case s.tag == 0:
			return nil
		case s.tag != k.tag:
		case k.tag < longKey && s.word == k.word, k.tag >= longKey && bytes.Equal(t.stored(s.word), text):
			return s
		}
	}
}

// add enters an absent key as open, and returns it in the form that find takes.
func (t *table) add(m *budget.Meter, k key, text []byte) (stored key, ok bool) {
	if t.crowded(m) && !t.grow(m) {
		return k, false
	}
	if k.tag >= longKey {
		if k.word, ok = t.store(m, text); !ok {
			return k, false
		}
	}
	*t.find(k) = slot{k.word, k.tag, open}
	t.count++
	return k, true
}

// crowded reports whether the table should grow. Probes are quicker in a sparse
// one, so it fills to three quarters only once it outgrows the processor's cache
// or memory is short.
func (t *table) crowded(m *budget.Meter) bool {
	size := len(t.slots)
	if size <= cachedSlots && m.Affords(16*int64(size)*slotBytes) {
		return t.count >= size*3/8
	}
	return t.count >= size-size/4
}

// grow doubles the table, or grows it by less if the budget is nearly spent.
// The old slots and the new are both charged while both exist.
func (t *table) grow(m *budget.Meter) bool {
	old := t.slots
	size := max(2*len(old), firstSlots)
	for step := len(old) / 4; size > len(old)+step && step > 0 && !m.Affords(int64(size)*slotBytes); {
		size -= step
	}
	if !m.Reserve(int64(size) * slotBytes) {
		return false
	}
	t.slots = make([]slot, size)
	for i, s := range old {
		if i%4096 == 0 && !m.Live() {
			return false
		}
		if s.tag != 0 {
			*t.find(key{s.word, s.tag}) = s
		}
	}
	m.Release(int64(len(old)) * slotBytes)
	return true
}

func (t *table) store(m *budget.Meter, text []byte) (place uint64, ok bool) {
	need := binary.MaxVarintLen64 + len(text)
	last := len(t.blocks) - 1
	if last < 0 || cap(t.blocks[last])-len(t.blocks[last]) < need {
		size := firstBlock
		if last >= 0 {
			size = min(2*cap(t.blocks[last]), largeBlock)
		}
		if size = max(size, need); !m.Reserve(int64(size)) {
			return 0, false
		}
		t.blocks = append(t.blocks, make([]byte, 0, size))
		last++
	}
	block := t.blocks[last]
	t.blocks[last] = append(binary.AppendUvarint(block, uint64(len(text))), text...)
	return uint64(last)<<32 | uint64(len(block)), true
}

func (t *table) stored(place uint64) []byte {
	entry := t.blocks[place>>32][uint32(place):]
	length, width := binary.Uvarint(entry)
	return entry[width:][:length]
}
