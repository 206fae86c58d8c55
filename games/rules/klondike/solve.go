package klondike

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve searches depth first, and visits no position twice. It merges positions that differ
// only in which of two like cards a run lies on, takes any number of draws in one stride, and
// sends cards home at once where that is safe. Its solutions are seldom the shortest.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	const bytesPerCard = 48
	meter := budget.Start(ctx)
	var path []leap
	var won bool
	if meter.Reserve(bytesPerCard * int64(p.size())) {
		path, won = search(&meter, newOutline(&p))
	}
	if meter.Err != nil {
		return games.Solution{Effort: meter.Effort()}, meter.Err
	}
	moves := newTable(p).spell(path)
	return games.Solution{Verdict: games.VerdictOf(won), Moves: moves, Effort: meter.Effort()}, nil
}

// frame is a leap that waits to be tried, or one on the current path.
type frame struct {
	leap
	before turn
	made   bool
}

func search(meter *budget.Meter, o *outline) (path []leap, won bool) {
	var (
		stack budget.Stack[frame]
		seen  states.Index
		leaps []leap
		key   []byte
	)
	for o.away > 0 {
		meter.Nodes++
		key = o.appendKey(key[:0])
		if _, added := seen.Add(meter, key); added {
			leaps = o.appendLeaps(leaps[:0])
			for _, l := range slices.Backward(leaps) {
				stack.Push(meter, frame{leap: l})
			}
		}
		for stack.Len() > 0 && stack.Top().made {
			o.unmake(stack.Top().leap, stack.Top().before)
			stack.Truncate(stack.Len() - 1)
		}
		if !meter.Live() || stack.Len() == 0 {
			return nil, false
		}
		next := stack.Top()
		next.before, next.made = o.make(next.leap), true
	}
	for i := range stack.Len() {
		if f := stack.At(i); f.made {
			path = append(path, f.leap)
		}
	}
	return path, true
}

// spell plays leaps, and returns them with the draws and crossings that they leave out.
func (t *table) spell(path []leap) (moves []games.Move) {
	play := func(s step) {
		moves = append(moves, t.name(s))
		t.play(s)
	}
	for _, l := range path {
		c := l.card
		for l.from == fromTalon && !t.canLift(c) {
			if t.accepts(draw) {
				play(draw)
			} else {
				play(redeal)
			}
		}
		from := t.pile(c)
		if !l.toHome {
			play(t.toColumn(c))
			continue
		}
		if from >= 0 && top(t.columns[from].Cards) != c {
			cards := t.columns[from].Cards
			play(t.toColumn(cards[slices.Index(cards, c)+1]))
		}
		play(step{c, from, foundationPile})
	}
	return moves
}

// toColumn finds a column for a card that the outline has shown to have one.
func (t *table) toColumn(c Card) step {
	s := step{card: c, from: t.pile(c)}
	for !t.accepts(s) {
		s.to++
	}
	return s
}
