// Package partition is 3-Partition: can 3s positive numbers be split into s triples with
// equal sums? It is NP-complete even if the numbers are written in unary (Garey and Johnson
// 1979), so a reduction from it may build a board as large as they are.
//
// As a puzzle, a move takes away a triple that has the right sum.
package partition

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
)

// The limits on an instance.
const (
	MaxNumber = 1_000_000_000_000
	MaxCount  = 300_000
)

// Position is the numbers that are not yet in a triple.
type Position struct {
	numbers []int // in the order given, and never changed
}

// New returns the instance on the given numbers. It panics unless they are positive, within
// the limits, and a multiple of three in count.
func New(numbers ...int) Position {
	if err := check(numbers); err != nil {
		panic("partition.New: " + err.Error())
	}
	return Position{slices.Clone(numbers)}
}

func check(numbers []int) error {
	if len(numbers)%3 != 0 || len(numbers) > MaxCount {
		return fmt.Errorf("the count of numbers is %d, and not a multiple of 3 up to %d", len(numbers), MaxCount)
	}
	if i := slices.IndexFunc(numbers, func(n int) bool { return n < 1 || n > MaxNumber }); i >= 0 {
		return fmt.Errorf("number %d is %d, and not from 1 to %d", i+1, numbers[i], MaxNumber)
	}
	return nil
}

// Numbers returns the numbers in the order given.
func (p Position) Numbers() []int { return slices.Clone(p.numbers) }

// Target returns the sum that each triple must have. If that is not whole, there is no solution.
func (p Position) Target() (sum int, whole bool) {
	triples := max(len(p.numbers)/3, 1)
	for _, n := range p.numbers {
		sum += n
	}
	return sum / triples, sum%triples == 0
}

// Solved reports whether no number is left.
func (p Position) Solved() bool { return len(p.numbers) == 0 }

// Triple is three numbers in any order.
type Triple [3]int

// Move returns a name such as 4+4+5, with the least number first.
func (t Triple) Move() games.Move {
	slices.Sort(t[:])
	return games.Move(fmt.Sprintf("%d+%d+%d", t[0], t[1], t[2]))
}

// ParseMove undoes [Triple.Move].
func ParseMove(move games.Move) (t Triple, err error) {
	for i, part := range strings.SplitN(string(move), "+", len(t)) {
		t[i], _ = strconv.Atoi(part) // a fault shows in the name
	}
	if t.Move() != move {
		return Triple{}, fmt.Errorf("%.60q is not three numbers, the least first, as in 4+4+5", move)
	}
	return t, nil
}

// Moves yields each triple of values that has the target sum.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	target, whole := p.Target()
	b := bagOf(p.numbers)
	for i := 0; whole && i < len(b.values); i++ {
		for _, t := range b.triplesUnder(i, target) {
			if !yield(t.Move(), p.without(t)) {
				return
			}
		}
	}
}

// Successors yields the positions of [Position.Moves].
func (p Position) Successors(yield func(Position) bool) {
	p.Moves(func(_ games.Move, next Position) bool { return yield(next) })
}

// without removes the first occurrences of the triples' numbers.
func (p Position) without(triples ...Triple) (rest Position) {
	taken := map[int]int{}
	for _, t := range triples {
		for _, n := range t {
			taken[n]++
		}
	}
	for _, n := range p.numbers {
		if taken[n]--; taken[n] < 0 {
			rest.numbers = append(rest.numbers, n)
		}
	}
	return rest
}

// After returns the position that the moves lead to.
func (p Position) After(moves ...games.Move) (Position, error) {
	target, whole := p.Target()
	b, triples := bagOf(p.numbers), make([]Triple, len(moves))
	for i, move := range moves {
		t, err := ParseMove(move)
		switch {
		case err != nil:
			return Position{}, fmt.Errorf("move %d: %w", i+1, err)
		case !b.holds(t):
			return Position{}, fmt.Errorf("move %d, %s: those numbers are not all left", i+1, move)
		case !whole || t[0]+t[1]+t[2] != target:
			return Position{}, fmt.Errorf("move %d, %s: that is not an equal share of the total", i+1, move)
		}
		b.add(t, -1)
		triples[i] = t
	}
	return p.without(triples...), nil
}

// Metric returns "triples".
func (Position) Metric() string { return "triples" }

// AppendKey appends the numbers in order of size.
func (p Position) AppendKey(key []byte) []byte {
	for _, n := range slices.Sorted(slices.Values(p.numbers)) {
		key = binary.AppendVarint(key, int64(n))
	}
	return key
}
