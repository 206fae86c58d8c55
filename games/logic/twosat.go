package logic

import (
	"context"
	"fmt"
	"math"

	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve2SAT decides, in linear time, a formula whose clauses each have at most
// two distinct literals. It is satisfiable unless a literal and its negation
// imply each other (Aspvall, Plass and Tarjan 1979). Any other formula is an error.
func Solve2SAT(ctx context.Context, f CNF) (SATResult, error) {
	return solveSAT(ctx, f, (*denseCNF).solve2SAT)
}

func (d *denseCNF) solve2SAT(m *budget.Meter) SATResult {
	if d.widest > 2 {
		m.Fail(fmt.Errorf("not a 2-CNF formula: a clause has %d literals; use SolveSAT", d.widest))
		return SATResult{}
	}
	anyEmpty := false
	implications := newIndex(len(d.variables), func(add func(cdcl.Lit, uint32)) {
		for j := 0; j < d.size() && live(m, j); j++ {
			if clause := d.clause(j); len(clause) == 0 {
				anyEmpty = true
			} else {
				a, b := clause[0], clause[len(clause)-1]
				add(a.Not(), uint32(b))
				add(b.Not(), uint32(a))
			}
		}
	})
	if anyEmpty || m.Err != nil {
		return d.found("2SAT", nil)
	}
	component := strongComponents(implications, m)
	for l := 0; l < len(component); l += 2 {
		if component[l] == component[l+1] {
			return d.found("2SAT", nil)
		}
	}
	// Of a literal and its negation, the one further downstream is true.
	return d.found("2SAT", func(l cdcl.Lit) bool { return component[l] > component[l.Not()] })
}

// strongComponents labels the literals by component, so that no arc leads to a
// lower label. It is Tarjan's search, with one table for both the low links and
// the labels (Pearce 2016), and with its own stack. Gonum's recurses over maps,
// which a million clauses do not allow.
func strongComponents(arcs index, m *budget.Meter) []uint32 {
	type visit struct{ at, number, nextArc uint32 }
	var (
		low        = make([]uint32, len(arcs.starts)-1) // 0 until visited
		path       []visit
		unfinished []uint32
		visited    uint32
		label      uint32 = math.MaxUint32
	)
	enter := func(at uint32) {
		visited++
		low[at] = visited
		path, unfinished = append(path, visit{at, visited, arcs.starts[at]}), append(unfinished, at)
	}
	for root := range uint32(len(low)) {
		if low[root] == 0 {
			enter(root)
		}
		for len(path) > 0 {
			if !m.Live() {
				return low
			}
			v := &path[len(path)-1]
			if v.nextArc < arcs.starts[v.at+1] {
				if to := arcs.entries[v.nextArc]; low[to] == 0 {
					enter(to) // and take the same arc again on the way back
				} else {
					low[v.at] = min(low[v.at], low[to])
					v.nextArc++
				}
				continue
			}
			m.Nodes++
			for low[v.at] == v.number {
				low[unfinished[len(unfinished)-1]] = label
				unfinished = unfinished[:len(unfinished)-1]
			}
			label--
			path = path[:len(path)-1]
		}
	}
	return low
}
