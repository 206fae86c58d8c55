// Package forms computes with the canonical forms of short partizan games. The
// theory is in chapter II of Siegel, Combinatorial Game Theory (AMS, 2013).
package forms

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// ID is a game in one [Store]. Equal games have equal IDs, and none is negative.
type ID int32

// Zero is the game 0 in every Store.
const Zero ID = 0

const (
	left  = games.Left
	right = games.Right
)

var players = [2]games.Player{left, right}

// Store holds each canonical form once, and remembers sums and comparisons. It
// serves one goroutine, and charges what it keeps to a meter.
//
// Once the meter has stopped, every method returns promptly, what it returns
// means nothing, and [Store.Export] gives [Unknown].
type Store struct {
	meter *budget.Meter

	nodes   []node
	options []ID // each node's Left options and then its Right, both in order of ID
	numbers []Dyadic
	index   index

	order, sums, ordinalSums pairTable

	scratch   []ID // a stack of the option lists being built
	candidate candidate
	steps     int64
	nextPoll  int64
	stepLimit int64
	depth     int
	deepest   int // the depth whose stack has been charged
}

// node is a canonical form. A [Simple] one lists its options only when asked.
type node struct {
	stops    [2]stop
	first    uint32 // in Store.options
	count    [2]uint32
	negative ID     // Zero until it is known
	number   uint32 // in Store.numbers, if the game is a number
	simple   bool
	listed   bool
	ups      int
	star     int // unless simple, the largest among the followers
}

// NewStore returns a store that holds only 0.
func NewStore(meter *budget.Meter) *Store {
	s := &Store{meter: meter, nodes: make([]node, 1, 8), numbers: make([]Dyadic, 1), stepLimit: math.MaxInt64}
	s.nodes[Zero] = node{simple: true, listed: true}
	return s
}

// Err returns the meter's error.
func (s *Store) Err() error { return s.meter.Err }

// Live counts a step of work, and reports whether more may follow.
func (s *Store) Live() bool {
	if s.steps++; s.steps >= s.nextPoll {
		s.poll()
	}
	return s.meter.Err == nil
}

func (s *Store) poll() {
	const stepsPerPoll = 64
	if s.nextPoll = s.steps + stepsPerPoll; s.meter.Live() && s.steps > s.stepLimit {
		s.meter.Fail(fmt.Errorf("%w: over %d steps of work", games.ErrUnknown, s.stepLimit))
	}
}

// Limit stops the meter after so many steps, which unlike a deadline gives the
// same result on every machine.
func (s *Store) Limit(steps int64) { s.stepLimit = steps }

// Options returns the canonical options of g, which the caller must not change.
func (s *Store) Options(g ID, player games.Player) []ID {
	if !s.nodes[g].listed {
		s.listSimple(g)
	}
	n := &s.nodes[g]
	first := n.first + uint32(player)*n.count[left]
	return s.options[first : first+n.count[player]]
}

// Followers returns g and all that play can reach from it without moving in a
// [Simple] game. Each comes after those of its options that are listed.
func (s *Store) Followers(g ID) []ID {
	found, seen := []ID{g}, map[ID]bool{g: true}
	for i := 0; i < len(found) && s.Live(); i++ {
		for _, option := range s.bothOptions(found[i]) {
			if !seen[option] {
				seen[option] = true
				found = append(found, option)
			}
		}
	}
	slices.Sort(found) // a form is stored after its options
	return found
}

// bothOptions returns Left's options and then Right's, or none if g is simple.
func (s *Store) bothOptions(g ID) []ID {
	n := &s.nodes[g]
	if n.simple {
		return nil
	}
	return s.options[n.first:][:n.count[left]+n.count[right]]
}

