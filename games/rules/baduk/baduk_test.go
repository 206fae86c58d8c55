package baduk_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/baduk"
	"github.com/gamenotes/gamenotes/games/solve"
)

var kos = []baduk.Ko{baduk.PositionalSuperko, baduk.SituationalSuperko, baduk.SimpleKo}

func TestConforms(t *testing.T) {
	for _, ko := range kos {
		if _, err := gametest.Scored(t.Context(), baduk.Board(1, 3).WithKo(ko), gametest.Parser(baduk.Parse)); err != nil {
			t.Error(ko, err)
		}
	}
}

// The squares are from Sensei's Library, and the rows from a separate search.
func TestKnownScores(t *testing.T) {
	for text, want := range map[string]int{"1x1": 0, "1x2": 0, "1x3": 3, "1x4": 4, "1x5": 0, "2x2": 1, "3x3": 9, "1x3; komi 3.5": -1, "1x3; komi 2.5": 1} {
		if got, err := solve.Score(t.Context(), baduk.MustParse(text)); err != nil || got.Score != want {
			t.Errorf("%s: got %v, %v; want %d", text, got, err, want)
		}
	}
}

// The squares are OEIS A094777.
func TestLegalPositions(t *testing.T) {
	for side, want := range []string{"1", "57", "12675", "24318165", "414295148741", "62567386502084877", "83677847847984287628595"} {
		if got, err := baduk.LegalPositions(t.Context(), side+1, side+1); fmt.Sprint(got) != want {
			t.Errorf("side %d: got %v, %v; want %s", side+1, got, err, want)
		}
	}
	accepted := 0
	for code := range 6561 {
		var text string
		for i := range 8 {
			text, code = text+".xo"[code%3:][:1]+map[int]string{3: "|"}[i], code/3
		}
		if _, err := baduk.Parse(text); err == nil {
			accepted++
		}
	}
	if got, err := baduk.LegalPositions(t.Context(), 2, 4); fmt.Sprint(got) != fmt.Sprint(accepted) {
		t.Errorf("2 × 4: got %v, %v; the parser accepts %d", got, err, accepted)
	}
}

func TestKoRules(t *testing.T) {
	for _, c := range []struct {
		text    string
		allowed [3]bool
	}{
		{".xo.|xo.o|.xo.; C2 B2", [3]bool{false, false, false}},
		{".xo.|xo.o|.xo.; C2 D1 A1 B2", [3]bool{true, true, true}},
		{"1x2; A1 B1 pass pass", [3]bool{true, true, true}},
		{".x.; A1 C1 B1", [3]bool{false, true, true}}, // the first board again, but with White to move
		{"1x3; B1 pass A1 C1 B1", [3]bool{false, false, true}},
	} {
		for _, ko := range kos {
			if _, err := baduk.Parse(c.text + "; ko " + ko.String()); (err == nil) != c.allowed[ko] {
				t.Errorf("%s under %v: got %v", c.text, ko, err)
			}
		}
	}
}

func TestListedMovesAreTheLegalOnes(t *testing.T) {
	for seed := range uint64(300) {
		p := baduk.Random(games.Seeded(seed), 2, 3, int(seed%40))
		for _, ko := range kos {
			p := p.WithKo(ko)
			var listed []games.Move
			for move := range p.Moves {
				listed = append(listed, move)
			}
			for _, move := range []games.Move{"A1", "A2", "B1", "B2", "C1", "C2"} {
				if _, err := p.After(move); (err == nil) != slices.Contains(listed, move) {
					t.Fatalf("%v lists %v, and %s gives %v", p, listed, move, err)
				}
			}
		}
	}
}

