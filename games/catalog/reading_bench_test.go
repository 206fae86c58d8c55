package catalog_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/catalog"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/life"
	"github.com/gamenotes/gamenotes/games/rules/minsky"
	"github.com/gamenotes/gamenotes/games/rules/nonogram"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/rules/sat"
)

// each writes a pattern for each i below n. In it %[1]d is i, and %[2]d is i + 1.
func each(n int, pattern string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, pattern, i, i+1)
	}
	return text.String()
}

func rowsOf(row string, n int) string {
	return strings.Repeat(strings.Repeat(row, 100/len(row))+"\n", n/100)
}

// largeTexts make, for each ruleset, a text of about n parts.
var largeTexts = map[string]func(n int) string{
	"sat":             func(n int) string { return sat.Random(games.Seeded(1), n/4, n, 3).DIMACS() },
	"qbf":             func(n int) string { return qbf.Random(games.Seeded(1), n/4, n, 3).String() },
	"geography":       func(n int) string { return geography.Random(games.Seeded(1), n/3, n).String() },
	"node-kayles":     func(n int) string { return graphs.RandomWithSize(games.Seeded(1), n/3, n).String() },
	"circuit-value":   func(n int) string { return circuitvalue.Random(games.Seeded(1), 10, n).String() },
	"life":            func(n int) string { return life.Random(games.Seeded(1), 1000, n/100).String() },
	"nonogram":        func(n int) string { return nonogram.Noise(games.Seeded(1), n/100, 100, 0.5).String() },
	"counter-machine": func(n int) string { return minsky.Random(games.Seeded(1), 3, n).String() },
	"ncl":             func(n int) string { return constraint.Random(games.Seeded(1), n/2).NCL().String() },
	"poset":           func(n int) string { return each(n/10, "a%[1]d < a%[2]d\n") },
	"hackenbush":      func(n int) string { return strings.Repeat("BR", n/2) },
	"positive-cnf":    func(n int) string { return each(n, "(x%[1]d | x%[2]d)") },
	"ssat":            func(n int) string { return each(n, "exists x%[1]d y%[2]d\n") + each(n, "(x%[1]d | !y%[2]d)") },
	"dqbf": func(n int) string {
		return "forall u\n" + each(n, "exists x%[1]d(u) y%[2]d()\n") + each(n, "(x%[1]d | !y%[2]d)")
	},
	"two-provers": func(n int) string { return each(n, "%[1]d/%[2]d: 0/0\n") },
	"domineering": func(n int) string { return rowsOf(".#", n) },
	"clobber":     func(n int) string { return rowsOf("xo", n) },
	"othello":     func(n int) string { return rowsOf(".XO.", n) },
	"sokoban":     func(n int) string { return "#####\n#@$.#\n" + strings.Repeat("#   #\n", n) + "#####" },
	"mahjong":     func(n int) string { return each(n/2, "%[1]d1,1: f%[2]d | %[1]d1,5: f%[2]d\n") },
	"3-partition": func(n int) string { return strings.Repeat("4 5 6 ", n/3) },
	"efg": func(n int) string {
		return `EFG 2 R "" { "me" } p "" 1 1 "" { ` + each(n, `"%[1]d-%[2]d" `) + "} 0\n" + each(n, "t \"%[1]d\" %[2]d \"\" { 1 }\n")
	},
}

// BenchmarkReading compares the cost of a byte in a large file, and in one ten times as large.
func BenchmarkReading(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(largeTexts)) {
		b.Run(name, func(b *testing.B) {
			r, err := catalog.FindRuleset(name)
			if err != nil {
				b.Fatal(err)
			}
			var times, bytes [2]float64
			for i, text := range []string{largeTexts[name](10_000), largeTexts[name](100_000)} {
				times[i] = math.Inf(1)
				for range 3 {
					start := time.Now()
					bytes[i] = float64(allocatedBy(func() { _, err = r.Parse(text) })) / float64(len(text))
					if times[i] = min(times[i], float64(time.Since(start))/float64(len(text))); err != nil {
						b.Fatalf("%.200v", err)
					}
				}
			}
			b.ReportMetric(times[1], "ns/byte")
			b.ReportMetric(times[1]/times[0], "time-ratio")
			b.ReportMetric(bytes[1]/bytes[0], "memory-ratio")
			if times[1] > 3*times[0] || bytes[1] > 3*bytes[0] {
				b.Errorf("a byte costs %.1f times the time, and %.1f times the memory", times[1]/times[0], bytes[1]/bytes[0])
			}
		})
	}
}
