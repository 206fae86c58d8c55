package amazons

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/rules/amazons/internal/field"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist finds outcomes and canonical forms in normal play, on a board of any size.
func (Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	meter := budget.Start(ctx)
	s := field.NewSolver(&meter)
	return solve.Specialist[Position]{
		Wins:  func(p Position, mover games.Player) (bool, error) { return s.Wins(p.board(), mover), meter.Err },
		Value: func(p Position) (cgt.Game, error) { return cgt.Game(s.Value(p.board())), meter.Err },
		Hint: func(p Position, mover games.Player) (Position, bool) {
			b := p.board()
			cells, ok := s.Hint(b, mover)
			return Position{before: b, last: move{cells[0], cells[1], cells[2]}}, ok
		},
		Spent: meter.Effort,
	}
}
