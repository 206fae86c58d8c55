package endgame

import (
	"math/bits"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Perft counts the sequences of so many moves. The count is good only if m.Err is nil.
func Perft(m *budget.Meter, b Board, depth int) int64 {
	prepare()
	return perft(m, b.Mover, b.Waiter, b.cells()&^(b.Mover|b.Waiter), depth)
}

func perft(m *budget.Meter, mover, waiter, empty uint64, depth int) (total int64) {
	if depth == 0 {
		return 1
	}
	moves := reach(mover, waiter) & empty
	switch {
	case moves == 0 && reach(waiter, mover)&empty != 0:
		return perft(m, waiter, mover, empty, depth-1)
	case depth == 1:
		return int64(count(moves))
	case depth > 3 && !m.Live():
		return 0
	}
	for ; moves != 0; moves &= moves - 1 {
		disc, turned := moves&-moves, flips(mover, waiter, bits.TrailingZeros64(moves))
		total += perft(m, waiter^turned, mover|turned|disc, empty^disc, depth-1)
	}
	return total
}
