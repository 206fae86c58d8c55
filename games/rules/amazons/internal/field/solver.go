package field

import (
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solver answers for any boards, and keeps what it learns of their regions. Once its meter
// has stopped, its answers mean nothing.
type Solver struct {
	field
	meter *budget.Meter

	territories map[string]span
	outcomes    [2]map[string]threshold // by mover
	values      map[string]forms.ID
	store       *forms.Store

	ranked  []rankedMove // a stack
	options []forms.ID   // a stack
	trail   []move
	shade   []int32 // see rank; all 0 between its calls
	depth   int
	deepest int
	charged int64 // for the board and the stacks
}

// NewSolver returns a solver that spends from a meter.
func NewSolver(meter *budget.Meter) *Solver {
	return &Solver{
		meter: meter, store: forms.NewStore(meter),
		territories: map[string]span{}, outcomes: [2]map[string]threshold{{}, {}}, values: map[string]forms.ID{},
	}
}

func (s *Solver) start(b board.Board) (amazons []spot) {
	amazons = s.load(b)
	if len(s.shade) != len(s.cells) {
		s.shade = make([]int32, len(s.cells))
	}
	s.charge()
	return amazons
}

// Sizes for the budget, in bytes.
const (
	entryBytes  = 56   // of a table's entry, besides its key
	levelBytes  = 1024 // of the calls for one move
	cellBytes   = 13
	regionBytes = 64
	rankedBytes = 16
)

// maxDepth keeps the calls within what Go allows a goroutine.
const maxDepth = 250_000

func remember[V span | threshold | forms.ID](s *Solver, table map[string]V, key []byte, value V) {
	if s.meter.Err != nil {
		return
	}
	before := len(table)
	if table[string(key)] = value; len(table) > before {
		s.meter.Reserve(int64(len(key)) + entryBytes)
	}
}

// enter starts on a position's moves, unless the budget is spent. If it does, leave must follow.
func (s *Solver) enter() bool {
	if s.depth == maxDepth {
		s.meter.Fail(fmt.Errorf("%w: a line of play is over %d moves long", games.ErrUnknown, maxDepth))
	}
	s.deepest = max(s.deepest, s.depth)
	if s.meter.Nodes++; !s.charge() {
		return false
	}
	s.depth++
	return true
}

func (s *Solver) leave() { s.depth-- }

// charge pays for what the stacks have grown by, and reports whether the search may go on.
func (s *Solver) charge() bool {
	held := int64(cellBytes*len(s.cells) + levelBytes*s.deepest + rankedBytes*cap(s.ranked) +
		regionBytes*cap(s.regions) + 4*cap(s.amazons) + 4*cap(s.options) + cap(s.keys))
	if held > s.charged {
		s.meter.Reserve(held - s.charged)
		s.charged = held
	}
	return s.meter.Live()
}
