// Package lab measures how the work of solving grows with size.
//
// [Sweep] runs solvers on families of instances, here or on a Slurm cluster, and can keep
// its results in a file from which it resumes. The [Runs] that it returns show as a table,
// split into curves that have medians and a fitted growth, and are plotted by package viz.
// [Tabulate] makes a table of exact answers, and [Compare] holds one against its record.
package lab

import (
	"fmt"
	"slices"
	"time"
)

// Option is an argument of [Sweep]: something to measure, or a setting.
type Option func(*plan)

type plan struct {
	series     []series
	sizes      int
	size       func(index int) int
	seeds      []uint64
	limit      time.Duration
	uncompared bool
	everySize  bool
	parallel   int // 0 unless the user has asked

	file       string
	reused     []string
	onSlurm    bool
	slurmFlags []string
}

// Sizes sweeps every size from first to last. It panics if there is none.
func Sizes(first, last int) Option {
	if first < 0 || last < first {
		panic(fmt.Sprintf("lab.Sizes(%d, %d): want 0 ≤ first ≤ last", first, last))
	}
	count := min(last-first, 1<<30) + 1
	return func(p *plan) { p.sizes, p.size = count, func(i int) int { return first + i } }
}

// SizeList sweeps the given sizes, smallest first. It panics if there is none,
// or if one is negative.
func SizeList(sizes ...int) Option {
	sorted := slices.Compact(slices.Sorted(slices.Values(sizes)))
	if len(sorted) == 0 || sorted[0] < 0 {
		panic(fmt.Sprintf("lab.SizeList(%v): want at least one size, and none below 0", sizes))
	}
	return func(p *plan) { p.sizes, p.size = len(sorted), func(i int) int { return sorted[i] } }
}

const mostSeeds = 10_000_000

// Seeds makes a [RandomFamily] draw one instance of each size for each seed from first to
// last, in place of the default of 1 to 3. It panics unless there are 1 to 10,000,000.
func Seeds(first, last uint64) Option {
	if last < first || last-first >= mostSeeds {
		panic(fmt.Sprintf("lab.Seeds(%d, %d): want first ≤ last, and at most %d seeds", first, last, mostSeeds))
	}
	seeds := make([]uint64, last-first+1)
	for i := range seeds {
		seeds[i] = first + uint64(i)
	}
	return SeedList(seeds...)
}

// SeedList is [Seeds] for the given seeds. It panics if there is none.
func SeedList(seeds ...uint64) Option {
	if len(seeds) == 0 {
		panic("lab.SeedList(): want at least one seed")
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(seeds)))
	return func(p *plan) { p.seeds = distinct }
}

// Timeout limits each run, in place of the default of 5 seconds. It panics if
// the limit is under a millisecond, as a forgotten unit makes it. The limit on
// memory is the context's: see games.WithMemory.
func Timeout(limit time.Duration) Option {
	if limit < time.Millisecond {
		panic(fmt.Sprintf("lab.Timeout(%v): the limit must be at least 1ms; write it with a unit, as in 2*time.Second", limit))
	}
	return func(p *plan) { p.limit = limit }
}

// Uncompared lets solvers differ. Use it when they return one type of result but
// answer different questions.
func Uncompared() Option { return func(p *plan) { p.uncompared = true } }

// EverySize has a series go on after it runs out of time or memory. Use it where
// larger sizes get easier again, as beyond a phase transition.
func EverySize() Option { return func(p *plan) { p.everySize = true } }

// Parallel makes up to n runs at once, each on one core. They compete for caches and
// memory, so times suffer. With [Slurm] it is the number of tasks. It panics if n < 1.
func Parallel(n int) Option {
	if n < 1 {
		panic(fmt.Sprintf("lab.Parallel(%d): want at least 1", n))
	}
	return func(p *plan) { p.parallel = n }
}

// Results appends each run to a JSON Lines file as it finishes. A run that the file has
// already, of the same code on the same instance, is not made again.
func Results(path string) Option {
	if path == "" {
		panic(`lab.Results(""): want the name of a file`)
	}
	return func(p *plan) { p.file = path }
}

// Reuse accepts the runs in [Results] that other code made, as after a change that cannot
// matter. The codes are those of [Provenance], which a sweep names when it passes over them.
func Reuse(codes ...string) Option {
	return func(p *plan) { p.reused = append(p.reused, codes...) }
}

// Slurm makes the runs in a job array, each in a process of its own and under hard limits.
// The flags go to sbatch, as in "--partition=long". The nodes must see the working
// directory and the file of [Results], which by default is named for the sweep.
func Slurm(flags ...string) Option {
	flags = slices.Clone(flags)
	return func(p *plan) { p.onSlurm, p.slurmFlags = true, flags }
}
