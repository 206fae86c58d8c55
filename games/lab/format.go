package lab

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/gamenotes/gamenotes/internal/input"
)

const (
	formatName    = "gamenotes-runs"
	formatVersion = 1
)

// record is a run as a file holds it.
type record struct {
	Run
	question    string // the type of the solver's result
	instance    string // its digest, or "" if it could not be made
	memoryLimit int64
	earlier     bool // it was in the file when the sweep began
}

type runKey struct {
	family, solver string
	size           int
	seed           uint64
}

func (r Run) key() runKey { return runKey{r.Family, r.Solver, r.Size, r.Seed} }

// headerLine comes before the first run that has its id.
type headerLine struct {
	Format     string      `json:"format"`
	Version    int         `json:"version"`
	ID         string      `json:"id"`
	Provenance *Provenance `json:"provenance"`
}

type runLine struct {
	Of          string  `json:"of"`
	Family      string  `json:"family"`
	Solver      string  `json:"solver"`
	Size        int     `json:"size"`
	Seed        uint64  `json:"seed"`
	Status      string  `json:"status"`
	Answer      string  `json:"answer"`
	Seconds     float64 `json:"seconds"`
	CPU         float64 `json:"cpu_seconds"`
	Repeats     int     `json:"repeats"`
	Nodes       int64   `json:"nodes"`
	Memory      int64   `json:"memory"`
	Allocated   int64   `json:"allocated"`
	Limit       float64 `json:"limit_seconds"`
	MemoryLimit int64   `json:"memory_limit"`
	Question    string  `json:"question,omitempty"`
	Instance    string  `json:"instance,omitempty"`
	Error       string  `json:"error,omitempty"`
}

func (r *record) line(of string) runLine {
	l := runLine{
		of, r.Family, r.Solver, r.Size, r.Seed, r.Status.String(), r.Answer, seconds(r.Time), seconds(r.CPU), r.Repeats,
		r.Nodes, r.Memory, r.Allocated, seconds(r.Limit), r.memoryLimit, r.question, r.instance, "",
	}
	if r.Err != nil {
		l.Error = r.Err.Error()
	}
	return l
}

// seconds has no more digits than nanoseconds need, which Duration.Seconds may.
func seconds(d time.Duration) float64 { return float64(d) / 1e9 }

func (l runLine) record(provenance *Provenance) (*record, error) {
	status, known := statusNamed(l.Status)
	if !known {
		return nil, fmt.Errorf("the status is %q, and not solved, timed out, out of memory or failed", l.Status)
	}
	if !(min(l.Seconds, l.CPU, l.Limit) >= 0 && max(l.Seconds, l.CPU, l.Limit) < 9.3e9) || min(l.Nodes, l.Memory, l.Allocated, int64(l.Size)) < 0 {
		return nil, errors.New("a size, time or count is missing, negative or out of range")
	}
	duration := func(seconds float64) time.Duration { return time.Duration(math.Round(min(seconds, 9.2e9) * 1e9)) }
	r := &record{Run{
		Family: l.Family, Solver: l.Solver, Size: l.Size, Seed: l.Seed, Status: status, Answer: cmp.Or(l.Answer, "unknown"),
		Time: duration(l.Seconds), CPU: duration(l.CPU), Limit: duration(l.Limit), Repeats: l.Repeats,
		Nodes: l.Nodes, Memory: l.Memory, Allocated: l.Allocated, Provenance: provenance,
	}, l.Question, l.Instance, l.MemoryLimit, false}
	if l.Error != "" {
		r.Err = errors.New(l.Error)
	}
	return r, nil
}

// reader reads a file of results, perhaps while it grows.
type reader struct {
	headers map[string]*Provenance
	lines   int
}

// read returns the runs in the next part of the file, and how many bytes it has taken.
// It leaves a last line that is torn.
func (r *reader) read(text string) (records []*record, taken int, err error) {
	for line := range strings.Lines(text) {
		content := strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		if !strings.HasSuffix(line, "\n") && r.isTorn(content) {
			break
		}
		if content != "" {
			found, err := r.decode(content)
			if err != nil {
				return nil, 0, input.Errorf(r.lines+1, 0, "%w", err)
			}
			if found != nil {
				records = append(records, found)
			}
		}
		r.lines, taken = r.lines+strings.Count(line, "\n"), taken+len(line)
	}
	return records, taken, nil
}

// isTorn is strict about the first line, so that some other file is not mistaken for a torn one.
func (r *reader) isTorn(line string) bool {
	const opening = `{"format":"` + formatName
	return line != "" && !json.Valid([]byte(line)) &&
		(len(r.headers) > 0 || strings.HasPrefix(line, opening) || strings.HasPrefix(opening, line))
}

// decode returns nil for a header.
func (r *reader) decode(text string) (*record, error) {
	var line struct {
		headerLine
		runLine
	}
	// A number that is null or left out must not read as zero.
	line.runLine = runLine{Size: -1, Seconds: -1, CPU: -1, Nodes: -1, Memory: -1, Allocated: -1, Limit: -1}
	err := json.Unmarshal([]byte(text), &line)
	switch {
	case line.Format == formatName && line.Version > formatVersion:
		return nil, fmt.Errorf("the file is of version %d, and this gamenotes reads up to version %d", line.Version, formatVersion)
	case err != nil:
		return nil, fmt.Errorf("not a line of results: %w", err)
	case line.Format == formatName && line.Version >= 1 && line.Provenance != nil:
		if r.headers == nil {
			r.headers = map[string]*Provenance{}
		}
		r.headers[line.ID] = line.Provenance
		return nil, nil
	case line.Format != "" || r.headers[line.Of] == nil:
		return nil, fmt.Errorf("neither a header of the format %s, nor a run that follows its header", formatName)
	}
	return line.record(r.headers[line.Of])
}
