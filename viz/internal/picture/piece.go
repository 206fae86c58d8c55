package picture

import (
	"image"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

var (
	steel = look{rgb(0xb4bfcc), rgb(0x46525f), black}
	ivory = gameLooks[diagram.White]
	wood  = gameLooks[diagram.Wood]

	usualLooks = [...]look{
		diagram.Block: steel, diagram.Car: steel, diagram.Crate: wood, diagram.Fallen: wood,
		diagram.Plank:  {rgb(0xb5763a), wood.line, black},
		diagram.Stump:  {rgb(0xecd2a0), wood.line, black},
		diagram.Person: {rgb(0x16305c), rgb(0x16305c), white},
		diagram.Target: {rgb(0xc8301c), rgb(0xc8301c), black},
		diagram.King:   ivory, diagram.Queen: ivory, diagram.Rook: ivory, diagram.Bishop: ivory, diagram.Knight: ivory, diagram.Pawn: ivory,
		diagram.Token: steel, diagram.Trap: steel, diagram.Den: steel, diagram.Ko: gameLooks[diagram.Black],
	}
)

func tinted(l look, tint int) look {
	if tint == 0 {
		return l
	}
	return look{groupHues[tint-1].tint, mix(groupHues[tint-1].ink, black, 0.2), black}
}

// standsOut reports whether a look is one that the eye must find, and so takes no tint.
func standsOut(l diagram.Look) bool {
	return l == diagram.Person || l == diagram.Target || l == diagram.Ko
}

func pieceLook(piece *diagram.Piece, tint int) look {
	l := usualLooks[piece.Look]
	if piece.Colour != diagram.Plain {
		l = gameLooks[piece.Colour]
	} else if !standsOut(piece.Look) {
		l = tinted(l, tint)
	}
	if piece.Mark == diagram.Spent {
		return l.paled()
	}
	return l
}

// drawPieces returns the drawing of the labels that arrows would hide, which must follow those.
func (c palette) drawPieces(p pen, b board, ground surface) (later []func()) {
	// A person makes way for the label of what it stands on.
	people, labelled := map[image.Rectangle]bool{}, map[image.Rectangle]bool{}
	for i := range b.Pieces {
		if piece := &b.Pieces[i]; piece.Look == diagram.Person {
			people[b.heart(piece)] = true
		} else if piece.Label != "" {
			labelled[b.heart(piece)] = true
		}
	}
	p.sheet.Push()
	defer p.sheet.Pop()
	if view := b.covering(b.view); b.View != (diagram.View{}) && b.Lattice == diagram.Squares {
		reach := point{view.half.x, -view.half.y}
		p.sheet.Confine(vg.Rectangle{Min: p.at(view.centre.minus(reach)), Max: p.at(view.centre.plus(reach))})
	}
	for i := range b.Pieces {
		piece := &b.Pieces[i]
		heart := b.heart(piece)
		f := newFigurine(p, b, piece, pieceLook(piece, c.tintOf(piece, ground, heart)))
		place := b.covering(heart)
		if people[heart] && labelled[heart] {
			if piece.Look == diagram.Person {
				f.centre.x, f.unit = f.centre.x-0.23*b.side, 0.8*f.unit
			} else {
				place.centre.x, place.half.x = place.centre.x+0.16*b.side, 0.24*b.side
			}
		}
		f.draw(b, piece)
		if piece.Label != "" && piece.Look != diagram.Token && !isChessman(piece.Look) && b.arrowEndsIn(heart) {
			later = append(later, func() { f.labelOverArrow(piece.Label, place) })
		} else {
			f.label(piece, place)
		}
	}
	for i := range b.Pieces { // afterwards, so that no neighbour covers a mark
		b.drawMark(p, &b.Pieces[i])
	}
	return later
}

func (b board) arrowEndsIn(cells image.Rectangle) bool {
	return slices.ContainsFunc(b.Links, func(l diagram.Link) bool {
		return l.Arrow && (image.Pt(l.Col, l.Row).In(cells) || image.Pt(l.ToCol, l.ToRow).In(cells))
	})
}

func (f figurine) labelOverArrow(text string, place shape) {
	if f.unit < leastLegible {
		return
	}
	text = shortened(text, 12)
	s := style{size: 0.36 * f.unit, bold: true, ink: black}.fitted(text, min(2*place.half.x, 0.5*f.unit))
	f.pen.fill(f.outline(shape{place.centre, point{s.width(text)/2 + 0.04*f.unit, 0.5 * s.size}, 0.08 * f.unit}), white)
	f.write(place.centre, sheet.Centre, s, text)
}

const leastLegible = 6

func (f figurine) label(piece *diagram.Piece, place shape) {
	if piece.Label == "" || f.unit < leastLegible {
		return
	}
	label, s := shortened(piece.Label, 12), style{size: 0.46 * f.unit, bold: true, ink: f.text}
	room := 2*place.half.x - 0.16*f.unit
	if isChessman(piece.Look) { // on a badge, where it hides little of the piece
		badge := disc(f.centre.plus(point{0.3, 0.3}.times(f.unit)), 0.18*f.unit)
		f.solid(f.outline(badge), white)
		place, room, s = badge, 0.28*f.unit, style{size: 0.26 * f.unit, bold: true, ink: black}
	}
	switch piece.Look {
	case diagram.Token:
		f.tokenLabel(label)
		return
	case diagram.Den, diagram.Ko:
		s.size, room = 0.3*f.unit, 0.36*f.unit
		if s.ink = black; piece.Look == diagram.Den {
			s.ink = white
		}
	case diagram.Trap:
		s.ink = black
	case diagram.Car:
		room = 0.6 * f.unit
		if place.centre != f.centre { // partly out of view, so that the label may lie on glass
			f.pen.fill(f.outline(disc(place.centre, 0.32*f.unit)), f.look.fill)
		}
	case diagram.Plank:
		s.size = 0.3 * f.unit
	case diagram.Person:
		s.size, room, place.centre = 0.24*f.unit, 0.3*f.unit, f.centre
	}
	f.write(place.centre, sheet.Centre, s.fitted(label, room), label)
}

func (b board) drawMark(p pen, piece *diagram.Piece) {
	if piece.Mark != diagram.Winning && piece.Mark != diagram.Current {
		return
	}
	edge, heart := b.blockPath(p, piece, 0.06, 0.2), b.covering(b.heart(piece))
	badge := heart.centre.plus(point{heart.half.x, -heart.half.y}).plus(point{-0.22, 0.22}.times(b.side))
	if piece.Look == diagram.Plank {
		edge, badge = p.outline(newFigurine(p, b, piece, look{}).plank()), heart.centre
	}
	if b.Lattice != diagram.Squares {
		edge = p.outline(disc(heart.centre, 0.45*b.side))
	}
	if piece.Mark == diagram.Current {
		p.stroke(edge, black, b.side/11)
		return
	}
	p.stroke(edge, black, b.side/7)
	p.stroke(edge, gold, b.side/11)
	p.tick(badge, max(b.side*0.19, 3))
}
