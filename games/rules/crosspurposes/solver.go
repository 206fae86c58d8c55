package crosspurposes

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// mostValued is the most towers of a component whose value is found, to learn who wins.
const mostValued = 10

// Specialist finds who wins from the components' values if all are small, and else by searching one
// board in place, which suits long forced sequences.
func (Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	meter := budget.Start(ctx)
	return solve.Specialist[Position]{Spent: meter.Effort, Wins: func(p Position, mover games.Player) (bool, error) {
		for part := range p.Components {
			if part.board.Count(tower) > mostValued {
				held := meter.Used()
				won := newSearch(&meter, p.board).wins(mover)
				meter.Release(meter.Used() - held)
				return won, meter.Err
			}
		}
		found, err := solve.Value(ctx, p)
		if meter.Nodes += found.Nodes; mover == games.Right {
			found.Value = found.Value.Neg()
		}
		return !found.Value.LessEq(cgt.Game{}), err
	}}
}

// tip is a move that the board may come to allow. Its cells are numbered in the order met.
type tip struct {
	from, near, far int32
	mark            byte // says in a key that it has been made
}

type search struct {
	meter *budget.Meter
	tips  [2][]tip
	cells []byte
	key   []byte // two cells' marks to a byte, for the towers, which come first
	known map[string]bool
}

func newSearch(meter *budget.Meter, b board.Board) *search {
	s, numbers := &search{meter: meter, known: map[string]bool{}}, map[board.Cell]int32{}
	number := func(c board.Cell) int32 {
		if _, met := numbers[c]; !met {
			numbers[c], s.cells = int32(len(s.cells)), append(s.cells, b.At(c))
		}
		return numbers[c]
	}
	towers := slices.Collect(b.Find(tower))
	for _, from := range towers {
		number(from)
	}
	s.key = make([]byte, (len(towers)+1)/2)
	for player, steps := range stepsOf {
		for i, step := range steps {
			for _, from := range towers {
				if near, far := from.Plus(step, 1), from.Plus(step, 2); open(b, near) && open(b, far) {
					s.tips[player] = append(s.tips[player], tip{number(from), number(near), number(far), byte(1+2*player+i) << (number(from) % 2 * 4)})
				}
			}
		}
	}
	return s
}

// wins needs no mover in its key, since the moves made say whose turn it is.
func (s *search) wins(mover games.Player) bool {
	const entryBytes, levelBytes = 48, 128
	won, known := s.known[string(s.key)]
	if s.meter.Nodes++; known || !s.meter.Live() || !s.meter.Reserve(entryBytes+levelBytes+int64(len(s.key))) {
		return won
	}
	for _, t := range s.tips[mover] {
		if s.cells[t.near] != board.Empty || s.cells[t.far] != board.Empty || s.cells[t.from] != tower {
			continue
		}
		s.cells[t.from], s.cells[t.near], s.cells[t.far], s.key[t.from/2] = board.Empty, crate, crate, s.key[t.from/2]^t.mark
		won = !s.wins(mover.Opponent())
		s.cells[t.from], s.cells[t.near], s.cells[t.far], s.key[t.from/2] = tower, board.Empty, board.Empty, s.key[t.from/2]^t.mark
		if won || s.meter.Err != nil {
			break
		}
	}
	s.meter.Release(levelBytes)
	s.known[string(s.key)] = won
	return won
}
