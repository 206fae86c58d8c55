package nonogram

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads one puzzle. It takes Simpson's .non format:
//
//	width 3
//	height 2
//	rows
//	2
//	1,1
//	columns
//	2
//	1
//	1
//
// A line with no block has the clue 0, or a blank one. A "goal" must meet the clues, and
// stands for them if there are none; solvers do not look at it. "saved" gives the cells
// known so far, with ? for the open ones. Other properties, such as "title", are kept.
// Colour puzzles are refused.
//
// It also takes a picture of # and . whose rows are on lines or joined by bars, as in
// "##.|#.#", and returns the puzzle with that picture's clues and every cell open.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for a puzzle written in the program. It panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("nonogram.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads puzzles that have a line "====" between them, as in a .nonpack file.
func ParseAll(text string) (all []Position, err error) {
	text = input.Clean(text)
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	for first, end := 0, 0; end <= len(lines); end++ {
		if end < len(lines) && lines[end] != "====" {
			continue
		}
		if part := lines[first:end]; strings.Join(part, "") != "" || end == len(lines) && all == nil {
			p, err := parseLines(part, first)
			if err != nil && len(part) < len(lines) {
				return nil, fmt.Errorf("puzzle %d: %w", len(all)+1, err)
			} else if err != nil {
				return nil, err
			}
			all = append(all, p)
		}
		first = end + 1
	}
	return all, nil
}

var keyword = regexp.MustCompile(`(?i)^(width|height|rows|columns|goal)\b`)

// parseLines reads a puzzle that comes after so many lines of its file.
func parseLines(lines []string, before int) (Position, error) {
	if slices.ContainsFunc(lines, keyword.MatchString) {
		return parseNon(lines, before)
	}
	return parsePicture(strings.Repeat("\n", before) + strings.Join(lines, "\n"))
}

// String returns the position in the .non format.
func (p Position) String() string {
	z := p.puzzle()
	var text strings.Builder
	for _, property := range z.properties {
		text.WriteString(property + "\n")
	}
	fmt.Fprintf(&text, "width %d\nheight %d\n\nrows", len(z.cols), len(z.rows))
	for _, clue := range z.rows {
		text.WriteString("\n" + clueText(clue))
	}
	text.WriteString("\n\ncolumns")
	for _, clue := range z.cols {
		text.WriteString("\n" + clueText(clue))
	}
	digits := strings.NewReplacer(".", "0", "#", "1")
	if z.goal != "" {
		text.WriteString("\n\ngoal \"" + digits.Replace(z.goal) + `"`)
	}
	if p.cells != "" {
		text.WriteString("\n\nsaved \"" + digits.Replace(p.cells) + `"`)
	}
	return text.String()
}

func clueText(clue []int) string {
	if len(clue) == 0 {
		return "0"
	}
	var text []byte
	for _, block := range clue {
		text = strconv.AppendInt(append(text, ','), int64(block), 10)
	}
	return string(text[1:])
}
