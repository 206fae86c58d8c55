package buckets

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/partition"
	"github.com/gamenotes/gamenotes/games/rules/tetris"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// OnlyWholeRuns checks that the buckets take the pieces in no way but the intended ones. Six
// 2s go three to a bucket in 20 ways, and the two caps go on in either order.
func OnlyWholeRuns(ctx context.Context) error {
	const intended = 20 * 2
	ways, err := waysToLock(ctx, Board(partition.New(2, 2, 2, 2, 2, 2)), map[string]int{})
	if err == nil && ways != intended {
		err = fmt.Errorf("there are %d ways to fill two buckets with six 2s, and not %d", ways, intended)
	}
	return err
}

// waysToLock counts the plays that come to the T and may still clear the board.
func waysToLock(ctx context.Context, p tetris.Position, known map[string]int) (ways int, err error) {
	key := string(p.AppendKey(nil))
	if ways, ok := known[key]; ok {
		return ways, nil
	} else if ctx.Err() != nil {
		return 0, budget.Interrupted(ctx)
	} else if _, alive := p.LowerBound(); !alive {
		return 0, nil
	} else if p.Pieces()[0] == 'T' {
		return 1, nil
	}
	for next := range p.Successors {
		more, err := waysToLock(ctx, next, known)
		if err != nil {
			return 0, err
		}
		ways += more
	}
	known[key] = ways
	return ways, nil
}

// Solvable reports whether the board is small enough to solve in a second or so.
func Solvable(p partition.Position) bool {
	b := planOf(p)
	return b.buckets() <= 1 || b.buckets() == 2 && b.target <= 20
}

// Samples are instances with small boards. A third of the random ones are for replay alone.
func Samples() games.Samples[partition.Position] {
	return games.Samples[partition.Position]{
		Small: func(yield func(partition.Position) bool) {
			for sum := 3; sum <= 15; sum++ {
				if !ascending(nil, sum, yield) {
					return
				}
			}
		},
		Scope: "every 6 numbers in ascending order, between a quarter and a half of a sum up to 15",
		Random: func(random *rand.Rand) partition.Position {
			switch random.IntN(3) {
			case 0:
				return partition.New(1+random.IntN(5), 1+random.IntN(5), 1+random.IntN(5))
			case 1:
				return partition.Random(random, 2, 11+random.IntN(3))
			}
			return partition.Random(random, 4+random.IntN(3), 17+random.IntN(8))
		},
		Simpler: partition.Position{}.Samples().Simpler,
	}
}

func ascending(numbers []int, sum int, yield func(partition.Position) bool) bool {
	if len(numbers) == 6 {
		p := partition.New(numbers...)
		target, whole := p.Target()
		return !whole || target != sum || yield(p)
	}
	for n := slices.Max(append([]int{sum/4 + 1}, numbers...)); 2*n < sum; n++ {
		if !ascending(append(numbers, n), sum, yield) {
			return false
		}
	}
	return true
}
