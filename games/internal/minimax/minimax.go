// Package minimax solves scored games without knowing their type, so that its
// searches are compiled once and not in every notebook cell.
//
// Each search tests whether the score reaches a threshold, and leaves bounds in one
// table. A bound never depends on the way to its position: a search that meets a
// repetition records nothing of it, and hands over to an analysis of the game's graph.
package minimax

import (
	"errors"
	"math"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Infinity is beyond every score, and may be negated.
const Infinity = math.MaxInt >> 1

// Space is a stack of a game's positions, which are known by their places on it.
type Space interface {
	Len() int
	Truncate(length int)
	// Expand pushes the positions one move on from the one at a place.
	Expand(place int)
	// Copy pushes the position if to is Len.
	Copy(from, to int)
	// Key returns bytes that the next call may overwrite.
	Key(place int) []byte
	Mover(place int) games.Player
	Score(place int) int
	Range(place int) (low, high int)
}

// Method is a way to test a threshold.
type Method int8

// The methods.
const (
	AlphaBeta Method = iota
	ProofNumber
)

// Solver keeps what it learns of one game from question to question. Once its meter's
// Err is set, its answers mean nothing.
type Solver struct {
	meter   *budget.Meter
	space   Space
	method  Method
	index   states.Index
	entries budget.Stack[entry]
	clock   int64
	cyclic  bool // a repetition has been met

	line    budget.Stack[frame]
	numbers budget.Stack[int] // for proof numbers: the entries of the line's continuations
}

type bounds struct{ low, high int }

var unbounded = bounds{-Infinity, Infinity}

func (b bounds) settles(threshold int) bool { return b.low >= threshold || b.high < threshold }

// keptBy returns the score that a player is sure of, from that player's side.
func (b bounds) keptBy(player games.Player) int { return fromSideOf(player, b.low, b.high) }

func fromSideOf(player games.Player, left, right int) int {
	if player == games.Left {
		return left
	}
	return -right
}

// choice returns the bounds on a choice between two positions.
func choice(mover games.Player, a, b bounds) bounds {
	if mover == games.Left {
		return bounds{max(a.low, b.low), max(a.high, b.high)}
	}
	return bounds{min(a.low, b.low), min(a.high, b.high)}
}

// noChoice is worse for the mover than any position.
func noChoice(mover games.Player) bounds {
	worst := fromSideOf(mover, -Infinity, -Infinity)
	return bounds{worst, worst}
}

type entry struct {
	bounds
	// When each player's bound was found. It rests on earlier ones alone, so moving to
	// the earliest brings the end nearer.
	found [2]int64
	open  bool // it is on the line being searched
	proof proof
}

// frame is a position on the line, whose continuations lie from first to the top of
// the space.
type frame struct {
	number      int
	mover       games.Player
	first, next int
	seen        bounds // the choice among the continuations before next
	limit       effort
}

// New returns a solver that has learnt nothing yet.
func New(meter *budget.Meter, space Space, method Method) *Solver {
	return &Solver{meter: meter, space: space, method: method}
}

// Score returns the score of the position at a place if that lies between low and
// high, and otherwise a bound on the same side.
func (s *Solver) Score(place, low, high int) int {
	number := s.number(place)
	for step := 1; s.meter.Live(); step = min(2*step, Infinity) {
		known := s.entries.At(number).bounds
		switch {
		case known.low >= high || known.low == known.high:
			return known.low
		case known.high <= low:
			return known.high
		}
		s.test(place, number, nextThreshold(max(known.low, low), min(known.high, high), step))
	}
	return 0
}

// nextThreshold returns one above low and not above high. It bisects, or gallops
// away from 0 until it can.
func nextThreshold(low, high, step int) int {
	switch {
	case low == -Infinity && high == Infinity:
		return 1
	case high == Infinity:
		return min(low+step, high)
	case low == -Infinity:
		return max(high-step, low) + 1
	}
	return low + (high-low+1)/2
}

// Keep returns which continuation of the position at a place keeps a score for its
// mover, or −1 if none does. Such moves also end the game, if a draw would not do.
func (s *Solver) Keep(place, score int) (index int) {
	mover, first := s.space.Mover(place), s.space.Len()
	defer s.space.Truncate(first)
	s.space.Expand(place)
	end, wanted := s.space.Len(), fromSideOf(mover, score, score)
	index = -1
	var best Promise
	for next := first; next < end; next++ {
		if p := s.Promise(s.space.Key(next), mover); p.kept >= wanted && (index < 0 || p.Beats(best)) {
			index, best = next-first, p
		}
	}
	low, high := Window(mover, score)
	for next := first; index < 0 && next < end && s.meter.Live(); next++ {
		if got := s.Score(next, low, high); fromSideOf(mover, got, got) >= wanted {
			index = next - first
		}
	}
	return index
}

// Promise is what a player is known to be sure of in a position.
type Promise struct {
	kept  int
	found int64
}

// Promise looks a position up, and does not search.
func (s *Solver) Promise(key []byte, player games.Player) Promise {
	number, known := s.index.Find(key)
	if !known || number >= s.entries.Len() {
		return Promise{kept: -Infinity}
	}
	e := s.entries.At(number)
	return Promise{e.keptBy(player), e.found[player]}
}

// Beats reports whether p is the better to move to.
func (p Promise) Beats(q Promise) bool {
	return p.kept > q.kept || p.kept == q.kept && p.found < q.found
}

// Window returns the narrowest window that tells whether a player can keep a score.
func Window(player games.Player, score int) (low, high int) {
	if player == games.Left {
		return score - 1, score
	}
	return score, score + 1
}

func (s *Solver) test(place, number, threshold int) {
	held := s.space.Len()
	switch {
	case s.cyclic:
		s.analyseGraph(place, number, threshold)
	case s.method == ProofNumber:
		s.proofNumber(place, number, threshold)
	default:
		s.alphaBeta(place, number, threshold)
	}
	for s.line.Len() > 0 {
		s.leave()
	}
	s.numbers.Truncate(0)
	s.space.Truncate(held)
}

// number returns the entry of the position at a place, which it makes if need be.
func (s *Solver) number(place int) int {
	number, added := s.index.Add(s.meter, s.space.Key(place))
	if added {
		low, high := s.space.Range(place)
		s.clock++
		s.entries.Push(s.meter, entry{bounds: bounds{low, high}, found: [2]int64{s.clock, s.clock}})
	}
	return number
}

var errContradiction = errors.New("one position has two scores: its ScoreRange is wrong, or its key is also that of a position with other play")

func (s *Solver) record(number int, b bounds) {
	e := s.entries.At(number)
	s.clock++
	if b.low > e.low {
		e.low, e.found[games.Left] = b.low, s.clock
	}
	if b.high < e.high {
		e.high, e.found[games.Right] = b.high, s.clock
	}
	if e.low > e.high {
		s.meter.Fail(errContradiction)
	}
}

// enter puts a position on the line, and reports whether it did. It scores one in
// which the game is over, and notes a repetition.
func (s *Solver) enter(place, number int) bool {
	if s.entries.At(number).open {
		s.cyclic = true
		return false
	}
	s.meter.Nodes++
	first := s.space.Len()
	if s.space.Expand(place); !s.meter.Live() {
		return false
	}
	if s.space.Len() == first {
		score := s.space.Score(place)
		s.record(number, bounds{score, score})
		return false
	}
	mover := s.space.Mover(place)
	s.entries.At(number).open = true
	return s.line.Push(s.meter, frame{number: number, mover: mover, first: first, next: first, seen: noChoice(mover)})
}

func (s *Solver) leave() {
	top := s.line.Top()
	s.entries.At(top.number).open = false
	s.space.Truncate(top.first)
	s.line.Truncate(s.line.Len() - 1)
}

func (s *Solver) searching() bool { return s.line.Len() > 0 && !s.cyclic && s.meter.Err == nil }
