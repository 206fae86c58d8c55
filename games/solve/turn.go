package solve

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Turn is a partizan position together with the player to move. That fixes
// which moves there are, so the solvers for [games.Impartial] games say who wins.
type Turn[G games.Partizan[G]] struct {
	Position G
	Mover    games.Player
}

// First returns the game played from a partizan position with mover starting.
// It panics if mover is neither [games.Left] nor [games.Right].
func First[G games.Partizan[G]](mover games.Player, position G) Turn[G] {
	if mover != games.Left && mover != games.Right {
		panic(fmt.Sprintf("solve.First: the mover must be games.Left or games.Right, not %v", mover))
	}
	return Turn[G]{Position: position, Mover: mover}
}

func (t Turn[G]) after(next G) Turn[G] { return Turn[G]{Position: next, Mover: t.Mover.Opponent()} }

// Passed returns the same position with the other player to move.
func (t Turn[G]) Passed() Turn[G] { return t.after(t.Position) }

// Options yields the mover's options, each with the opponent to move.
func (t Turn[G]) Options(yield func(Turn[G]) bool) {
	t.Position.OptionsFor(t.Mover, func(next G) bool { return yield(t.after(next)) })
}

// Moves names the options as the ruleset does, or else by where they lead.
func (t Turn[G]) Moves(yield func(games.Move, Turn[G]) bool) {
	if named, ok := optional.As[games.NamedFor[G]](t.Position); ok {
		named.MovesFor(t.Mover, func(name games.Move, next G) bool { return yield(name, t.after(next)) })
		return
	}
	t.Position.OptionsFor(t.Mover, func(next G) bool { return yield(games.Move(optional.Text(next)), t.after(next)) })
}

func (t Turn[G]) namesMoves() bool {
	_, named := optional.As[games.NamedFor[G]](t.Position)
	return named
}

func (t Turn[G]) String() string {
	return fmt.Sprintf("%s, %v to move", optional.Text(t.Position), t.Mover)
}

func (t Turn[G]) briefText() string { return optional.Text(t.Position) + " " + t.Mover.String()[:1] }

// Diagram returns the position's picture, or nil if it has none.
func (t Turn[G]) Diagram() diagram.Diagram {
	picture := optional.Diagram(t.Position)
	if picture == nil {
		return nil
	}
	return diagram.Figure{Title: t.Mover.String() + " to move", Body: picture}
}

// Specialist passes questions on to the ruleset's own solver. Without one, a
// position that is a sum is solved by its components' values.
func (t Turn[G]) Specialist(ctx context.Context) Specialist[Turn[G]] {
	own := specialistOf(ctx, t.Position)
	if own.Wins == nil && (own.Value != nil || isSum(t.Position)) {
		own = winsByValue(ctx, t.Position)
	}
	if own.Wins == nil {
		return Specialist[Turn[G]]{}
	}
	specialist := Specialist[Turn[G]]{Spent: own.Spent, Outcome: func(t Turn[G]) (Class, error) {
		won, err := own.Wins(t.Position, t.Mover)
		if won {
			return N, err
		}
		return P, err
	}}
	if own.Hint != nil {
		specialist.Hint = func(t Turn[G], _ games.Player) (Turn[G], bool) {
			next, ok := own.Hint(t.Position, t.Mover)
			return t.after(next), ok
		}
	}
	return specialist
}

func isSum[G any](p G) bool {
	parts := 0
	if splitter, ok := optional.As[games.Splitter[G]](p); ok {
		splitter.Components(func(G) bool { parts++; return parts < 2 })
	}
	return parts >= 2
}

func winsByValue[G any](ctx context.Context, p G) Specialist[G] {
	meter := budget.Start(ctx)
	store := forms.NewStore(&meter)
	value, addSpent := valueFinder(ctx, &meter, store, p)
	return Specialist[G]{
		Wins: func(p G, mover games.Player) (bool, error) {
			g := value(p)
			if mover == games.Right {
				g = store.Neg(g)
			}
			wins := !store.LessEq(g, forms.Zero)
			return wins, meter.Err
		},
		Spent: func() games.Effort {
			effort := meter.Effort()
			addSpent(&effort)
			return effort
		},
	}
}
