package othello

import (
	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// A board beyond 8 × 8 is searched by alpha-beta that makes one move at a time. The general
// search makes all of a position's at once, which takes too much room when the board has
// millions of cells.

const (
	// cachedCells is the largest board whose positions are worth remembering.
	cachedCells = 1 << 12
	// entryBytes is about what a map spends on an entry, besides its key.
	entryBytes = 80
	// levelBytes is about what a level of the search takes on the stack, and placeBytes what
	// a move takes while it waits its turn.
	levelBytes, placeBytes = 1 << 12, 48
)

type bounds struct{ low, high int }

type largeSearch struct {
	*budget.Meter
	known map[string]bounds
	level int64 // bytes for each level of the search
	spare int64 // bytes left for known
}

func levelSize(p Position) int64 {
	return int64(p.rows()*(p.cols()/4+16) + placeBytes*p.empty.Len() + levelBytes)
}

func solveLarge(m *budget.Meter, memory int64, p Position, low, high int) (score int, move games.Move) {
	s := largeSearch{m, map[string]bounds{}, levelSize(p), memory / 2}
	b := bounds{-p.cells(), p.cells()}
	for guess := 0; b.low < b.high && b.low <= high && b.high >= low && m.Err == nil; {
		goal := max(min(guess, high+1, b.high), low, b.low+1)
		bound, best := s.reaches(p, goal)
		if guess = bound; bound >= goal {
			b.low = bound
		} else {
			b.high = bound
		}
		if bound >= goal == (p.mover == games.Left) {
			move = best
		}
	}
	if b.high < low {
		return b.high, move
	}
	return b.low, move
}

// reaches returns a lower bound on the score that is at least the goal, or an upper bound
// below it. If that suits the mover, it may name a move that gets it.
func (s *largeSearch) reaches(p Position, goal int) (bound int, move games.Move) {
	if s.Nodes++; !s.Live() || !s.Reserve(s.level) {
		return 0, ""
	}
	defer s.Release(s.level)
	var key string
	if p.cells() <= cachedCells {
		key = string(p.AppendKey(nil))
	}
	b, stored := s.known[key]
	if !stored {
		b.low, b.high = p.ScoreRange()
	}
	switch {
	case b.low >= goal:
		return b.low, ""
	case b.high < goal:
		return b.high, ""
	}
	if bound, move = s.tryMoves(p, goal); bound >= goal {
		b.low = bound
	} else {
		b.high = bound
	}
	if size := int64(len(key) + entryBytes); !stored && key != "" && size <= s.spare {
		s.spare -= size
		stored = s.Reserve(size)
	}
	if stored {
		s.known[key] = b
	}
	return bound, move
}

func (s *largeSearch) tryMoves(p Position, goal int) (bound int, best games.Move) {
	black := p.mover == games.Left
	for move, after := range p.Moves {
		found, _ := s.reaches(after, goal)
		if best == "" || found > bound == black {
			bound, best = found, move
		}
		if bound >= goal == black || s.Err != nil {
			break
		}
	}
	if best == "" {
		return p.Score(), ""
	}
	return bound, best
}
