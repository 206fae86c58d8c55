package plank

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
)

// Random tries so many changes to a board, and looks at so many positions of each.
const (
	randomChanges   = 6000
	randomPositions = 1000
)

// Random returns a puzzle that can be solved, with the start in the left column, the goal
// in the right, and at most so many planks of lengths 1 to 3. It starts from a simple
// bridge, and seeks a long solution by simulated annealing.
//
// It panics unless there are 2 to 30 rows, 3 to 30 columns and 1 to 10 planks.
func Random(random *rand.Rand, rows, cols, planks int) Position {
	if rows < 2 || cols < 3 || planks < 1 || max(rows, cols) > 30 || planks > 10 {
		panic(fmt.Sprintf("plank.Random: %d rows, %d columns and %d planks; want 2 to 30, 3 to 30 and 1 to 10", rows, cols, planks))
	}
	row := random.IntN(rows)
	b := Board{Rows: rows, Cols: cols, Hiker: Cell{row, 0}, Goal: Cell{row, cols - 1}, Planks: []Span{{Cell{row, 0}, Cell{row, 1}}}}
	for col := range cols {
		b.Stumps = append(b.Stumps, Cell{row, col})
	}
	best, _ := FromBoard(b) // a row of stumps breaks no rule
	current, score := best, best.interest(best.fewestMoves())
	record := score
	for i := range randomChanges {
		b := current.Board()
		for range 1 + random.IntN(3) {
			b.change(random, planks)
		}
		p, err := FromBoard(b)
		if err != nil {
			continue
		}
		moves, temperature := p.fewestMoves(), 1-float64(i)/randomChanges
		if interest := p.interest(moves); moves > 0 && float64(score-interest) <= temperature*random.ExpFloat64() {
			current, score = p, interest
		}
		if score > record {
			best, record = current, score
		}
	}
	return best
}

// interest discounts a solution's length by the gaps of length 1, since the dullest way to
// lengthen it is a winding path of those.
func (p Position) interest(moves int) int {
	return moves - len(slices.DeleteFunc(p.Gaps(), func(s Span) bool { return s.Length() > 1 }))
}

// change makes a small random change, after which the board may break a rule.
func (b *Board) change(random *rand.Rand, planks int) {
	addStump := func(c Cell) {
		if !slices.Contains(b.Stumps, c) {
			b.Stumps = append(b.Stumps, c)
		}
	}
	c, stump := Cell{random.IntN(b.Rows), random.IntN(b.Cols)}, random.IntN(len(b.Stumps))
	switch random.IntN(8) {
	case 0, 1:
		addStump(c)
	case 2, 3, 4:
		if len(b.Stumps) > 2 {
			b.Stumps = slices.Delete(b.Stumps, stump, stump+1)
		}
	case 5:
		end := [...]*Cell{&b.Hiker, &b.Goal}[random.IntN(2)]
		end.Row = c.Row
		addStump(*end)
	default:
		plank := Span{b.Stumps[stump], b.Stumps[stump]}
		*[...]*int{&plank.To.Row, &plank.To.Col}[random.IntN(2)] += (1 + random.IntN(3)) * (1 - 2*random.IntN(2))
		addStump(plank.To)
		if i := random.IntN(planks); i < len(b.Planks) {
			b.Planks[i] = plank
		} else {
			b.Planks = append(b.Planks, plank)
		}
	}
}

// fewestMoves returns -1 if there is no solution among the nearest positions.
func (p Position) fewestMoves() int {
	seen := map[string]bool{string(p.AppendKey(nil)): true}
	var key []byte
	for moves, frontier := 0, []Position{p}; len(frontier) > 0; moves++ {
		var further []Position
		for _, here := range frontier {
			if here.solved {
				return moves
			}
			if len(seen) > randomPositions {
				return -1
			}
			for next := range here.Successors {
				if key = next.AppendKey(key[:0]); !seen[string(key)] {
					seen[string(key)], further = true, append(further, next)
				}
			}
		}
		frontier = further
	}
	return -1
}

// Samples returns boards of both answers. The random ones have 4 to 6 cells a side, and
// planks that lie anywhere.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small:   small,
		Scope:   "every board of 2 × 3 cells, from one corner to the opposite one",
		Random:  scattered,
		Simpler: Position.simpler,
	}
}

func small(yield func(Position) bool) {
	optional := []Cell{{0, 1}, {0, 2}, {1, 0}, {1, 1}}
	for stumps := range 1 << len(optional) {
		b := Board{Rows: 2, Cols: 3, Goal: Cell{1, 2}}
		b.Stumps = append(chosen(optional, stumps), b.Hiker, b.Goal)
		bare, _ := FromBoard(b) // the stumps are distinct
		gaps := bare.Gaps()
		for planks := range 1 << len(gaps) {
			b.Planks = chosen(gaps, planks)
			if p, _ := FromBoard(b); !yield(p) { // no gaps cross in two rows
				return
			}
		}
	}
}

func chosen[T any](all []T, mask int) (some []T) {
	for i, item := range all {
		if mask>>i&1 != 0 {
			some = append(some, item)
		}
	}
	return some
}

func scattered(random *rand.Rand) Position {
	b := Board{Rows: 4 + random.IntN(3), Cols: 4 + random.IntN(3)}
	for _, i := range random.Perm(b.Rows * b.Cols)[:b.Rows*b.Cols/2] {
		b.Stumps = append(b.Stumps, Cell{i / b.Cols, i % b.Cols})
	}
	b.Hiker, b.Goal = b.Stumps[0], b.Stumps[1]
	bare, _ := FromBoard(b) // the stumps are distinct
	gaps := bare.Gaps()
	for _, i := range random.Perm(len(gaps))[:min(len(gaps), 2+random.IntN(3))] {
		if !slices.ContainsFunc(b.Planks, gaps[i].Crosses) {
			b.Planks, b.Hiker = append(b.Planks, gaps[i]), gaps[i].From
		}
	}
	p, _ := FromBoard(b) // each plank fills a gap and crosses no other
	return p
}

// simpler yields the board without a plank, or without a stump that bears nothing.
func (p Position) simpler() iter.Seq[Position] {
	return func(yield func(Position) bool) {
		whole := p.Board()
		for i := range len(whole.Planks) + len(whole.Stumps) {
			b := p.Board()
			if stump := i - len(b.Planks); stump < 0 {
				b.Planks = slices.Delete(b.Planks, i, i+1)
			} else {
				b.Stumps = slices.Delete(b.Stumps, stump, stump+1)
			}
			if less, err := FromBoard(b); err == nil && !yield(less) {
				return
			}
		}
	}
}
