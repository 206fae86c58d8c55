package states

import (
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// IDAStar is like [AStar], but searches depth first within a limit that it raises.
// It remembers only the line being tried, which it never crosses.
func IDAStar(m *budget.Meter, space Space) (path Path, found bool) {
	s := &deepening{space: space, batch: space.Batch()}
	s.batch.open(m, s.take)
	for ; s.limit != unlimited; s.limit = s.nextLimit {
		s.nextLimit = unlimited
		if !s.searchWithinLimit() {
			break
		}
	}
	if s.found {
		checkBound(m, s.limit, s.path)
	}
	return s.path, s.found
}

const (
	unlimited   = math.MaxInt64
	lineBuckets = 1 << 10
)

type deepening struct {
	space Space
	batch *Batch

	limit, nextLimit int64
	depth            int64 // of the positions being offered
	// steps holds the line being tried, and after each step of it the untried moves.
	steps budget.Stack[step]
	keys  []byte
	// latest has, by hash, the index plus one of the last such step on the line.
	latest [lineBuckets]int

	path  Path
	found bool
}

type step struct {
	held       Handle
	hash       uint64
	start, end int // of its key
	onLine     bool
	earlier    int // what latest held before
}

// searchWithinLimit reports whether it ran to the end without a solution.
func (s *deepening) searchWithinLimit() bool {
	s.space.OfferRoot(Start)
	for s.batch.flush() {
		for s.steps.Len() > 0 && s.steps.Top().onLine {
			done := s.steps.Top()
			s.latest[done.hash%lineBuckets], s.keys = done.earlier, s.keys[:done.start]
			s.steps.Truncate(s.steps.Len() - 1)
			s.depth--
		}
		if s.steps.Len() == 0 {
			return true
		}
		next := s.steps.Top()
		latest := &s.latest[next.hash%lineBuckets]
		next.onLine, next.earlier, *latest = true, *latest, s.steps.Len()
		s.depth++
		s.space.Expand(Start, next.held, s.keys[next.start:next.end])
	}
	return false
}

func (s *deepening) take() bool {
	b := s.batch
	for place := range b.count {
		key, hash := b.key(place), b.entries[place].hash
		if s.onLine(key, hash) {
			continue
		}
		b.meter.Nodes++
		rest := estimate(s.space, place)
		switch total := s.depth + int64(rest); {
		case rest == dead:
		case total > s.limit:
			s.nextLimit = min(s.nextLimit, total)
		case rest == 0:
			s.path, s.found = append(s.line(), slices.Clone(key))[1:], true
			return false
		default:
			start, room := len(s.keys), cap(s.keys)
			s.keys = append(s.keys, key...)
			if cap(s.keys) > room {
				b.meter.Reserve(int64(cap(s.keys) - room))
			}
			s.steps.Push(b.meter, step{held: s.space.Hold(place), hash: hash, start: start, end: len(s.keys)})
		}
	}
	return true
}

func (s *deepening) onLine(key []byte, hash uint64) bool {
	for i := s.latest[hash%lineBuckets]; i > 0; {
		step := s.steps.At(i - 1)
		if step.hash == hash && equal(s.keys[step.start:step.end], key) {
			return true
		}
		i = step.earlier
	}
	return false
}

func (s *deepening) line() (keys Path) {
	for i := range s.steps.Len() {
		if step := s.steps.At(i); step.onLine {
			keys = append(keys, s.keys[step.start:step.end])
		}
	}
	return keys
}
