// Package arena is the plainest long game for two: its states are strings of bits, and each has two successors.
//
// A formula gives each bit of each successor. Play lasts a set number of moves, which is written in digits and
// so can be exponential. The player who is then to move wins if the first bit is true.
package arena

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/rules/internal/matrix"
	"github.com/gamenotes/gamenotes/games/rules/internal/succinct"
)

// Position is a state, with the rules and the number of moves left.
type Position succinct.Sealed

func on(game succinct.Game) Position { return Position(succinct.Seal(game)) }

func (p Position) rules() succinct.Game { return succinct.Sealed(p).Game() }

// Parse reads the moves and the state, and then each bit's formulas for the left and the right successor, as in
//
//	3 moves from a !b; a = b / !a; b = (a | b)(!a | !b) / true
func Parse(text string) (Position, error) {
	var game succinct.Game
	all, scope := lines.Of(text, ";"), matrix.Scope{}
	if len(all) == 0 {
		return Position{}, errors.New("there is no game")
	}
	if err := begin(&game, scope, all[0].Text); err != nil {
		return Position{}, all[0].Errorf("%v", err)
	}
	if len(all)-1 != len(game.Names) {
		return Position{}, all[0].Errorf("there are %d bits, and formulas for %d", len(game.Names), len(all)-1)
	}
	for i, line := range all[1:] {
		name, formulas, _ := strings.Cut(line.Text, "=")
		sides := strings.Split(formulas, "/")
		if strings.TrimSpace(name) != game.Names[i] || len(sides) != 2 {
			return Position{}, line.Errorf("expected %s = LEFT / RIGHT", game.Names[i])
		}
		for side, formula := range sides {
			m, err := scope.Parse(formula)
			if err != nil {
				return Position{}, line.Errorf("%v", err)
			}
			game.Next[side] = append(game.Next[side], m)
		}
	}
	return on(game), nil
}

func begin(game *succinct.Game, scope matrix.Scope, statement string) (err error) {
	parts := append(regexp.MustCompile(`(?i) from `).Split(statement, 2), "")
	length, state := parts[0], parts[1]
	if err := history.Numbers(length, "%d moves", &game.Length); err != nil {
		return err
	}
	for word := range strings.FieldsSeq(state) {
		name, negated := strings.CutPrefix(word, "!")
		if game.Names, err = scope.Declare(game.Names, name); err != nil {
			return err
		}
		game.State = append(game.State, !negated)
	}
	if game.Length < 0 || len(game.State) == 0 {
		return errors.New(`a game starts like "3 moves from a !b", with at least one bit`)
	}
	return nil
}

// MustParse is like [Parse], but panics on an error.
func MustParse(text string) Position { return history.Must(Parse(text)) }

func (p Position) String() string {
	game := p.rules()
	state, statements := make([]string, len(game.Names)), []string{""}
	for i, name := range game.Names {
		state[i] = matrix.Set(name, game.State[i])
		statements = append(statements, name+" = "+game.Next[0][i].Text(game.Names)+" / "+game.Next[1][i].Text(game.Names))
	}
	statements[0] = fmt.Sprint(game.Length, " moves from ", strings.Join(state, " "))
	return strings.Join(statements, "; ")
}

// AppendKey leaves out the formulas.
func (p Position) AppendKey(key []byte) []byte {
	return fmt.Append(key, p.rules().Length, p.rules().State)
}

// Moves yields left and right. When the moves have run out, a winner has one more, "win", which leaves the other none.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	game, next := p.rules(), p.rules()
	if game.Length == 0 {
		if next.State = make([]bool, len(game.State)); slices.Index(game.State, true) == 0 {
			yield("win", on(next))
		}
		return
	}
	next.Length--
	for side, move := range []games.Move{"left", "right"} {
		if next.State = game.Successor(game.State, side); !yield(move, on(next)) {
			return
		}
	}
}

// Options is [Position.Moves] without the names.
func (p Position) Options(yield func(Position) bool) {
	p.Moves(func(_ games.Move, next Position) bool { return yield(next) })
}

// Diagram is the game's text.
func (p Position) Diagram() diagram.Diagram { return history.Diagram(p.String()) }

// Random returns a game of so many bits and moves, whose formulas have one or two clauses. It panics unless there is a bit.
func Random(random *rand.Rand, bits, moves int) Position {
	if bits < 1 || moves < 0 {
		panic(fmt.Sprintf("arena: a game cannot have %d bits and %d moves", bits, moves))
	}
	game := succinct.Game{Length: moves}
	for i := range bits {
		game.Names, game.State = append(game.Names, fmt.Sprint("s", i+1)), append(game.State, random.IntN(2) == 0)
		for side := range game.Next {
			game.Next[side] = append(game.Next[side], matrix.Random(random, bits, 1+random.IntN(2)))
		}
	}
	return on(game)
}

// Samples have up to 3 bits and 5 moves.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{Random: func(random *rand.Rand) Position { return Random(random, 1+random.IntN(3), random.IntN(6)) }}
}
