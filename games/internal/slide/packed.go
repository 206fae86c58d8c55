package slide

import (
	"math/bits"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Packed is a Rush Hour puzzle whose states fit in a word, and whose cells fit in another.
type Packed struct {
	*puzzle
	cars           []car
	start          uint64
	redField, exit uint64 // a state is solved if its red field is the exit
}

// car has a field of the state, which numbers its places from 1 so that no state is 0.
type car struct {
	shift uint8
	field uint64
	lane  uint64 // all the cells that it may cover
	// covers has the cells at each place. Before the first and after the last come all.
	covers [16]uint64
}

func (c *car) at(state uint64) uint8 { return uint8(state >> (c.shift & 63) & c.field & 15) }

// border is a cell that is always occupied, and so stops a car at the ends of its lane.
const border = 1 << 63

// Pack returns false unless the position is of Rush Hour and small, and the red car may move.
func (s State) Pack() (Packed, bool) {
	z := s.puzzle()
	if z.rule != Lengthwise || len(z.wanted) != 1 || z.wanted[0].piece >= len(s.at) {
		return Packed{}, false
	}
	packed, cells, shift := Packed{puzzle: z}, map[int32]int{}, 0
	for i, at := range s.at {
		p := z.pieces[i]
		width := bits.Len(uint(len(p.places)))
		c := car{shift: uint8(shift), field: 1<<width - 1}
		if shift += width; p.places == nil || shift > 64 || len(p.places)+2 > len(c.covers) {
			return Packed{}, false
		}
		c.covers[0], c.covers[len(p.places)+1] = border, border
		for k, place := range p.places {
			for _, offset := range p.offsets {
				if _, known := cells[place+offset]; !known {
					cells[place+offset] = len(cells)
				}
				c.covers[k+1] |= 1 << cells[place+offset]
			}
			c.lane |= c.covers[k+1]
		}
		packed.start |= uint64(slices.Index(p.places, at)+1) << c.shift
		if w := z.wanted[0]; w.piece == i {
			packed.redField, packed.exit = c.field<<c.shift, uint64(slices.Index(p.places, w.place)+1)<<c.shift
		}
		packed.cars = append(packed.cars, c)
	}
	return packed, len(cells) < 64
}

// arrival is a state, with the number of the one before it, the car that moved, and where
// that car was.
type arrival struct {
	state uint64
	from  uint32
	car   int8
	was   uint8
}

// appendMoves appends states one move on from the arrival with a number.
//
// A state is first reached by its least shortest path, in the order of the cars. Such a path
// never moves one car twice running. Nor does it move an earlier car after a later one unless
// their ways meet, since the two moves could change places.
func (p Packed) appendMoves(next []arrival, a arrival, number uint32) []arrival {
	occupied, swept := uint64(border), uint64(0)
	for i := range p.cars {
		occupied |= p.cars[i].covers[p.cars[i].at(a.state)]
	}
	if a.car >= 0 {
		last := &p.cars[a.car]
		for k := min(a.was, last.at(a.state)); k <= max(a.was, last.at(a.state)); k++ {
			swept |= last.covers[k&15]
		}
	}
	for i := range p.cars {
		c, needed := &p.cars[i], swept
		if i > int(a.car) {
			needed = c.lane
		} else if i == int(a.car) || c.lane&swept == 0 {
			continue
		}
		at, unit := c.at(a.state), uint64(1)<<(c.shift&63)
		others := occupied &^ c.covers[at]
		for k, moved, way := at-1, a.state-unit, uint64(0); c.covers[k&15]&others == 0; k, moved = k-1, moved-unit {
			if way |= c.covers[k&15]; way&needed != 0 {
				next = append(next, arrival{moved, number, int8(i), at})
			}
		}
		for k, moved, way := at+1, a.state+unit, uint64(0); c.covers[k&15]&others == 0; k, moved = k+1, moved+unit {
			if way |= c.covers[k&15]; way&needed != 0 {
				next = append(next, arrival{moved, number, int8(i), at})
			}
		}
	}
	return next
}

// Census is the outcome of a breadth-first search.
type Census struct {
	AtDepth []int64
	Solved  int64
	Moves   []games.Move // to the solved state at which it stopped
}

// expandedTogether is how many states have their moves looked up in one go, so that the
// processor waits for many cache misses at once.
const expandedTogether = 32

// Search goes breadth first through all states, or up to the first that is solved.
func (p Packed) Search(m *budget.Meter, untilSolved bool) (census Census) {
	var queue budget.Stack[arrival]
	var seen wordSet
	next := []arrival{{state: p.start, car: -1}}
	for done, depthEnd := 0, 0; m.Live() && seen.makeRoom(m, queue.Len()+len(next)); {
		for _, a := range seen.keepNew(next) {
			if m.Nodes++; !queue.Push(m, a) {
				return census
			}
			if a.state&p.redField == p.exit {
				if census.Solved++; untilSolved {
					census.Moves = p.movesTo(&queue, a)
					return census
				}
			}
		}
		if done == queue.Len() {
			break
		} else if done == depthEnd {
			census.AtDepth, depthEnd = append(census.AtDepth, int64(queue.Len()-done)), queue.Len()
		}
		next = next[:0]
		for end := min(depthEnd, done+expandedTogether); done < end; done++ {
			next = p.appendMoves(next, *queue.At(done), uint32(done))
		}
	}
	return census
}

func (p Packed) movesTo(queue *budget.Stack[arrival], a arrival) (moves []games.Move) {
	for ; a.car >= 0; a = *queue.At(int(a.from)) {
		places := p.pieces[a.car].places
		moves = append(moves, p.name(int(a.car), places[a.was-1], places[p.cars[a.car].at(a.state)-1]))
	}
	slices.Reverse(moves)
	return moves
}
