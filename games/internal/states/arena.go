package states

import (
	"encoding/binary"
	"math/bits"

	"github.com/gamenotes/gamenotes/internal/budget"
)

const (
	pageBits  = 18
	firstPage = 256
)

// arena is a list of keys. For as long as they all have one length, as most
// puzzles' do, it stores nothing but their bytes.
type arena struct {
	count uint32

	uniform uint32 // how many keys came before the first of another length
	width   int
	shift   uint // a page has room for 1<<shift of them
	pages   [][]byte

	blocks [][]byte             // the later keys, each after its length
	places budget.Stack[uint64] // the block and offset of each
}

func (a *arena) at(number uint32) []byte {
	if number >= a.uniform {
		return a.later(number)
	}
	shift := a.shift & 31
	start := int(number&(1<<shift-1)) * a.width
	return a.pages[number>>shift][start : start+a.width]
}

func (a *arena) later(number uint32) []byte {
	place := *a.places.At(int(number - a.uniform))
	record := a.blocks[place>>32][uint32(place):]
	length, size := binary.Uvarint(record)
	return record[size:][:length]
}

func (a *arena) add(m *budget.Meter, key []byte) bool {
	if a.count == 0 {
		a.width, a.shift = len(key), uint(max(pageBits-bits.Len(uint(len(key))), 0))
	}
	if a.count > a.uniform || len(key) != a.width {
		return a.addLater(m, key)
	}
	last := int(a.count >> a.shift)
	if last == len(a.pages) {
		a.pages = append(a.pages, nil)
	}
	page := a.pages[last]
	if cap(page)-len(page) < len(key) {
		size := a.width << a.shift
		if last == 0 { // the first page starts small, for small searches
			size = min(size, max(2*cap(page), firstPage, a.width))
		}
		if !m.Reserve(int64(size - cap(page))) {
			return false
		}
		a.pages[last] = append(make([]byte, 0, size), page...)
	}
	a.pages[last] = append(a.pages[last], key...)
	a.count++
	a.uniform++
	return true
}

func (a *arena) addLater(m *budget.Meter, key []byte) bool {
	need := binary.MaxVarintLen64 + len(key)
	last := len(a.blocks) - 1
	if last < 0 || cap(a.blocks[last])-len(a.blocks[last]) < need {
		size := max(firstPage<<min(len(a.blocks), 10), 4*need)
		if !m.Reserve(int64(size)) {
			return false
		}
		a.blocks = append(a.blocks, make([]byte, 0, size))
		last++
	}
	block := a.blocks[last]
	if !a.places.Push(m, uint64(last)<<32|uint64(len(block))) {
		return false
	}
	a.blocks[last] = append(binary.AppendUvarint(block, uint64(len(key))), key...)
	a.count++
	return true
}
