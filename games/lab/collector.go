package lab

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// collector moves the results of tasks, each of which has a file of its own, into the sweep's file.
type collector struct {
	*sweep
	dir   string
	parts map[string]*part
}

type part struct {
	reader
	offset int64
}

func (s *sweep) newCollector() *collector {
	dir := filepath.Join(s.file+".slurm", s.provenance.Code)
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return &collector{s, dir, map[string]*part{}}
}

// merge returns the runs that are new to the file.
func (c *collector) merge() (fresh []*record, err error) {
	entries, err := os.ReadDir(c.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".jsonl") {
			continue
		}
		path := filepath.Join(c.dir, entry.Name())
		if c.parts[path] == nil {
			c.parts[path] = &part{}
		}
		records, err := c.parts[path].more(path)
		if err != nil {
			return fresh, fmt.Errorf("%s: %w", path, err)
		}
		for _, r := range records {
			if slices.ContainsFunc(c.journal.records[r.key()], r.repeats) {
				continue
			}
			if err := c.journal.add(r); err != nil {
				return fresh, err
			}
			fresh = append(fresh, r)
		}
	}
	return fresh, nil
}

// repeats reports whether two records of one trial are of the same code, instance and limits.
func (r *record) repeats(other *record) bool {
	return r.Provenance.Code == other.Provenance.Code && r.instance == other.instance && r.Limit == other.Limit && r.memoryLimit == other.memoryLimit
}

func (p *part) more(path string) ([]*record, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	data, err := io.ReadAll(io.NewSectionReader(file, p.offset, math.MaxInt64))
	if err != nil {
		return nil, err
	}
	records, taken, err := p.read(string(data))
	p.offset += int64(taken)
	return records, err
}
