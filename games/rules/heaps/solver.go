package heaps

import (
	"context"
	"fmt"
	"math"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist solves Nim by Bouton's rule, in normal and misère play. It solves the
// other games in normal play from a table of Grundy values, which stops growing
// once it proves a period.
func (p Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	meter := budget.Start(ctx)
	if p.game.isNim() {
		return solve.Specialist[Position]{
			Grundy:        func(p Position) (int, error) { return p.nimSum(), nil },
			Misere:        func(p Position) (solve.Class, error) { return p.misereNim(), nil },
			Winning:       listing(&meter, Position.nimWins),
			MisereWinning: listing(&meter, Position.misereNimWins),
			Spent:         meter.Effort,
		}
	}
	t := newTable(p.game, &meter)
	return solve.Specialist[Position]{Grundy: t.grundy, Winning: listing(&meter, t.wins), Spent: meter.Effort}
}

// listing names the moves that wins yields. The caller keeps them, so they are
// charged to the meter.
func listing(meter *budget.Meter, wins func(Position, func(move) bool)) func(Position, func(games.Move, Position) bool) error {
	return func(p Position, yield func(games.Move, Position) bool) error {
		wins(p, func(m move) bool { return meter.Live() && meter.Reserve(p.moveBytes()) && yield(p.name(m), p.after(m)) })
		return meter.Err
	}
}

// moveBytes is about the memory that a move from p takes in a growing list.
func (p Position) moveBytes() int64 { return 300 + 8*int64(len(p.sizes)) }

func (t *table) grundy(p Position) (int, error) {
	sum := 0
	for _, size := range p.sizes {
		if !t.reach(size) {
			return -1, t.meter.Err
		}
		sum ^= t.value(size)
	}
	return sum, nil
}

// wins yields the moves to value 0.
func (t *table) wins(p Position, yield func(move) bool) {
	sum, err := t.grundy(p)
	if err != nil || sum == 0 {
		return
	}
	for heap, size := range p.sizes {
		wanted := sum ^ t.value(size)
		for _, take := range t.game.takes {
			left := size - take.count
			if !t.meter.Live() || take.leavesWhole(left) && t.value(left) == wanted && !yield(move{heap, 0, left}) {
				return
			}
			if take.splits() && !t.splitsWorth(wanted, p, move{heap: heap, larger: left}, yield) {
				return
			}
		}
	}
}

// splitsWorth yields the ways to split whole.larger counters into heaps of the
// wanted value. Once both parts are past the preperiod, the ways repeat.
func (t *table) splitsWorth(wanted int, p Position, whole move, yield func(move) bool) bool {
	left, repeatsFrom, limit := whole.larger, math.MaxInt, whole.larger/2
	if t.proved.Period > 0 {
		repeatsFrom = max(t.proved.From, 1)
		limit = min(limit, repeatsFrom+t.proved.Period-1) // unless one turns up by then
	}
	for smaller := 1; smaller <= limit; smaller++ {
		if smaller%4096 == 0 && !t.meter.Live() {
			return false
		}
		if t.value(smaller)^t.value(left-smaller) != wanted {
			continue
		}
		if !yield(move{whole.heap, smaller, left - smaller}) {
			return false
		}
		if smaller >= repeatsFrom {
			limit = left / 2
			if more := int64((limit - smaller) / t.proved.Period); !t.meter.Affords(min(more, 1<<32) * p.moveBytes()) {
				t.meter.Fail(fmt.Errorf("%w: %w: there are over %d winning moves, so ask for just one with solve.WithOneMove(ctx)",
					games.ErrUnknown, games.ErrMemory, more))
				return false
			}
		}
	}
	return true
}
