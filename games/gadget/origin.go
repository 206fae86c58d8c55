package gadget

import (
	"errors"
	"slices"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// origin ties a behaviour to the fragment that was observed. It keeps no position but
// the start, and plays again to name moves and draw them.
type origin struct {
	explored *system // with each state's moves in the order of Successors
	seen     *system // the same states, after any changes to the ports
	class    []state // of each state
	replay   func(explored *system, path []state, visit visitor) error
	realised sync.Map // the answers to short orders
}

// visitor is shown the start, with no move, and then each move of a path, with a way to
// draw the position that it leads to.
type visitor func(move games.Move, draw func() diagram.Diagram)

func (o *origin) follow(path []state, visit visitor) error { return o.replay(o.explored, path, visit) }

// movesAlong names the moves of a path of states from the start.
func (o *origin) movesAlong(path []state) ([]games.Move, error) {
	var moves []games.Move
	err := o.follow(path, func(move games.Move, _ func() diagram.Diagram) { moves = append(moves, move) })
	return moves[1:], err
}

func replayer[P Position[P]](start P, ports []Probe[P]) func(*system, []state, visitor) error {
	ports = slices.Clone(ports)
	return func(explored *system, path []state, visit visitor) error {
		at := start
		draw := func() diagram.Diagram { return optional.Diagram(at) }
		visit("", draw)
		for i, to := range path[1:] {
			move, next, ok := nthMove(at, slices.Index(explored.moves(path[i]), to))
			if !ok || patternOf(next, ports) != explored.patterns[to] {
				return errors.New("a position must yield its moves in the same order each time, in Successors and in Moves")
			}
			at = next
			visit(move, draw)
		}
		return nil
	}
}

// nthMove names a move after the position that it leads to, if the ruleset does not.
func nthMove[P Position[P]](p P, n int) (move games.Move, next P, found bool) {
	take := func(name games.Move, q P) bool {
		if n--; n == -1 {
			move, next, found = name, q, true
		}
		return !found
	}
	if named, ok := optional.As[games.Named[P]](p); ok {
		named.Moves(take)
	} else if p.Successors(func(q P) bool { return take("", q) }); found {
		move = games.Move(optional.Text(next))
	}
	return move, next, found
}
