package games_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
)

// Heap is a heap from which a move takes one or two counters.
type Heap int

func (h Heap) Options(yield func(Heap) bool) {
	if h >= 1 && yield(h-1) && h >= 2 {
		yield(h - 2)
	}
}

func Example() {
	ctx := context.Background()
	decision, _ := solve.Decide(ctx, Heap(100))
	fmt.Println(decision.Verdict)

	decision, err := solve.Decide(games.WithMemory(ctx, 1), Heap(100))
	fmt.Println(decision.Verdict, errors.Is(err, games.ErrUnknown))
	// Output:
	// yes
	// unknown true
}