func TestSolverAgreesWithThePlainSearch(t *testing.T) {
	for seed := range uint64(60) {
		p := baduk.Random(games.Seeded(seed), 1, 4, int(seed%7)).WithKo(kos[seed%3])
		if seed%2 == 0 {
			p = baduk.Random(games.Seeded(seed), 2, 2, 8+int(seed%9)).WithKo(kos[seed%3])
		}
		want, err := solve.Score(games.WithPlainSearch(t.Context()), p)
		if got, gotErr := solve.Score(t.Context(), p); err != nil || gotErr != nil || got.Score != want.Score {
			t.Fatalf("%v: got %v, %v; want %v, %v", p, got, gotErr, want, err)
		}
	}
}

func TestSafeStonesBoundTheScore(t *testing.T) {
	for text, want := range map[string][2]int{
		".x.x.":               {5, 5},
		".x.x.|xxxxx|.....":   {15, 15},
		".x.x.|xxxxx|o....":   {15, 15},
		".x...|xxxxx|.....":   {15, 15},
		".x.|x..|...":         {-9, 9},
		"x.x.o.o.|xxxxoooo":   {-16, 0},
		".x.xo.o.|xxxxoooo":   {0, 0},
		"o.x.x.; Black first": {-6, 6},
	} {
		if low, high := baduk.MustParse(text).ScoreRange(); [2]int{low, high} != want {
			t.Errorf("%s: got %d to %d, want %v", text, low, high, want)
		}
	}
}

func TestSGF(t *testing.T) {
	const record = "\ufeff(;FF[4]GM[1]C[a \\] and a ( ]\r\nSZ[4:3]KoMi[6.5]RU[japanese]AB[aa:ba][dc]AW[ac]AE[ba]\n;W[bb](;B[tt];W[cb];W[ca])(;B[cc]))"
	want := baduk.MustParse("x...|....|o..x; White first; komi 6.5; ko simple; B2 pass C2 pass C3")
	got, err := baduk.Parse(record)
	if err != nil || !got.Equal(want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	for seed := range uint64(20) {
		p := baduk.Random(games.Seeded(seed), 5, 30, 100).WithKo(kos[seed%3]).WithKomi(float64(seed) / 2)
		text, _ := p.SGF()
		if all, err := baduk.ParseAll(text + text); err != nil || len(all) != 2 || !all[1].Equal(p) {
			t.Fatalf("%s came back as %v, %v", text, all, err)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"": "no board", "xo": "A1 has no liberty", "2x2 A1 A1": "taken", ".x.; White first; A1": "suicide", "2x2; komi 0.3": "multiple of a half",
		"2x2; ko none": "positional, situational or simple", "2x2\n\n2x2; I1": "line 3", "2x2; pass pass A1": "over", "2x2; komi NaN": "multiple of a half",
		"(;SZ[2];B[cc])": "B[cc]: it is no point", "(;SZ[99])": "1 to 52", "(;GM[11])": "not Go", "(;B[aa]\n;AB[bb])": "line 2", "(;B[aa]": "cut short", "(;C[": "no ]",
	} {
		if _, err := baduk.ParseAll(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3x3 B2 pass", ".x|o.; White first; komi 1.5; ko simple", "(;SZ[3]AB[aa];W[bb](;B[]))"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := baduk.Parse(text); err == nil {
			if again, err := baduk.Parse(p.String()); err != nil || !again.Equal(p) {
				t.Errorf("%q came back as %v, %v", p, again, err)
			}
		}
	})
}

func TestSpentBudgetIsUnknown(t *testing.T) {
	small := games.WithMemory(t.Context(), 1<<18)
	_, solveErr := solve.Score(small, baduk.Board(9, 9))
	_, countErr := baduk.LegalPositions(small, 19, 19)
	if !errors.Is(solveErr, games.ErrUnknown) || !errors.Is(countErr, games.ErrUnknown) {
		t.Errorf("got %v and %v", solveErr, countErr)
	}
}

func Example() {
	result, _ := solve.Score(context.Background(), baduk.Board(1, 3))
	fmt.Println(result.Score, result.Line)
	// Output: 3 [B1 pass pass]
}
