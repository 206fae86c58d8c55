package session

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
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

// Each case sets up a number, and changes it in a cell that does not name its variable.
func TestAChangeThroughAnotherNameIsSeen(t *testing.T) {
	t.Parallel()
	const declarations = `type config struct { depth int; order []int }
func (c *config) Tune() { c.depth++ }
func (c config) sort() { c.order[0]++ }
func (c *config) self() *config { return c }
type tuner interface{ Tune() }`
	dir := t.TempDir()
	n := open(t, dir)
	n.run(importHost)
	n.run(declarations)
	n.run("c := config{order: []int{0}}; all := []*config{{}}; rows := [][]int{{0}}; count := 0")
	const probe = "fmt.Sprintln(c.depth+c.order[0]+all[0].depth+rows[0][0]+count, host.Current().Code().Earlier)"
	changes := [][2]string{
		{"pointer := &c", "pointer.depth++"},
		{"order := c.order", "order[0]++"},
		{"again := order[:1]", "again[0]++"},
		{"boxed := map[string]*config{`a`: &c}", "boxed[`a`].depth++"},
		{"var t tuner = &c", "t.Tune()"},
		{"var anything any = all[0]", "switch v := anything.(type) { case *config: v.depth++ }"},
		{"copied := c", "copied.sort()"},
		{"same := c.self()", "same.depth++"},
		{"", "for _, each := range all { each.depth++ }"},
		{"", "for _, row := range rows { copy(row, []int{row[0] + 1}) }"},
		{"func first() (found *config) { found = all[0]; return }\nkept := first()", "kept.depth++"},
		{"func deepen() { local := all[0]; local.depth++ }", "deepen()"},
		{"step := func() { count++ }", "step()"},
		{"func bump() { count++ }\nsteps := []func(){bump}", "steps[0]()"},
	}
	for i, change := range changes {
		n.run(change[0])
		before := strings.Fields(n.run(probe))
		n.run(change[1])
		if after := strings.Fields(n.run(probe)); len(after) != 2 || after[0] != strconv.Itoa(i+1) || after[1] == before[1] {
			t.Fatalf("after %q, %q takes the number and digest from %q to %q", change[0], change[1], before, after)
		}
	}
	before := n.run(probe)
	n.run("mine := c; mine.depth = 9; order = nil; for _, row := range rows { fmt.Println(row); row = nil }")
	n.expect(probe, before)

	program := filepath.Join(dir, "program")
	n.run(`if kernel := host.Current(); kernel != nil { kernel.Build(ctx, "` + program + `") }; c.depth + c.order[0] + all[0].depth + rows[0][0] + count`)
	output, err := exec.Command(program).CombinedOutput()
	if testenv.Must(t, err); !strings.HasSuffix("\n"+string(output), "\n"+strconv.Itoa(len(changes))+"\n") {
		t.Errorf("the program prints %q", output)
	}
}
