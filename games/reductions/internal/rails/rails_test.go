package rails

import (
	"errors"
	"flag"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
	"github.com/gamenotes/gamenotes/games/rules/toppling"
)

var circuits = flag.Int("circuits", 8, "how many random circuits to try on every input")

// The output varies with the seed, so that some gates are unused or come after it.
func TestEveryInputWithOneLayout(t *testing.T) {
	const inputs, further = 4, 20
	for seed := range *circuits {
		gates := circuitvalue.Random(games.Seeded(uint64(seed)), inputs, further).Gates()
		layouts := map[string]bool{}
		for values := range 1 << inputs {
			for i := range inputs {
				gates[i].Kind = []circuitvalue.Kind{circuitvalue.Zero, circuitvalue.One}[values>>i&1]
			}
			c := circuitvalue.New(len(gates)-1-seed%len(gates), gates...)
			p := Standard().Compile(c)
			if p.Final().GoalFallen() != c.Value() {
				t.Fatalf("wrong for\n%v", c)
			}
			layouts[strings.ReplaceAll(p.String(), "v", "│")] = true
		}
		if len(layouts) != 1 {
			t.Fatalf("seed %d: the inputs' values change more than the starters", seed)
		}
	}
}

func TestGatesKeepTheirContracts(t *testing.T) {
	for _, g := range Standard().Gadgets() {
		runs, err := g.Verify(t.Context())
		if err != nil {
			t.Error(err)
		}
		rows, cols := g.Board().Size()
		t.Logf("%s: %d × %d, %d runs", g.Name(), rows, cols, runs)
	}
}

func TestBrokenPartsAreCaught(t *testing.T) {
	leaky := toppling.NewGadget("crossover with no one-way lines", toppling.MustParse("├┤"), "a b", "b′ a′")
	for name, kit := range map[string]Kit{"crossover": NewKit(leaky, toppling.Both()), "both": NewKit(toppling.Crossover(), toppling.Merge())} {
		var faults error
		for _, g := range kit.Gadgets() {
			_, err := g.Verify(t.Context())
			faults = errors.Join(faults, err)
		}
		wrong := false
		for c := range (circuitvalue.Circuit{}).Samples().Small {
			wrong = wrong || kit.Compile(c).Final().GoalFallen() != c.Value()
		}
		if faults == nil || !wrong {
			t.Errorf("a broken %s: the gadgets give %v, and a circuit is wrong: %v", name, faults, wrong)
		}
	}
}

func TestHugeCircuitIsRefused(t *testing.T) {
	if err := Standard().Refusal(circuitvalue.Random(games.Seeded(1), 100, 20_000)); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}
