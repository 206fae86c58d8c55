package logic

import (
	"context"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// QBFResult says whether a formula is true.
type QBFResult struct {
	Verdict games.Verdict
	// Witness is a winning assignment to the outermost quantifier block, if the
	// player who owns that block wins: ∃ in a true formula, or ∀ in a false one.
	Witness []Literal
	games.Effort
}

// Answer returns "yes", "no" or "unknown".
func (r QBFResult) Answer() string { return r.Verdict.String() }

// SolveQBF decides whether q is true. Two engines take turns on one core: search
// that learns clauses and cubes, and abstraction refinement on the circuit that the
// clauses encode. Under [games.WithPlainSearch] it uses the definition of the
// quantifiers alone.
func SolveQBF(ctx context.Context, q QBF) (QBFResult, error) {
	m := budget.Start(ctx)
	numbered, err := q.inOrder(&m)
	if err != nil {
		return QBFResult{}, err
	}
	var end ending
	switch {
	case !m.Reserve(numbered.tableBytes()):
	case games.PlainSearch(ctx):
		end = evaluateQBF(numbered.Prefix, numbered.Matrix, &m)
	default:
		_, end = numbered.decide(race, false, &m)
	}
	return numbered.result(end, &m)
}

// result reports an ending in the caller's variables, unless the meter has failed.
func (q orderedQBF) result(end ending, m *budget.Meter) (QBFResult, error) {
	if m.Err != nil {
		return QBFResult{Effort: m.Effort()}, m.Err
	}
	result := QBFResult{Verdict: games.VerdictOf(end.truth), Effort: m.Effort()}
	for i, entry := range q.Prefix {
		if entry.Universal == end.truth {
			break
		}
		result.Witness = append(result.Witness, q.former(i).Literal(end.values[i]))
	}
	return result, nil
}

// tableBytes estimates the engines' tables that do not grow during a search.
func (q QBF) tableBytes() int64 {
	const perVariable, perClause, perLiteral = 256, 128, 40
	bytes := perVariable * int64(len(q.Prefix))
	for _, clause := range q.Matrix {
		bytes += perClause + perLiteral*int64(len(clause))
	}
	return bytes
}

// ending is the last play that an engine examined. An engine stops at a
// player's first winning choice, so the winner's opening moves in it win. It
// means nothing if the engine's meter has failed.
type ending struct {
	truth  bool
	values []bool // in prefix order, for the outermost block at least
}

// evaluateQBF tries false and then true for each variable in turn, and looks at
// the matrix only when every variable has a value.
func evaluateQBF(prefix []Quantified, matrix CNF, m *budget.Meter) ending {
	values := make([]bool, len(prefix))
	for m.Live() {
		m.Nodes++
		truth := matrix.holds(values)
		// Find the innermost variable whose owner has lost and has not tried true.
		i := len(prefix) - 1
		for i >= 0 && (values[i] || prefix[i].Universal != truth) {
			i--
		}
		if i < 0 {
			return ending{truth, values}
		}
		values[i] = true
		clear(values[i+1:])
	}
	return ending{}
}

// holds reports whether f is true when each variable v has values[v-1].
func (f CNF) holds(values []bool) bool {
clauses:
	for _, clause := range f {
		for _, literal := range clause {
			if values[literal.Variable()-1] == (literal > 0) {
				continue clauses
			}
		}
		return false
	}
	return true
}
