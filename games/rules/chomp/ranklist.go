package chomp

import (
	"encoding/binary"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// rankList is an increasing list of ranks, at under two bytes each: they are
// kept as the gaps between them, in pages that can be read on their own.
type rankList struct {
	firsts      []int
	pages       [][]byte
	count, last int
}

const (
	pageSize  = 256
	pageBytes = pageSize + 64 // with its share of the two slices, as they grow
)

func (l *rankList) add(m *budget.Meter, rank int) {
	if page := len(l.pages) - 1; page >= 0 && len(l.pages[page]) <= pageSize-binary.MaxVarintLen64 {
		l.pages[page] = binary.AppendUvarint(l.pages[page], uint64(rank-l.last))
	} else if m.Reserve(pageBytes) {
		l.firsts, l.pages = append(l.firsts, rank), append(l.pages, make([]byte, 0, pageSize))
	}
	l.count, l.last = l.count+1, rank
}

// from yields the ranks from the start of a page on.
func (l *rankList) from(page int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for i := page; i < len(l.pages); i++ {
			rank, gaps := l.firsts[i], l.pages[i]
			for {
				if !yield(rank) {
					return
				}
				gap, size := binary.Uvarint(gaps)
				if size == 0 {
					break
				}
				rank, gaps = rank+int(gap), gaps[size:]
			}
		}
	}
}

func (l *rankList) has(wanted int) bool {
	after, _ := slices.BinarySearch(l.firsts, wanted+1)
	for rank := range l.from(max(after-1, 0)) {
		if rank >= wanted {
			return rank == wanted
		}
	}
	return false
}
