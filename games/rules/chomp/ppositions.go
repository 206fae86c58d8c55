package chomp

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// PSet is what [PPositions] finds.
type PSet struct {
	Within Position
	// Count includes the poison alone, and counts a position and its transpose
	// separately. It is -1 beside an error.
	Count int
	games.Effort
	losses *losses
}

// PPositions finds every position within the given one, that one included, in
// which the player to move loses.
func PPositions(ctx context.Context, within Position) (PSet, error) {
	meter := budget.Start(ctx)
	found := findLosses(&meter, within, false)
	if meter.Err != nil {
		return PSet{Within: within, Count: -1, Effort: meter.Effort()}, meter.Err
	}
	return PSet{Within: within, Count: found.ranks.count, Effort: meter.Effort(), losses: found}, nil
}

// All yields the P-positions, each after all those that lie within it.
func (s PSet) All(yield func(Position) bool) {
	if s.losses == nil {
		return
	}
	for rank := range s.losses.ranks.from(0) {
		if !yield(s.losses.position(rank)) {
			return
		}
	}
}

// Contains reports whether p is a P-position. It panics if the set cannot say:
// if p is not within s.Within, or s came with an error.
func (s PSet) Contains(p Position) bool {
	if s.losses == nil {
		panic("chomp.PSet.Contains: the P-positions are unknown")
	}
	rank, ok := s.losses.rank(p)
	if !ok {
		panic(fmt.Sprintf("chomp.PSet.Contains: %v does not lie within %v", p, s.Within))
	}
	return s.losses.ranks.has(rank)
}

// Answer returns the count in decimal, or "unknown".
func (s PSet) Answer() string {
	if s.losses == nil {
		return games.Unknown.String()
	}
	return strconv.Itoa(s.Count)
}

func (s PSet) String() string {
	if s.losses == nil {
		return s.Answer()
	}
	all := s.losses.tails(0, maxSide) - 1
	return fmt.Sprintf("P-positions within %v: %d of %d", s.Within, s.Count, all)
}

// losses are the positions within some position that the player to move loses.
type losses struct {
	*ranking
	ranks rankList
}

func (l *losses) bytes() int64 { return l.sum(l.rowBytes) + pageBytes*int64(len(l.ranks.pages)) }

// rankWithin returns nil, and stops the search, if a sieve is beyond the budget.
func rankWithin(m *budget.Meter, within Position) *ranking {
	r, ok := newRanking(within, m.Affords)
	if !ok {
		m.Fail(fmt.Errorf("%w: %w (too many positions lie within %.40s to sieve them)", games.ErrUnknown, games.ErrMemory, within))
	}
	if !m.Live() || !m.Reserve(r.sum(r.rowBytes)) {
		return nil
	}
	return r
}

// findLosses returns nil if the search is stopped.
func findLosses(m *budget.Meter, within Position, misere bool) *losses {
	found := &losses{ranking: rankWithin(m, within)}
	if m.Err != nil || !m.Reserve(found.sum(found.levelBytes)) {
		return nil
	}
	defer m.Release(found.sum(found.levelBytes))
	s := newSieve(m, found.ranking, func(rank int) { found.ranks.add(m, rank) })
	for length := 1; length <= found.rows[0] && m.Live(); length++ {
		var leftOut bitArray
		if misere && length == 1 { // the poison alone is a win
			leftOut = newBitArray(found.tails(1, 1))
			leftOut.set(0)
		}
		s.siftTop(length, leftOut)
	}
	if m.Err != nil {
		return nil
	}
	return found
}
