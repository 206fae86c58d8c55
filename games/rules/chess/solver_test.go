package chess_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/chess"
	"github.com/gamenotes/gamenotes/games/solve"
)

func ExampleMate() {
	morphy := chess.MustParse("kbK5/pp6/1P6/8/8/8/8/R7 w")
	result, _ := chess.Mate(context.Background(), morphy, 3)
	fmt.Println(result.Moves, result.Keys)
	// Output: 2 [Ra6]
}

func ExampleEndgame() {
	result, _ := chess.Endgame(context.Background(), 8, 8, "KRk")
	fmt.Println(result)
	// Output: KRk with White to move: 175168 won, 0 drawn, 0 lost; the longest mate is in 16
}

func checkLongest(tb testing.TB, material string, want int) chess.EndgameResult {
	tb.Helper()
	got, err := chess.Endgame(tb.Context(), 8, 8, material)
	if got.Moves != want {
		tb.Errorf("got %v, %v; want a mate in %d", got, err, want)
	}
	return got
}

// The longest mates are those of the published tablebases.
func TestEndgames(t *testing.T) {
	checkLongest(t, "KQk", 10)
	checkLongest(t, "KNk", 0)
	pawn := checkLongest(t, "KPk", 28)
	if pawn.Won != 124_960 || pawn.Drawn != 38_368 {
		t.Errorf("got %v", pawn)
	}
	if mate, err := chess.Mate(t.Context(), pawn.Longest, 50); mate.Moves != 28 || len(mate.Line) != 55 {
		t.Errorf("got %v, %v", mate, err)
	}
}

func BenchmarkEndgame(b *testing.B) {
	for material, want := range map[string]int{"KBBk": 19, "KBNk": 33, "KQkr": 35} {
		b.Run(material, func(b *testing.B) {
			for b.Loop() {
				checkLongest(b, material, want)
			}
		})
	}
}

func TestSolverAgreesWithPlainSearch(t *testing.T) {
	plain, scores := games.WithPlainSearch(t.Context()), map[int]int{}
	for seed := range uint64(60) {
		p := chess.Random(games.Seeded(seed), 3+int(seed%2), 3, []string{"KRk", "Kkp", "KPkp", "KQkr", "KNkr"}[seed%5])
		own, err := solve.Score(t.Context(), p)
		want, plainErr := solve.Score(plain, p)
		if own.Score != want.Score || err != nil || plainErr != nil {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, own, err, want, plainErr)
		}
		scores[own.Score]++
	}
	if len(scores) != 3 {
		t.Errorf("the scores met were %v", scores)
	}
}

func TestManyMen(t *testing.T) {
	for fen, want := range map[string]int{
		"r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq": 1,
		"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq":       -1,
		"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w":                           0, // neither king gets through
	} {
		if got, err := solve.Score(t.Context(), chess.MustParse(fen)); got.Score != want || err != nil {
			t.Errorf("%s: got %v, %v; want %d", fen, got, err, want)
		}
	}
}
