package solve

import (
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Move is a move and the position that it leads to.
type Move[G any] struct {
	// Name comes from [games.Named]. Without that it is To, as printed.
	Name games.Move
	To   G
}

// rules calls Options on a type that is only known at run time to have it, as
// in [Decide]. Going through one fixed *G saves an allocation for each call.
type rules[G any] struct {
	position G
	game     games.Impartial[G] // &position, unless G is a pointer or an interface
}

func (r *rules[G]) bind() { r.game, _ = any(&r.position).(games.Impartial[G]) }

func (r *rules[G]) options(p G, yield func(G) bool) {
	if r.game != nil {
		r.position = p
		r.game.Options(yield)
	} else if game, ok := any(p).(games.Impartial[G]); ok {
		game.Options(yield)
	}
}

func hasOptions[G any](p G) (found bool) {
	game, _ := optional.As[games.Impartial[G]](p)
	game.Options(func(G) bool { found = true; return false })
	return found
}

// listOptions returns the options of the position being asked about. It checks
// that none changed after it was yielded, if keyer is not nil.
func listOptions[G any](m *budget.Meter, keyer *keys.Keyer[G], p G) budget.Stack[waiter[G]] {
	var options budget.Stack[waiter[G]]
	var footprint budget.Footprint[G]
	game, _ := optional.As[games.Impartial[G]](p)
	game.Options(func(option G) bool {
		return m.Live() && options.Push(m, waiter[G]{option, digest(keyer, option)}) && footprint.Hold(m, options.Len(), option, p)
	})
	for i := 0; i < options.Len() && m.Live(); i++ {
		if option := options.At(i); digest(keyer, option.position) != option.key {
			m.Fail(changedError(p))
		}
	}
	return options
}

// digest serves to notice a ruleset's mistakes, never to identify a position.
func digest[G any](keyer *keys.Keyer[G], p G) key {
	if keyer == nil {
		return key{}
	}
	return keyOf(keyer.Key(p))
}

// nameMoves returns the moves to the options of p with the given indices, which
// are in order. A name is never put to a move that it does not make.
func nameMoves[G any](keyer *keys.Keyer[G], p G, options *budget.Stack[waiter[G]], indices []int) ([]Move[G], error) {
	if len(indices) == 0 {
		return nil, nil
	}
	moves := make([]Move[G], 0, len(indices))
	named, ok := optional.As[games.Named[G]](p)
	if !ok {
		for _, i := range indices {
			to := options.At(i).position
			moves = append(moves, Move[G]{games.Move(optional.Text(to)), to})
		}
		return moves, nil
	}
	index := 0
	named.Moves(func(name games.Move, to G) bool {
		if _, wanted := slices.BinarySearch(indices, index); wanted && digest(keyer, to) == options.At(index).key {
			moves = append(moves, Move[G]{name, options.At(index).position})
		}
		index++
		return index <= indices[len(indices)-1]
	})
	if len(moves) != len(indices) {
		return nil, fmt.Errorf("the methods Moves and Options of %T disagree at %s: they must yield the same positions in the same order",
			p, optional.Text(p))
	}
	return moves, nil
}
