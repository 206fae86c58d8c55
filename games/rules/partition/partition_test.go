package partition_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/partition"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	result, _ := solve.Puzzle(context.Background(), partition.New(20, 23, 25, 30, 49, 45, 27, 30, 30, 40, 22, 19))
	fmt.Println(result.Moves)
	// Output: [19+22+49 20+25+45 23+27+40 30+30+30]
}

func TestContracts(t *testing.T) {
	if report, err := gametest.Puzzle(t.Context(), partition.New(1, 2, 3, 4, 5, 6, 7, 8, 9), gametest.Parser(partition.Parse)); err != nil {
		t.Fatal(report, err)
	}
}

// splits tries every two companions for the first number.
func splits(numbers []int, total, triples int) bool {
	for i := 1; i < len(numbers); i++ {
		for j := i + 1; j < len(numbers); j++ {
			rest := append(append(append([]int{}, numbers[1:i]...), numbers[i+1:j]...), numbers[j+1:]...)
			if (numbers[0]+numbers[i]+numbers[j])*triples == total && splits(rest, total, triples) {
				return true
			}
		}
	}
	return len(numbers) == 0
}

func TestSolverAgreesWithTryingEverySplit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	counts := map[games.Verdict]int{}
	for i := range 3000 {
		triples := 1 + i%5
		numbers, total := partition.Random(random, triples, 9+random.IntN(50)).Numbers(), 0
		for k := range numbers {
			if i%2 == 0 {
				numbers[k] = 1 + random.IntN(7)
			}
			total += numbers[k]
		}
		got, err := solve.Puzzle(t.Context(), partition.New(numbers...))
		if counts[got.Verdict]++; err != nil || got.Verdict != games.VerdictOf(splits(numbers, total, triples)) {
			t.Fatal(numbers, got, err)
		}
	}
	if min(counts[games.Yes], counts[games.No]) < 500 {
		t.Error(counts)
	}
}

func TestBadMovesAndLimits(t *testing.T) {
	p := partition.New(1, 2, 3, 2, 2, 2)
	for move, want := range map[games.Move]string{"1+1+4": "not all left", "1+2+2": "equal share", "3+2+1": "least first", "1+5": "three numbers"} {
		if _, err := p.After(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Error(move, err)
		}
	}
	if s, err := p.Solve(games.WithMemory(t.Context(), 10)); !errors.Is(err, games.ErrUnknown) || s.Verdict != games.Unknown {
		t.Error(s, err)
	}
}

func TestText(t *testing.T) {
	for _, text := range []string{"{4, 5, 4}", "\ufeff4\t5 # two\r\n4 "} {
		if p, err := partition.Parse(text); err != nil || p.String() != "{4, 5, 4}" {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
	for text, want := range map[string]string{
		"": "no numbers", "1 2": "numbers is 2", "1\n0 2": `line 2: "0" is not`, "1 2 x": `"x" is not`, "{1 2 3": "not closed",
		"{1 2 3} 4": "outside the braces", "{}{}": "2 positions", "1 {2 3}": `"{" is not`, "{1}": "numbers is 1",
	} {
		if _, err := partition.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("{4, 5, 4}")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := partition.Parse(text); err == nil && partition.MustParse(p.String()).String() != p.String() {
			t.Error(p)
		}
	})
}
