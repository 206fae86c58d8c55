package conflict

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Partizan solves positions on one graph in which each node is for its owner
// alone, and keeps what it learns. The value of a class is an ID in its store,
// which serves one goroutine, so it uses one core.
type Partizan struct {
	worker
	store  *forms.Store
	values []forms.ID // a stack

	// cold says that values stay simple however large the part, as in Col.
	cold  bool
	sums  *classTable
	key   []byte
	moves []scoredMove // a stack
}

// NewPartizan returns a solver that spends from a meter made from ctx.
func NewPartizan(ctx context.Context, m *budget.Meter, g *Graph) *Partizan {
	return &Partizan{
		worker: *newWorker(m, g, newClassTable(), false, games.Memory(ctx)/8),
		store:  forms.NewStore(m), sums: newClassTable(), cold: cold(g),
	}
}

// Value returns the canonical form of a position.
func (s *Partizan) Value(nodes []int32) (forms.Game, error) {
	s.pushPosition(nodes)
	value := s.store.Export(s.sumOfParts(0))
	return value, s.meter.Err
}

// sumOfParts pops the parts above base, and returns the sum of their values.
func (s *Partizan) sumOfParts(base int) forms.ID {
	sum := s.store.Integer(s.takeFreeMoves(base))
	s.identifyAll(base)
	s.cancelNegatives(base)
	for i := base; i < len(s.parts); i++ {
		sum = s.store.Add(sum, s.value(s.parts[i]))
	}
	s.parts = s.parts[:base]
	return sum
}

// takeFreeMoves takes the single nodes off the stack above base, and returns how
// many more of them are Left's than Right's.
func (s *Partizan) takeFreeMoves(base int) (lead int) {
	kept := s.parts[:base]
	for _, p := range s.parts[base:] {
		switch {
		case p.size > 1:
			kept = append(kept, p)
		case p.frame.owners[p.nodes.first()] == games.Left:
			lead++
		default:
			lead--
		}
	}
	s.parts = kept
	return lead
}

// value returns that of an identified part, or anything if the search is stopped.
func (s *Partizan) value(p part) forms.ID {
	if known, ok := p.class.value(); ok {
		return s.negatedIf(p.negated, forms.ID(known))
	}
	if !s.live() {
		return forms.Zero
	}
	base := len(s.values)
	s.pushOptionValues(&p, games.Left)
	rights := len(s.values)
	s.pushOptionValues(&p, games.Right)
	value := s.store.Make(s.values[base:rights], s.values[rights:])
	s.values = s.values[:base]
	if ofClass := s.negatedIf(p.negated, value); s.meter.Err == nil {
		p.class.setValue(int32(ofClass))
	}
	return value
}

func (s *Partizan) negatedIf(negate bool, value forms.ID) forms.ID {
	if negate {
		return s.store.Neg(value)
	}
	return value
}

func (s *Partizan) pushOptionValues(p *part, mover games.Player) {
	worthwhile := p.worthwhile(mover)
	for v := worthwhile.nextMove(-1); v >= 0 && s.meter.Err == nil; v = worthwhile.nextMove(v) {
		if p.frame.owners[v] == mover {
			base := len(s.parts)
			s.pushOption(p, v)
			value := s.sumOfParts(base)
			s.values = append(s.values, value)
		}
	}
}

// owned returns the nodes of a part in a narrow frame that are a player's.
func (p *part) owned(player games.Player) set {
	if player == games.Right {
		return p.nodes.and(p.frame.right)
	}
	return p.nodes.without(p.frame.right)
}

// worthwhile returns the part with only those moves of a player that no other
// dominates, or else all of it.
//
// An extra node never harms its owner. So u is as good as v if it deletes all of
// the opponent's nodes that v does, and of the mover's none that v would spare:
// the two positions then differ by such extra nodes, and by whether the mover is
// left with v or with u, which at best is a free move.
func (p *part) worthwhile(mover games.Player) part {
	moves := *p
	if p.frame.wide() {
		return moves
	}
	own, others, closed := p.owned(mover), p.owned(mover.Opponent()), &p.frame.within[0]
	moves.nodes = own
	for rest := own; !rest.empty(); rest = rest.rest() {
		v := rest.first()
		deleted, spared := closed[v].and(others), own.without(closed[v])
		for rivals := moves.nodes.and(p.frame.within[1][v]).without(only(v)); !rivals.empty(); rivals = rivals.rest() {
			if u := rivals.first(); deleted.without(closed[u]).empty() && closed[u].and(spared).without(only(u)).empty() {
				moves.nodes = moves.nodes.without(only(v))
				break
			}
		}
	}
	return moves
}

// cold reports whether no move deletes more than one of the opponent's nodes.
func cold(g *Graph) bool {
	for v, owner := range g.owners {
		opposed := 0
		for _, u := range g.neighbours(int32(v)) {
			if g.owners[u] != owner {
				opposed++
			}
		}
		if opposed > 1 {
			return false
		}
	}
	return true
}
