//go:build unix

package life_test

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/life"
)

var patterns = flag.String("patterns", "/usr/share/golly/Patterns", "Golly's collection of patterns")

func gollyPattern(b *testing.B, path string) string {
	b.Helper()
	text, err := os.ReadFile(filepath.Join(*patterns, path))
	if err != nil {
		b.Skip(err)
	}
	return string(text)
}

const (
	breederFile   = "Life/Breeders/breeder.lif"
	turingFile    = "Life/Signal-Circuitry/Turing-Machine-3-state.rle"
	metapixelFile = "HashLife/metapixel-galaxy.mc.gz"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkBesideGolly compares CPU time, reading the file included. It fails unless ours is
// less than that of the better of bgolly's algorithms by the factor wanted.
func BenchmarkBesideGolly(b *testing.B) {
	both, hashLife, soup := []string{"QuickLife", "HashLife"}, []string{"HashLife"}, life.Random(games.Seeded(1), 512, 512)
	for _, c := range []struct {
		name, text              string
		generations, population int
		algorithms              []string // QuickLife is left out where it would take hours
		wanted                  float64
	}{
		{"soup", soup.String(), 16384, 11122, both, 1},
		{"torus", soup.Under("B3/S23:T512,512").String(), 4096, 8182, both, 20},
		{"breeder", gollyPattern(b, breederFile), 4096, 29377, both, 1},
		{"turing", gollyPattern(b, turingFile), 1 << 30, 36606, hashLife, 1},
		{"metapixel", gollyPattern(b, metapixelFile), 1 << 20, 6835194, hashLife, 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			runtime.GC()
			start := cpuTime()
			for b.Loop() {
				if got := run(b, life.MustParse(c.text), c.generations).Population(); got.Int64() != int64(c.population) {
					b.Fatalf("the population is %v, want %d", got, c.population)
				}
			}
			ours := (cpuTime() - start).Seconds() / float64(b.N)
			b.ReportMetric(ours, "cpu-s")
			for _, algorithm := range c.algorithms {
				theirs, runs := 0.0, 0.0
				for ; theirs < 1; runs++ { // for as long as ours, since one short run is too noisy
					theirs += bgolly(b, algorithm, c.text, c.generations, "").Seconds()
				}
				theirs /= runs
				if b.ReportMetric(theirs, algorithm+"-s"); theirs < c.wanted*ours {
					b.Errorf("%.3f s, beside %.3f s for %s", ours, theirs, algorithm)
				}
			}
		})
	}
}

// BenchmarkFrames times one of 500 runs in a row, as in an animation.
func BenchmarkFrames(b *testing.B) {
	turing := life.MustParse(gollyPattern(b, turingFile))
	for _, c := range []struct {
		name  string
		p     life.Pattern
		every int
	}{
		{"glider-1", aGlider, 1}, {"gun-30", gosperGun, 30}, {"soup-1", life.Random(games.Seeded(1), 512, 512), 1},
		{"highlife-64", life.Random(games.Seeded(1), 512, 512).Under("B36/S23:T512"), 64},
		{"turing-1", turing, 1}, {"turing-30", turing, 30}, {"turing-11040", turing, 11040},
	} {
		b.Run(c.name, func(b *testing.B) {
			const frames = 500
			start := cpuTime()
			for b.Loop() {
				p := c.p
				for range frames {
					p = run(b, p, c.every)
					p.Population()
				}
			}
			b.ReportMetric((cpuTime()-start).Seconds()*1000/frames/float64(b.N), "cpu-ms/frame")
		})
	}
}
