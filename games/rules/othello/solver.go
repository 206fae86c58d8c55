package othello

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/othello/internal/endgame"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// packed returns the position as two words, if it lies within 8 × 8.
func (p Position) packed() (b endgame.Board, ok bool) {
	if p.rows() > 8 || p.cols() > 8 {
		return b, false
	}
	b.Rows, b.Cols = p.rows(), p.cols()
	for row := range b.Rows {
		for col := range b.Cols {
			switch p.At(row, col) {
			case discOf(p.mover):
				b.Mover |= 1 << (8*row + col)
			case discOf(p.mover.Opponent()):
				b.Waiter |= 1 << (8*row + col)
			case Empty:
			}
		}
	}
	return b, true
}

// SolveScore is the ruleset's own solver, which solve.Score and solve.Decide call. It works on
// bitboards within 8 × 8, and takes a board of any size.
func (p Position) SolveScore(ctx context.Context, low, high int) (games.BestScore, error) {
	limit, m := p.cells()+1, budget.Start(ctx)
	low, high = min(max(low, -limit), limit), min(max(high, -limit), limit)
	var best games.BestScore
	if b, ok := p.packed(); ok {
		best.Score, best.Move = solvePacked(&m, b, p.mover, low, high)
	} else {
		best.Score, best.Move = solveLarge(&m, games.Memory(ctx), p, low, high)
	}
	if best.Effort = m.Effort(); m.Err != nil {
		return games.BestScore{Effort: best.Effort}, m.Err
	}
	return best, nil
}

func solvePacked(m *budget.Meter, b endgame.Board, mover games.Player, low, high int) (score int, move games.Move) {
	sign := 1
	if mover == games.Right {
		low, high, sign = -high, -low, -1
	}
	score, cell := endgame.Solve(m, b, low, high)
	if cell != endgame.None {
		move = MoveAt(cell/8, cell%8)
	}
	return sign * score, move
}

// Perft counts the sequences of exactly so many moves from a position. A pass is a move,
// and a game that ends sooner is not counted.
func Perft(ctx context.Context, p Position, depth int) (int64, error) {
	if depth < 0 {
		return 0, fmt.Errorf("othello.Perft: the depth is %d, and cannot be negative", depth)
	}
	m := budget.Start(ctx)
	var total int64
	if b, ok := p.packed(); ok && !games.PlainSearch(ctx) {
		total = endgame.Perft(&m, b, depth)
	} else {
		total = perft(&m, p, depth)
	}
	if m.Err != nil {
		return 0, m.Err
	}
	return total, nil
}

func perft(m *budget.Meter, p Position, depth int) (total int64) {
	if depth == 0 {
		return 1
	}
	held := levelSize(p)
	if !m.Live() || !m.Reserve(held) {
		return 0
	}
	defer m.Release(held)
	for after := range p.Continuations {
		total += perft(m, after, depth-1)
	}
	return total
}
