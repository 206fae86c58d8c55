package sumcheck_test

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/rules/sumcheck"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	found, err := solve.Expect(context.Background(), sumcheck.MustParse("mod 3: ∀x ∃y (x ∨ y)(¬x ∨ ¬y)"))
	fmt.Println(found.Answer(), err)
	// Output: 1 <nil>
}
