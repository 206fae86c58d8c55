package chess

import (
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/ending"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/mate"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Distances that obey the rules at every position are the true ones, by induction.
func TestTablesObeyTheRules(t *testing.T) {
	for _, c := range []struct {
		shape    men.Shape
		material string
	}{{men.Shape{Ranks: 8, Files: 2}, "KPkp"}, {men.Shape{Ranks: 4, Files: 4}, "KQkr"}, {men.Shape{Ranks: 3, Files: 5}, "KBBk"}} {
		meter := budget.Start(t.Context())
		tables, search := ending.New(&meter), mate.New(&meter)
		for _, mover := range []games.Player{men.White, men.Black} {
			for b := range placings(c.shape, c.material, mover) {
				got := tables.Probe(b)
				if want := byRules(tables, b); got != want || meter.Err != nil {
					t.Fatalf("%v: got %d, %v; want %d", positionOf(b), got, meter.Err, want)
				}
				if b.Kings[men.Black] == b.Square(0, 0) && search.Mates(b, 3) != tableJudge(tables)(b, 3) {
					t.Fatalf("%v: the search disagrees with the value %d", positionOf(b), got)
				}
			}
		}
	}
}

func byRules(tables *ending.Tables, b *men.Board) (best ending.Value) {
	worth := func(v ending.Value) int {
		switch {
		case v.Wins():
			return 1000 - int(v)
		case v.Loses():
			return int(v) - 1000
		}
		return 0
	}
	if b.InCheck(b.Mover) {
		best = 1
	}
	for i, move := range b.Legal(nil) {
		undo := b.Make(move)
		value := tables.Probe(b)
		if b.Passant != 0 {
			value = byRules(tables, b)
		}
		b.Unmake(move, undo)
		if value != ending.Drawn {
			value++
		}
		if i == 0 || worth(value) > worth(best) {
			best = value
		}
	}
	return best
}
