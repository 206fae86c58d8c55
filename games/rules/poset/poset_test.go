package poset_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/games/rules/poset"
)

func TestFamilies(t *testing.T) {
	vee := poset.MustParse("a < {b c}")
	for want, p := range map[string]poset.Position{
		"chain:0":                               poset.Product(vee, poset.Position{}),
		"1;":                                    poset.Divisors(1),
		"1 < 2 < 3":                             poset.Chain(3),
		"1; 2; 3":                               poset.Antichain(3),
		"1 < 2; 3 < 2; 3 < 4":                   poset.Fence(4),
		"a1 < b1; a1 < b2; a2 < b1; a2 < b2":    poset.Crown(2),
		"∅ < a < ab; ∅ < b < ab":                poset.Boolean(2),
		"1 < 2 < 4 < 12; 1 < 3 < 6 < 12; 2 < 6": poset.Divisors(12),
		"2 < 4; 2 < 6; 3 < 6":                   poset.Divisors(12).Poisoned().Without("12"),
		"b < a; c < a":                          vee.Dual(),
		"1.1 < 1.2; 2.1":                        poset.DisjointUnion(poset.Chain(2), poset.Chain(1)),
		"a < b < 1; a < c < 1; b < 2; c < 2":    poset.OrdinalSum(vee, poset.Position{}, poset.Antichain(2)),
		"(1,1) < (2,1); (1,2) < (2,2)":          poset.Product(poset.Chain(2), poset.Antichain(2)),
		`"1,2" < "1,3"; "1,2" < "2,2"; "2,1" < "2,2"`: poset.Chomp(chomp.Rows(3, 2)),
	} {
		if p.String() != want || poset.MustParse(want).String() != want {
			t.Errorf("got %v, want %s", p, want)
		}
	}
}

// OEIS A000112.
func TestAllCountsPosets(t *testing.T) {
	for size, want := range []int{1, 1, 2, 5, 16, 63, 318, 2045} {
		if got := len(slices.Collect(poset.All(size))); got != want {
			t.Errorf("%d elements: got %d posets, want %d", size, got, want)
		}
	}
}

func TestWaysToBuildAgree(t *testing.T) {
	const n = 720720
	var divisors []int
	for d := n; d > 0; d-- {
		if n%d == 0 {
			divisors = append(divisors, d)
		}
	}
	want := poset.Divisors(n)
	byOrder, _ := poset.FromOrder(divisors, func(a, b int) bool { return b%a == 0 })
	byGraph, _ := poset.FromGraph(want.Graph())
	byRelations, _ := poset.FromRelations(want.Covers())
	for i, got := range []poset.Position{byOrder, byGraph, byRelations, want.Dual().Dual(), poset.MustParse(want.String())} {
		if got.String() != want.String() {
			t.Errorf("way %d gives another poset", i)
		}
	}
	for _, a := range divisors {
		for _, b := range divisors {
			if want.Less(fmt.Sprint(a), fmt.Sprint(b)) != (a != b && b%a == 0) {
				t.Fatalf("Less is wrong on %d and %d", a, b)
			}
		}
	}
}

func TestParse(t *testing.T) {
	const want = "a < b < c; a < d"
	for _, text := range []string{
		want, "a<b<c;a<d;", "c > b > a < d", "a < b, b < c, a < d, a < c", "a ≤ a <= b ≺ c\nd ≥ a", "a < {b d}\n\n\tb < c",
		"\ufeff# a comment; with < in it\r\n a < b < c # another\r\n\"a\" < \"d\"", "a -> b -> c; a -> d", "a b\nb c\na d\n", "a,b\nb,c\na,d",
		"a;b\nb;c\na;d", "digraph { a -> b -> c; a -> d; a -> a }", "digraph {\n a -> b -> c // so a < c\n a -> d }",
		`{"directed": true, "nodes": [{"id":"a"},{"id":"b"},{"id":"c"},{"id":"d"}],
		  "links": [{"source":"a","target":"b"},{"source":"b","target":"c"},{"source":"a","target":"d"}]}`,
		`<graphml><graph edgedefault="directed"><node id="a"/><node id="b"/><node id="c"/><node id="d"/>
		  <edge source="a" target="b"/><edge source="b" target="c"/><edge source="a" target="d"/></graph></graphml>`,
	} {
		if got, err := poset.Parse(text); err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v", text, got, err)
		}
	}
	all, err := poset.ParseAll("# three\n Divisors : 6 Poisoned\n\nchomp:2x1\nchain:2 # last")
	if got := fmt.Sprint(all); err != nil || got != `[2 < 6; 3 < 6 "2,1"; 1 < 2]` {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing":                "no poset",
		";":                        "neither relations",
		"poset.txt":                "neither relations",
		"divisor:60":               "neither relations",
		"x < a < b < c < a; c < y": "cycle: a < b < c < a",
		"a < a":                    "cycle: a < a",
		"a -> b -> a":              "cycle: a < b < a",
		"a -- b":                   "undirected",
		"a < b\nb <":               "line 2, column 4: expected an element, found the end of the line",
		"a < b c":                  `column 7: expected "<"`,
		"a < b, c":                 "stands alone beside a comma",
		"a, b < c":                 "stands alone beside a comma",
		"{1} < {1,2}":              "a comma in braces",
		"a < {b":                   "not closed",
		"a < b-c":                  `column 6: unexpected "-"`,
		"a -> b; b < c":            `unexpected "<"`,
		`a < ""`:                   "not empty",
		"chain:3\nfence:x":         "line 2: fence takes a number from 0 to 10000000",
		"chain:3\na < b":           "line 2: expected chain",
		"chain:3\nchain:4":         "holds 2 positions",
		"boolean:15":               "from 0 to 14, not 15",
		"chomp:2,5":                "row 2 has length 5",
		"chomp:1000000x1000000":    "up to 10000000 elements",
		"chomp:1x3 poisoned":       "already",
		"fence:3 poisoned":         "no least element",
	} {
		if got, err := poset.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, %v; want %q", text, got, err, want)
		}
	}
}

