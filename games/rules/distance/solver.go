package distance

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/rules/distance/internal/conflict"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist returns a solver that works on connected parts up to isomorphism.
func (p Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	s := newSolver(ctx, p)
	return solve.Specialist[Position]{Wins: s.wins, Value: s.value, Hint: s.hint, Spent: s.meter.Effort}
}

// Specialist returns a solver that works on connected parts up to isomorphism.
func (k KaylesPosition) Specialist(ctx context.Context) solve.Specialist[KaylesPosition] {
	s := newSolver(ctx, k.allBlue)
	return solve.Specialist[KaylesPosition]{
		Outcome: func(k KaylesPosition) (solve.Class, error) {
			won, err := s.wins(k.allBlue, games.Left)
			if won {
				return solve.N, err
			}
			return solve.P, err
		},
		Grundy: func(k KaylesPosition) (int, error) {
			if nodes, ok := s.nodes(k.allBlue); ok {
				return s.impartial.Grundy(nodes)
			}
			return 0, s.meter.Err
		},
		Hint: func(k KaylesPosition, _ games.Player) (KaylesPosition, bool) {
			next, ok := s.hint(k.allBlue, games.Left)
			return KaylesPosition{next}, ok
		},
		Spent: s.meter.Effort,
	}
}

// solver turns the positions that follow from a root into sets of nodes in a graph
// of conflicts. There is a node for each move open at the root, in the order of the
// vertices, but in an impartial game Left's stand for both players'.
type solver struct {
	ctx   context.Context
	meter budget.Meter
	root  Position
	moves []move // by node
	// One of these is set once the graph is built.
	impartial *conflict.Impartial
	partizan  *conflict.Partizan
}

type move struct {
	vertex int32
	player games.Player
}

func newSolver(ctx context.Context, root Position) *solver {
	return &solver{ctx: ctx, meter: budget.Start(ctx), root: root}
}

func (s *solver) wins(p Position, mover games.Player) (bool, error) {
	nodes, ok := s.nodes(p)
	if !ok {
		return false, s.meter.Err
	}
	if s.impartial != nil {
		lost, err := s.impartial.Loses(nodes)
		return !lost, err
	}
	if won, _ := s.partizan.Known(nodes, mover); won || s.plainLoss(p, mover) {
		return won, s.meter.Err
	}
	if _, found := s.hint(p, mover); found {
		return true, s.meter.Err
	}
	return s.partizan.Wins(nodes, mover)
}

// plainLoss reports whether mover is seen to lose without a search. An extra move
// never harms its owner, so it is enough to lose without the vertices that are the
// opponent's alone. That leaves a mirror after Snort's opening in the centre.
func (s *solver) plainLoss(p Position, mover games.Player) bool {
	nodes, ok := s.nodes(p)
	if !ok || s.impartial != nil {
		return ok && s.impartial.KnownLoss(nodes)
	}
	if won, lost := s.partizan.Known(nodes, mover); won || lost {
		return lost
	}
	nodes = slices.DeleteFunc(nodes, func(node int32) bool { return p.cells[s.moves[node].vertex]&of(mover, open) == 0 })
	_, lost := s.partizan.Known(nodes, mover)
	return lost
}

func (s *solver) value(p Position) (cgt.Game, error) {
	switch nodes, ok := s.nodes(p); {
	case !ok:
		return cgt.Game(forms.Unknown), s.meter.Err
	case s.impartial != nil:
		grundy, _ := s.impartial.Grundy(nodes) // the meter keeps the error
		store := forms.NewStore(&s.meter)
		value := store.Export(store.Nimber(grundy))
		return cgt.Game(value), s.meter.Err
	default:
		value, err := s.partizan.Value(nodes)
		return cgt.Game(value), err
	}
}

// hint returns an option that is seen to win without a search.
func (s *solver) hint(p Position, mover games.Player) (option Position, found bool) {
	p.OptionsFor(mover, func(next Position) bool {
		option, found = next, s.plainLoss(next, mover.Opponent())
		return !found && s.meter.Err == nil
	})
	return option, found
}

// nodes returns the moves open in a position, or false if the budget is spent.
func (s *solver) nodes(p Position) (nodes []int32, ok bool) {
	if !s.serves(p) {
		s.root, s.impartial, s.partizan = p, nil, nil
	}
	if s.impartial == nil && s.partizan == nil {
		s.build()
	}
	for node, m := range s.moves {
		if p.cells[m.vertex]&of(m.player, open) != 0 {
			nodes = append(nodes, int32(node))
		}
	}
	return nodes, s.meter.Live()
}

// serves reports whether the root's graph holds every move of a position.
func (s *solver) serves(p Position) bool {
	if p.board != s.root.board {
		return false
	}
	for v := range len(p.cells) {
		if p.cells[v]&^s.root.cells[v]&ofEither(open) != 0 {
			return false
		}
	}
	return !s.root.impartial() || p.impartial()
}

// impartial reports whether the two players have the same moves, now and later.
func (p Position) impartial() bool {
	for v := range len(p.cells) {
		if who := p.cells[v] & ofEither(open); who != 0 && who != ofEither(open) {
			return false
		}
	}
	return p.board == nil || slices.Equal(p.board.different, p.board.same)
}

// build makes the graph of conflicts, in which two moves are adjacent if making
// one forbids the other.
func (s *solver) build() {
	const bytesPerMove, bytesPerConflict = 32, 8
	p, impartial := s.root, s.root.impartial()
	movers := players[:]
	if impartial {
		movers = players[:1]
	}
	s.moves = nil
	if !s.meter.Reserve(4 * int64(len(p.cells))) {
		return
	}
	firstNode := make([]int32, len(p.cells))
	for v := range firstNode {
		firstNode[v] = int32(len(s.moves))
		for _, player := range movers {
			if p.cells[v]&of(player, open) != 0 && s.meter.Reserve(bytesPerMove) {
				s.moves = append(s.moves, move{int32(v), player})
			}
		}
	}
	var graph conflict.Graph
	var forbidden []int32
	forbid := func(u int, closed cell) {
		for node := firstNode[u]; int(node) < len(s.moves) && int(s.moves[node].vertex) == u; node++ {
			if closed&of(s.moves[node].player, open) != 0 {
				forbidden = append(forbidden, node)
			}
		}
	}
	for _, m := range s.moves {
		forbidden = forbidden[:0]
		forbid(int(m.vertex), of(m.player.Opponent(), open))
		p.board.around(int(m.vertex), func(u, _ int, closed cell) { forbid(u, seenBy(m.player, closed)) })
		if !s.meter.Live() || !s.meter.Reserve(bytesPerConflict*int64(len(forbidden))) {
			return
		}
		slices.Sort(forbidden)
		graph.Add(m.player, forbidden)
	}
	if impartial {
		s.impartial = conflict.NewImpartial(s.ctx, &s.meter, &graph)
	} else {
		s.partizan = conflict.NewPartizan(s.ctx, &s.meter, &graph)
	}
}
