package clobber

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist solves a position, on a board of any size, in which each component
// fits in a word: within 7 × 8, 4 × 13, 2 × 21 or 1 × 64, say. Any other is left to
// the general search.
func (p Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	groups, err := groupsOf(p.board)
	if err != nil {
		return solve.Specialist[Position]{}
	}
	s := newSolver(ctx)
	s.medium = mediumGroup(groups)
	return solve.Specialist[Position]{Wins: s.wins, Value: s.value, Hint: s.hint, Spent: s.spent}
}

// solver holds what one solve has learnt.
type solver struct {
	meter    budget.Meter // of the searches; the rests have their own, on the same budget
	rests    rests
	valuers  map[int]*valuer // by width
	searches map[int]*search
	small    func(width, stones int) int
	medium   int // groups of at most so many stones are valued before the search
}

func newSolver(ctx context.Context) *solver {
	s := &solver{meter: budget.Start(ctx), valuers: map[int]*valuer{}, searches: map[int]*search{}, small: smallGroup}
	meter := s.meter
	s.rests = rests{meter: &meter, store: forms.NewStore(&meter), byID: map[forms.ID]*rest{}}
	return s
}

// smallGroup returns the most stones that a group should have to be valued during
// a search. Values repay their cost in a long search. A narrow board falls into
// many groups, whose sums have large forms.
func smallGroup(width, stones int) int {
	most := min(6+width/2, 8)
	return min(max(stones*2/7, 5), most)
}

// mediumGroup returns the stones in the largest group that is better valued than
// searched beside the others, which multiplies their positions. Beside small groups
// alone, search is far cheaper.
func mediumGroup(groups []group) int {
	const quick, bearable = 12, 17
	if len(groups) < 2 {
		return 0
	}
	if groups[0].stones <= quick || groups[0].stones <= bearable && groups[1].stones >= quick {
		return groups[0].stones
	}
	for _, g := range groups[1:] {
		if g.stones <= bearable {
			return g.stones
		}
	}
	return 0
}

func (s *solver) err() error { return cmp.Or(s.meter.Err, s.rests.meter.Err) }

func (s *solver) spent() games.Effort {
	effort := s.meter.Effort()
	effort.Nodes += s.rests.meter.Nodes
	return effort
}

// group is a component, no wider than it is high.
type group struct {
	board.Board
	stones int
}

// groupsOf returns the components of a board, largest first, less each pair G and -G.
func groupsOf(b board.Board) ([]group, error) {
	var images []board.Board
	copies := map[board.Board]int{}
	for part := range (Position{b}).Components {
		if l := newLayout(min(part.board.Rows(), part.board.Cols())); !l.holds(max(part.board.Rows(), part.board.Cols())) {
			return nil, fmt.Errorf("a component of %d × %d cells does not fit in a word", part.board.Rows(), part.board.Cols())
		}
		if negative := swapColours(part.board).LeastImage(); copies[negative] > 0 {
			copies[negative]--
			continue
		}
		images = append(images, part.board.LeastImage())
		copies[images[len(images)-1]]++
	}
	var groups []group
	for _, image := range images {
		if copies[image] > 0 {
			copies[image]--
			groups = append(groups, group{image.Transpose(), image.Count(black) + image.Count(white)})
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return b.stones - a.stones })
	return groups, nil
}

func (s *solver) valuer(width int) *valuer {
	if s.valuers[width] == nil {
		s.valuers[width] = newValuer(newLayout(width), s.rests.meter, s.rests.store)
	}
	return s.valuers[width]
}

func (s *solver) groupValue(g group) forms.ID {
	v := s.valuer(g.Cols())
	return v.groupValue(v.place(g.Board, 0))
}

func (s *solver) sum(groups []group) forms.ID {
	sum := forms.Zero
	for _, g := range groups {
		sum = s.rests.store.Add(sum, s.groupValue(g))
	}
	return sum
}

func (s *solver) value(p Position) (cgt.Game, error) {
	groups, err := groupsOf(p.board)
	if err != nil {
		return cgt.Game(forms.Unknown), err
	}
	value := s.rests.store.Export(s.sum(groups))
	return cgt.Game(value), s.err()
}

func (s *solver) search(width, stones int) *search {
	if s.searches[width] == nil {
		made := &search{
			layout: newLayout(width), small: s.small(width, stones), valuer: s.valuer(width), rests: &s.rests,
			verdicts: newVerdicts(&s.meter),
		}
		made.workers = make([]*worker, s.meter.Workers())
		made.cacheLength = 1 << min(max(stones*2/3, 6), 18)
		s.searches[width] = made
	}
	return s.searches[width]
}

// root returns the position that the search starts from. It takes as many of the
// large groups as fit in a word together, and the values of all the others.
func (s *solver) root(p Position, mover games.Player) (*search, position, error) {
	if mover == games.Right {
		p.board = swapColours(p.board)
	}
	groups, err := groupsOf(p.board)
	if err != nil {
		return nil, position{}, err
	}
	var large, others []group
	width, rows, count := 1, 0, 0
	for _, g := range groups {
		if l := newLayout(max(width, g.Cols())); g.stones > s.medium && l.holds(rows+g.Rows()) {
			large, width, rows, count = append(large, g), int(l.width), rows+g.Rows()+1, count+g.stones
		} else {
			others = append(others, g)
		}
	}
	found := s.search(width, count)
	if large == nil && others != nil { // comparing is cheaper than a last addition
		loses := s.rests.store.LessEq(s.groupValue(others[0]), s.rests.store.Neg(s.sum(others[1:])))
		return found, position{rest: &rest{wins: !loses}}, s.err()
	}
	var root position
	top := 0
	for _, g := range large {
		root.stones, top = root.plus(found.place(g.Board, top)), top+g.Rows()+1
	}
	root.rest = s.rests.of(s.sum(others))
	root = found.worker(&s.meter, 0).settle(root)
	return found, root, s.err()
}

func (s *solver) wins(p Position, mover games.Player) (bool, error) {
	found, root, err := s.root(p, mover)
	if err != nil {
		return false, err
	}
	key, v := found.lookUp(root)
	if v != won && v != lost {
		v = budget.Race(&s.meter, func(meter *budget.Meter, number int) verdict {
			return found.worker(meter, number).solve(child{position: root, key: key}, false)
		})
	}
	return v == won && s.err() == nil, s.err()
}

// hint returns an option that is known to win, or else the likeliest.
func (s *solver) hint(p Position, mover games.Player) (best Position, ok bool) {
	var least float32
	p.OptionsFor(mover, func(option Position) bool {
		found, root, err := s.root(option, mover.Opponent())
		if err != nil || !s.meter.Live() {
			return false
		}
		_, v := found.lookUp(root)
		if resistance := found.resistance(root); v == lost || v != won && (!ok || resistance < least) {
			best, least, ok = option, resistance, true
		}
		return v != lost
	})
	return best, ok
}
