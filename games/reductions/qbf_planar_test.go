package reductions_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/solve"
)

var planarReductions = []reduce.Reduction[qbf.Formula, geography.Position]{reductions.QBFToPlanarGeography, reductions.QBFToDegreeThreeGeography}

func Example_planarGeography() {
	f := qbf.MustParse(textbook)
	for _, r := range []reduce.Reduction[qbf.Formula, geography.Position]{
		reductions.QBFToGeography, reductions.QBFToPlanarGeography, reductions.QBFToDegreeThreeGeography,
	} {
		g := r.Apply(f).Target.Graph()
		fmt.Println(g.Order(), g.Planar())
	}
	// Output:
	// 27 false
	// 117 true
	// 189 true
}

func TestQBFToPlanarGeography(t *testing.T) {
	midGame, err := solve.After(qbf.MustParse("∃w ∀x ∃y (w ∨ x)(¬x ∨ y)(¬w ∨ x ∨ ¬y)(¬w ∨ x ∨ y)"), "w")
	if err != nil {
		t.Fatal(err)
	}
	given := append(awkwardFormulas()[:10], midGame, qbf.MustParse("∀z ∃l ∃x_1 (¬z ∨ l)(z ∨ ¬l ∨ x_1)(z ∨ ¬x_1)"))
	for _, r := range planarReductions {
		geoAgrees(t, r, 2, given...)
		if r.Refusal(qbf.Random(games.Seeded(1), 100, 1000, 3)) == nil {
			t.Errorf("%v does not refuse two million crossings", r)
		}
	}
}

func TestCheckCatchesDamagedCrossovers(t *testing.T) {
	geoRefuted(t, reductions.QBFToPlanarGeography, "l′(>pl(", "r′(>pr(", "pl(>l(", "pr(>r(", "z(>r′(")
	geoRefuted(t, reductions.QBFToDegreeThreeGeography, "l′(>pl(", "z(1)_1>z(1)_2", "C_3>C_4")
}

// The general reduction attaches arcs in the order in which they are listed.
func TestTheOrderOfAttachmentKeepsTheGraphPlanar(t *testing.T) {
	arcs := reductions.QBFToPlanarGeography.Apply(qbf.Random(games.Seeded(1), 3, 6, 2)).Target.Arcs()
	for _, want := range []bool{true, false} {
		var b geography.Builder
		for _, a := range arcs {
			b.Arc(a.From, a.To)
		}
		if got := reductions.GeographyToDegreeThree.Apply(b.Start("s")).Target.Graph().Planar(); got != want {
			t.Errorf("planar is %v, want %v", got, want)
		}
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(arcs), func(i, j int) { arcs[i], arcs[j] = arcs[j], arcs[i] })
	}
}

func planarCross(s, other segment) bool {
	parts := func(s, other segment) bool {
		side := func(p diagram.Point) float64 { return (s.b.X-s.a.X)*(p.Y-s.a.Y) - (s.b.Y-s.a.Y)*(p.X-s.a.X) }
		return side(other.a)*side(other.b) < -1e-9
	}
	return parts(s, other) && parts(other, s)
}

func planarDrawingFault(g diagram.Graph) string {
	segments := segmentsOf(g)
	for i, s := range segments {
		low, high := min(s.a.X, s.b.X)-1, max(s.a.X, s.b.X)+1
		for v, vertex := range g.Vertices {
			radius := 0.3
			if vertex.Label == "" {
				radius = 0.15
			}
			if low < vertex.At.X && vertex.At.X < high && v != s.edge.From && v != s.edge.To && !(s.distance(vertex.At) > radius) {
				return fmt.Sprintf("arc %d → %d passes through vertex %d", s.edge.From, s.edge.To, v)
			}
		}
		for _, other := range segments[:i] {
			if low < max(other.a.X, other.b.X) && min(other.a.X, other.b.X) < high && (planarCross(s, other) || s.runsAlong(other)) {
				return fmt.Sprintf("arc %d → %d meets arc %d → %d", s.edge.From, s.edge.To, other.edge.From, other.edge.To)
			}
		}
		if g.Vertices[s.edge.From].Shape == g.Vertices[s.edge.To].Shape {
			return fmt.Sprintf("arc %d → %d joins two vertices of one owner", s.edge.From, s.edge.To)
		}
	}
	return ""
}

func TestPlanarPicturesHaveNoCrossings(t *testing.T) {
	if planarDrawingFault(graphOf(t, qbf.MustParse(textbook))) == "" {
		t.Error("no crossing is seen in the picture of a graph that is not planar")
	}
	for _, r := range planarReductions {
		for _, f := range append(awkwardFormulas(), qbf.Random(games.Seeded(1), 2, 6, 2), qbf.Random(games.Seeded(2), 4, 4, 3), qbf.Random(games.Seeded(3), 6, 2, 6), qbf.Random(games.Seeded(4), 1, 9, 1)) {
			figure, _ := r.Apply(f).Target.Diagram().(diagram.Figure)
			if g, ok := figure.Body.(diagram.Graph); !ok || !g.Placed {
				t.Fatalf("%v of %v: the picture is not a placed graph", r, f)
			} else if fault := planarDrawingFault(g); fault != "" {
				t.Fatalf("%v of %v: %s", r, f, fault)
			}
		}
	}
}
