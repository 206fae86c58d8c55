package poset

import (
	"fmt"
	"slices"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// engine is a connected poset laid out for search, with what is known of the values
// of its subsets. The subsets that a search meets are convex: they hold whatever
// lies between two of their elements, so their covers are covers of the whole.
type engine struct {
	covers  hasse
	words   int
	up      []set // each element with those above it
	related []set // each element with those above or below it
	// neighbours are the covers both ways, if there are fewer than words of related.
	neighbours [][]int
	// Twins have the same elements below them, and are known by the first of them.
	firstTwin []int
	twinned   set

	searches []*search // one for each worker

	known *table.Table
	// A set of more than two words is known by a serial number, which it shares
	// with sets of the same shape.
	sync.Mutex
	bySet, byShape map[string]uint64
	serials        uint64
}

const keyWords = 2

// newEngine returns nil if the search is stopped.
func newEngine(m *budget.Meter, covers hasse) *engine {
	size, words := len(covers), wordsFor(len(covers))
	if size > maxDense {
		m.Fail(fmt.Errorf("%w: the poset has a connected part of %d elements, and the solver takes up to %d", games.ErrUnknown, size, maxDense))
		return nil
	}
	pairs := 0
	for _, above := range covers {
		pairs += len(above)
	}
	if !m.Reserve(int64(8<<10 + 32*pairs + size*(16*words+128+32*m.Workers()))) {
		return nil
	}
	e := &engine{covers: covers, words: words, up: newSets(size), related: newSets(size), known: table.New(m, size, knowledgeBits)}
	if words > keyWords {
		e.known, e.bySet, e.byShape = table.New(m, 63-knowledgeBits, knowledgeBits), map[string]uint64{}, map[string]uint64{}
	}
	for x := 0; x < size && m.Live(); x++ {
		e.related[x].add(x)
		for _, y := range covers[x] {
			e.related[y].addAll(e.related[x])
		}
	}
	for x := size - 1; x >= 0 && m.Live(); x-- {
		e.up[x].add(x)
		for _, y := range covers[x] {
			e.up[x].addAll(e.up[y])
		}
		e.related[x].addAll(e.up[x])
	}
	if m.Err != nil {
		return nil
	}
	lower := covers.lower()
	e.findTwins(lower)
	if words > keyWords && 2*pairs < size*words {
		for x := range size {
			e.neighbours = append(e.neighbours, slices.Concat(lower[x], covers[x]))
		}
	}
	for worker := range m.Workers() {
		e.searches = append(e.searches, newSearch(e, worker))
	}
	return e
}

func (e *engine) findTwins(lower [][]int) {
	elements := make([]int, len(e.covers))
	for x := range elements {
		elements[x] = x
	}
	e.firstTwin, e.twinned = slices.Clone(elements), make(set, e.words)
	slices.SortStableFunc(elements, func(x, y int) int { return slices.Compare(lower[x], lower[y]) })
	for i, y := range elements[1:] {
		if x := elements[i]; slices.Equal(lower[x], lower[y]) {
			e.firstTwin[y] = e.firstTwin[x]
			e.twinned.add(x)
			e.twinned.add(y)
		}
	}
}

// knowledge is what is known of one Grundy value: the value, or else a bit for each
// number up to largestAsked that it is not.
type knowledge uint32

const (
	knowledgeBits = 16
	isExact       = knowledge(1) << (knowledgeBits - 1) // above maxDense
)

func exactly(value int) knowledge { return knowledge(value) | isExact }

// value returns none if the value is not known.
func (k knowledge) value() int {
	if k&isExact == 0 {
		return none
	}
	return int(k &^ isExact)
}

// settles reports whether it is known if the value is n.
func (k knowledge) settles(n int) bool { return k&isExact != 0 || k>>n&1 != 0 }

// key returns a set's key in the table. Working out a shape takes time and room, so
// it is done only for the pieces of a split, where shapes recur.
func (s *search) key(x set, piece bool) table.Key {
	if key, ok := s.existingKey(x); ok {
		return key
	}
	var shape string
	if piece {
		shape = s.covers.within(slices.Collect(x.all), s.numbers).shape()
	}
	s.Lock()
	defer s.Unlock()
	const entryBytes = 80
	s.meter.Reserve(int64(entryBytes + len(s.bytes)))
	serial, ok := s.byShape[shape]
	if !ok {
		s.serials++
		serial = s.serials
		if piece && s.meter.Reserve(int64(entryBytes+len(shape))) {
			s.byShape[shape] = serial
		}
	}
	s.bySet[string(s.bytes)] = serial
	return table.Key{Low: serial}
}

func (s *search) existingKey(x set) (key table.Key, ok bool) {
	switch len(x) {
	case 1:
		return table.Key{Low: x[0]}, true
	case keyWords:
		return table.Key{Low: x[0], High: x[1]}, true
	}
	s.bytes = x.appendTo(s.bytes[:0])
	s.Lock()
	defer s.Unlock()
	key.Low, ok = s.bySet[string(s.bytes)]
	return key, ok
}

func (s *search) recall(key table.Key) knowledge {
	k, _ := s.known.Get(key)
	return knowledge(k)
}

// recallAsItIs looks a set up without splitting it or giving it a key.
func (s *search) recallAsItIs(x set) knowledge {
	if key, ok := s.existingKey(x); ok {
		return s.recall(key)
	}
	return 0
}

func (s *search) note(key table.Key, k knowledge) {
	if s.meter.Err == nil {
		s.known.Put(s.meter, key, uint32(k))
	}
}
