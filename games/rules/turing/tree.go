package turing

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
)

const mostTreeNodes = 120

// Tree is the top of a computation tree, in breadth-first order from its root: as
// many whole levels as fit in 120 nodes. Each node's Accepted is exact, even
// where what lies below it is left out.
type Tree []TreeNode

// TreeNode is a configuration on one branch.
type TreeNode struct {
	Configuration
	Parent    int        // -1 at the root
	Move      games.Move // from the parent
	Universal bool
	Accepted  bool
	Ending    Ending // [Unfinished] unless the branch ends here
}

// Tree returns the computation tree, with its accepted nodes marked.
func (p TimeBounded) Tree(ctx context.Context) (Tree, error) {
	meter := budget.Start(ctx)
	search := p.search(ctx, &meter)
	tree := p.tree(p.bounds(), func(c config, depth int) bool { return search.accepts(c, p.steps-depth) })
	if meter.Err != nil {
		return nil, meter.Err
	}
	return tree, nil
}

// Tree returns the computation tree, in which a branch ends where it repeats a
// configuration. The repeat is accepted if the first occurrence is.
func (p SpaceBounded) Tree(ctx context.Context) (Tree, error) {
	meter := budget.Start(ctx)
	g := p.explore(&meter, false)
	if g.rankBackwards(); meter.Err != nil {
		return nil, meter.Err
	}
	return p.tree(p.bounds(), func(c config, _ int) bool {
		return g.accepted(slices.IndexFunc(g.nodes, func(n configNode) bool { return n.config == c }))
	}), nil
}

func (l loaded) tree(b bounds, accepted func(c config, depth int) bool) (tree Tree) {
	type branch struct {
		config
		parent int
		move   games.Move
	}
	t := l.table()
	level := []branch{{l.at, -1, ""}}
	for depth := 0; len(level) > 0 && len(tree)+len(level) <= mostTreeNodes; depth++ {
		var below []branch
		for _, c := range level {
			n := TreeNode{t.named(c.config), c.parent, c.move, t.universal(c.state), accepted(c.config, depth), t.endingAt(c.config, depth, b)}
			for above := c.parent; b.endless() && above >= 0; above = tree[above].Parent {
				if tree[above].Configuration == n.Configuration {
					n.Ending = Loops
				}
			}
			if n.Ending == Unfinished {
				for _, s := range t.stepsFrom(c.config) {
					below = append(below, branch{c.after(s), len(tree), s.name})
				}
			}
			tree = append(tree, n)
		}
		level = below
	}
	return tree
}

func (t Tree) String() string {
	if len(t) == 0 {
		return "no tree"
	}
	return fmt.Sprintf("%v: a tree of %s from %v", games.VerdictOf(t[0].Accepted), words.Counted(len(t), "node"), t[0].Configuration)
}

// Diagram draws the tree downwards, or rightwards if it is wide, with its accepted
// nodes in green.
func (t Tree) Diagram() diagram.Diagram {
	g := diagram.Graph{Directed: true, Placed: true, Vertices: make([]diagram.Vertex, len(t))}
	children := make([][]int, len(t))
	for i, n := range t {
		v := &g.Vertices[i]
		v.Label = n.String()
		if n.Universal {
			v.Shape = diagram.Square
		}
		if n.Accepted {
			v.Colour = diagram.Green
		}
		if n.Parent >= 0 {
			edge := diagram.Edge{From: n.Parent, To: i}
			if n.Accepted && t[n.Parent].Accepted {
				edge.Mark = diagram.Current
			}
			children[n.Parent], g.Edges = append(children[n.Parent], i), append(g.Edges, edge)
		}
	}
	leaves := 0
	var place func(node, depth int) float64
	place = func(node, depth int) float64 {
		across := 0.0
		for _, child := range children[node] {
			across += place(child, depth+1) / float64(len(children[node]))
		}
		if children[node] == nil {
			across, leaves = float64(leaves), leaves+1
			g.Vertices[node].Note = map[Ending]string{Unfinished: "…", OutOfTime: "time", OutOfSpace: "space", Loops: "again"}[t[node].Ending]
		}
		g.Vertices[node].At = diagram.Point{X: across, Y: float64(depth)}
		return across
	}
	if len(t) > 0 {
		place(0, 0)
	}
	const mostAbreast = 8
	for i := range g.Vertices {
		if at := &g.Vertices[i].At; leaves > mostAbreast {
			at.X, at.Y = 2*at.Y, 0.8*at.X
		} else {
			at.X, at.Y = 1.8*at.X, 1.1*at.Y
		}
	}
	return diagram.Figure{Body: g, Caption: "Green configurations are accepted: a round one needs one green child, and a square one all. " +
		"The state stands before the symbol it reads."}
}
