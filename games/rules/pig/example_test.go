package pig_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/pig"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), pig.New(4, 2))
	fmt.Println(found.Answer(), err)
	// Output: 4/7 <nil>
}
