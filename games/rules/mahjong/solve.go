package mahjong

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// bytesPerTile covers the search's own copy of the deal, and its sweep.
const bytesPerTile = 160

// Solve searches over the ways to pair each face's tiles, and not over orders of play.
//
// A SAT solver proposes a pairing for every face. If play then sticks, further pairings
// are allowed, in de Bondt's relaxed game, for as long as it stays stuck. Every solution
// uses one of the rest, and the SAT solver learns that as a clause. Nodes counts proposals.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	meter := budget.Start(ctx)
	var solution games.Solution
	switch {
	case p.Solved():
		solution.Verdict = games.Yes
	case meter.Reserve(bytesPerTile * int64(p.left)):
		if p.left < len(p.deal.tiles) {
			p = New(p.Tiles()...) // a sweep starts from a whole deal
		}
		solution = searchPairings(ctx, &meter, newSweep(p.deal))
	}
	if meter.Err != nil {
		return games.Solution{Effort: meter.Effort()}, meter.Err
	}
	solution.Shortest, solution.Effort = solution.Verdict == games.Yes, meter.Effort()
	return solution, nil
}

func uses(face, pairing int) logic.Literal { return logic.Literal(pairings*face + pairing) }

func searchPairings(ctx context.Context, meter *budget.Meter, s *sweep) games.Solution {
	var proposer logic.Solver
	order := make([]int, len(s.deal.alike)) // the faces, with those lately to blame at the end
	for face, alike := range s.deal.alike {
		order[face] = face
		a, b, c := uses(face, 1), uses(face, 2), uses(face, 3)
		proposer.Add(logic.Clause{a, b, c}, logic.Clause{-a, -b}, logic.Clause{-a, -c}, logic.Clause{-b, -c})
		if len(alike) == 2 {
			proposer.Add(logic.Clause{a})
		}
	}
	for meter.Live() {
		meter.Nodes++
		proposal, err := proposer.Solve(ctx)
		if err != nil {
			meter.Fail(err)
			break
		}
		if proposal.Verdict == games.No {
			return games.Solution{Verdict: games.No}
		}
		s.rewind(0)
		clear(s.allowed)
		for _, l := range proposal.Model {
			if l > 0 {
				s.allow(int32(l-1)/pairings, int(l-1)%pairings+1)
			}
		}
		if s.cleared() {
			return games.Solution{Verdict: games.Yes, Moves: s.moves()}
		}
		proposer.Add(s.remedies(meter, order))
	}
	return games.Solution{}
}

// remedies returns a minimal set of pairings without which a stuck sweep stays stuck. It
// relaxes the faces in order, and moves those that are to blame to the end. The clauses
// then speak of the same few faces, which lets the SAT solver combine them.
func (s *sweep) remedies(meter *budget.Meter, order []int) (clause logic.Clause) {
	var blamed []int
	blameless := order[:0]
	for _, face := range order {
		known := len(clause)
		for pairing := 1; pairing < len(s.deal.alike[face]) && meter.Live(); pairing++ {
			if !s.allowed[face][pairing] && !s.staysStuck(face, pairing) {
				clause = append(clause, uses(face, pairing))
			}
		}
		if len(clause) > known {
			blamed = append(blamed, face)
		} else {
			blameless = append(blameless, face)
		}
	}
	copy(order[len(blameless):], blamed)
	return clause
}

// staysStuck allows a pairing, unless that would clear the table.
func (s *sweep) staysStuck(face, pairing int) bool {
	stuck := len(s.removed)
	if s.allow(int32(face), pairing); s.cleared() {
		s.rewind(stuck)
		s.allowed[face][pairing] = false
	}
	return s.allowed[face][pairing]
}

func (s *sweep) moves() (moves []games.Move) {
	for i := 0; i < len(s.removed); i += 2 {
		moves = append(moves, s.deal.move(s.removed[i], s.removed[i+1]))
	}
	return moves
}
