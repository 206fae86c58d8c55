package poset_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/poset"
	"github.com/gamenotes/gamenotes/games/solve"
)

// Unrelated elements take a poset beyond the size at which it keeps its closure.
func TestLargePosetsAgreeWithSmallOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var padding []string
	for i := range 30_001 {
		padding = append(padding, "pad"+strconv.Itoa(i))
	}
	for range 5 {
		var pairs [][2]string
		for range 150 {
			x := random.IntN(50)
			pairs = append(pairs, [2]string{strconv.Itoa(x), strconv.Itoa(x + 1 + random.IntN(12))})
		}
		small, _ := poset.FromRelations(pairs)
		large, err := poset.FromRelations(pairs, padding...)
		if err != nil || !slices.Equal(small.Covers(), large.Covers()) {
			t.Fatalf("the covers of %v differ: %v", small, err)
		}
		for _, x := range small.Elements() {
			if got, want := large.Without(x).Size()-len(padding), small.Without(x).Size(); got != want {
				t.Fatalf("%s leaves %d of %v, want %d", x, got, small, want)
			}
			for _, y := range small.Elements() {
				if large.Less(x, y) != small.Less(x, y) {
					t.Fatalf("%s < %s differs in %v", x, y, small)
				}
			}
		}
	}
}

func TestManyRelationsToOneElement(t *testing.T) {
	numbers := shuffledUpTo(1500)
	p, err := poset.FromOrder(numbers, func(a, b int) bool { return a < b })
	if err != nil || p.String() != poset.Chain(len(numbers)).String() {
		t.Errorf("got %.100v, %v", p, err)
	}
}

func shuffledUpTo(n int) []int {
	numbers := rand.New(rand.NewPCG(1, 1)).Perm(n)
	for i := range numbers {
		numbers[i]++
	}
	return numbers
}

func TestSolverTakesLargePosetsByParts(t *testing.T) {
	if result, err := solve.Grundy(t.Context(), poset.Antichain(40_000)); err != nil || result.Value != 0 {
		t.Errorf("got %d, %v", result.Value, err)
	}
	// Its value would not fit the table.
	if result, err := solve.Grundy(t.Context(), poset.Chain(40_000)); !errors.Is(err, games.ErrUnknown) {
		t.Errorf("got %d, %v", result.Value, err)
	}
}
