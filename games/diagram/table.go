package diagram

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// String returns the table as text in aligned columns.
func (t Table) String() string {
	rows := t.Rows
	if len(t.Header) > 0 {
		rows = slices.Concat([][]string{t.Header}, rows)
	}
	var widths []int
	for _, row := range rows {
		widths = append(widths, make([]int, max(0, len(row)-len(widths)))...)
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", 2+widths[i]-utf8.RuneCountInString(cell)))
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}
