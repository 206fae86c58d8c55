package domineering

import (
	"context"
	"math"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/games/internal/domino"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist finds outcomes and canonical forms in normal play.
func (Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	s := &solver{meter: budget.Start(ctx)}
	s.sums = newSums(&s.meter)
	return solve.Specialist[Position]{
		Wins: func(p Position, mover games.Player) (bool, error) { return s.wins(p, mover), s.meter.Err },
		Value: func(p Position) (cgt.Game, error) {
			return cgt.Game(s.sums.store.Export(s.sums.value(p.board))), s.meter.Err
		},
		Hint:  s.hint,
		Spent: s.meter.Effort,
	}
}

// solver searches a board whole, or adds the values of its regions.
type solver struct {
	meter  budget.Meter
	frames domino.Frames[*shared]
	sums   *sums
}

func (s *solver) wins(p Position, mover games.Player) bool {
	live := domino.Live(p.board)
	if byValues(live) {
		return s.sums.wins(live, mover)
	}
	common, start := s.load(live, mover)
	busy := domino.NewBusy(&s.meter, start.cells)
	return budget.Race(&s.meter, func(meter *budget.Meter, _ int) bool {
		worker := search{shared: common, meter: meter, busy: busy}
		return worker.wins(start)
	})
}

func (s *solver) load(b board.Board, mover games.Player) (*shared, state) {
	common := s.frames.For(&s.meter, b, func(f *bitboard.Frame) *shared {
		newTable := func() *table.Table { return table.New(&s.meter, f.Cells(), thresholdBits) }
		return &shared{frame: f, sides: sidesOf(f), tables: [2]*table.Table{newTable(), newTable()}}
	}).Table
	cells, transposed := common.frame.Load(b, domino.Empty)
	if transposed {
		mover = mover.Opponent()
	}
	return common, stateOf(cells, common.sides[mover], 0)
}

// hint returns an option that is already known to win. Failing that, as when
// counting alone decided, it returns the one that counting likes best.
func (s *solver) hint(p Position, mover games.Player) (best Position, ok bool) {
	if byValues(domino.Live(p.board)) {
		return p, false
	}
	bestMargin := math.MinInt
	p.OptionsFor(mover, func(next Position) bool {
		common, reply := s.load(domino.Live(next.board), mover.Opponent())
		if margin := reply.mover.opponent.margin(reply.cells, -reply.spare, false); margin > bestMargin {
			best, bestMargin = next, margin
		}
		if bestMargin < 0 && common.knownLoss(reply) {
			best, bestMargin = next, 0
		}
		return bestMargin < 0
	})
	return best, bestMargin > math.MinInt
}

// maxValued is the size of the largest region whose value takes about a second.
const maxValued = 28

// byValues reports whether a board is too large to search whole, or is in such
// small pieces that adding their values is likely to be quicker.
func byValues(b board.Board) bool {
	if !bitboard.Fits(b) {
		return true
	}
	largest := 0
	domino.Regions(b, func(region board.Board) bool {
		largest = max(largest, region.Count(domino.Empty))
		return true
	})
	return largest <= maxValued && 3*largest < 2*b.Count(domino.Empty)
}
