package chess

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/ending"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/mate"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// MateResult is what [Mate] finds.
type MateResult struct {
	Position Position
	Within   int           // as asked
	Verdict  games.Verdict // Yes if there is such a mate
	Moves    int           // how many the quickest takes
	Keys     []games.Move  // every first move of a mate as quick; a sound problem has one
	Line     []games.Move  // one such mate, against the longest defence
	games.Effort
}

// searchesBeforeTable is how many positions are searched for a near mate before a table is built.
const searchesBeforeTable = 20_000

// Mate finds whether the mover can force mate within so many moves of their own, and the
// quickest way. With few men it uses an endgame table, unless the search is plain.
func Mate(ctx context.Context, p Position, within int) (MateResult, error) {
	result := MateResult{Position: p, Within: within}
	if within < 1 || within > maxDepth {
		return result, fmt.Errorf("chess.Mate: the moves are from 1 to %d, not %d", maxDepth, within)
	}
	meter, b := budget.Start(ctx), p.board()
	found, mates := result, judge(mate.New(&meter).Mates)
	mayProbe := p.squares != "" && !games.PlainSearch(ctx) && hasTable(b)
	for moves := 1; moves <= within && found.Moves == 0 && meter.Live(); moves++ {
		if mayProbe && (meter.Nodes > searchesBeforeTable || moves > 100) {
			mates, mayProbe = tableJudge(ending.New(&meter)), false
		}
		if mates(b, moves) {
			found.Moves = moves
		}
	}
	if found.Verdict = games.VerdictOf(found.Moves > 0); found.Moves > 0 {
		for _, key := range mates.keys(b, found.Moves, math.MaxInt) {
			found.Keys = append(found.Keys, name(b, key, b.Legal(nil)))
		}
		found.Line = mates.line(&meter, b, b.Mover, found.Moves)
	}
	if meter.Err == nil {
		result = found
	}
	result.Effort = meter.Effort()
	return result, meter.Err
}

// Answer returns the number of moves, "none" or "unknown".
func (r MateResult) Answer() string {
	switch r.Verdict {
	case games.Yes:
		return strconv.Itoa(r.Moves)
	case games.No:
		return "none"
	}
	return r.Verdict.String()
}

func (r MateResult) String() string {
	switch side := colourName(r.Position.Mover()); r.Verdict {
	case games.Yes:
		return fmt.Sprintf("%s mates in %d: %s", side, r.Moves, numbered(r.Position.Mover(), r.Line))
	case games.No:
		return fmt.Sprintf("%s cannot force mate in %d", side, r.Within)
	}
	return r.Answer()
}

// numbered writes moves as a score sheet does.
func numbered(first games.Player, line []games.Move) (text string) {
	for i, move := range line {
		switch ply := i + int(first); {
		case i == 0:
			text = [...]string{"1. ", "1… "}[first]
		case ply%2 == 0:
			text += fmt.Sprintf(" %d. ", ply/2+1)
		default:
			text += " "
		}
		text += string(move)
	}
	return text
}

// Diagram returns the position with its key moves marked, beside the mate.
func (r MateResult) Diagram() diagram.Diagram {
	picture := r.Position.Diagram()
	for _, key := range r.Keys {
		picture = diagram.Marked(picture, diagram.Winning, string(key))
	}
	if end, err := r.Position.After(r.Line...); err == nil && len(r.Line) > 0 {
		picture = diagram.Row{picture, end.Diagram()}
	}
	return diagram.Figure{Body: picture, Caption: r.String()}
}
