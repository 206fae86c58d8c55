// Package succinct describes a game on strings of bits by formulas.
package succinct

import "github.com/gamenotes/gamenotes/games/rules/internal/matrix"

// Game lasts Length moves from State. Its slices are shared, and must not be changed.
type Game struct {
	Names  []string
	State  []bool
	Next   [2][]matrix.Matrix // by the move and the bit
	Length int
}

// Successor returns the state after move 0 or 1.
func (g Game) Successor(state []bool, move int) []bool {
	next := make([]bool, len(state))
	for i, formula := range g.Next[move] {
		next[i] = formula.Holds(state)
	}
	return next
}

// Sealed holds a game where only this module can reach it.
type Sealed struct{ game Game }

// Seal returns a game sealed.
func Seal(game Game) Sealed { return Sealed{game} }

// Game returns what is sealed.
func (s Sealed) Game() Game { return s.game }
