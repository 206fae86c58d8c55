package tree

import (
	"fmt"
	"math/big"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Position is a position of a [games.Stochastic] game, with its type hidden.
type Position interface {
	Moves(yield func(games.Move, Position) bool)
	Mover() games.Player
	Odds() []*big.Rat
	Payoff(player games.Player) *big.Rat
	Hidden() bool
	// View is asked only at a choice. It reports false if nothing is hidden, and Team does if there are no teams.
	View() (string, bool)
	Team(player games.Player) (games.Player, bool)
	Name(player games.Player) string
	Text() string
	// Key returns bytes that the next call overwrites, or says why the type has no key.
	Key() ([]byte, error)
}

// Of returns p as a Position.
func Of[P games.Stochastic[P]](p P) Position {
	k := new(keyer[P])
	k.err = k.Init()
	return typed[P]{p, k}
}

type keyer[P any] struct {
	keys.Keyer[P]
	err error
}

type typed[P games.Stochastic[P]] struct {
	p     P
	keyer *keyer[P]
}

func (t typed[P]) Text() string { return optional.Text(t.p) }

func (t typed[P]) Key() ([]byte, error) {
	if t.keyer.err != nil {
		return nil, t.keyer.err
	}
	return t.keyer.Key(t.p), nil
}

func (t typed[P]) Mover() games.Player                 { return t.p.Mover() }
func (t typed[P]) Odds() []*big.Rat                    { return t.p.Odds() }
func (t typed[P]) Payoff(player games.Player) *big.Rat { return t.p.Payoff(player) }

func (t typed[P]) Moves(yield func(games.Move, Position) bool) {
	t.p.Moves(func(move games.Move, next P) bool { return yield(move, typed[P]{next, t.keyer}) })
}

func (t typed[P]) View() (string, bool) {
	if hidden, ok := optional.As[games.Hidden[P]](t.p); ok {
		return hidden.View(), true
	}
	return "", false
}

func (t typed[P]) Team(player games.Player) (games.Player, bool) {
	if teamed, ok := optional.As[games.Teamed[P]](t.p); ok {
		return teamed.Team(player), true
	}
	return player, false
}

func (t typed[P]) Name(player games.Player) string {
	if sided, ok := optional.As[games.Sided](t.p); ok {
		return sided.Side(player)
	}
	return fmt.Sprintf("player %d", player)
}

func (t typed[P]) Hidden() bool {
	_, hidden := optional.As[games.Hidden[P]](t.p)
	return hidden
}
