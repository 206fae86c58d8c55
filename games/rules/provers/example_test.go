package provers_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/provers"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), provers.CHSH())
	fmt.Println(found.Answer(), err)
	// Output: 3/4 <nil>
}
