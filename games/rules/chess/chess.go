// Package chess is chess on a board of any size, with any number of men.
//
// Each side has one king. A pawn may go two squares from its second rank on a board of 8
// ranks or more. A king castles by going two squares towards a rook in a corner. Stalemate
// and endless play are draws. There is no fifty-move rule, and a draw by repetition changes
// no value, since a quickest mate never repeats.
//
// White is Left. The decision question is whether White wins, which is EXPTIME-complete
// (Fraenkel and Lichtenstein 1981).
//
// Moves have their standard algebraic names: "Nf3", "exd8=Q+", "O-O". On a board with a
// file x they are written in full, as in "Ng1-f3".
package chess

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
)

// Position is what a FEN record describes. The zero Position has no squares.
type Position struct {
	shape   men.Shape
	squares string
	state   men.State
	// The counters of a FEN record, which play no part in the rules here.
	quietPlies, movesMade int
}

// Start returns the usual opening position.
func Start() Position { return MustParse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") }

func positionOf(b *men.Board) Position {
	return Position{shape: b.Shape, squares: string(b.Squares), state: b.State}
}

func (p Position) board() *men.Board {
	return &men.Board{Shape: p.shape, Squares: []byte(p.squares), State: p.state}
}

// Size returns the numbers of ranks and files.
func (p Position) Size() (rows, cols int) { return p.shape.Ranks, p.shape.Files }

// Mover returns Left if White is to move, and Right if Black is.
func (p Position) Mover() games.Player { return p.state.Mover }

// Side returns "White" for Left and "Black" for Right.
func (Position) Side(player games.Player) string { return colourName(player) }

func colourName(colour games.Player) string { return [...]string{"White", "Black"}[colour] }

// InCheck reports whether the mover's king is attacked.
func (p Position) InCheck() bool { return p.squares != "" && p.board().InCheck(p.state.Mover) }

// Score returns 1 if White has mated, −1 if Black has, and 0 for stalemate.
func (p Position) Score() int {
	if !p.InCheck() {
		return 0
	}
	return -sign(p.state.Mover)
}

func sign(colour games.Player) int { return 1 - 2*int(colour) }

// ScoreRange returns −1 and 1.
func (Position) ScoreRange() (low, high int) { return -1, 1 }

// AppendKey identifies the position, without its counters.
func (p Position) AppendKey(key []byte) []byte {
	key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(p.shape.Ranks)), uint64(p.shape.Files))
	return men.AppendKey(key, p.shape, p.squares, p.state)
}

// Continuations yields the positions one move on.
func (p Position) Continuations(yield func(Position) bool) {
	b := p.board()
	for _, move := range b.Legal(nil) {
		if !yield(p.after(b, move)) {
			return
		}
	}
}

// Moves yields the same positions with their moves' names.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	b := p.board()
	legal := b.Legal(nil)
	for _, move := range legal {
		if !yield(name(b, move, legal), p.after(b, move)) {
			return
		}
	}
}

// after takes p's board, and leaves it as it was.
func (p Position) after(b *men.Board, move men.Move) Position {
	undo := b.Make(move)
	next := positionOf(b)
	b.Unmake(move, undo)
	next.movesMade = p.movesMade + int(undo.Mover)
	if undo.Taken == men.Empty && men.Kind(undo.Moved) != 'P' {
		next.quietPlies = p.quietPlies + 1
	}
	return next
}

// After returns the position that some moves lead to. It also takes a move without its + or #,
// with a ! or ?, or as two squares: "e2e4", "e7e8q".
func (p Position) After(moves ...games.Move) (Position, error) {
	start := p
	for i, wanted := range moves {
		b := p.board()
		legal := b.Legal(nil)
		at := slices.IndexFunc(legal, func(move men.Move) bool { return means(wanted, b, move, legal) })
		if at < 0 {
			return start, fmt.Errorf("move %d, %q, is not one that %s can make in %v", i+1, wanted, colourName(b.Mover), p)
		}
		p = p.after(b, legal[at])
	}
	return p, nil
}
