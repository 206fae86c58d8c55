package dectiger_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/dectiger"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), dectiger.New(2))
	fmt.Println(found.Answer(), err)
	// Output: -4 <nil>
}
