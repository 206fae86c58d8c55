package cli

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/gamenotes/gamenotes/games/reduce"
)

func exitCodeOf(err error) int {
	var exit exitError
	switch {
	case errors.As(err, &exit):
		return exit.code
	case err != nil:
		return exitFailed
	}
	return 0
}

// runGames returns what a subcommand prints, its error included, and its exit code.
func runGames(ctx context.Context, stdin string, args ...string) (string, int) {
	root := &cobra.Command{Use: "gamenotes", SilenceUsage: true, SilenceErrors: true}
	root.AddCommand(gameCommands()...)
	var out strings.Builder
	root.SetArgs(args)
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&out)
	err := root.ExecuteContext(ctx)
	if err != nil && !errors.As(err, new(exitError)) {
		out.WriteString("error: " + err.Error())
	}
	return out.String(), exitCodeOf(err)
}

// reductionsToCheck names every reduction, unless the race detector is on. That slows the solvers
// beyond a check's time for one instance, and package reductions has the checks too.
func reductionsToCheck() string {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return "qbf-to-geography sat-to-3sat"
	}
	return "--all"
}

func TestGameCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"bars": "2x3\r\n# the next one loses\r\n2,1\r\n", "bars#9": "1x2", "bad": "2x3\n2,5\n", "mixed": "30x30\n1x1\n",
		"f.qdimacs": "p cnf 1 1\na 1 0\n1 0\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		line, want string
		code       int
	}{
		{"solve chomp 2x3", "yes: 2,3\n", 0},
		{"solve chomp 8x10 --ask moves", "N: 4,9 5,6\n", 0},
		{"solve chomp 4,2,2 --ask outcome --plain", "P\n", 0},
		{"solve chomp - --ask grundy", "2: 2,2\n", 0},
		{"solve chomp bars", "yes: 2,3\nno\n", 0},
		{"solve chomp bars#2", "no\n", 0},
		{"solve chomp bars#9", "yes: 1,2\n", 0},
		{"solve qbf f.qdimacs", "no", 0},
		{"solve chomp mixed --memory 64KiB", "positions)\nno\n", 2},
		{"solve chomp 30x30 --timeout 0.01", "unknown: out of time after 10ms\n", 2},
		{"solve chomp bars#3", "error: bars has no instance 3", 1},
		{"solve chomp bars#0", "error: bars has no instance 0", 1},
		{"solve chomp bad", "error: bad: line 2: row 2", 1},
		{"solve chomp brs#2", `error: there is no file "brs", and as chomp text: line 1`, 1},
		{"solve qbf f.qdimac", `error: there is no file "f.qdimac"`, 1},
		{"solve chomp 2,3", "error: line 1: row 2 has length 3", 1},
		{"solve qbf ∃x(y)", `error: line 1, column 4: variable "y"`, 1},
		{"solve chomp .", "is a directory", 1},
		{"solve chump 2x2", "choose from", 1},
		{"solve qbf f.qdimacs --ask grundy", "it answers decision", 1},
		{"solve chomp", "missing INPUT", 1},
		{"solve chomp 2 x 2", "put quotes around", 1},
		{"solve chomp 2x2 --memory lots", "such as 500MB", 1},
		{"solve chomp 2x2 --timeout -1s", "such as 500ms", 1},
		{"reduce qbf geography f.qdimacs --via qbf-to-geography", "start", 0},
		{"reduce qbf geography f.qdimacs --via other", `no reduction is named "other"`, 1},
		{"reduce qbf geography f.qdimacs --param D=1,2", `qbf-to-geography has no parameter "D"; it takes none`, 1},
		{"reduce qbf geography f.qdimacs --param D", "K=V", 1},
		{"reduce qbf chomp f.qdimacs", "no chain", 1},
		{"check " + reductionsToCheck() + " --random 10", "agrees", 0},
		{"check qbf-to-geography --timeout 1ns", "out of time", 2},
		{"check", "--all", 1},
		{"check --all --random -1", "negative", 1},
		{"draw chomp bars -o out.svg", "FILE#N", 1},
		{"draw chomp 2x2", "-o FILE", 1},
		{"draw chomp 2x2 -o out.bmp", ".bmp", 1},
		{"list", "qbf → geography, built", 0},
		{"list --json", `{"name":"qbf-to-geography","from":"qbf","to":"geography","built":true`, 0},
	} {
		if got, code := runGames(t.Context(), "2x2", strings.Fields(c.line)...); code != c.code || !strings.Contains(got, c.want) {
			t.Errorf("%s: exit %d, %q; want exit %d, %q", c.line, code, got, c.code, c.want)
		}
	}
	for file, want := range map[string]string{"a.svg": "<svg", "a.png": "PNG", "a.pdf": "%PDF", "a.tex": `\begin`} {
		out, code := runGames(t.Context(), "", "draw", "chomp", "bars#1", "-o", file)
		if drawn, err := os.ReadFile(file); code != 0 || err != nil || !strings.Contains(string(drawn), want) {
			t.Errorf("drawing %s: exit %d, %s, %v", file, code, out, err)
		}
	}
}

func TestSolveReadsWhatReducePrints(t *testing.T) {
	for formula, want := range map[string]string{"∀x ∃y (x ∨ y)(¬x ∨ ¬y)": "yes", "∃y ∀x (x ∨ y)(¬x ∨ ¬y)": "no"} {
		graph, _ := runGames(t.Context(), "", "reduce", "qbf", "geography", formula)
		out, code := runGames(t.Context(), graph, "solve", "geography", "-", "--json")
		var line map[string]any
		if err := json.Unmarshal([]byte(out), &line); err != nil || code != 0 || line["status"] != "solved" || line["answer"] != want {
			t.Errorf("%s: exit %d, %s; want %s", formula, code, out, want)
		}
		for _, field := range []string{"seconds", "nodes", "witness"} {
			if line[field] == nil {
				t.Errorf("no %s in %s", field, out)
			}
		}
	}
}

func TestInterruptedSolveIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	out, code := runGames(ctx, "", "solve", "chomp", "2x2", "--json")
	if code != exitUnknown || !strings.HasPrefix(out, `{"status":"unknown","answer":"unknown"`) || !strings.Contains(out, "interrupted") {
		t.Errorf("exit %d, %s", code, out)
	}
}

type comesOut reduce.Status

func (c comesOut) Check(context.Context, ...reduce.Option) (reduce.Status, string, error) {
	return reduce.Status(c), "", nil
}

func TestCheckExitsWithTheWorstResult(t *testing.T) {
	agrees, refuted, inconclusive := comesOut(reduce.Agrees), comesOut(reduce.Refuted), comesOut(reduce.Inconclusive)
	for want, chosen := range [][]checkable{{agrees, agrees}, {inconclusive, refuted, agrees}, {inconclusive, agrees}} {
		if got := exitCodeOf(new(checkFlags).run(t.Context(), io.Discard, chosen)); got != want {
			t.Errorf("%v: exit %d, want %d", chosen, got, want)
		}
	}
}

func TestMemorySizes(t *testing.T) {
	for text, want := range map[string]byteSize{
		"1000": 1000, "500MB": 500e6, "1.5 GiB": 3 << 29, "8g": 8 << 30,
		"": 0, "0": 0, "-1G": 0, "1,5GB": 0, "5 furlongs": 0, "99999999999TB": 0,
	} {
		var got byteSize
		if err := got.Set(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
}
