package life_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/life"
)

func TestKnownFates(t *testing.T) {
	for _, c := range []struct {
		p    life.Pattern
		want string
	}{
		{life.Pattern{}, "extinct"},
		{life.MustParse("2o$2o!"), "still life"},
		{life.MustParse("2o$o!"), "still life from generation 1"},
		{life.MustParse("3o!"), "oscillator of period 2"},
		{life.MustParse("10o!"), "oscillator of period 15 from generation 2"},
		{life.MustParse("6bo$2o$bo3b3o!"), "extinct from generation 130"}, // diehard
		{aGlider, "spaceship of period 4 and offset 1, 1"},
		{life.MustParse("bo2bo$o$o3bo$4o!"), "spaceship of period 4 and offset -2, 0"},
		{aGlider.Under("B3/S23:T31,20"), "oscillator of period 2480"},
		{life.Pattern{}.Under("B0/S"), "oscillator of period 2"},
		{life.Pattern{}.Under("B0/S8"), "still life from generation 1"},
		{rPentomino, "scattering from generation 256"},
		{life.Union(life.MustParse("bo2bo$o$o3bo$4o!"), aGlider.Shift(20, 0)), "scattering from generation 64"},
	} {
		if fate, err := c.p.Fate(t.Context()); err != nil || fate.String() != c.want {
			t.Errorf("%vgot %v, %v; want %s", c.p, fate, err, c.want)
		}
	}
}

// history lists generations by plain search until one recurs, and returns its number.
func history(t *testing.T, p life.Pattern, most int) (all []life.Pattern, recurs int) {
	for len(all) < most {
		if recurs = slices.IndexFunc(all, p.Equal); recurs >= 0 {
			return all, recurs
		}
		all = append(all, p)
		p, _ = p.Run(games.WithPlainSearch(t.Context()), 1)
	}
	return all, -1
}

func TestQuestionsOnFiniteBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for trial := range 2 * *soups {
		width, height := 1+random.IntN(7), 1+random.IntN(5)
		p := life.Random(games.Seeded(random.Uint64()), width, height).Under(fmt.Sprintf("%s:%c%d,%d", randomRule(random), "TP"[trial%2], width, height))
		all, recurs := history(t, p, 500)
		if recurs < 0 {
			continue
		}
		ctx := t.Context()
		if trial%5 == 0 {
			ctx = games.WithPlainSearch(ctx)
		}
		if fate, err := p.Fate(ctx); err != nil || fate.From != recurs || fate.Period != len(all)-recurs {
			t.Fatalf("%vgot %v, %v; want %d of %d generations to recur", p, fate, err, recurs, len(all))
		}
		dies := all[recurs].Empty() && recurs == len(all)-1
		if decision, err := p.Decide(ctx); err != nil || decision.Verdict != games.VerdictOf(dies) {
			t.Fatalf("%vgot %v, %v", p, decision, err)
		}
		expectLights(ctx, t, all, life.Cell{X: random.IntN(width) - width/2, Y: random.IntN(height) - height/2})
	}
}

func expectLights(ctx context.Context, t *testing.T, all []life.Pattern, cell life.Cell) {
	t.Helper()
	first := slices.IndexFunc(all, func(p life.Pattern) bool { return p.Alive(cell.X, cell.Y) })
	got, err := all[0].Lights(ctx, cell)
	if err != nil || got.Verdict != games.VerdictOf(first >= 0) || first >= 0 && got.Generation.Int64() != int64(first) {
		t.Fatalf("%vcell %v: got %v, %v; want %d", all[0], cell, got, err, first)
	}
}

