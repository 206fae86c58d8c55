package picture

import (
	"image"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

func (c palette) grid(g diagram.Grid) box {
	if g.Rows == 0 || g.Cols == 0 {
		return paragraph("(an empty board)", captionStyle, textWidth)
	}
	links := g.Links
	g.Links = drawnLinks(links)
	b := newBoard(g)
	size := b.size()
	whole := box{w: size.x, h: size.y, draw: func(p pen) {
		if b.Numbered {
			b.drawNumbers(p)
		}
		b.drawSides(p)
		var labels []func()
		if b.zoomedOut() {
			c.drawZoomedOut(p, b)
		} else {
			labels = c.drawInDetail(p, b)
		}
		b.drawFrame(p)
		c.drawLinks(p, b)
		for _, draw := range labels {
			draw()
		}
		p.offerBoard(b, links)
	}}
	if !b.zoomedOut() {
		return whole
	}
	return column([]box{whole, paragraph(b.zoomNote(), noteStyle, textWidth)}, 5, sheet.Left)
}

// drawInDetail returns what [palette.drawPieces] leaves for later.
func (c palette) drawInDetail(p pen, b board) []func() {
	var ground surface
	if b.hasSurface() {
		ground = c.surface(b)
		ground.draw(p, b)
	}
	for _, cell := range b.Cells {
		if b.Lattice == diagram.Squares && (ground.shades == nil || moulded(cell.Colour) || cell.Mark == diagram.Spent) {
			c.drawSquare(p, b.square(cell.Row, cell.Col), cell)
		}
	}
	b.drawStars(p)
	b.drawClues(p)
	b.drawHeavyLines(p)
	for _, cell := range b.Cells { // afterwards, so that no neighbour covers a mark
		c.drawContent(p, b, ground, cell)
	}
	b.drawRuns(p)
	return c.drawPieces(p, b, ground)
}

func moulded(colour diagram.Colour) bool {
	return colour == diagram.Chocolate || colour == diagram.Poison
}

func (c palette) drawSquare(p pen, square shape, cell diagram.Cell) {
	l, side := c.look(cell.Colour, cell.Part), 2*square.half.x
	edge := p.outline(square)
	p.fill(edge, l.fill)
	if moulded(cell.Colour) && side >= 9 {
		// A raised piece, lit from the top left.
		at := func(x, y float64) point { return square.centre.plus(point{x, y}.times(side / 2)) }
		const top = 0.72
		p.fill(p.polygon(at(-1, 1), at(-1, -1), at(1, -1), at(top, -top), at(-top, -top), at(-top, top)), mix(l.fill, rgb(0xffe0c0), 0.2))
		p.fill(p.polygon(at(-1, 1), at(1, 1), at(1, -1), at(top, -top), at(top, top), at(-top, top)), mix(l.fill, l.line, 0.6))
	}
	p.stroke(edge, l.line, min(0.75, side/16))
}

// stoneRadii are in cells. Go stones nearly touch.
var stoneRadii = [...]float64{diagram.Squares: 0.37, diagram.Intersections: 0.47, diagram.Hexagons: 0.38}

func (c palette) drawContent(p pen, b board, ground surface, cell diagram.Cell) {
	square, side, radius := b.square(cell.Row, cell.Col), b.side, stoneRadii[b.Lattice]
	floor := c.look(cell.Colour, cell.Part)
	if ground.shades != nil && cell.Colour == diagram.Plain && cell.Mark != diagram.Spent {
		floor = ground.at(image.Pt(cell.Col, cell.Row)).look()
		if floor.text = black; dark(floor.fill) {
			floor.text = white
		}
	}
	l, room := floor, side*0.84
	if b.Lattice == diagram.Intersections && cell.Stone == diagram.Plain && cell.Label != "" {
		p.fill(p.outline(disc(square.centre, side*0.36)), ground.at(image.Pt(cell.Col, cell.Row)).look().fill)
	}
	if cell.Stone != diagram.Plain {
		l, room = c.look(cell.Stone, cell.Part), side*radius*1.675
		stone := p.outline(disc(square.centre, side*radius))
		p.fill(stone, l.fill)
		p.stroke(stone, l.line, min(0.9, side/16))
	}
	label, s := shortened(cell.Label, 12), style{size: side * 0.46, ink: l.text}
	if cell.Colour == diagram.Poison && (label == "" || label == "☠") {
		label, s.size = "☠", side*0.8
	}
	if label != "" {
		p.write(square.centre, sheet.Centre, s.fitted(label, room), label)
	}
	switch cell.Mark {
	case diagram.Winning:
		frame := b.cellPath(p, square, side/20)
		if b.Lattice == diagram.Intersections {
			frame = p.outline(disc(square.centre, side*0.43))
		}
		p.stroke(frame, black, side/7)
		p.stroke(frame, gold, side/11)
		if label == "" && cell.Stone == diagram.Plain {
			p.tick(square.centre, max(side*0.29, 4))
		} else {
			p.tick(square.centre.plus(point{side, -side}.times(0.32)), max(side*0.19, 3))
		}
	case diagram.Current:
		if b.Lattice == diagram.Intersections && cell.Stone != diagram.Plain { // no room round the stone
			ring := 0.39
			if label == "" {
				ring = 0.25
			}
			p.stroke(p.outline(disc(square.centre, side*ring)), l.text, side/16)
			return
		}
		p.stroke(p.outline(disc(square.centre, side*0.41)), floor.text, side/14)
		if label == "" && cell.Stone != diagram.Plain { // small, so that the stone's colour is not in doubt
			p.fill(p.outline(disc(square.centre, side*0.1)), l.text)
		} else if label == "" {
			p.fill(p.outline(disc(square.centre, side*0.24)), l.text)
		}
	case diagram.Spent:
		reach := point{side, -side}.times(0.36)
		p.stroke(p.line(square.centre.minus(reach), square.centre.plus(reach)), grey, side/40)
	}
}
