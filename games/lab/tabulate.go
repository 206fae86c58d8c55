package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/periods"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/csvtext"
	"github.com/gamenotes/gamenotes/kernel/display"
)

// Range returns the numbers from first to last.
func Range(first, last int) []int {
	numbers := make([]int, max(0, last-first+1))
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}

// Tabulate solves an instance for each row and column, and returns the table of answers,
// which viz.HeatMap plots and viz.SaveTable saves. The corner names the rows and the
// columns, as in `rows \ columns`.
//
// An instance that is beyond the memory budget, or beyond the end of ctx, is "unknown". The
// table then comes with an error that wraps [games.ErrUnknown].
func Tabulate[Row, Column, P any, R games.Result](ctx context.Context, corner string, rows []Row, columns []Column,
	instance func(Row, Column) P, solver func(context.Context, P) (R, error),
) (diagram.Table, error) {
	bar := display.NewProgress("table", len(rows)*len(columns))
	defer bar.Close()
	table := diagram.Table{Header: []string{corner}}
	for _, column := range columns {
		table.Header = append(table.Header, fmt.Sprint(column))
	}
	var failure error
	for _, row := range rows {
		cells := []string{fmt.Sprint(row)}
		for _, column := range columns {
			answer, err := games.Unknown.String(), error(nil)
			if ctx.Err() != nil {
				err = fmt.Errorf("%w: %w", games.ErrUnknown, context.Cause(ctx))
			} else if result, unsolved := solver(ctx, instance(row, column)); unsolved != nil {
				err = unsolved
			} else {
				answer = result.Answer()
			}
			if err != nil && (failure == nil || errors.Is(failure, games.ErrUnknown) && !errors.Is(err, games.ErrUnknown)) {
				failure = fmt.Errorf("row %v, column %v: %w", row, column, err)
			}
			cells = append(cells, answer)
			bar.Add(1)
		}
		table.Rows = append(table.Rows, cells)
	}
	return table, failure
}

// Compare holds a table of exact results against the CSV file that records it, as
// viz.SaveTable wrote it. The error names the first difference. A missing file is an error too.
func Compare(path string, table diagram.Table) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("there is no record to compare with (viz.SaveTable makes one): %w", err)
	}
	recorded, err := csvtext.Parse(string(data))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	found, _ := csvtext.Parse(string(csvtext.Table(table.Header, table.Rows))) // as the record would read
	for i := range min(len(found), len(recorded)) {
		got, want := found[i].Cells, recorded[i].Cells
		for j := range max(len(got), len(want)) {
			if cell(got, j) != cell(want, j) {
				return fmt.Errorf("%s: line %d, in row %q under %q: the result is %q, but %q is recorded",
					path, recorded[i].Line, got[0], cell(found[0].Cells, j), cell(got, j), cell(want, j))
			}
		}
	}
	if len(found) != len(recorded) {
		return fmt.Errorf("%s: the result has %d lines, but %d are recorded", path, len(found), len(recorded))
	}
	return nil
}

func cell(cells []string, i int) string {
	if i >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[i])
}

// Periods says, for each row of a table, with what period its values seem to repeat, as far
// as they are known. One counts if it is seen twice and covers half of the values. The very
// next value may break it.
func Periods(table diagram.Table) diagram.Table {
	corner, _, _ := strings.Cut(cell(table.Header, 0), `\`)
	found := diagram.Table{Header: []string{strings.TrimSpace(corner), "observed period", "from", "to", "times seen"}}
	meter := budget.Start(context.Background())
	for _, row := range table.Rows {
		var values []int
		for i := 1; i < len(row) && row[i] != games.Unknown.String(); i++ {
			values = append(values, slices.Index(row[1:], row[i]))
		}
		cells := []string{cell(row, 0), "none seen", "", cell(table.Header, len(values)), ""}
		if tail := periods.Apparent(&meter, values); tail.Period > 0 {
			cells[1], cells[2] = strconv.Itoa(tail.Period), cell(table.Header, 1+tail.From)
			cells[4] = strconv.Itoa((len(values) - tail.From) / tail.Period)
		}
		found.Rows = append(found.Rows, cells)
	}
	return found
}
