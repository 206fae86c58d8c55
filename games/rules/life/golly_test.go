package life_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
	"github.com/gamenotes/gamenotes/games/rules/life"
	"github.com/gamenotes/gamenotes/games/rules/life/gliders"
	"github.com/gamenotes/gamenotes/internal/testenv"
)

// bgolly runs a file's text, and returns the CPU time. Unless output is empty, it saves the result there.
func bgolly(tb testing.TB, algorithm, text string, generations int, output string) time.Duration {
	tb.Helper()
	input := filepath.Join(tb.TempDir(), "pattern")
	if err := os.WriteFile(input, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	args := []string{"-q", "-q", "-a", algorithm, "-M", "2000", "-m", fmt.Sprint(generations), "-i", fmt.Sprint(max(generations, 1))}
	if output != "" {
		args = append(args, "-o", output)
	}
	cmd := exec.CommandContext(tb.Context(), testenv.Program(tb, "bgolly"), append(args, input)...)
	if printed, err := cmd.CombinedOutput(); err != nil {
		tb.Fatalf("%v: %v\n%s", cmd, err, printed)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// byGolly returns what bgolly saves in a file of the given name.
func byGolly(t *testing.T, algorithm, text string, generations int, name string) string {
	t.Helper()
	output := filepath.Join(t.TempDir(), name)
	bgolly(t, algorithm, text, generations, output)
	saved, err := os.ReadFile(output)
	testenv.Must(t, err)
	return string(saved)
}

// shape drops the rule and the place, which bgolly leaves out of RLE.
func shape(p life.Pattern) life.Pattern {
	p = p.Foreground().Under("B3/S23")
	return p.Shift(-p.Bounds().X, -p.Bounds().Y)
}

var gollyRules = []string{"B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B1357/S1357", "B35678/S5678", "B368/S245"}

// Macrocell files keep places, so this is cell for cell in both directions.
func TestSoupsMatchGollyOnThePlane(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for trial := range *soups / 2 {
		p := life.Random(games.Seeded(random.Uint64()), 40, 30).Shift(random.IntN(99)-50, random.IntN(99)-50).Under(gollyRules[trial%len(gollyRules)])
		generations := random.IntN(200)
		if trial%len(gollyRules) == 0 {
			generations = random.IntN(8) << 17 // bgolly is slow with a large odd factor
		}
		text := []string{p.String(), p.Macrocell(), life.Query{Pattern: p}.String(), gzipped(p.String())}[trial%4]
		if got, want := run(t, p, generations), life.MustParse(byGolly(t, "HashLife", text, generations, "out.mc")); !got.Equal(want) {
			t.Fatalf("%vdiffers at generation %d", p, generations)
		}
	}
}

func TestSoupsMatchGollyOnBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for trial := range *soups / 2 {
		width, height := 3+random.IntN(110), 3+random.IntN(110)
		rule := fmt.Sprintf("%s:%c%d,%d", gollyRules[trial%len(gollyRules)], "TP"[trial%2], width, height)
		p, generations := life.Random(games.Seeded(random.Uint64()), width, height-random.IntN(3)).Under(rule), random.IntN(40)
		text := []string{p.String(), p.Macrocell()}[trial/2%2]
		if got, want := run(t, p, generations), life.MustParse(byGolly(t, "HashLife", text, generations, "out.mc")); !got.Equal(want) {
			t.Fatalf("%vdiffers at generation %d", p, generations)
		}
	}
}

func TestB0MatchesGolly(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for trial := range *soups / 3 {
		rule := []string{"B013/S23", "B0124/S1357", "B03/S23", "B0123478/S01234678", "B017/S18"}[trial%5]
		// With S8, Golly knows only generations whose background is lit.
		start := trial % 2
		if strings.HasSuffix(rule, "8") {
			start++
		}
		p, generations := run(t, life.Random(games.Seeded(random.Uint64()), 30, 30).Under(rule), start), 1+random.IntN(99)
		// bgolly counts from the generation in the file, and takes steps of the same size.
		from := strings.Count(p.String(), "Gen=1")
		want := life.MustParse(byGolly(t, "QuickLife", p.String(), generations+from, "out.rle"))
		if got := run(t, p, generations+from); !shape(got).Equal(shape(want)) {
			t.Fatalf("%vdiffers at generation %d", p, generations)
		}
	}
}

func TestGollyOpensTheEmptyAndTheHuge(t *testing.T) {
	huge, err := gosperGun.RunBig(t.Context(), twoTo(100))
	testenv.Must(t, err)
	for _, text := range []string{life.Pattern{}.String(), life.Pattern{}.Macrocell(), huge.String()} {
		if got := life.MustParse(byGolly(t, "HashLife", text, 64, "out.mc")); !got.Equal(run(t, life.MustParse(text), 64)) {
			t.Errorf("%.200s becomes %.200v", text, got)
		}
	}
}

func TestCompiledCircuitRunsInGolly(t *testing.T) {
	circuitOn := func(seed uint64, bits int) circuitvalue.Circuit {
		gates := circuitvalue.Random(games.Seeded(seed), 2, 20).Gates()
		for i := range 2 {
			gates[i].Kind = []circuitvalue.Kind{circuitvalue.Zero, circuitvalue.One}[bits>>i&1]
		}
		return circuitvalue.New(len(gates)-1, gates...)
	}
	seed := uint64(0)
	for circuitOn(seed, 0).Value() == circuitOn(seed, 3).Value() {
		seed++
	}
	for bits := range 4 {
		circuit := circuitOn(seed, bits)
		q := gliders.Compile(circuit).Query()
		later := life.MustParse(byGolly(t, "HashLife", q.Pattern.Macrocell(), q.Generation, "out.mc"))
		if later.Alive(q.Cell.X, q.Cell.Y) != circuit.Value() || !later.Equal(run(t, q.Pattern, q.Generation)) {
			t.Errorf("Golly differs on %v", circuit)
		}
	}
}
