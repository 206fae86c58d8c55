package cegar

import (
	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/games/logic/internal/prenex"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// matrix is a formula from whose clauses definitions are being taken.
type matrix struct {
	prenex.Formula
	block  []int32   // by variable: how many alternations precede it
	occurs [][]int32 // by literal: the clauses that hold it
	taken  []bool    // by clause: the definitions make it true

	definitions []definition // each after those that it uses
	defined     []bool       // by variable
	depth       []int32      // by variable: the innermost block that its value depends on
}

// definition says that a literal is true just when making it so does no harm:
// when each of the clauses, which hold its negation, is true without that.
type definition struct {
	output  cdcl.Lit
	clauses []int32
}

func newMatrix(f prenex.Formula, meter *budget.Meter) *matrix {
	n := len(f.Universal)
	m := &matrix{
		Formula: f, block: f.Blocks(), occurs: prenex.Lists[int32](f), taken: make([]bool, len(f.Clauses)),
		defined: make([]bool, n), depth: f.Blocks(),
	}
	for j, clause := range f.Clauses {
		if !meter.Live() {
			break
		}
		for _, l := range clause {
			m.occurs[l] = append(m.occurs[l], int32(j))
		}
	}
	return m
}

// depthOf returns the innermost block that a definition depends on, or -1.
func (m *matrix) depthOf(d definition) int32 {
	depth := int32(-1)
	for _, j := range d.clauses {
		for _, l := range m.Clauses[j] {
			if l != d.output.Not() {
				depth = max(depth, m.depth[l.Var()])
			}
		}
	}
	return depth
}

func (m *matrix) define(d definition) {
	m.definitions = append(m.definitions, d)
	m.defined[d.output.Var()], m.depth[d.output.Var()] = true, m.depthOf(d)
	for _, j := range d.clauses {
		m.taken[j] = true
	}
}