// intern returns the ID of a canonical form that is not simple. It sorts the lists.
func (s *Store) intern(lefts, rights []ID) ID {
	if s.meter.Err != nil {
		return Zero
	}
	slices.Sort(lefts)
	slices.Sort(rights)
	hash := hashIDs(hashIDs(0, lefts), rights)
	g := s.index.find(hash, func(g ID) bool {
		return !s.nodes[g].simple && slices.Equal(s.Options(g, left), lefts) && slices.Equal(s.Options(g, right), rights)
	})
	if g != Zero {
		return g
	}
	n := node{stops: s.stopsOf(lefts, rights)}
	if !s.list(&n, lefts, rights) {
		return Zero
	}
	for _, option := range s.options[n.first:] {
		n.star = max(n.star, s.nodes[option].star)
	}
	return s.insert(n, hash)
}

// list records the options of a node.
func (s *Store) list(n *node, lefts, rights []ID) bool {
	if !room(s.meter, &s.options, len(lefts)+len(rights)) {
		return false
	}
	n.first, n.count, n.listed = uint32(len(s.options)), [2]uint32{uint32(len(lefts)), uint32(len(rights))}, true
	s.options = append(append(s.options, lefts...), rights...)
	return true
}

func (s *Store) insert(n node, hash uint64) ID {
	g := ID(len(s.nodes))
	if !room(s.meter, &s.nodes, 1) || !s.index.add(s.meter, hash, g) {
		return Zero
	}
	s.nodes = append(s.nodes, n)
	return g
}

// push puts g on the scratch stack.
func (s *Store) push(g ID) {
	if room(s.meter, &s.scratch, 1) {
		s.scratch = append(s.scratch, g)
	}
}

// room makes sure that more items can be appended to a slice.
func room[T any](m *budget.Meter, items *[]T, more int) bool {
	return more <= cap(*items)-len(*items) || enlarge(m, items, more)
}

func enlarge[T any](m *budget.Meter, items *[]T, more int) bool {
	var item T
	old, each := *items, int64(unsafe.Sizeof(item))
	if more > math.MaxInt32-len(old) {
		m.Fail(fmt.Errorf("%w: %w: a table of canonical forms needs over 2^31 entries", games.ErrUnknown, games.ErrMemory))
		return false
	}
	size := max(len(old)+more, 2*cap(old), 16)
	if !m.Affords(2 * int64(size) * each) {
		size = len(old) + max(more, len(old)/4)
	}
	size = min(size, math.MaxInt32)
	if m.Err != nil || !m.Reserve(int64(size-cap(old))*each+int64(len(old))*each) {
		return false
	}
	*items = append(make([]T, 0, size), old...)
	m.Release(int64(len(old)) * each) // both copies existed for a moment
	return true
}

// Go ends the program when one goroutine's stack grows too large, so a recursion
// moves to a fresh goroutine after so many levels.
const (
	levelsPerStack = 1 << 12
	bytesPerLevel  = 1 << 10
)

// Recursive returns a function that applies step once to each game. Step may call
// that function, to any depth that the budget allows. Once the meter has stopped,
// the function returns the zero T.
func Recursive[T any](s *Store, step func(ID) T) func(ID) T {
	known := map[ID]T{}
	apply := func(_ *Store, g, _ ID) T { return step(g) }
	return func(g ID) T {
		result, ok := known[g]
		if !ok {
			result = descend(s, apply, g, Zero)
			known[g] = result
		}
		return result
	}
}

// descend returns step(s, g, h), which may descend again to any depth that the
// budget allows. It takes no closure, since that would be allocated at each call.
func descend[T any](s *Store, step func(*Store, ID, ID) T, g, h ID) (result T) {
	if !s.Live() {
		return result
	}
	if s.depth++; s.depth%levelsPerStack != 0 {
		result = step(s, g, h)
	} else {
		result = onFreshStack(s, step, g, h)
	}
	s.depth--
	return result
}

func onFreshStack[T any](s *Store, step func(*Store, ID, ID) T, g, h ID) (result T) {
	if s.depth > s.deepest {
		if !s.meter.Reserve(levelsPerStack * bytesPerLevel) {
			return result
		}
		s.deepest = s.depth
	}
	done := make(chan T)
	go func() { done <- step(s, g, h) }()
	return <-done
}
