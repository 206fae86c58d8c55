package schaefer

import (
	"encoding/binary"
	"math"
	"slices"
	"unsafe"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/formula"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Both searches work on what is left of a CNF: the clauses that are not yet true,
// with their free variables. A DNF is searched as the CNF of its negation.

// numbering gives a bit to each free variable in the clauses that a root leaves open.
type numbering struct {
	*setting
	open      []int // the clauses
	variables []int // by bit
	bit       []int // by variable, plus 1
}

func number(root Position) numbering {
	n := numbering{setting: root.shared, bit: make([]int, len(root.values))}
	for j, clause := range n.Clauses {
		if n.settled(root, clause) {
			continue
		}
		n.open = append(n.open, j)
		for _, l := range clause {
			if i := formula.Index(l); root.values[i] == formula.Unset && n.bit[i] == 0 {
				n.variables = append(n.variables, i)
				n.bit[i] = len(n.variables)
			}
		}
	}
	return n
}

func (s *setting) settled(p Position, clause logic.Clause) bool {
	return slices.ContainsFunc(clause, func(l logic.Literal) bool { return s.Settles(p.values, l) })
}

// satisfier returns the player of Game who wants the CNF true.
func (s *setting) satisfier() games.Player {
	if s.DNF {
		return False
	}
	return True
}

// clause is what is left of one.
type clause[S set] struct {
	plain, negated S
	id             int32 // its place among the root's open clauses
	size           int32
}

// weight is the chance that random values make the clause false. It errs upwards.
func (c *clause[S]) weight() float64 { return halves[min(int(c.size), len(halves)-1)] }

var halves = func() (powers [41]float64) {
	for i := range powers {
		powers[i] = math.Ldexp(1, -i)
	}
	return powers
}()

// residues holds the lists of clauses along a line of play, and makes their keys.
type residues[S set] struct {
	numbering
	meter   *budget.Meter
	byDepth [][]clause[S]
	key     []byte
	list    []int // the members of one set at a time
}

// room returns an empty list for up to count clauses, which is good until room is
// next asked for that depth. It returns false if the search must stop.
func (r *residues[S]) room(depth, count int) ([]clause[S], bool) {
	for len(r.byDepth) <= depth {
		r.byDepth = append(r.byDepth, nil)
	}
	if more := count - cap(r.byDepth[depth]); more > 0 {
		if !r.meter.Reserve(int64(more) * int64(unsafe.Sizeof(clause[S]{}))) {
			return nil, false
		}
		r.byDepth[depth] = make([]clause[S], 0, count)
	}
	return r.byDepth[depth], r.meter.Live()
}

// left returns what is left in a position, at depth 0, without tautologies.
func (r *residues[S]) left(p Position) ([]clause[S], bool) {
	clauses, ok := r.room(0, len(r.open))
	for id, j := range r.open {
		if ok = ok && r.meter.Live(); !ok || r.settled(p, r.Clauses[j]) {
			continue
		}
		c := clause[S]{id: int32(id)}
		for _, l := range r.Clauses[j] {
			switch i := formula.Index(l); {
			case p.values[i] != formula.Unset:
			case l > 0 != r.DNF:
				c.plain = with(c.plain, r.bit[i]-1)
			default:
				c.negated = with(c.negated, r.bit[i]-1)
			}
		}
		if isEmpty(both(c.plain, c.negated)) {
			c.size = int32(size(c.plain) + size(c.negated))
			clauses = append(clauses, c)
		}
	}
	return clauses, ok
}

// keyOf returns which clauses are left and which variables are in them. That says
// what is left of each.
func (r *residues[S]) keyOf(clauses []clause[S], support S) []byte {
	length := (len(r.open) + 7) / 8
	key := slices.Grow(r.key[:0], length)[:length]
	clear(key)
	for i := range clauses {
		key[clauses[i].id>>3] |= 1 << (clauses[i].id & 7)
	}
	for w := range (len(r.variables) + 63) / 64 {
		key = binary.LittleEndian.AppendUint64(key, support[w])
	}
	r.key = key
	return key
}

// entryBytes is what a Go map takes for an entry, beside its key and value, at worst.
const entryBytes = 64

// candidate is a move to try, heaviest first.
type candidate struct {
	weight   float64
	variable int32
	value    bool
}

func sortCandidates(moves []candidate) {
	slices.SortFunc(moves, func(a, b candidate) int {
		switch {
		case a.weight > b.weight:
			return -1
		case a.weight < b.weight:
			return 1
		}
		return int(a.variable - b.variable)
	})
}
