package baduk

import (
	"context"
	"fmt"
	"math/big"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// An edge lists the last point placed in each column. A point is empty, a stone whose chain has a
// liberty, or a stone whose chain still needs one. Each such chain has a number of its own.
const (
	edgeNone  = 0 // above the first row
	edgeEmpty = 1
	edgeAlive = 2 // plus the colour
	edgeNeedy = 4 // plus twice the chain's number, plus the colour
	edgeNew   = 250
)

// LegalPositions counts the ways to fill a board in which every chain has a liberty. It goes point
// by point, and merges the partial boards that have the same edge (Tromp and Farnebäck 2006). It
// takes time exponential in the shorter side, which may be at most 100.
func LegalPositions(ctx context.Context, rows, cols int) (*big.Int, error) {
	if rows, cols = max(rows, cols), min(rows, cols); cols < 1 || cols > 100 {
		return nil, fmt.Errorf("baduk.LegalPositions: the shorter side must be from 1 to 100, not %d", cols)
	}
	meter := budget.Start(ctx)
	counts := map[string]*big.Int{string(make([]byte, cols)): big.NewInt(1)}
	for range rows {
		for col := range cols {
			if counts = extended(&meter, counts, col); meter.Err != nil {
				return nil, meter.Err
			}
		}
	}
	total := new(big.Int)
	for edge, count := range counts {
		needy := false
		for _, p := range []byte(edge) {
			needy = needy || p >= edgeNeedy
		}
		if !needy {
			total.Add(total, count)
		}
	}
	return total, nil
}

func extended(meter *budget.Meter, counts map[string]*big.Int, col int) map[string]*big.Int {
	const entryBytes = 100
	held, next := meter.Used(), make(map[string]*big.Int, len(counts))
	for edge, count := range counts {
		for _, placed := range []byte{edgeEmpty, edgeNew, edgeNew + 1} {
			after, ok := withPoint([]byte(edge), col, placed)
			if !ok || !meter.Live() {
				continue
			}
			if sum := next[after]; sum != nil {
				sum.Add(sum, count)
			} else if meter.Reserve(int64(entryBytes + len(after) + count.BitLen()/8)) {
				next[after] = new(big.Int).Set(count)
			}
		}
	}
	meter.Release(held)
	return next
}

// withPoint returns the edge after one more point, unless that shuts in a chain with no liberty.
func withPoint(edge []byte, col int, placed byte) (string, bool) {
	rename := func(from, to byte) {
		for i, p := range edge {
			if p == from {
				edge[i] = to
			}
		}
	}
	edge = append(edge, placed)
	here := &edge[len(edge)-1]
	for i := max(col-1, 0); i <= col; i++ { // to the left, and above
		switch beside := edge[i]; {
		case beside == edgeNone:
		case *here == edgeEmpty && beside >= edgeNeedy:
			rename(beside, edgeAlive+beside%2)
		case *here != edgeEmpty && beside == edgeEmpty:
			rename(*here, edgeAlive+*here%2)
		case *here != edgeEmpty && beside%2 == *here%2:
			rename(max(beside, *here), min(beside, *here))
		}
	}
	covered := edge[col]
	edge[col], edge = *here, edge[:len(edge)-1]
	var numbers [256]byte
	used := byte(edgeNeedy)
	for i, p := range edge {
		if p >= edgeNeedy {
			if numbers[p] == 0 {
				numbers[p], used = used+p%2, used+2
			}
			edge[i] = numbers[p]
		}
	}
	return string(edge), covered < edgeNeedy || numbers[covered] != 0
}
