package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// journal is a file of results that is open for appending. A nil journal keeps nothing.
type journal struct {
	file    *os.File
	records map[runKey][]*record // oldest first
	ids     map[*Provenance]string
	synced  time.Time
}

func openJournal(path string) (*journal, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	j := &journal{file, map[runKey][]*record{}, map[*Provenance]string{}, time.Now()}
	if err := j.load(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return j, nil
}

// load reads the file, and leaves it ending with a whole line.
func (j *journal) load() error {
	if !claim(j.file) {
		return errors.New("another sweep is writing to it")
	}
	data, err := io.ReadAll(j.file)
	if err != nil {
		return err
	}
	text := string(data)
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return errors.New("it has been saved as UTF-16, and can be added to only as UTF-8")
	}
	records, taken, err := new(reader).read(text)
	if err != nil {
		return err
	}
	for _, r := range records {
		j.records[r.key()] = append(j.records[r.key()], r)
	}
	if _, err := j.file.Seek(int64(taken), io.SeekStart); err != nil {
		return err
	}
	if err = j.file.Truncate(int64(taken)); err == nil && taken > 0 && text[taken-1] != '\n' {
		_, err = j.file.WriteString("\n")
	}
	return err
}

// add writes a run in one call, so that a killed process has written all of it or a torn last line.
func (j *journal) add(r *record) error {
	if j == nil {
		return nil
	}
	var lines strings.Builder
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	var err error
	if j.ids[r.Provenance] == "" {
		j.ids[r.Provenance] = digest(fmt.Sprint(*r.Provenance))
		err = encoder.Encode(headerLine{formatName, formatVersion, j.ids[r.Provenance], r.Provenance})
	}
	if err = errors.Join(err, encoder.Encode(r.line(j.ids[r.Provenance]))); err == nil {
		_, err = j.file.WriteString(lines.String())
	}
	if err == nil && time.Since(j.synced) > time.Second { // against a loss of power
		err, j.synced = j.file.Sync(), time.Now()
	}
	if err != nil {
		return fmt.Errorf("cannot store a run: %w", err)
	}
	j.records[r.key()] = append(j.records[r.key()], r)
	return nil
}

func (j *journal) close() error { return errors.Join(j.file.Sync(), j.file.Close()) }
