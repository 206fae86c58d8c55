package reductions_test

import (
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/poset"
)

func TestPosetToGeography(t *testing.T) {
	awkward, err := poset.FromRelations([][2]string{{"s", "a(s)"}, {"m", "a(s)"}, {"m", ")"}, {"(", ")"}}, "c(m)")
	if err != nil {
		t.Fatal(err)
	}
	geoAgrees(t, reductions.PosetToGeography, 2, awkward, poset.Boolean(3).Without(poset.Boolean(3).Elements()[4]))
	geoRefuted(t, reductions.PosetToGeography, "b(>c(", "c(>m(", "b(a)>a(a)")
	if reductions.PosetToGeography.Refusal(poset.Antichain(1998)) != nil || reductions.PosetToGeography.Refusal(poset.Antichain(1999)) == nil {
		t.Error("the limit is not 1,998 elements")
	}
}

func TestPosetToGeographyNeedsItsChallenges(t *testing.T) {
	report, err := reduce.Check(t.Context(), reduce.New("no challenges", func(p poset.Position) geography.Position {
		var g geography.Builder
		for _, x := range p.Elements() {
			g.Arc("start", x)
			for _, y := range p.Without(x).Elements() {
				g.Arc(x, y)
			}
		}
		return g.Start("start")
	}))
	if err != nil || report.Status != reduce.Refuted || report.Counterexample.Source.Size() > 4 {
		t.Error(report, err)
	}
}

func TestChompToPoset(t *testing.T) {
	if report, err := reduce.Check(t.Context(), reductions.ChompToPoset, reduce.Random(50), reduce.Carrying(10)); err != nil || report.Err() != nil {
		t.Error(report, err)
	}
	if reductions.ChompToPoset.Refusal(chomp.Bar(4000, 4000)) == nil {
		t.Error("a bar beyond the largest poset is not refused")
	}
	for name, damage := range map[string]func(poset.Position) poset.Position{
		"the poison kept":   func(p poset.Position) poset.Position { return poset.OrdinalSum(poset.Chain(1), p) },
		"the mover swapped": func(p poset.Position) poset.Position { return poset.DisjointUnion(poset.Chain(1), p) },
		"a cover dropped": func(p poset.Position) poset.Position {
			covers := p.Covers()
			dropped, _ := poset.FromRelations(covers[min(1, len(covers)):], p.Elements()...)
			return dropped
		},
	} {
		report, err := reduce.Check(t.Context(), reduce.Compose(reductions.ChompToPoset, reduce.New(name, damage)))
		if err != nil || report.Status != reduce.Refuted {
			t.Error(report, err)
		}
	}
}

func TestChompReachesGeographyByAChain(t *testing.T) {
	chain := reduce.Compose(reductions.ChompToPoset, reductions.PosetToGeography)
	if report, err := reduce.Check(t.Context(), chain, reduce.Using(games.Samples[chomp.Position]{}),
		reduce.Instances(chomp.Position{}, chomp.Bar(2, 3), chomp.Rows(3, 2), chomp.Rows(3, 1, 1), chomp.Bar(3, 3))); err != nil || report.Err() != nil {
		t.Error(report, err)
	}
	replay, err := chain.Apply(chomp.Bar(2, 2)).Play("2,2")
	if want := "start ↦ start\n2,2 ↦ a(2,2) m(2,2) b(2,2)"; err != nil || replay.String() != want {
		t.Errorf("got %v, %v", replay, err)
	}
}
