package gametest

import (
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

const (
	solverChecks    = 100 // positions for each start
	solverDisagrees = "specialised solver disagrees"
)

// examiner holds a ruleset's own solvers and components against its rules.
type examiner[G any] struct {
	*checker[G]
	meter   budget.Meter
	store   *forms.Store
	nodes   []node[G]
	truths  []truth
	ofParts map[string]truth // by contents
}

func (c *checker[G]) checkSolvers(nodes []node[G]) {
	e := &examiner[G]{checker: c, meter: budget.Start(c.ctx), nodes: nodes, ofParts: map[string]truth{}}
	e.store = forms.NewStore(&e.meter)
	e.truths = truths(e.store, nodes)
	var solved []int
	for i, t := range e.truths {
		if t.known {
			solved = append(solved, i)
		}
	}
	for s := 0; s < len(solved) && e.meter.Live(); s += 1 + len(solved)/solverChecks {
		i := solved[s]
		if specialised, ok := optional.As[solve.Specialised[G]](nodes[i].position); ok {
			specialist := specialised.Specialist(c.ctx)
			for _, j := range append([]int{i}, slices.Concat(nodes[i].options...)...) {
				if c.at = nodes[j].face.text; len(c.methods) == 1 {
					e.checkImpartial(specialist, j)
				} else {
					e.checkPartizan(specialist, j)
				}
			}
		}
		c.at = nodes[i].face.text
		e.checkDecider(nodes[i].position)
		e.checkComponents(i)
	}
}

func (e *examiner[G]) checkDecider(p G) {
	if decider, ok := optional.As[games.Decider](p); ok {
		own, ownErr := decider.Decide(e.ctx)
		plain, plainErr := decider.Decide(games.WithPlainSearch(e.ctx))
		if ownErr == nil && plainErr == nil && own.Verdict != plain.Verdict {
			e.fault(solverDisagrees, "Decide says %v, but %v under games.WithPlainSearch", own.Verdict, plain.Verdict)
		}
	}
}

func classOf(wins bool) solve.Class {
	if wins {
		return solve.N
	}
	return solve.P
}

// compare asks a specialist's function, if it has that one.
func compare[G any, A comparable](e *examiner[G], name string, function func(G) (A, error), p G, want A) {
	if function == nil {
		return
	}
	got, err := function(p)
	switch {
	case !e.meter.Live():
	case err != nil:
		e.fault("specialised solver fails", "%s: %v", name, err)
	case got != want:
		e.fault(solverDisagrees, "its %s gives %v, and the rules give %v", name, got, want)
	}
}

func (e *examiner[G]) checkImpartial(specialist solve.Specialist[G], i int) {
	p, t := e.nodes[i].position, e.truths[i]
	compare(e, "Outcome", specialist.Outcome, p, classOf(t.wins[0]))
	compare(e, "Grundy", specialist.Grundy, p, t.grundy)
	compare(e, "Misere", specialist.Misere, p, classOf(t.winsMisere[0]))
	e.checkWinning("Winning", specialist.Winning, i, func(option truth) bool { return !option.wins[0] })
	e.checkWinning("MisereWinning", specialist.MisereWinning, i, func(option truth) bool { return !option.winsMisere[0] })
}

func (e *examiner[G]) checkWinning(name string, list func(G, func(games.Move, G) bool) error, i int, lost func(truth) bool) {
	if list == nil || len(e.report.Faults) > 0 { // the names may be at fault
		return
	}
	n, want, index := e.nodes[i], "", 0
	expect := func(move games.Move, to G) bool {
		if index < len(n.options[0]) && lost(e.truths[n.options[0][index]]) {
			want += "[" + string(move) + " to " + optional.Text(to) + "]"
		}
		index++
		return true
	}
	optional.Moves(n.position)(expect)
	compare(e, name, func(p G) (got string, err error) {
		err = list(p, func(move games.Move, to G) bool {
			got += "[" + string(move) + " to " + optional.Text(to) + "]"
			return true
		})
		return got, err
	}, n.position, want)
}

func (e *examiner[G]) checkPartizan(specialist solve.Specialist[G], i int) {
	p, t := e.nodes[i].position, e.truths[i]
	if specialist.Value != nil {
		compare(e, "Value", specialist.Value, p, cgt.Game(e.store.Export(t.value)))
	}
	for mover := games.Left; mover <= games.Right && specialist.Wins != nil; mover++ {
		compare(e, "Wins for "+mover.String(), func(p G) (bool, error) { return specialist.Wins(p, mover) }, p, t.wins[mover])
	}
}

func (e *examiner[G]) checkComponents(i int) {
	splitter, ok := optional.As[games.Splitter[G]](e.nodes[i].position)
	if !ok {
		return
	}
	sum, allowance := truth{}, movesPerSample*10
	var parts []face
	for part := range splitter.Components {
		t := e.truthOf(part, &allowance)
		if !t.known {
			return
		}
		sum.grundy, sum.value = sum.grundy^t.grundy, e.store.Add(sum.value, t.value)
		parts = append(parts, e.faceOf(part))
	}
	if want := e.truths[i]; e.meter.Live() && (sum.grundy != want.grundy || sum.value != want.value) {
		e.fault("components disagree", "the values of %v do not add up to the position's", texts(parts))
	}
}

// truthOf follows the play of a component, for as many moves as are allowed.
func (e *examiner[G]) truthOf(p G, allowance *int) truth {
	contents := e.faceOf(p).contents
	if t, met := e.ofParts[contents]; met {
		return t
	}
	options := make([][]truth, len(e.methods))
	for player, m := range e.methods {
		l := e.list(m, p, optionsListed)
		for _, option := range l.positions {
			if *allowance--; *allowance < 0 || l.cut {
				return truth{}
			}
			t := e.truthOf(option, allowance)
			if !t.known {
				return t
			}
			options[player] = append(options[player], t)
		}
	}
	e.ofParts[contents] = truthFrom(e.store, options)
	return e.ofParts[contents]
}
