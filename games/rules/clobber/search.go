package clobber

import (
	"math/bits"

	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// position is the groups that are too large to value, beside the sum of the
// others. Own moves next.
type position struct {
	stones
	rest *rest
}

// child is a position that waits to be solved.
type child struct {
	position
	key        table.Key
	resistance float32
}

// verdict is what is known of a position, for the player to move.
type verdict uint32

const (
	open verdict = iota
	won
	lost
	busy // some worker has started on it
)

func newVerdicts(meter *budget.Meter) *table.Table { return table.New(meter, 2*halfBits+numberBits, 2) }

// search finds who wins positions in one layout.
type search struct {
	layout
	small       int // the most stones in a group that is replaced by its value
	valuer      *valuer
	rests       *rests
	verdicts    *table.Table
	workers     []*worker // each is made when it first runs
	cacheLength int
}

// worker is one core's part of a search.
type worker struct {
	*search
	meter    *budget.Meter
	children []child // a stack
	recent
}

func (s *search) worker(meter *budget.Meter, number int) *worker {
	if s.workers[number] == nil {
		s.workers[number] = &worker{search: s, recent: newRecent(meter, s.cacheLength)}
	}
	s.workers[number].meter = meter
	return s.workers[number]
}

// sharedStones is the fewest stones in a position that workers share out.
const sharedStones = 15

// settle moves the small groups into the rest, and drops those with no moves.
func (w *worker) settle(p position) position {
	for cells := p.all(); cells != 0; {
		group := w.firstGroup(cells)
		cells &^= group
		switch s := p.within(group); {
		case !s.hasMoves():
			p.stones = p.within(^group)
		case bits.OnesCount64(group) <= w.small:
			p = position{p.within(^group), w.add(p.rest, w.valueOf(s))}
		}
	}
	return p
}

// lookUp returns the key of a settled position, and what is known of it.
func (s *search) lookUp(p position) (table.Key, verdict) {
	if p.all() != 0 {
		if image := s.image(p.stones); image.all() != 0 {
			key := keyOf(image, p.rest.number)
			known, _ := s.verdicts.Get(key)
			return key, verdict(known)
		}
	}
	if p.rest.wins {
		return table.Key{}, won
	}
	return table.Key{}, lost
}

// solve returns won or lost, which mean nothing if the meter has stopped. If
// mayWait it returns busy instead of joining another worker.
func (w *worker) solve(c child, mayWait bool) verdict {
	known, _ := w.verdicts.Get(c.key)
	switch v := verdict(known); {
	case v == won, v == lost, v == busy && mayWait:
		return v
	case !w.meter.Live():
		return lost
	case v == open && len(w.workers) > 1 && bits.OnesCount64(c.all()) >= sharedStones:
		w.verdicts.Put(w.meter, c.key, uint32(busy))
	}
	w.meter.Nodes++
	start, v := len(w.children), lost
	if w.listChildren(c.position) || w.solveChildren(start) {
		v = won
	}
	if w.children = w.children[:start]; w.meter.Err == nil {
		w.verdicts.Put(w.meter, c.key, uint32(v))
	}
	return v
}

// listChildren stacks the options that are still open. It stops, and returns true,
// at one that is known to be lost.
func (w *worker) listChildren(p position) bool {
	for _, reply := range p.rest.replies {
		if w.list(position{p.swapped(), reply}) {
			return true
		}
	}
	for option := range w.options(p.stones) {
		if w.list(w.settle(position{option.swapped(), p.rest.negative})) {
			return true
		}
	}
	return false
}

func (w *worker) list(p position) (isLost bool) {
	key, v := w.lookUp(p)
	if v == open || v == busy {
		w.children = append(w.children, child{position: p, key: key})
	}
	return v == lost
}

// solveChildren reports whether any child from start on is lost. After the first,
// it leaves until last those that another worker is solving (Weill's ABDADA).
func (w *worker) solveChildren(start int) bool {
	end := len(w.children)
	for i := start; i < end; i++ {
		w.children[i].resistance = w.resistance(w.children[i].position)
	}
	for i := start; i < len(w.children); i++ {
		if i < end {
			promote(w.children[i:end])
		}
		switch w.solve(w.children[i], start < i && i < end) {
		case lost:
			return true
		case busy:
			w.children = append(w.children, w.children[i])
		}
	}
	return false
}
