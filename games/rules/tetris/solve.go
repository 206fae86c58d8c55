package tetris

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve says whether the board can be cleared. It searches depth first, low placements
// first, and drops what [Position.LowerBound] calls dead.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	var r pruner
	return p.find(ctx, func(q Position) bool { return !r.hopeless(q) }, Position.Solved)
}

// Survive says whether all the pieces can be played, whatever is left on the board.
func (p Position) Survive(ctx context.Context) (games.Solution, error) {
	return p.find(ctx, func(Position) bool { return true }, func(q Position) bool { return q.pieces == "" })
}

func (p Position) find(ctx context.Context, alive, won func(Position) bool) (s games.Solution, err error) {
	m := budget.Start(ctx)
	p.search(&m, func(q Position, play []Placement) verdict {
		if won(q) {
			s = games.Solution{Verdict: games.Yes, Moves: movesOf(play), Shortest: true}
			return stop
		} else if !alive(q) {
			return skip
		}
		return descend
	})
	if s.Effort = m.Effort(); s.Verdict == games.Yes {
		return s, nil
	} else if m.Err == nil {
		s.Verdict = games.No
	}
	return s, m.Err
}

// Score is the most rows that can be cleared.
type Score struct {
	Rows  int
	Moves []games.Move // up to the one that clears the last of them
	Best  bool         // false beside an error, when Rows is only the most found
	games.Effort
}

// Answer returns the number of rows, or "unknown".
func (s Score) Answer() string {
	if !s.Best {
		return games.Unknown.String()
	}
	return strconv.Itoa(s.Rows)
}

func (s Score) String() string {
	if !s.Best {
		return "unknown: at least " + words.Counted(s.Rows, "row")
	}
	return fmt.Sprintf("at most %s can be cleared: %v", words.Counted(s.Rows, "row"), s.Moves)
}

// MostRows finds the most rows that can be cleared before the pieces or the room run out.
func (p Position) MostRows(ctx context.Context) (s Score, err error) {
	m, whole := budget.Start(ctx), p.area()
	p.search(&m, func(q Position, play []Placement) verdict {
		cleared := (whole - q.area()) / p.width
		if cleared > s.Rows {
			s.Rows, s.Moves = cleared, movesOf(play)
		}
		if s.Rows == whole/p.width {
			return stop
		} else if cleared+q.rowsByArea() <= s.Rows {
			return skip
		}
		return descend
	})
	s.Best, s.Effort = m.Err == nil, m.Effort()
	return s, m.Err
}

// rowsByArea returns how many rows the pieces could fill if they could be cut into cells.
func (p Position) rowsByArea() (rows int) {
	lacking := make([]int, p.width+1) // the rows that lack so many cells
	for row := range p.top() {
		lacking[countEmpty(p.row(row))]++
	}
	cells := 4 * len(p.pieces)
	for lack := 1; lack < p.width; lack++ {
		n := min(lacking[lack], cells/lack)
		rows, cells = rows+n, cells-n*lack
	}
	return rows + cells/p.width
}

func movesOf(play []Placement) []games.Move {
	moves := make([]games.Move, len(play))
	for i, at := range play {
		moves[i] = at.Move()
	}
	return moves
}

// verdict is what a search does with a position.
type verdict int8

const (
	descend verdict = iota
	skip
	stop
)

// search shows judge the positions that play leads to. It descends from each at most once.
func (p Position) search(m *budget.Meter, judge func(q Position, play []Placement) verdict) {
	type level struct {
		Position
		left  []Placement
		bytes int64
	}
	var (
		levels []level
		play   []Placement
		key    []byte
		seen   = map[string]bool{}
	)
	enter := func(q Position) (stopped bool) {
		m.Nodes++
		if v := judge(q, play); v != descend {
			return v == stop
		}
		const perEntry, perPlacement = 64, 32
		if key = q.AppendKey(key[:0]); !seen[string(key)] && m.Reserve(int64(len(key)+perEntry)) {
			left := q.placements()
			bytes := int64(cap(q.cells) + cap(left)*perPlacement)
			seen[string(key)], levels = true, append(levels, level{q, left, bytes})
			m.Reserve(bytes)
		}
		return false
	}
	for stopped := !m.Live() || enter(p); !stopped && len(levels) > 0 && m.Live(); {
		top := &levels[len(levels)-1]
		if len(top.left) == 0 {
			m.Release(top.bytes)
			*top, levels = level{}, levels[:len(levels)-1]
			continue
		}
		at := top.left[0]
		top.left, play = top.left[1:], append(play[:len(levels)-1], at)
		stopped = enter(top.with(at))
	}
}
