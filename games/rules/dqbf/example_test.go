package dqbf_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/dqbf"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Decide(context.Background(), dqbf.MustParse("forall x y; exists a(x); (a | !y)(!a | y)"))
	fmt.Println(found.Answer(), err)
	// Output: no <nil>
}
