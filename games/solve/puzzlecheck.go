package solve

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// CheckSolution returns nil if the moves are legal and solve the puzzle. It uses no
// search and no keys: only the rules, or the After method of a [games.Replayer].
func CheckSolution[P games.Puzzle[P]](puzzle P, moves ...games.Move) error {
	return checkSolution(context.Background(), puzzle, moves)
}

func checkSolution[P any](ctx context.Context, puzzle P, moves []games.Move) error {
	end, err := replayPuzzle(ctx, puzzle, moves)
	if err != nil {
		return err
	}
	if last, _ := optional.As[games.Puzzle[P]](end); !last.Solved() {
		return fmt.Errorf("the puzzle is not solved after %s, at %s", words.Counted(len(moves), "move"), excerpt(optional.Text(end)))
	}
	return nil
}

func replayPuzzle[P any](ctx context.Context, p P, moves []games.Move) (P, error) {
	if replayer, ok := optional.As[games.Replayer[P]](p); ok {
		return replayer.After(moves...)
	}
	for i, move := range moves {
		if ctx.Err() != nil {
			return p, budget.Interrupted(ctx)
		}
		legal := false
		optional.PuzzleMoves(p)(func(name games.Move, next P) bool {
			if !legal && name == move {
				p, legal = next, true
			}
			return !legal
		})
		if !legal {
			return p, fmt.Errorf("move %d, %q, is illegal at %s", i+1, move, excerpt(optional.Text(p)))
		}
	}
	return p, nil
}

// excerpt keeps a position of thousands of parts from filling an error.
func excerpt(text string) string {
	const most = 400
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
