package tipover

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve finds some solution, which need not be the shortest.
//
// It first asks a SAT solver about an easier puzzle, in which the tipper may jump back to
// wherever he has been. If that has no solution then neither has this. If it has, its tips
// often serve as they are. Failing that, Solve searches the orders of tips.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	m := budget.Start(ctx)
	moves, found, err := p.solve(ctx, &m)
	if err != nil {
		return games.Solution{Effort: m.Effort()}, err
	}
	return games.Solution{Verdict: games.VerdictOf(found), Moves: moves, Shortest: found && len(moves) == 0, Effort: m.Effort()}, nil
}

func (p Position) solve(ctx context.Context, m *budget.Meter) (moves []games.Move, found bool, err error) {
	if p.Solved() {
		return nil, true, nil
	}
	easier := relax(m, p)
	if m.Err != nil {
		return nil, false, m.Err
	}
	tips, found, err := easier.solve(ctx, m)
	if !found {
		return nil, false, err
	}
	if moves, err = p.route(ctx, tips); err == nil || errors.Is(err, games.ErrUnknown) {
		return moves, err == nil, err
	}
	if tips, found = p.searchTips(m); !found {
		return nil, false, m.Err
	}
	moves, err = p.route(ctx, tips)
	return moves, err == nil, err
}

// tipSearch is a depth-first search whose moves are tips. Positions count as one if the
// tipper can walk from one to the other.
type tipSearch struct {
	board  Position // changed in place
	walker *walker
	meter  *budget.Meter
	seen   map[string]bool
	key    []byte
}

// fall is a tip that the search can undo.
type fall struct {
	crate  Cell
	way    direction
	height int
}

func (p Position) searchTips(m *budget.Meter) (tips []Tip, found bool) {
	p.own()
	s := tipSearch{board: p, walker: newWalker(p), meter: m, seen: map[string]bool{}}
	first, found := s.options()
	// The last fall of each level but the top one has been made.
	for levels := [][]fall{first}; !found && m.Live(); {
		top := len(levels) - 1
		if left := levels[top]; len(left) > 0 {
			f := left[len(left)-1]
			s.board.topple(f.crate, f.way)
			tips = append(tips, Tip{f.crate, f.crate.towards(f.way, 1)})
			left, found = s.options()
			levels = append(levels, left)
			continue
		} else if top == 0 {
			break
		}
		made := levels[top-1]
		s.raise(made[len(made)-1])
		levels, tips = append(levels[:top-1], made[:len(made)-1]), tips[:top-1]
	}
	return tips, found
}

func (s *tipSearch) raise(f fall) {
	for i := 1; i <= f.height; i++ {
		s.board.heights[s.board.index(f.crate.towards(f.way, i))] = floor
	}
	s.board.heights[s.board.index(f.crate)] = byte(f.height) //nolint:gosec // it was a byte
}

// options lists the tips within reach, those that end nearest the goal last, unless the
// position has been seen or the goal is within reach.
func (s *tipSearch) options() (falls []fall, solved bool) {
	p := s.board
	s.meter.Nodes++
	if s.walker.explore(p, p.goal) == p.goal {
		return nil, true
	}
	s.key = p.appendCrates(binary.AppendVarint(s.key[:0], int64(slices.Min(s.walker.visited))))
	const perEntry = 64
	if s.seen[string(s.key)] || !s.meter.Reserve(int64(len(s.key)+perEntry)) {
		return nil, false
	}
	s.seen[string(s.key)] = true
	for _, i := range s.walker.visited {
		for d := range direction(4) {
			if c := p.cell(i); p.topples(c, d) {
				falls = append(falls, fall{c, d, p.Height(c)})
			}
		}
	}
	away := func(f fall) int { return distance(f.crate.towards(f.way, f.height), p.Goal()) }
	slices.SortStableFunc(falls, func(a, b fall) int { return away(b) - away(a) })
	return falls, false
}
