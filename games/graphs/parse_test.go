package graphs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gamenotes/gamenotes/games/graphs"
)

// readings pairs texts with the graphs that they hold, as those print.
var readings = [][2]string{
	{" Grid : 3 × 7 # a board\r\n", "grid:3x7"},
	{"queens:8x8", "queens:8"},
	{"petersen", "petersen:5,2"},
	{"a-b-c, c-a", "a -- b -- c -- a"},
	{"a-b\nb-c\nd", "a -- b -- c; {d}"},
	{"a - b, b - c", "a -- b -- c"},
	{"0-1;1-2", "0 -- 1 -- 2"},
	{"a -> b <-> c; a -> a", "a -> b -> c -> b; a -> a"},
	{"a -- b; b -- a", "a -- b -- a"},
	{"{c b}; a -- b", "{c b}; a -- b"},
	{"a; b", "{a b}"},
	{"directed: {a}", "directed: {a}"},
	{"graph -- {a b}", "graph -- {a b}"},

	{"a b\nb c\n", "a -- b -- c"},
	{"0 1; 1 2", "0 -- 1 -- 2"},
	{"a b\nb a\nb c\nc b", "a -- b -- c"},
	{"a b\na b\nb b", "a -- {b b}; b -- b"},
	{"directed: a b\nb a\nb c", "a -> b -> {a c}"},
	{"Undirected EdgeList: a b\nb a\nb c", "a -- b -- c"},
	{"# Directed graph: x.txt\n# FromNodeId\tToNodeId\n0\t1\n1\t2\n", "0 -> 1 -> 2"},
	{"0 1 {}\n1 2 {'weight': 2, 'via': 'a, b'}", "0 -- 1 -- 2"},
	{"(0, 0) (1, 0) {}\n(0, 0) (0, 1) {}", `"(0, 0)" -- {"(1, 0)" "(0, 1)"}`},
	{"0 1 0.5\n1 2 2", "0 -- 1 -- 2"},
	{"0 1 5\n0 2 7", "0 -- {1 2}"},
	{"a b 3\nb c 4", "a -- b -- c"},
	{"edgelist: 0 1 5\n1 2 7", "0 -- 1 -- 2"},
	{"Source,Target,Weight\nNew York,\"Paris, TX\",3\n,,\n", `"New York" -- "Paris, TX"`},
	{",weight,target,source\n0,5,b,a\n1,5,c,b", "a -- b -- c"},
	{"Source;Target;Type\na-1;a-2;Directed", `"a-1" -> "a-2"`},
	{"source target\ntarget sink", "source -- target -- sink"},
	{"sep=,\na,b\nb,c\td", `a -- b -- "c\td"`},
	{"a,\tb\nb,\tc", "a -- b -- c"},
	{"a;b\nb;c", "a -- b -- c"},
	{"New York\tOslo\nOslo\tSaint-Denis", `"New York" -- Oslo -- "Saint-Denis"`},
	{"caf\xe9 b\nb c", "café -- b -- c"},
	{"\xff\xfea\x00 \x00b\x00", "a -- b"},
	{"[(0, 1), (1, 2), (2, 0)]", "0 -- 1 -- 2 -- 0"},
	{"[('a', 'b'),\n ('b', 'c')]", "a -- b -- c"},

	{"a: b c\nb: a\nc: a\nd:", "a -- {b c}; {d}"},
	{"0:1,2\n1:2", "0 -- {1 2}; 1 -- 2"},
	{"  0 : 1 2;\n  1 : 0;\n  2 : 0;", "0 -- {1 2}"},
	{"a: [b, c]; b: [c]", "a -- {b c}; b -- c"},
	{"0 1 2\n1 2\n2\n3", "0 -- {1 2}; 1 -- 2; {3}"},
	{"#x.py\n# GMT Fri\n# \n0 1 2\n1 0 2\n2 0 1", "0 -- {1 2}; 1 -- 2"},
	{"adjlist: a\nb", "{a b}"},
	{"{0: [1, 2], 1: [0], 2: [0], 3: []}", "0 -- {1 2}; {3}"},
	{`{"a": ["b"], "b": ["a"]}`, "a -- b"},

	{"0 1 0\n1 0 1\n0 1 0", "0 -- 1 -- 2"},
	{"0,1,0\n0,0,1\n0,0,1", "0 -> 1 -> 2 -> 2"},
	{"010\n101\n010", "0 -- 1 -- 2"},
	{"[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]", "0 -- 1 -- 2"},
	{"{{0,1,0},{1,0,1},{0,1,0}}", "0 -- 1 -- 2"},
	{"matrix: 0 1; 1 0", "0 -- 1"},
	{"directed matrix:\n0 1\n1 0", "0 -> 1 -> 0"},
	{",a,b\na,0,1\nb,1,0", "a -- b"},
	{",1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0", "1 -- 2 -- 3"},
	{"  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0", "a -- b -- c"},
	{"a b c\n0 1 0\n1 0 1\n0 1 0", "a -- b -- c"},

	// The three examples in nauty's formats.txt.
	{">>graph6<<DQc", "{0 1}; 0 -- 2; 1 -- 3; 0 -- 4; 3 -- 4"},
	{":Fa@x^", "{0 1 2 3 4}; 0 -- {1 2}; 1 -- 2; 5 -- 6"},
	{"&DI?AO?", "{0 1 2 3}; 0 -> {2 4}; 3 -> {1 4}"},
	{"?", "empty:0"},

	{"c a path\np edge 4 2\nn 1 7\ne 1 2\ne 2 3", "1 -- 2 -- 3; {4}"},
	{"p edge 2 2\ne 1 2\ne 2 1", "1 -- 2"},
	{"p sp 2 2\na 1 2 9\na 2 1 9", "1 -> 2 -> 1"},

	{"/* c */ graph G { a -- b -- a } // end", "a -- b -- a"},
	{"strict graph { a -- b -- a }", "a -- b"},
	{`digraph"x"{ node [shape=record]; a:p:n -> "b":"q" -> {c subgraph s {d}}; e -> subgraph s {} }`, "a -> b -> {c d}; e -> d"},
	{"graph { charset=latin1; \"\xe9\" -- \"a\\\"b\" -- <x> }", `é -- "a\"b" -- x`},
	{"graph { a [label=<<b>x</b>>] }", "{a}"},
	{"graph {}", "empty:0"},

	{`<?xml version="1.0" encoding="ISO-8859-1"?><graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph edgedefault="directed">
		<edge source="a" target="b"/><node id="a"><graph edgedefault="directed"><node id="b"/></graph></node></graph></graphml>`, "a -> b"},
	{`<graphml><key id="k" attr.name="name"/><graph edgedefault="directed"><node id="n0"><data key="k">x</data></node>
		<node id="n1"><data key="k">y</data></node><edge source="n0" target="n1" directed="false"/></graph></graphml>`, "x -- y"},

	{`{"directed": true, "nodes": [{"id": "a"}, {"id": 2}], "links": [{"source": "a", "target": 2}]}`, "a -> 2"},
	{`{"multigraph": true, "nodes": [{"id": [0, 1]}], "edges": [{"source": [0,1], "target": [0, 1]}]}`, `"(0, 1)" -- "(0, 1)"`},
	{`{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 1, "target": 0}]}`, "{a}; b -- a"},
	{`{"nodes": [{"id": 5}, {"id": 6}], "adjacency": [[{"id": 6}], [{"id": 5}]]}`, "5 -- 6"},
}

