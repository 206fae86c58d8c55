package chess_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/chess"
	"github.com/gamenotes/gamenotes/games/solve"
)

// The six positions of the Chess Programming Wiki's "Perft Results", with its counts.
var perfts = []struct {
	fen    string
	counts []int64
}{
	{chess.Start().String(), []int64{20, 400, 8902, 197_281, 4_865_609, 119_060_324}},
	{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", []int64{48, 2039, 97_862, 4_085_603, 193_690_690}},
	{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", []int64{14, 191, 2812, 43_238, 674_624, 11_030_083}},
	{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", []int64{6, 264, 9467, 422_333, 15_833_292}},
	{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", []int64{44, 1486, 62_379, 2_103_487, 89_941_194}},
	{"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", []int64{46, 2079, 89_890, 3_894_594, 164_075_551}},
}

func checkPerft(tb testing.TB, most int64) {
	tb.Helper()
	for _, c := range perfts {
		for i, want := range c.counts {
			if want > most {
				break
			}
			if got, err := chess.Perft(tb.Context(), chess.MustParse(c.fen), i+1); got != want || err != nil {
				tb.Errorf("%s, %d plies: got %d, %v; want %d", c.fen, i+1, got, err, want)
			}
		}
	}
}

func TestPerft(t *testing.T) { checkPerft(t, 5_000_000) }

func BenchmarkPerft(b *testing.B) {
	for b.Loop() {
		checkPerft(b, 200_000_000)
	}
}

func TestConformance(t *testing.T) {
	for _, fen := range []string{"2k/3/R1K w", "k1/p1/2/1P/1K b"} {
		if _, err := gametest.Scored(t.Context(), chess.MustParse(fen)); err != nil {
			t.Error(err)
		}
	}
}

func TestRandomGamesParseBackAndReplay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	wide := "r12k15r/pppppppppppppppppppppppppppppp/30/30/30/30/PPPPPPPPPPPPPPPPPPPPPPPPPPPPPP/RNBQ9K15R w KQkq"
	for _, fen := range []string{perfts[1].fen, perfts[3].fen, wide, "k/r/p/1/1/P/N/K", "kq/pp/2/2/2/2/PP/KQ"} {
		p := chess.MustParse(fen)
		for range 60 {
			var names []games.Move
			for name, next := range p.Moves {
				if replayed, err := p.After(name); replayed != next || err != nil || slices.Contains(names, name) {
					t.Fatalf("%s in %v: got %v, %v; want %v", name, p, replayed, err, next)
				}
				names = append(names, name)
			}
			if chess.MustParse(p.String()) != p {
				t.Fatalf("%v does not parse back", p)
			}
			if len(names) > 0 {
				p, _ = p.After(names[random.IntN(len(names))])
			}
		}
	}
}

func TestNotation(t *testing.T) {
	for _, c := range []struct{ from, moves, want string }{
		{chess.Start().String(), "e4 c5 Nf3", "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"},
		{chess.Start().String(), "e2e4 a6 e5! f5", "rnbqkbnr/1pppp1pp/p7/4Pp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3"},
		{"r3k2r/8/8/8/8/8/8/R3K2R w KQkq", "0-0 O-O-O", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
		{"1k8/10/10/R4K3R w KQ", "O-O-O", "1k8/10/10/3KR4R b - - 1 1"},
		{"7k/8/8/Q1Q5/8/Q7/8/1K6 w", "Qa5b4 Kh7 Qcc3 Kg8 Qbb3+", "6k1/8/8/8/8/QQQ5/8/1K6 b - - 5 3"},
		{"k2/2P/K2 w", "c2c3r", "k1R/3/K2 b - - 0 1"},
	} {
		var moves []games.Move
		for move := range strings.FieldsSeq(c.moves) {
			moves = append(moves, games.Move(move))
		}
		if got, err := chess.MustParse(c.from).After(moves...); got.String() != c.want {
			t.Errorf("%s: got %v, %v; want %s", c.moves, got, err, c.want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "no position",
		"k2/3/2K\nk2/3/2K":          "line 2: a second position",
		"\nk2/4/2K":                 "line 2: rank 2 has 4 squares, but rank 3 has 3",
		"k2/1é1/2K":                 "rank 2: 'é' is not",
		"k2//2K":                    "rank 2: it has no squares",
		"k99999999999999999999K":    "at most 1000000 squares",
		"k2/3/3":                    "White has 0 and Black 1",
		"k1P/3/2K":                  "pawn on c3",
		"k1R/3/2K w":                "Black is in check",
		"k2/3/2K x":                 `not "x"`,
		"k2/3/2K w K":               "needs a rook on c1",
		"k2/3/2K w - b2":            "no pawn of Black's",
		"k2/3/2K w - - 0 -1":        `not with "-1"`,
		"k7/8/8/8/P7/8/8/7K w - a3": "no pawn of Black's",
	} {
		if _, err := chess.Parse(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	all, err := chess.ParseAll("\ufeff# two\r\n\tk../.../..K  \r\n\r\nk2/3/2K w - - bm Kc2; id \"a\";")
	if err != nil || len(all) != 2 || all[0] != all[1] {
		t.Errorf("got %v, %v", all, err)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range perfts {
		f.Add(c.fen)
	}
	f.Add("k1/2/2/pP/2/2/2/K1 w - a6")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := chess.Parse(text)
		if rows, cols := p.Size(); err != nil || rows*cols > 400 {
			return
		}
		for _, next := range p.Moves {
			if again, err := chess.Parse(next.String()); again != next {
				t.Errorf("%v parses as %v, %v", next, again, err)
			}
		}
	})
}

func TestSpentBudgetIsUnknown(t *testing.T) {
	small := games.WithMemory(t.Context(), 1<<18)
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	for _, ctx := range []context.Context{small, stopped} {
		mate, mateErr := chess.Mate(ctx, chess.Start(), 20)
		ending, endingErr := chess.Endgame(ctx, 8, 8, "KQkr")
		score, scoreErr := solve.Score(ctx, chess.Start())
		for i, err := range []error{mateErr, endingErr, scoreErr} {
			if answer := []games.Result{mate, ending, score}[i].Answer(); answer != "unknown" || !errors.Is(err, games.ErrUnknown) {
				t.Errorf("solver %d: got %s, %v", i, answer, err)
			}
		}
	}
}
