package hex

import (
	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
)

// maxMarked is the most cells of a board whose picture names its moves.
const maxMarked = 10_000

// Diagram draws the board, and says who is to move.
func (p Position) Diagram() diagram.Diagram {
	if p.cells == "" {
		return diagram.Text{Lines: [][]diagram.Span{{{Text: "A Hex board with no cells"}}}}
	}
	state := p.Side(p.mover) + " to move."
	for player, won := range p.won {
		if won {
			state = p.Side(games.Player(player)) + " has won."
		}
	}
	return diagram.Figure{Body: p.grid(), Caption: state}
}

func (p Position) grid() diagram.Grid {
	grid := diagram.Grid{
		Rows: p.rows(), Cols: p.cols, Lattice: diagram.Hexagons, Ground: diagram.Wood, Letters: diagram.Lower,
		Sides:  [4]diagram.Colour{diagram.North: diagram.Black, diagram.South: diagram.Black, diagram.West: diagram.White, diagram.East: diagram.White},
		Stones: make([]diagram.Colour, len(p.cells)),
	}
	colours := [...]diagram.Colour{Empty: diagram.Plain, Black: diagram.Black, White: diagram.White}
	for cell := range grid.Stones {
		grid.Stones[cell] = colours[p.cells[cell]]
	}
	if len(p.cells) <= maxMarked || p.fits() {
		for cell := range p.open {
			part := diagram.Part{Move: string(p.name(cell))}
			grid.Cells = append(grid.Cells, diagram.Cell{Row: cell / p.cols, Col: cell % p.cols, Part: part})
		}
	}
	return grid
}
