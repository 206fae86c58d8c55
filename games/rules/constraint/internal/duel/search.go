package duel

import (
	"encoding/binary"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Pass stands for a pass among the numbers of edges, and none for no move at all.
const (
	Pass = -1
	none = -2
)

// Alone solves a puzzle: from an orientation, to reverse the goal by moving only the
// given edges, each once. It returns the moves, or nil if it cannot be done.
type Alone func(heads string, movable []bool, goal int) ([]int, error)

// Search solves a bounded game. White never passes in it, since Black would pass too.
//
// It is a minimax search with a table, which at each position first tries to do without
// counting tempi. In the leisurely game Black may pass, and may not reverse a goal. Then:
//
//   - If White wins that, and runs out of edges before Black could reach a goal, she wins.
//   - If she loses it, and Black may pass or has enough spare moves, she loses.
//
// The leisurely game needs only loud moves (see [survey]). A quiet move of Black's does
// what a pass does. One of White's is answered by a pass, and stays legal if it is put
// off, so she may leave them all for a puzzle at the end.
type Search struct {
	board
	survey
	meter  *budget.Meter
	origin string
	alone  Alone

	actual, leisurely, puzzles map[string]finding
}

// finding says who wins, and with which move if that is the mover.
type finding struct {
	winner Player
	move   int
}

// NewSearch returns a search in which an edge that differs from the origin is spent.
func NewSearch(m *budget.Meter, g *Game, origin string, alone Alone) *Search {
	return &Search{
		board: newBoard(g), survey: newSurvey(g), meter: m, origin: origin, alone: alone,
		actual: map[string]finding{}, leisurely: map[string]finding{}, puzzles: map[string]finding{},
	}
}

// Winner returns who wins a position and, if that is the mover, a winning move. If the
// meter has stopped, they mean nothing.
func (s *Search) Winner(heads string, mover Player) (winner Player, move int) {
	s.load(keyOf(heads, mover))
	found := s.solve()
	return found.winner, found.move
}

func (s *Search) remembered(table map[string]finding, key []byte, find func() finding) finding {
	const overhead = 96 // bytes for each entry, besides its key
	found, ok := table[string(key)]
	if !ok && s.meter.Live() {
		s.meter.Nodes++
		if found = find(); s.meter.Err == nil && s.meter.Reserve(overhead+int64(len(key))) {
			table[string(key)] = found
		}
	}
	return found
}

func (s *Search) solve() finding {
	return s.remembered(s.actual, s.key, func() finding {
		mover := s.mover()
		if goal, ok := s.freeGoal(mover); ok {
			return finding{mover, goal}
		}
		s.look()
		replies := s.whiteMoves + int(mover) // that Black needs, to outlast White
		outruns := s.blackNeeds >= replies
		moves := s.legalMoves(mover, s.unspent)
		spare, outlasts := s.spareMoves(replies)
		if outruns || outlasts {
			found := s.atLeisure()
			if found.move == Pass {
				found.move = spare
			}
			if found.winner == White && outruns || found.winner == Black && outlasts {
				return found
			}
		}
		if s.Passing && mover == Black {
			moves = append(moves, Pass)
		}
		return s.best(moves, s.solve)
	})
}

// spareMoves reports whether Black can mark time for so many turns, or win while trying,
// whatever else happens. It returns the first such move.
func (s *Search) spareMoves(wanted int) (first int, enough bool) {
	if s.Passing {
		return Pass, true
	}
	moves, wins := s.run(Black, func(e int) bool { return !s.loud[e] && !s.noisy[Black][s.head(e)] })
	if len(moves) == 0 {
		return none, wanted == 0
	}
	return moves[0], wins || len(moves) >= wanted
}

func (s *Search) atLeisure() finding {
	return s.remembered(s.leisurely, s.key, func() finding {
		if s.look(); !s.whiteGoal {
			return finding{Black, Pass}
		}
		moves := s.legalMoves(s.mover(), func(e int) bool { return s.loud[e] })
		if s.mover() == Black {
			return s.best(append(moves, Pass), s.atLeisure)
		}
		if found := s.finish(); found.winner == White {
			return found
		}
		return s.best(moves, s.atLeisure)
	})
}

// best tries the mover's moves in turn.
func (s *Search) best(moves []int, solve func() finding) finding {
	mover := s.mover()
	for _, e := range moves {
		s.play(e)
		winner := solve().winner
		if s.play(e); winner == mover || s.meter.Err != nil {
			return finding{mover, e}
		}
	}
	return finding{mover.opponent(), none}
}

// play makes a move, or takes it back.
func (s *Search) play(e int) {
	if s.turn(); e != Pass {
		s.reverse(e)
	}
}

func (s *Search) freeGoal(player Player) (goal int, ok bool) {
	if i := slices.IndexFunc(s.goals[player], s.legal); i >= 0 {
		return s.goals[player][i], true
	}
	return none, false
}

// legalMoves returns those of a player's legal moves that are wanted, loud ones first.
// It leaves out the goals.
func (s *Search) legalMoves(player Player, wanted func(e int) bool) []int {
	var loud, quiet []int
	for _, e := range s.owned[player] {
		switch {
		case !s.legal(e) || !wanted(e):
		case s.loud[e]:
			loud = append(loud, e)
		default:
			quiet = append(quiet, e)
		}
	}
	return append(loud, quiet...)
}

// finish says whether White, to move, wins at once or by quiet moves alone. It spoils
// the survey.
func (s *Search) finish() finding {
	if goal, ok := s.freeGoal(White); ok {
		return finding{White, goal}
	}
	s.findLive(func(e int) bool { return s.Edges[e].Owner == White && s.unspent(e) && !s.loud[e] })
	if !s.whiteGoal {
		return finding{Black, none}
	}
	if moves, wins := s.run(White, func(e int) bool { return s.live[e] }); wins {
		return finding{White, s.firstNeeded(moves)}
	}
	var key []byte
	for _, e := range s.queues[White] {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(e)), uint64(s.slack[s.head(e)]))
	}
	return s.remembered(s.puzzles, key, func() finding {
		for _, goal := range s.goals[White] {
			if !s.live[goal] {
				continue
			}
			moves, err := s.alone(string(s.key[:len(s.key)-1]), s.live, goal)
			if err != nil {
				s.meter.Fail(err)
			} else if moves != nil {
				return finding{White, moves[0]}
			}
		}
		return finding{Black, none}
	})
}
