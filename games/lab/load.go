package lab

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/internal/input"
)

// Load reads a file of [Results], or a CSV file like those of [Runs.SaveCSV], which a
// spreadsheet may have saved.
//
// A file of results keeps the runs of earlier code. For each family and solver, Load takes
// those of the code that ran last, or else of the given codes. Where a run was made again,
// it takes the later.
func Load(path string, codes ...string) (Runs, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	runs, err := parseRuns(input.Clean(string(data)), codes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return runs, nil
}

func parseRuns(text string, codes []string) (runs Runs, err error) {
	if trimmed := strings.TrimSpace(text); trimmed == "" || trimmed[0] == '{' {
		var records []*record
		records, _, err = new(reader).read(text)
		runs = latest(records, codes)
	} else if runs, err = parseCSV(text); len(codes) > 0 {
		runs = slices.DeleteFunc(runs, func(r Run) bool { return r.Provenance == nil || !slices.Contains(codes, r.Provenance.Code) })
	}
	if err == nil && len(codes) > 0 && len(runs) == 0 {
		err = fmt.Errorf("no run is of the code %s", strings.Join(codes, " or "))
	}
	return runs, err
}

func latest(records []*record, codes []string) (runs Runs) {
	wanted, index := map[[2]string]*Provenance{}, map[runKey]int{}
	for _, r := range records {
		wanted[[2]string{r.Family, r.Solver}] = r.Provenance
	}
	for _, r := range records {
		if len(codes) == 0 && !wanted[[2]string{r.Family, r.Solver}].accepts(r) || len(codes) > 0 && !slices.Contains(codes, r.Provenance.Code) {
			continue
		}
		if i, seen := index[r.key()]; seen {
			runs[i] = r.Run
		} else {
			index[r.key()], runs = len(runs), append(runs, r.Run)
		}
	}
	return runs
}
