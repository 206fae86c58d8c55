package gamble_test

import (
	"context"
	"fmt"
	"math/big"

	"github.com/gamenotes/gamenotes/games/rules/gamble"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), gamble.Counted(geography.MustParse("start a; a -> b; b -> c; b -> d -> e"), big.NewInt(3)))
	fmt.Println(found.Answer(), err)
	// Output: 1/8 <nil>
}
