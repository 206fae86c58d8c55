package conflict

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// part is a connected position.
type part struct {
	frame   *frame
	nodes   set    // unless the frame is wide, and the part is all of it
	class   *class // nil until the part is identified
	size    int32
	value   int32 // of the class, or unknown
	negated bool  // the part is the class with the players exchanged
}

const (
	unknown   = -1
	partBytes = 48
)

// frame is a graph in which parts lie. If it is too wide for sets, each part that
// a move leaves gets a frame of its own.
type frame struct {
	Graph
	number uint32 // even
	all    set
	right  set // the nodes that Right owns
	// within[d][v] is the nodes up to d+1 steps from v.
	within *[2][setSize]set
	// options holds the parts that each move of a wide frame leaves, once asked.
	options [][]part
}

func (f *frame) wide() bool { return f.order() > setSize }

// worker splits positions into parts and finds their classes, for one goroutine.
type worker struct {
	meter     *budget.Meter
	impartial bool
	classes   *classTable
	root      *frame
	// The parts that have frames of their own, by class and by their frames' hashes.
	wholes map[signedClass]part
	copies map[uint64]part
	cache  cache

	parts   []part // a stack
	charged int    // its greatest length
	depth   int    // in moves from the position asked about

	shape, reduced Graph
	places, queue  []int32
	gone           []bool
	labeller       labeller
	twins          twinFinder
	mirror         mirrorFinder
}

func newWorker(m *budget.Meter, g *Graph, classes *classTable, impartial bool, cacheBytes int64) *worker {
	const firstEntries = 256
	const scratchPerNode = 64 + partBytes
	w := &worker{meter: m, impartial: impartial, classes: classes, wholes: map[signedClass]part{}, copies: map[uint64]part{}}
	m.Reserve(firstEntries*cacheEntryBytes + 2*g.bytes() + int64(g.order())*scratchPerNode)
	w.cache = cache{entries: make([]cacheEntry, firstEntries), limit: cacheBytes}
	w.places = make([]int32, max(g.order(), setSize))
	w.root = w.newFrame(*g, 0)
	return w
}

func (w *worker) newFrame(g Graph, number int) *frame {
	const frameBytes, setsBytes = 512, 2 * setSize * 16
	f := &frame{Graph: g, number: 2 * uint32(number)}
	w.meter.Reserve(frameBytes + g.bytes())
	if f.wide() {
		return f
	}
	w.meter.Reserve(setsBytes)
	f.within = new([2][setSize]set)
	for v := range int32(g.order()) {
		f.all, f.within[0][v] = f.all.or(only(v)), only(v)
		for _, u := range g.neighbours(v) {
			f.within[0][v] = f.within[0][v].or(only(u))
		}
		if g.owners[v] == games.Right {
			f.right = f.right.or(only(v))
		}
	}
	for v := range g.order() {
		f.within[1][v] = f.within[0][v].union(&f.within[0])
	}
	return f
}

// live reports whether the search may go on. It counts a node, and charges for the
// stacks, allowing each part on them its share of calls and lists of moves.
func (w *worker) live() bool {
	const stackBytesPerPart = 2*partBytes + 512
	if more := len(w.parts) - w.charged; more > 0 && w.meter.Reserve(int64(more)*stackBytesPerPart) {
		w.charged += more
	}
	w.meter.Nodes++
	return w.meter.Live()
}

// pushPosition pushes the parts of a position, given by the root's nodes in it.
func (w *worker) pushPosition(nodes []int32) {
	if w.root.wide() {
		gone := slices.Repeat([]bool{true}, w.root.order())
		for _, v := range nodes {
			gone[v] = false
		}
		w.pushWide(w.root, gone)
		return
	}
	var all set
	for _, v := range nodes {
		all = all.or(only(v))
	}
	w.pushNarrow(w.root, all, all)
}

// nextMove returns the first node of a part after v, or -1. To start, v is -1.
func (p *part) nextMove(v int32) int32 {
	if p.frame.wide() {
		if v+1 == p.size {
			return -1
		}
		return v + 1
	}
	later := set{p.nodes.low &^ (1<<uint32(v+1) - 1), p.nodes.high &^ (1<<max(v-63, 0) - 1)}
	if later.empty() {
		return -1
	}
	return later.first()
}

