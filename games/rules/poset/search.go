package poset

import (
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// search is one worker's part in a solve. Its main question is whether a set has the
// Grundy value n, which is whether the set plus a Nim heap of n is a loss. One move
// can refute that, where a mex needs the value of every option.
//
// Once the meter stops, its answers mean nothing, and none is kept.
type search struct {
	*engine
	meter     *budget.Meter
	backwards bool // try the moves from the top down

	// lead is of large values over small, among those that valueByOptions found. A tall
	// poset starts ahead, as the moves along a chain all leave different values.
	lead int

	sets []set // a stack of scratch sets, of which used are taken
	used int

	// Scratch for steps that do not recurse.
	frontier               set
	unpaired, met, numbers []int
	bytes                  []byte
}

func newSearch(e *engine, worker int) *search {
	size := len(e.covers)
	return &search{
		engine: e, backwards: worker%2 == 1, lead: slices.Max(e.covers.levels()) - largestAsked,
		frontier: make(set, e.words), unpaired: slices.Repeat([]int{none}, size), numbers: make([]int, size),
	}
}

// largestAsked is the largest value that is asked about on its own. To rule on a
// larger one, most options end up valued anyway, and one pass does that sooner.
const largestAsked = 3

// take returns a scratch set, which is the caller's until it is released.
func (s *search) take() set {
	if s.used == len(s.sets) {
		const frameBytes = 256
		s.meter.Reserve(int64(8*s.words + frameBytes))
		s.sets = append(s.sets, make(set, s.words))
	}
	s.used++
	return s.sets[s.used-1]
}

// release gives back the scratch sets taken since s.used was mark.
func (s *search) release(mark int) { s.used = mark }

// equals reports whether x has the value n. It spoils x.
func (s *search) equals(x set, n int) bool { return s.probe(x, n) == n }

// probe returns the value of x, or else none if it finds only that the value is not
// n. It spoils x.
func (s *search) probe(x set, n int) int {
	s.cancelTwins(x)
	others, split := s.keepLargest(x)
	value := s.connectedProbe(x, n^others, split)
	if value == none {
		return none
	}
	return value ^ others
}

// value returns the Grundy value of x. It spoils x.
func (s *search) value(x set) int {
	s.cancelTwins(x)
	others, split := s.keepLargest(x)
	return others ^ s.connectedValue(x, split)
}

func (s *search) connectedProbe(x set, n int, piece bool) int {
	switch size := x.count(); {
	case size <= 1:
		return size
	case n > size:
		return none
	case n > largestAsked:
		return s.connectedValue(x, piece)
	}
	if stripped := s.stripLeast(x, n+1); stripped > 0 {
		if stripped <= n && s.equals(x, n-stripped) {
			return n
		}
		return none
	}
	key := s.key(x, piece)
	k := s.recall(key)
	if !k.settles(n) {
		k = s.test(x, n, k)
		s.note(key, k)
	}
	return k.value()
}

// test adds to what is known of a connected set whether its value is n.
func (s *search) test(x set, n int, k knowledge) knowledge {
	defer s.release(s.used)
	if s.lowestLayerEnd(x) != none {
		if s.stackEquals(x, n) {
			return exactly(n)
		}
		return k | 1<<n
	}
	o := s.optionsOf(x)
	if !s.offers(o, n) {
		return exactly(s.mex(o, k, n))
	}
	if o.open.first() == none {
		return exactly(s.mex(o, k, none))
	}
	return k | knowledge(o.values[0]&(2<<largestAsked-1))
}

func (s *search) connectedValue(x set, piece bool) (value int) {
	size := x.count()
	if size <= 1 {
		return size
	}
	if stripped := s.stripLeast(x, size); stripped > 0 {
		return stripped + s.value(x)
	}
	key := s.key(x, piece)
	k := s.recall(key)
	if k.value() != none {
		return k.value()
	}
	mark := s.used
	if s.lowestLayerEnd(x) != none {
		value = s.stackValue(x)
	} else {
		value = s.valueByOptions(x, k)
	}
	s.release(mark)
	s.note(key, exactly(value))
	return value
}
