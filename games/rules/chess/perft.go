package chess

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// maxDepth is the most plies or moves that a search may be asked to go.
const maxDepth = 100_000

// Perft counts the sequences of so many plies, by which programs compare their rules.
func Perft(ctx context.Context, p Position, plies int) (int64, error) {
	if plies < 0 || plies > maxDepth {
		return 0, fmt.Errorf("chess.Perft: the plies are from 0 to %d, not %d", maxDepth, plies)
	}
	meter := budget.Start(ctx)
	if count := perft(&meter, p.board(), plies, make([]men.Move, 0, 1024)); meter.Err == nil {
		return count, nil
	}
	return 0, meter.Err
}

func perft(m *budget.Meter, b *men.Board, plies int, room []men.Move) (count int64) {
	if plies == 0 || !m.Live() {
		return 1
	}
	moves := b.Legal(room)
	if plies == 1 {
		return int64(len(moves))
	}
	for _, move := range moves {
		undo := b.Make(move)
		count += perft(m, b, plies-1, moves[len(moves):])
		b.Unmake(move, undo)
	}
	return count
}
