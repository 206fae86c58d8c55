package rengo_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/rengo"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Decide(context.Background(), rengo.New(1, 3, 3))
	fmt.Println(found.Answer(), err)
	// Output: yes <nil>
}
