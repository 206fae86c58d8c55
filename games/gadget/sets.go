package gadget

import (
	"encoding/binary"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// sets numbers sets of states, so that equal sets have equal numbers.
type sets struct {
	meter   *budget.Meter
	members [][]state
	numbers map[string]state
	unions  map[string]state
	key     []byte
	bytes   int64
}

func newSets(m *budget.Meter) *sets {
	return &sets{meter: m, numbers: map[string]state{}, unions: map[string]state{}}
}

// of returns the number of a set. It reorders its argument.
func (t *sets) of(members []state) state {
	members = t.normal(members)
	number, known := t.numbers[string(t.key)]
	if !known {
		number = state(len(t.members))
		t.numbers[string(t.key)] = number
		t.members = append(t.members, slices.Clone(members))
		t.charge(2 * len(t.key))
	}
	return number
}

// union returns the number of the union of numbered sets. It reorders its argument.
func (t *sets) union(parts []state) state {
	if parts = t.normal(parts); len(parts) == 1 {
		return parts[0]
	}
	number, known := t.unions[string(t.key)]
	if !known {
		key := string(t.key)
		var members []state
		for _, part := range parts {
			members = append(members, t.members[part]...)
		}
		number = t.of(members)
		t.unions[key] = number
		t.charge(len(key))
	}
	return number
}

// normal sorts a list, drops its repeats and leaves its bytes in t.key.
func (t *sets) normal(list []state) []state {
	slices.Sort(list)
	list, t.key = slices.Compact(list), t.key[:0]
	for _, v := range list {
		t.key = binary.LittleEndian.AppendUint32(t.key, uint32(v))
	}
	return list
}

func (t *sets) charge(bytes int) {
	const entryBytes = 64
	if t.meter.Reserve(int64(bytes) + entryBytes) {
		t.bytes += int64(bytes) + entryBytes
	}
}

func (t *sets) release() { t.meter.Release(t.bytes) }
