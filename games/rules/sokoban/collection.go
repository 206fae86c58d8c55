package sokoban

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/internal/input"
)

// ParseAll reads a collection of levels, each as in [Parse]. Any line that is not a row ends
// a level. Its title is that of a line "Title: …" that no blank line parts from it, or else
// the last line of text before it, without a leading semicolon. Lines from a bare
// "Comment:" to "Comment-End:" are passed over, whatever they hold.
func ParseAll(text string) ([]Position, error) {
	var levels []Position
	entries, squares := split(text), 0
	for i, e := range entries {
		p, err := e.position(MaxSquares - squares)
		if err != nil && len(entries) > 1 {
			return nil, fmt.Errorf("level %d, from line %d: %w", i+1, e.firstLine, err)
		} else if err != nil {
			return nil, err
		}
		levels, squares = append(levels, p), squares+len(p.level.ground)
		if squares > MaxSquares {
			return nil, fmt.Errorf("level %d, from line %d: the levels have more than %d squares in all", i+1, e.firstLine, MaxSquares)
		}
	}
	if len(levels) == 0 {
		return nil, errors.New("there is no level: no line is a row with walls, such as #@$.#")
	}
	return levels, nil
}

// entry is the text of one level.
type entry struct {
	lines     []string
	firstLine int
	title     string
	titled    bool // by a line "Title: …"
}

func split(text string) (entries []entry) {
	text = strings.ReplaceAll(input.Clean(text), "\ufeff", "") // files may have been joined
	var next entry
	inLevel, afterLevel, inComment := false, false, false
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		bare := strings.TrimSpace(line)
		if inComment || strings.EqualFold(bare, "comment:") && opensBlock(lines[i+1:]) {
			inComment, inLevel = !hasKey(bare, "comment-end"), false
			continue
		}
		if isRow(bare, inLevel) {
			if !inLevel {
				next.firstLine = i + 1
				entries, next = append(entries, next), entry{}
			}
			last := &entries[len(entries)-1]
			last.lines, inLevel, afterLevel = append(last.lines, line), true, true
			continue
		}
		inLevel, afterLevel = false, afterLevel && bare != ""
		note := strings.TrimSpace(strings.TrimLeft(bare, ";"))
		key, value, _ := strings.Cut(note, ":")
		switch isTitle := strings.EqualFold(key, "title"); {
		case isTitle && afterLevel && !entries[len(entries)-1].titled:
			entries[len(entries)-1].title, entries[len(entries)-1].titled = strings.TrimSpace(value), true
		case isTitle:
			next = entry{title: strings.TrimSpace(value), titled: true}
		case bare == "":
			next.titled = false
		case note != "" && !next.titled && (!afterLevel || value == ""):
			next.title = note
		}
	}
	return entries
}

func hasKey(line, key string) bool {
	before, _, _ := strings.Cut(line, ":")
	return strings.EqualFold(strings.TrimSpace(before), key)
}

// opensBlock reports whether a comment ends before another starts. If not, it was empty.
func opensBlock(rest []string) bool {
	for _, line := range rest {
		if hasKey(line, "comment") || hasKey(line, "comment-end") {
			return hasKey(line, "comment-end")
		}
	}
	return false
}

// isRow also takes a line for a row if it is walled at both ends, so that a slip in it is
// reported, and does not cut its level in two.
func isRow(line string, inLevel bool) bool {
	const codes = "0123456789()|\t"
	inner := strings.Trim(line, floorSymbols+codes)
	switch {
	case inner == "":
		return inLevel && line == "-"
	case strings.Trim(line, levelSymbols+codes) == "":
		numbered := line[0] == '#' && len(line) > 1 && strings.Trim(line[1:], " 0123456789") == ""
		return !numbered && (strings.Contains(line, "#") || inLevel && strings.ContainsAny(line, "$@"))
	}
	return len(inner) > 1 && inner[0] == '#' && inner[len(inner)-1] == '#'
}

func (e entry) position(limit int) (Position, error) {
	var rows []string
	indent := ""
	for i, line := range e.lines {
		line = strings.TrimRight(line, " \t")
		tabs := line[:strings.LastIndexByte(line[:len(line)-len(strings.TrimLeft(line, " \t"))], '\t')+1]
		// The first line of a raw string in Go has no indentation.
		if i > 0 && tabs != indent && (i > 1 || e.firstLine > 1 || indent != "") {
			return Position{}, fmt.Errorf("row %d: it is indented by other tabs than the row before, so its columns are unclear", len(rows)+1)
		}
		indent = tabs
		for row := range strings.SplitSeq(strings.TrimSuffix(line[len(tabs):], "|"), "|") {
			expanded, err := expandRuns(row, max(limit, 0))
			if err != nil {
				return Position{}, fmt.Errorf("row %d: %w", len(rows)+1, err)
			}
			rows, limit = append(rows, expanded), limit-len(expanded)
		}
	}
	p, err := fromRows(rows)
	if err == nil {
		p.level.title = e.title
	}
	return p, err
}
