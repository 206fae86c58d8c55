package amazons_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/amazons"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Value(context.Background(), amazons.MustParse("x..#o"))
	fmt.Println(found.Answer(), err)
	// Output: 2 <nil>
}
