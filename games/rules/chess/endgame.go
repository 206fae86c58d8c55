package chess

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/ending"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// EndgameResult is what [Endgame] finds. It counts the legal positions with White to move,
// mirror images included, in which nobody may castle or capture en passant.
type EndgameResult struct {
	Material         string
	Won, Drawn, Lost int64
	// Longest is a position in which White needs the most Moves to mate, if there is any.
	Longest Position
	Moves   int
	games.Effort

	solved bool
}

// Endgame solves every position of some men, such as "KRk" or "KQkr", by retrograde analysis.
func Endgame(ctx context.Context, rows, cols int, material string) (EndgameResult, error) {
	shape, result := men.Shape{Ranks: rows, Files: cols}, EndgameResult{Material: material}
	if err := checkMaterial(shape, material); err != nil {
		return result, fmt.Errorf("chess.Endgame: %w", err)
	}
	meter := budget.Start(ctx)
	tables := ending.New(&meter)
	for b := range placings(shape, material, men.White) {
		switch value := tables.Probe(b); {
		case !meter.Live():
			return EndgameResult{Material: material, Effort: meter.Effort()}, meter.Err
		case value.Loses():
			result.Lost++
		case value.Wins():
			if result.Won++; value.Moves() > result.Moves {
				result.Longest, result.Moves = positionOf(b), value.Moves()
			}
		default:
			result.Drawn++
		}
	}
	result.Effort, result.solved = meter.Effort(), true
	return result, nil
}

// Answer returns the moves of the longest mate, "none" or "unknown".
func (r EndgameResult) Answer() string {
	switch {
	case !r.solved:
		return games.Unknown.String()
	case r.Won == 0:
		return "none"
	}
	return strconv.Itoa(r.Moves)
}

func (r EndgameResult) String() string {
	if !r.solved {
		return r.Answer()
	}
	text := fmt.Sprintf("%s with White to move: %d won, %d drawn, %d lost", r.Material, r.Won, r.Drawn, r.Lost)
	if r.Won > 0 {
		text += fmt.Sprintf("; the longest mate is in %d", r.Moves)
	}
	return text
}

// Diagram returns the position of the longest mate, or nil if there is none.
func (r EndgameResult) Diagram() diagram.Diagram {
	if r.Won == 0 {
		return nil
	}
	return diagram.Figure{Body: r.Longest.Diagram(), Caption: r.String()}
}
