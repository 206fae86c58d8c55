package solve

import (
	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// valueSearch finds canonical forms depth first, on a stack of its own. Its table
// holds components only, and an option's value is the sum of its components'.
type valueSearch[G any] struct {
	meter *budget.Meter
	store *forms.Store

	keyer keys.Keyer[G]
	text  []byte // of the latest key
	table table

	line      budget.Stack[valueFrame]
	totals    budget.Stack[forms.ID] // for each option on the line, its components so far
	waiting   budget.Stack[addend[G]]
	footprint budget.Footprint[G]
	options   []forms.ID // room for one position's totals

	// Calling methods through the addresses of parent and whole saves allocations.
	// Game and splitter are nil if G is a pointer or an interface.
	parent, whole G
	game          games.Partizan[G]
	splitter      games.Splitter[G]

	yieldOption, yieldPart func(G) bool // made once
}

// valueFrame is a position on the line of play. Its options' totals and its
// waiting components lie from the given indices to the tops of their stacks.
type valueFrame struct {
	key           key
	total         int    // the one to which its value is added
	options       [2]int // Left's, then Right's
	waiting, next int
}

// addend is a component whose value has yet to be added to a total.
type addend[G any] struct {
	waiter[G]
	total int
}

func newValueSearch[G any](meter *budget.Meter, store *forms.Store, p G, split bool) *valueSearch[G] {
	s := &valueSearch[G]{meter: meter, store: store}
	if err := s.keyer.Init(); err != nil {
		meter.Fail(err)
	}
	s.game, _ = any(&s.parent).(games.Partizan[G])
	s.yieldOption = s.addOption
	if _, splits := optional.As[games.Splitter[G]](p); splits && split {
		s.splitter, _ = any(&s.whole).(games.Splitter[G])
		s.yieldPart = s.addPart
	}
	s.table.grow(meter)
	return s
}

// value returns the value of p, which means nothing if the meter has stopped.
func (s *valueSearch[G]) value(p G) forms.ID {
	s.totals.Truncate(0)
	s.waiting.Truncate(0)
	s.parent = p
	s.addOption(p)
	for next := 0; s.meter.Err == nil; {
		switch {
		case s.line.Len() == 0 && next == s.waiting.Len():
			return *s.totals.At(0)
		case s.line.Len() == 0:
			s.advance(&next)
		case s.line.Top().next < s.waiting.Len():
			s.advance(&s.line.Top().next)
		default:
			s.leave(s.line.Top())
		}
	}
	return forms.Zero
}

// look returns the key of p and what the table says of it.
func (s *valueSearch[G]) look(p G) (key, int32) {
	s.text = s.keyer.Key(p)
	k := keyOf(s.text)
	return k, s.table.get(k, s.text)
}

func (s *valueSearch[G]) addOption(option G) bool {
	if !s.meter.Live() || !s.totals.Push(s.meter, forms.Zero) {
		return false
	}
	if s.splitter != nil {
		s.whole = option
		s.splitter.Components(s.yieldPart)
	} else if s.yieldPart == nil {
		s.addPart(option)
	} else if splitter, ok := any(option).(games.Splitter[G]); ok {
		splitter.Components(s.yieldPart)
	} else {
		s.addPart(option)
	}
	return s.meter.Err == nil
}

// addPart counts a component of the latest option, or makes it wait.
func (s *valueSearch[G]) addPart(part G) bool {
	switch k, value := s.look(part); {
	case value >= 0:
		s.add(s.totals.Len()-1, forms.ID(value))
	case value == open:
		s.meter.Fail(&CycleError[G]{part})
	case s.waiting.Push(s.meter, addend[G]{waiter[G]{part, k}, s.totals.Len() - 1}):
		s.footprint.Hold(s.meter, s.waiting.Len(), part, s.parent)
	}
	return s.meter.Err == nil
}

func (s *valueSearch[G]) add(total int, value forms.ID) {
	sum := s.totals.At(total)
	*sum = s.store.Add(*sum, value)
}

// advance turns to the next waiting component.
func (s *valueSearch[G]) advance(next *int) {
	part := s.waiting.At(*next)
	*next++
	switch k, value := s.look(part.position); {
	case k != part.key:
		s.meter.Fail(changedError(part.position))
	case value == absent:
		s.enter(part.position, k, part.total)
	default: // valued since it was listed
		s.add(part.total, forms.ID(value))
	}
}

// enter puts p, whose key is the latest, on the line and lists its options.
func (s *valueSearch[G]) enter(p G, k key, total int) {
	stored, ok := s.table.add(s.meter, k, s.text)
	if !ok {
		return
	}
	s.meter.Nodes++
	f := valueFrame{key: stored, total: total, waiting: s.waiting.Len(), next: s.waiting.Len()}
	s.parent = p
	game := s.game
	if game == nil {
		game, _ = any(p).(games.Partizan[G])
	}
	for _, player := range players {
		f.options[player] = s.totals.Len()
		game.OptionsFor(player, s.yieldOption)
	}
	s.line.Push(s.meter, f)
}

// leave takes the top position off the line and records its value.
func (s *valueSearch[G]) leave(top *valueFrame) {
	first, lefts := top.options[games.Left], top.options[games.Right]-top.options[games.Left]
	s.options = s.options[:0]
	for i := first; i < s.totals.Len(); i++ {
		s.options = append(s.options, *s.totals.At(i))
	}
	value := s.store.Make(s.options[:lefts], s.options[lefts:])
	s.table.find(top.key).value = int32(value)
	s.add(top.total, value)
	s.totals.Truncate(first)
	s.waiting.Truncate(top.waiting)
	s.line.Truncate(s.line.Len() - 1)
}
