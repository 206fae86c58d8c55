package geography

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/matching"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist finds the outcome and every winning move with one maximum matching.
//
// The player to move wins just if every maximum matching of the unvisited vertices
// and the token's covers the token (Fraenkel, Scheinerman and Ullman 1993,
// doi:10.1016/0304-3975(93)90026-P). So a move wins just if some maximum matching
// of the unvisited vertices alone misses the vertex that it enters.
func (UndirectedPosition) Specialist(ctx context.Context) solve.Specialist[UndirectedPosition] {
	return specialist[UndirectedPosition](ctx, winningByMatching)
}

func winningByMatching(meter *budget.Meter, s state) func(to int) bool {
	b := s.board()
	bytes := int64(len(b.names))*matching.BytesPerVertex + int64(len(b.ways))*8
	if !meter.Reserve(bytes) {
		return nil
	}
	defer meter.Release(bytes)
	heads := make([]int, len(b.ways))
	for i, w := range b.ways {
		heads[i] = w.to
	}
	m, _ := matching.Maximum(len(b.names),
		func(v int) []int { return heads[b.first[v]:b.first[v+1]] },
		func(v int) bool { return v == s.token || s.spent.has(v) },
		meter.Live)
	return m.Avoidable
}

// theorem says for a position which of the token's neighbours it wins to move to.
// Its result means nothing if the meter has stopped.
type theorem func(meter *budget.Meter, s state) (winning func(to int) bool)

// specialist returns the solver that a theorem gives.
func specialist[P Game](ctx context.Context, apply theorem) solve.Specialist[P] {
	meter := budget.Start(ctx)
	var last state // its moves are usually asked for after its outcome
	var wins func(to int) bool
	winning := func(p P, yield func(games.Move, P) bool) error {
		s := stateOf(p)
		if meter.Live() && (wins == nil || s != last) {
			meter.Nodes++
			last, wins = s, apply(&meter, s)
		}
		if meter.Err == nil {
			s.moves(func(w way, next state) bool { return !wins(w.to) || yield(s.shared.nameOf(w), P{next}) })
		}
		return meter.Err
	}
	return solve.Specialist[P]{
		Outcome: func(p P) (solve.Class, error) {
			class := solve.P
			err := winning(p, func(games.Move, P) bool {
				class = solve.N
				return false
			})
			return class, err
		},
		Winning: winning,
		Spent:   meter.Effort,
	}
}
