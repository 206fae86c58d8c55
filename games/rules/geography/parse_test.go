package geography_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/rules/geography"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"start a; a -> b -> {c d}":                  "start a; a -> b -> {c d}",
		"a→b, b→c, b→d, b→c\r\nToken: a # here\r\n": "start a; a -> b -> {c d}",
		"start a -> b -> {c, d}":                    "start a; a -> b -> {c d}",
		"start = 1; {1 2} -> 3; 3 <-> 4; 4 -> 4":    "start 1; 1 -> 3; 2 -> 3 -> 4 -> {3 4}",
		"start a; visited c, b a; a -> {b c}; d":    "start a; visited b c; a -> {b c}; d",
		"start a; a":                                "start a; a",
		`start start; start -> "New York" -> ""`:    `start "start"; "start" -> "New York" -> ""`,
		`start T(x); T(x) -> ¬x₁ -> "#;\n"`:         `start T(x); T(x) -> ¬x₁ -> "#;\n"`,
	} {
		if p, err := geography.Parse(text); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, p, err, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "line 1: the token is nowhere",
		"a -> b":                       "line 1: the token is nowhere",
		"start A; a -> b":              `line 1, column 7: the graph has no vertex "A"`,
		"start a; a -> b\nvisited c":   `line 2, column 9: the graph has no vertex "c"`,
		"start a; start b; a -> b":     `line 1, column 16: a second start; the token is already on "a"`,
		"start":                        "line 1, column 6: expected a vertex, found the end of the line",
		"start a; a ->":                "line 1, column 14: expected a vertex, found the end of the line",
		"start a; a -> b c":            `line 1, column 17: expected "->", "--", ";" or a new line, found "c"`,
		"start a; a -> b, c":           `line 1, column 18: "c" stands alone after a comma`,
		"start a; a, b -> c":           `line 1, column 10: "a" stands alone before a comma`,
		"start a; a-b":                 `line 1, column 11: unexpected "-": write an arc as "a -> b"`,
		"start a; a -> {b\nc}":         `line 1, column 15: "{" is not closed`,
		"start a; a -> {}":             `line 1, column 16: expected a vertex, found "}"`,
		`start a; a -> "b`:             "line 1, column 15: the quoted name is not closed",
		"start a; visited b, a -> b":   "line 1, column 23: end the list of visited vertices",
		"start é; é -> b$":             `line 1, column 16: unexpected "$"`,
		"start a; a -> \"\xff\"; \xfe": "line 1, column 15: the quoted name is not closed, or is not a valid",
	} {
		if _, err := geography.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestParseOtherGamesAndFormats(t *testing.T) {
	directed := func(text string) string { return fmt.Sprint(geography.ParseAll(text)) }
	edge := func(text string) string { return fmt.Sprint(geography.Edge.ParseAll(text)) }
	undirected := func(text string) string { return fmt.Sprint(geography.Undirected.ParseAll(text)) }
	undirectedEdge := func(text string) string { return fmt.Sprint(geography.UndirectedEdge.ParseAll(text)) }
	for _, c := range []struct {
		parse      func(string) string
		text, want string
	}{
		{directed, "start a; a -- b", "[start a; a -> b -> a]"},
		{directed, "Grid:2x2; visited 1; start: 3 # corner", "[start 3; visited 1; grid:2x2]"},
		{directed, "start a\na b\nb c\n", "[start a; a -> b -> c]"},
		{directed, "start a\r\n\ufeffa;b\r\nb;c\r\n", "[start a; a -> b -> c]"},
		{directed, "start a; undirected: a b; b c", "[start a; a -> b -> {a c}; c -> b]"},
		{directed, "start 0\n# Undirected graph\n0 1", "[start 0; 0 -> 1 -> 0]"},
		{directed, "directed: {a b}; start a", "[start a; a; b]"},
		{directed, "digraph {\nstart = 1;\na -> b;\n}\nstart a\n", "[start a; a -> b]"},
		{directed, `start a; {"directed": true, "nodes": [{"id": "a"}, {"id": "b;"}], "links": []}`, `[start a; a; "b;"]`},
		{directed, "grid:2x2", "line 1: the token is nowhere"},
		{directed, "start 9; grid:2x2", `line 1, column 7: the graph has no vertex "9"`},
		{directed, "start 1\n\np edge 2 1\ne 1 3", "line 4: there is no vertex 3"},
		{directed, "start x\nx-1,x-2\nx-2,x-3", "could be an edge or a vertex"},
		{directed, "start a; a -> b; used a -> b", "line 1, column 23: vertex geography uses up no edges"},

		{edge, "start b; used a -> b; a -> {b b}; b <-> c", "[start b; used a -> b; a -> {b b}; b -> c -> b]"},
		{edge, "start 0; 0 1 0; 1 0 0; 0 0 1", "[start 0; 0 -> 1 -> 0; 2 -> 2]"},
		{edge, "start b; used b -> a; a -> b", `line 1, column 15: the graph has no edge from "b" to "a" left`},
		{edge, "start b; used a -> {b b}; a -> b", "no edge from"},
		{edge, "start b; used a -> b, b -> c; a -> b -> c", "line 1, column 21: what follows a comma could be used or not"},
		{edge, "start b; visited a; a -> b", "a vertex may be visited again"},
		{edge, "start 0; cycle:3", "could be used once or once each way"},

		{undirected, "a-b, b-a, b-c; start a", "[start a; a -- b -- c]"},
		{undirected, "start 0\nA_\nBw", "[start 0; 0 -- 1 start 0; 0 -- {1 2}; 1 -- 2]"},
		{undirected, "start 2\nBw\nA_", "graph 2: line 1, column 7"},
		{undirected, "start a; a -> b", "line 1, column 12: the game is undirected"},
		{undirected, "start 0\n# Directed graph\n0 1", "the game is undirected"},

		{undirectedEdge, "start 4; used 4 -- 1 -- 0; grid:3x3", "[start 4; used 0 -- 1 -- 4; grid:3x3]"},
		{undirectedEdge, "start a; graph { a -- b -- a -- a }", "[start a; a -- b -- a -- a]"},
	} {
		if got := c.parse(c.text); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestConstructorsSayWhyTheyPanic(t *testing.T) {
	for want, call := range map[string]func(){
		"geography.MustParse: line 1":          func() { geography.MustParse("a") },
		"geography.Random: vertices is 0":      func() { geography.Random(games.Seeded(1), 0, 0) },
		`geography.On: start is "a"`:           func() { geography.On(graphs.Path(2), "a") },
		"geography.On: the game is undirected": func() { geography.Undirected.On(graphs.DirectedPath(2), "0") },
		"geography.Random: arcs is 7":          func() { geography.Random(games.Seeded(1), 3, 7) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, want) {
					t.Errorf("got %q", got)
				}
			}()
			call()
		})
	}
}

