package lab

import (
	"fmt"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gamenotes/gamenotes/games/diagram"
)

// table has a row for each size and a group of columns for each curve.
type table struct {
	names   []string
	columns []string // of each group
	rows    [][]string
	notes   []string
}

const mostRows = 40

func (runs Runs) table() table {
	curves := runs.Curves()
	t := table{columns: []string{"answer", "time", "nodes"}}
	if len(curves) > 3 {
		t.columns = t.columns[:2]
	}
	rows := map[int][]string{}
	repeated := false
	for i, c := range curves {
		t.names = append(t.names, c.Name)
		t.notes = append(t.notes, c.Name+": "+c.Growth(Time).String()+".")
		for _, group := range c.Runs.bySize() {
			size := group[0].Size
			if rows[size] == nil {
				rows[size] = make([]string, 1+len(curves)*len(t.columns))
				rows[size][0] = strconv.Itoa(size)
			}
			copy(rows[size][1+i*len(t.columns):], group.cells()[:len(t.columns)])
			repeated = repeated || len(group) > 1
		}
	}
	for _, size := range slices.Sorted(maps.Keys(rows)) {
		t.rows = append(t.rows, rows[size])
	}
	if repeated {
		t.notes = append(t.notes, "Where a size has several runs, the time and nodes are those of the median run.")
	}
	t.notes = slices.Concat(t.notes, runs.mixtures(), runs.faults())
	return t
}

// mixtures warns of what makes times hard to compare.
func (runs Runs) mixtures() (notes []string) {
	machines, codes := map[string]bool{}, map[string]map[string]bool{}
	parallel, mixed := false, false
	for _, r := range runs {
		if p := r.Provenance; p != nil {
			if codes[r.series()] == nil {
				codes[r.series()] = map[string]bool{}
			}
			machines[p.Machine], codes[r.series()][p.Code] = true, true
			parallel, mixed = parallel || p.Parallel > 1, mixed || len(codes[r.series()]) > 1
		}
	}
	if len(machines) > 1 {
		notes = append(notes, "The runs come from different machines: "+strings.Join(slices.Sorted(maps.Keys(machines)), "; ")+".")
	}
	if mixed {
		notes = append(notes, "Some curve has runs from different versions of the code.")
	}
	if parallel {
		notes = append(notes, "Some runs were made side by side, which slows them.")
	}
	return notes
}

// Table returns the table that a notebook shows, with all its rows, for viz.SaveTable.
func (runs Runs) Table() diagram.Table {
	t := runs.table()
	header := []string{"n"}
	for _, name := range t.names {
		for _, column := range t.columns {
			if len(t.names) > 1 {
				column = name + ": " + column
			}
			header = append(header, column)
		}
	}
	return diagram.Table{Header: header, Rows: t.rows}
}

// abridged leaves out the middle of a long table.
func (t table) abridged() table {
	if n := len(t.rows); n > mostRows {
		gap := slices.Repeat([]string{"…"}, len(t.rows[0]))
		t.rows = slices.Replace(t.rows, mostRows/2, n-mostRows/2, gap)
	}
	return t
}

// faults lists the runs that went wrong other than by reaching a limit.
func (runs Runs) faults() []string {
	const most = 5
	var faults []string
	for _, r := range runs {
		if r.Status == Failed || r.Err != nil && r.Err.Error() == errAbandoned.Error() {
			faults = append(faults, fmt.Sprintf("%s, %s, %v: %v", r.series(), r.place(), r.Status, r.Err))
		}
	}
	if len(faults) > most {
		return append(faults[:most], fmt.Sprintf("and %d more like these.", len(faults)-most))
	}
	return faults
}

// cells returns the answer, time and nodes for the runs of one curve and size.
func (runs Runs) cells() []string {
	var answers []string
	counts := map[string]int{}
	for _, r := range runs {
		answer := r.Status.String()
		if r.Status == Solved {
			answer = r.Answer
		}
		if counts[answer]++; counts[answer] == 1 {
			answers = append(answers, answer)
		}
	}
	slices.Sort(answers)
	for i, answer := range answers {
		if len(runs) > 1 {
			answers[i] = fmt.Sprintf("%s ×%d", answer, counts[answer])
		}
	}
	answer := strings.Join(strings.Fields(strings.Join(answers, ", ")), " ")
	if runes := []rune(answer); len(runes) > 40 {
		answer = string(runes[:39]) + "…"
	}
	switch r := runs.median(); r.Status {
	case Solved:
		return []string{answer, threeDigits(r.Time), strconv.FormatInt(r.Nodes, 10)}
	case Failed:
		return []string{answer, "", ""}
	default:
		return []string{answer, "> " + threeDigits(r.Time), ""}
	}
}

func threeDigits(d time.Duration) string {
	value := float64(d)
	for _, unit := range []string{"ns", "µs", "ms"} {
		if value < 999.5 {
			return fmt.Sprintf("%.3g %s", value, unit)
		}
		value /= 1000
	}
	if value < 999.5 {
		return fmt.Sprintf("%.3g s", value)
	}
	return fmt.Sprintf("%.0f s", value)
}

func (t table) header() []string {
	return append([]string{"n"}, slices.Repeat(t.columns, len(t.names))...)
}

// String returns the runs as a table, with each curve's growth below it.
func (runs Runs) String() string {
	if len(runs) == 0 {
		return "no runs"
	}
	t := runs.table().abridged()
	rows := append([][]string{t.header()}, t.rows...)
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for j, cell := range row {
			widths[j] = max(widths[j], utf8.RuneCountInString(cell)+2*min(j, 1))
		}
	}
	top := []string{strings.Repeat(" ", widths[0])}
	for i, name := range t.names {
		group, total := widths[1+i*len(t.columns):][:len(t.columns)], 0
		for _, w := range group {
			total += w
		}
		wanted := max(total+2, utf8.RuneCountInString(name)+4)
		group[0] += wanted - total
		top = append(top, fmt.Sprintf("%*s", wanted, name))
	}
	lines := []string{strings.Join(top, "")}
	for _, row := range rows {
		var line strings.Builder
		for j, cell := range row {
			fmt.Fprintf(&line, "%*s", widths[j], cell)
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return strings.Join(append(lines, t.notes...), "\n")
}

// HTML returns the table that a notebook shows.
func (runs Runs) HTML() string {
	if len(runs) == 0 {
		return "<p>no runs</p>"
	}
	t := runs.table().abridged()
	var page strings.Builder
	row := func(tag string, cells []string) {
		page.WriteString("<tr>")
		for _, cell := range cells {
			fmt.Fprintf(&page, `<%s align="right">%s</%[1]s>`, tag, html.EscapeString(cell))
		}
		page.WriteString("</tr>\n")
	}
	// The classes keep MathJax from reading dollar signs in names as mathematics.
	page.WriteString(`<div class="tex2jax_ignore mathjax_ignore"><table><thead><tr><th></th>`)
	for _, name := range t.names {
		fmt.Fprintf(&page, `<th colspan="%d" style="text-align:center">%s</th>`, len(t.columns), html.EscapeString(name))
	}
	page.WriteString("</tr>\n")
	row("th", t.header())
	page.WriteString("</thead><tbody>\n")
	for _, cells := range t.rows {
		row("td", cells)
	}
	page.WriteString("</tbody></table>\n<p>" + strings.ReplaceAll(html.EscapeString(strings.Join(t.notes, "\n")), "\n", "<br>\n") + "</p></div>")
	return page.String()
}
