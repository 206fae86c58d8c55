package reductions_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/solve"
)

// geoAgrees checks r on the given instances, and on up to 200 small ones, a stride
// apart. Strategies must carry with no search.
func geoAgrees[S games.Sampler[S], T games.Named[T]](t *testing.T, r reduce.Reduction[S, T], stride int, given ...S) {
	t.Helper()
	var some []S
	var zero S
	count := 0
	for source := range zero.Samples().Small {
		if count++; count > 200*stride {
			break
		} else if count%stride == 0 {
			some = append(some, source)
		}
	}
	report, err := reduce.Check(t.Context(), r, reduce.Using(games.Samples[S]{Small: slices.Values(some)}), reduce.Instances(given...), reduce.Carrying(25))
	if err != nil || report.Err() != nil || report.Carried == 0 || strings.Contains(report.String(), "solver") {
		t.Error(report, err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, source := range slices.Concat(given, some[:min(12, len(some))]) {
		if r.Refusal(source) == nil {
			geoPlaysOn(t, r.Apply(source), random)
		}
	}
}

// geoPlaysOn has each side's carried plan, the loser's too, make legal moves to the
// end against an opponent who moves at random.
func geoPlaysOn[S any, T games.Named[T]](t *testing.T, image reduce.Image[S, T], random *rand.Rand) {
	t.Helper()
	for turn, side := range []games.Verdict{games.Yes, games.No} {
		carried, err := image.Carry(t.Context(), side, solve.BestPlan(t.Context(), image.Source))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := solve.Playout(image.Target, func(play []games.Move) (games.Move, error) {
			if len(play)%2 == turn {
				return carried(play)
			}
			p, err := solve.After(image.Target, play...)
			var moves []games.Move
			for move := range p.Moves {
				moves = append(moves, move)
			}
			return moves[random.IntN(len(moves))], err
		}); err != nil {
			t.Errorf("the %v side of %v: %v", side, image.Source, err)
		}
	}
}

type geoPosition interface {
	geography.Game
	Arcs() []geography.Arc
	Token() string
}

// geoRefuted damages r by swapping the first mover, and by dropping in turn the arcs
// from each prefix to each other, written "from>to". The check must see wrong answers.
func geoRefuted[S any, T geoPosition](t *testing.T, r reduce.Reduction[S, T], drops ...string) {
	t.Helper()
	for _, drop := range append(drops, "") {
		from, to, _ := strings.Cut(drop, ">")
		report, err := reduce.Check(t.Context(), reduce.Compose(r, reduce.New("damage", func(p T) T {
			var b geography.Builder
			for _, a := range p.Arcs() {
				if drop == "" || !strings.HasPrefix(a.From, from) || !strings.HasPrefix(a.To, to) {
					b.Arc(a.From, a.To)
				}
			}
			start := p.Token()
			if drop == "" {
				b.Arc("before", start)
				start = "before"
			}
			return geography.Variant[T]{}.From(&b, start)
		})))
		if err != nil || report.Status != reduce.Refuted || report.Counterexample.Panic != nil {
			t.Errorf("%v without %q: %v, %v", r, drop, report, err)
		}
	}
}

// geoAwkward has names like the gadgets' own, loops, and games under way.
func geoAwkward() (positions []geography.Position) {
	for _, text := range []string{
		`start a; a -> {a_1 a_2 a__1 a_ s}; a_1 -> {a a_2 a_ s}; a_ -> {a_ a_1 s b_1}; s -> a_2 -> e_1 -> a_`,
		`start s; s -> {e(1) a(s) in(s) s.0}; s.0 -> {s.1 out(s) m(s.0)}; a(s) -> e(1) -> "x)" -> s.1 -> "(" -> s`,
		"start a; a -> a",
		"start b; visited a d; a -> b -> {a b c d e}; c -> {a d e}; e -> {b c f}; d -> f",
	} {
		positions = append(positions, geography.MustParse(text))
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 10 {
		positions = append(positions, geography.Position{}.Samples().Random(random))
	}
	return append(positions, geography.Position{})
}

func geoAwkwardEdges() (positions []geography.EdgePosition) {
	for _, text := range []string{
		"start a; a -> b -> a -> b -> c -> a -> b; a -> a -> a",
		"start b; a -> b -> a -> b -> a -> b -> c; used a -> b -> a -> b",
		"start s; s -> a_1 -> e(1) -> e__2 -> s -> a -> b_ -> a_1",
	} {
		positions = append(positions, geography.Edge.MustParse(text))
	}
	return append(positions, geography.EdgePosition{})
}

func TestGeographyToBipartite(t *testing.T) {
	geoAgrees(t, reductions.GeographyToBipartite, 13, geoAwkward()...)
	geoRefuted(t, reductions.GeographyToBipartite, "b(>c(", "c(>m(", "b(1.1)>a(")
}

func TestGeographyToDegreeThree(t *testing.T) {
	geoAgrees(t, reductions.GeographyToDegreeThree, 13, geoAwkward()...)
	geoAgrees(t, reductions.BipartiteGeographyToDegreeThree, 13, geography.On(graphs.Bipartite(3, 3), "0"))
	geoRefuted(t, reductions.GeographyToDegreeThree, "0_1>0_2", "1_3>1_4")
}

func TestGeographyToEdgeGeography(t *testing.T) {
	geoAgrees(t, reductions.GeographyToEdgeGeography, 13, geoAwkward()...)
	geoAgrees(t, reductions.PlanarGeographyToEdgeGeography, 13)
	geoRefuted(t, reductions.GeographyToEdgeGeography, "in(2)>out(2)", "e(2)>in(")
}

func TestEdgeGeographyToGeography(t *testing.T) {
	geoAgrees(t, reductions.EdgeGeographyToGeography, 13, geoAwkwardEdges()...)
	geoRefuted(t, reductions.EdgeGeographyToGeography, "e(2)>e(1)")
}

func TestEdgeGeographyToUndirected(t *testing.T) {
	geoAgrees(t, reductions.EdgeGeographyToUndirected, 13, geoAwkwardEdges()...)
	geoAgrees(t, reductions.PlanarEdgeGeographyToUndirected, 13)
	geoRefuted(t, reductions.EdgeGeographyToUndirected, "a_>b_", "a_>c_", "b_>d_", "c_>d_", "c_>e_", "d_>e_")
}

// A tail at an end of the valve decides whether the player who arrives there wins.
func TestTheValveAloneIsAnArc(t *testing.T) {
	valve := reductions.EdgeGeographyToUndirected.Apply(geography.Edge.MustParse("start u; u -> v")).Target.Arcs()
	for _, c := range []struct {
		from, to     string
		arrivingWins bool
		want         games.Verdict
	}{
		{"u", "v", true, games.Yes},
		{"u", "v", false, games.No},
		{"v", "u", true, games.No},
		{"v", "u", false, games.No},
	} {
		var b geography.Builder
		for _, e := range valve {
			b.Arc(e.From, e.To)
		}
		if !c.arrivingWins {
			b.Arc(c.to, "tail")
		}
		b.Arc("before", c.from)
		second, err := solve.After(geography.UndirectedEdge.From(&b, "before"), games.Move(c.from))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := solve.Decide(games.WithPlainSearch(t.Context()), second); err != nil || got.Verdict != c.want {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}

// The promises are tested through the preconditions that share their code.
func TestGeographyPreconditionsSeeWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"start a; a -> {b c d}":     "a has 0 arcs in and 3 out",
		"start a; {b c d} -> a":     "a has 3 arcs in and 0 out",
		"start a; b -> a -> a -> c": "a has 2 arcs in and 2 out",
		"start a; a -> x -> b -> y -> c -> z -> a; a -> y; b -> z; c -> x": "without crossings",
	} {
		if err := reductions.PlanarGeographyToEdgeGeography.Refusal(geography.MustParse(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if reductions.BipartiteGeographyToDegreeThree.Refusal(geography.On(graphs.DirectedCycle(3), "0")) == nil {
		t.Error("a triangle passes for bipartite")
	}
	if reductions.EdgeGeographyToGeography.Refusal(geography.Edge.On(graphs.Star(3000).BothWays(), "0")) == nil {
		t.Error("a target of nine million arcs is not refused")
	}
}

func TestGeographyGadgetsHaveTheirStatedSizes(t *testing.T) {
	p, e := geography.Random(games.Seeded(1), 7, 12), geography.Edge.Random(rand.New(rand.NewPCG(1, 1)), 7, 12)
	star := reductions.GeographyToDegreeThree.Apply(geography.MustParse("start a; a -> {b c d}; b -> a")).Target
	got := []int{
		len(reductions.GeographyToBipartite.Apply(p).Target.Arcs()),
		len(reductions.GeographyToEdgeGeography.Apply(p).Target.Arcs()),
		len(reductions.EdgeGeographyToGeography.Apply(e).Target.Vertices()),
		len(reductions.EdgeGeographyToUndirected.Apply(e).Target.Arcs()),
		len(star.Vertices()),
	}
	if want := []int{8*7 + 2*12, 7 - 1 + 2*12, 12 + 1, 8 * 12, 4 + 6}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
