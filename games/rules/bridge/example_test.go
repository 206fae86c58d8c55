package bridge_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/bridge"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), bridge.New(2))
	fmt.Println(found.Answer(), err)
	// Output: 11/6 <nil>
}
