package vertexsets

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Decide reports whether the chosen vertices extend to a solution. If so, the witness
// is the vertices that do it.
func (p Position[Q]) Decide(ctx context.Context) (games.Decision, error) {
	if p.Solved() || len(p.chosen) == p.k {
		return games.Decision{Verdict: games.VerdictOf(p.Solved())}, nil
	}
	meter, rest := budget.Start(ctx), p.Remainder()
	set, found := rest.find(ctx, &meter, goal{size: rest.k})
	if meter.Err != nil {
		return games.Decision{Effort: meter.Effort()}, meter.Err
	}
	return games.Decision{Verdict: games.VerdictOf(found), Witness: rest.names(set), Effort: meter.Effort()}, nil
}

// Best is a largest independent set or clique, or a smallest vertex cover.
type Best struct {
	Vertices []int  // ascending
	Witness  string // their names
	games.Effort

	title   string // empty if the search was stopped
	picture func() diagram.Diagram
}

// Optimum returns a best set among those that hold the chosen vertices. It takes no
// notice of k.
func (p Position[Q]) Optimum(ctx context.Context) (Best, error) {
	meter, left := budget.Start(ctx), p.candidates()
	set, _ := p.Remainder().find(ctx, &meter, goal{optimum: true})
	if meter.Err != nil {
		return Best{Effort: meter.Effort()}, meter.Err
	}
	for i, v := range set {
		set[i] = left[v]
	}
	p.chosen = slices.Sorted(slices.Values(slices.Concat(p.chosen, set)))
	extreme := "largest"
	if p.kind() == cover {
		extreme = "smallest"
	}
	return Best{
		Vertices: p.Chosen(), Witness: p.names(p.chosen), Effort: meter.Effort(),
		title: fmt.Sprintf("A %s %s has size %d", extreme, p.kind(), len(p.chosen)), picture: p.picture,
	}, nil
}

// Answer returns the number of vertices, or "unknown".
func (b Best) Answer() string {
	if b.title == "" {
		return games.Unknown.String()
	}
	return strconv.Itoa(len(b.Vertices))
}

func (b Best) String() string {
	if b.title == "" {
		return b.Answer()
	}
	return strings.TrimSuffix(b.title+": "+b.Witness, ": ")
}

// Diagram returns the graph with the set ticked.
func (b Best) Diagram() diagram.Diagram {
	if b.title == "" {
		return diagram.Figure{Title: b.Answer()}
	}
	return diagram.Figure{Title: b.title, Body: b.picture()}
}

// goal is a size that will do, unless only the best will.
type goal struct {
	size    int
	optimum bool
}

// find searches a position that is its own remainder, and returns an ascending set.
// Once the meter has stopped, its results mean nothing.
func (p Position[Q]) find(ctx context.Context, meter *budget.Meter, want goal) (set []int, found bool) {
	if games.PlainSearch(ctx) {
		return p.findPlainly(meter, want)
	}
	g, ok := listsOf(meter, p.graph)
	if !ok {
		return nil, false
	}
	if p.kind() == cover { // which is what an independent set leaves out
		want.size = max(len(g.neighbours)-want.size, 0)
	}
	if p.kind() == clique {
		set = g.largestClique(want)
	} else {
		set = g.largestIndependent(want)
	}
	if !want.optimum && len(set) < want.size {
		return nil, false
	}
	slices.Sort(set)
	switch {
	case p.kind() == cover:
		p.chosen = set
		return slices.DeleteFunc(upTo(len(g.neighbours)), p.has), true
	case !want.optimum:
		return set[:want.size], true
	}
	return set, true
}

// findPlainly tries sets in order by the rules alone.
func (p Position[Q]) findPlainly(meter *budget.Meter, want goal) (set []int, found bool) {
	if !want.optimum {
		p.k = want.size
		return p.extend(meter, 0)
	}
	for p.k = 0; meter.Live(); p.k++ {
		next, ok := p.extend(meter, 0)
		if p.kind() == cover && ok {
			return next, true
		} else if p.kind() != cover && !ok {
			break
		}
		set = next
	}
	return set, true
}

func (p Position[Q]) extend(meter *budget.Meter, from int) (set []int, found bool) {
	if meter.Nodes++; p.Solved() {
		return p.chosen, true
	}
	bytes := int64(8 * len(p.chosen))
	if len(p.chosen) == p.k || !meter.Reserve(bytes) {
		return nil, false
	}
	defer meter.Release(bytes)
	for v := from; v < p.graph.Order() && !found && meter.Live(); v++ {
		if next, err := p.Choosing(v); err == nil {
			set, found = next.extend(meter, v+1)
		}
	}
	return set, found
}
