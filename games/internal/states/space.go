// Package states searches the positions of a puzzle without knowing their type,
// so that the searches are compiled once and not in every notebook cell.
//
// A search sees positions through a [Space], as keys and handles. It answers with
// the keys along a path, which the caller turns back into moves. A search that is
// stopped sets its meter's Err, and what it returns then means nothing.
package states

import (
	"encoding/binary"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Handle stands for a position that a [Space] holds.
type Handle uint64

// Root says which of a [Space]'s given positions is meant.
type Root int

// The roots. Only a search from both ends has a Goal.
const (
	Start Root = iota
	Goal
)

// Space is a puzzle. It offers positions to a [Batch], and remembers each by its
// place there until the batch is emptied.
type Space interface {
	Batch() *Batch
	// OfferRoot offers a given position.
	OfferRoot(root Root)
	// Expand offers the positions one move further from the root than a held one,
	// which it then drops. The key is the one that the position was offered with.
	Expand(root Root, held Handle, key []byte)
	Drop(held Handle)
	// Packed reports whether a position's key and its handle are the same word.
	Packed() bool

	Hold(place int) Handle
	Solved(place int) bool
	// Bound returns at most the number of moves that solve a position, or false if
	// none do.
	Bound(place int) (moves int, alive bool)
}

// Path is the keys of the positions that some moves pass through, after the first.
type Path [][]byte

const (
	batchSize  = 64
	batchBytes = 1 << 16
)

// Batch gathers keys so that a search can look them up together, which lets the
// processor wait for many cache misses at once.
type Batch struct {
	meter *budget.Meter
	take  func() bool // reads the batch, and says whether the search goes on
	over  bool

	from    uint32 // the state being expanded
	count   int
	entries [batchSize]entry
	bytes   []byte
}

type entry struct {
	hash  uint64
	start int
	end   int
	from  uint32
}

func (b *Batch) open(m *budget.Meter, take func() bool) {
	*b = Batch{meter: m, take: take, bytes: b.bytes[:0]}
}

// Len returns the place that the next key will have.
func (b *Batch) Len() int { return b.count }

// Offer adds a key, and reports whether the search wants more.
func (b *Batch) Offer(key []byte) bool {
	start := len(b.bytes)
	b.bytes = append(b.bytes, key...)
	return b.enter(hashOf(key), start)
}

// OfferWord is [Batch.Offer] for the eight bytes of a word.
func (b *Batch) OfferWord(word uint64) bool {
	start := len(b.bytes)
	b.bytes = binary.LittleEndian.AppendUint64(b.bytes, word)
	return b.enter(mix(word), start)
}

func (b *Batch) enter(hash uint64, start int) bool {
	b.entries[b.count] = entry{hash, start, len(b.bytes), b.from}
	if b.count++; b.count == batchSize || len(b.bytes) > batchBytes {
		return b.flush()
	}
	return !b.over
}

// flush hands the keys to the search, and reports whether it goes on.
func (b *Batch) flush() bool {
	b.over = b.over || !b.meter.Live() || !b.take() || b.meter.Err != nil
	b.count, b.bytes = 0, b.bytes[:0]
	return !b.over
}

func (b *Batch) key(place int) []byte {
	e := &b.entries[place]
	return b.bytes[e.start:e.end]
}

// WordOf returns the word that a key was made of by [Batch.OfferWord].
func WordOf(key []byte) uint64 { return binary.LittleEndian.Uint64(key) }
