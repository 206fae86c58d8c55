package cram

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/games/internal/domino"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist finds outcomes and Grundy values in normal play, region by region.
func (Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	s := &solver{meter: budget.Start(ctx), large: map[board.Board]int{}}
	return solve.Specialist[Position]{
		Outcome: s.outcome,
		Grundy:  func(p Position) (int, error) { return s.sum(s.regions(p.board)), s.meter.Err },
		Hint:    s.hint,
		Spent:   s.meter.Effort,
	}
}

// solver hands each region that fits a bitboard to a search, and breaks down
// those that do not.
type solver struct {
	meter  budget.Meter
	frames domino.Frames[*table.Table]
	large  map[board.Board]int
}

func (s *solver) outcome(p Position) (solve.Class, error) {
	regions := s.regions(p.board)
	last := len(regions) - 1
	if last < 0 || s.equals(regions[last], s.sum(regions[:last])) {
		return solve.P, s.meter.Err
	}
	return solve.N, s.meter.Err
}

// regions returns the regions of a board, the largest last, but for pairs of the
// same shape, which cancel.
func (s *solver) regions(b board.Board) (regions []board.Board) {
	odd := map[board.Board]bool{}
	domino.Regions(b, func(region board.Board) bool {
		region = region.LeastImage()
		if _, seen := odd[region]; !seen {
			regions = append(regions, region)
		}
		odd[region] = !odd[region]
		return s.meter.Live()
	})
	regions = slices.DeleteFunc(regions, func(region board.Board) bool { return !odd[region] })
	slices.SortStableFunc(regions, func(a, b board.Board) int { return a.Count(domino.Empty) - b.Count(domino.Empty) })
	return regions
}

func (s *solver) sum(regions []board.Board) (sum int) {
	for _, region := range regions {
		sum ^= s.grundy(region)
	}
	return sum
}

func (s *solver) grundy(region board.Board) int {
	if value, known := s.recall(region).value(); known {
		return value
	}
	if !bitboard.Fits(region) {
		return s.mex(region)
	}
	return race(s, region, (*search).grundy)
}

func (s *solver) equals(region board.Board, n int) bool {
	if !bitboard.Fits(region) {
		return s.recall(region).allows(n) && s.grundy(region) == n
	}
	return race(s, region, func(worker *search, cells bitboard.Set) bool { return worker.equals(cells, n) })
}

func race[T any](s *solver, region board.Board, ask func(*search, bitboard.Set) T) T {
	shared, cells := s.load(region)
	busy := domino.NewBusy(&s.meter, cells)
	return budget.Race(&s.meter, func(meter *budget.Meter, _ int) T {
		return ask(&search{frame: shared.frame, table: shared.table, meter: meter, busy: busy}, cells)
	})
}

func (s *solver) load(region board.Board) (search, bitboard.Set) {
	framed := s.frames.For(&s.meter, region, func(f *bitboard.Frame) *table.Table {
		return table.New(&s.meter, f.Cells(), knowledgeBits)
	})
	cells, _ := framed.Frame.Load(region, domino.Empty)
	return search{frame: framed.Frame, table: framed.Table}, cells
}

// recall returns what is known of a region without searching.
func (s *solver) recall(region board.Board) knowledge {
	if region.Count(domino.Empty) <= 3 {
		return exactly(1)
	}
	if bitboard.Fits(region) {
		shared, cells := s.load(region)
		_, known := shared.recall(cells)
		return known
	}
	if value, ok := s.large[region]; ok {
		return exactly(value)
	}
	if region != region.FlipRows().FlipCols() {
		return 0
	}
	rows, cols := region.Rows(), region.Cols()
	return byMirror((2-rows%2)*(2-cols%2), region.At(board.Cell{Row: rows / 2, Col: cols / 2}) == domino.Empty)
}

// mex finds the value of a large region from those of all its options.
func (s *solver) mex(region board.Board) (value int) {
	if s.meter.Nodes++; !s.meter.Reserve(domino.Footprint(region)) {
		return 0
	}
	reached := map[int]bool{}
	domino.Fitting(region, domino.Either, func(d domino.Domino) bool {
		reached[s.sum(s.regions(d.On(region)))] = true
		return s.meter.Live()
	})
	for reached[value] {
		value++
	}
	if s.meter.Err == nil {
		s.large[region] = value
	}
	return value
}

// hint looks for an option that is already known to have the value 0.
func (s *solver) hint(p Position, _ games.Player) (Position, bool) {
	for next := range p.Options {
		if s.knownLoss(next) || !s.meter.Live() {
			return next, s.meter.Err == nil
		}
	}
	return p, false
}

func (s *solver) knownLoss(p Position) bool {
	sum := 0
	for _, region := range s.regions(p.board) {
		value, known := s.recall(region).value()
		if !known {
			return false
		}
		sum ^= value
	}
	return sum == 0
}
