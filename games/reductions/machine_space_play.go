package reductions

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/turing"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// longestHalving is beyond any run that fits in memory, and keeps 2ᵏ within an int.
const longestHalving = 40

// MidpointPlan turns the moves of an accepting run into ∃'s winning plan for the
// formula that [SpaceMachineToQBF] makes of p: name the run's true midpoints. The
// run may have at most 2ᵏ steps, as one without repeats does.
func MidpointPlan(p turing.SpaceBounded, moves []games.Move) (games.Plan, error) {
	run, err := p.Follow(moves...)
	if err = errors.Join(SpaceMachineToQBF.Refusal(p), err); err != nil {
		return nil, err
	}
	h, last := halve(p), len(moves)
	if run.Ending != turing.Accepts || last > 1<<min(len(h.levels), longestHalving) {
		return nil, fmt.Errorf("reductions.MidpointPlan: the run %v, and must accept within 2^%d", run, len(h.levels))
	}
	return func(play []games.Move) (games.Move, error) {
		if len(play) >= len(h.names) {
			return "", errors.New("every variable is set")
		}
		var literals []logic.Literal
		spell := func(row machineRow, time int) { literals = append(literals, h.spelling(row, run.Tableau[time])...) }
		from, to := 0, last
		spell(h.start, from)
		spell(h.end, to)
		for i, l := range h.levels {
			middle := min(from+1<<min(len(h.levels)-1-i, longestHalving), last)
			if int(l.late) <= len(play) && play[l.late-1] == bitMove(h.names[l.late-1], true) {
				from = middle
			} else {
				to = middle
			}
			spell(l.middle, middle)
			spell(l.from, from)
			spell(l.to, to)
		}
		literals = append(literals, h.taking(h.step, run, from)...)
		return bitMove(h.names[len(play)], slices.Contains(literals, logic.Literal(len(play)+1))), nil
	}, nil
}

// RunOfMidpoints reads ∃'s winning plan for that formula back as an accepting run.
// It plays ∀, and asks about the first step, then the second, and so on. It is an
// error if the plan loses one of those plays.
func RunOfMidpoints(ctx context.Context, p turing.SpaceBounded, plan games.Plan) (turing.Run, error) {
	if err := SpaceMachineToQBF.Refusal(p); err != nil {
		return turing.Run{}, err
	}
	h, meter := halve(p), budget.Start(ctx)
	var moves []games.Move
	for time := range 1 << min(len(h.levels), longestHalving) {
		holds, err := h.challenge(&meter, plan, time)
		if err != nil {
			return turing.Run{}, fmt.Errorf("reductions.RunOfMidpoints: asked about step %d: %w", time+1, err)
		}
		move := h.moveOf(h.step, holds)
		if move == "" {
			break
		}
		meter.Reserve(int64(p.Cells()) + 64)
		moves = append(moves, move)
	}
	return p.Follow(moves...)
}

// challenge plays ∀ so as to reach the step after a given time, and returns the model.
func (h halving) challenge(meter *budget.Meter, plan games.Plan, time int) (machineModel, error) {
	var play []games.Move
	level := len(h.levels)
	for i, v := range h.Prefix {
		if !meter.Live() {
			return nil, meter.Err
		}
		if v.Universal {
			level--
			play = append(play, bitMove(h.names[i], time>>level&1 == 1))
			continue
		}
		move, err := plan(slices.Clone(play))
		if err != nil {
			return nil, err
		}
		if move != bitMove(h.names[i], true) && move != bitMove(h.names[i], false) {
			return nil, fmt.Errorf("%q does not set %s", move, h.names[i])
		}
		play = append(play, move)
	}
	holds := h.model(play)
	return holds, h.refuseModel(holds)
}
