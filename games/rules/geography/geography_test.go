package geography_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/solve"
)

func Example() {
	p := geography.MustParse("start Oslo; Oslo -> {Ottawa Osaka} -> Ankara; Osaka -> Athens -> Seoul -> Lima -> Athens; Ankara -> Accra")
	fmt.Println(solve.Decide(context.Background(), p))
	// Output: yes: Ottawa <nil>
}

func ExampleBuilder() {
	var b geography.Builder
	b.Path("a", "b", "c", "a")
	b.Arc("a", "c")
	fmt.Println(b.Start("a"))
	// Output: start a; a -> b -> c -> a -> c
}

func TestKeepsTheContracts(t *testing.T) {
	large := padded(geography.Random(games.Seeded(1), 8, 18), rand.New(rand.NewPCG(1, 1)))
	_, err := gametest.Impartial(t.Context(), large, gametest.Parser(geography.Parse), gametest.Also(geography.Position{}))
	if err != nil || len(large.Vertices()) < 100 {
		t.Errorf("on %d vertices: %v", len(large.Vertices()), err)
	}
}

// moverWins plays by the rules, on the list of arcs.
func moverWins(arcs []geography.Arc, at string, visited []string) bool {
	return slices.ContainsFunc(arcs, func(a geography.Arc) bool {
		return a.From == at && !slices.Contains(visited, a.To) && !moverWins(arcs, a.To, append(slices.Clip(visited), a.To))
	})
}

// padded returns p with unused vertices numbered among its own, which pushes
// those across the first word of the visited set.
func padded(p geography.Position, random *rand.Rand) geography.Position {
	var b geography.Builder
	for _, name := range p.Vertices() {
		for i := range random.IntN(40) {
			b.Vertex(name + "." + strconv.Itoa(i))
		}
		b.Vertex(name)
	}
	for _, a := range p.Arcs() {
		b.Arc(a.From, a.To)
	}
	return b.Start(p.Token(), p.Visited()...)
}

func TestAgreesWithTheRulesPlayedPlainly(t *testing.T) {
	samples := geography.Position{}.Samples()
	positions := slices.Collect(samples.Small)
	if want := 2 + 16 + 512 + 4096; len(positions) != want {
		t.Errorf("%d small positions, want %d", len(positions), want)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		positions = append(positions, padded(samples.Random(random), random))
	}
	for _, p := range positions {
		want := games.VerdictOf(moverWins(p.Arcs(), p.Token(), p.Visited()))
		if got, err := solve.Decide(t.Context(), p); err != nil || got.Verdict != want {
			t.Fatalf("%v: got %v, %v; want %v", p, got, err, want)
		}
	}
}

func TestLongCycleIsWonByParity(t *testing.T) {
	for _, n := range []int{1, 2, 64, 65, 66, 5000, 5001} {
		var b geography.Builder
		for v := range n {
			b.Arc(strconv.Itoa(v), strconv.Itoa((v+1)%n))
		}
		// The start counts as visited, so there are n-1 moves.
		if got, err := solve.Decide(t.Context(), b.Start("0")); err != nil || got.Verdict != games.VerdictOf(n%2 == 0) {
			t.Errorf("%d vertices: got %v, %v", n, got, err)
		}
	}
}

func TestBuilderDoesNotChangeEarlierPositions(t *testing.T) {
	var b geography.Builder
	b.Arc("a", "b")
	p := b.Start("a")
	before := fmt.Sprint(p, p.Diagram())
	b.Arc("a", "c")
	b.Vertex("a").Label("changed")
	if after := fmt.Sprint(p, p.Diagram()); after != before {
		t.Errorf("%s became %s", before, after)
	}
}

func TestCopiedBuilderIsRefused(t *testing.T) {
	var b geography.Builder
	b.Path("a", "b", "c")
	other := b
	b.Arc("a", "c")
	defer func() {
		if recover() == nil {
			t.Errorf("the copy was accepted, and the original is now %v", b.Start("a"))
		}
	}()
	other.Arc("c", "a")
}

func TestDiagram(t *testing.T) {
	var b geography.Builder
	b.Vertex("a").At(0, 0)
	b.Group("g")
	b.Vertex("b").At(1, 0).Label("B").Shape(diagram.Square)
	b.Arc("a", "b", diagram.Point{X: 0.5, Y: 1})
	b.Arc("a", "c")
	if g, ok := b.Start("a").Diagram().(diagram.Graph); !ok || g.Placed || g.Edges[0].Via != nil {
		t.Errorf("c has no place, but the diagram is %+v", g)
	}
	b.Vertex("c").At(0, 1)
	g, ok := b.Start("a", "c").Diagram().(diagram.Graph)
	want := []diagram.Vertex{
		{Label: "a", Part: diagram.Part{Mark: diagram.Current}},
		{Label: "B", At: diagram.Point{X: 1}, Shape: diagram.Square, Part: diagram.Part{Group: "g", Move: "b"}},
		{Label: "c", At: diagram.Point{Y: 1}, Part: diagram.Part{Group: "g", Mark: diagram.Spent}},
	}
	if !ok || !g.Placed || !slices.Equal(g.Vertices, want) || len(g.Edges[0].Via) != 1 {
		t.Errorf("got %+v", g)
	}
}

func TestRandom(t *testing.T) {
	for _, arcs := range []int{0, 11, 30} {
		p := geography.Random(games.Seeded(3), 6, arcs)
		loops := slices.ContainsFunc(p.Arcs(), func(a geography.Arc) bool { return a.From == a.To })
		if len(p.Vertices()) != 6 || len(p.Arcs()) != arcs || loops || p.String() != geography.Random(games.Seeded(3), 6, arcs).String() {
			t.Errorf("%d arcs: got %v", arcs, p)
		}
	}
	if geography.Random(games.Seeded(3), 6, 11).String() == geography.Random(games.Seeded(4), 6, 11).String() {
		t.Error("the seed is ignored")
	}
}

func TestSimpler(t *testing.T) {
	p := geography.MustParse("start a; visited c; a -> b -> c")
	var got []string
	for simpler := range p.Samples().Simpler(p) {
		got = append(got, simpler.String())
	}
	want := []string{"start a; visited c; a; c", "start a; a -> b", "start a; visited c; b -> c; a", "start a; visited c; a -> b; c"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
