// Package snakes is snakes and ladders, for two players who have no choices.
//
// Both start off the board, and take turns to throw a die and go so many squares. A throw that would pass the
// last square is lost. A player who lands where a snake or ladder starts goes to its other end. The first on the
// last square wins.
package snakes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/solve"
)

const sides, mostSquares = 6, 10_000

// Position is a board with two counters.
type Position struct {
	jumps         map[int]int
	squares, turn int
	at            [2]int
}

// Classic returns the board of Milton Bradley's Chutes and Ladders.
func Classic() Position {
	return MustParse(`100 squares
		1 to 38; 4 to 14; 9 to 31; 21 to 42; 28 to 84; 36 to 44; 51 to 67; 71 to 91; 80 to 100
		16 to 6; 47 to 26; 49 to 11; 56 to 53; 62 to 19; 64 to 60; 87 to 24; 93 to 73; 95 to 75; 98 to 78`)
}

// Parse reads a text such as "12 squares; 3 to 9; 11 to 2", which may end "; at 4 0 player 1".
func Parse(text string) (Position, error) {
	p := Position{jumps: map[int]int{}}
	for i, line := range lines.Of(text, ";") {
		if err := p.read(line.Text, i == 0); err != nil {
			return Position{}, line.Errorf("%v", err)
		}
	}
	if p.squares == 0 {
		return Position{}, errors.New(`there is no board; start with "100 squares"`)
	}
	return p, nil
}

func (p *Position) read(statement string, first bool) (err error) {
	switch {
	case first:
		if err = history.Numbers(statement, "%d squares", &p.squares); err == nil && (p.squares < 1 || p.squares > mostSquares) {
			err = fmt.Errorf("a board has 1 to %d squares, not %d", mostSquares, p.squares)
		}
		return err
	case strings.HasPrefix(statement, "at"):
		err = history.Numbers(statement, "at %d %d player %d", &p.at[0], &p.at[1], &p.turn)
		if low := min(p.at[0], p.at[1]); err == nil && (low < 0 || low == p.squares || max(p.at[0], p.at[1]) > p.squares || p.turn < 0 || p.turn > 1) {
			err = fmt.Errorf("the counters must be on 0 to %d, not both on the last, and the player 0 or 1", p.squares)
		}
		return err
	}
	var from, to int
	if err = history.Numbers(statement, "%d to %d", &from, &to); err != nil {
		return err
	}
	if from < 1 || from >= p.squares || to < 1 || to > p.squares || from == to || p.jumps[from] != 0 {
		return fmt.Errorf("%.60q must join two squares of the board, and start neither on the last nor where another does", statement)
	}
	p.jumps[from] = to
	return nil
}

// MustParse is like [Parse], but panics on an error.
func MustParse(text string) Position { return history.Must(Parse(text)) }

func (p Position) String() string {
	parts := []string{fmt.Sprint(p.squares, " squares")}
	for _, from := range slices.Sorted(maps.Keys(p.jumps)) {
		parts = append(parts, fmt.Sprintf("%d to %d", from, p.jumps[from]))
	}
	if p.at != [2]int{} || p.turn != 0 {
		parts = append(parts, fmt.Sprintf("at %d %d player %d", p.at[0], p.at[1], p.turn))
	}
	return strings.Join(parts, "; ")
}

// AppendKey leaves out the board, which play does not change.
func (p Position) AppendKey(key []byte) []byte { return fmt.Append(key, p.at[0], p.at[1], p.turn) }

// Mover is always chance.
func (Position) Mover() games.Player { return games.Chance }

// Odds is nil, as the die is fair.
func (Position) Odds() []*big.Rat { return nil }

// Moves yields the faces of the die.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	for face := 1; face <= sides && max(p.at[0], p.at[1]) < p.squares; face++ {
		next := p
		if to := p.at[p.turn] + face; to <= p.squares {
			next.at[p.turn] = cmp.Or(p.jumps[to], to)
		}
		if next.turn = 1 - p.turn; !yield(games.Move(fmt.Sprint(face)), next) {
			return
		}
	}
}

// Payoff is 1 for the winner, and 0 for the loser.
func (p Position) Payoff(player games.Player) *big.Rat {
	return history.Prize(p.at[player] == p.squares)
}

// Decide says whether player 0 wins at least half the time.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	return solve.AtLeast(ctx, p, big.NewRat(1, 2))
}

// Diagram draws the winding track, with ladders in green and snakes in red.
func (p Position) Diagram() diagram.Diagram {
	const spacing = 1.0
	width := int(math.Ceil(math.Sqrt(float64(p.squares))))
	board := diagram.Graph{Directed: true, Placed: true}
	for i := range p.squares {
		row, col := i/width, i%width
		if row%2 == 1 {
			col = width - 1 - col
		}
		square := diagram.Vertex{Label: fmt.Sprint(i + 1), Shape: diagram.Square, At: diagram.Point{X: spacing * float64(col), Y: -spacing * float64(row)}}
		if slices.Contains(p.at[:], i+1) {
			square.Mark = diagram.Current
		}
		board.Vertices = append(board.Vertices, square)
		if to := p.jumps[i+1]; to > i {
			board.Edges = append(board.Edges, diagram.Edge{From: i, To: to - 1, Colour: diagram.Green})
		} else if to > 0 {
			board.Edges = append(board.Edges, diagram.Edge{From: i, To: to - 1, Colour: diagram.Red})
		}
	}
	return diagram.Figure{Body: board, Caption: fmt.Sprintf("Player 0 is on %d and player 1 on %d. Player %d throws.", p.at[0], p.at[1], p.turn)}
}
