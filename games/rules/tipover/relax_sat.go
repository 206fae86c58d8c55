package tipover

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// encoding is a relaxation as clauses, with a variable for each event and some spare ones.
type encoding struct {
	*relaxation
	logic.Solver
	variables int
}

func happens(event int) logic.Literal { return logic.Literal(event + 1) }

func (e *encoding) fresh() logic.Literal {
	e.variables++
	return logic.Literal(e.variables)
}

// solve returns tips that solve the relaxation, if there are any.
//
// The clauses say that each event has its causes. A model may still have events that cause
// each other in a circle. Those are forbidden as they turn up, by Lin and Zhao's loop formulas.
func (r *relaxation) solve(ctx context.Context, m *budget.Meter) (tips []Tip, found bool, err error) {
	if when := r.unfold(everyTip); when[r.goal] == nowhere {
		return nil, false, nil
	}
	r.dropEchoes()
	e := encoding{relaxation: r, variables: len(r.events)}
	e.Add(logic.Clause{happens(r.start)}, logic.Clause{happens(r.goal)})
	e.requireCauses()
	for _, rivals := range r.rivals {
		e.atMostOne(rivals)
	}
	for {
		result, err := e.Solve(ctx)
		if m.Nodes += 1 + result.Nodes; err != nil || result.Verdict == games.No {
			return nil, false, err
		}
		claimed := make([]bool, e.variables)
		for _, literal := range result.Model {
			if literal > 0 {
				claimed[literal-1] = true
			}
		}
		when := r.unfold(func(tip int) bool { return claimed[tip] })
		if when[r.goal] != nowhere {
			return r.tipsToGoal(when), true, nil
		}
		for _, circle := range r.circles(when) {
			e.requireEntry(circle, claimed)
		}
	}
}

func (e *encoding) requireCauses() {
	for i, event := range e.events {
		some := logic.Clause{-happens(i)}
		for _, cause := range event.causes {
			if some = append(some, happens(cause)); event.isTip {
				e.Add(logic.Clause{-happens(i), happens(cause)})
			}
		}
		if !event.isTip && i != e.start {
			e.Add(some)
		}
	}
}

func (e *encoding) atMostOne(tips []int) {
	if len(tips) < 2 {
		return
	}
	earlier := happens(tips[0])
	for _, tip := range tips[1:] {
		either := e.fresh()
		e.Add(logic.Clause{-earlier, -happens(tip)}, logic.Clause{-earlier, either}, logic.Clause{-happens(tip), either})
		earlier = either
	}
}

// requireEntry says that no event of a circle happens unless one is caused from outside.
// That one is no tip, since each tip of a circle waits for a cause within it. The clauses
// are added only if the claimed events break them.
func (e *encoding) requireEntry(circle []int, claimed []bool) {
	inside, used := make(map[int]bool, len(circle)), false
	for _, event := range circle {
		inside[event], used = true, used || claimed[event]
	}
	var entries logic.Clause
	for _, event := range circle {
		for _, cause := range e.events[event].causes {
			if !e.events[event].isTip && !inside[cause] {
				entries, used = append(entries, happens(cause)), used && !claimed[cause]
			}
		}
	}
	if !used {
		return
	}
	entered := e.fresh()
	e.Add(append(entries, -entered))
	for _, event := range circle {
		e.Add(logic.Clause{-happens(event), entered})
	}
}

func everyTip(int) bool { return true }
