package domino

import (
	"sync/atomic"

	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Busy says which positions the workers of a race are searching, so that each can
// put those off and find them in the table later (Weill's ABDADA, 1996). It only
// changes the order of moves, so hashes suffice. A nil Busy is never busy.
type Busy struct {
	hashes   [1 << busyBits]atomic.Uint64
	minCells int // smaller positions are not worth the traffic between cores
}

const busyBits = 9

// NewBusy returns the record for a search from some cells, or nil for one worker.
func NewBusy(m *budget.Meter, start bitboard.Set) *Busy {
	if m.Workers() == 1 || start.Count() < 20 {
		return nil
	}
	return &Busy{minCells: start.Count() * 6 / 10}
}

// Has reports whether some worker is searching a position.
func (b *Busy) Has(cells bitboard.Set) bool {
	slot, hash := b.slot(cells)
	return slot != nil && slot.Load() == hash
}

// Enter records that a worker starts on a position.
func (b *Busy) Enter(cells bitboard.Set) {
	if slot, hash := b.slot(cells); slot != nil {
		slot.Store(hash)
	}
}

// Leave records that a worker has finished a position.
func (b *Busy) Leave(cells bitboard.Set) {
	if slot, hash := b.slot(cells); slot != nil {
		slot.CompareAndSwap(hash, 0)
	}
}

func (b *Busy) slot(cells bitboard.Set) (slot *atomic.Uint64, hash uint64) {
	if b == nil || cells.Count() < b.minCells {
		return nil, 0
	}
	const odd = 0x9e3779b97f4a7c15
	hash = (cells.High*odd + cells.Low) * odd
	return &b.hashes[hash>>(64-busyBits)], hash
}
