package tipover

import (
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// relaxation is the puzzle in which the tipper may jump back to wherever he has been. It
// is a network of events, which once true stay true: he has been on an island of low
// crates, he has been on an upright crate, that crate is gone, a tip has been made.
//
// Each event of a real play has its causes before it, so a real solution solves this too.
type relaxation struct {
	events      []event
	start, goal int
	rivals      [][]int // sets of tips of which at most one is made
}

type event struct {
	// A tip may be made once all its causes have happened. Any other event follows from one.
	causes, effects []int
	isTip           bool
	tip             Tip
}

func (r *relaxation) add(e event) int {
	r.events = append(r.events, e)
	return len(r.events) - 1
}

func (r *relaxation) link(cause, effect int) {
	if effects := r.events[cause].effects; cause != effect && (len(effects) == 0 || effects[len(effects)-1] != effect) {
		r.events[cause].effects = append(effects, effect)
		r.events[effect].causes = append(r.events[effect].causes, cause)
	}
}

// survey builds a relaxation.
type survey struct {
	relaxation
	board    Position
	visit    []int32       // by cell that has a crate: the event of being there
	covering map[int][]int // by cell: the tips that land on it
}

// gone is the event that an upright crate has been tipped.
func (s *survey) gone(c Cell) int { return s.visitOf(c) + 1 }

func (s *survey) visitOf(c Cell) int { return int(s.visit[s.board.index(c)]) }

// relax returns nil if the budget runs out.
func relax(m *budget.Meter, p Position) *relaxation {
	const perCell, perHeight = 7, 2000
	cost := int64(perCell * len(p.heights))
	for _, h := range p.heights {
		if h > low {
			cost += perHeight * int64(h)
		}
	}
	if !m.Reserve(cost) {
		return nil
	}
	s := survey{board: p, visit: slices.Repeat([]int32{nowhere}, len(p.heights)), covering: map[int][]int{}}
	var uprights []Cell
	for i, h := range p.heights {
		if h == floor || s.visit[i] != nowhere {
			continue
		}
		s.visit[i] = int32(s.add(event{})) //nolint:gosec // at most two for each cell
		if h == low {
			s.flood(p.cell(i))
		} else {
			s.add(event{})
			uprights = append(uprights, p.cell(i))
		}
	}
	for _, c := range uprights {
		if !m.Live() {
			return nil
		}
		s.addCrate(c)
	}
	for i := range p.heights {
		if tips := s.covering[i]; len(tips) > 1 {
			s.rivals = append(s.rivals, tips)
		}
	}
	s.start, s.goal = s.visitOf(p.Tipper()), s.visitOf(p.Goal())
	return &s.relaxation
}

// flood gives a whole island the event of one of its cells.
func (s *survey) flood(first Cell) {
	p := s.board
	for stack := []Cell{first}; len(stack) > 0; {
		c := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for d := range direction(4) {
			if next := c.towards(d, 1); p.Height(next) == low && s.visitOf(next) == nowhere {
				s.visit[p.index(next)], stack = s.visit[p.index(first)], append(stack, next)
			}
		}
	}
}

func (s *survey) addCrate(c Cell) {
	var tips []int
	for d := range direction(4) {
		if next := c.towards(d, 1); s.board.Height(next) != floor {
			s.link(s.visitOf(next), s.visitOf(c))
			s.link(s.visitOf(c), s.visitOf(next))
		}
		if s.mayTopple(c, d) {
			tips = append(tips, s.addTip(c, d))
		}
	}
	s.rivals = append(s.rivals, tips)
}

// mayTopple reports whether only upright crates are in the way of a tip.
func (s *survey) mayTopple(c Cell, d direction) bool {
	for i := 1; i <= s.board.Height(c); i++ {
		if under := c.towards(d, i); !s.board.holds(under) || s.board.Height(under) == low {
			return false
		}
	}
	return true
}

func (s *survey) addTip(c Cell, d direction) int {
	p, tip := s.board, s.add(event{isTip: true, tip: Tip{c, c.towards(d, 1)}})
	s.link(s.visitOf(c), tip)
	s.link(tip, s.gone(c))
	for i := 1; i <= p.Height(c); i++ {
		under := c.towards(d, i)
		s.covering[p.index(under)] = append(s.covering[p.index(under)], tip)
		if p.Height(under) > low {
			s.link(s.gone(under), tip)
		}
		for side := range direction(4) {
			inLine := side == d && i < p.Height(c) || side == (d+2)%4
			if next := under.towards(side, 1); !inLine && p.Height(next) != floor {
				s.link(tip, s.visitOf(next))
			}
		}
	}
	return tip
}
