package viz

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/csvtext"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

// SaveTable writes a table to a file. The extension gives the format: .tex for a tabular
// to \input, which needs no package; .md; or .csv. Text stays text in each.
//
// The value is a [diagram.Table], or has a method Table() diagram.Table, or has a picture
// with one table in it.
func SaveTable(path string, value any) error {
	table, err := tableOf(value)
	if err != nil {
		return fmt.Errorf("cannot save %q: %w", path, err)
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".tex":
		return os.WriteFile(path, []byte(latexTable(table)), 0o666)
	case ".md":
		return os.WriteFile(path, []byte(markdownTable(table)), 0o666)
	case ".csv":
		return os.WriteFile(path, csvtext.Table(table.Header, table.Rows), 0o666)
	}
	return fmt.Errorf("cannot save %q: the name of a table must end in .tex, .md or .csv", path)
}

// tableOf returns a table whose rows, and header if it has one, are equally long.
func tableOf(value any) (diagram.Table, error) {
	var found []diagram.Table
	if tabular, ok := value.(interface{ Table() diagram.Table }); ok {
		found = append(found, tabular.Table())
	} else if s, err := subjectOf(value); err == nil {
		found = tablesIn(s.diagram)
	}
	if len(found) != 1 {
		return diagram.Table{}, fmt.Errorf("a value of type %T holds %d tables, not one", value, len(found))
	}
	width := max(1, len(found[0].Header))
	for _, row := range found[0].Rows {
		width = max(width, len(row))
	}
	padded := func(row []string) []string { return slices.Concat(row, make([]string, width-len(row))) }
	var table diagram.Table
	if len(found[0].Header) > 0 || len(found[0].Rows) == 0 {
		table.Header = padded(found[0].Header)
	}
	for _, row := range found[0].Rows {
		table.Rows = append(table.Rows, padded(row))
	}
	return table, nil
}

func tablesIn(diagrams ...diagram.Diagram) (tables []diagram.Table) {
	for _, d := range diagrams {
		switch d := d.(type) {
		case diagram.Table:
			tables = append(tables, d)
		case *diagram.Table:
			tables = append(tables, *d)
		case diagram.Figure:
			tables = append(tables, tablesIn(d.Body)...)
		case diagram.Row:
			tables = append(tables, tablesIn(d...)...)
		case diagram.Column:
			tables = append(tables, tablesIn(d...)...)
		}
	}
	return tables
}

// alignments has r for each column of numbers, with or without units, and l for the others.
func alignments(t diagram.Table) string {
	number := regexp.MustCompile(`^(|(> )?[-−]?[\d.,/]+(e[-+]?\d+)? ?(%|[nµm]?s)?)$`)
	letters := []byte(strings.Repeat("r", len(t.Header)))
	if len(t.Rows) > 0 {
		letters = []byte(strings.Repeat("r", len(t.Rows[0])))
	}
	for _, row := range t.Rows {
		for i, cell := range row {
			if !number.MatchString(cell) {
				letters[i] = 'l'
			}
		}
	}
	return string(letters)
}

func mapped(row []string, escape func(string) string) []string {
	cells := make([]string, len(row))
	for i, cell := range row {
		cells[i] = escape(strings.Join(strings.Fields(cell), " "))
	}
	return cells
}

func latexTable(t diagram.Table) string {
	// The braces keep a * or [ that starts a row from being read as part of the \\ before it.
	line := func(row []string) string { return "{}" + strings.Join(mapped(row, sheet.LaTeX), " & ") + ` \\` }
	lines := []string{`\begin{tabular}{` + alignments(t) + `}`, `\hline`}
	if t.Header != nil {
		lines = append(lines, line(t.Header), `\hline`)
	}
	for _, row := range t.Rows {
		lines = append(lines, line(row))
	}
	return strings.Join(append(lines, `\hline`, `\end{tabular}`, ""), "\n")
}

func markdownTable(t diagram.Table) string {
	special := regexp.MustCompile("[\\\\`*_\\[\\]<>|~$&#!@]|:/|www\\.")
	escape := func(cell string) string {
		return special.ReplaceAllStringFunc(cell, func(found string) string { return found[:len(found)-1] + `\` + found[len(found)-1:] })
	}
	line := func(row []string) string { return "| " + strings.Join(mapped(row, escape), " | ") + " |\n" }
	aligned := alignments(t)
	if t.Header == nil { // Markdown has no table without one
		t.Header = make([]string, len(aligned))
	}
	var text strings.Builder
	text.WriteString(line(t.Header) + strings.NewReplacer("l", "|:--", "r", "|--:").Replace(aligned) + "|\n")
	for _, row := range t.Rows {
		text.WriteString(line(row))
	}
	return text.String()
}
