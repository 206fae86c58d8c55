package hackenbush

import (
	"encoding/binary"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// valuer finds the values of loaded pictures, in which each vertex bears a game
// that falls with it.
//
// By the colon principle, whatever hangs from one vertex may be replaced by any
// game of the same value. So a picture is folded from the top down, a block at a
// time, into the load of the ground. A block is a single edge, or a largest part
// that the loss of no one vertex would separate.
//
// The same is not true of what lies below a vertex, so a block that bears a load
// is never replaced by its value.
type valuer struct {
	meter *budget.Meter
	store *forms.Store
	known map[string]forms.ID // the blocks that needed search
	key   []byte
}

// bytesPerPart covers the copies and the stack that an edge or a vertex takes.
const bytesPerPart = 256

// folding is a depth-first search for blocks (Hopcroft and Tarjan).
type folding struct {
	*valuer
	incidence
	loads   []forms.ID
	depth   []int32 // from 1, or 0 if not yet reached
	numbers []int32 // in the block being copied out
	pending []int32 // a stack of the edges that are in no finished block
}

// value folds a picture, and changes loads. Edges that are not joined to the ground
// count for nothing.
func (v *valuer) value(edges []edge, loads []forms.ID) forms.ID {
	bytes := bytesPerPart * int64(len(edges)+len(loads))
	if !v.meter.Live() || !v.meter.Reserve(bytes) {
		return forms.Zero
	}
	defer v.meter.Release(bytes)
	n := len(loads)
	room := make([]int32, 2*n+len(edges))
	f := folding{v, newIncidence(edges, n), loads, room[:n], room[n : 2*n], room[2*n : 2*n]}
	f.depth[ground] = 1
	f.visit(ground, -1)
	return loads[ground]
}

// visit returns the least depth that an edge from v, or from above it, goes back to.
func (f *folding) visit(v, entry int32) (low int32) {
	low = f.depth[v]
	for i, w := range f.at(v) {
		switch {
		case w == v:
			f.loads[v] = f.store.Add(f.loads[v], f.over(f.edges[i].colour, forms.Zero))
		case f.depth[w] == 0:
			start := len(f.pending)
			f.pending, f.depth[w] = append(f.pending, i), f.depth[v]+1
			reach := f.visit(w, i)
			if low = min(low, reach); reach >= f.depth[v] {
				f.loads[v] = f.store.Add(f.loads[v], f.finish(v, f.pending[start:]))
				f.pending = f.pending[:start]
			}
		case i != entry && f.depth[w] < f.depth[v]:
			f.pending, low = append(f.pending, i), min(low, f.depth[w])
		}
	}
	return low
}

// finish returns the value of a block that stands on base.
func (f *folding) finish(base int32, indices []int32) forms.ID {
	if len(indices) == 1 {
		e := f.edges[indices[0]]
		return f.over(e.colour, f.loads[e.beyond(base)])
	}
	slices.Sort(indices) // so that a block has one key however it was reached
	b := block{make([]edge, len(indices)), make([]forms.ID, 1, len(indices))}
	number := func(v int32) int32 {
		if v == base {
			return ground
		}
		if f.numbers[v] == 0 { // only as a base can v be in another block
			f.numbers[v], b.loads = int32(len(b.loads)), append(b.loads, f.loads[v])
		}
		return f.numbers[v]
	}
	for at, i := range indices {
		b.edges[at] = edge{number(f.edges[i].from), number(f.edges[i].to), f.edges[i].colour}
	}
	return f.block(b)
}

// block has a cycle. Its base is numbered as the ground, and bears nothing.
type block struct {
	edges []edge
	loads []forms.ID
}

func (v *valuer) block(b block) forms.ID {
	bytes := bytesPerPart * int64(len(b.edges))
	if !v.meter.Live() || !v.meter.Reserve(bytes) {
		return forms.Zero
	}
	defer v.meter.Release(bytes)
	if value, ok := v.byTheory(b); ok {
		return value
	}
	return v.bySearch(b)
}

func (v *valuer) bySearch(b block) forms.ID {
	v.key = appendEdges(binary.AppendUvarint(v.key[:0], uint64(len(b.edges))), b.edges)
	for _, load := range b.loads {
		v.key = binary.AppendUvarint(v.key, uint64(load))
	}
	if value, ok := v.known[string(v.key)]; ok {
		return value
	}
	key := string(v.key)
	v.meter.Nodes++
	var options [2][]forms.ID
	v.addCuts(b, &options)
	loads := slices.Clone(b.loads)
	for vertex, load := range b.loads {
		for _, player := range players {
			for _, option := range v.store.Options(load, player) {
				loads[vertex] = option
				options[player] = append(options[player], v.block(block{b.edges, loads}))
			}
		}
		loads[vertex] = load
	}
	value := v.store.Make(options[games.Left], options[games.Right])
	const bytesPerEntry = 64
	if v.meter.Err == nil && v.meter.Reserve(int64(len(key))+bytesPerEntry) {
		v.known[key] = value
	}
	return value
}

var players = [2]games.Player{games.Left, games.Right}

// addCuts adds the value after each cut to the options of those who may make it.
func (v *valuer) addCuts(b block, options *[2][]forms.ID) {
	edges, loads := slices.Clone(b.edges[1:]), slices.Clone(b.loads)
	for i, e := range b.edges {
		if !v.meter.Live() {
			return
		}
		if i > 0 {
			edges[i-1] = b.edges[i-1]
		}
		if slices.ContainsFunc(b.edges[:i], func(twin edge) bool { return twin.colour == e.colour && twin.ends() == e.ends() }) {
			continue
		}
		copy(loads, b.loads)
		value := v.value(edges, loads)
		for _, player := range players {
			if e.colour.allows(player) {
				options[player] = append(options[player], value)
			}
		}
	}
}
