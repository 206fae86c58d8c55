package solve

import (
	"encoding/binary"
	"testing"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Keys packed from small fields are far from random, and must still spread out.
func TestRegularKeysDoNotCluster(t *testing.T) {
	const count = 48_000 // which leaves the table nearly as full as it gets
	strides := []uint64{3, 1000, 10946, 1<<32 + 1, 1<<16 + 1, 0x0101010101}
	for shift := 0; shift < 48; shift += 4 {
		strides = append(strides, 1<<shift)
	}
	for _, stride := range strides {
		meter := budget.Start(t.Context())
		var tab table
		for i := range uint64(count) {
			tab.add(&meter, key{i * stride, wordTag}, nil)
		}
		displaced := 0
		for i, s := range tab.slots {
			if s.tag != 0 {
				displaced += (i - tab.home(key{s.word, s.tag}) + len(tab.slots)) % len(tab.slots)
			}
		}
		if displaced > 4*count {
			t.Errorf("stride %#x: keys lie %d slots from home on average", stride, displaced/count)
		}
	}
}

func TestEqualHashesAreNotEqualKeys(t *testing.T) {
	meter := budget.Start(t.Context())
	var tab table
	colliding := key{tag: longKey}
	text := func(i uint64) []byte { return binary.AppendUvarint([]byte("a long key"), i) }
	for i := range uint64(300) {
		stored, _ := tab.add(&meter, colliding, text(i))
		tab.find(stored).value = int32(i)
	}
	for i := range uint64(300) {
		if got := tab.get(colliding, text(i)); got != int32(i) {
			t.Errorf("key %d has the value %d", i, got)
		}
	}
	if got := tab.get(colliding, text(300)); got != absent {
		t.Errorf("an absent key has the value %d", got)
	}
}