// pushOption pushes the parts that a move leaves.
func (w *worker) pushOption(p *part, v int32) {
	f := p.frame
	if !f.wide() {
		left := p.nodes.without(f.within[0][v])
		w.pushNarrow(f, left, left.and(f.within[1][v]))
		return
	}
	w.pushWideOption(f, v)
}

// pushNarrow pushes the parts of a set, each of which has a node among seeds. So
// a flood that has met all the seeds need go no further.
func (w *worker) pushNarrow(f *frame, nodes, seeds set) {
	for !seeds.empty() {
		reached := only(seeds.first())
		for front := reached; !front.empty(); reached = reached.or(front) {
			if seeds = seeds.without(front); seeds.empty() {
				reached = nodes
				break
			}
			front = front.union(&f.within[0]).and(nodes).without(reached)
		}
		w.parts = append(w.parts, part{frame: f, nodes: reached, size: int32(reached.size()), value: unknown})
		nodes = nodes.without(reached)
	}
}

// identify finds the class of a part. It fails if the search is stopped.
func (w *worker) identify(p *part) bool {
	if w.cache.recall(p); p.class != nil {
		return true
	}
	w.induce(p)
	if p.class, p.negated = w.classify(); p.class == nil {
		return false
	}
	p.value, _ = p.class.value()
	w.cache.store(w.meter, p)
	return true
}

// identifyAll identifies the parts above base, or drops them if the search is
// stopped.
func (w *worker) identifyAll(base int) {
	for i := base; i < len(w.parts); i++ {
		if !w.identify(&w.parts[i]) {
			w.parts = w.parts[:base]
		}
	}
}

// cancelNegatives sorts the identified parts above base by class, and removes each
// pair of a part and its negative. An impartial part is its own negative.
func (w *worker) cancelNegatives(base int) {
	parts := w.parts[base:]
	if len(parts) < 2 {
		return
	}
	slices.SortFunc(parts, func(p, q part) int { return cmp.Compare(p.class.id, q.class.id) })
	w.parts = w.parts[:base]
	for _, p := range parts {
		if top := len(w.parts) - 1; top >= base && w.parts[top].class == p.class && (w.impartial || w.parts[top].negated != p.negated) {
			w.parts = w.parts[:top]
		} else {
			w.parts = append(w.parts, p)
		}
	}
}

// induce makes a part of a narrow frame the worker's shape.
func (w *worker) induce(p *part) {
	places := (*[setSize]int32)(w.places)
	place := int32(0)
	for rest := p.nodes; !rest.empty(); rest = rest.rest() {
		places[rest.first()&127] = place
		place++
	}
	g := &w.shape
	g.clear()
	for rest := p.nodes; !rest.empty(); rest = rest.rest() {
		v := rest.first()
		neighbours, adjacent := p.frame.within[0][v&127].and(p.nodes).without(only(v)), g.adjacent
		for word := neighbours.low; word != 0; word &= word - 1 {
			adjacent = append(adjacent, places[bits.TrailingZeros64(word)&63])
		}
		for word := neighbours.high; word != 0; word &= word - 1 {
			adjacent = append(adjacent, places[64+bits.TrailingZeros64(word)&63])
		}
		g.adjacent = adjacent
		g.endNode(p.frame.owners[v])
	}
	clear(places[:])
}

// classify rids the worker's shape of spare twins and returns its class, or nil
// if the search is stopped.
func (w *worker) classify() (c *class, negated bool) {
	for {
		needed := w.twins.needed(&w.shape, w.impartial)
		if !w.meter.Live() {
			return nil, false
		}
		if needed == nil {
			break
		}
		w.reduced.induce(&w.shape, needed, w.places)
		w.shape, w.reduced = w.reduced, w.shape
	}
	code, owner := w.labeller.label(&w.shape)
	c, added := w.classes.find(w.meter, code)
	if added && w.mirror.exists(w.meter, &w.shape, &w.labeller, w.impartial) {
		c.setValue(0)
	}
	return c, owner == games.Right
}
