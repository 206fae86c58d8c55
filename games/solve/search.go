package solve

import (
	"fmt"
	"math/bits"

	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// CycleError says that play can return to a position, so it need not end.
type CycleError[G any] struct {
	Position G // the position that repeats
}

func (e *CycleError[G]) Error() string {
	return fmt.Sprintf("play can return to the position %s, and this solver needs every play to end; solve.Retrograde does not", optional.Text(e.Position))
}

// search is a depth-first search with a table, on a stack of its own: a deep
// game would overflow Go's. It finds Grundy values, or else outcomes, as 0 for
// P and 1 for N.
//
// Options cannot be paused, so a position's options are listed all at once.
// Those in the table are counted there and then, and the rest wait their turn.
type search[G any] struct {
	meter          *budget.Meter
	rules          rules[G]
	grundy, misere bool

	keyer   keys.Keyer[G]
	oneWord bool
	text    []byte // of the latest key
	table   table

	line      budget.Stack[frame]
	waiting   budget.Stack[waiter[G]]
	footprint budget.Footprint[G]
	large     budget.Stack[int32] // options' values that do not fit in a frame's mask
	seen      valueSet            // room for finding the mex of those

	yield  func(G) bool // s.visit, made once
	parent G            // the position whose options are being listed
	mask   uint64       // the values below 64 among those options
	enough bool         // no more of them are wanted
	visits uint
}

// frame is a position on the line of play. Its waiting options and its large
// values lie from the given indices to the tops of their stacks.
type frame struct {
	key          key
	mask         uint64
	waiting      int
	next         int // the first waiting option not yet searched
	largeOptions int
}

type waiter[G any] struct {
	position G
	key      key // as it was when yielded, to notice a position that changes
}

func newSearch[G any](meter *budget.Meter, q question) (*search[G], error) {
	s := &search[G]{meter: meter, grundy: q == grundyValue, misere: q == misereOutcome}
	if err := s.keyer.Init(); err != nil {
		return nil, err
	}
	s.rules.bind()
	s.oneWord = s.keyer.OneWord()
	s.yield = s.visit
	s.table.grow(meter)
	return s, meter.Err
}

// look returns the key of p and what the table says of it.
func (s *search[G]) look(p G) (key, int32) {
	if s.oneWord {
		k := key{s.keyer.Word(p), wordTag}
		if found := s.table.find(k); found.tag != 0 {
			return k, found.value
		}
		return k, absent
	}
	s.text = s.keyer.Key(p)
	k := keyOf(s.text)
	return k, s.table.get(k, s.text)
}

// value returns the value of p.
func (s *search[G]) value(p G) (int, error) {
	k, value := s.look(p)
	if value != absent {
		return int(value), nil
	}
	s.enter(p, k)
	for s.meter.Err == nil {
		top := s.line.Top()
		if top.next < s.waiting.Len() && !s.won(top.mask) {
			s.advance(top)
			continue
		}
		value = s.leave(top)
		if s.line.Len() == 0 {
			return int(value), nil
		}
		s.count(&s.line.Top().mask, value)
	}
	return -1, s.meter.Err
}

// won reports whether options with these values settle an outcome.
func (s *search[G]) won(mask uint64) bool { return mask&1 != 0 && !s.grundy }

// enter puts p, whose key is the latest, on the line and lists its options.
func (s *search[G]) enter(p G, k key) {
	if !s.meter.Live() {
		return
	}
	stored, ok := s.table.add(s.meter, k, s.text)
	if !ok {
		return
	}
	s.meter.Nodes++
	f := frame{key: stored, waiting: s.waiting.Len(), next: s.waiting.Len(), largeOptions: s.large.Len()}
	s.parent, s.mask, s.enough = p, 0, false
	s.rules.options(p, s.yield)
	f.mask = s.mask
	s.line.Push(s.meter, f)
}

func (s *search[G]) visit(option G) bool {
	if s.enough {
		return false // the ruleset ignored the last false
	}
	k, value := s.look(option)
	switch {
	case value >= 0:
		s.count(&s.mask, value)
	case value == open:
		s.meter.Fail(&CycleError[G]{option})
	case s.waiting.Push(s.meter, waiter[G]{option, k}) && !s.oneWord:
		s.footprint.Hold(s.meter, s.waiting.Len(), option, s.parent)
	}
	if s.visits++; s.visits%8 == 0 || value == absent {
		s.meter.Live()
	}
	s.enough = s.won(s.mask) || s.meter.Err != nil
	return !s.enough
}

// count records the value of an option.
func (s *search[G]) count(mask *uint64, value int32) {
	if value < 64 {
		*mask |= 1 << uint(value)
	} else {
		s.large.Push(s.meter, value)
	}
}

// advance turns to the next waiting option of the position on top of the line.
func (s *search[G]) advance(top *frame) {
	option := s.waiting.At(top.next)
	top.next++
	switch k, value := s.look(option.position); {
	case k != option.key:
		s.meter.Fail(changedError(option.position))
	case value == absent:
		s.enter(option.position, k)
	default: // solved since it was listed
		s.count(&top.mask, value)
	}
}

func changedError[G any](p G) error {
	return fmt.Errorf("a position of type %T changed after it was yielded: "+
		"Options must yield a fresh copy each time, and AppendKey must give one position one key", p)
}

// leave takes the top position off the line and records its value.
func (s *search[G]) leave(top *frame) int32 {
	value := int32(top.mask & 1)
	if s.grundy {
		value = s.mex(top)
	} else if s.misere && top.mask == 0 {
		value = 1 // there is no move, which wins
	}
	s.table.find(top.key).value = value
	s.waiting.Truncate(top.waiting)
	s.large.Truncate(top.largeOptions)
	s.line.Truncate(s.line.Len() - 1)
	return value
}

// mex returns the least value that no option of the top position has.
func (s *search[G]) mex(top *frame) int32 {
	if ^top.mask != 0 {
		return int32(bits.TrailingZeros64(^top.mask))
	}
	s.seen.reset(64 + s.large.Len() - top.largeOptions)
	s.seen[0] = top.mask
	for i := top.largeOptions; i < s.large.Len(); i++ {
		s.seen.add(int(*s.large.At(i)))
	}
	return int32(s.seen.mex())
}
