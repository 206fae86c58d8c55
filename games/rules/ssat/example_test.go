package ssat_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/ssat"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), ssat.MustParse("exists x; random y 1/3; (x | y)(!x | !y)"))
	fmt.Println(found.Answer(), err)
	// Output: 2/3 <nil>
}
