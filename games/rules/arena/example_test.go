package arena_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/arena"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Decide(context.Background(), arena.MustParse("1 moves from !a; a = true / a"))
	fmt.Println(found.Answer(), err)
	// Output: yes <nil>
}