func TestParse(t *testing.T) {
	for _, c := range readings {
		if g, err := graphs.Parse(c[0]); err != nil || g.String() != c[1] {
			t.Errorf("%q: got %v, %v; want %s", c[0], g, err, c[1])
		}
	}
}

var refusals = [][2]string{
	{"", "no graph"},
	{"# nothing\n\n", "no graph"},
	{"matrix:", "no graph"},
	{"my-graph.txt", "the name of a file"},
	{"\x1f\x8b\x08", "not text"},
	{"pth:5", "line 1: pth:5: there is no such family"},
	{"path 5", "as in path:5"},
	{"path:3\ngrid:3", "line 2: grid:3: expected whole numbers after a colon, as in grid:3x4"},
	{"queens:1,000", "expected whole numbers"},
	{"cycle:2", "n is 2, but must be at least 3"},
	{"path:-1", "n is -1"},
	{"petersen:6,3", "k is 3"},
	{"grid:100000x100000", "limit of 10000000 vertices"},
	{"complete:100000", "limit of 20000000 edges"},
	{"hypercube:2000", "limit"},
	{"tree:99,9999", "limit"},
	{"path:99999999999999999999", "limit"},
	{"path:3\npath:4", "there are 2 graphs"},
	{"a -- b -> c", "line 1, column 8: some edges are directed"},
	{"a -- b 3", `line 1, column 8: expected`},
	{"directed: cycle:3", `begins with "directed"`},

	{"0 1\n1 0", `line 1: this could be a 2 × 2 matrix or a list of edges: begin the text with "matrix:" or "edgelist:"`},
	{"0 1 2\n1 0 2", `"2" could be a weight or a neighbour`},
	{"a b\nb c d", `line 2: "d" could be a weight or a neighbour`},
	{"0 1 2 3\n1 0 2 3\n2 0 1 3\n3 0 1 2", "a matrix or an adjacency list"},
	{"3 2\n1 2\n2 3", "the numbers of vertices and edges"},
	{"3\n0 1\n1 2", `line 1: "3" stands alone`},
	{"source,target", "looks like a heading"},
	{"a b 0,5\nb c 1,5", "line 1: the comma could part two vertices"},
	{"u v\n1 2\n2 3", "could be a heading"},
	{"1 2\n2 3\n4", `line 3: "4" stands alone`},
	{"a b\nb a\nb c", `"b" to "c" is not`},
	{"a: b c\nb: a\nc:", `"a" to "c" is not`},
	{"a: b\nb c", "line 2: expected a vertex and a colon"},
	{"x-1,x-2\nx-2,x-3", "could be an edge or a vertex"},
	{"a-b c-d", "if the hyphens are within names"},
	{"a b, b c", "could be an edge or a vertex"},
	{"0 1, 1 2", "holds several numbers"},
	{"(0,1),(1,2)", "could be an edge or a vertex"},
	{"source,target\na,", "line 2: an edge needs two ends"},
	{"a,\"b\nb,c", "line 1: a quote is not closed"},
	{"[(0, 1), (1, 2)", "not closed"},
	{"0 1 0\n1 0 1", "line 1: the row has 3 entries, but the matrix has 2 rows"},
	{"0 1 0\n1 0\n0 1 0", "line 2: the row has 2 entries"},
	{"0 2 0\n2 0 1\n0 1 0", "could be a"},
	{"0 2.5 0\n2.5 0 1\n0 1 0", "could be a"},
	{"matrix: 0 2; 2 0", `entry 2 is "2"`},
	{",a,b\nb,0,1\na,1,0", "line 1"},
	{"%%MatrixMarket matrix\n3 3 2\n2 1\n3 2", "Matrix Market"},
	{"graph [\n node [ id 0 ]\n]", "GML"},

	{"DQ", "line 1: 5 vertices need 2 characters after their number, but there are 1"},
	{"DQcc", "there are 3"},
	{"DQd", "pad"},
	{"DQc\nDQ!", `line 2: graph6 cannot hold '!'`},
	{"~?", "ends within the number"},
	{":", "ends within the number"},
	{":~~~~~~~~", "limit"},
	{">>graph6<<", "no graph"},
	{":Fa@x^\n;a", "incremental"},

	{"p edge 3 2\ne 1 2", "line 1: 2 edges are announced, but 1 follow"},
	{"p edge 3 1\ne 0 1", "line 2: there is no vertex 0"},
	{"p edge 3 1\ne 1", "line 2: expected two vertices"},
	{"e 1 2\ne 2 3", `"p edge 5 4"`},
	{"p cnf 2 1\n1 2 0", "is not a graph"},
	{"p edge 99999999999 0", "limit"},

	{"graph {\n a -- \n}", "line 3, column 1: DOT"},
	{"digraph { a -> b", "DOT"},
	{"digraph { a -- b }", `written "->"`},
	{"graph { a -> b }", "directed edge"},
	{"graph " + strings.Repeat("{", 200) + strings.Repeat("}", 200), "nested"},

	{`<graphml><graph><node id="a"/>`, "line 1, column 31: GraphML"},
	{`<graphml></graphml>`, "no graph"},
	{`<?xml version="1.0"?><gexf/>`, "<graphml>"},
	{`<graphml><graph><node id="a"/><edge source="a" target="b"/></graph></graphml>`, `edge 1 ends at "b"`},
	{`<graphml><graph><node id="a"/><node id="a"/></graph></graphml>`, "node 2"},
	{`<graphml><graph><hyperedge/></graph></graphml>`, "hyperedges"},

	{"{\"nodes\": [],\n\"links\": [}", "line 2: JSON"},
	{`{"nodes": [{"id": 1}]}`, `one of "links"`},
	{`{"nodes": [], "links": [], "edges": []}`, `one of "links"`},
	{`{"nodes": [{"id": 1}, {"id": "1"}], "links": []}`, "two nodes"},
	{`{"nodes": [{"id": 1}], "links": [{"source": 1, "target": 0}]}`, `ends at "0"`},
	{`{"nodes": [{"id": 1}], "links": [{"from": 1, "to": 1}]}`, `lacks its "source"`},
	{`{"nodes": 3, "links": []}`, `no number in "nodes"`},
	{`{"name": "x"}`, "JSON"},
}

