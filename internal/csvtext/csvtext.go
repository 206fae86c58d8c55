// Package csvtext writes CSV in which text stays text, and reads it as spreadsheets save it.
package csvtext

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gamenotes/gamenotes/internal/input"
)

// number matches the numbers that a spreadsheet saves as it read them.
var number = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(0|-?[1-9]\d{0,10}|-?(0|[1-9]\d{0,4})\.\d{0,4}[1-9])$`)
})

// endangered matches what a spreadsheet would evaluate, or take for a number, date or truth
// value, and what pandas would take for a missing value.
var endangered = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	return regexp.MustCompile(`(?i)^[=+\-@'#\s]|\s$|^[\d\s.,:/%$€£()e+\-]*\d[\d\s.,:/%$€£()+\-]*([ap]m?)?$|` +
		`^(\d+[ ./-]*` + month + `[ ,./\d-]*|` + month + `[ ,./-]*\d[ ,./\d-]*)$|^(true|false|n/?a|<na>|nan|null|none|inf|infinity)$`)
})

// Guard puts an apostrophe before text that would not otherwise stay as it is.
func Guard(text string) string {
	if endangered().MatchString(text) && !number().MatchString(text) {
		return "'" + text
	}
	return text
}

// Format returns rows as CSV. A spreadsheet needs a byte-order mark to read more than ASCII.
func Format(rows [][]string) []byte {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder does not fail
	if utf8.RuneCountInString(text.String()) < text.Len() {
		return []byte("\ufeff" + text.String())
	}
	return []byte(text.String())
}

// Row is the cells of a line, without their guards.
type Row struct {
	Line  int
	Cells []string
}

// Parse reads rows that commas, semicolons or tabs divide, whichever the first row has most
// of. It leaves out empty rows.
func Parse(text string) (rows []Row, err error) {
	text = input.Clean(text)
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) {
			return nil, input.Errorf(i+1, 0, `the text is not UTF-8: in the spreadsheet, save it as "CSV UTF-8"`)
		}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if len(first) == len("sep=;") && strings.EqualFold(first[:4], "sep=") {
		text = strings.Replace(text, first, "", 1)
	}
	text = trimLineEnds(text)
	lines, reader := strings.Split(text, "\n"), csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord = -1
	first = strings.Join(evenParts(first), "")
	reader.Comma = slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return strings.Count(first, string(a)) - strings.Count(first, string(b))
	})
	reader.TrimLeadingSpace = reader.Comma != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, input.Errorf(fault.StartLine, 0, "%w", fault.Err)
		} else if err != nil {
			return nil, err
		}
		if strings.TrimSpace(strings.Join(cells, "")) == "" {
			continue
		}
		for i, cell := range cells {
			if line, column := reader.FieldPos(i); !strings.HasPrefix(lines[line-1][column-1:], `"`) && !strings.HasPrefix(cell, "'") {
				cells[i] = strings.TrimSpace(cell)
			} else if rest := strings.TrimPrefix(cell, "'"); Guard(rest) != rest { // some spreadsheets drop the guard themselves
				cells[i] = rest
			}
		}
		line, _ := reader.FieldPos(0)
		rows = append(rows, Row{line, cells})
	}
}

// evenParts returns the parts of text that are outside quotes.
func evenParts(text string) (outside []string) {
	for i, part := range strings.Split(text, `"`) {
		if i%2 == 0 {
			outside = append(outside, part)
		}
	}
	return outside
}

// trimLineEnds drops the spaces that follow a closing quote at the end of a line, which are no CSV.
func trimLineEnds(text string) string {
	parts := strings.Split(text+"\n", `"`)
	for i := 2; i < len(parts); i += 2 {
		if rest := strings.TrimLeft(parts[i], " "); strings.HasPrefix(strings.TrimLeft(rest, " \t"), "\n") {
			parts[i] = rest[strings.IndexByte(rest, '\n'):]
		}
	}
	return strings.Join(parts, `"`)
}

// Table returns a header, if there is one, and rows of text as CSV, with every cell guarded.
func Table(header []string, rows [][]string) []byte {
	var guarded [][]string
	for i, row := range slices.Concat([][]string{header}, rows) {
		if i == 0 && len(row) == 0 {
			continue
		}
		cells := make([]string, len(row))
		for j, cell := range row {
			cells[j] = Guard(cell)
		}
		guarded = append(guarded, cells)
	}
	return Format(guarded)
}
