package logic

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Check returns nil if p shows that f is unsatisfiable, and otherwise says which
// step fails. It shares no code with the solvers.
func (p Proof) Check(ctx context.Context, f CNF) error {
	m := budget.Start(ctx)
	return p.check(f, &m)
}

func (p Proof) check(f CNF, m *budget.Meter) error {
	c := proofChecker{meter: m, codes: map[Variable]int32{}, copies: map[string][]*heldClause{}}
	for _, clause := range f {
		if !m.Live() {
			return m.Err
		}
		c.add(c.encode(clause))
	}
	for i, step := range p {
		clause := c.encode(step.Clause)
		switch {
		case !m.Live():
			return m.Err
		case step.Deleted:
			c.remove(clause)
		case !c.follows(clause):
			return fmt.Errorf("step %d of the proof, %v, does not follow by unit propagation", i+1, step.Clause)
		case len(clause) == 0:
			return nil
		default:
			c.add(clause)
		}
	}
	return errors.New("the proof does not reach the empty clause")
}

// proofChecker codes a variable's literals as 2i and 2i+1. Between steps, its
// trail has the literals that unit propagation has derived so far. Those stay
// true when a clause is deleted, which is sound since they follow from the formula.
type proofChecker struct {
	meter    *budget.Meter
	codes    map[Variable]int32
	isTrue   []bool
	trail    []int32
	watchers [][]*heldClause // by literal: the clauses that have it first or second
	copies   map[string][]*heldClause
	refuted  bool
}

type heldClause struct {
	literals []int32
	deleted  bool
}

// encode returns a clause's distinct literals, in order.
func (c *proofChecker) encode(clause Clause) []int32 {
	const perVariable = 100
	literals := make([]int32, len(clause))
	for k, l := range clause {
		if l.Variable() < 1 {
			c.meter.Fail(errNoVariable)
		}
		code, known := c.codes[l.Variable()]
		if !known {
			c.meter.Reserve(perVariable)
			code = int32(len(c.isTrue))
			c.codes[l.Variable()] = code
			c.isTrue, c.watchers = append(c.isTrue, false, false), append(c.watchers, nil, nil)
		}
		if literals[k] = code; l < 0 {
			literals[k]++
		}
	}
	slices.Sort(literals)
	return slices.Compact(literals)
}

func clauseKey(literals []int32) string {
	key, _ := binary.Append(nil, binary.LittleEndian, literals)
	return string(key)
}

func heldBytes(literals []int32) int64 { return 128 + 8*int64(len(literals)) }

func (c *proofChecker) add(literals []int32) {
	c.meter.Reserve(heldBytes(literals))
	key := clauseKey(literals)
	open := slices.DeleteFunc(literals, func(l int32) bool { return c.isTrue[l^1] })
	if len(open) < 2 {
		c.refuted = c.refuted || len(open) == 0 || !c.propagate(open[0])
		return
	}
	held := &heldClause{literals: open}
	c.copies[key] = append(c.copies[key], held)
	for _, l := range open[:2] {
		c.watchers[l] = append(c.watchers[l], held)
	}
}

func (c *proofChecker) remove(literals []int32) {
	key := clauseKey(literals)
	copies := c.copies[key]
	if len(copies) == 0 {
		return
	}
	copies[0].deleted = true
	c.meter.Release(heldBytes(literals))
	if c.copies[key] = copies[1:]; len(copies) == 1 {
		delete(c.copies, key)
	}
}

// follows reports whether denying the clause leads to a conflict.
func (c *proofChecker) follows(literals []int32) bool {
	settled := len(c.trail)
	conflict := c.refuted || slices.ContainsFunc(literals, func(l int32) bool { return !c.propagate(l ^ 1) })
	for _, l := range c.trail[settled:] {
		c.isTrue[l] = false
	}
	c.trail = c.trail[:settled]
	return conflict
}

// propagate makes a literal true, and all that this forces. It reports whether
// there was no conflict.
func (c *proofChecker) propagate(l int32) bool {
	next := len(c.trail)
	consistent := c.set(l)
	for ; consistent && next < len(c.trail); next++ {
		falsified := c.trail[next] ^ 1
		kept := c.watchers[falsified][:0]
		for _, held := range c.watchers[falsified] {
			if held.deleted || consistent && c.rewatch(held, falsified) {
				continue
			}
			kept = append(kept, held)
			consistent = consistent && c.set(held.literals[0])
		}
		c.watchers[falsified] = kept
	}
	return consistent
}

// set makes a literal true, unless it is false.
func (c *proofChecker) set(l int32) bool {
	if !c.isTrue[l] && !c.isTrue[l^1] {
		c.isTrue[l], c.trail = true, append(c.trail, l)
	}
	return c.isTrue[l]
}

// rewatch finds a clause another literal to watch. If it does not, the clause's
// first literal is true or has to be.
func (c *proofChecker) rewatch(held *heldClause, falsified int32) bool {
	literals := held.literals
	if literals[0] == falsified {
		literals[0], literals[1] = literals[1], falsified
	}
	if c.isTrue[literals[0]] {
		return false
	}
	for k := 2; k < len(literals); k++ {
		if l := literals[k]; !c.isTrue[l^1] {
			literals[1], literals[k] = l, falsified
			c.watchers[l] = append(c.watchers[l], held)
			return true
		}
	}
	return false
}
