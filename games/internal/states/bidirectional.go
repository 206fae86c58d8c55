package states

import "github.com/gamenotes/gamenotes/internal/budget"

// Bidirectional returns a shortest path from [Start] to [Goal], if there is one.
// The two sides take turns by whole depths, so their first meeting is the best.
func Bidirectional(m *budget.Meter, space Space) (path Path, found bool) {
	forward, backward := newWave(space, Start), newWave(space, Goal)
	this, other := forward, backward
	b := space.Batch()
	b.open(m, func() bool {
		this.prefetch(b)
		other.prefetch(b)
		for place := range b.count {
			here, added := this.meet(b, place)
			if !added {
				continue
			}
			there, empty := other.find(b.key(place), b.entries[place].hash)
			if empty != nil || m.Err != nil {
				this.queue(place)
				continue
			}
			if this == backward {
				here, there = there, here
			}
			path, found = append(forward.pathTo(here), backward.ancestors(there)...), true
			return false
		}
		return true
	})
	live := forward.begin()
	this, other = backward, forward
	live = live && backward.begin()
	for live && forward.frontier() > 0 && backward.frontier() > 0 {
		// Going by states met, not by frontiers, ends the search if either side is finite.
		if this.len() > other.len() {
			this, other = other, this
		}
		live = this.advance(nil)
	}
	return path, found
}
