package partition

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// bag counts how often each value is left.
type bag struct {
	values, counts []int // the values ascend
}

func bagOf(numbers []int) (b bag) {
	for _, n := range slices.Sorted(slices.Values(numbers)) {
		if len(b.values) == 0 || b.values[len(b.values)-1] != n {
			b.values, b.counts = append(b.values, n), append(b.counts, 0)
		}
		b.counts[len(b.counts)-1]++
	}
	return b
}

func (b bag) holds(t Triple) bool {
	for _, n := range t {
		wanted := 0
		for _, other := range t {
			if other == n {
				wanted++
			}
		}
		if i, ok := slices.BinarySearch(b.values, n); !ok || b.counts[i] < wanted {
			return false
		}
	}
	return true
}

func (b bag) add(t Triple, times int) {
	for _, n := range t {
		i, _ := slices.BinarySearch(b.values, n)
		b.counts[i] += times
	}
}

// triplesUnder lists the triples with a given sum whose greatest value is the ith.
func (b bag) triplesUnder(i, sum int) (triples []Triple) {
	for low, high := 0, i; low <= high; {
		t := Triple{b.values[low], b.values[high], b.values[i]}
		if t[0]+t[1]+t[2] > sum {
			high--
			continue
		}
		if low++; t[0]+t[1]+t[2] == sum && b.holds(t) {
			triples = append(triples, t)
		}
	}
	return triples
}

// Solve searches depth first for a triple for the greatest number left, and remembers the
// sets of numbers that it has met.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	m := budget.Start(ctx)
	target, whole := p.Target()
	b, seen := bagOf(p.numbers), map[string]bool{}
	options := func() []Triple {
		m.Nodes++
		greatest, key := 0, []byte(nil)
		for i, count := range b.counts {
			if key = binary.AppendVarint(key, int64(count)); count > 0 {
				greatest = i
			}
		}
		const perEntry = 64
		if !whole || seen[string(key)] || !m.Reserve(int64(len(key)+perEntry)) {
			return nil
		}
		seen[string(key)] = true
		return b.triplesUnder(greatest, target)
	}
	var levels [][]Triple // the first of each has been taken
	for m.Live() {
		if 3*len(levels) == len(p.numbers) {
			moves := make([]games.Move, len(levels))
			for i, level := range levels {
				moves[i] = level[0].Move()
			}
			return games.Solution{Verdict: games.Yes, Moves: moves, Shortest: true, Effort: m.Effort()}, nil
		}
		next := options()
		for ; len(next) == 0 && len(levels) > 0; levels = levels[:len(levels)-1] {
			last := levels[len(levels)-1]
			b.add(last[0], 1)
			next = last[1:]
		}
		if len(next) > 0 {
			b.add(next[0], -1)
			levels = append(levels, next)
		} else if m.Err == nil {
			return games.Solution{Verdict: games.No, Effort: m.Effort()}, nil
		}
	}
	return games.Solution{Effort: m.Effort()}, m.Err
}
