package connect

import (
	"cmp"
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// anyMove is the move of a winner who could afford to pass, and of a loser.
const anyMove = 0

// entryBytes is what a position takes in the table, with the map's spare room.
const entryBytes = 160

type outcome struct {
	carrier set
	move    int
	winner  games.Player
}

type key struct {
	free, left set
	mover      games.Player
}

type solver struct {
	meter   budget.Meter
	table   map[key]outcome
	local   surroundings
	links   *linker
	circuit circuit
}

func newSolver(ctx context.Context, p position) *solver {
	return &solver{meter: budget.Start(ctx), table: map[key]outcome{}, links: newLinker(p.size())}
}

// node is a position that has been filled in and glanced at.
type node struct {
	position
	mover    games.Player
	captured [2]set
	must     set     // the moves that are not yet refuted; empty once the node is solved
	outcome  outcome // until then, its carrier refutes the others
}

func (n *node) key() key { return key{n.free, n.left, n.mover} }

// result returns the outcome of the position as it was before it was filled in.
func (n *node) result() outcome {
	o := n.outcome
	o.carrier = o.carrier.or(n.captured[o.winner])
	return o
}

// open may change p.
func (s *solver) open(p position, mover games.Player) *node {
	s.meter.Nodes++
	n := &node{position: p, mover: mover}
	n.captured = s.local.fill(&n.position)
	known := false
	if n.outcome, known = s.table[n.key()]; !known {
		if n.outcome, n.must = s.glance(&n.position, mover); n.must.empty() {
			s.record(n)
		}
	}
	return n
}

func (s *solver) record(n *node) {
	if s.meter.Err == nil && s.meter.Reserve(entryBytes) {
		s.table[n.key()] = n.outcome
	}
}

// solve may change p. Its result means nothing once the meter's Err is set.
func (s *solver) solve(p position, mover games.Player) outcome { return s.finish(s.open(p, mover)) }

func (s *solver) finish(n *node) outcome {
	if n.must.empty() || !s.meter.Live() {
		return n.result()
	}
	if o, known := s.table[n.key()]; known {
		n.outcome = o
	} else {
		n.outcome = s.search(n)
		s.record(n)
	}
	return n.result()
}

// glance returns the moves that virtual connections do not refute, and the outcome if there
// are none. Otherwise the outcome's carrier is what the refutations need.
func (s *solver) glance(p *position, mover games.Player) (o outcome, must set) {
	if winner, over := p.over(); over {
		return outcome{winner: winner}, set{}
	}
	theirs := s.threats(p, mover.Opponent(), false)
	if !theirs.must.empty() {
		if ours := s.threats(p, mover, true); ours.must.empty() {
			return outcome{ours.carrier, ours.key, mover}, set{}
		}
	}
	return outcome{carrier: theirs.carrier, winner: mover.Opponent()}, theirs.must
}

func (s *solver) threats(p *position, player games.Player, leading bool) threats {
	if p.sides[player].next == nil {
		return cuts(&p.sides[player.Opponent()], p.free, leading)
	}
	return s.links.search(&p.sides[player], p.free, leading)
}

// search glances at each move that is not refuted, and then tries first those that leave
// the opponent the fewest replies.
func (s *solver) search(n *node) outcome {
	p, mover, must, carrier := &n.position, n.mover, n.must, n.outcome.carrier
	s.local.fill(p) // for its survey
	candidates, vulnerable, replies := s.candidates(p, mover, must)
	for _, deep := range []bool{false, true} {
		for i := range candidates {
			c := &candidates[i]
			if !must.has(c.cell) {
				continue
			}
			if lost := c.betters.minus(must); !lost.empty() {
				must, carrier = must.without(c.cell), carrier.with(c.cell).with(lost.first())
				continue
			}
			if !deep {
				c.next = s.open(p.after(mover, c.cell), mover.Opponent())
				if c.score -= float64(c.next.must.size()); !c.next.must.empty() {
					continue
				}
			}
			o := s.finish(c.next)
			if s.meter.Err != nil || o.winner == mover {
				return outcome{o.carrier.with(c.cell), c.cell, mover}
			}
			must, carrier = must.and(o.carrier), carrier.or(o.carrier)
		}
		slices.SortStableFunc(candidates, bestFirst)
	}
	// A move that a reply kills only gives the opponent a stone, so it wins only if some move
	// that cannot be killed wins too.
	for i, v := range vulnerable {
		if must.has(v) {
			carrier = carrier.with(v).with(replies[i])
		}
	}
	return outcome{carrier: carrier, winner: mover.Opponent()}
}

type candidate struct {
	cell    int
	betters set
	score   float64
	next    *node
}

func bestFirst(a, b candidate) int { return cmp.Compare(b.score, a.score) }

// candidates returns the moves worth trying, best first, and the others with a reply that kills each.
func (s *solver) candidates(p *position, mover games.Player, must set) (worthy []candidate, vulnerable, replies []int) {
	for v := range must.all {
		if killers := s.local.killers[mover.Opponent()][v]; killers.empty() {
			worthy = append(worthy, candidate{cell: v, betters: s.local.betters[v]})
		} else {
			vulnerable, replies = append(vulnerable, v), append(replies, killers.first())
		}
	}
	if len(worthy) > 1 {
		var scores [capacity]float64
		for side, n := range p.sides {
			if n.next != nil {
				s.circuit.addCurrents(&s.local.near[side], p.free, scores[:])
			}
		}
		for i := range worthy {
			worthy[i].score = scores[worthy[i].cell]
		}
		slices.SortStableFunc(worthy, bestFirst)
	}
	return worthy, vulnerable, replies
}
