package chomp

import "github.com/gamenotes/gamenotes/internal/budget"

// sieve finds, in order of rank, each position that has no bite to one found
// earlier. Those are the P-positions. If the positions of Grundy value below n
// are left out, they are the positions of value n.
//
// It never lists a position's bites. It fixes the rows from the top, and strikes
// out tails 64 at a time. While the rows above it are fixed and one row grows, the
// row's shadow holds each tail from which a bite in that row reaches a position
// already found. A find adds its own tail to the shadow. When the row grows to
// length v, the tails that now fit for the first time begin with rows of length v,
// and a bite in the row cuts those down:
//
//	# # # #    a bite in the first row does the same here    # # # #
//	# # # #    as on the right, so the two tails have        # # #
//	# #        the same bit in the shadow                    # #
//
// The tails that begin with j rows of length v-1 are the last ones so far, so the
// shadow grows by copies of its own end.
type sieve struct {
	*ranking
	meter  *budget.Meter
	levels []level
	found  func(rank int)
}

// level is the state of one row. Its arrays are indexed by the tails below it.
type level struct {
	shadow bitArray
	struck bitArray // left out, or in the shadow of this row or one above
	start  int      // the rank of the rows so far, with nothing below them
}

// stride is how many bits are handled between two looks at the context.
const stride = 1 << 24

// goesOn is asked before each stride of a pass that has done so many bits.
func (s *sieve) goesOn(done int) bool { return done == 0 || s.meter.Live() }

// newSieve leaves it to the caller to reserve the ranking's levelBytes.
func newSieve(m *budget.Meter, r *ranking, found func(rank int)) *sieve {
	s := &sieve{ranking: r, meter: m, levels: make([]level, len(r.rows)), found: found}
	for row, length := range r.rows {
		size := r.tails(row+1, length)
		s.levels[row] = level{shadow: newBitArray(size), struck: newBitArray(size)}
	}
	return s
}

// siftTop sifts the positions with a top row of the given length, but for the
// tails in leftOut, which may be nil. Lengths must come in order from 1.
func (s *sieve) siftTop(length int, leftOut bitArray) {
	top := &s.levels[0]
	if length == 1 {
		top.shadow[0] = 0 // the empty bar is no move away
	}
	s.growShadow(0, length, length > 1)
	if leftOut == nil {
		leftOut = top.shadow
	}
	top.start = s.before[0][length]
	s.siftBelow(0, length, leftOut, 0)
}

// siftBelow sifts the tails under a row of the given length. Those struck out by
// the rows above are in struck, from the given bit on. It reports any find.
func (s *sieve) siftBelow(row, length int, struck bitArray, from int) bool {
	l := &s.levels[row]
	size := s.tails(row+1, length)
	if size <= 64 {
		open := ^(l.shadow[0] | struck.word(from)) & lowBits(size)
		if open != 0 {
			s.record(row, 0, s.siftWord(row+1, open))
		}
		return open != 0
	}
	open := false
	for at := 0; at < size && s.goesOn(at); at += stride {
		open = l.struck[at>>6:].setUnion(l.shadow[at>>6:], struck, from+at, min(size-at, stride)) || open
	}
	switch {
	case !open || s.meter.Err != nil:
	case row+2 == len(s.rows): // a longer last row can be bitten back to the first find
		s.record(row, l.struck.firstClear(), 1)
	default:
		s.sift(row+1, min(length, s.rows[row+1]))
	}
	return open // the first tail that is not struck out is always a find
}

// sift tries each length of a row, up to the longest.
func (s *sieve) sift(row, longest int) {
	s.meter.Nodes++
	if !s.meter.Live() {
		return
	}
	l, above := &s.levels[row], &s.levels[row-1]
	l.shadow[0] = 0
	shaded := false
	for length := 0; length <= longest && s.meter.Err == nil; length++ {
		if length > 0 {
			s.growShadow(row, length, shaded)
		}
		from := s.before[row][length]
		l.start = above.start + from
		shaded = s.siftBelow(row, length, above.struck, from) || shaded
	}
}

// growShadow extends a row's shadow to the tails that first fit under a length.
func (s *sieve) growShadow(row, length int, shaded bool) {
	shadow := s.levels[row].shadow
	old, size := s.tails(row+1, length-1), s.tails(row+1, length)
	if !shaded {
		for at := old; at < size && s.goesOn(at-old); at += stride {
			shadow.erase(at, min(size-at, stride))
		}
		return
	}
	for end, below := old, row+2; end < size; below++ {
		count := s.tails(below, length-1)
		for at := 0; at < count && s.goesOn(at); at += stride {
			shadow.repeat(end+at, old-count+at, min(count-at, stride))
		}
		end += count
	}
}

// siftWord is sift for tails that fit in a word. It takes those that are not
// struck out, of which there must be one, and returns the finds.
func (s *sieve) siftWord(row int, open uint64) (finds uint64) {
	if open&(open-1) == 0 || row+1 == len(s.rows) {
		return open & -open
	}
	s.meter.Nodes++
	before := s.before[row]
	var shadow uint64
	for length, old := 0, 0; ; length++ {
		from, size := before[length], before[length+1]-before[length]
		for end, below := old, row+2; shadow != 0 && end < size; below++ {
			count := s.tails(below, length-1)
			shadow |= shadow >> ((old - count) & 63) & lowBits(count) << (end & 63)
			end += count
		}
		if left := open & lowBits(size) &^ shadow; left != 0 {
			left = s.siftWord(row+1, left)
			shadow |= left
			finds |= left << (from & 63)
		}
		if open >>= uint(size); open == 0 {
			return finds
		}
		old = size
	}
}

// record reports the finds among 64 tails under a row, from the given one on, and
// adds them to the shadows of that row and those above.
func (s *sieve) record(row, from int, finds uint64) {
	levels := s.levels[:row+1]
	start := levels[row].start + from
	for i := range levels {
		shadow, at := levels[i].shadow, start-levels[i].start
		shadow[at>>6] |= finds << (at & 63)
		shadow[at>>6+1] |= finds >> 1 >> (^at & 63)
	}
	for ; finds != 0; finds &= finds - 1 {
		s.found(start + lowest(finds))
	}
}
