package hex_test

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/hex"
	"github.com/gamenotes/gamenotes/games/solve"
)

var positions = flag.Int("positions", 300, "how many random positions to hold against the plain search")

// openings has X where Black wins by opening. Those of 6 × 6 are from Benzene's solver.
var openings = []string{
	"X",
	".X|X.",
	"..X|XXX|X..",
	"...X|..X.|.X..|X...",
	"....X|.XXXX|.XXX.|XXXX.|X....",
	".....X|.XXXXX|XXXXXX|XXXXXX|XXXXX.|X.....",
}

func checkOpenings(tb testing.TB, picture string) games.Effort {
	tb.Helper()
	rows := strings.Split(picture, "|")
	var want []games.Move
	for row, text := range rows {
		for col, c := range text {
			if c == 'X' {
				want = append(want, hex.MoveAt(row, col))
			}
		}
	}
	got, err := hex.Winning(tb.Context(), hex.Board(len(rows), len(rows)))
	if err != nil || !slices.Equal(got.Moves, want) {
		tb.Errorf("side %d: %v, %v; want %v", len(rows), got, err, want)
	}
	return got.Effort
}

func TestOpenings(t *testing.T) {
	for _, picture := range openings {
		checkOpenings(t, picture)
	}
}

// The target is 10 times Benzene's time, which is 5.2 s.
func BenchmarkOpenings6x6(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(checkOpenings(b, openings[5]).Nodes), "positions")
	}
}

func winnerOf(ctx context.Context, t *testing.T, p hex.Position) games.Player {
	t.Helper()
	result, err := solve.Winner(solve.WithOneMove(ctx), p)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return games.Player((1 - result.Score) / 2)
}

// Whoever has the shorter way wins, even moving second, by a pairing strategy.
func TestTheShorterWayWins(t *testing.T) {
	for side := 1; side <= 5; side++ {
		if p := hex.Board(side+1, side); winnerOf(t.Context(), t, p) != games.Right {
			t.Errorf("Black wins %v", p)
		}
		if p := hex.New(side, side+1, games.Right, func(int, int) hex.Stone { return hex.Empty }); winnerOf(t.Context(), t, p) != games.Left {
			t.Errorf("White wins %v", p)
		}
	}
}

func unfinished(random *rand.Rand, leastEmpty, mostEmpty int) hex.Position {
	for {
		rows, cols := 3+random.IntN(4), 3+random.IntN(4)
		if p := hex.Random(games.Seeded(random.Uint64()), rows, cols, min(rows*cols, leastEmpty+random.IntN(mostEmpty-leastEmpty+1))); !p.Over() {
			return p
		}
	}
}

func TestWinningMovesAgreeWithThePlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range *positions {
		p := unfinished(random, 5, 10)
		fast, err := hex.Winning(t.Context(), p)
		plain, plainErr := hex.Winning(games.WithPlainSearch(t.Context()), p)
		if err != nil || plainErr != nil || !slices.Equal(fast.Moves, plain.Moves) {
			t.Fatalf("%v: %v, %v; by the plain search %v, %v", p, fast, err, plain, plainErr)
		}
	}
}

// These are too large for the plain search, and deep enough for pruning to matter.
func TestEachAnswerFollowsFromThoseAMoveLater(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range *positions {
		p := unfinished(random, 16, 28)
		var want []games.Move
		for move, next := range p.Moves {
			if winnerOf(t.Context(), t, next) == p.Mover() {
				want = append(want, move)
			}
		}
		all, _ := hex.Winning(t.Context(), p)
		best, _ := p.SolveScore(t.Context(), -1, 1)
		if !slices.Equal(all.Moves, want) || (best.Move == "") != (want == nil) || want != nil && !slices.Contains(want, best.Move) {
			t.Fatalf("%v: %v and %q, want %v", p, all, best.Move, want)
		}
	}
}

// filled gives the empty cells that choose names to a player.
func filled(p hex.Position, player games.Player, choose func(games.Move) bool) hex.Position {
	rows, cols := p.Size()
	return hex.New(rows, cols, p.Mover(), func(row, col int) hex.Stone {
		if p.At(row, col) == hex.Empty && choose(hex.MoveAt(row, col)) {
			return [...]hex.Stone{hex.Black, hex.White}[player]
		}
		return p.At(row, col)
	})
}

func among(moves []games.Move) func(games.Move) bool {
	return func(move games.Move) bool { return slices.Contains(moves, move) }
}

func TestInsightsHoldUnderThePlainSearch(t *testing.T) {
	random, plain := rand.New(rand.NewPCG(3, 0)), games.WithPlainSearch(t.Context())
	for range *positions {
		p := unfinished(random, 6, 11)
		in, err := hex.Inspect(p)
		if err != nil {
			t.Fatal(err)
		}
		winner := winnerOf(plain, t, p)
		q := filled(filled(p, games.Left, among(in.Captured[0])), games.Right, among(in.Captured[1]))
		if q = filled(q, winner.Opponent(), among(in.Dead)); winnerOf(plain, t, q) != winner {
			t.Fatalf("%v: filling in changes the winner: %v", p, in)
		}
		if in.Decided {
			q = filled(p, in.Winner.Opponent(), func(move games.Move) bool { return !among(in.Carrier)(move) })
			if winnerOf(plain, t, q) != in.Winner {
				t.Fatalf("%v: the carrier is not enough: %v", p, in)
			}
			continue
		}
		for move, next := range p.Moves {
			if !among(in.MustPlay)(move) && winnerOf(plain, t, next) == p.Mover() {
				t.Fatalf("%v: %s wins, but %v", p, move, in)
			}
		}
	}
}

// A wall of White's leaves a gap at one cell, far down a board of 10,000.
func TestLargeBoardsWithFewEmptyCells(t *testing.T) {
	for _, mover := range []games.Player{games.Left, games.Right} {
		p := hex.New(100, 100, mover, func(row, col int) hex.Stone {
			switch {
			case row == 90 && col == 70, row%8 == 3 && col%10 == 5 && row < 88:
				return hex.Empty
			case row == 90:
				return hex.White
			}
			return hex.Black
		})
		if got, err := hex.Winning(t.Context(), p); err != nil || !slices.Equal(got.Moves, []games.Move{"bs91"}) {
			t.Errorf("%v to move: %v, %v", mover, got, err)
		}
	}
}

func TestTooManyEmptyCellsGoToTheGeneralSearch(t *testing.T) {
	if winnerOf(t.Context(), t, hex.Board(1, 200)) != games.Left {
		t.Error("Black loses a board of one row")
	}
	if _, err := hex.Inspect(hex.Board(12, 12)); err == nil {
		t.Error("Inspect takes 144 empty cells")
	}
}

func TestOutOfBudgetIsUnknown(t *testing.T) {
	brief, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	for _, ctx := range []context.Context{brief, games.WithMemory(t.Context(), 2000)} {
		if result, err := solve.Winner(ctx, hex.Board(11, 11)); !errors.Is(err, games.ErrUnknown) || result.Answer() != "unknown" {
			t.Errorf("Winner: %v, %v", result, err)
		}
		if result, err := hex.Winning(ctx, hex.Board(11, 11)); !errors.Is(err, games.ErrUnknown) || result.String() != "unknown" {
			t.Errorf("Winning: %v, %v", result, err)
		}
	}
}
