package solve

import (
	"fmt"
	"math"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// atlas is every position that play can reach, numbered breadth first from 0.
type atlas[G any] struct {
	*search[G] // for its rules, and its table of numbers; the positions are its waiting ones

	heads budget.Stack[int32] // where each move leads, position by position
	ends  budget.Stack[int]   // where each position's moves end
}

// explore lists all play from start. If exact is set, it keeps apart what only
// AppendKey merges, wherever the type allows that.
func explore[G any](m *budget.Meter, start G, exact bool) (*atlas[G], error) {
	s, err := newSearch[G](m, normalOutcome)
	if err == nil && exact {
		err = s.keyer.InitExact()
		s.oneWord = s.keyer.OneWord()
	}
	if err != nil {
		return nil, err
	}
	a := &atlas[G]{search: s}
	move := func(option G) bool { return m.Live() && a.heads.Push(m, a.number(option)) }
	a.parent = start
	a.number(start)
	for v := 0; v < a.size() && m.Live(); v++ {
		next := *a.waiting.At(v)
		if k, _ := a.look(next.position); k != next.key {
			return nil, changedError(next.position)
		}
		m.Nodes++
		a.parent = next.position
		a.rules.options(next.position, move)
		a.ends.Push(m, a.heads.Len())
	}
	return a, m.Err
}

func (a *atlas[G]) size() int { return a.waiting.Len() }

func (a *atlas[G]) position(v int) G { return a.waiting.At(v).position }

// moves returns the range of heads that position v has.
func (a *atlas[G]) moves(v int) (from, to int) {
	if v > 0 {
		from = *a.ends.At(v - 1)
	}
	return from, *a.ends.At(v)
}

// number returns the number of p, which it adds if it is new.
func (a *atlas[G]) number(p G) int32 {
	k, v := a.look(p)
	if v != absent {
		return v
	}
	if a.size() == math.MaxInt32 {
		a.meter.Fail(fmt.Errorf("%w: more than %d positions can be reached", games.ErrUnknown, math.MaxInt32))
	}
	stored, ok := a.table.add(a.meter, k, a.text)
	if ok && a.waiting.Push(a.meter, waiter[G]{p, k}) {
		v = int32(a.size() - 1)
		a.table.find(stored).value = v
		a.footprint.Hold(a.meter, a.size(), p, a.parent)
	}
	return v
}

// endless is the remoteness of a drawn position.
const endless = -1

// remoteness returns how many moves each position lasts when the winner hurries
// and the loser delays: an even number for P, and an odd one for N. It works
// back from the positions with no move, and what it never reaches is drawn.
func (a *atlas[G]) remoteness() []int32 {
	n, m := a.size(), a.meter
	const perPosition, perMove = 8 + 4 + 4 + 4, 4
	if !m.Reserve(int64(n)*perPosition + int64(a.heads.Len())*perMove) {
		return nil
	}
	first, tails := a.reverse()
	lasts, unrefuted, labelled := make([]int32, n), make([]int32, n), make([]int32, 0, n)
	for v := range n {
		from, to := a.moves(v)
		if lasts[v], unrefuted[v] = endless, int32(to-from); from == to {
			lasts[v], labelled = 0, append(labelled, int32(v))
		}
	}
	for i := 0; i < len(labelled) && m.Live(); i++ {
		v := labelled[i]
		for _, tail := range tails[first[v]:first[v+1]] {
			if unrefuted[tail]--; lasts[tail] == endless && (lasts[v]%2 == 0 || unrefuted[tail] == 0) {
				lasts[tail], labelled = lasts[v]+1, append(labelled, tail)
			}
		}
	}
	return lasts
}

// reverse returns the moves into each position v, from tails[first[v]:first[v+1]].
func (a *atlas[G]) reverse() (first []int, tails []int32) {
	first, tails = make([]int, a.size()+1), make([]int32, a.heads.Len())
	for i := 0; i < a.heads.Len() && a.meter.Live(); i++ {
		first[*a.heads.At(i)]++
	}
	for v := range a.size() {
		first[v+1] += first[v]
	}
	for v := 0; v < a.size() && a.meter.Live(); v++ {
		for i, end := a.moves(v); i < end; i++ {
			head := *a.heads.At(i)
			first[head]--
			tails[first[head]] = int32(v)
		}
	}
	return first, tails
}

func classLasting(moves int32) Class {
	switch {
	case moves == endless:
		return Draw
	case moves%2 == 0:
		return P
	}
	return N
}
