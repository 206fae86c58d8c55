package reductions

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions/internal/dcl"
	"github.com/gamenotes/gamenotes/games/reductions/internal/normal"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
)

// QBFToDCL maps a formula to a run of deterministic constraint logic whose goal
// reverses exactly if the formula is true. The theorem is that of Demaine and Hearn
// (2008) and of Demaine, Hearn, Hendrickson and Lynch (2022); the gadgets are not theirs.
//
// The graph is a reversible program. One signal makes subroutine calls, and each bit is
// the phase of signals that shuttle in cells. A quantifier calls the rest of the formula
// for both values of its variable, and twice more to undo that, so the run grows as 4ⁿ.
//
// With n variables, m clauses and ℓ literals there are at most 270n + 39(m + ℓ) + 81
// edges, built in linear time. Some are mixed.
var QBFToDCL = reduce.New("QBF → DCL", dcl.FromFormula).
	Promising("within 270n + 39(m + ℓ) + 81 edges", func(f qbf.Formula, p constraint.DCL) error {
		return atMost(programEdges(f), p.Graph().Size(), "edges")
	}).
	Promising("legal at every step", safeRun).
	WithSamples(programSamples(2, 2, 3)).
	Checked(reduce.Random(30))

// QBFToPlanarDCL is [QBFToDCL] with a planar graph.
//
// The program's calls form no cycle, and it is drawn so that they still form none when
// each crossing counts as a vertex. Two wires that cross are then never in use together.
// At a crossing they merge into one, which tries both exits, and each caller flips a
// cell that shuts the wrong exit until its call returns. That takes 147 edges.
//
// The order of the edges at a vertex need not be that of a drawing.
var QBFToPlanarDCL = reduce.New("QBF → planar DCL", dcl.PlanarFromFormula).
	Promising("planar", planarRun).
	Promising("within e² edges, where e is the bound for QBF → DCL", func(f qbf.Formula, p constraint.DCL) error {
		return atMost(programEdges(f)*programEdges(f), p.Graph().Size(), "edges")
	}).
	Promising("legal at every step", safeRun).
	WithSamples(programSamples(2, 1, 2)).
	Checked(reduce.Random(10))

// DCLToAndOr maps a run to one of ANDs and ORs alone, with no mixed edge, loop or
// parallel edge, that takes four steps for each of the source's. It keeps planarity,
// and a planar order of the edges at each vertex.
//
// Each edge e is cut into e@1 to e@4. Where a red piece meets a blue one, an AND's
// other red edge bounces off a mirror, so as to be active whenever the piece arrives.
//
// The source must ask about a goal edge, have only AND, OR, WIRE, MIRROR and LOOSE
// vertices, and not be [constraint.DCL.Unsafe].
var DCLToAndOr = reduce.New("DCL → AND/OR DCL", dcl.Strict).
	Requiring(dcl.NotForStrict).
	Promising("of ANDs and ORs, with one weight to an edge", func(_, p constraint.DCL) error { return notStrictAndOr(p.Graph()) }).
	Promising("simple", func(_, p constraint.DCL) error { return normal.Simple.Broken(p.Graph()) }).
	Promising("planar if its source run is", func(source, p constraint.DCL) error {
		if normal.Planar.Broken(source.Graph()) == nil {
			return normal.Planar.Broken(p.Graph())
		}
		return nil
	}).
	Promising("within 31 edges for an edge and 28 for a vertex", func(source, p constraint.DCL) error {
		return atMost(31*source.Graph().Size()+28*source.Graph().Order(), p.Graph().Size(), "edges")
	}).
	Checked(reduce.Random(300))

// QBFToPlanarAndOrDCL is [QBFToPlanarDCL] followed by [DCLToAndOr].
var QBFToPlanarAndOrDCL = reduce.Compose(QBFToPlanarDCL, DCLToAndOr).
	Named("QBF → planar AND/OR DCL").
	Promising("planar", planarRun).
	WithSamples(programSamples(1, 1, 0)).
	Checked(reduce.Random(0))

func notStrictAndOr(g constraint.Graph) error {
	return errors.Join(normal.AndOr.Broken(g), normal.OneWeight.Broken(g))
}

func programEdges(f qbf.Formula) int {
	n, m, literals := measure(f)
	return 270*n + 39*(m+literals) + 81
}

func planarRun(_ qbf.Formula, p constraint.DCL) error { return normal.Planar.Broken(p.Graph()) }

func safeRun(_ qbf.Formula, p constraint.DCL) error { return p.Unsafe() }

// programSamples returns formulas whose programs are quick to run.
func programSamples(variables, clauses, randomVariables int) games.Samples[qbf.Formula] {
	all := qbf.Formula{}.Samples()
	samples := games.Samples[qbf.Formula]{
		Scope: fmt.Sprintf("every formula with at most %s and %s (clauses distinct, none empty or a tautology)",
			words.Counted(variables, "variable"), words.Counted(clauses, "clause")),
		Simpler: all.Simpler,
		Small: func(yield func(qbf.Formula) bool) {
			all.Small(func(f qbf.Formula) bool {
				return len(f.Variables()) <= variables && (len(f.Clauses()) > clauses || yield(f))
			})
		},
	}
	if randomVariables > 0 {
		samples.Random = func(random *rand.Rand) qbf.Formula {
			return qbf.Random(games.Seeded(random.Uint64()), randomVariables, 2+random.IntN(randomVariables), 2)
		}
	}
	return samples
}
