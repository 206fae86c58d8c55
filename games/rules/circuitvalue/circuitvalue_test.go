package circuitvalue_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
)

func Example() {
	c := circuitvalue.MustParse("x = 1; y = 0; output (x | y) & !(x & y)")
	fmt.Println(c)
	fmt.Println(c.Value(), c.Monotone())
	// Output:
	// x = 1; y = 0; g1 = x ∨ y; g2 = x ∧ y; g3 = ¬g2; g4 = g1 ∧ g3; output g4
	// true false
}

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff# a circuit\r\n\tx=1 \r\n\r\nOUTPUT x|x^~x&0": "x = 1; g1 = ¬x; g2 = 0; g3 = g1 ∧ g2; g4 = x ⊕ g3; g5 = x ∨ g4; output g5",
		"a = !0; g1 = 1; b = a; output b":                    "g2 = 0; a = ¬g2; g1 = 1; output a",
		"x₁′ = 0; output x₁′ & x₁′":                          "x₁′ = 0; g1 = x₁′ ∧ x₁′; output g1",
	} {
		if c, err := circuitvalue.Parse(text); err != nil || c.String() != want {
			t.Errorf("%q is read as %v, %v", text, c, err)
		}
	}
	for text, want := range map[string]string{
		"":                                   "no output",
		"x = 1":                              "no output",
		"x = 1; x = 0":                       "already has a value",
		"x = 1\ny = x & z":                   `line 2, column 9: "z" has no value yet`,
		"x = x; output x":                    "no value yet",
		"1 = 0":                              "a name to define",
		"x 1":                                `expected "="`,
		"output (1":                          `expected ")"`,
		"output 1 0":                         "an operator",
		"output 1 &":                         "expected a name",
		"output 1 + 1":                       "no meaning",
		"output 1; output 0":                 "holds 2 positions",
		"output " + strings.Repeat("(", 1e5): "nested",
	} {
		if c, err := circuitvalue.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, %v; want an error with %q", text, c, err, want)
		}
	}
}

func TestAnAdderAdds(t *testing.T) {
	const bits = 4
	var c logic.Circuit
	var sum []logic.Wire
	carry := logic.False
	for range bits {
		a, b := c.Input("a"), c.Input("not a name")
		sum, carry = append(sum, c.Xor(a, b, carry)), c.If(c.Equal(a, b), a, carry)
	}
	for n := range 1 << (2 * bits) {
		a, b := n>>bits, n%(1<<bits)
		var values []bool
		for i := range bits {
			values = append(values, a>>i&1 == 1, b>>i&1 == 1)
		}
		for i, output := range append(sum, carry, logic.False) {
			if got := circuitvalue.From(&c, output, values...); got.Value() != ((a+b)>>i&1 == 1) {
				t.Fatalf("bit %d of %d + %d is wrong in %v", i, a, b, got)
			}
		}
	}
}

func TestSamplesParseBackAndShrink(t *testing.T) {
	samples, random := circuitvalue.Circuit{}.Samples(), rand.New(rand.NewPCG(1, 1))
	all := []circuitvalue.Circuit{{}}
	for c := range samples.Small {
		all = append(all, c)
	}
	if want := 1 + 4*(1+14+14*30); len(all) != want {
		t.Errorf("%d circuits, want %d", len(all), want)
	}
	for range 100 {
		all = append(all, samples.Random(random))
	}
	for _, c := range all {
		if again, err := circuitvalue.Parse(c.String()); err != nil || again.String() != c.String() || again.Value() != c.Value() {
			t.Fatalf("%v is read back as %v, %v", c, again, err)
		}
		for simpler := range samples.Simpler(c) {
			if circuitvalue.New(simpler.Output(), simpler.Gates()...).Size() != c.Size()-1 {
				t.Fatalf("%v is not one gate simpler than %v", simpler, c)
			}
		}
	}
	if c := circuitvalue.RandomMonotone(games.Seeded(1), 5, 50); !c.Monotone() || c.Size() != 55 || circuitvalue.Random(games.Seeded(1), 5, 50).Monotone() {
		t.Error(c)
	}
}

func TestNewRefuses(t *testing.T) {
	for want, g := range map[string]circuitvalue.Gate{
		"needs a name":    {Name: "a b"},
		"an earlier gate": {Name: "x"},
		"no known kind":   {Name: "y", Kind: 9},
		"∧ takes 2":       {Name: "y", Kind: circuitvalue.And, Inputs: []int{0}},
		"earlier gates":   {Name: "y", Kind: circuitvalue.Not, Inputs: []int{1}},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %q", got, want)
				}
			}()
			circuitvalue.New(1, circuitvalue.Gate{Name: "x"}, g)
		}()
	}
}

func TestInterruptedIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if d, err := (circuitvalue.Circuit{}).Decide(ctx); !errors.Is(err, games.ErrUnknown) || d.Verdict != games.Unknown {
		t.Error(d, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("x = 1; y = ¬x ⊕ (0 | x); output y & x")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := circuitvalue.Parse(text); err == nil {
			if again, err := circuitvalue.Parse(c.String()); err != nil || again.String() != c.String() {
				t.Fatalf("%v is read back as %v, %v", c, again, err)
			}
		}
	})
}
