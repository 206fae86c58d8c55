package baduk

import (
	"cmp"
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// SolveScore searches ever deeper under superko, and stops at stones that can never be captured.
// Its table holds only which move to try first, since a score depends on the whole history. Under
// the simple ko rule it leaves the game to [solve.AlphaBeta].
func (p Position) SolveScore(ctx context.Context, low, high int) (games.BestScore, error) {
	s := p.state()
	if s.ko == SimpleKo {
		result, err := solve.AlphaBeta(ctx, p)
		best := games.BestScore{Score: result.Score, Effort: result.Effort}
		if len(result.Line) > 0 {
			best.Move, best.Then = result.Line[0], result.Line[1:]
		}
		return best, err
	}
	search := searcher{meter: budget.Start(ctx), known: map[situation]*lore{}}
	least, most := s.bounds()
	for least < most && least < high && most > low && search.meter.Live() {
		target := min(max((least+most+1)>>1, low+1), high)
		if search.blackGets(s, target) {
			least = target
		} else {
			most = target - 1
		}
	}
	best := games.BestScore{Score: least, Effort: search.meter.Effort()}
	if most <= low {
		best.Score = most
	}
	return best, search.meter.Err
}

type situation struct {
	board  board.Board
	mover  games.Player
	passes int
}

// lore is what is known of a situation, whatever its history.
type lore struct {
	low, high int
	order     []point // of the moves to try, legal or not
}

type searcher struct {
	meter  budget.Meter
	known  map[situation]*lore
	target int
}

// blackGets reports whether Black can be sure of a score. Each player in turn is asked to
// show it within a number of moves, which grows until one can.
func (z *searcher) blackGets(s *state, target int) bool {
	z.target = target
	spent := [2]int64{}
	for depth := [2]int{}; z.meter.Live(); {
		prover := games.Left
		if spent[games.Right] < spent[games.Left] {
			prover = games.Right
		}
		before := z.meter.Nodes
		proved, open := z.proves(s, prover, depth[prover])
		if proved || !open {
			return proved == (prover == games.Left)
		}
		depth[prover], spent[prover] = depth[prover]+1, spent[prover]+z.meter.Nodes-before
	}
	return false
}

// proves reports whether a player gets their way within so many moves, and if not, whether a
// deeper search might say otherwise.
func (z *searcher) proves(s *state, prover games.Player, depth int) (proved, open bool) {
	if z.meter.Nodes++; !z.meter.Live() {
		return false, true
	}
	l := z.loreOf(s)
	switch {
	case l.low >= z.target:
		return prover == games.Left, false
	case l.high < z.target:
		return prover == games.Right, false
	case depth == 0:
		return false, true
	}
	if l.order == nil {
		l.order = z.ranked(s)
	}
	// The order may change below, if the situation comes back with another history.
	for _, at := range slices.Clone(l.order) {
		next, err := s.play(at)
		if err != nil {
			continue
		}
		won, deeper := z.proves(next, prover, depth-1)
		if open = open || deeper; won == (s.mover == prover) {
			i := slices.Index(l.order, at)
			copy(l.order[1:i+1], l.order[:i])
			l.order[0] = at
			return won, deeper
		}
	}
	return s.mover != prover, open
}

func (z *searcher) loreOf(s *state) *lore {
	const entryBytes = 160
	key := situation{s.board, s.mover, s.passes}
	l := z.known[key]
	if l == nil {
		l = new(lore)
		l.low, l.high = s.bounds()
		z.known[key] = l
		z.meter.Reserve(entryBytes + int64(s.board.Rows()*s.board.Cols()))
	}
	return l
}

// ranked returns the empty points and a pass, by the stones and liberties that they leave.
func (z *searcher) ranked(s *state) []point {
	const pointBytes = 16
	moves, merit := append([]point{pass}, slices.Collect(s.board.Find(board.Empty))...), map[point]int{}
	for _, at := range moves {
		if !z.meter.Live() {
			break
		}
		for _, part := range partsOf(s.after(at).board).all {
			worth := 2*part.size + 3*min(part.liberties, 4) - 6
			if part.kind == stoneOf[s.mover] {
				merit[at] += worth
			} else if part.kind != board.Empty {
				merit[at] -= worth
			}
		}
	}
	z.meter.Reserve(pointBytes * int64(cap(moves)))
	slices.SortStableFunc(moves, func(a, b point) int { return cmp.Compare(merit[b], merit[a]) })
	return moves
}
