// Package cegar decides quantified Boolean formulas by counterexample-guided
// abstraction refinement on a circuit, after Janota, "Circuit-based search space
// pruning in QBF" (SAT 2018).
//
// It first recovers the circuit that the clauses encode, so that the two players
// see the same gates. Each level of the prefix then has a SAT solver, which picks
// moves. Whoever loses a play learns a lesson: a cube of gates that must not all
// become true. Lessons hold in every play, so a [Solver] that has decided its
// formula finds the winner's later moves with little more work.
package cegar

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/games/logic/internal/prenex"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solver is a formula, with what has been learnt about it. Once its meter has
// failed, its answers mean nothing and it is of no further use.
type Solver struct {
	circuit
	meter    *budget.Meter
	reserved int64
	encoded  int64 // how many wires the levels' solvers know

	universal []bool  // by variable
	wires     []wire  // by variable: an input, or the gate that defines it
	defined   []bool  // by variable
	levelOf   []int32 // by variable: the last level that starts no later
	gates     int     // how many are defined
	levels    []level
	goal      wire   // ∃ wins if it ends up true
	conjuncts []wire // the goal's, outermost first
	clock     int64

	resume int32 // the level that moves next
	truth  bool  // once decided
	work   int64

	clause, assumed []cdcl.Lit
	stack           []wire
	copies          []copying
}

// New returns a solver for f. It counts its lessons and its SAT solvers' decisions
// as the meter's nodes.
func New(f prenex.Formula, meter *budget.Meter) *Solver {
	s := &Solver{meter: meter, universal: f.Universal}
	if !meter.Live() {
		return s
	}
	m := newMatrix(f, meter)
	if slices.Contains(f.Universal, true) && meter.Live() {
		m.defineForced(meter)
		m.defineDominant(meter)
	}
	s.circuit, s.defined, s.gates = newCircuit(len(f.Universal)+len(f.Clauses)), m.defined, len(m.definitions)
	for _, stage := range []func(*matrix){s.addInputs, s.addGates, s.addGoal} {
		if s.live() {
			stage(m)
		}
	}
	return s
}

// addInputs makes the levels. A block whose variables are all defined is no move,
// so the blocks on either side of it share a level.
func (s *Solver) addInputs(m *matrix) {
	n := len(m.Universal)
	s.wires, s.levelOf = make([]wire, n), make([]int32, n)
	start, promising := 0, m.Promising()
	for v, universal := range m.Universal {
		if m.block[v] != m.block[start] {
			start = v
		}
		k := len(s.levels) - 1
		if !m.defined[v] {
			if k < 0 || s.levels[k].universal != universal {
				s.levels, k = append(s.levels, level{universal: universal, start: start}), k+1
			}
			s.wires[v] = s.add(node{level: int32(k), value: promising[v]})
		}
		s.levelOf[v] = int32(k)
	}
	for k, l := range s.levels {
		for v := l.start; m.defined[v]; v++ {
			s.levelOf[v] = int32(k)
		}
	}
}

func (s *Solver) addGates(m *matrix) {
	var parts []wire
	for _, d := range m.definitions {
		if !s.live() {
			return
		}
		// The output is still the constant, so it drops out of its own clauses.
		s.wires[d.output.Var()] = on.when(d.output.Positive())
		parts = parts[:0]
		for _, j := range d.clauses {
			parts = append(parts, s.or(m.Clauses[j]))
		}
		s.wires[d.output.Var()] = s.and(parts).when(d.output.Positive())
	}
}

func (s *Solver) or(clause []cdcl.Lit) wire {
	s.stack = s.stack[:0]
	for _, l := range clause {
		s.stack = append(s.stack, s.wires[l.Var()].when(!l.Positive()))
	}
	return s.and(s.stack).not()
}

// addGoal joins the clauses that define nothing, and gives each conjunct to the
// last move that it depends on, if that is ∃'s.
func (s *Solver) addGoal(m *matrix) {
	const batch = 1 << 12 // joining is a sort, which cannot be interrupted
	var parts, batches []wire
	for j := 0; j < len(m.Clauses) && s.live(); j++ {
		if !m.taken[j] {
			parts = append(parts, s.or(m.Clauses[j]))
		}
		if len(parts) == batch || j == len(m.Clauses)-1 {
			batches, parts = append(batches, s.and(parts)), parts[:0]
		}
	}
	if !s.live() {
		return
	}
	s.goal = s.and(batches)
	byLevel := make([][]wire, 1+len(s.levels))
	for _, w := range s.takenApart([]wire{s.goal}, 0) {
		k := s.level(w)
		byLevel[1+k] = append(byLevel[1+k], w)
	}
	s.conjuncts = slices.Concat(byLevel...)
	for _, w := range s.conjuncts {
		if k := s.level(w); k >= 0 && !s.levels[k].universal && s.live() {
			s.require(k, w)
		}
	}
}

// IsMostlyGates reports whether at least half the variables have definitions.
func (s *Solver) IsMostlyGates() bool { return 2*s.gates >= len(s.defined) }

// live accounts for the memory in use, and reports whether work may go on.
func (s *Solver) live() bool {
	const perEncoded, perLevel = 64, 1024
	if more := s.bytes() + perEncoded*s.encoded + perLevel*int64(len(s.levels)) - s.reserved; more > 0 && s.meter.Reserve(more) {
		s.reserved += more
	}
	return s.meter.Live()
}

// solveFrom finds who wins once the levels before floor have moved, unless that
// takes more than about so much work. If floor's player wins, it leaves a winning
// move in that level's inputs.
func (s *Solver) solveFrom(floor int32, work int64) (truth, decided bool) {
	if _, broken := s.broken(floor); broken {
		return false, true
	}
	for start := s.work; s.work-start < work && s.live(); {
		cube, loser := s.playFrom(s.resume)
		cube, k := s.flattened(cube)
		for k > floor && s.levels[k].universal != loser && s.live() {
			cube, k = s.flattened(s.project(cube, k))
		}
		if k < floor || s.levels[k].universal != loser {
			return loser, true
		}
		s.meter.Nodes++
		s.forbid(k, cube)
		s.resume = k
	}
	return false, false
}

// playFrom moves from level k on until a player has lost. It returns wires, all
// true, that make that player lose every play in which they are.
func (s *Solver) playFrom(k int32) (cube []wire, universal bool) {
	for ; int(k) < len(s.levels); k++ {
		if blamed, ok := s.move(k); !ok {
			return blamed, s.levels[k].universal
		}
	}
	if conjunct, broken := s.broken(k); broken {
		return []wire{conjunct.not()}, false
	}
	return []wire{s.goal}, true
}

// broken returns the outermost conjunct that the levels before k have made false.
func (s *Solver) broken(k int32) (wire, bool) {
	for _, w := range s.conjuncts {
		if s.level(w) >= k {
			break
		}
		if s.work++; !s.holds(w) {
			return w, true
		}
	}
	return on, false
}
