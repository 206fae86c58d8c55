package othello

import (
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// Tinted returns the position with regions of its picture tinted by their groups. They last
// through play, and are not in its text.
func (p Position) Tinted(regions ...diagram.Region) Position {
	p.tints = slices.Clone(regions)
	return p
}

// Diagram draws the board, and says who is to move.
func (p Position) Diagram() diagram.Diagram {
	if p.cells() == 0 {
		return diagram.Text{Lines: [][]diagram.Span{{{Text: "An Othello board with no cells"}}}}
	}
	grid := diagram.Grid{Rows: p.rows(), Cols: p.cols(), Ground: diagram.Baize, Letters: diagram.Lower, Regions: slices.Clone(p.tints)}
	grid.Stones = make([]diagram.Colour, 0, p.cells())
	colours := [...]diagram.Colour{Empty: diagram.Plain, Black: diagram.Black, White: diagram.White}
	for row := range p.rows() {
		for col := range p.cols() {
			grid.Stones = append(grid.Stones, colours[discAt(&p, board.Cell{Row: row, Col: col})])
		}
	}
	if p.rows() == 8 && p.cols() == 8 {
		grid.Stars = []diagram.Offset{{Row: 2, Col: 2}, {Row: 2, Col: 6}, {Row: 6, Col: 2}, {Row: 6, Col: 6}}
	}
	moves := p.placements(p.mover)
	for _, move := range moves {
		part := diagram.Part{Move: string(MoveAt(move.Row, move.Col))}
		grid.Cells = append(grid.Cells, diagram.Cell{Row: move.Row, Col: move.Col, Part: part})
	}
	state := colourOf(p.mover) + " to move"
	if len(moves) == 0 {
		state = colourOf(p.mover) + " must pass"
		if len(p.placements(p.mover.Opponent())) == 0 {
			state = "The game is over"
		}
	}
	black, white := p.Discs()
	return diagram.Figure{Body: grid, Caption: fmt.Sprintf("Black %d, White %d. %s.", black, white, state)}
}
