package quad

import (
	"math"
	"math/big"

	"github.com/gamenotes/gamenotes/games/rules/life/internal/rule"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// What an entry costs, with its share of a table that is being rebuilt.
const entryBytes = 72

// futures are what is known of the middle of a square: at full speed, and at a slower one.
type futures [2]struct {
	square id
	when   uint32 // which leap, from which background; 0 if there is no future yet
}

// HashLife advances patterns on the plane under one rule, and remembers what it has
// computed from one call to the next.
type HashLife struct {
	*store
	rule    rule.Rule
	meter   *budget.Meter
	leap    int    // the logarithm of the generations being advanced
	lit     uint32 // the top bit is set if the background is alive
	held    []id   // what the recursion still needs, and collection must spare
	room    int    // for nodes and leaves together
	work    int64  // how many more futures may be computed
	stopped bool
	// Full says that the last call gave up for lack of memory.
	Full bool
}

// NewHashLife returns one that knows nothing yet.
func NewHashLife() *HashLife { return &HashLife{store: newStore()} }

// Bytes returns the memory that it holds.
func (h *HashLife) Bytes() int64 { return int64(h.nodes.size+h.leaves.size) * entryBytes }

// Advance runs so many generations within so many bytes. It gives up once it has computed
// the futures of work squares, or what it cannot collect fills the memory, or the meter
// stops. The background must be the same two generations on.
func (h *HashLife) Advance(m *budget.Meter, t Tree, r rule.Rule, generations *big.Int, memory, work int64) (Tree, bool) {
	h.rule, h.meter, h.work, h.stopped = r, m, work, false
	h.room = int(min(memory/entryBytes, math.MaxInt32/2))
	if h.Full = t.Size() > h.room; h.Full {
		return Tree{}, false
	} else if h.nodes.size+h.leaves.size+t.Size() > h.room {
		h.store = newStore()
	}
	root, level := h.load(t), t.level()
	for h.leap = 0; h.leap < generations.BitLen(); h.leap++ {
		if generations.Bit(h.leap) == 0 {
			continue
		}
		for root, level = h.trim(root, level); level < h.leap+1; level++ {
			root = h.widen(root)
		}
		if h.lit = 0; h.rule.Lit {
			h.lit = 1 << 31
		}
		// The margin holds all that light can reach.
		if root, level = h.future(h.widen(h.widen(root)), level+2), level+1; h.stopped {
			return Tree{}, false
		}
		h.rule = h.rule.After(1 << min(h.leap, 1))
	}
	return h.freeze(root, level), true
}

// future returns the middle of n after 2^leap generations, or as many as its side allows.
func (h *HashLife) future(n id, level int) id {
	if n == 0 {
		return 0
	}
	e, leap := h.nodes.at(n), min(h.leap, level-2)
	known, when := &e.value[min(level-2-leap, 1)], uint32(leap+1)|h.lit
	if known.when == when {
		return known.square
	}
	depth := len(h.held)
	h.held = append(h.held, n)
	var future id
	switch {
	case !h.proceed():
	case level == leafLevel+1:
		var rows [32]uint32
		h.square(&rows, &e.key)
		h.rule.Step32(&rows, 1<<leap)
		future = h.cut(&rows, 8, 8)
	default:
		future = h.combine(&e.key, level, leap == level-2)
	}
	if h.held = h.held[:depth]; !h.stopped {
		known.square, known.when = future, when
	}
	return future
}

// combine advances nine overlapping squares, and at full speed four squares of their futures.
func (h *HashLife) combine(q *quarters, level int, fullSpeed bool) id {
	a, b, c, d := h.split(q[0]), h.split(q[1]), h.split(q[2]), h.split(q[3])
	// Looking all of them up first lets the processor wait for memory once.
	nine := [9]id{
		q[0], h.join(a[1], b[0], a[3], b[2]), q[1],
		h.join(a[2], a[3], c[0], c[1]), h.join(a[3], b[2], c[1], d[0]), h.join(b[2], b[3], d[0], d[1]),
		q[2], h.join(c[1], d[0], c[3], d[2]), q[3],
	}
	h.advanceAll(nine[:], level-1)
	var four quarters
	for i, corner := range [4]int{0, 1, 3, 4} {
		if q := (quarters{nine[corner], nine[corner+1], nine[corner+3], nine[corner+4]}); fullSpeed {
			four[i] = h.join(q[0], q[1], q[2], q[3])
		} else {
			four[i] = h.middle(&q, level-1)
		}
	}
	if fullSpeed {
		h.advanceAll(four[:], level-1)
	}
	return h.join(four[0], four[1], four[2], four[3])
}

// advanceAll replaces squares by their futures, which it holds.
func (h *HashLife) advanceAll(squares []id, level int) {
	first := len(h.held)
	for _, n := range squares { //nolint:staticcheck // for so few, a loop is faster than a copy
		h.held = append(h.held, n)
	}
	for i, n := range squares {
		squares[i] = h.future(n, level)
		h.held[first+i] = squares[i]
	}
}

func (s *store) middle(q *quarters, level int) id {
	if level == leafLevel+1 {
		var rows [32]uint32
		s.square(&rows, q)
		return s.cut(&rows, 8, 8)
	}
	return s.join(s.split(q[0])[3], s.split(q[1])[2], s.split(q[2])[1], s.split(q[3])[0])
}

// proceed accounts for one more future, and makes room for it.
func (h *HashLife) proceed() bool {
	h.meter.Nodes++
	if h.work--; h.work < 0 || h.work%1024 == 0 && !h.meter.Live() {
		h.stopped = true
	}
	if !h.stopped && h.fuller(8) {
		if h.collect(true); h.fuller(5) {
			h.collect(false)
		}
		h.Full = h.fuller(7)
		h.stopped = h.Full
	}
	return !h.stopped
}

// fuller reports whether so many eighths of either pool's room are in use. A pool gives no
// memory back, so each leaves the other what that has taken, and a least share.
func (h *HashLife) fuller(eighths int) bool {
	return 8*h.nodes.live() >= eighths*(h.room-max(h.leaves.size, h.room/4)) ||
		8*h.leaves.live() >= eighths*(h.room-max(h.nodes.size, h.room/2))
}

// collect frees the squares that are no part of a held one, nor, if asked, of their futures.
func (h *HashLife) collect(keepFutures bool) {
	nodes, leaves := make([]bool, h.nodes.size), make([]bool, h.leaves.size)
	var mark func(n id)
	mark = func(n id) {
		if n&leafBit != 0 {
			leaves[n&^leafBit] = true
		} else if n != 0 && !nodes[n] {
			nodes[n] = true
			e := h.nodes.at(n)
			for _, quarter := range e.key {
				mark(quarter)
			}
			if !keepFutures {
				e.value = futures{}
			}
			mark(e.value[0].square)
			mark(e.value[1].square)
		}
	}
	for _, n := range h.held {
		mark(n)
	}
	h.nodes.rehash(len(h.nodes.slots), nodes)
	h.leaves.rehash(len(h.leaves.slots), leaves)
}
