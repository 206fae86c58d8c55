package poker_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/poker"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), poker.Kuhn(2))
	fmt.Println(found.Answer(), err)
	// Output: -1/18 <nil>
}
