package snakes_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/snakes"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), snakes.MustParse("9 squares; 2 to 7; 8 to 3"))
	fmt.Println(found.Answer(), err)
	// Output: 1291/2376 <nil>
}
