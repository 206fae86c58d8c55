package solve

import (
	"math/bits"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// splitSearch solves an impartial game that falls into components. It asks "is
// G + *n a loss?" and stops at the first option of value n, where a mex would
// need the value of every option (Lemoine and Viennot 2012).
//
// Each such question lists the options again, which pays only for small values.
// From smallValues up it takes the mex.
type splitSearch[G any] struct {
	*search[G] // for its table and rules; its waiting positions are components here

	whole    G
	splitter games.Splitter[G] // &whole, unless G is a pointer or an interface

	questions budget.Stack[inquiry]
	sums      budget.Stack[remainder]

	yieldOption, yieldPart func(G) bool // made once
}

const (
	smallValues = 16
	anyValue    = -1
)

// knowledge is a table's entry: twice a component's value, or else 1 plus twice
// the set of small values that it is known not to have.
type knowledge int32

func knowledgeOf(entry int32) knowledge {
	if entry < 0 {
		return 1
	}
	return knowledge(entry)
}

func (k knowledge) exact() bool { return k&1 == 0 }
func (k knowledge) value() int  { return int(k >> 1) }
func (k knowledge) least() int  { return bits.TrailingZeros32(^uint32(k >> 1)) }

// settles reports whether k says if the value is n.
func (k knowledge) settles(n int) bool {
	return k.exact() || n != anyValue && n < smallValues && k>>(n+1)&1 == 1
}

func (k *knowledge) exclude(n int) {
	if n < smallValues {
		*k |= 2 << n
	}
}

// inquiry asks whether a component has the value goal, or else for anyValue.
type inquiry struct {
	key   key
	known knowledge
	goal  int
	// The options are searched for one of value trying. With anyValue each is valued.
	trying             int
	first, next, parts int // where its options start, the one in hand, and where their parts start
}

// remainder is a position, as *sum plus the waiting components from:to.
type remainder struct{ sum, from, to int }

func newSplitSearch[G any](s *search[G]) *splitSearch[G] {
	split := &splitSearch[G]{search: s}
	split.splitter, _ = any(&split.whole).(games.Splitter[G])
	split.yieldOption, split.yieldPart = split.addOption, split.addPart
	return split
}

// value returns the Grundy value of p.
func (s *splitSearch[G]) value(p G) (int, error) { return s.solve(p, anyValue) }

// outcome returns 0 for a P-position only.
func (s *splitSearch[G]) outcome(p G) (int, error) { return s.solve(p, 0) }

func (s *splitSearch[G]) solve(p G, goal int) (int, error) {
	s.sums.Truncate(0)
	s.waiting.Truncate(0)
	s.parent = p
	for s.split(p); s.meter.Live(); {
		if s.questions.Len() > 0 {
			s.step(s.questions.Top())
		} else if root := s.sums.At(0); s.reduce(root, goal, false) {
			if root.from < root.to {
				return 1, nil
			}
			return root.sum, nil
		}
	}
	return -1, s.meter.Err
}

// split pushes p as a remainder.
func (s *splitSearch[G]) split(p G) {
	if !s.sums.Push(s.meter, remainder{from: s.waiting.Len(), to: s.waiting.Len()}) {
		return
	}
	if s.splitter != nil {
		s.whole = p
		s.splitter.Components(s.yieldPart)
	} else if splitter, ok := any(p).(games.Splitter[G]); ok {
		splitter.Components(s.yieldPart)
	}
}

func (s *splitSearch[G]) addPart(part G) bool {
	r := s.sums.Top()
	switch k, entry := s.look(part); {
	case entry == open:
		s.meter.Fail(&CycleError[G]{part})
	case knowledgeOf(entry).exact():
		r.sum ^= knowledgeOf(entry).value()
	case s.waiting.Push(s.meter, waiter[G]{part, k}):
		r.to++
		s.footprint.Hold(s.meter, s.waiting.Len(), part, s.parent)
	}
	return s.meter.Err == nil
}

// reduce reports whether it is known if r has the value goal. Its value is then
// r.sum if no component is left, and otherwise not goal. If that is not yet
// known, reduce asks the next question.
func (s *splitSearch[G]) reduce(r *remainder, goal int, byMex bool) bool {
	for ; r.from < r.to; r.from++ {
		part := s.waiting.At(r.from)
		k, entry := s.look(part.position)
		if k != part.key {
			s.meter.Fail(changedError(part.position))
			return false
		}
		known, wanted := knowledgeOf(entry), anyValue
		if goal != anyValue && r.from == r.to-1 {
			wanted = goal ^ r.sum
		}
		if !known.settles(wanted) {
			s.ask(part.position, k, entry, wanted, byMex)
			return false
		}
		if !known.exact() {
			break
		}
		r.sum ^= known.value()
	}
	return true
}

// ask puts a component, whose key is the latest, on the line and lists its options.
func (s *splitSearch[G]) ask(p G, k key, entry int32, goal int, byMex bool) {
	if entry == absent {
		k, _ = s.table.add(s.meter, k, s.text)
	} else {
		found := s.table.slotOf(k, s.text)
		k, found.value = key{found.word, found.tag}, open
	}
	q := inquiry{key: k, known: knowledgeOf(entry), goal: goal, first: s.sums.Len(), parts: s.waiting.Len()}
	if goal == anyValue {
		goal = q.known.least()
	}
	if byMex {
		goal = smallValues
	}
	q.try(goal)
	if s.meter.Err == nil && s.questions.Push(s.meter, q) {
		s.meter.Nodes++
		s.parent = p
		s.rules.options(p, s.yieldOption)
	}
}

func (q *inquiry) try(value int) {
	q.trying, q.next = value, q.first
	if value >= smallValues {
		q.trying = anyValue
	}
}

func (s *splitSearch[G]) addOption(option G) bool {
	q := s.questions.Top()
	if q.known.settles(q.goal) || !s.meter.Live() {
		return false
	}
	if s.split(option); s.meter.Err != nil {
		return false
	}
	if r := s.sums.Top(); r.from == r.to {
		q.known.exclude(r.sum)
	}
	return !q.known.settles(q.goal)
}

// step takes the question on top of the line a little further.
func (s *splitSearch[G]) step(q *inquiry) {
	switch {
	case q.known.settles(q.goal):
		s.table.find(q.key).value = int32(q.known)
		s.sums.Truncate(q.first)
		s.waiting.Truncate(q.parts)
		s.questions.Truncate(s.questions.Len() - 1)
	case q.known.settles(q.trying):
		q.try(q.known.least())
	case q.next < s.sums.Len():
		// Once reduce has asked a question, q and r may have moved.
		if r := s.sums.At(q.next); s.reduce(r, q.trying, q.trying == anyValue) {
			if q.next++; r.from == r.to {
				q.known.exclude(r.sum)
			}
		}
	case q.trying == anyValue:
		q.known = knowledge(2 * s.mexFrom(q.first))
	case q.trying == q.known.least():
		q.known = knowledge(2 * q.trying)
	default: // no option has the value tried, so the component's is at most that
		q.try(q.known.least())
	}
}

// mexFrom returns the least value that no remainder from first on has.
func (s *splitSearch[G]) mexFrom(first int) int {
	s.seen.reset(s.sums.Len() - first)
	for i := first; i < s.sums.Len(); i++ {
		s.seen.add(s.sums.At(i).sum)
	}
	return s.seen.mex()
}
