package liarsdice_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/liarsdice"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), liarsdice.MustParse("6 sides after 3 6 2x3 liar"))
	fmt.Println(found.Answer(), err)
	// Output: 1 <nil>
}
