package layout

import (
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
	"github.com/gamenotes/gamenotes/games/rules/life/gliders/internal/parts"
	"github.com/gamenotes/gamenotes/games/rules/life/gliders/internal/track"
)

func TestPartsKeepApart(t *testing.T) {
	circuits := slices.Collect(circuitvalue.Circuit{}.Samples().Small)
	for seed := range 300 {
		circuits = append(circuits, circuitvalue.Random(games.Seeded(uint64(seed)), 1+seed%9, seed%70))
	}
	circuits = append(circuits, circuitvalue.Random(games.Seeded(1), 20, 1000), circuitvalue.MustParse("a = 1; b = !a; c = 0; d = b ^ c; e = 1; output d & e"))
	for _, c := range circuits {
		l := Of(c)
		if err := l.Check(); err != nil {
			t.Fatalf("%v: %v", c, err)
		}
		for _, p := range l.Pieces {
			if !slices.Contains(parts.ForCircuits(), p.Part) {
				t.Fatalf("%v: its %s is not among the parts that are checked", c, p.Part.Name)
			}
		}
	}
}

func TestCheckFindsFaults(t *testing.T) {
	crossing := func(l *Layout, lag int) {
		row := l.Wires[0].Start.Ahead(-50)
		column := track.Glider{Heading: track.NorthEast, X: row.X, Y: row.Y, Time: row.Time + 10*parts.Period + lag}
		l.Wires = append(l.Wires, Wire{len(l.Pieces) - 1, len(l.Pieces) - 1, column.Ahead(-9), column.Ahead(9)})
	}
	for want, damage := range map[string]func(*Layout){
		"touches the": func(l *Layout) { l.Pieces[1].Frame = l.Pieces[0].Frame },
		"out of step": func(l *Layout) { l.Wires[2].Finish.Time += parts.Period },
		"the lane to": func(l *Layout) {
			l.Pieces = append(l.Pieces, Piece{Placed: onto(parts.Eater(), l.Wires[0].Start.Ahead(-50))})
		},
		"collide": func(l *Layout) { crossing(l, parts.Margin-1) },
		"":        func(l *Layout) { crossing(l, parts.Margin) },
	} {
		l := Of(circuitvalue.MustParse("a = 1; b = 0; output a & b"))
		damage(&l)
		if err := l.Check(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
