// Package cgt holds the values of short partizan games under normal play, and
// their arithmetic: sums, order, temperature and atomic weight.
//
// A [Game] comes from [Parse], from a constructor such as [New], or from
// solve.Value. Terms and notation follow Siegel, Combinatorial Game Theory (AMS,
// 2013), chapter II.
//
// Nothing here takes a context. An operation that needs more than 2 GiB panics;
// to add large games within a budget, pass solve.Sum of them to solve.Value.
package cgt

import (
	"context"
	"fmt"
	"math/big"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Game is a short game in canonical form. Equal games are ==, so a Game may key a
// map, and the zero Game is 0. It is immutable.
//
// The value that a solver returns beside an error equals no game. It prints as
// "unknown", and computing with it panics.
type Game forms.Game

// The simplest games that are not numbers.
var (
	Star = Nimber(1) // {0|0}
	Up   = Ups(1)    // {0|*}
	Down = Ups(-1)   // {*|0}
)

// work is the store in which one operation is done.
type work struct {
	*forms.Store
	meter budget.Meter
}

func newWork(ctx context.Context) *work {
	w := &work{meter: budget.Start(ctx)}
	w.Store = forms.NewStore(&w.meter)
	return w
}

func (w *work) in(g Game) forms.ID  { return w.Import(forms.Game(g)) }
func (w *work) out(g forms.ID) Game { return Game(w.Export(g)) }

func (w *work) sub(g, h forms.ID) forms.ID { return w.Add(g, w.Neg(h)) }

// number returns a number as a Game.
func (w *work) number(x forms.Dyadic) Game { return w.out(w.Number(x)) }

// mapOptions returns the game whose options are those of g, changed.
func (w *work) mapOptions(g forms.ID, change func(games.Player, forms.ID) forms.ID) forms.ID {
	var options [2][]forms.ID
	for _, player := range players {
		for _, option := range w.Options(g, player) {
			options[player] = append(options[player], change(player, option))
		}
	}
	return w.Make(options[games.Left], options[games.Right])
}

// favouring returns g for Left and -g for Right.
func (w *work) favouring(player games.Player, g forms.ID) forms.ID {
	if player == games.Right {
		return w.Neg(g)
	}
	return g
}

var players = [2]games.Player{games.Left, games.Right}

// ask returns what question finds out about g, and panics if that is unknown.
func ask[T any](operation string, g Game, question func(w *work, g forms.ID) T) T {
	w := newWork(context.Background())
	answer := question(w, w.in(g))
	if w.Err() != nil {
		panic(fmt.Errorf("cgt.%s: %w", operation, w.Err()))
	}
	return answer
}

// derive is ask for an operation whose result is a game.
func derive(operation string, g Game, compute func(w *work, g forms.ID) forms.ID) Game {
	return ask(operation, g, func(w *work, g forms.ID) Game { return w.out(compute(w, g)) })
}

func simple(operation string, parts forms.Simple) Game {
	return derive(operation, Game{}, func(w *work, _ forms.ID) forms.ID { return w.Simple(parts) })
}

// New returns the value of the game with these options: {left | right}.
func New(left, right []Game) Game {
	return derive("New", Game{}, func(w *work, _ forms.ID) forms.ID {
		var options [2][]forms.ID
		for player, list := range [2][]Game{left, right} {
			for _, option := range list {
				options[player] = append(options[player], w.in(option))
			}
		}
		return w.Make(options[games.Left], options[games.Right])
	})
}

// Integer returns the game in which Left has n free moves, or Right has -n.
func Integer(n int) Game { return simple("Integer", forms.Simple{Number: forms.Whole(n)}) }

// Number returns p/q. It panics unless that has a power of 2 as its denominator
// in lowest terms.
func Number(p, q int) Game {
	if q == 0 {
		panic("cgt.Number: the denominator q is 0")
	}
	return fromRat("Number", big.NewRat(int64(p), int64(q)))
}

// FromRat is [Number] for a fraction of any size.
func FromRat(r *big.Rat) Game { return fromRat("FromRat", r) }

func fromRat(operation string, r *big.Rat) Game {
	x, ok := forms.FromRat(r)
	if !ok {
		panic(fmt.Sprintf("cgt.%s: %s", operation, notDyadic(r.RatString())))
	}
	return simple(operation, forms.Simple{Number: x})
}

func notDyadic(number string) string {
	return number + " is not a short game: its denominator must be a power of 2"
}

// Nimber returns *n, the value of a Nim heap of n. It panics if n is negative.
func Nimber(n int) Game {
	if n < 0 {
		panic(fmt.Sprintf("cgt.Nimber: n must not be negative, and is %d", n))
	}
	return simple("Nimber", forms.Simple{Star: n})
}

// Ups returns the sum of n copies of ↑, or of -n copies of ↓.
func Ups(n int) Game { return simple("Ups", forms.Simple{Ups: n}) }

// Switch returns {left | right}. It panics unless they are numbers and left is the
// greater.
func Switch(left, right Game) Game {
	if !left.IsNumber() || !right.IsNumber() || left.LessEq(right) {
		panic(fmt.Sprintf("cgt.Switch: left and right must be numbers with left > right, and are %v and %v; cgt.New takes any options", left, right))
	}
	return New([]Game{left}, []Game{right})
}

// Tiny returns {0 || 0 | -g}, which for a positive number g is positive and less
// than every fraction of ↑.
func Tiny(g Game) Game { return derive("Tiny", g, (*work).tiny) }

// Miny returns the negative of [Tiny] of g: {g | 0 || 0}.
func Miny(g Game) Game { return Tiny(g).Neg() }

func (w *work) tiny(g forms.ID) forms.ID {
	zero := []forms.ID{forms.Zero}
	return w.Make(zero, []forms.ID{w.Make(zero, []forms.ID{w.Neg(g)})})
}
