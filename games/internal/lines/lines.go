// Package lines cuts typed text into statements that remember their line numbers.
package lines

import (
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/internal/input"
)

// Line is a statement, trimmed and never empty.
type Line struct {
	Text   string
	Number int  // from 1
	Parted bool // a blank line comes before it
}

// Errorf returns an error that names the line.
func (l Line) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.Number, fmt.Errorf(format, args...))
}

// Of cuts text at line ends and at any of the separators. It cleans the text as
// [input.Clean] does, reads tabs as spaces, and drops comments from # to the end of the line.
func Of(text, separators string) (all []Line) {
	number, parted := 0, false
	for line := range strings.Lines(strings.ReplaceAll(input.Clean(text), "\t", " ")) {
		number++
		parted = parted || strings.TrimSpace(line) == ""
		line, _, _ = strings.Cut(line, "#")
		for part := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(separators, c) }) {
			if part = strings.TrimSpace(part); part != "" {
				all, parted = append(all, Line{part, number, parted}), false
			}
		}
	}
	return all
}

// Paragraphs groups the statements between blank lines.
func Paragraphs(all []Line) (paragraphs [][]Line) {
	start := 0
	for i := 1; i <= len(all); i++ {
		if i == len(all) || all[i].Parted {
			paragraphs, start = append(paragraphs, all[start:i:i]), i
		}
	}
	return paragraphs
}

// Only returns the one position that a parser found.
func Only[P any](all []P, err error) (none P, _ error) {
	if err != nil {
		return none, err
	}
	if len(all) != 1 {
		return none, fmt.Errorf("the text holds %d positions, not one", len(all))
	}
	return all[0], nil
}
