// Package jammed solves large boards of sliding pieces that are nearly all jammed. It
// reads a constraint graph off the board, whatever the board was made from, and hands that
// to the decision diagrams of package constraint.
package jammed

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/slide"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve takes a position whose survey was finished, and is quick if it is tight. Its moves
// have been replayed, and need not be the fewest.
func Solve(ctx context.Context, s slide.State) (games.Solution, error) {
	meter := budget.Start(ctx)
	solution, err := search(ctx, &meter, s)
	solution.Time, solution.Memory = meter.Effort().Time, solution.Memory+meter.Effort().Memory
	if err != nil {
		return games.Solution{Effort: solution.Effort}, err
	}
	return solution, nil
}

func search(ctx context.Context, meter *budget.Meter, s slide.State) (games.Solution, error) {
	if _, alive := s.LowerBound(); !alive || s.Solved() {
		return games.Solution{Verdict: games.VerdictOf(alive), Shortest: alive}, nil
	}
	switches := s.Switches(meter)
	if !meter.Live() {
		return games.Solution{}, meter.Err
	}
	graph, err := constraint.ParseNCL(graphOf(switches))
	if err != nil {
		return games.Solution{}, fmt.Errorf("%w: the board makes no constraint graph: %w", games.ErrUnknown, err)
	}
	result, err := constraint.Symbolic(games.WithMemory(ctx, max(1, games.Memory(ctx)-meter.Effort().Memory)), graph)
	solution := games.Solution{Verdict: result.Verdict, Effort: result.Effort}
	if err != nil || result.Verdict != games.Yes {
		return solution, err
	}
	var changes []int
	for _, move := range result.Moves {
		if variable, err := strconv.Atoi(string(move)); err == nil {
			changes = append(changes, variable)
		}
	}
	solution.Moves = switches.Moves(changes)
	if end, err := s.After(solution.Moves...); err != nil {
		return solution, fmt.Errorf("the solver's moves do not replay: %w", err)
	} else if !end.Solved() {
		return solution, fmt.Errorf("the solver's %d moves do not solve the puzzle", len(solution.Moves))
	}
	return solution, nil
}

// graphOf writes a variable as an edge, named by its number, that points at whichever of
// its two literals is true. A clause is a vertex that needs one edge. A literal that is in
// one clause is that vertex. Any other is a vertex of its own, which while it is true may
// turn an edge towards each of its clauses.
func graphOf(w *slide.Switches) string {
	uses := map[slide.Literal][]int{}
	for c, clause := range w.Clauses {
		for _, literal := range clause {
			uses[literal] = append(uses[literal], c)
		}
	}
	var text strings.Builder
	clauseEnds := make([]string, len(w.Clauses))
	for v, start := range w.Start {
		for _, value := range []bool{false, true} {
			in, out, clauses := "+", "-", uses[slide.Literal{Variable: v, Value: value}]
			if value != start {
				in, out = out, in
			}
			if len(clauses) == 1 {
				clauseEnds[clauses[0]] += fmt.Sprintf(" %s%d:1", in, v)
				continue
			}
			fmt.Fprintf(&text, "MIN%d %s%d:%d", len(clauses), in, v, max(1, len(clauses)))
			for _, c := range clauses {
				fmt.Fprintf(&text, " %s%din%d:1", out, v, c)
				clauseEnds[c] += fmt.Sprintf(" %s%din%d:1", in, v, c)
			}
			text.WriteByte('\n')
		}
	}
	for _, ends := range clauseEnds {
		fmt.Fprintf(&text, "MIN1%s\n", ends)
	}
	fmt.Fprintf(&text, "goal %d", w.Goal)
	return text.String()
}
