package picture

import (
	"math"
	"strings"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

// wrap breaks text into lines no wider than width: at its own line ends, at
// spaces, and within a word only if that fits on no line.
func wrap(text string, s style, width float64) []string {
	var lines []string
	for given := range strings.SplitSeq(strings.ReplaceAll(text, "\r\n", "\n"), "\n") {
		line, used := "", 0.0
		add := func(piece string) {
			if line != "" && used+s.width(strings.TrimRight(piece, " ")) > width {
				lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0
			}
			line, used = line+piece, used+s.width(piece)
		}
		for word := range strings.SplitAfterSeq(given, " ") {
			if s.width(word) <= width {
				add(word)
				continue
			}
			for _, char := range word {
				add(string(char))
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func paragraph(text string, s style, width float64) box {
	var lines []string
	if text != "" {
		lines = wrap(strings.TrimRight(text, "\n"), s, width)
	}
	leading := 1.3 * s.size
	b := box{h: leading * float64(len(lines))}
	for _, line := range lines {
		b.w = max(b.w, s.width(line))
	}
	b.draw = func(p pen) {
		for i, line := range lines {
			p.write(point{0, leading * (float64(i) + 0.5)}, sheet.Left, s, line)
		}
	}
	return b
}

const (
	spanHeight  = 16
	spanLeading = 19
	spanPadding = 2.5
)

// run is a span, or as much of one as stands on one line.
type run struct {
	diagram.Span
	frame shape
}

// touches reports whether r is tinted or framed and ends at x.
func (r run) touches(x float64) bool {
	return padding(r.Part) > 0 && math.Abs(r.frame.centre.x+r.frame.half.x-x) < 0.01
}

func padding(part diagram.Part) float64 {
	if part.Group == "" && part.Mark == diagram.Unmarked {
		return 0
	}
	return spanPadding
}

func spanStyle(part diagram.Part) style {
	s := bodyStyle
	s.bold = part.Mark == diagram.Winning
	return s
}

func (c palette) text(t diagram.Text, width float64) box {
	var b box
	var runs []run
	for _, line := range t.Lines {
		x := 0.0
		for _, span := range line {
			s, pad := spanStyle(span.Part), padding(span.Part)
			for i, piece := range wrap(span.Text, s, width-2*pad) {
				w := s.width(piece) + 2*pad
				blank := strings.TrimSpace(piece) == ""
				if i > 0 || x > 0 && x+w > width && !blank {
					x, b.h = 0, b.h+spanLeading
				}
				if last := len(runs) - 1; pad > 0 && x > 0 && last >= 0 && runs[last].touches(x) {
					x += pad / 2
				}
				if !blank {
					runs = append(runs, run{diagram.Span{Text: piece, Part: span.Part}, rectangle(x, b.h, w, spanHeight, 3)})
					b.w = max(b.w, x+w)
				}
				x += w
			}
		}
		b.h += spanLeading
	}
	b.h = max(0, b.h-(spanLeading-spanHeight))
	b.draw = func(p pen) {
		for _, r := range runs {
			c.drawRun(p, r)
			p.offer(r.Part, r.frame)
		}
	}
	return b
}

func (c palette) drawRun(p pen, r run) {
	l, s := c.look(diagram.Plain, r.Part), spanStyle(r.Part)
	s.ink = l.text
	start := r.frame.centre.minus(point{r.frame.half.x, 0})
	if padding(r.Part) == 0 {
		p.write(start, sheet.Left, s, r.Text)
		return
	}
	if r.Mark == diagram.Winning && r.Group == "" {
		l.fill = gold
	}
	p.fill(p.outline(r.frame), l.fill)
	p.write(r.frame.centre, sheet.Centre, s, r.Text)
	switch r.Mark {
	case diagram.Winning:
		p.stroke(p.outline(r.frame), black, 1.5)
	case diagram.Current:
		p.stroke(p.outline(r.frame), black, 0.7)
	case diagram.Spent:
		p.stroke(p.line(start, start.plus(point{2 * r.frame.half.x, 0})), grey, 0.7)
	}
}

func columns(t diagram.Table) int {
	n := len(t.Header)
	for _, row := range t.Rows {
		n = max(n, len(row))
	}
	return n
}

// table rules a table as books do: above, below and under the header only.
func table(t diagram.Table) box {
	const height, gap, longest = 16, 14, 60
	rows := t.Rows[:min(len(t.Rows), mostRows)]
	widths, aligns := make([]float64, columns(t)), columnAligns(rows, columns(t))
	if len(widths) == 0 {
		return box{draw: func(pen) {}}
	}
	headed := len(t.Header) > 0
	if headed {
		rows = append([][]string{t.Header}, rows...)
	}
	styleOf := func(row int) style { return style{size: 10, bold: headed && row == 0, ink: black} }
	for i, row := range rows {
		for j, cell := range row {
			widths[j] = max(widths[j], styleOf(i).width(shortened(cell, longest)))
		}
	}
	b := box{h: height * float64(len(rows))}
	for _, w := range widths {
		b.w += w + gap
	}
	b.draw = func(p pen) {
		for i, row := range rows {
			x := gap / 2.0
			for j, cell := range row {
				at := point{x + widths[j]*float64(aligns[j]), height * (float64(i) + 0.5)}
				p.write(at, aligns[j], styleOf(i), shortened(cell, longest))
				x += widths[j] + gap
			}
		}
		rule := func(y, width float64) { p.stroke(p.line(point{0, y}, point{b.w, y}), black, width) }
		rule(0, 0.9)
		rule(b.h, 0.9)
		if headed {
			rule(height, 0.5)
		}
	}
	if more := len(t.Rows) - mostRows; more > 0 {
		note := "and " + counted(more, "more row", "more rows")
		return column([]box{b, paragraph(note, captionStyle, textWidth)}, 4, sheet.Left)
	}
	return b
}

// columnAligns sets columns of numbers flush right, and others flush left.
func columnAligns(rows [][]string, n int) []sheet.Align {
	aligns := make([]sheet.Align, n)
	for j := range aligns {
		aligns[j] = sheet.Right
		for _, row := range rows {
			if j < len(row) && strings.Trim(row[j], "0123456789+-−.,% ") != "" {
				aligns[j] = sheet.Left
			}
		}
	}
	return aligns
}
