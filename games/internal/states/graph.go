package states

import (
	"unsafe"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Census counts the states that can be reached, by the fewest moves that reach
// them, and the solved ones. If it is stopped, the depths that it returns are whole.
func Census(m *budget.Meter, space Space) (atDepth []int64, solved int64) {
	w := newWave(space, Start)
	b := w.batch
	b.open(m, func() bool {
		w.prefetch(b)
		for place := range b.count {
			if _, added := w.add(m, b.key(place), b.entries[place].hash); added {
				m.Nodes++
				w.queue(place)
				if space.Solved(place) {
					solved++
				}
			}
		}
		return true
	})
	for live := w.begin(); live && w.frontier() > 0 && m.Reserve(8); live = w.advance(nil) {
		atDepth = append(atDepth, int64(w.frontier()))
	}
	return atDepth, solved
}

// Extent says how much of a puzzle a [Graph] holds.
type Extent int

// The extents, largest first.
const (
	Everything   Extent = iota
	UntilSolved         // no move is made from a solved position
	FirstSolving        // nor from any as deep as the first solved one
)

// Graph is a puzzle's states and moves, with each state's distance from a solution.
type Graph struct {
	tree
	meter *budget.Meter

	// The moves to state s come from sources[first[s]:first[s+1]].
	first   []int
	sources []uint32

	distance []int32  // to the nearest solved state, or dead
	solvable []uint32 // in order of distance
	solved   int      // how many of those are at distance 0
	onward   []uint32 // a successor that is one move nearer
}

// Explore builds a graph, which must not be used if the meter's Err is then set.
func Explore(m *budget.Meter, space Space, extent Extent) *Graph {
	if m.Err != nil {
		return nil
	}
	w := newWave(space, Start)
	b := w.batch
	var (
		solved           budget.Stack[bool]
		degrees, targets budget.Stack[uint32]
		anySolved        bool
	)
	b.open(m, func() bool {
		w.prefetch(b)
		for place := range b.count {
			if w.len() > 0 { // the root comes from nowhere
				*degrees.At(int(b.entries[place].from))++
			}
			state, added := w.meet(b, place)
			if m.Err != nil || degrees.Len() > 0 && !targets.Push(m, state) {
				return false
			}
			if added {
				if !degrees.Push(m, 0) || !solved.Push(m, space.Solved(place)) {
					return false
				}
				anySolved = anySolved || *solved.Top()
				w.queue(place)
			}
		}
		return true
	})
	skip := func(state uint32) bool { return extent != Everything && *solved.At(int(state)) }
	for live := w.begin(); live && w.frontier() > 0 && (extent != FirstSolving || !anySolved); {
		live = w.advance(skip)
	}
	m.Release(4 * int64(len(w.slots)))
	w.slots = nil
	g := &Graph{tree: w.tree, meter: m}
	g.reverse(&degrees, &targets)
	g.measure(&solved)
	return g
}

// allocate returns a slice that is charged to m, or nil if the search is stopped.
func allocate[T any](m *budget.Meter, length int) []T {
	var item T
	if !m.Live() || !m.Reserve(int64(length)*int64(unsafe.Sizeof(item))) {
		return nil
	}
	return make([]T, length)
}

// reverse sorts the moves by where they lead.
func (g *Graph) reverse(degrees, targets *budget.Stack[uint32]) {
	g.first, g.sources = allocate[int](g.meter, g.States()+1), allocate[uint32](g.meter, targets.Len())
	for i := 0; i < targets.Len() && g.meter.Live(); i++ {
		g.first[*targets.At(i)]++
	}
	for state := 1; state < len(g.first); state++ {
		g.first[state] += g.first[state-1]
	}
	for state, move := 0, 0; state < degrees.Len() && g.meter.Live(); state++ {
		for range *degrees.At(state) {
			target := *targets.At(move)
			move++
			g.first[target]--
			g.sources[g.first[target]] = uint32(state)
		}
	}
}

func (g *Graph) predecessors(state uint32) []uint32 {
	return g.sources[g.first[state]:g.first[state+1]]
}

// measure searches backwards from all the solved states at once.
func (g *Graph) measure(solved *budget.Stack[bool]) {
	m, n := g.meter, g.States()
	g.distance, g.onward, g.solvable = allocate[int32](m, n), allocate[uint32](m, n), allocate[uint32](m, n)[:0]
	if m.Err != nil {
		return
	}
	for state := range g.distance {
		if g.distance[state] = dead; *solved.At(state) {
			g.distance[state], g.solvable = 0, append(g.solvable, uint32(state))
		}
	}
	g.solved = len(g.solvable)
	for i := 0; i < len(g.solvable) && m.Live(); i++ {
		state := g.solvable[i]
		for _, source := range g.predecessors(state) {
			if g.distance[source] == dead {
				g.distance[source], g.onward[source] = g.distance[state]+1, state
				g.solvable = append(g.solvable, source)
			}
		}
	}
}

// States returns the number of states.
func (g *Graph) States() int { return int(g.len()) }

// Solved returns the number of solved states.
func (g *Graph) Solved() int { return g.solved }

// Solvable returns the number of states from which a solved one can be reached.
func (g *Graph) Solvable() int { return len(g.solvable) }

// Distance returns the length of a shortest solution, or -1.
func (g *Graph) Distance() int { return int(g.distance[0]) }

// Hardest returns the way to a solvable state that is farthest from being solved, a
// shortest way on from there, and how many states are as far. Of those it takes the
// one nearest the start. Some state must be solvable.
func (g *Graph) Hardest() (approach, solution Path, ties int) {
	hardest := g.solvable[len(g.solvable)-1]
	for _, state := range g.solvable {
		if g.distance[state] == g.distance[hardest] {
			hardest = min(hardest, state)
			ties++
		}
	}
	for state := hardest; g.distance[state] > 0; {
		state = g.onward[state]
		solution = append(solution, g.keys.at(state))
	}
	return g.pathTo(hardest), solution, ties
}
