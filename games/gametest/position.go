package gametest

import (
	"bytes"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// listing is what one call of a method yielded.
type listing[G any] struct {
	positions []G
	faces     []face // as they were when yielded
	cut       bool   // there were more than optionsListed
}

// checkPosition returns the moves from n, and whether they can be relied on.
func (c *checker[G]) checkPosition(n *node[G]) (listings []listing[G], sound bool) {
	c.at = n.face.text
	c.report.Positions++
	if !c.faceOf(n.position).same(n.face) {
		c.fault("reused buffer", "the position changed while other positions' moves were listed; copy what it shares with them before changing it")
		return nil, false
	}
	for _, m := range c.methods {
		l, sound := c.checkMethod(m, n)
		if !sound {
			return nil, false
		}
		listings = append(listings, l)
	}
	if c.state != nil {
		n.state = c.state(n.position)
	}
	if !slices.ContainsFunc(listings, func(l listing[G]) bool { return l.cut }) {
		c.checkNames(n, listings)
	}
	c.checkKey(n)
	c.checkText(n, listings)
	return listings, c.unchanged(n, "one of its methods")
}

func (c *checker[G]) unchanged(n *node[G], by string) bool {
	now := c.faceOf(n.position)
	if !now.same(n.face) {
		c.fault("changed receiver", "%s changed the position to %s; work on a copy", by, now.text)
	}
	return now.same(n.face)
}

// runaway unwinds a method that goes on after yield has returned false.
type runaway struct{}

// list calls m until it has yielded limit positions.
func (c *checker[G]) list(m method[G], p G, limit int) (l listing[G]) {
	extra := 0
	defer func() {
		if cause := recover(); cause != nil && cause != (runaway{}) {
			panic(cause)
		}
	}()
	m.call(p, func(option G) bool {
		if l.cut {
			c.fault("ignored stop", "%s went on after yield returned false; write `if !yield(next) { return }`", m.name)
			if extra++; extra > optionsListed {
				panic(runaway{})
			}
			return false
		}
		l.positions, l.faces = append(l.positions, option), append(l.faces, c.faceOf(option))
		l.cut = len(l.positions) == limit
		return !l.cut
	})
	return l
}

func (c *checker[G]) checkMethod(m method[G], n *node[G]) (l listing[G], sound bool) {
	l = c.list(m, n.position, optionsListed)
	if !c.unchanged(n, m.name) {
		return l, false
	}
	for i, option := range l.positions {
		if now := c.faceOf(option); !now.same(l.faces[i]) {
			c.fault("reused buffer", "%s yielded %s, which then became %s; yield a fresh copy each time", m.name, l.faces[i].text, now.text)
			return l, false
		}
	}
	if again := c.list(m, n.position, optionsListed); !slices.EqualFunc(l.faces, again.faces, face.same) {
		c.fault("unsteady order", "two calls of %s yielded different sequences; ranging over a map does that", m.name)
		return l, false
	}
	// One loop of several may ignore the stop, so the place to stop at varies.
	if count := len(l.positions); count > 1 {
		c.list(m, n.position, 1)
		c.list(m, n.position, 1+c.report.Positions%(count-1))
	}
	return l, c.unchanged(n, m.name+", when stopped early,")
}

func (c *checker[G]) checkKey(n *node[G]) {
	keyed, ok := optional.As[games.Keyed](n.position)
	if !ok {
		return
	}
	const prefix = "prefix"
	alone := slices.Clone(keyed.AppendKey(nil))
	if !bytes.Equal(keyed.AppendKey([]byte(prefix)), append([]byte(prefix), alone...)) {
		c.fault("unsteady key", "AppendKey must append the same bytes each time, and leave those already there")
	}
}

// checkText compares printed forms alone: a parser may number things its own way.
func (c *checker[G]) checkText(n *node[G], listings []listing[G]) {
	if c.parse == nil {
		return
	}
	const kind = "text does not parse back"
	parsed, err := c.parse(n.face.text)
	if err != nil {
		c.fault(kind, "%v", err)
		return
	}
	if text := optional.Text(parsed); text != n.face.text {
		c.fault(kind, "it is read as %s", text)
		return
	}
	if c.state != nil && c.state(parsed) != n.state {
		c.fault(kind, "the position has %q, and the one read back has %q", n.state, c.state(parsed))
	}
	for m, l := range listings {
		if !l.cut && !slices.Equal(sortedTexts(l), sortedTexts(c.list(c.methods[m], parsed, optionsListed))) {
			c.fault(kind, "the position read back has other moves, so the text leaves something out")
		}
	}
}

func sortedTexts[G any](l listing[G]) []string {
	all := make([]string, len(l.faces))
	for i, f := range l.faces {
		all[i] = f.text
	}
	slices.Sort(all)
	return all
}
