package gliders_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
	"github.com/gamenotes/gamenotes/games/rules/life/gliders"
	"github.com/gamenotes/gamenotes/games/rules/minsky"
	"github.com/gamenotes/gamenotes/internal/testenv"
)

func TestTruthTables(t *testing.T) {
	const a, b = "0011", "0101"
	for _, c := range []struct {
		part    gliders.Part
		in, out string
	}{
		{gliders.Gun(), "", "1111"}, {gliders.GosperGun(), "", "1111"}, {gliders.Thinning(360), "", "1111"},
		{gliders.Eater(), a, ""}, {gliders.Turn(), a, "1100"}, {gliders.Not(), a, "1100"}, {gliders.Reflector(), b, b},
		{gliders.Delay(1001), b, b}, {gliders.Shift(-33), b, b}, {gliders.FanOut(), b, b + " " + b},
		{gliders.Annihilation(), a + " " + b, "0010 0100"}, {gliders.Crossover(), a + " " + b, a + " " + b},
		{gliders.And(), a + " " + b, "0001"}, {gliders.Or(), a + " " + b, "0111"},
		{gliders.Kickback(), "1 1", "0 0 1"}, {gliders.Kickback(), "1 0", "1 0 0"},
	} {
		if out, err := c.part.Run(t.Context(), strings.Fields(c.in)...); err != nil || strings.Join(out, " ") != c.out {
			t.Errorf("%s gives %q, %v on %q, want %q", c.part.Name(), out, err, c.in, c.out)
		}
	}
}

func TestToolkit(t *testing.T) {
	for _, p := range gliders.Toolkit() {
		if err := p.Verify(t.Context()); err != nil {
			t.Error(err)
		}
	}
}

// withInputs gives input i the value of bit i.
func withInputs(c circuitvalue.Circuit, bits int) circuitvalue.Circuit {
	gates := c.Gates()
	for i, g := range gates {
		if len(g.Inputs) == 0 {
			gates[i].Kind = []circuitvalue.Kind{circuitvalue.Zero, circuitvalue.One}[bits&1]
			bits >>= 1
		}
	}
	return circuitvalue.New(c.Output(), gates...)
}

func TestRandomCircuitsOnEveryInput(t *testing.T) {
	for _, gates := range []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 16, 20} {
		inputs := 1 + gates%3
		for bits := range 1 << inputs {
			c := withInputs(circuitvalue.Random(games.Seeded(uint64(gates)), inputs, gates), bits)
			if d, err := gliders.Compile(c).Query().Decide(t.Context()); err != nil || d.Verdict != games.VerdictOf(c.Value()) {
				t.Fatalf("got %v, %v for %v", d, err, c)
			}
		}
	}
}

func TestStreamsGiveEveryGateOnEveryInput(t *testing.T) {
	const inputs = 4
	for seed := range uint64(3) {
		c := circuitvalue.Random(games.Seeded(seed), inputs, 20)
		streams, want := make([]string, inputs), map[string]string{}
		for _, bits := range rand.New(rand.NewPCG(seed, 0)).Perm(1 << inputs) {
			for i := range streams {
				streams[i] += fmt.Sprint(bits >> i & 1)
			}
			for i, value := range withInputs(c, bits).Values() {
				want[c.Gates()[i].Name] += map[bool]string{false: "0", true: "1"}[value]
			}
		}
		got, err := gliders.Compile(c).Fed(streams...).Run(t.Context())
		if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("got %v, %v, want %v for %v", got, err, want, c)
		}
	}
}

func TestRegister(t *testing.T) {
	programs := []string{""}
	for i := 0; len(programs[i]) < 4; i++ {
		programs = append(programs, programs[i]+"+", programs[i]+"-", programs[i]+"?")
	}
	programs = append(programs, strings.Repeat("+", 40)+strings.Repeat("?-", 40)+"?")
	for _, start := range []gliders.Register{0, 1, 2, 3, 4, 5, 8, 13, 21, 1000, 1 << 39} {
		for _, program := range programs {
			want, legal := start, true
			var wantZero []bool
			for _, op := range program {
				want += map[rune]gliders.Register{'+': 1, '-': -1}[op]
				if legal = legal && want >= 0; op == '?' {
					wantZero = append(wantZero, want == 0)
				}
			}
			got, zero, err := start.Run(t.Context(), program)
			if (err == nil) != legal || legal && (got != want || !slices.Equal(zero, wantZero)) {
				t.Fatalf("%q on %d gives %d, %v, %v", program, start, got, zero, err)
			}
		}
	}
}

func TestMachinesRunInRegisters(t *testing.T) {
	machines := []minsky.Machine{minsky.Multiplier(3, 4), minsky.Collatz(3)}
	for seed := range uint64(20) {
		machines = append(machines, minsky.Random(games.Seeded(seed), 3, 8))
	}
	for _, m := range machines {
		want, err := m.Run(t.Context(), 100)
		testenv.Must(t, err)
		if got, err := gliders.RunMachine(t.Context(), m, 100); err != nil || got.String() != want.Machine.String() {
			t.Errorf("got %v, %v, want %v", got, err, want.Machine)
		}
	}
}

func TestBadInput(t *testing.T) {
	fault := func(_ []string, err error) error { return err }
	_, _, badOp := gliders.Register(1).Run(t.Context(), "+×")
	_, negative := gliders.Register(-1).Pattern("+")
	for want, err := range map[string]error{
		"each of the 2 inputs, not 1":   fault(gliders.And().Run(t.Context(), "1")),
		"stream 2 has 'é' after 2 bits": fault(gliders.Or().Run(t.Context(), "1", "01é1")),
		"one bit at each input":         fault(gliders.Kickback().Run(t.Context(), "11", "1")),
		"operation 2 is '×'":            badOp,
		"not -1":                        negative,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestInterruptedIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, circuit := gliders.Compile(circuitvalue.Random(games.Seeded(1), 2, 3)).Run(ctx)
	_, machine := gliders.RunMachine(ctx, minsky.Collatz(3), 10)
	for _, err := range []error{circuit, machine, gliders.VerifyGates(ctx)} {
		if !errors.Is(err, games.ErrUnknown) {
			t.Errorf("got %v", err)
		}
	}
}

func ExampleCompile() {
	halfAdder := circuitvalue.MustParse("a = 0; b = 0; sum = a ^ b; carry = a & b; output carry")
	seen, _ := gliders.Compile(halfAdder).Fed("0011", "0101").Run(context.Background())
	fmt.Println(seen["sum"], seen["carry"])
	// Output: 0110 0001
}

func ExampleRegister_Run() {
	fmt.Println(gliders.Register(2).Run(context.Background(), "-?-?+++"))
	// Output: 3 [false true] <nil>
}
