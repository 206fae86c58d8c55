package poset_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/poset"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	ctx := context.Background()
	p := poset.MustParse("a < b < c; a < d; e < d")
	fmt.Println(solve.Grundy(ctx, p))
	fmt.Println(p.Without("b"))
	fmt.Println(solve.Outcome(ctx, poset.Divisors(60).Poisoned()))
	// Output:
	// Grundy value 4: the player to move wins by playing c <nil>
	// a < d; e < d
	// N: the player to move wins by playing 60 <nil>
}
