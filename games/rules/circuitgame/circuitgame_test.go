package circuitgame_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/circuitgame"
	"github.com/gamenotes/gamenotes/games/solve"
)

// A heap of up to three counters, in unary. Move 0 takes one, and move 1 two.
const heap = `movebits 1; length 3
	legal = p0 & (!m0 | p1)
	p0' = (!m0 & p1) | (m0 & p2); p1' = !m0 & p2; p2' = 0`

func Example() {
	for _, start := range []string{"110", "111"} {
		fmt.Println(solve.Decide(context.Background(), circuitgame.MustParse("position "+start+";"+heap)))
	}
	// Output:
	// yes: 1 <nil>
	// no <nil>
}

func TestConformance(t *testing.T) {
	if _, err := gametest.Impartial(t.Context(), circuitgame.MustParse("position 111;"+heap),
		gametest.Parser(circuitgame.Parse), gametest.Also(circuitgame.Position{})); err != nil {
		t.Error(err)
	}
}

func constants(bits []bool) (wires []logic.Wire) {
	for _, bit := range bits {
		wires = append(wires, map[bool]logic.Wire{true: logic.True, false: logic.False}[bit])
	}
	return wires
}

func TestMovesAreWhatTheRulesFoldTo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		p := circuitgame.Random(random, random.IntN(9), random.IntN(9), 1)
		var got, want []string
		for move, next := range p.Moves {
			got = append(got, fmt.Sprint(move, constants(next.Bits())))
		}
		for move := range 1 << p.MoveBits() {
			bits := make([]bool, p.MoveBits())
			for i := range bits {
				bits[i] = move>>i&1 == 1
			}
			if legal, next := p.Rules(new(logic.Circuit), constants(p.Bits()), constants(bits)); legal == logic.True {
				want = append(want, fmt.Sprint(games.Move(strconv.Itoa(move)), next))
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%v: moves %v, want %v", p, got, want)
		}
	}
}

func TestWhoeverIsToMoveAtTheBoundLoses(t *testing.T) {
	for length := range 4 {
		d, err := solve.Decide(t.Context(), circuitgame.MustParse(fmt.Sprintf("position; movebits 0; length %d; legal = 1", length)))
		if err != nil || d.Verdict != games.VerdictOf(length%2 == 1) {
			t.Errorf("length %d: %v, %v", length, d, err)
		}
	}
}

func TestText(t *testing.T) {
	const want = "position 10; movebits 1; length 2; g0 = p1 ∧ ¬m0; g1 = p0 ⊕ g0; g2 = m0 ∨ g1; legal = g2; p0' = p0; p1' = 1"
	for _, text := range []string{want, "\ufeff# a game\r\n\tPOSITION 10 \r\n\r\nMoveBits 1;length 2\r\nLegal=m0|p0^p1&~m0\r\np1′ = 1"} {
		if p, err := circuitgame.Parse(text); err != nil || p.String() != want {
			t.Errorf("%q is read as %v, %v", text, p, err)
		}
	}
	const sizes = "position 1; movebits 1; length 2\n"
	for text, want := range map[string]string{
		"":                               `expected "position"`,
		"position 12":                    "each 0 or 1",
		"position 1 0":                   "the end of the statement",
		"position 1; movebits 17":        "from 0 to 16",
		"position 1; movebits 1; length": "length takes a whole number",
		sizes:                            "which moves are legal",
		sizes + "legal = m1":             "line 2, column 9",
		sizes + "legal = m0 p0":          "an operator",
		sizes + "legal = (m0":            `expected ")"`,
		sizes + "legal = m0 + p0":        "no meaning",
		sizes + "legal = 1; p0 = 0":      "already has a value",
		sizes + "legal = 1; p1' = 0":     "not one of the position's 1 bits",
		sizes + "legal =" + strings.Repeat("(", 1e5): "nested",
		want + ";" + want: "holds 2 positions",
	} {
		if p, err := circuitgame.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, %v; want an error with %q", text, p, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("position 111;" + heap)
	f.Add("position; movebits 2; length 0; x = ¬(m0 ⊕ m1); legal = x ∨ 0")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := circuitgame.Parse(text); err == nil {
			if again, err := circuitgame.Parse(p.String()); err != nil || again.String() != p.String() {
				t.Fatalf("%v is read back as %v, %v", p, again, err)
			}
		}
	})
}
