package crates

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/gadget"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions/internal/circuit"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/tipover"
)

// Refusal returns an error unless p is a planar circuit with one source.
func Refusal(p constraint.BoundedNCL) error {
	c, err := circuit.OfPuzzle(p)
	if err != nil {
		return err
	}
	return errors.Join(OneSource(c), c.Planar())
}

// Board returns the board that can be solved just if the circuit's goal can be turned on.
// It panics if [Refusal] objects, or if the board would be too large.
func Board(p constraint.BoundedNCL) tipover.Position { return compile(p).board }

type compiled struct {
	circuit.Circuit
	tiling gadget.Tiling
	sheet  gadget.Sheet
	board  tipover.Position
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compile(p constraint.BoundedNCL) (c compiled) {
	c.Circuit = must(circuit.OfPuzzle(p))
	shapes, blocks := map[string]string{}, make([]string, p.Graph().Order())
	for _, gate := range c.Gates {
		shapes[gate.Name], blocks[gate.Vertex] = shapeOf(gate, p.Graph().Vertex(gate.Vertex)), gateTiles[gate.Kind].Rows
	}
	c.tiling = must(gadget.Layout(p.Graph(), gadget.LayoutOptions{Shapes: shapes, Quick: true}))
	c.sheet = must(c.tiling.Stamp(gadget.Stencil{Shared: true, Block: func(tile gadget.Tile) string {
		if tile.Kind == gadget.VertexTile {
			return blocks[tile.Vertex]
		}
		return wireTiles[tile.Kind]
	}}))
	lines := c.sheet.Lines()
	height := func(at tipover.Cell) int { return heightOf(lines[at.Row][at.Col]) }
	source, sink := c.Gates[0], c.Gates[c.Wires[c.Goal].To]
	c.board = must(tipover.FromHeights(len(lines), len(lines[0]), height, c.locate(source, centre), c.locate(sink, centre))).Tinted(c.regions()...)
	return c
}

// shapeOf fits a tile's shape to the order of a vertex's edges. A CHOICE or an OR may
// have its odd edge anywhere, and a mirror exchanges the other two.
func shapeOf(gate circuit.Gate, vertex constraint.Vertex) string {
	shape := gateTiles[gate.Kind].Shape
	if len(vertex.Ends) == 1 {
		return shape
	}
	odd := slices.IndexFunc(vertex.Ends, func(end constraint.End) bool { return end.In == (len(gate.Out) == 1) })
	sides := slices.Insert([]byte("WE"), odd, shape[0])
	return fmt.Sprintf("%c %c %c", sides[0], sides[1], sides[2])
}

func (c compiled) regions() (regions []diagram.Region) {
	const step = side - 1
	for tile := range c.tiling.All {
		if tile.Group != "" {
			regions = append(regions, diagram.Region{Row: tile.Row * step, Col: tile.Col * step, Rows: side, Cols: side, Group: tile.Group})
		}
	}
	return regions
}

// locate finds a cell of a gate's tile on the board.
func (c compiled) locate(gate circuit.Gate, drawn tipover.Cell) tipover.Cell {
	row, col := c.sheet.Locate(c.tiling.Vertex(gate.Vertex), drawn.Row, drawn.Col)
	return tipover.Cell{Row: row, Col: col}
}

// sideOf says where a wire meets a gate's tile, as that is drawn.
func (c compiled) sideOf(gate circuit.Gate, wire int) gadget.Side {
	ports := c.tiling.Vertex(gate.Vertex).Ports
	return ports[slices.IndexFunc(ports, func(port gadget.TilePort) bool { return port.Edge == c.Wires[wire].Edge })].Drawn
}

// Carry turns the wires of a solution into tips and walks. Read back, each CHOICE is set
// as its crate fell, and the circuit is evaluated.
func Carry(p constraint.BoundedNCL) reduce.Carrier {
	c := compile(p)
	return reduce.Carrier{Forward: c.forward, Back: c.back}
}

func (c compiled) forward(solution []games.Move) []games.Move {
	named, on := make(map[games.Move]int, len(c.Wires)), make([]bool, len(c.Wires))
	for w, wire := range c.Wires {
		named[games.Move(wire.Name)] = w
	}
	var tips []tipover.Tip
	for _, move := range solution {
		w := named[move]
		gate := c.Gates[c.Wires[w].From]
		for _, t := range c.tipsFor(gate, w, on) {
			tips = append(tips, tipover.Tip{Crate: c.locate(gate, t.Crate), Towards: c.locate(gate, t.Towards)})
		}
		on[w] = true
	}
	return must(c.board.Route(tips...))
}

// tipsFor returns the tips that turn on one of a gate's outputs.
func (c compiled) tipsFor(gate circuit.Gate, output int, on []bool) []tipover.Tip {
	switch gate.Kind {
	case circuit.And:
		return []tipover.Tip{eastUp, westAcross}
	case circuit.Or:
		input := gate.In[slices.IndexFunc(gate.In, func(w int) bool { return on[w] })]
		return []tipover.Tip{orTips[c.sideOf(gate, input)]}
	case circuit.Choice:
		return []tipover.Tip{choiceTips[c.sideOf(gate, output)]}
	default:
		return nil
	}
}

func (c compiled) back(solution []games.Move) (moves []games.Move) {
	last, on := must(c.board.After(solution...)), make([]bool, len(c.Wires))
	for _, gate := range c.Gates {
		for _, w := range gate.Out {
			switch gate.Kind {
			case circuit.Or:
				on[w] = on[gate.In[0]] || on[gate.In[1]]
			case circuit.Choice:
				on[w] = last.Height(c.locate(gate, choiceTips[c.sideOf(gate, w)].Towards)) > 0
			default:
				on[w] = !slices.ContainsFunc(gate.In, func(in int) bool { return !on[in] })
			}
			if !on[w] {
				continue
			}
			if moves = append(moves, games.Move(c.Wires[w].Name)); w == c.Goal {
				return moves
			}
		}
	}
	return moves
}
