package symbolic

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// line is an order of items, some sets of which are tied by nets. The width of a
// gap between items is the number of nets that span it, and a gap costs two to
// the power of its width.
type line struct {
	netsOf, itemsOf [][]int
	items, places   []int
	widths          []int // of the gap before each place
	costs           []float64
}

const (
	reach  = 64 // how far an item is moved in one step
	widest = 40 // beyond it costs grow linearly, so that their sums stay exact
)

func newLine(netsOf, itemsOf [][]int) *line {
	l := &line{netsOf: netsOf, itemsOf: itemsOf, places: make([]int, len(netsOf)), widths: make([]int, len(netsOf)+1)}
	for width := range len(itemsOf) + 1 {
		l.costs = append(l.costs, math.Ldexp(float64(1+max(width-widest, 0)), min(width, widest)))
	}
	return l
}

func (l *line) clear() {
	l.items = l.items[:0]
	for item := range l.places {
		l.places[item] = math.MaxInt
	}
}

func (l *line) placed(item int) bool { return l.places[item] != math.MaxInt }

func (l *line) push(item int) {
	place := len(l.items)
	l.places[item], l.items = place, append(l.items, item)
	l.widths[place+1] = l.widths[place] + l.widening(item, place)
}

// widening is how many more nets an item opens than it closes, after the items
// before a place.
func (l *line) widening(item, place int) (change int) {
	for _, net := range l.netsOf[item] {
		before, after := 0, 0
		for _, other := range l.itemsOf[net] {
			if other == item {
				continue
			}
			if l.places[other] < place {
				before = 1
			} else {
				after = 1
			}
		}
		change += after - before
	}
	return change
}

// grow starts from a random item, and keeps adding a neighbour that widens least.
func (l *line) grow(random *rand.Rand) {
	l.clear()
	met := make([]bool, len(l.places))
	for _, start := range random.Perm(len(l.places)) {
		if met[start] {
			continue
		}
		met[start] = true
		for border := []int{start}; len(border) > 0; {
			choice, least := 0, math.Inf(1)
			for i := max(len(border)-reach, 0); i < len(border); i++ {
				if score := float64(l.widening(border[i], len(l.items))) + random.Float64(); score < least {
					choice, least = i, score
				}
			}
			item := border[choice]
			border = slices.Delete(border, choice, choice+1)
			l.push(item)
			for _, net := range l.netsOf[item] {
				for _, other := range l.itemsOf[net] {
					if !met[other] {
						met[other], border = true, append(border, other)
					}
				}
			}
		}
	}
}

// follow orders the items as they first occur in a line of their nets.
func (l *line) follow(nets *line) {
	l.clear()
	for _, net := range nets.items {
		for _, item := range l.itemsOf[net] {
			if !l.placed(item) {
				l.push(item)
			}
		}
	}
	for item := range l.places {
		if !l.placed(item) {
			l.push(item)
		}
	}
}

// sift moves each item to its best place until that gains little, and returns
// the cost.
func (l *line) sift(meter *budget.Meter) float64 {
	for cost := math.Inf(1); ; {
		for item := 0; item < len(l.places) && meter.Live(); item++ {
			l.settle(item)
		}
		before := cost
		cost = 0
		for _, width := range l.widths {
			cost += l.costs[width]
		}
		if cost >= 0.98*before {
			return cost
		}
	}
}

func (l *line) settle(item int) {
	from := l.places[item]
	change := l.move(item, max(from-reach, 0))
	best, least := l.places[item], change
	for place := best + 1; place <= min(from+reach, len(l.items)-1); place++ {
		if change += l.swap(place - 1); change <= least {
			best, least = place, change
		}
	}
	l.move(item, best)
}

// move takes an item back to an earlier place, and returns the change in cost.
func (l *line) move(item, place int) (change float64) {
	for l.places[item] > place {
		change += l.swap(l.places[item] - 1)
	}
	return change
}

// swap exchanges the item at a place with the next, and returns the change in cost.
func (l *line) swap(place int) float64 {
	a, b := l.items[place], l.items[place+1]
	l.items[place], l.items[place+1], l.places[a], l.places[b] = b, a, place+1, place
	before := l.widths[place+1]
	l.widths[place+1] = l.widths[place] + l.widening(b, place)
	return l.costs[l.widths[place+1]] - l.costs[before]
}
