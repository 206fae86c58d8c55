package othello

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// Pass is the move of a player who has no other.
const Pass games.Move = "pass"

// MoveAt returns the name of the move to a cell, which counts from 0.
func MoveAt(row, col int) games.Move {
	return games.Move(diagram.Lower.Column(col) + strconv.Itoa(row+1))
}

var directions = [...]board.Cell{
	{Row: -1, Col: -1}, {Row: -1}, {Row: -1, Col: 1}, {Col: -1},
	{Col: 1}, {Row: 1, Col: -1}, {Row: 1}, {Row: 1, Col: 1},
}

func next(c, step board.Cell) board.Cell {
	return board.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
}

// run returns how many discs a player's move to a cell would flip in one direction.
func run(p *Position, player games.Player, from, step board.Cell) (flips int) {
	for c := next(from, step); p.black.Inside(c) && !p.empty.Has(c); c = next(c, step) {
		if p.black.Has(c) == (player == games.Left) {
			return flips
		}
		flips++
	}
	return 0
}

// placement is a legal move other than a pass.
type placement struct {
	board.Cell
	flips int
}

// placements returns a player's moves, row by row.
func (p Position) placements(player games.Player) (all []placement) {
	// Every flip needs a black disc on its line, which rules out most long walks.
	promising := p.black.Lines()
	for c := range p.empty.All {
		flips := 0
		for _, step := range directions {
			if promising.Has(c, step) {
				flips += run(&p, player, c, step)
			}
		}
		if flips > 0 {
			all = append(all, placement{c, flips})
		}
	}
	return all
}

// place makes a move in a position that shares nothing with another.
func place(p *Position, at board.Cell) (flips int) {
	for _, step := range directions {
		c := at
		for range run(p, p.mover, at, step) {
			c = next(c, step)
			p.black.Toggle(c)
			flips++
		}
	}
	p.empty.Toggle(at)
	if p.mover == games.Left {
		p.black.Toggle(at)
	}
	p.mover = p.mover.Opponent()
	return flips
}

func (p Position) clone() Position {
	p.black, p.empty = p.black.Clone(), p.empty.Clone()
	return p
}

// edges returns how many edges of the board a cell is on.
func (p Position) edges(c board.Cell) (n int) {
	if c.Row == 0 || c.Row == p.rows()-1 {
		n++
	}
	if c.Col == 0 || c.Col == p.cols()-1 {
		n++
	}
	return n
}

// Moves yields the legal moves: corners, then edges, then the rest, and among those the
// ones that flip most first.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	all := p.placements(p.mover)
	if len(all) == 0 && len(p.placements(p.mover.Opponent())) > 0 {
		yield(Pass, Position{p.black, p.empty, p.mover.Opponent(), p.tints})
	}
	slices.SortStableFunc(all, func(a, b placement) int {
		return cmp.Or(p.edges(b.Cell)-p.edges(a.Cell), b.flips-a.flips)
	})
	for _, move := range all {
		after := p.clone()
		place(&after, move.Cell)
		if !yield(MoveAt(move.Row, move.Col), after) {
			return
		}
	}
}

// Continuations yields the positions that [Position.Moves] does.
func (p Position) Continuations(yield func(Position) bool) {
	p.Moves(func(_ games.Move, after Position) bool { return yield(after) })
}

// After returns the position that the moves lead to, or an error that names the first
// illegal one. Letters may be in either case. A pass must be written.
func (p Position) After(moves ...games.Move) (Position, error) {
	p = p.clone()
	for i, move := range moves {
		if err := play(&p, games.Move(strings.ToLower(string(move)))); err != nil {
			return Position{}, fmt.Errorf("move %d, %.20q: %w", i+1, move, err)
		}
	}
	return p, nil
}

func play(p *Position, move games.Move) error {
	mover := colourOf(p.mover)
	if move == Pass {
		switch {
		case len(p.placements(p.mover)) > 0:
			return fmt.Errorf("%s has a move, and may not pass", mover)
		case len(p.placements(p.mover.Opponent())) == 0:
			return errors.New("the game is over")
		}
		p.mover = p.mover.Opponent()
		return nil
	}
	switch c, ok := cellOf(move); {
	case !ok:
		return errors.New(`a move is a column and a row, such as "d3", or "pass"`)
	case !p.black.Inside(c):
		return fmt.Errorf("the board ends at %s", MoveAt(p.rows()-1, p.cols()-1))
	case !p.empty.Has(c):
		return errors.New("the cell is taken")
	case place(p, c) == 0:
		return fmt.Errorf("%s would flip nothing there", mover)
	}
	return nil
}

func cellOf(move games.Move) (c board.Cell, ok bool) {
	digits := strings.TrimLeft(string(move), "abcdefghijklmnopqrstuvwxyz")
	col := 0
	for _, letter := range move[:len(move)-len(digits)] {
		col = min(26*col+int(letter-'a')+1, MaxCells+1)
	}
	row, err := strconv.Atoi(digits)
	c = board.Cell{Row: row - 1, Col: col - 1}
	return c, err == nil && row > 0 && col > 0 && MoveAt(c.Row, c.Col) == move
}
