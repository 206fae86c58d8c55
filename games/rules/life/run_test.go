package life_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/life"
)

var soups = flag.Int("soups", 60, "how many random patterns each comparison takes")

func randomRule(random *rand.Rand) string {
	if random.IntN(3) == 0 {
		return "B3/S23"
	}
	counts := func() (digits string) {
		for n := range 9 {
			if random.IntN(3) == 0 {
				digits += fmt.Sprint(n)
			}
		}
		return digits
	}
	return "B" + counts() + "/S" + counts()
}

// randomSoup is on any board, whose sides fall on both sides of a tile's.
func randomSoup(random *rand.Rand, longest int) life.Pattern {
	width, height := 1+random.IntN(1+random.IntN(longest)), 1+random.IntN(1+random.IntN(longest))
	soup, rule := life.Random(games.Seeded(random.Uint64()), width, height), randomRule(random)
	if board := random.IntN(3); board < 2 {
		return soup.Under(fmt.Sprintf("%s:%c%d,%d", rule, "TP"[board], width+random.IntN(2)*random.IntN(longest), height))
	}
	return soup.Shift(random.IntN(99), -random.IntN(99)).Under(rule)
}

func TestRunAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range *soups {
		start := randomSoup(random, 110)
		fast, plain := start, start
		// Each run takes up the work of the last.
		for range 3 {
			generations := random.IntN(13)
			fast = run(t, fast, generations)
			plain, _ = plain.Run(games.WithPlainSearch(t.Context()), generations)
			if !fast.Equal(plain) || !life.MustParse(fast.String()).Equal(fast) || !life.MustParse(fast.Macrocell()).Equal(fast) {
				t.Fatalf("from %vgot %vwant %v", start, fast, plain)
			}
		}
	}
}

func TestRunsAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range *soups / 4 {
		start := life.Random(games.Seeded(random.Uint64()), 16, 16)
		p, total := start, 0
		for range 12 {
			generations := random.IntN(1 << random.IntN(20))
			p, total = run(t, p, generations), total+generations
		}
		if !p.Equal(run(t, start, total)) {
			t.Fatalf("%v differs at generation %d", start, total)
		}
	}
}

// The methuselahs' figures are the well-known ones, and the soup's are bgolly 3.3's.
func TestKnownPopulations(t *testing.T) {
	soup := life.Random(games.Seeded(1), 512, 512)
	for _, c := range []struct {
		p                      life.Pattern
		generation, population int
	}{
		{rPentomino, 1103, 116}, {acorn, 5206, 633}, {acorn, 1 << 50, 633}, {gosperGun, 1000, 213},
		{soup, 0, 130965}, {soup, 16384, 11122}, {soup.Under("B3/S23:T512,512"), 4096, 8182},
	} {
		if got := run(t, c.p, c.generation).Population(); got.Int64() != int64(c.population) {
			t.Errorf("generation %d has %v cells, want %d", c.generation, got, c.population)
		}
	}
}

func TestBeyond64Bits(t *testing.T) {
	// The gun adds a glider every 30 generations.
	gliders := twoTo(200)
	census, err := gosperGun.Census(t.Context(), new(big.Int).Mul(gliders, big.NewInt(30)))
	if want := gliders.Mul(gliders, big.NewInt(5)).Add(gliders, big.NewInt(36)); err != nil || census.Answer() != want.String() {
		t.Errorf("got %v, %v; want %v", census, err, want)
	}
	if !life.MustParse(census.Pattern.String()).Equal(census.Pattern) {
		t.Error("its text does not parse back")
	}
	// Only the corners of a solid square survive, and a cell is born beside each other one of its rim.
	want := new(big.Int).Sub(twoTo(102), big.NewInt(4))
	if got := run(t, life.MustParse(solid(100)), 1).Population(); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
	p := aGlider.Under("B3/S23:T31,20")
	rest := new(big.Int).Mod(twoTo(500), big.NewInt(4*31*20))
	if got, err := p.RunBig(t.Context(), twoTo(500)); err != nil || !got.Equal(run(t, p, int(rest.Int64()))) {
		t.Errorf("on a torus got %v, %v", got, err)
	}
	// It crosses the edges of a vast torus, and comes home.
	if vast := aGlider.Under("B3/S23:T2000000000,1000000000"); !run(t, vast, 8e9+4).Equal(vast.Shift(1, 1)) {
		t.Error("on a vast torus the glider is lost")
	}
	if got := run(t, aGlider.Under("B3/S23:P2000000000"), 4e8); !got.Equal(aGlider.Shift(1e8, 1e8).Under("B3/S23:P2000000000")) {
		t.Errorf("in the largest box got %v", got)
	}
}

func TestLimits(t *testing.T) {
	const budget = 1 << 20
	tight := games.WithMemory(t.Context(), budget)
	free, _ := acorn.Census(t.Context(), twoTo(40))
	kept, err := acorn.Census(tight, twoTo(40))
	if err != nil || !kept.Pattern.Equal(free.Pattern) || kept.Memory > budget || free.Memory < 2*budget {
		t.Errorf("got %v in %d bytes, %v; and in %d bytes %v", kept, kept.Memory, err, free.Memory, free)
	}
	chaos := life.Random(games.Seeded(1), 64, 64).Under("B2/S")
	for _, p := range []life.Pattern{life.Random(games.Seeded(1), 4000, 500), chaos, aGlider.Under("B0/S:T1000000")} {
		if census, err := p.Census(games.WithMemory(t.Context(), budget/8), twoTo(12)); !errors.Is(err, games.ErrMemory) || census.Answer() != "unknown" {
			t.Errorf("%s: got %v, %v", p.Rule(), census, err)
		}
	}
	for _, p := range []life.Pattern{chaos, chaos.Under("B2/S:T500")} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := p.RunBig(ctx, twoTo(80)); !errors.Is(err, games.ErrUnknown) || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", p.Rule(), err)
		}
		cancel()
	}
	for _, generations := range []*big.Int{big.NewInt(-1), twoTo(1000)} {
		if _, err := aGlider.RunBig(t.Context(), generations); err == nil || errors.Is(err, games.ErrUnknown) {
			t.Errorf("got %v", err)
		}
	}
}
