package g6

import (
	"fmt"
	"math/bits"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/formula"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// An assignment is a number with a bit for each variable that is in a clause; to invert
// another is to pass. A set of assignments is an array of bits, so the six lowest
// variables pick a bit of a word, and the others pick the word.

const lowVariables, maxVariables = 6, 44

// whereTrue has the bits of a word at which each low variable is true.
var whereTrue = [lowVariables]uint64{
	0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0,
	0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000,
}

// inverted moves each assignment of a word to where a low variable is inverted.
func inverted(word uint64, variable int) uint64 {
	mask, distance := whereTrue[variable], uint(1)<<variable&63
	return word&mask>>distance | word&^mask<<distance
}

// reach is one player's variables.
type reach struct {
	low  []int // by number
	high []int // as the bit that each changes in a word's index
}

// analysis is retrograde analysis, 64 assignments at a time.
type analysis struct {
	meter   *budget.Meter
	bit     []int // by variable, or -1
	reaches [2]reach
	// won has the assignments from which I wins, by the player to move.
	won [2][]uint64
	// digits[k] has those of won[II] that take a number of turns with bit k set.
	digits [][]uint64

	changed, due []int // words that grew in the last step, and their neighbours
	isDue        []bool
}

// analyse stops the meter if it cannot finish.
func analyse(meter *budget.Meter, s *setting) *analysis {
	a := &analysis{meter: meter, bit: make([]int, len(s.Names))}
	n := 0
	for i, used := range s.Used() {
		if a.bit[i] = -1; !used {
			continue
		}
		if r := &a.reaches[s.owners[i]]; n < lowVariables {
			r.low = append(r.low, n)
		} else {
			r.high = append(r.high, 1<<(n-lowVariables))
		}
		a.bit[i] = n
		n++
	}
	if n > maxVariables {
		meter.Fail(fmt.Errorf("%w: %w: %d variables have too many assignments for any memory", games.ErrUnknown, games.ErrMemory, n))
		return a
	}
	const bytesPerWord = 4*8 + 1
	words := 1 << max(n-lowVariables, 0)
	if !meter.Live() || !meter.Reserve(int64(words)*bytesPerWord) {
		return a
	}
	a.won = [2][]uint64{make([]uint64, words), make([]uint64, words)}
	a.changed, a.due, a.isDue = make([]int, 0, words), make([]int, 0, words), make([]bool, words)
	a.evaluate(s)
	for turns := uint(1); len(a.changed) > 0 && meter.Live(); turns++ {
		a.stepOfI()
		a.stepOfII(turns)
	}
	return a
}

// evaluate starts won[II] as the assignments that make the formula true.
func (a *analysis) evaluate(s *setting) {
	type split struct {
		low            uint64 // where its low variables make a clause true
		plain, negated int    // its others
	}
	clauses := make([]split, len(s.Clauses))
	for j, clause := range s.Clauses {
		for _, l := range clause {
			switch c, bit := &clauses[j], a.bit[formula.Index(l)]; {
			case bit < lowVariables && l > 0:
				c.low |= whereTrue[bit]
			case bit < lowVariables:
				c.low |= ^whereTrue[bit]
			case l > 0:
				c.plain |= 1 << (bit - lowVariables)
			default:
				c.negated |= 1 << (bit - lowVariables)
			}
		}
	}
	for w := 0; w < len(a.isDue) && a.meter.Live(); w++ {
		word := ^uint64(0)
		for j := 0; j < len(clauses) && word != 0; j++ {
			if c := &clauses[j]; w&c.plain|^w&c.negated == 0 {
				word &= c.low
			}
		}
		if a.won[II][w] = word; word != 0 {
			a.changed = append(a.changed, w)
		}
	}
}

// nextDue returns the words that a move of the player's leads from to a changed one.
func (a *analysis) nextDue(r *reach) []int {
	a.due = a.due[:0]
	if dense := len(a.changed)*len(r.high) > len(a.isDue); dense {
		for w := range a.isDue {
			a.due = append(a.due, w)
		}
	} else {
		for _, w := range a.changed {
			a.makeDue(w)
			for _, bit := range r.high {
				a.makeDue(w ^ bit)
			}
		}
	}
	a.changed = a.changed[:0]
	a.meter.Nodes += int64(len(a.due))
	return a.due
}

func (a *analysis) makeDue(w int) {
	if !a.isDue[w] && a.meter.Live() {
		a.isDue[w], a.due = true, append(a.due, w)
	}
}

// stepOfI adds the assignments from which some move of I's wins.
func (a *analysis) stepOfI() {
	r, after := &a.reaches[I], a.won[II]
	for i, w := range a.nextDue(r) {
		if a.isDue[w] = false; i&4095 == 0 && !a.meter.Live() {
			return
		}
		word := after[w]
		for _, variable := range r.low {
			word |= inverted(after[w], variable)
		}
		for _, bit := range r.high {
			word |= after[w^bit]
		}
		if word != a.won[I][w] {
			a.won[I][w], a.changed = word, append(a.changed, w)
		}
	}
}

// stepOfII adds the assignments from which every move of II's loses, in so many turns.
func (a *analysis) stepOfII(turns uint) {
	r, after := &a.reaches[II], a.won[I]
	if bits.Len(turns) > len(a.digits) {
		if !a.meter.Reserve(8 * int64(len(after))) {
			return
		}
		a.digits = append(a.digits, make([]uint64, len(after)))
	}
	for i, w := range a.nextDue(r) {
		if a.isDue[w] = false; i&4095 == 0 && !a.meter.Live() {
			return
		}
		added := after[w] &^ a.won[II][w]
		for _, variable := range r.low {
			added &= inverted(after[w], variable)
		}
		for k := 0; k < len(r.high) && added != 0; k++ {
			added &= after[w^r.high[k]]
		}
		if added == 0 {
			continue
		}
		a.won[II][w] |= added
		a.changed = append(a.changed, w)
		for rest := turns; rest != 0; rest &= rest - 1 {
			a.digits[bits.TrailingZeros(rest)][w] |= added
		}
	}
}

// turns returns how many turns I takes to win with II to move, or endless.
func (a *analysis) turns(p Position) (turns int) {
	assignment := 0
	for i, bit := range a.bit {
		if bit >= 0 && p.isTrue(i) {
			assignment |= 1 << bit
		}
	}
	holds := func(set []uint64) bool { return set[assignment>>lowVariables]>>(assignment&63)&1 != 0 }
	if !holds(a.won[II]) {
		return endless
	}
	for k, digit := range a.digits {
		if holds(digit) {
			turns |= 1 << k
		}
	}
	return turns
}
