package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

const (
	cardAspect = 1.4
	tileDepth  = 0.12 // in card widths
)

// dealt is a card with its place on the page.
type dealt struct {
	diagram.Card
	shape
}

// deal returns the cards from the bottom up, and the size of the whole.
func deal(cards diagram.Cards) (all []dealt, size point) {
	least, most := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, card := range cards {
		corner, reach := point{card.At.X, card.At.Y * cardAspect}, point{1, cardAspect}
		if card.Face == diagram.Tile {
			corner = corner.minus(point{1, 1}.times(tileDepth * float64(card.Layer)))
			reach = reach.plus(point{tileDepth, tileDepth})
		}
		all = append(all, dealt{card, shape{centre: corner}})
		least = point{min(least.x, corner.x), min(least.y, corner.y)}
		most = point{max(most.x, corner.x+reach.x), max(most.y, corner.y+reach.y)}
	}
	// A wide layout outgrows the page before its cards become too small to read.
	const largest, legible, widest = 40, 20, 1450
	size = most.minus(least)
	length := max(size.x, size.y)
	width := min(largest, max((pageWidth-40)/length, min(legible, widest/length)))
	for i := range all {
		corner := all[i].centre.minus(least).times(width)
		all[i].shape = rectangle(corner.x, corner.y, width, width*cardAspect, 0.09*width)
	}
	slices.SortStableFunc(all, func(a, b dealt) int { return cmp.Compare(a.Layer, b.Layer) })
	return all, size.times(width)
}

func (c palette) cards(cards diagram.Cards) box {
	if len(cards) == 0 {
		return paragraph("(an empty table)", captionStyle, textWidth)
	}
	all, size := deal(cards)
	top := all[len(all)-1].Layer
	return box{w: size.x, h: size.y, draw: func(p pen) {
		for rest := all; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Layer == rest[0].Layer {
				n++
			}
			for _, card := range rest[:n] { // first, as the sides of a tile lie under its neighbours
				card.drawSides(p)
			}
			for _, card := range rest[:n] {
				card.drawFace(p, c.cardLook(card.Card, top))
				p.offer(card.Part, card.shape)
			}
			rest = rest[n:]
		}
	}}
}

var suitInks = map[diagram.Colour]look{
	diagram.Red: gameLooks[diagram.PaleRed], diagram.Blue: gameLooks[diagram.PaleBlue], diagram.Green: {line: gameLooks[diagram.Green].fill},
}

// cardLook darkens tiles by how far they are below the top layer.
func (c palette) cardLook(card diagram.Card, top int) look {
	l := look{white, slate, black}
	if ink, ok := suitInks[card.Colour]; ok {
		l.text = ink.line
	} else if card.Colour != diagram.Plain {
		l.text = gameLooks[card.Colour].line
	}
	switch card.Face {
	case diagram.Tile:
		l.fill = mix(rgb(0xfffdf4), rgb(0xe6dcbc), min(1, float64(top-card.Layer)/4))
	case diagram.FaceDown:
		l.fill = rgb(0xc9d6e8)
	case diagram.Vacant:
		l = look{rgb(0xf4f4f4), ruling, mix(l.text, white, 0.55)}
	}
	if tint := c.tint(card.Group); tint != 0 {
		l.fill = mix(l.fill, groupHues[tint-1].tint, 0.42)
	}
	if card.Mark == diagram.Spent {
		return look{mix(l.fill, white, 0.5), ruling, mix(l.text, white, 0.55)}
	}
	return l
}

func (d dealt) drawSides(p pen) {
	if d.Face != diagram.Tile {
		return
	}
	width := 2 * d.half.x
	lowered := func(share float64) shape {
		return shape{d.centre.plus(point{1, 1}.times(share * tileDepth * width)), d.half, d.corner}
	}
	if d.Layer > 0 {
		p.fill(p.outline(lowered(1.6)), translucent(black, 0.22))
	}
	base := p.outline(lowered(1))
	p.fill(base, rgb(0x3f8f6b))
	p.stroke(base, rgb(0x1f4f3a), width/50)
	p.fill(p.outline(lowered(0.55)), rgb(0xd2c49a))
}

func (d dealt) drawFace(p pen, l look) {
	const leastLegible = 9
	width, edge := 2*d.half.x, p.outline(d.shape)
	p.fill(edge, l.fill)
	if d.Face == diagram.Vacant {
		p.stroke(edge, l.line, width/50, 2.5, 2)
	} else {
		p.stroke(edge, l.line, width/50)
	}
	if width >= leastLegible {
		d.drawText(p, l)
	}
	switch frame := p.outline(d.grown(-width / 40)); d.Mark {
	case diagram.Winning:
		p.stroke(frame, black, width/11)
		p.stroke(frame, gold, width/17)
		badge := point{0.04, 0.13} // between the rank and the suit
		if d.Face == diagram.Tile {
			badge.x = 0.38
		}
		p.tick(d.centre.plus(badge.times(width)).minus(point{0, d.half.y}), max(width/8, 3))
	case diagram.Current:
		p.stroke(frame, black, width/16)
	}
}

func (d dealt) drawText(p pen, l look) {
	width, label, suit := 2*d.half.x, shortened(d.Label, 12), shortened(d.Suit, 12)
	write := func(text string, x, y float64, align sheet.Align, size, room float64) {
		s := style{size: size * width, bold: true, ink: l.text}
		p.write(d.centre.plus(point{x, y}.times(width)), align, s.fitted(text, room*width), text)
	}
	switch {
	case d.Face == diagram.FaceUp || d.Face == diagram.FaceDown:
		const index = (diagram.Fan - 1) * cardAspect / 2 // the middle of what a fan shows
		room := 0.84
		if suit != "" {
			room = 0.54
		}
		write(label, -0.42, index, sheet.Left, 0.29, room)
		write(suit, 0.42, index, sheet.Right, 0.34, 0.28)
		if d.Face == diagram.FaceUp {
			write(suit, 0, 0.17, sheet.Centre, 0.85, 0.8)
			return
		}
		back := shape{d.centre.plus(point{0, 0.14 * width}), point{0.4, 0.46}.times(width), d.corner / 2}
		p.fill(p.outline(back), mix(l.fill, rgb(0x24589e), 0.45))
	case label == "" || suit == "":
		write(label+suit, 0, 0, sheet.Centre, 0.55, 0.8)
	default:
		write(label, 0, -0.27, sheet.Centre, 0.5, 0.8)
		write(suit, 0, 0.3, sheet.Centre, 0.5, 0.8)
	}
}
