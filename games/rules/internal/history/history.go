// Package history has what the games of chance share: a text of the form "SETTINGS after MOVE MOVE …", and prizes.
package history

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/internal/tree"
)

// Play is the moves so far. No move has a space in its name.
type Play string

// Then returns the play with one more move.
func (p Play) Then(move games.Move) Play {
	if p == "" {
		return Play(move)
	}
	return p + " " + Play(move)
}

// From returns the text of the position that the play reaches from some settings.
func (p Play) From(settings string) string {
	if p == "" {
		return settings
	}
	return settings + " after " + string(p)
}

var after = regexp.MustCompile(`(?i)(^|\s)after(\s|$)`)

// Parse reads the settings with start, and makes the moves. It drops comments and keeps the lines' numbers.
func Parse[P games.Named[P]](text string, start func(settings string) (P, error)) (position P, err error) {
	var kept strings.Builder
	number := 1
	for _, line := range lines.Of(text, "") {
		kept.WriteString(strings.Repeat("\n", line.Number-number) + line.Text)
		number = line.Number
	}
	settings, moves := kept.String(), ""
	if at := after.FindStringIndex(settings); at != nil {
		settings, moves = settings[:at[0]], settings[at[1]:]
	}
	if position, err = start(settings); err != nil {
		return position, err
	}
	for i, name := range strings.Fields(moves) {
		if position, err = play(position, games.Move(name)); err != nil {
			return position, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return position, nil
}

func play[P games.Named[P]](position P, name games.Move) (none P, err error) {
	const mostSought = 1 << 20
	var legal []games.Move
	for move, next := range position.Moves {
		if move == name {
			return next, nil
		}
		if legal = append(legal, move); len(legal) == mostSought {
			break
		}
	}
	if legal == nil {
		return none, fmt.Errorf("%.60q comes after the end of the game", name)
	}
	return none, fmt.Errorf("%.60q is not among the moves %s", name, tree.Listed(legal))
}

// Numbers reads whole numbers in the places of a form's %d, such as "%d sides".
func Numbers(text, form string, numbers ...*int) error {
	got, want := strings.Fields(text), strings.Fields(form)
	wrong := fmt.Errorf("%.60q is not of the form %.60q", strings.Join(got, " "), strings.ReplaceAll(form, "%d", "N"))
	if len(got) != len(want) {
		return wrong
	}
	for i, word := range want {
		if word != "%d" {
			if !strings.EqualFold(word, got[i]) {
				return wrong
			}
			continue
		}
		number, err := strconv.Atoi(got[i])
		if err != nil {
			return wrong
		}
		*numbers[0], numbers = number, numbers[1:]
	}
	return nil
}

// Must panics with the error, if there is one.
func Must[P any](position P, err error) P {
	if err != nil {
		panic(err)
	}
	return position
}

// Diagram sets a position's text with a statement to a line.
func Diagram(text string) diagram.Diagram {
	var picture diagram.Text
	for statement := range strings.SplitSeq(text, "; ") {
		var line []diagram.Span
		for _, word := range strings.SplitAfter(statement, " ") {
			line = append(line, diagram.Span{Text: word})
		}
		picture.Lines = append(picture.Lines, line)
	}
	return picture
}

// Prize returns a payoff of 1 for a win, and else 0.
func Prize(won bool) *big.Rat {
	if won {
		return big.NewRat(1, 1)
	}
	return new(big.Rat)
}
