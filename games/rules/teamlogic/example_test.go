package teamlogic_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/teamlogic"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	game := teamlogic.MustParse("WIRE +g -a; LOOSE +a; LOOSE -g; goal g; white *; partner a; partner g sees a")
	found, err := solve.Decide(context.Background(), game)
	fmt.Println(found.Answer(), err)
	// Output: yes <nil>
}
