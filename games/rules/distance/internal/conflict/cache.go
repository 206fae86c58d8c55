package conflict

import "github.com/gamenotes/gamenotes/internal/budget"

// cache remembers the classes of the parts that one worker has met lately, by
// their sets of nodes, which is far quicker than relabelling them. A new entry
// takes the place of an old one.
type cache struct {
	entries []cacheEntry // a power of two
	stored  int          // since it last grew
	limit   int64        // in bytes
}

type cacheEntry struct {
	nodes set
	class *class
	frame uint32 // twice its number, plus 1 if the part is the negative of the class
	value int32  // a copy of the class's, which saves a trip to memory
}

const cacheEntryBytes = 32

func (c *cache) entry(nodes set, frame uint32) *cacheEntry {
	hash := mix(nodes.low + nodes.high*0xa0761d6478bd642f + uint64(frame>>1)*0xe7037ed1a0b428db)
	return &c.entries[hash&uint64(len(c.entries)-1)]
}

// recall gives a part its class and its value, as far as they are known.
func (c *cache) recall(p *part) {
	if p.class != nil {
		p.value, _ = p.class.value()
		return
	}
	e := c.entry(p.nodes, p.frame.number)
	if e.nodes != p.nodes || e.frame&^1 != p.frame.number {
		return
	}
	if e.value == unknown {
		e.value, _ = e.class.value()
	}
	p.class, p.negated, p.value = e.class, e.frame&1 != 0, e.value
}

func (c *cache) store(m *budget.Meter, p *part) {
	if c.stored++; c.stored > len(c.entries)/2 {
		c.grow(m)
	}
	e := cacheEntry{p.nodes, p.class, p.frame.number, p.value}
	if p.negated {
		e.frame++
	}
	*c.entry(e.nodes, e.frame) = e
}

func (c *cache) grow(m *budget.Meter) {
	c.stored = 0
	old := c.entries
	size := 4 * int64(len(old)) * cacheEntryBytes
	if size > c.limit {
		size /= 2
	}
	if size > c.limit || !m.Affords(2*size) || !m.Reserve(size) {
		return
	}
	c.entries = make([]cacheEntry, size/cacheEntryBytes)
	for _, e := range old {
		if e.class != nil {
			*c.entry(e.nodes, e.frame) = e
		}
	}
	m.Release(int64(len(old)) * cacheEntryBytes)
}
