package solve

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// PartizanResult is what [PartizanOutcome] and [PartizanMisere] find.
type PartizanResult[G any] struct {
	Position G
	Class    Class // L, R, N or P
	// Winning holds every winning move of each player on starting, in the
	// ruleset's order. Index it by [games.Left] or [games.Right].
	Winning [2][]Move[G]
	games.Effort
}

// PartizanOutcome finds the outcome class of a position, and every winning move
// of each player.
func PartizanOutcome[G games.Partizan[G]](ctx context.Context, position G) (PartizanResult[G], error) {
	return bothStart(ctx, position, normalOutcome)
}

// PartizanMisere is [PartizanOutcome] for play in which whoever cannot move wins.
func PartizanMisere[G games.Partizan[G]](ctx context.Context, position G) (PartizanResult[G], error) {
	return bothStart(ctx, position, misereOutcome)
}

func bothStart[G games.Partizan[G]](ctx context.Context, p G, q question) (PartizanResult[G], error) {
	a, err := newAnalyst(ctx, First(games.Left, p), q)
	if err != nil {
		return PartizanResult[G]{Position: p, Effort: a.effort()}, err
	}
	result := PartizanResult[G]{Position: p}
	var wins [2]bool
	for _, mover := range players {
		found, err := a.analyse(First(mover, p))
		if err != nil {
			return PartizanResult[G]{Position: p, Effort: found.effort}, err
		}
		wins[mover], result.Effort = found.value != 0, found.effort
		for _, move := range found.winning {
			result.Winning[mover] = append(result.Winning[mover], Move[G]{move.Name, move.To.Position})
		}
	}
	result.Class = partizanClass(wins[games.Left], wins[games.Right])
	return result, nil
}

var players = [2]games.Player{games.Left, games.Right}

// partizanClass takes whether each player wins by starting.
func partizanClass(left, right bool) Class {
	switch {
	case left && right:
		return N
	case left:
		return L
	case right:
		return R
	}
	return P
}

// Answer returns "L", "R", "N", "P" or "unknown".
func (r PartizanResult[G]) Answer() string { return r.Class.String() }

func (r PartizanResult[G]) String() string {
	parts := []string{r.verdict()}
	for _, mover := range players {
		if len(r.Winning[mover]) > 0 {
			parts = append(parts, fmt.Sprintf("%v starts %s", mover, byMoves(r.named(), r.Winning[mover])))
		}
	}
	return strings.Join(parts, "; ")
}

func (r PartizanResult[G]) named() bool {
	_, named := optional.As[games.NamedFor[G]](r.Position)
	return named
}

func (r PartizanResult[G]) verdict() string {
	switch r.Class {
	case L:
		return "L: Left wins, whoever starts"
	case R:
		return "R: Right wins, whoever starts"
	case N:
		return "N: whoever starts wins"
	case P:
		return "P: whoever starts loses"
	default:
		return r.Answer()
	}
}

// Diagram returns the position once for each player who has winning moves, with
// those marked. It is nil if the ruleset has no picture.
func (r PartizanResult[G]) Diagram() diagram.Diagram {
	picture := optional.Diagram(r.Position)
	if picture == nil {
		return nil
	}
	var row diagram.Row
	for _, mover := range players {
		if len(r.Winning[mover]) > 0 && r.named() {
			marked := diagram.Marked(picture, diagram.Winning, names(r.Winning[mover])...)
			row = append(row, diagram.Figure{Title: mover.String() + " to move", Body: marked})
		}
	}
	if row != nil {
		picture = row
	}
	return diagram.Figure{Body: picture, Caption: r.String()}
}
