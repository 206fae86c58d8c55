package turing

import (
	"bytes"
	"context"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Decide reports whether the machine accepts in time, by depth-first search with
// a table. The witness of a deterministic machine is how its run ends, and that of
// a nondeterministic one is the moves of an accepting run.
func (p TimeBounded) Decide(ctx context.Context) (games.Decision, error) {
	meter := budget.Start(ctx)
	if p.machine.Deterministic() && !games.PlainSearch(ctx) {
		return p.simulate(&meter, p.bounds())
	}
	s := p.search(ctx, &meter)
	accepted := s.accepts(p.at, p.steps)
	var witness []games.Move
	if accepted && !p.machine.Alternating() {
		witness = s.bestPlay(p.at, p.steps)
	}
	return decision(&meter, accepted, joined(witness))
}

// Run returns the branch on which each side takes its first winning transition,
// or its first if none wins. That branch accepts exactly if the machine does.
func (p TimeBounded) Run(ctx context.Context) (Run, error) {
	meter := budget.Start(ctx)
	moves := p.search(ctx, &meter).bestPlay(p.at, p.steps)
	if meter.Err != nil {
		return Run{}, meter.Err
	}
	return p.follow(ctx, p.bounds(), moves)
}

// Decide reports whether the machine accepts in its space, from the graph of the
// configurations that it can reach. The witness is as for [TimeBounded.Decide],
// and the run is a shortest one.
func (p SpaceBounded) Decide(ctx context.Context) (games.Decision, error) {
	meter := budget.Start(ctx)
	if p.machine.Deterministic() && !games.PlainSearch(ctx) {
		return p.simulate(&meter, p.bounds())
	}
	g := p.solve(ctx, &meter)
	accepted := meter.Err == nil && g.accepted(0)
	var witness []games.Move
	if accepted && !p.machine.Alternating() {
		witness = g.bestPlay()
	}
	return decision(&meter, accepted, joined(witness))
}

// Run returns a branch that accepts exactly if the machine does. One that loops is
// followed until it first repeats a configuration.
func (p SpaceBounded) Run(ctx context.Context) (Run, error) {
	meter := budget.Start(ctx)
	g := p.solve(ctx, &meter)
	if meter.Err != nil {
		return Run{}, meter.Err
	}
	return p.follow(ctx, p.bounds(), g.bestPlay())
}

func decision(meter *budget.Meter, accepted bool, witness string) (games.Decision, error) {
	if meter.Err != nil {
		return games.Decision{Effort: meter.Effort()}, meter.Err
	}
	return games.Decision{Verdict: games.VerdictOf(accepted), Witness: witness, Effort: meter.Effort()}, nil
}

func joined(moves []games.Move) string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = string(move)
	}
	return strings.Join(names, " ")
}

// simulate runs a deterministic machine on one tape. It finds a loop by Brent's
// method: each configuration is compared with the one at the last power of two.
func (l loaded) simulate(meter *budget.Meter, b bounds) (games.Decision, error) {
	t, state, head := l.table(), l.at.state, l.at.head
	tape, saved := []byte(l.at.tape), []byte(nil)
	savedState, savedHead := -1, 0
	for steps := 0; meter.Live(); steps++ {
		if head >= len(tape) {
			more := 2*head + 2 - len(tape)
			if !meter.Reserve(2 * int64(more)) {
				break
			}
			tape = append(tape, make([]byte, more)...)
		}
		meter.Nodes++
		if e := t.ending(state, head, tape[head], steps, b); e != Unfinished {
			return decision(meter, e == Accepts, ended(e, steps))
		}
		if state == savedState && head == savedHead && bytes.Equal(tape, saved) {
			return decision(meter, false, Loops.String())
		}
		if steps&(steps-1) == 0 {
			savedState, savedHead, saved = state, head, append(saved[:0], tape...)
		}
		s := &t.stepsOn(state, tape[head])[0]
		tape[head] = s.write
		state, head = s.to, max(0, head+int(s.head))
	}
	return decision(meter, false, "")
}
