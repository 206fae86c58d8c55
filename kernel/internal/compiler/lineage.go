package compiler

import (
	"crypto/sha256"
	"fmt"
	"go/token"
	"maps"
	"slices"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/internal/toolchain"
)

// execution is one run of a cell, with the earlier runs that gave its variables their
// values. Together they identify what it computes, and can be run again without the rest.
type execution struct {
	order, cell int
	code        fragment
	sources     map[*symbol]*execution // by the storage that it reads
	captured    []*symbol              // storage that its functions read whenever they are called
	writes      []write
	alters      []*symbol // storage that it may change
	unnamed     []*symbol // the part of that which it does not read
	joined      sharing

	earlier, whole string // digests, without its own text and with it
	imports        []string
}

func (d *draft) newExecution(plan *Plan) *execution {
	d.executions++
	e := &execution{order: d.executions, cell: plan.number, code: plan.code, sources: map[*symbol]*execution{}}
	for _, s := range d.steps {
		e.writes = append(e.writes, d.writes(s.node)...)
	}
	for s := range reach(plan.code.refs, mayRun) {
		e.writes = append(e.writes, s.writes...)
	}
	e.alters, e.joined = alteredBy(e.writes)
	named := reach(plan.code.refs, needs)
	callable := slices.Concat(slices.Collect(maps.Values(plan.closures))...)
	var parts []string
	e.imports = slices.Clone(plan.code.imports)
	for s := range named {
		e.imports = append(e.imports, s.imports...)
		if s.kind != token.VAR {
			callable, parts = append(callable, s), append(parts, fmt.Sprintf("%q", host.Tokens(s.source)))
		}
	}
	e.captured = storageAmong(reach(callable, needs))
	for inputs := d.inputs(); len(inputs) > 0; inputs = inputs[1:] {
		storage := inputs[0]
		if storage.changedBy == nil || e.sources[storage] != nil {
			continue
		}
		e.sources[storage] = storage.changedBy
		if source := e.otherSource(storage); source != nil {
			inputs, e.imports, parts = append(inputs, source.captured...), append(e.imports, source.imports...), append(parts, storage.key+" "+source.whole)
		}
	}
	for _, storage := range e.alters { // whoever reads these later needs what they held before
		if !named[storage] && e.sources[storage] == nil && storage.changedBy != nil {
			e.sources[storage], e.unnamed = storage.changedBy, append(e.unnamed, storage)
		}
	}
	var state []string
	for storage, source := range e.sources {
		state = append(state, storage.key+" "+source.whole)
	}
	e.imports = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(e.imports))), func(path string) bool {
		return path == "unsafe" || path == toolchain.HooksPath // generated code needs these now and then
	})
	slices.Sort(parts)
	e.earlier = digest(parts, e.imports)
	e.whole = digest([]string{e.earlier}, slices.Sorted(slices.Values(state)), host.Tokens(d.source.Text))
	return e
}

// mayRun are the edges to the code that may run along with a symbol.
func mayRun(s *symbol) []*symbol { return slices.Concat(needs(s), s.code) }

// otherSource passes over earlier runs of the same cell, so that a cell which adds to a list
// or fills a cache is still the same code when it is run again.
func (e *execution) otherSource(storage *symbol) *execution {
	source := e.sources[storage]
	for source != nil && source.cell == e.cell {
		source = source.sources[storage]
	}
	return source
}

func digest(lists ...[]string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", lists)))
}

func storageAmong(symbols map[*symbol]bool) (storage []*symbol) {
	for s := range symbols {
		if s.kind == token.VAR && s.storage == s {
			storage = append(storage, s)
		}
	}
	return storage
}

// record makes a cell that has run the latest to have changed its variables.
func (e *execution) record(defined []*symbol) {
	for _, storage := range slices.Concat(defined, e.alters) {
		storage.changedBy = e
	}
	for storage, others := range e.joined {
		storage.shares = append(storage.shares, others...)
	}
	for _, w := range e.writes {
		if w.code != nil && !slices.Contains(w.variable.code, w.code) {
			w.variable.code = append(w.variable.code, w.code)
		}
	}
}

// Lineage returns a digest of the declarations and earlier cells that a cell depends on,
// which comments and layout do not change, and the packages that they and the cell import.
func (p *Plan) Lineage() (digest string, imports []string) {
	return p.execution.earlier, p.execution.imports
}

// Excerpt returns the program that runs a cell, after the earlier cells that it depends on.
func (c *Compiler) Excerpt(plan *Plan, renderer string) *Program {
	needed := []*execution{plan.execution}
	for i := 0; i < len(needed); i++ {
		for storage, source := range needed[i].sources {
			if i == 0 && slices.Contains(needed[i].unnamed, storage) {
				continue
			} else if i == 0 {
				source = needed[i].otherSource(storage)
			}
			if source != nil && !slices.Contains(needed, source) {
				needed = append(needed, source)
			}
		}
	}
	slices.SortFunc(needed, func(a, b *execution) int { return a.order - b.order })
	p := c.NewProgram(renderer)
	for _, e := range needed {
		p.append(e.code)
	}
	return p
}
