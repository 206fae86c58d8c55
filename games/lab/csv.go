package lab

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gamenotes/gamenotes/internal/csvtext"
	"github.com/gamenotes/gamenotes/internal/input"
)

// csvRow is a run and its provenance, side by side.
type csvRow struct {
	runLine
	Provenance
}

// column reads and writes one field of a row.
type column struct {
	name  string
	write func() string
	read  func(cell string) error
}

// timeLayout is one that no spreadsheet takes for a date, and rewrites.
const timeLayout = "2006-01-02 15:04:05 UTC"

func (r *csvRow) columns() []column {
	started := column{"started", func() string {
		if r.Started.IsZero() {
			return ""
		}
		return r.Started.UTC().Format(timeLayout)
	}, func(cell string) (err error) {
		r.Started, err = time.Parse(timeLayout, cell)
		return err
	}}
	seed := countColumn("seed", &r.Seed)
	seed.write = func() string { return csvtext.Guard(strconv.FormatUint(r.Seed, 10)) }
	return []column{
		textColumn("family", &r.Family), textColumn("solver", &r.Solver), countColumn("size", &r.Size), seed,
		textColumn("status", &r.Status), textColumn("answer", &r.Answer),
		secondsColumn("seconds", &r.Seconds), secondsColumn("cpu_seconds", &r.CPU), countColumn("repeats", &r.Repeats),
		countColumn("nodes", &r.Nodes), countColumn("memory", &r.Memory), countColumn("allocated", &r.Allocated),
		secondsColumn("limit_seconds", &r.Limit), textColumn("error", &r.Error),
		textColumn("code", &r.Code), textColumn("library", &r.Library), textColumn("go", &r.Go), textColumn("host", &r.Host),
		textColumn("machine", &r.Machine), countColumn("workers", &r.Workers), countColumn("parallel", &r.Parallel), started,
	}
}

func textColumn(name string, field *string) column {
	return column{name, func() string { return csvtext.Guard(*field) }, func(cell string) error {
		*field = cell
		return nil
	}}
}

func countColumn[N int | int64 | uint64](name string, field *N) column {
	return column{name, func() string { return fmt.Sprint(*field) }, func(cell string) error {
		count, err := strconv.ParseUint(strings.TrimSuffix(cell, ".0"), 10, 64)
		if _, notRounded := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); notRounded == nil && strings.ContainsAny(cell, "eE") {
			return errors.New("a spreadsheet has rounded it: format the column as whole numbers, and save again")
		}
		if *field = N(count); err != nil || *field < 0 {
			return errors.New("want a whole number, with no separators")
		}
		return nil
	}}
}

func secondsColumn(name string, field *float64) column {
	return column{name, func() string { return strconv.FormatFloat(*field, 'f', -1, 64) }, func(cell string) (err error) {
		if *field, err = strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err != nil {
			return errors.New("want a number of seconds")
		}
		return nil
	}}
}

// SaveCSV writes a row for each run, with its provenance. Text that a spreadsheet would
// evaluate or convert, such as the answer 1/2, gets an apostrophe before it, which [Load] drops.
func (runs Runs) SaveCSV(path string) error {
	var row csvRow
	columns := row.columns()
	rows := make([][]string, 1+len(runs))
	for _, c := range columns {
		rows[0] = append(rows[0], c.name)
	}
	for i, r := range runs {
		row = csvRow{(&record{Run: r}).line(""), *cmp.Or(r.Provenance, &Provenance{})}
		for _, c := range columns {
			rows[i+1] = append(rows[i+1], c.write())
		}
	}
	return os.WriteFile(path, csvtext.Format(rows), 0o666)
}

func parseCSV(text string) (runs Runs, err error) {
	rows, err := csvtext.Parse(text)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	var row csvRow
	columns, err := matchColumns(rows[0], row.columns())
	if err != nil {
		return nil, err
	}
	shared := map[string]*Provenance{fmt.Sprint(Provenance{}): nil}
	for _, line := range rows[1:] {
		row = csvRow{}
		if err := readCells(columns, line.Cells); err != nil {
			return nil, input.Errorf(line.Line, 0, "%w", err)
		}
		key := fmt.Sprint(row.Provenance)
		if _, seen := shared[key]; !seen {
			shared[key] = new(row.Provenance)
		}
		r, err := row.record(shared[key])
		if err != nil {
			return nil, input.Errorf(line.Line, 0, "%w", err)
		}
		runs = append(runs, r.Run)
	}
	return runs, nil
}

var neededColumns = []string{"size", "status", "seconds"}

// matchColumns returns the column under each heading. One of the user's own has no name.
func matchColumns(header csvtext.Row, known []column) ([]column, error) {
	columns := make([]column, len(header.Cells))
	for _, c := range known {
		heads := func(heading string) bool { return strings.EqualFold(strings.ReplaceAll(heading, " ", "_"), c.name) }
		switch i := slices.IndexFunc(header.Cells, heads); {
		case i >= 0 && slices.ContainsFunc(header.Cells[i+1:], heads):
			return nil, input.Errorf(header.Line, 0, "two columns are headed %q", c.name)
		case i >= 0:
			columns[i] = c
		case slices.Contains(neededColumns, c.name):
			return nil, input.Errorf(header.Line, 0, "no column is headed %q", c.name)
		}
	}
	return columns, nil
}

func readCells(columns []column, cells []string) error {
	if len(cells) < len(columns) || strings.Join(cells[len(columns):], "") != "" {
		return fmt.Errorf("the row has %d cells, and the header %d", len(cells), len(columns))
	}
	for i, c := range columns {
		if c.name == "" || cells[i] == "" && !slices.Contains(neededColumns, c.name) {
			continue
		}
		if err := c.read(cells[i]); err != nil {
			return fmt.Errorf("%s is %.40q: %w", c.name, cells[i], err)
		}
	}
	return nil
}
