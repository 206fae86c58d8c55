package session

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/internal/testenv"
)

const importHost = `import "github.com/gamenotes/gamenotes/internal/host"`

func TestACellsDigestFollowsWhatItDependsOn(t *testing.T) {
	t.Parallel()
	n := open(t, t.TempDir())
	const probe = "log = append(log, solve(1) + late() + table[0] + box.n); err := error(nil); _ = err\nhost.Current().Code().Earlier"
	start := []string{
		importHost, "depth := 3", "func solve(n int) int { return n + depth }", "var log []int; table := []int{1}; box := struct{ n int }{1}",
		"ratio := 1", "late := func() int { return ratio }", "func grow() { box.n++ }",
	}
	digestAfter := func(cells ...string) string {
		for _, cell := range cells {
			if output := n.run(cell); strings.Contains(output, "failed") {
				t.Fatal(cell, output)
			}
		}
		return n.run(probe)
	}
	seen := []string{digestAfter(start...)}
	for _, harmless := range [][]string{
		{}, {"other := 7; err := 3", "fmt.Println(depth, table, len(table))"}, {"// Solve adds.\nfunc solve(n int) int {\n\treturn n + depth\n}"},
		append([]string{"%reset", "unrelated := 1"}, start...),
	} {
		if got := digestAfter(harmless...); got != seen[0] || len(got) < 64 {
			t.Errorf("after %q the digest is %s, and was %s", harmless, got, seen[0])
		}
	}
	for _, change := range []string{
		"depth = 4", "depth++", "depth++", "func solve(n int) int { return n - depth }", "table[0] = 2", "slices.Sort(table)", "ratio = 2", "grow()",
	} {
		if seen = append(seen, digestAfter(change)); slices.Contains(seen[:len(seen)-1], seen[len(seen)-1]) {
			t.Errorf("%s leaves the digest as it was", change)
		}
	}
}

func TestACellIsBuiltWithOnlyTheCellsThatItNeeds(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	n := open(t, dir)
	for _, cell := range []string{
		importHost, "type count int\nx := count(2)", `fmt.Println("unneeded", x)`, "for range 3 { x *= 2 }", "func (c count) String() string { return fmt.Sprint(int(c), \"!\") }",
	} {
		n.run(cell)
	}
	n.expect(`if kernel := host.Current(); kernel != nil { fmt.Println(kernel.Build(ctx, "`+filepath.Join(dir, "program")+`")) }; x`, "<nil>\n16!")
	output, err := exec.Command(filepath.Join(dir, "program")).CombinedOutput()
	if testenv.Must(t, err); string(output) != "16!\n" {
		t.Errorf("the program prints %q", output)
	}
}
