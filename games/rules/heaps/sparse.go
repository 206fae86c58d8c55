package heaps

import (
	"math/bits"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// sparseSpace sorts heaps into rare and common, so that two common heaps always
// add up to a value that would be rare (Winning Ways, chapter 4). An option with a
// common value then has a rare part, and in many games those are very few. Any
// choice of the fields gives right values: a good one gives them sooner.
//
// In the zero sparseSpace every value is rare, and all splits are looked at.
type sparseSpace struct {
	parity
	rare    []rareHeap // by rising size from 1; unused if the mask is 0
	charged int64
}

// parity makes a value rare if it has an even number of the mask's bits. If
// alternate is 1, that is reversed for every other size of heap, by the parity of
// size + offset. This needs all takes that split to have the parity of the offset.
type parity struct{ mask, alternate, offset int }

type rareHeap struct{ size, value int32 }

func (p parity) isRare(size, value int) bool {
	return bits.OnesCount(uint(value&p.mask))&1 == (size+p.offset)&p.alternate
}

// note records the next heap.
func (s *sparseSpace) note(meter *budget.Meter, size, value int) {
	if s.mask == 0 || size == 0 || !s.isRare(size, value) {
		return
	}
	s.rare = append(s.rare, rareHeap{int32(size), int32(value)})
	if held := 8 * int64(cap(s.rare)); held > s.charged && meter.Reserve(held-s.charged) {
		s.charged = held
	}
}

// fit chooses the parity that leaves the fewest heaps rare. The values are below
// bound, a power of two.
func (s *sparseSpace) fit(meter *budget.Meter, values []int, bound int, splitAt []int) {
	if !meter.Reserve(16 * int64(bound)) {
		return
	}
	defer meter.Release(16 * int64(bound))
	offset := splitAt[0] & 1
	mixed := slices.ContainsFunc(splitAt, func(count int) bool { return count&1 != offset })
	// For each way to alternate and each mask, the rare heaps less the common ones.
	excess := [2][]int{make([]int, bound), make([]int, bound)}
	for size, value := range values {
		excess[0][value]++
		excess[1][value] += 1 - 2*((size+offset)&1)
	}
	// Unless under a third are rare, it is as quick to look at every split.
	best, least := parity{}, -len(values)/3
	for alternate := 0; alternate == 0 || alternate == 1 && !mixed; alternate++ {
		walshHadamard(excess[alternate])
		for mask := 1; mask < bound; mask++ {
			if excess[alternate][mask] < least {
				best, least = parity{mask, alternate, offset}, excess[alternate][mask]
			}
		}
	}
	if best != s.parity {
		s.parity, s.rare = best, s.rare[:0]
		for size, value := range values {
			s.note(meter, size, value)
		}
	}
}

// walshHadamard replaces counts[mask] by the sum of all counts[v], each negated
// if v has an odd number of the mask's bits.
func walshHadamard(counts []int) {
	for bit := 1; bit < len(counts); bit *= 2 {
		for i := range counts {
			if i&bit == 0 {
				counts[i], counts[i|bit] = counts[i]+counts[i|bit], counts[i]-counts[i|bit]
			}
		}
	}
}