// parsesBack reports how p differs from the position that its text denotes.
func parsesBack(p geography.Position) error {
	again, err := geography.Parse(p.String())
	if err != nil {
		return fmt.Errorf("%v: %w", p, err)
	}
	sameSet := func(a, b []string) bool {
		return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	}
	if again.Token() != p.Token() || !slices.Equal(again.Arcs(), p.Arcs()) || again.String() != p.String() ||
		!sameSet(again.Vertices(), p.Vertices()) || !sameSet(again.Visited(), p.Visited()) {
		return fmt.Errorf("%v came back as %v", p, again)
	}
	return nil
}

func TestAnyNamesParseBack(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"", "start", "Visited", "token", "used", "graph", "path", "directed", "[[", "0", "A_", "a;b", "a#", "->", "a b", `"`, "\xff", "\r", "\ufeff", "a", "b"})
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(rapid.SliceOfN(rapid.OneOf(awkward, rapid.String()), 1, 6).Draw(t, "names"))
		var b geography.Builder
		for _, path := range rapid.SliceOfN(rapid.SliceOfN(name, 1, 4), 0, 6).Draw(t, "paths") {
			b.Path(path...)
		}
		if err := parsesBack(b.Start(name.Draw(t, "token"), rapid.SliceOfN(name, 0, 3).Draw(t, "visited")...)); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("start a; visited d, e\na -> b -> {c d}, c <-> \"New York\"; e # end")
	f.Add("token: start -> {visited, 1}")
	f.Add("start 0; visited 1\n0 1\n1 2")
	f.Add("grid:2x2; start 3")
	f.Add("digraph { a -> b }\nstart a")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := geography.Parse(text); err == nil && len(p.Vertices()) < 1000 {
			if err := parsesBack(p); err != nil {
				t.Fatal(err)
			}
		}
		if p, err := geography.UndirectedEdge.Parse(text); err == nil && len(p.Vertices()) < 1000 {
			if again, err := geography.UndirectedEdge.Parse(p.String()); err != nil || again.String() != p.String() {
				t.Fatalf("%v came back as %v, %v", p, again, err)
			}
		}
	})
}