func TestBuildersRefuse(t *testing.T) {
	if _, err := poset.FromOrder([]int{1, 2, 1}, func(a, b int) bool { return a < b }); err == nil || !strings.Contains(err.Error(), `named "1"`) {
		t.Errorf("got %v", err)
	}
	if _, err := poset.FromGraph(graphs.Path(3)); err == nil {
		t.Error("an undirected path is read as a poset")
	}
	for want, call := range map[string]func(){
		"poset.Crown(1): crown takes a number from 2": func() { poset.Crown(1) },
		"poset.Product: a poset may have up to":       func() { poset.Product(poset.Chain(4000), poset.Chain(4000)) },
		`Without: there is no element "3"`:            func() { poset.Chain(3).Without("2", "3") },
		"no least element":                            func() { poset.Position{}.Poisoned() },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			call()
		}()
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a < b < {c d}; e", `"x y" > (a,b), c ≤ d`, "divisors:12 poisoned", "a -> b", "a;", `"#" < "<"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := poset.Parse(text)
		if err != nil {
			return
		}
		if again, err := poset.Parse(p.String()); err != nil || !slices.Equal(again.Elements(), p.Elements()) || !slices.Equal(again.Covers(), p.Covers()) {
			t.Errorf("%q is written %v, and read back as %v, %v", text, p, again, err)
		}
	})
}

func TestDiagramsAreHasseDiagrams(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 60 {
		p := poset.Random(random, 1+random.IntN(25), 0.3*random.Float64())
		g, _ := p.Diagram().(diagram.Graph)
		var drawn [][2]string
		covered := map[int]bool{}
		for _, e := range g.Edges {
			drawn, covered[e.To] = append(drawn, [2]string{g.Vertices[e.From].Move, g.Vertices[e.To].Move}), true
			if g.Vertices[e.From].At.Y <= g.Vertices[e.To].At.Y {
				t.Fatalf("%v: a line does not climb", p)
			}
		}
		for i, v := range g.Vertices {
			crowds := func(u diagram.Vertex) bool { return u.At.Y == v.At.Y && max(u.At.X-v.At.X, v.At.X-u.At.X) < 0.9 }
			if covered[i] == (v.At.Y == 0) || slices.ContainsFunc(g.Vertices[:i], crowds) {
				t.Fatalf("%v: %s is misplaced", p, v.Label)
			}
		}
		covers := p.Covers()
		if g.Directed || len(drawn) != len(covers) || slices.ContainsFunc(covers, func(c [2]string) bool { return !slices.Contains(drawn, c) }) {
			t.Fatalf("%v: drawn with %v", p, drawn)
		}
	}
}

func TestPlanarPosetsHaveNoCrossings(t *testing.T) {
	for _, text := range []string{"fence:40", "chomp:7,5,5,2", "divisors:1728", "r < {z a m}; z < {b y}; a < {x c}; m < {d w}"} {
		g, _ := poset.MustParse(text).Diagram().(diagram.Graph)
		for i, e := range g.Edges {
			for _, f := range g.Edges[:i] {
				a, b, c, d := g.Vertices[e.From].At, g.Vertices[e.To].At, g.Vertices[f.From].At, g.Vertices[f.To].At
				if a.Y == c.Y && (a.X-c.X)*(b.X-d.X) < 0 {
					t.Fatalf("%s has a crossing", text)
				}
			}
		}
	}
}
