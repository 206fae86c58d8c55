package domineering

import (
	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/board/bitboard"
	"github.com/gamenotes/gamenotes/games/internal/domino"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/internal/table"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// sums values a board of any size as the sum of its regions. It hands those that
// fit a bitboard to a valuer, and breaks down those that do not.
type sums struct {
	meter  *budget.Meter
	store  *forms.Store
	frames domino.Frames[*valuer]
	large  map[board.Board]forms.ID
}

func newSums(m *budget.Meter) *sums {
	return &sums{meter: m, store: forms.NewStore(m), large: map[board.Board]forms.ID{}}
}

func (s *sums) value(b board.Board) forms.ID { return s.total(s.values(b)) }

// wins reports whether the mover wins. The form of a long sum can be enormous, so
// it first tries the sum of the stops, and then compares one half with the other.
func (s *sums) wins(b board.Board, mover games.Player) bool {
	if mover == games.Right {
		b = b.Transpose()
	}
	values := s.values(b)
	var least, most forms.Dyadic
	for _, value := range values {
		least, most = least.Add(s.store.Stop(value, games.Right)), most.Add(s.store.Stop(value, games.Left))
	}
	if least.Sign() > 0 || most.Sign() < 0 {
		return least.Sign() > 0
	}
	half := len(values) / 2
	return !s.store.LessEq(s.total(values[:half]), s.store.Neg(s.total(values[half:])))
}

func (s *sums) values(b board.Board) (values []forms.ID) {
	domino.Regions(b, func(region board.Board) bool {
		values = append(values, s.region(region))
		return s.meter.Live()
	})
	return values
}

func (s *sums) total(values []forms.ID) forms.ID {
	sum := forms.Zero
	for _, value := range values {
		sum = s.store.Add(sum, value)
	}
	return sum
}

func (s *sums) region(b board.Board) forms.ID {
	switch {
	case b.Rows() == 1 || b.Cols() == 1: // one player's moves alone
		return s.store.Integer(b.Rows()/2 - b.Cols()/2)
	case !bitboard.Fits(b):
		return s.largeRegion(b.LeastReflection())
	}
	v := s.frames.For(s.meter, b, func(f *bitboard.Frame) *valuer {
		return &valuer{frame: f, left: sidesOf(f)[0], table: table.New(s.meter, f.Cells(), idBits), store: s.store, meter: s.meter}
	}).Table
	cells, transposed := v.frame.Load(b, domino.Empty)
	if transposed {
		return s.store.Neg(v.value(cells))
	}
	return v.value(cells)
}

func (s *sums) largeRegion(b board.Board) forms.ID {
	if value, ok := s.large[b]; ok {
		return value
	}
	if s.meter.Nodes++; !s.meter.Reserve(domino.Footprint(b)) {
		return forms.Zero
	}
	var options [2][]forms.ID
	for player, direction := range directionOf {
		domino.Fitting(b, direction, func(d domino.Domino) bool {
			options[player] = append(options[player], s.value(d.On(b)))
			return s.meter.Live()
		})
	}
	value := s.store.Make(options[games.Left], options[games.Right])
	if s.meter.Err == nil {
		s.large[b] = value
	}
	return value
}
