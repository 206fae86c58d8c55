package solve

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// GameTree is a game with chance or hidden information, written out.
type GameTree struct {
	Draws, Choices, Ends, InformationSets int

	tree    *tree.Tree
	profile tree.Profile
}

// TreeOf writes out every play of a game, and checks its probabilities and information sets. A policy,
// which may be nil, is shown in the picture.
func TreeOf[G games.Stochastic[G]](ctx context.Context, position G, policy games.Policy) (GameTree, error) {
	return treeOf(ctx, tree.Of(position), policy)
}

func treeOf(ctx context.Context, start tree.Position, policy games.Policy) (GameTree, error) {
	meter := budget.Start(ctx)
	t := tree.Build(&meter, start)
	if meter.Err != nil {
		return GameTree{}, meter.Err
	}
	profile, err := t.Profile(policy)
	if err != nil {
		return GameTree{}, err
	}
	var counts [3]int
	for _, node := range t.Nodes {
		counts[node.Kind]++
	}
	return GameTree{counts[tree.Draw], counts[tree.Choice], counts[tree.End], len(t.Sets), t, profile}, nil
}

func (g GameTree) String() string {
	return fmt.Sprintf("%s by chance, %s in %s, and %s", words.Counted(g.Draws, "draw"), words.Counted(g.Choices, "choice"),
		words.Counted(g.InformationSets, "information set"), words.Counted(g.Ends, "end"))
}

// Diagram draws the tree from left to right, or is nil if it has over 80 ends. Chance moves at the squares. A
// choice bears its player's number, and the members of an information set share a letter and a tint.
func (g GameTree) Diagram() diagram.Diagram {
	const mostEnds, levelWidth, endHeight = 80, 2.4, 0.55
	if g.tree == nil || g.Ends > mostEnds {
		return nil
	}
	picture := diagram.Graph{Vertices: make([]diagram.Vertex, len(g.tree.Nodes)), Placed: true}
	ends, letters := 0, map[int32]string{}
	var place func(i int32, depth int) float64
	place = func(i int32, depth int) (y float64) {
		node, v := g.tree.Nodes[i], diagram.Vertex{Shape: diagram.Square}
		switch node.Kind {
		case tree.End:
			v, y = diagram.Vertex{Note: node.Payoffs[0].RatString()}, endHeight*float64(ends)
			ends++
		case tree.Choice:
			set := g.tree.Sets[node.Set]
			if letters[node.Set] == "" && len(set.Members) > 1 {
				letters[node.Set] = diagram.Lower.Column(len(letters))
			}
			v = diagram.Vertex{Label: fmt.Sprint(int(set.Player), letters[node.Set]), Part: diagram.Part{Group: letters[node.Set]}}
		}
		for move := range node.Count {
			y += place(node.First+move, depth+1) / float64(node.Count)
			picture.Edges = append(picture.Edges, g.edge(i, move))
		}
		v.At = diagram.Point{X: levelWidth * float64(depth), Y: y}
		picture.Vertices[i] = v
		return y
	}
	place(0, 0)
	caption := g.String() + ". The payoffs are player 0's."
	if len(letters) > 0 {
		caption += " Choices with one letter look alike to their player."
	}
	return diagram.Figure{Body: picture, Caption: caption}
}

func (g GameTree) edge(from, move int32) diagram.Edge {
	node := g.tree.Nodes[from]
	child := g.tree.Nodes[node.First+move]
	edge, odds := diagram.Edge{From: int(from), To: int(node.First + move), Label: string(child.Move)}, child.Odds
	if node.Kind == tree.Choice && g.profile[node.Set] != nil {
		odds = g.profile[node.Set][move]
	}
	switch {
	case odds == nil:
	case odds.Sign() == 0:
		edge.Mark = diagram.Spent
	case odds.IsInt():
	default:
		edge.Label += " (" + strings.TrimSpace(games.Choice{Moves: []games.Move{""}, Odds: []*big.Rat{odds}}.String()) + ")"
	}
	return edge
}
