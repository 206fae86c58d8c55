package solve

import (
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// StrategyCheck is what [CheckStrategy] finds.
type StrategyCheck[G any] struct {
	Position G
	Winner   Class         // as claimed
	Verdict  games.Verdict // Yes if the strategy wins against every reply
	// Line is a play in which the strategy fails, starting at Position, and Fault
	// is what the strategy does at its end, such as "is left with no move".
	Line  []G
	Fault string
	games.Effort

	starts bool // the strategy makes the first move of Line
}

// linePositions is how many positions of a losing line are shown: the last ones.
const linePositions = 8

// Answer returns "yes", "no" or "unknown".
func (c StrategyCheck[G]) Answer() string { return c.Verdict.String() }

func (c StrategyCheck[G]) String() string {
	if c.Verdict != games.No {
		return c.summary()
	}
	return c.summary() + " after " + lineText(c.Line)
}

func lineText[G any](line []G) string {
	var steps []string
	if firstShown(line) > 0 {
		steps = append(steps, "…")
	}
	for _, p := range line[firstShown(line):] {
		steps = append(steps, optional.Text(p))
	}
	return strings.Join(steps, " → ")
}

func firstShown[G any](line []G) int { return max(len(line)-linePositions, 0) }

func (c StrategyCheck[G]) summary() string {
	switch {
	case c.Verdict == games.Yes && c.Winner == Draw:
		return fmt.Sprintf("yes: the strategy never loses, for either player (positions met: %d)", c.Nodes)
	case c.Verdict == games.Yes:
		return fmt.Sprintf("yes: %s's strategy wins against every reply (positions met: %d)", player(c.starts), c.Nodes)
	case c.Verdict == games.No:
		return fmt.Sprintf("no: %s's strategy %s", player(c.starts), c.Fault)
	default:
		return c.Answer()
	}
}

// Diagram returns the losing line, or the position if there is none. It is nil
// if the ruleset has no picture.
func (c StrategyCheck[G]) Diagram() diagram.Diagram {
	body := optional.Diagram(c.Position)
	if body == nil {
		return nil
	}
	if c.Verdict == games.No {
		body = lineDiagram(c.Line, func(i int) bool { return (i%2 == 0) == c.starts })
	}
	return diagram.Figure{Body: body, Caption: c.summary()}
}

// lineDiagram is told at which positions of a line the strategy is to move.
func lineDiagram[G any](line []G, oursAt func(i int) bool) diagram.Diagram {
	const perRow = 4
	var rows diagram.Column
	var row diagram.Row
	for i := firstShown(line); i < len(line); i++ {
		title := "start"
		if i > 0 && oursAt(i-1) {
			title = fmt.Sprintf("%d. strategy", i)
		} else if i > 0 {
			title = fmt.Sprintf("%d. opponent", i)
		}
		row = append(row, diagram.Figure{Title: title, Body: optional.Diagram(line[i])})
		if len(row) == perRow || i == len(line)-1 {
			rows, row = append(rows, row), nil
		}
	}
	return rows
}
