package forms

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Package cgt tests the arithmetic against the definitions. These tests are of
// what only a solver sees.

func newStore(ctx context.Context) *Store {
	meter := budget.Start(ctx)
	return NewStore(&meter)
}

// domineering values a board by trying every move, with no splitting.
func domineering(s *Store, rows, cols int) ID {
	known := map[uint64]ID{}
	var stack []ID
	var value func(empty uint64) ID
	value = func(empty uint64) ID {
		g, ok := known[empty]
		if ok || s.Err() != nil {
			return g
		}
		var starts [2]int
		for player, step := range [2]int{8, 1} {
			starts[player] = len(stack)
			for cells := empty & (empty >> step); cells != 0; cells &= cells - 1 {
				option := value(empty &^ ((1 | 1<<step) << bits.TrailingZeros64(cells)))
				stack = append(stack, option)
			}
		}
		known[empty] = s.Make(stack[starts[left]:starts[right]], stack[starts[right]:])
		stack = stack[:starts[left]]
		return known[empty]
	}
	board := uint64(0)
	for range rows {
		board = board<<8 | (1<<cols - 1)
	}
	return value(board)
}

// switches returns ±1 ± 3 ± 5 and so on, added in the given order.
func switches(s *Store, order []int) (sum ID) {
	for _, i := range order {
		sum = s.Add(sum, s.Make([]ID{s.Integer(2*i + 1)}, []ID{s.Integer(-2*i - 1)}))
	}
	return sum
}

func TestExportDoesNotDependOnTheStore(t *testing.T) {
	random, codes := rand.New(rand.NewPCG(1, 2)), map[Game]bool{}
	for round := range 8 {
		s := newStore(t.Context())
		domineering(s, 3, round/2) // so that IDs differ
		g := s.Add(switches(s, random.Perm(5)), domineering(s, 4, 4))
		code := s.Export(g)
		if codes[code] = true; s.Import(code) != g || code == Unknown {
			t.Fatal("a game is not imported as it was exported")
		}
	}
	if len(codes) != 1 {
		t.Errorf("one game has %d codes", len(codes))
	}
}

// Each limit stops the work at another point.
func TestAStoppedStoreGivesNoAnswer(t *testing.T) {
	work := func(s *Store) Game {
		g := s.Add(s.Neg(domineering(s, 3, 4)), switches(s, []int{0, 1, 2}))
		return s.Export(s.Add(s.OrdinalSum(s.Import(s.Export(g)), s.Nimber(2)), s.Simple(Simple{Whole(1 << 40), 2, 3})))
	}
	want, finished := work(newStore(t.Context())), 0
	for limit := range int64(300) {
		bySteps, byMemory := newStore(t.Context()), newStore(games.WithMemory(t.Context(), limit*limit*8))
		bySteps.Limit(limit * limit / 2)
		for _, s := range []*Store{bySteps, byMemory} {
			switch got := work(s); {
			case s.Err() == nil && got == want:
				finished++
			case !errors.Is(s.Err(), games.ErrUnknown) || got != Unknown:
				t.Fatalf("under limit %d the error is %v, beside a wrong value", limit, s.Err())
			}
		}
	}
	if finished == 0 || finished > 550 {
		t.Errorf("%d of 600 runs finished, so the limits test little", finished)
	}
}

func TestCancellationStopsALongSum(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := newStore(ctx)
	g := switches(s, []int{0, 1, 2})
	cancel()
	if sum := s.Add(g, s.Nimber(1<<20)); s.Export(sum) != Unknown || !errors.Is(s.Err(), context.Canceled) || len(s.nodes) > 1000 {
		t.Errorf("the error is %v, with %d games stored", s.Err(), len(s.nodes))
	}
}

func TestDeepFormsNeedNoDeepStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(8 << 20))
	s := newStore(t.Context())
	one, g := s.Integer(1), Zero
	for range 100_000 {
		g = s.Make([]ID{one}, []ID{g})
	}
	h := s.Neg(s.Add(s.Neg(g), one))
	if s.Add(h, one) != g || s.Import(s.Export(g)) != g || s.Err() != nil {
		t.Errorf("arithmetic on a deep form fails: %v", s.Err())
	}
}

func TestAWarmStoreAllocatesNothing(t *testing.T) {
	s := newStore(t.Context())
	g, h := domineering(s, 4, 4), domineering(s, 2, 4)
	lefts, rights, numbers := []ID{g, h, s.Nimber(2)}, []ID{s.Neg(h), g}, []ID{s.Integer(-3)}
	if allocations := testing.AllocsPerRun(10, func() {
		s.LessEq(s.Add(g, h), s.Make(lefts, rights))
		s.Make(numbers, rights)
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkDomineering4x5(b *testing.B) {
	for b.Loop() {
		domineering(newStore(b.Context()), 4, 5)
	}
}

func BenchmarkSumOf24Switches(b *testing.B) {
	order := rand.New(rand.NewPCG(1, 2)).Perm(24)
	for b.Loop() {
		switches(newStore(b.Context()), order)
	}
}
