package domino

import (
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Frames keeps a table for each frame that one solve needs. The regions of a
// large board may each fit some frame, though no one frame holds them all.
type Frames[T any] []Framed[T]

// Framed is a frame with the table of the sets that lie in it.
type Framed[T any] struct {
	Frame *bitboard.Frame
	Table T
}

// For returns the first frame that holds a board, which must fit a bitboard. If
// there is none it adds one.
func (f *Frames[T]) For(m *budget.Meter, b board.Board, newTable func(*bitboard.Frame) T) Framed[T] {
	for _, framed := range *f {
		if framed.Frame.Holds(b) {
			return framed
		}
	}
	frame := bitboard.NewFrame(b)
	m.Reserve(frame.Bytes())
	*f = append(*f, Framed[T]{frame, newTable(frame)})
	return (*f)[len(*f)-1]
}

// Footprint returns about how many bytes it takes to work on a board and to keep
// it in a map.
func Footprint(b board.Board) int64 { return int64(8*b.Rows()*b.Cols()) + 256 }
