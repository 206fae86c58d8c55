package cram

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/games/internal/domino"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// search finds the Grundy values of connected regions on a bitboard. It takes no
// mex, but asks whether region + *n is a loss, which one winning move refutes
// (Lemoine and Viennot 2012; Beling and Rogalski 2020).
type search struct {
	frame *bitboard.Frame
	table *table.Table
	meter *budget.Meter
	busy  *domino.Busy

	// Stacks, on which each call of equals keeps its options.
	options []option
	order   []int
	parts   []bitboard.Set
}

// option is a move that wins if the values of its parts sum to target. They are
// parts[from:to], the regions of unknown value that it leaves, the largest last.
type option struct {
	from, to, target int
	known            knowledge // of the part, if there is just one
	offCentre        int
}

// recall returns the shape that stands for a region, and what is known of it.
func (s *search) recall(region bitboard.Set) (bitboard.Shape, knowledge) {
	shape, _ := s.frame.Canonical(region)
	if known, ok := s.table.Get(table.Key(shape.Set)); ok {
		return shape, knowledge(known)
	}
	if centre, symmetric := s.frame.Centre(shape); symmetric {
		return shape, byMirror(centre.Count(), centre.Meets(shape.Set))
	}
	return shape, 0
}

// grundy returns the value of a region.
func (s *search) grundy(region bitboard.Set) int {
	for n := 0; ; n++ {
		if s.equals(region, n) || s.meter.Err != nil {
			return n
		}
	}
}

// equals reports whether a region has the value n.
func (s *search) equals(region bitboard.Set, n int) bool {
	shape, known := s.recall(region)
	if known >= exact || !known.allows(n) {
		return known == exactly(n)
	}
	if s.meter.Nodes++; !s.meter.Live() {
		return false
	}
	options, parts := len(s.options), len(s.parts)
	known = s.settle(shape, n, known)
	s.options, s.parts = s.options[:options], s.parts[:parts]
	if s.meter.Err == nil {
		s.table.Put(s.meter, table.Key(shape.Set), uint32(known))
	}
	return known == exactly(n)
}

// rareValue is the least value that few regions have.
const rareValue = 6

// settle adds to what is known of a region whether its value is n. It is, unless
// an option has the value n or the region has a smaller one.
func (s *search) settle(region bitboard.Shape, n int, known knowledge) knowledge {
	first := len(s.options)
	for _, axis := range [...]*bitboard.Axis{&s.frame.Down, &s.frame.Across} {
		for pairs := axis.Pairs(region.Set); !pairs.Empty(); {
			pair := pairs.Lowest()
			pairs = pairs.Without(pair)
			from := len(s.parts)
			value, last := s.split(region.Without(axis.Cover(pair)))
			switch unknown := len(s.parts) - from; {
			case unknown == 0 && value == n:
				return known.excluding(n)
			case unknown == 0:
				known = known.excluding(value)
			case unknown > 1 || last.allows(n^value):
				s.options = append(s.options, option{from, len(s.parts), n ^ value, last, s.frame.OffCentre(region, pair.First(), axis)})
			}
		}
	}
	// Showing that the options are not a rare value costs as much as finding theirs.
	if n < rareValue && s.anyWins(first) {
		return known.excluding(n)
	}
	for smaller := range n {
		if known.allows(smaller) && s.equals(region.Set, smaller) {
			return exactly(smaller)
		}
		known = known.excluding(smaller)
	}
	if n >= rareValue && s.anyWins(first) {
		return known.excluding(n)
	}
	return exactly(n)
}

// split pushes the regions of unknown value among some cells, and returns the sum
// of the other regions' values. If it pushes just one, last is what is known of it.
func (s *search) split(cells bitboard.Set) (value int, last knowledge) {
	from := len(s.parts)
	for cells = s.frame.Trimmed(cells); !cells.Empty(); {
		region := s.frame.Component(cells)
		cells = cells.Without(region)
		if region.Count() <= 3 { // any move is the last
			value ^= 1
			continue
		}
		shape, known := s.recall(region)
		if v, ok := known.value(); ok {
			value ^= v
		} else if twin := slices.Index(s.parts[from:], shape.Set); twin >= 0 {
			s.parts, last = slices.Delete(s.parts, from+twin, from+twin+1), 0
		} else {
			s.parts, last = append(s.parts, shape.Set), known
		}
	}
	return value, last
}

// anyWins tries the options from first on. It leaves for last any that another
// worker is busy with.
func (s *search) anyWins(first int) (won bool) {
	start := len(s.order)
	s.pushOrder(s.options[first:])
	for i, end := start, len(s.order); i < len(s.order) && !won && s.meter.Err == nil; i++ {
		o := s.options[first+int(uint8(s.order[i]))]
		largest := s.parts[o.to-1]
		if i < end && s.busy.Has(largest) {
			s.order = append(s.order, s.order[i])
			continue
		}
		s.busy.Enter(largest)
		for part := o.from; part < o.to-1; part++ {
			o.target ^= s.grundy(s.parts[part])
		}
		won = s.equals(largest, o.target)
		s.busy.Leave(largest)
	}
	s.order = s.order[:start]
	return won
}
