package minsky

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
)

var _ games.Simulation[Machine] = Machine{}

func finish(t *testing.T, m Machine) Result {
	t.Helper()
	r, err := m.Finish(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRules(t *testing.T) {
	for text, want := range map[string]string{
		"halt":                                            "accepts after 0 steps, with no counters",
		"inc a; reject":                                   "rejects after 1 step, with a = 1",
		"dec a; accept":                                   "accepts after 1 step, with a = 0",
		"dec a else z; accept; z: reject":                 "rejects after 1 step, with a = 0",
		"a = 1; dec a else z; accept; z: reject":          "accepts after 1 step, with a = 0",
		"reject; > inc a; accept":                         "accepts after 1 step, with a = 1",
		"l: inc a goto l":                                 "is in an endless loop",
		"a = 9; l: dec a goto l else l":                   "is in an endless loop",
		"l: inc a; dec z goto e else l; e: halt":          "is in an endless loop",
		"a = 7; l: dec a else e; dec z else l; e: accept": "accepts after 15 steps",
		// Each lap gains one, but the first is the only one to find zero.
		"l: dec a goto e; inc a goto l; e: accept": "accepts after 3 steps",
		// No simple loop is endless here, but the whole machine repeats.
		"a = 50; p: dec a else q; inc b goto p; q: dec b else p; inc a goto q": "is in an endless loop",
	} {
		if got := finish(t, MustParse(text)).String(); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s; want %s", text, got, want)
		}
	}
	if r := finish(t, Machine{}); r.Ending != Rejects || (Machine{}).String() != "reject" {
		t.Errorf("the zero machine %v", r)
	}
}

func TestMultiplier(t *testing.T) {
	for _, c := range [][2]int{{0, 0}, {0, 3}, {3, 0}, {6, 7}, {1000, 1_000_000}} {
		a, b := int64(c[0]), int64(c[1])
		if r := finish(t, Multiplier(c[0], c[1])); r.Machine.Value("c").Int64() != a*b || r.Steps.Int64() != a*(5*b+3)+1 {
			t.Errorf("%d × %d: %v", a, b, r)
		}
	}
}

// The lengths are from OEIS A006577.
func TestCollatz(t *testing.T) {
	for n, rounds := range map[int]int64{1: 0, 2: 1, 3: 7, 27: 111, 97: 118, 837799: 524, 670617279: 986} {
		if r := finish(t, Collatz(n)); r.Ending != Accepts || r.Machine.Value("rounds").Int64() != rounds {
			t.Errorf("from %d: %v; want %d rounds", n, r, rounds)
		}
	}
}

func TestAccelerationAgreesWithStepping(t *testing.T) {
	ctx, random := t.Context(), rand.New(rand.NewPCG(1, 1))
	endings, accelerated := map[Ending]int{}, 0
	for seed := range uint64(4000) {
		m := Random(games.Seeded(seed), 1+random.IntN(4), 1+random.IntN(12))
		for _, name := range m.Counters() {
			m = m.With(name, random.IntN(2)*random.IntN(60))
		}
		limit, text := random.IntN(600), m.String()
		want, steps := m, 0
		for ; steps < limit && !want.Current().Op.Halts(); steps++ {
			want, _ = want.Step()
		}
		fast, err := m.Run(ctx, limit)
		plain, plainErr := m.Run(games.WithPlainSearch(ctx), limit)
		for _, r := range []Result{fast, plain} {
			if err != nil || plainErr != nil || r.Machine.String() != want.String() || r.Steps.Int64() != int64(steps) ||
				(r.Ending == Unfinished) == want.Current().Op.Halts() {
				t.Fatalf("%v for %d steps: %v, %v, %v; want %v after %d", m, limit, r, err, plainErr, want, steps)
			}
		}
		if m.String() != text || MustParse(want.String()).String() != want.String() {
			t.Fatalf("%s changed, or %v does not parse back", text, want)
		}
		endings[fast.Ending]++
		if fast.Nodes < plain.Nodes {
			accelerated++
		}
	}
	if min(endings[Accepts], endings[Rejects], endings[Unfinished], accelerated) < 100 {
		t.Errorf("too little variety: %v, %d accelerated", endings, accelerated)
	}
}

// A machine that does halt must never be said to loop.
func TestHaltingMachinesFinish(t *testing.T) {
	halting := 0
	for seed := range uint64(5000) {
		m := Random(games.Seeded(seed), 3, 10).With("c0", 40)
		plain, _ := m.Run(games.WithPlainSearch(t.Context()), 2000)
		if plain.Ending == Unfinished {
			continue
		}
		halting++
		if fast := finish(t, m); fast.String() != plain.String() {
			t.Fatalf("%v: %v, but plainly %v", m, fast, plain)
		}
	}
	if halting < 500 {
		t.Errorf("only %d halt", halting)
	}
}

func TestSamplesAreDecidedBothWays(t *testing.T) {
	samples, random := Machine{}.Samples(), rand.New(rand.NewPCG(2, 2))
	agree := func(m Machine) {
		fast, err := m.Decide(t.Context())
		plain, plainErr := m.Decide(games.WithPlainSearch(t.Context()))
		if err != nil || plainErr != nil || fast.Verdict != plain.Verdict {
			t.Fatalf("%v: %v, %v, and plainly %v, %v", m, fast, err, plain, plainErr)
		}
	}
	for m := range samples.Small {
		agree(m)
	}
	for range 100 {
		m := samples.Random(random)
		agree(m)
		for simpler := range samples.Simpler(m) {
			agree(simpler)
		}
	}
}

const doublesForEver = "a = 1; p: dec a else q; inc b; inc b goto p; q: dec b else p; inc a goto q"

func TestBudgets(t *testing.T) {
	timed, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	for cause, ctx := range map[error]context.Context{context.DeadlineExceeded: timed, games.ErrMemory: games.WithMemory(t.Context(), 1000)} {
		d, err := MustParse(doublesForEver).Decide(ctx)
		if !errors.Is(err, games.ErrUnknown) || !errors.Is(err, cause) || d.Answer() != "unknown" {
			t.Errorf("got %v, %v; want %v", d, err, cause)
		}
	}
	if _, err := Collatz(3).Run(t.Context(), -1); err == nil {
		t.Error("ran backwards")
	}
}

func TestRunBeyond64Bits(t *testing.T) {
	half := new(big.Int).Lsh(one, 200)
	r, err := MustParse("l: inc a; inc b goto l").RunBig(t.Context(), new(big.Int).Add(new(big.Int).Lsh(half, 1), one))
	if err != nil || r.Ending != Unfinished || r.Machine.Value("b").Cmp(half) != 0 || r.Machine.At() != 1 {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	const want = "a = 3; b = 0; loop: dec a else done; > inc b goto loop; done: accept"
	text := "\ufeff# move\r\n\ta=3 \r\n\r\nloop:\r\n  DEC a, else done # test\r\n> inc b, goto loop\r\ndone : halt\r\n"
	wide := []byte{0xff, 0xfe}
	for _, b := range []byte(want) {
		wide = append(wide, b, 0)
	}
	for _, text := range []string{text, string(wide), "---\n" + want + "\n---\n"} {
		if m, err := Parse(text); err != nil || m.String() != want {
			t.Errorf("%q: got %v, %v", text, m, err)
		}
	}
}

var refusals = map[string]string{
	"":                          "there is no machine",
	"a = 1":                     "line 1: there is no instruction",
	"inc a\ninc a":              "line 2: the program can run off its end",
	"l: dec a goto l":           "run off its end",
	"halt\ninc a goto x":        `line 2: no instruction has the label "x"`,
	"l: halt\nl: halt":          `line 2: the label "l" is used twice`,
	"l:\nm: halt":               "already has the label",
	"halt\nl:":                  "no instruction follows",
	"halt\n>":                   "no instruction follows",
	"> halt; > halt":            "second instruction is marked",
	"a = -1; halt":              "not a whole number",
	"a = 1, b = 2; halt":        "one to a statement",
	"a = 1; a = 2; halt":        "set twice",
	"inc <b>; halt":             "cannot name a counter",
	"l: inc a else l; halt":     "has no else",
	"l: inc a; goto l":          "goto is the end of an instruction",
	"l: inc a goto l goto l":    "out of place",
	"inc":                       "needs a counter",
	"accept a":                  "takes no counter",
	"jump a":                    "none of inc",
	"accept; ---; reject; halt": "holds 2 positions",
}

func TestRefusals(t *testing.T) {
	for text, want := range refusals {
		if _, err := Parse(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v; want %s", text, err, want)
		}
	}
	if _, err := Parse("halt; a = " + strings.Repeat("9", maxDigits+1)); !strings.Contains(fmt.Sprint(err), "digits") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Collatz(7).From(3).String())
	for text := range refusals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Parse(text)
		if err != nil {
			return
		}
		m.Diagram()
		if again, err := Parse(m.String()); err != nil || again.String() != m.String() {
			t.Fatalf("%v is read back as %v, %v", m, again, err)
		}
	})
}

func BenchmarkCollatz(b *testing.B) {
	for name, ctx := range map[string]context.Context{"accelerated": b.Context(), "plain": games.WithPlainSearch(b.Context())} {
		b.Run(name, func(b *testing.B) {
			var r Result
			for b.Loop() {
				r, _ = Collatz(703).Finish(ctx)
			}
			b.ReportMetric(float64(r.Steps.Int64()), "steps")
		})
	}
}
