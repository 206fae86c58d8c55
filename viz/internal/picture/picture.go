// Package picture lays diagrams out and draws them on a sheet.
//
// Lengths are in points, and y grows downwards as it does in a diagram.
package picture

import (
	"fmt"

	"gonum.org/v1/plot/vg"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

const (
	margin    = 8
	pageWidth = 640 // about what a notebook shows without shrinking it
	textWidth = 440
)

// Picture is a diagram that has been laid out.
type Picture struct {
	whole box
	// Description says in words what the picture shows.
	Description string
	// Parts weighs the work of drawing it.
	Parts int
}

// box is a part of a picture. It draws itself with its top left at the pen.
type box struct {
	w, h float64
	draw func(pen)
}

// New lays out d. The error for an invalid diagram names the part at fault.
func New(d diagram.Diagram) (Picture, error) { return layOutWhole(d, nil) }

func layOutWhole(d diagram.Diagram, series *Series) (Picture, error) {
	d, parts, err := prepare(d, series != nil && series.playing)
	if err != nil {
		return Picture{}, err
	}
	colours := series.palette(d)
	whole := colours.layOut(d, textWidth)
	if groups := len(colours.hues); groups > len(groupHues) {
		note := fmt.Sprintf("Colours repeat: %d groups share %d.", groups, len(groupHues))
		whole = column([]box{whole, paragraph(note, noteStyle, textWidth)}, 6, sheet.Right)
	}
	return Picture{whole: whole, Description: describe(d), Parts: parts}, nil
}

// Size returns the picture's width and height.
func (p Picture) Size() vg.Point {
	return vg.Point{X: vg.Length(p.whole.w + 2*margin), Y: vg.Length(p.whole.h + 2*margin)}
}

// Draw draws the picture on a sheet of its size.
func (p Picture) Draw(s *sheet.Sheet) {
	p.whole.draw(pen{sheet: s, left: margin, top: p.whole.h + margin})
}

// layOut returns the box for a prepared diagram, whose text wraps at width.
func (c palette) layOut(d diagram.Diagram, width float64) box {
	switch d := d.(type) {
	case diagram.Grid:
		return c.grid(d)
	case diagram.Cards:
		return c.cards(d)
	case diagram.Graph:
		return c.graph(d)
	case diagram.Chart:
		return chart(d)
	case diagram.Text:
		return c.text(d, width)
	case diagram.Verbatim:
		return verbatim(d)
	case diagram.Table:
		return table(d)
	case diagram.Row:
		return c.row(d, width)
	case diagram.Column:
		boxes := make([]box, len(d))
		for i, child := range d {
			boxes[i] = c.layOut(child, width)
		}
		return column(boxes, 12, sheet.Left)
	case diagram.Figure:
		return c.figure(d, width)
	}
	return box{draw: func(pen) {}}
}

func (c palette) figure(f diagram.Figure, width float64) box {
	body := c.layOut(f.Body, width)
	width = min(max(body.w, min(width, 340)), pageWidth)
	return column([]box{
		paragraph(f.Title, titleStyle, width),
		body,
		paragraph(f.Caption, captionStyle, width),
	}, 7, sheet.Left)
}

func column(boxes []box, gap float64, align sheet.Align) box {
	var whole box
	tops := make([]float64, len(boxes))
	for i, b := range boxes {
		if whole.h > 0 && b.h > 0 {
			whole.h += gap
		}
		tops[i] = whole.h
		whole.w, whole.h = max(whole.w, b.w), whole.h+b.h
	}
	whole.draw = func(p pen) {
		for i, b := range boxes {
			b.draw(p.moved((whole.w-b.w)*float64(align), tops[i]))
		}
	}
	return whole
}

// row sets diagrams side by side. Titled figures hang from the top, so that their
// titles line up, and anything else is centred. More than three wrap.
func (c palette) row(r diagram.Row, width float64) box {
	const gap = 22
	if len(r) > 1 {
		width = min(width, 220)
	}
	var lines []box
	var line []box
	var hanging []bool
	used := 0.0
	for _, child := range r {
		b := c.layOut(child, width)
		if len(r) > 3 && len(line) > 0 && used+b.w > pageWidth {
			lines, line, hanging, used = append(lines, beside(line, hanging, gap)), nil, nil, 0
		}
		f, isFigure := child.(diagram.Figure)
		line, hanging, used = append(line, b), append(hanging, isFigure && f.Title != ""), used+b.w+gap
	}
	return column(append(lines, beside(line, hanging, gap)), 14, sheet.Left)
}

func beside(boxes []box, hanging []bool, gap float64) box {
	var whole box
	lefts := make([]float64, len(boxes))
	for i, b := range boxes {
		if whole.w > 0 && b.w > 0 {
			whole.w += gap
		}
		lefts[i] = whole.w
		whole.w, whole.h = whole.w+b.w, max(whole.h, b.h)
	}
	whole.draw = func(p pen) {
		for i, b := range boxes {
			top := (whole.h - b.h) / 2
			if hanging[i] {
				top = 0
			}
			b.draw(p.moved(lefts[i], top))
		}
	}
	return whole
}