func TestParseErrors(t *testing.T) {
	for _, c := range refusals {
		if g, err := graphs.Parse(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.80q: got %v, %v; want %q", c[0], g, err, c[1])
		}
	}
}

func TestParseAll(t *testing.T) {
	for text, want := range map[string]string{
		"path:2\n\n# next\ncycle:3":       "[path:2 cycle:3]",
		">>graph6<<A_\n:An\n&AO":          "[0 -- 1 0 -- 1 0 -> 1]",
		"graph { a } digraph { a -> b }":  "[{a} a -> b]",
		`[{"a": ["b"]}, {"c": []}]`:       "[a -- b {c}]",
		"{\"a\": [\"b\"]}\n{\"c\": []}\n": "[a -- b {c}]",
	} {
		if all, err := graphs.ParseAll(text); err != nil || fmt.Sprint(all) != want {
			t.Errorf("%q: got %v, %v; want %s", text, all, err, want)
		}
	}
}

func TestReadFile(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct {
		name   string
		reader graphs.Reader
		want   string
	}{
		{"g.edgelist", graphs.Reader{}, "0 -- 1 -- 2"},
		{"g.adjlist", graphs.Reader{Directed: true}, "0 -> {1 5}; 1 -> {2 7}"},
		{"g.txt", graphs.Reader{Format: graphs.EdgeList}, "0 -- 1 -- 2"},
		{"g.txt", graphs.Reader{}, "g.txt: line 1:"},
		{"g.txt", graphs.Reader{Format: "gml"}, `no format "gml"`},
	} {
		path := filepath.Join(dir, c.name)
		if err := os.WriteFile(path, []byte("0 1 5\n1 2 7\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(c.reader.ReadFile(path)); !strings.Contains(got, c.want) {
			t.Errorf("%s by %+v: got %s, want %s", c.name, c.reader, got, c.want)
		}
	}
}

func names(g graphs.Graph) (all []string) {
	for v := range g.Order() {
		all = append(all, g.Name(v))
	}
	return all
}

// differs reports how text fails to hold g, with its names and in its order.
func differs(g graphs.Graph, text string) error {
	again, err := graphs.Parse(text)
	if err != nil {
		return fmt.Errorf("%q: %w", text, err)
	}
	if again.Directed() != g.Directed() || !slices.Equal(again.Edges(), g.Edges()) || !slices.Equal(names(again), names(g)) {
		return fmt.Errorf("%q came back as %v", text, again)
	}
	return nil
}

func TestALoneNameWithAQuoteAndAColonParsesBack(t *testing.T) {
	for _, name := range []string{`":`, `\":`, `a":"b`} {
		var b graphs.Builder
		b.Vertex(name)
		if err := differs(b.Graph(), b.Graph().String()); err != nil {
			t.Error(err)
		}
	}
}

func TestAnyNamesParseBack(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"", "graph", "strict", "matrix", "directed", "path", "p", "c", "e", "[[", "[", "(", "->", "a b", `"`, `\`, "#", "0", "1", "a.txt", "x:1", "A_"})
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(rapid.SliceOfN(rapid.OneOf(awkward, rapid.String()), 1, 6).Draw(t, "names"))
		b := graphs.Builder{Directed: rapid.Bool().Draw(t, "directed")}
		for _, path := range rapid.SliceOfN(rapid.SliceOfN(name, 1, 4), 0, 4).Draw(t, "paths") {
			b.Path(path...)
		}
		g := b.Graph()
		if err := differs(g, g.String()); err != nil {
			t.Fatal(err)
		}
		if strings.ContainsAny(strings.Join(names(g), ""), "\x00\r\n\ufffd") { // DOT has no way to write these
			return
		}
		if err := differs(g, g.DOT()); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, c := range slices.Concat(readings, refusals) {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		all, err := graphs.ParseAll(text)
		if (err == nil) == (len(all) == 0) {
			t.Fatalf("got %d graphs and %v", len(all), err)
		}
		for _, g := range all {
			if g.Order()+g.Size() > 10_000 {
				continue
			}
			if err := differs(g, g.String()); err != nil {
				t.Fatal(err)
			}
		}
	})
}
