package logic

import (
	"slices"

	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/games/logic/internal/prenex"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Renumbered returns a copy of q with its free variables quantified and its
// variables numbered 1, 2, … from the outermost. Variable i+1 of the copy was
// former[i]. It is an error if q quantifies a variable twice, or has one that
// is not positive.
func (q QBF) Renumbered() (renumbered QBF, former []Variable, err error) {
	if q, err = q.closed(); err != nil {
		return QBF{}, nil, err
	}
	renumbered = QBF{Prefix: make([]Quantified, len(q.Prefix)), Matrix: q.inPrefixOrder()}
	former = make([]Variable, len(q.Prefix))
	for i, entry := range q.Prefix {
		former[i] = entry.Variable
		renumbered.Prefix[i] = Quantified{Variable(i + 1), entry.Universal}
	}
	return renumbered, former, nil
}

// orderedQBF is a closed formula whose variables are 1, 2, … from the outermost.
type orderedQBF struct {
	QBF
	variables []Variable // the caller's, in that order; nil if they are the same
}

func (q orderedQBF) former(place int) Variable {
	if q.variables == nil {
		return Variable(place + 1)
	}
	return q.variables[place]
}

// inOrder is [QBF.Renumbered] without the copy where none is needed. It returns
// the empty formula if the meter fails.
func (q QBF) inOrder(m *budget.Meter) (orderedQBF, error) {
	if q.isInOrder() {
		return orderedQBF{QBF: q}, nil
	}
	var n numbering
	for i, entry := range q.Prefix {
		if entry.Variable < 1 || int(n.dense(Literal(entry.Variable)).Var()) != i {
			_, err := q.closed()
			return orderedQBF{}, err
		}
	}
	matrix := make(CNF, len(q.Matrix))
	for j, clause := range q.Matrix {
		if !m.Live() {
			return orderedQBF{}, nil
		}
		matrix[j] = make(Clause, len(clause))
		for k, l := range clause {
			if l.Variable() < 1 {
				return orderedQBF{}, errNoVariable
			}
			matrix[j][k] = Variable(n.dense(l).Var() + 1).Literal(l > 0)
		}
	}
	free := slices.Sorted(slices.Values(n.variables[len(q.Prefix):]))
	prefix := append(make([]Quantified, len(free), len(n.variables)), q.Prefix...)
	if len(free) > 0 {
		for i, v := range free {
			prefix[i].Variable = v
		}
		return QBF{prefix, q.Matrix}.inOrder(m)
	}
	for i := range prefix {
		prefix[i].Variable = Variable(i + 1)
	}
	return orderedQBF{QBF{prefix, matrix}, n.variables}, nil
}

func (q QBF) isInOrder() bool {
	for i, entry := range q.Prefix {
		if int(entry.Variable) != i+1 {
			return false
		}
	}
	unbound := func(l Literal) bool { return l.Variable() < 1 || int(l.Variable()) > len(q.Prefix) }
	return !slices.ContainsFunc(q.Matrix, func(clause Clause) bool { return slices.ContainsFunc(clause, unbound) })
}

// forEngines sorts the clauses, and drops the tautologies, which universal
// reduction would make false.
func (q orderedQBF) forEngines(m *budget.Meter) prenex.Formula {
	f := prenex.Formula{Universal: make([]bool, len(q.Prefix)), Clauses: make([][]cdcl.Lit, 0, len(q.Matrix))}
	for i, entry := range q.Prefix {
		f.Universal[i] = entry.Universal
	}
	total := 0
	for _, clause := range q.Matrix {
		total += len(clause)
	}
	room := make([]cdcl.Lit, total)
	for j := 0; j < len(q.Matrix) && m.Live(); j++ {
		lits := room[:len(q.Matrix[j])]
		room = room[len(lits):]
		for k, literal := range q.Matrix[j] {
			lits[k] = cdcl.Var(literal.Variable() - 1).Lit(literal > 0)
		}
		slices.Sort(lits)
		if lits = slices.Compact(lits); !hasOpposites(lits) {
			f.Clauses = append(f.Clauses, lits)
		}
	}
	return f
}

func hasOpposites(sorted []cdcl.Lit) bool {
	for k := 1; k < len(sorted); k++ {
		if sorted[k] == sorted[k-1].Not() {
			return true
		}
	}
	return false
}
