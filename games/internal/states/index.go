package states

import "github.com/gamenotes/gamenotes/internal/budget"

// Index numbers keys from 0 in the order in which they come, for a search that keeps
// its own records. The zero Index is empty.
type Index struct{ set set }

// Add returns the number of a key, and whether it is new. If there is no room it
// stops the search.
func (x *Index) Add(m *budget.Meter, key []byte) (number int, added bool) {
	n, added := x.set.add(m, key, hashOf(key))
	return int(n), added
}

// Find returns the number of a key that has been added.
func (x *Index) Find(key []byte) (number int, ok bool) {
	n, empty := x.set.find(key, hashOf(key))
	return int(n), empty == nil
}

// Key returns the key with a number. The caller must not change it.
func (x *Index) Key(number int) []byte { return x.set.keys.at(uint32(number)) }

// Len returns the number of keys.
func (x *Index) Len() int { return int(x.set.len()) }
