package extensive_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/extensive"
	"github.com/gamenotes/gamenotes/games/rules/poker"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	tree, _ := extensive.Of(context.Background(), poker.Kuhn(2))
	found, err := solve.Expect(context.Background(), extensive.MustParse(tree.String()))
	fmt.Println(found.Answer(), err)
	// Output: -1/18 <nil>
}
