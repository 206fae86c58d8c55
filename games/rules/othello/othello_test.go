package othello_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/othello"
)

var deep = flag.Bool("deep", false, "count moves to depth 12, and solve late 6 × 6 openings")

func after(t *testing.T, p othello.Position, moves ...games.Move) othello.Position {
	t.Helper()
	p, err := p.After(moves...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func movesOf(text string) (moves []games.Move) {
	for name := range strings.FieldsSeq(text) {
		moves = append(moves, games.Move(name))
	}
	return moves
}

// The counts are OEIS A124004.
func TestPerft(t *testing.T) {
	counts := []int64{1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056}
	if *deep {
		counts = append(counts, 212258216, 1939879668)
	}
	for depth, want := range counts {
		if got, err := othello.Perft(t.Context(), othello.Board(8, 8), depth); got != want || err != nil {
			t.Errorf("depth %d: %d, %v; want %d", depth, got, err, want)
		}
		if depth > 7 {
			continue
		}
		if got, err := othello.Perft(games.WithPlainSearch(t.Context()), othello.Board(8, 8), depth); got != want || err != nil {
			t.Errorf("depth %d by the plain rules: %d, %v; want %d", depth, got, err, want)
		}
	}
}

// The counts are OEIS A124005.
func TestDistinctPositions(t *testing.T) {
	level := map[string]othello.Position{"": othello.Board(8, 8)}
	for ply, want := range []int{4, 12, 54, 236, 1288, 7092, 42614} {
		next := map[string]othello.Position{}
		for _, p := range level {
			for q := range p.Continuations {
				next[string(q.AppendKey(nil))] = q
			}
		}
		if level = next; len(level) != want {
			t.Errorf("after %d moves: %d positions; want %d", ply+1, len(level), want)
		}
	}
}

func TestPerftAgreesWithThePlainRulesThroughPasses(t *testing.T) {
	for seed := range uint64(200) {
		p, depth := othello.Random(games.Seeded(seed), 2+int(seed%7), 2+int(seed/7%7), 6), int(seed%9)
		fast, _ := othello.Perft(t.Context(), p, depth)
		if plain, err := othello.Perft(games.WithPlainSearch(t.Context()), p, depth); fast != plain || err != nil {
			t.Fatalf("%v to depth %d: %d, and %d by the plain rules, %v", p, depth, fast, plain, err)
		}
	}
}

// Feinstein's perfect game on 6 × 6 ends 16 to 20.
func TestFeinsteinsLine(t *testing.T) {
	line := movesOf("c2 b4 c5 d2 e4 e3 d1 c1 b1 d5 d6 f4 b3 b2 f3 f2 e2 b6 a4 c6 a6 a2 b5 a5 e6 e5 a3 a1 f5 f6 pass e1 f1")
	if black, white := after(t, othello.Board(6, 6), line...).Discs(); black != 16 || white != 20 {
		t.Errorf("it ends %d to %d", black, white)
	}
	from := 13
	if *deep {
		from = 6
	}
	for made := from; made <= len(line); made++ {
		if best, err := after(t, othello.Board(6, 6), line[:made]...).SolveScore(t.Context(), -36, 36); best.Score != -4 || err != nil {
			t.Errorf("after %d moves: %d, %v", made, best.Score, err)
		}
	}
}

func TestIllegalMoves(t *testing.T) {
	for move, want := range map[games.Move]string{
		"d4": "taken", "a1": "flip nothing", "i1": "ends at h8", "a9": "ends at h8", "pass": "may not pass",
		"": "a column and a row", "d03": "a column and a row", "d+3": "a column and a row", "3": "a column and a row",
		"zzzzzzzzzzzzzzzzzzzz1": "a column and a row",
	} {
		if _, err := othello.Board(8, 8).After(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", move, err, want)
		}
	}
	if _, err := othello.MustParse("XX.").After(othello.Pass); err == nil {
		t.Error("a pass is allowed after the end")
	}
	if p := after(t, othello.Board(4, 56), "AB1"); p.At(1, 27) != othello.Black {
		t.Errorf("ab1 gives %v", p)
	}
}

func TestParse(t *testing.T) {
	const start = "...........................OX......XO..........................."
	for text, want := range map[string]string{
		"8x8": "8x8", "2 × 3 O": "OX.|XO. O", "0x0": "0x0", "ox|xo": "2x2",
		".XO|XO. O": ".XO|XO. O", "-bw|*o_ white": ".XO|XO. O", "X O": "XO X", "X|O O": "X|O O",
		"O O to move": "O O to move",
		"\ufeff# a game\r\n\t. X O\r\n\tX O O # two\r\n\t# then\r\n\tWhite to move\r\n": ".XO|XOO O",
		".XO\nXO. O":          ".XO|XO. O",
		start + " X; D3:+0; ": "8x8",
	} {
		if p, err := othello.Parse(text); err != nil || p.String() != want {
			t.Errorf("%q: %v, %v; want %s", text, p, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "no board", "O to move": "no board", "1x5": "line 1: the four", "\n\nXO\nX": "line 4", "X?": "line 1, column 2",
		"8x8\n6x6": "line 2: a second", "XO Z": "not a cell", "9999x9999": "at most", "99999999999999999999x2": "out of range",
		"XO\nOX\nO": "line 3", "XO|OX O\nX to move": "a second",
	} {
		if _, err := othello.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
	if all, err := othello.ParseAll("4x4\nXO|.. O\nXO\n.. O\nOX\n..\n\nX.O"); len(all) != 5 || err != nil {
		t.Errorf("%v, %v", all, err)
	}
}

func TestALargeBoardParsesBack(t *testing.T) {
	p := after(t, othello.Board(1002, 1002), othello.MoveAt(499, 500))
	if q, err := othello.Parse(p.String()); err != nil || string(q.AppendKey(nil)) != string(p.AppendKey(nil)) {
		t.Error("it does not:", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"4x4 O", ".XO|XO. O", "X\nO to move", "X O\nO X", "# c\n\nXO"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := othello.Parse(text)
		if rows, cols := p.Size(); err == nil && rows*cols < 1e4 {
			if q, err := othello.Parse(p.String()); err != nil || string(q.AppendKey(nil)) != string(p.AppendKey(nil)) {
				t.Errorf("%q prints as %v, which reads as %v, %v", text, p, q, err)
			}
		}
	})
}
