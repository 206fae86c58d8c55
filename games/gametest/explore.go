package gametest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// How far a check goes, so that it takes a few seconds.
const (
	movesPerStart  = 30_000
	movesPerSample = 300
	bytesPerMove   = 4_000 // read on average; large positions get fewer moves
	optionsListed  = 2_000
	smallSamples   = 200
	randomSamples  = 20
)

type checker[G any] struct {
	ctx context.Context
	kind[G]
	starts []G
	parse  func(string) (G, error)

	keyer  keys.Keyer[G]
	keyed  bool
	at     string // the position being checked, as printed
	report Report

	faces     map[string]face // by contents
	buffer    []byte
	bytesRead int
}

// node is a position reached from one start. Keys are compared within one start
// only, since they may leave out what a whole search shares.
type node[G any] struct {
	position G
	face     face
	state    string
	options  [][]int // for each method; nil unless all were listed
}

func (c *checker[G]) fault(kind, format string, args ...any) {
	if !slices.ContainsFunc(c.report.Faults, func(f Fault) bool { return f.Kind == kind }) {
		c.report.Faults = append(c.report.Faults, Fault{kind, c.at, fmt.Sprintf(format, args...)})
	}
}

// run makes every check. Its error says that it was stopped.
func (c *checker[G]) run() error {
	defer func() {
		if cause := recover(); cause != nil {
			c.report.Complete = false
			c.fault("panic", "%v", cause)
		}
	}()
	c.checkMethods()
	if err := c.keyer.Init(); err != nil {
		c.fault("no key", "%v", err)
	} else {
		c.keyed = true
	}
	for _, start := range c.starts {
		c.explore(start, movesPerStart)
	}
	for _, sample := range c.samples() {
		c.explore(sample, movesPerSample)
	}
	if c.ctx.Err() != nil {
		c.report.Complete = false
		return budget.Interrupted(c.ctx)
	}
	return nil
}

func (c *checker[G]) samples() (all []G) {
	c.at = ""
	var zero G
	sampler, ok := optional.As[games.Sampler[G]](zero)
	if !ok {
		return nil
	}
	samples := sampler.Samples()
	if samples.Small != nil {
		for sample := range samples.Small {
			if all = append(all, sample); len(all) == smallSamples {
				break
			}
		}
	}
	for seed := uint64(0); seed < randomSamples && samples.Random != nil; seed++ {
		sample := samples.Random(rand.New(rand.NewPCG(seed, 0)))
		if !c.faceOf(sample).same(c.faceOf(samples.Random(rand.New(rand.NewPCG(seed, 0))))) {
			c.fault("unseeded samples", "Samples().Random gave two instances for one seed; draw from its argument alone")
		}
		all = append(all, sample)
	}
	return all
}

// explore checks the positions reachable from start, depth first so that some
// of them are followed to the end of play.
func (c *checker[G]) explore(start G, moves int) {
	clear(c.faces)
	nodes := []node[G]{{position: start, face: c.faceOf(start)}}
	indexOf := map[string]int{nodes[0].face.contents: 0}
	moveLimit, byteLimit := c.report.Moves+moves, c.bytesRead+moves*bytesPerMove
	unexplored := []int{0}
	for len(unexplored) > 0 && c.report.Moves < moveLimit && c.bytesRead < byteLimit && c.ctx.Err() == nil {
		i := unexplored[len(unexplored)-1]
		unexplored = unexplored[:len(unexplored)-1]
		if nodes[i].options != nil {
			continue
		}
		listings, sound := c.checkPosition(&nodes[i])
		if !sound {
			c.report.Complete = false
			return // what the ruleset yields cannot be relied on
		}
		options := make([][]int, len(listings))
		for m, l := range listings {
			for o, option := range l.positions {
				j, met := indexOf[l.faces[o].contents]
				if !met {
					j = len(nodes)
					indexOf[l.faces[o].contents] = j
					nodes = append(nodes, node[G]{position: option, face: l.faces[o]})
				}
				options[m] = append(options[m], j)
				unexplored = append(unexplored, j)
			}
			c.report.Moves += len(l.positions)
		}
		if !slices.ContainsFunc(listings, func(l listing[G]) bool { return l.cut }) {
			nodes[i].options = options
		}
	}
	if slices.ContainsFunc(nodes, func(n node[G]) bool { return n.options == nil }) {
		c.report.Complete = false
	}
	if len(c.methods) == 1 {
		c.checkReplay(nodes, moves)
	}
	switch {
	case !c.checkKeys(nodes):
	case c.twoPlayer:
		c.checkSolvers(nodes)
	default:
		c.claims(c, nodes, moves)
	}
}
