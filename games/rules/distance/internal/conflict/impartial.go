package conflict

import (
	"cmp"
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Impartial solves positions of Node Kayles on one graph, each given by the nodes
// that remain, and keeps what it learns.
//
// It asks whether a part has a given Grundy value, that is, whether the part plus
// a heap of Nim is a loss. One option with that value refutes it, so most parts
// are never valued (Lemoine and Viennot, "Nimbers are inevitable", 2012).
type Impartial struct {
	meter    *budget.Meter
	graph    *Graph
	classes  *classTable
	searches []*nimSearch // by worker, each made when first needed
	cache    int64        // the most bytes for each one's cache
}

// NewImpartial returns a solver that spends from a meter made from ctx.
func NewImpartial(ctx context.Context, m *budget.Meter, g *Graph) *Impartial {
	return &Impartial{
		meter: m, graph: g, classes: newClassTable(),
		searches: make([]*nimSearch, m.Workers()), cache: games.Memory(ctx) / 4 / int64(m.Workers()),
	}
}

// Grundy returns the Grundy value of a position.
func (i *Impartial) Grundy(nodes []int32) (int, error) {
	value := i.race(nodes, func(s *nimSearch) int32 {
		var sum int32
		for k := range s.cancel(0, &sum) {
			sum ^= s.grundy(s.parts[k], unknown)
		}
		return sum
	})
	return int(value), i.meter.Err
}

// Loses reports whether the player to move loses.
func (i *Impartial) Loses(nodes []int32) (bool, error) {
	value := i.race(nodes, func(s *nimSearch) int32 {
		if s.sumIs(0, 0, false) == yes {
			return 0
		}
		return 1
	})
	return value == 0, i.meter.Err
}

// KnownLoss reports whether the player to move is already known to lose.
func (i *Impartial) KnownLoss(nodes []int32) bool {
	var sum int32
	return i.start(i.meter, 0, nodes).cancel(0, &sum) == 0 && sum == 0
}

func (i *Impartial) race(nodes []int32, ask func(*nimSearch) int32) int32 {
	return budget.Race(i.meter, func(m *budget.Meter, number int) int32 { return ask(i.start(m, number, nodes)) })
}

// start returns a worker whose stack holds the parts of a position.
func (i *Impartial) start(m *budget.Meter, number int, nodes []int32) *nimSearch {
	if i.searches[number] == nil {
		i.searches[number] = &nimSearch{worker: *newWorker(m, i.graph, i.classes, true, i.cache), shared: len(i.searches) > 1}
	}
	s := i.searches[number]
	s.meter, s.parts, s.options = m, s.parts[:0], s.options[:0]
	s.pushPosition(nodes)
	return s
}

// nimSearch is one worker of an [Impartial]. The flags of a class say which values
// its options have been seen to have, none of which can be its own.
type nimSearch struct {
	worker
	shared  bool
	options []nimOption // a stack
}

// eagerDepth is the number of moves into a search within which every option is
// identified before any is searched. There a mirror or a symmetry saves the most.
const eagerDepth = 2

// nimOption is an option whose value is still in doubt.
type nimOption struct {
	move, cost int32
}

type answer int8

const (
	no answer = iota
	yes
	later // another worker is on the question
)

// flag returns the flag for a value, which is 0 for a value too large to record.
func flag(value int32) uint64 { return 1 << uint32(value) & (busy - 1) }

// cannotBe reports whether a part is known not to have a value. No value exceeds
// the number of moves that play can last.
func (p *part) cannotBe(value int32) bool {
	return value > p.size || p.class != nil && p.class.facts.Load()&flag(value) != 0
}

// grundy returns the value of an identified part, given one that no option has, or
// unknown. It returns anything if the search is stopped.
func (s *nimSearch) grundy(p part, missing int32) int32 {
	for value := int32(0); s.meter.Err == nil; value++ {
		if known, ok := p.class.value(); ok {
			return known
		}
		if (value == missing || !s.reaches(&p, value)) && s.meter.Err == nil {
			p.class.setValue(value)
			return value
		}
	}
	return 0
}

// settle takes the parts whose values are known off the stack above base, and
// adds those values to sum.
func (s *nimSearch) settle(base int, sum *int32) {
	kept := base
	for i := base; i < len(s.parts); i++ {
		p := &s.parts[i]
		if p.size <= 2 {
			*sum ^= 1
			continue
		}
		if s.cache.recall(p); p.value != unknown {
			*sum ^= p.value
			continue
		}
		s.parts[kept] = *p
		kept++
	}
	s.parts = s.parts[:kept]
}

// cancel is settle for parts that it identifies first. It also removes isomorphic
// parts in pairs, sorts the others by size, and returns how many those are.
func (s *nimSearch) cancel(base int, sum *int32) int {
	s.settle(base, sum)
	s.identifyAll(base)
	s.cancelNegatives(base)
	s.settle(base, sum)
	slices.SortFunc(s.parts[base:], func(p, q part) int { return cmp.Compare(p.size, q.size) })
	return len(s.parts) - base
}

// sumIs pops the parts above base, and says whether their sum has a value. It
// values all but the largest. If polite, it leaves alone a part that is busy.
func (s *nimSearch) sumIs(base int, value int32, polite bool) answer {
	count := s.cancel(base, &value)
	defer func() { s.parts = s.parts[:base] }()
	if polite && slices.ContainsFunc(s.parts[base:], func(p part) bool { return p.class.facts.Load()&busy != 0 }) {
		return later
	}
	if count == 0 {
		return answerOf(value == 0)
	}
	for i := range count - 1 {
		value ^= s.grundy(s.parts[base+i], unknown)
	}
	largest := s.parts[base+count-1]
	if known, ok := largest.class.value(); ok {
		return answerOf(known == value)
	}
	return answerOf(!largest.cannotBe(value) && !s.reaches(&largest, value) && s.grundy(largest, value) == value)
}

func answerOf(truth bool) answer {
	if truth {
		return yes
	}
	return no
}

// reaches reports whether an identified part has an option with a value.
func (s *nimSearch) reaches(p *part, value int32) bool {
	if p.class.facts.Load()&flag(value) != 0 {
		return true
	}
	if !s.live() {
		return false
	}
	base := len(s.options)
	found := s.survey(p, value)
	if !found && len(s.options) > base {
		if s.shared {
			p.class.facts.Or(busy)
		}
		s.depth++
		found = s.explore(p, value, base)
		s.depth--
		if s.shared {
			p.class.facts.And(^uint64(busy))
		}
	}
	s.options = s.options[:base]
	if found && s.meter.Err == nil {
		p.class.facts.Or(flag(value))
	}
	return found
}

// survey looks up every option before any is searched. It reports whether one is
// known to have the value, and otherwise pushes those that may.
func (s *nimSearch) survey(p *part, value int32) (found bool) {
	var seen uint64
	base := len(s.parts)
	for v := p.nextMove(-1); v >= 0 && !found; v = p.nextMove(v) {
		s.pushOption(p, v)
		if s.meter.Err != nil {
			s.parts = s.parts[:base]
			return false
		}
		var sum int32
		if s.depth < eagerDepth {
			s.cancel(base, &sum)
		} else {
			s.settle(base, &sum)
		}
		switch open := s.parts[base:]; {
		case len(open) == 0:
			seen, found = seen|flag(sum), sum == value
		case len(open) > 1 || !open[0].cannotBe(value^sum):
			s.options = append(s.options, nimOption{v, cost(open, value^sum)})
		}
		s.parts = s.parts[:base]
	}
	if s.meter.Err == nil {
		p.class.facts.Or(seen)
	}
	return found
}

// cost guesses how hard it is to tell whether some parts add up to a value. Of the
// guesses tried on grids, queens and generalised Petersen graphs, this did best.
func cost(parts []part, value int32) int32 {
	var largest int32
	for i := range parts {
		largest = max(largest, parts[i].size)
	}
	return largest + value + int32(min(len(parts), 2))
}

// explore searches the options above base, cheapest first, for one with a value.
// Those that another worker is busy with wait until last, which is how workers
// come to share the work (Weill's ABDADA).
func (s *nimSearch) explore(p *part, value int32, base int) bool {
	slices.SortFunc(s.options[base:], func(a, b nimOption) int { return int(cmp.Or(a.cost-b.cost, a.move-b.move)) })
	firstPass := len(s.options)
	for i := base; i < len(s.options) && s.meter.Err == nil; i++ {
		top := len(s.parts)
		s.pushOption(p, s.options[i].move)
		switch s.sumIs(top, value, s.shared && i < firstPass) {
		case yes:
			return true
		case later:
			s.options = append(s.options, s.options[i])
		case no:
		}
		if s.shared && p.class.facts.Load()&flag(value) != 0 {
			return true
		}
	}
	return false
}
