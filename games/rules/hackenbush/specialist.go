package hackenbush

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Specialist values a picture from the top down by the colon principle. Only a
// cycle calls for search, and then not if the fusion principle applies or all is
// of one colour.
func (Position) Specialist(ctx context.Context) solve.Specialist[Position] {
	meter := budget.Start(ctx)
	v := &valuer{meter: &meter, store: forms.NewStore(&meter), known: map[string]forms.ID{}}
	return solve.Specialist[Position]{
		Value: func(p Position) (cgt.Game, error) {
			value := v.store.Export(v.picture(p))
			return cgt.Game(value), meter.Err
		},
		Wins: func(p Position, mover games.Player) (bool, error) {
			wins := v.wins(p, mover)
			return wins && meter.Err == nil, meter.Err
		},
		Hint:  v.hint,
		Spent: meter.Effort,
	}
}

func (v *valuer) picture(p Position) forms.ID {
	return v.value(p.edges, make([]forms.ID, max(len(p.names), 1)))
}

func (v *valuer) wins(p Position, mover games.Player) bool {
	if mover == games.Left {
		return !v.store.LessEq(v.picture(p), forms.Zero)
	}
	return !v.store.LessEq(forms.Zero, v.picture(p))
}

// hint tries the highest edges first, since cutting those loses least.
func (v *valuer) hint(p Position, mover games.Player) (Position, bool) {
	in := newIncidence(p.edges, max(len(p.names), 1))
	order, level := in.levels()
	for _, upper := range slices.Backward(order) {
		for i, lower := range in.at(upper) {
			if level[lower] > level[upper] || !p.edges[i].colour.allows(mover) || !v.meter.Live() {
				continue
			}
			if option := p.cut(int(i)); !v.wins(option, mover.Opponent()) {
				return option, v.meter.Err == nil
			}
		}
	}
	return Position{}, false
}