func TestLightsOnThePlane(t *testing.T) {
	for _, ship := range []life.Pattern{aGlider, life.MustParse("bo2bo$o$o3bo$4o!").Rotate(3), aGlider.Under("B3/S23:T150,150")} {
		all, _ := history(t, ship, 601)
		for offset := -5; offset <= 5; offset++ {
			for _, cell := range []life.Cell{{X: 60 + offset, Y: 60}, {X: offset, Y: 60}, {X: -50, Y: offset - 50}} {
				expectLights(t.Context(), t, all, cell)
			}
		}
	}
	if got, err := aGlider.Lights(t.Context(), life.Cell{X: 1 << 60, Y: 1 << 60}); err != nil || got.Generation.Int64() != 4*(1<<60-2) {
		t.Errorf("got %v, %v", got, err)
	}
	all, _ := history(t, rPentomino, 200)
	for cell := range all[199].Cells() {
		expectLights(t.Context(), t, all, cell)
	}
}

// A glider that is in front, but about to hit something, has not escaped.
func TestDoomedGlidersDoNotEscape(t *testing.T) {
	deaths := 0
	for dx := -4; dx <= 4; dx++ {
		for _, gap := range []int{14, 30, 60, 200} {
			for _, other := range []life.Pattern{life.MustParse("2o$2o!"), aGlider.Rotate(2)} {
				p := life.Union(aGlider, other.Shift(gap+dx, gap))
				dies := run(t, p, 1<<14).Empty()
				if decision, err := p.Decide(t.Context()); err != nil || decision.Verdict != games.VerdictOf(dies) {
					t.Fatalf("%vgot %v, %v", p, decision, err)
				} else if dies {
					deaths++
				}
			}
		}
	}
	if deaths < 10 {
		t.Errorf("only %d collisions leave nothing", deaths)
	}
}

// Whatever is said to escape must still be spreading long after the soup has settled.
func TestEscapesFromSoups(t *testing.T) {
	verdicts := map[games.Verdict]int{}
	for seed := range uint64(4 * *soups) {
		p := life.Random(games.Seeded(seed), 5, 5)
		decision, err := p.Decide(t.Context())
		late := run(t, p, 1<<20)
		if escaped := strings.Contains(decision.Witness, "escaped"); err != nil || decision.Verdict != games.VerdictOf(late.Empty()) ||
			escaped && late.Within(life.Rect{}.Grow(1<<17)).Equal(late) {
			t.Fatalf("%vgot %v, %v, but it becomes %v", p, decision, err, late)
		}
		verdicts[decision.Verdict]++
	}
	if verdicts[games.Yes] == 0 || verdicts[games.No] == 0 {
		t.Errorf("the verdicts are %v", verdicts)
	}
}

func TestAGunIsNeverSettled(t *testing.T) {
	if decision, err := gosperGun.Decide(t.Context()); err != nil || decision.Verdict != games.No {
		t.Errorf("got %v, %v", decision, err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	if fate, err := gosperGun.Fate(ctx); !errors.Is(err, games.ErrUnknown) || fate.String() != "unknown" {
		t.Errorf("got %v, %v", fate, err)
	}
	if got, err := gosperGun.Lights(ctx, life.Cell{X: -9}); !errors.Is(err, games.ErrUnknown) || got.Answer() != "unknown" {
		t.Errorf("got %v, %v", got, err)
	}
	life.BeImpatient(t)
	if fate, err := gosperGun.Fate(t.Context()); !errors.Is(err, games.ErrUnknown) || !strings.Contains(err.Error(), "set a time limit") {
		t.Errorf("got %v, %v", fate, err)
	}
}

func TestSamples(t *testing.T) {
	yes, samples := 0, life.Query{}.Samples()
	for q := range samples.Small {
		if decision, _ := q.Decide(t.Context()); q.Generation == 1 && decision.Verdict == games.Yes {
			yes++
		}
	}
	// Three of eight neighbours, or two and the cell itself.
	if yes != 2*56+28 {
		t.Errorf("%d neighbourhoods light their middle", yes)
	}
	if simpler := slices.Collect(samples.Simpler(life.Query{Pattern: aGlider, Generation: 3})); len(simpler) != 6 {
		t.Errorf("got %v", simpler)
	}
}
