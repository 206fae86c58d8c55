package discs

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/reductions/internal/tour"
	"github.com/gamenotes/gamenotes/games/rules/geography"
)

var boards = flag.Int("boards", 25, "how many random boards to audit")

func TestRandomBoardsPassTheAudit(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[use]bool{}
	for range *boards {
		p := tour.Random(random, 4+random.IntN(16))
		if err := audit(t.Context(), p, seen); err != nil {
			t.Fatalf("%v: %v", p, err)
		}
	}
	for _, tile := range []*Tile{&Start, &BlackStuck, &WhiteStuck, &BlackChooses, &WhiteChooses, &BlackEnters, &WhiteEnters} {
		for _, u := range tile.uses() {
			if !seen[u] {
				t.Errorf("no board tries %s %d of\n%s", u.kind, u.port, strings.Join(tile.picture, "\n"))
			}
		}
	}
}

// The samples must try every wire that can lie close to a tile's own cells.
func TestTheSamplesLeaveEachExitBothWays(t *testing.T) {
	type way struct {
		tile       *Tile
		exit       int
		rightwards bool
	}
	seen := map[way]bool{}
	for _, text := range slices.Concat(BlackChoices, WhiteChoices, Merges) {
		for _, w := range mustPlan(geography.MustParse(text)).wires {
			along, down := w.bends()
			seen[way{w.from.Tile, w.exit, along.trigger.Col < down.trigger.Col}] = true
		}
	}
	for _, tile := range []*Tile{&BlackChooses, &WhiteChooses, &BlackEnters, &WhiteEnters} {
		for exit := range tile.exits {
			for _, rightwards := range []bool{false, true} {
				if !seen[way{tile, exit, rightwards}] {
					t.Errorf("no wire leaves exit %d, rightwards %v, of\n%s", exit, rightwards, strings.Join(tile.picture, "\n"))
				}
			}
		}
	}
}

func TestTintsNameTheVerticesAndLastThroughPlay(t *testing.T) {
	p := geography.MustParse("start a; a -> {b c}; c -> d")
	after, err := Board(p).After(Carry(p).Plays(nil)...)
	if err != nil {
		t.Fatal(err)
	}
	figure, _ := after.Diagram().(diagram.Figure)
	grid, _ := figure.Body.(diagram.Grid)
	groups := map[string]bool{}
	for _, r := range grid.Regions {
		groups[r.Group] = true
		if min(r.Row, r.Col) < 0 || r.Row+r.Rows > grid.Rows || r.Col+r.Cols > grid.Cols {
			t.Errorf("%v is off the board", r)
		}
	}
	if got := slices.Sorted(maps.Keys(groups)); !slices.Equal(got, []string{"a", "b", "d", threatGroup}) {
		t.Errorf("the groups are %q", got)
	}
}

func BenchmarkSides(b *testing.B) {
	for _, vertices := range []int{10, 30, 100} {
		b.Run(strconv.Itoa(vertices), func(b *testing.B) {
			p := tour.Random(rand.New(rand.NewPCG(1, 1)), vertices)
			for b.Loop() {
				side, _ := Board(p).Size()
				b.ReportMetric(float64(side), "side")
			}
		})
	}
}

func TestTheAuditCatchesBrokenTiles(t *testing.T) {
	for _, test := range []struct {
		tile           *Tile
		old, new, want string
		positions      []string
	}{
		{&BlackChooses, `\`, "-", "no threat line", BlackChoices},
		{&BlackChooses, "=", "-", "no threat line", BlackChoices},
		{&BlackChooses, "_-c-_", "--c--", "no threat line", BlackChoices},
		{&WhiteChooses, "b--!", "b---", "no threat line", WhiteChoices},
		{&BlackEnters, "=", "-", "no threat line", Merges},
		{&WhiteEnters, "_", "-", "escapes", Merges},
		{&WhiteStuck, "_", "-", "escapes", DeadEnds},
	} {
		sound := test.tile.picture
		if err := test.tile.Works(test.positions...)(t.Context()); err != nil {
			t.Fatal(err)
		}
		test.tile.picture = strings.Split(strings.ReplaceAll(strings.Join(sound, "\n"), test.old, test.new), "\n")
		err := test.tile.Works(test.positions...)(t.Context())
		test.tile.picture = sound
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s for %s: %v, want %q", test.new, test.old, err, test.want)
		}
	}
	if err := BlackEnters.Works(DeadEnds...)(t.Context()); err == nil {
		t.Error("a tile passes untried")
	}
}
