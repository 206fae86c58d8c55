package reductions_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/distance"
	"github.com/gamenotes/gamenotes/games/rules/poset"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
)

func kaylesAwkwardGraphs() []distance.KaylesPosition {
	positions := []distance.KaylesPosition{{}}
	for _, text := range []string{"path:4", "cycle:3", "path:6; taken={0} closed={3}", `g1 -> "k(1)" -> g1 -> g1; "k(1)" -> "lo(1)"`} {
		positions = append(positions, distance.MustParseKayles(text))
	}
	return positions
}

func TestKaylesFromQBFCarriesPlayWithNoSearch(t *testing.T) {
	awkward := append(awkwardFormulas(), qbf.MustParse("∀y ∀pass ∃c0 (y ∨ c0)(pass ∨ ¬c0 ∨ y)"))
	report := kaylesAgrees(t, reductions.QBFToNodeKayles, reduce.Instances(awkward...), reduce.Random(200), reduce.Carrying(100))
	if report.Carried == 0 || strings.Contains(report.String(), "solver") {
		t.Error(report)
	}
	if g := reductions.QBFToNodeKayles.Apply(qbf.MustParse(textbook)).Target.Graph(); g.Order() != 16 || g.Simple().Size() != g.Size() {
		t.Errorf("got %v", g)
	}
}

func TestKaylesFromQBFIsRefutedWhenDamaged(t *testing.T) {
	damaged := func(change func(graphs.Graph) graphs.Graph) reduce.Reduction[qbf.Formula, distance.KaylesPosition] {
		return reduce.Compose(reductions.QBFToNodeKayles, reduce.New("damage", func(k distance.KaylesPosition) distance.KaylesPosition {
			return distance.NodeKayles(change(k.Graph()))
		}))
	}
	for _, edge := range [][2]string{{"x", "c₁"}, {"x", "¬x"}, {"c₁", "c₂"}, {"y(3,0)", "y(2,0)"}} {
		kaylesRefuted(t, damaged(func(g graphs.Graph) graphs.Graph { return kaylesCut(g, edge[0], edge[1]) }))
	}
	kaylesRefuted(t, damaged(func(g graphs.Graph) graphs.Graph { return graphs.MustParse(g.String() + "; {tempo}") }))
}

func TestKaylesToPosetKeepsTheAnswer(t *testing.T) {
	kaylesAgrees(t, reductions.NodeKaylesToPoset, reduce.Instances(kaylesAwkwardGraphs()...), reduce.Random(50), reduce.Carrying(2))
	kaylesAgrees(t, reductions.NodeKaylesToPoset, reduce.Using(distance.KaylesPosition{}.Samples()), reduce.Random(100), reduce.Carrying(0))
	for text, want := range map[string]int{"path:2": 2 + 2 + 8, "path:3": 3 + 4 + 20} {
		if got := reductions.NodeKaylesToPoset.Apply(distance.MustParseKayles(text)).Target.Size(); got != want {
			t.Errorf("%s gives %d elements, want %d", text, got, want)
		}
	}
}

func TestKaylesToPosetIsRefutedWhenDamaged(t *testing.T) {
	for _, change := range []func(covers [][2]string) [][2]string{
		func(covers [][2]string) [][2]string { return append(covers, [2]string{"tempo", "more"}) },
		func(covers [][2]string) [][2]string {
			return slices.DeleteFunc(covers, func(c [2]string) bool { return c == [2]string{"lo(1)", "k(3)"} })
		},
	} {
		kaylesRefuted(t, reduce.Compose(reductions.NodeKaylesToPoset, reduce.New("damage", func(p poset.Position) poset.Position {
			p, _ = poset.FromRelations(change(p.Covers()), p.Elements()...)
			return p
		})))
	}
}

func TestKaylesReductionsCompose(t *testing.T) {
	toDistance, _ := reductions.NodeKaylesToGraphDistance([]int{1, 2}, []int{2})
	kaylesAgrees(t, reduce.Compose(reductions.QBFToNodeKayles, toDistance), reduce.Using(games.Samples[qbf.Formula]{}),
		reduce.Instances(qbf.MustParse(textbook), qbf.MustParse("∀x ∃y (x ∨ y)")))
}

func TestKaylesReductionsRefuseHugeTargets(t *testing.T) {
	if reductions.QBFToNodeKayles.Refusal(qbf.Random(games.Seeded(1), 100_000, 1, 1)) == nil {
		t.Error("100,000 variables are not refused")
	}
	if reductions.NodeKaylesToPoset.Refusal(distance.NodeKayles(graphs.Path(5000))) == nil {
		t.Error("25 million covering pairs are not refused")
	}
}
