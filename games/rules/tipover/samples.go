package tipover

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Random returns a board that can be solved, with so many upright crates of heights 2 to 4.
// It moves one crate at a time, 4,000 times, and keeps each change after which the way to
// the goal needs no fewer tips. It panics unless each side is from 4 to 50, and at most a
// third of the cells have crates.
func Random(random *rand.Rand, rows, cols, crates int) Position {
	if min(rows, cols) < 4 || max(rows, cols) > 50 || crates < 1 || crates > rows*cols/3 {
		panic(fmt.Sprintf("tipover.Random: cannot put %d crates on %d × %d; a side is from 4 to 50, and there are from 1 to a third as many crates as cells", crates, rows, cols))
	}
	height := func() byte { return [...]byte{2, 2, 2, 3, 3, 4}[random.IntN(6)] }
	best, most := Position{rows: rows, cols: cols, heights: make([]byte, rows*cols), goal: 1}, 0
	best.heights[best.tipper], best.heights[best.goal] = height(), low
	places := []int{best.goal, best.tipper}
	for _, i := range random.Perm(rows*cols - len(places))[:crates-1] {
		best.heights[i+2], places = height(), append(places, i+2)
	}
	for range 4000 {
		p, k, to := best, random.IntN(len(places)), random.IntN(rows*cols)
		p.own()
		if p.heights[places[k]] = floor; p.heights[to] != floor {
			continue
		}
		switch p.heights[to] = height(); places[k] {
		case best.goal:
			p.goal, p.heights[to] = to, low
		case best.tipper:
			p.tipper = to
		}
		if tips, ok := p.needsTips(most); ok {
			best, most, places[k] = p, tips, to
		}
	}
	return best
}

// needsTips estimates the tips that p needs. It is ok if those are at least so many, and a
// short search finds a solution.
func (p Position) needsTips(atLeast int) (tips int, ok bool) {
	m := budget.Start(context.Background())
	easier := relax(&m, p)
	when := easier.unfold(everyTip)
	if when[easier.goal] == nowhere {
		return 0, false
	}
	if tips = len(easier.tipsToGoal(when)); tips < atLeast {
		return tips, false
	}
	m = budget.Start(games.WithMemory(context.Background(), 50_000))
	_, ok = p.searchTips(&m)
	return tips, ok
}

// scatter returns a board with the tipper on the last crate and the goal on the first.
func scatter(random *rand.Rand, rows, cols, crates int) Position {
	p := Position{rows: rows, cols: cols, heights: make([]byte, rows*cols), goal: nowhere}
	for range crates {
		p.tipper = random.IntN(len(p.heights))
		if p.heights[p.tipper] = [...]byte{1, 2, 2, 2, 3, 3}[random.IntN(6)]; p.goal == nowhere {
			p.goal = p.tipper
		}
	}
	return p
}

// Samples returns the boards on which TipOver is checked.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{
		Small: small,
		Scope: "every board of 1 × 4 and 2 × 4 with heights up to 2, from the top left to a low crate at the bottom right",
		Random: func(random *rand.Rand) Position {
			rows, cols := 3+random.IntN(4), 4+random.IntN(3)
			return scatter(random, rows, cols, rows*cols/3)
		},
		Simpler: simpler,
	}
}

func small(yield func(Position) bool) {
	for rows, count := 1, 27; rows <= 2; rows, count = rows+1, count*81 {
		for code := range count {
			p := Position{rows: rows, cols: 4, heights: make([]byte, 4*rows), goal: 4*rows - 1}
			for i := range p.goal {
				p.heights[i], code = [...]byte{floor, low, 2}[code%3], code/3
			}
			if p.heights[p.goal] = low; p.heights[0] != floor && !yield(p) {
				return
			}
		}
	}
}

// simpler yields the board without each crate.
func simpler(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for i, h := range p.heights {
			if h == floor || i == p.tipper || i == p.goal {
				continue
			}
			less := p
			less.own()
			if less.heights[i] = floor; !yield(less) {
				return
			}
		}
	}
}
