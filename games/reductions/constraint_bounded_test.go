package reductions_test

import (
	"context"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/reductions/internal/bounded"
	"github.com/gamenotes/gamenotes/games/reductions/internal/circuit"
	"github.com/gamenotes/gamenotes/games/reductions/internal/handshake"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/g6"
	"github.com/gamenotes/gamenotes/games/rules/sat"
	"github.com/gamenotes/gamenotes/games/rules/schaefer"
	"github.com/gamenotes/gamenotes/games/solve"
)

// unhurried is for checks whose hardest instance outlasts the usual limit under the race detector.
var unhurried = reduce.TimeLimit(5 * time.Minute)

func boundedAgrees[S, T any](t *testing.T, r reduce.Reduction[S, T], options ...reduce.Option) {
	t.Run(r.Name(), func(t *testing.T) {
		report, err := reduce.Check(t.Context(), r, append(options, unhurried)...)
		if t.Log(report); err != nil || report.Err() != nil || report.Carried == 0 {
			t.Error(err)
		}
	})
}

func TestBoundedLogicReductionsAgree(t *testing.T) {
	boundedAgrees(t, reductions.SATToBoundedNCL)
	boundedAgrees(t, reductions.PositiveCNFToBounded2CL)
	boundedAgrees(t, reductions.PositiveCNFToBounded2CLWithoutPassing)
	boundedAgrees(t, reductions.G6ToTwoCL)
	boundedAgrees(t, reductions.BoundedNCLToPlanar)
	boundedAgrees(t, reductions.BoundedNCLToProtected)
	boundedAgrees(t, reductions.BoundedNCLToOneWeight)
	boundedAgrees(t, reductions.Bounded2CLToPlanar)
	boundedAgrees(t, reductions.Bounded2CLToProtected)
	boundedAgrees(t, reductions.Bounded2CLToOneWeight)
}

// boundedRefuted checks that replacing some of the target's text is caught.
func boundedRefuted[S any, T interface{ String() string }](t *testing.T, r reduce.Reduction[S, T], samples games.Samples[S], parse func(string) (T, error), pattern, replacement string) {
	t.Helper()
	damage := regexp.MustCompile(pattern)
	broken := reduce.New("broken", func(source S) T {
		target, err := parse(damage.ReplaceAllString(r.Apply(source).Target.String(), replacement))
		if err != nil {
			t.Fatal(pattern, err)
		}
		return target
	})
	if report, err := reduce.Check(t.Context(), broken, reduce.Using(samples)); err != nil || report.Status != reduce.Refuted {
		t.Errorf("%s with %s → %s: %v, %v", r.Name(), pattern, replacement, report, err)
	}
}

func TestDamagedBoundedLogicIsRefuted(t *testing.T) {
	const choice, fanout = `CHOICE (-\S+ \+\S+ \+\S+)`, "AND $1"
	puzzle, game := constraint.ParseBoundedNCL, constraint.ParseBounded2CL
	formulas, claims := sat.Formula{}.Samples(), schaefer.Position{}.Samples()
	boundedRefuted(t, reductions.SATToBoundedNCL, formulas, puzzle, choice, fanout)
	boundedRefuted(t, reductions.PositiveCNFToBounded2CL, claims, game, "mover Black", "mover White")
	boundedRefuted(t, reductions.PositiveCNFToBounded2CL, claims, game, "passing allowed", "passing forbidden")
	boundedRefuted(t, reductions.PositiveCNFToBounded2CLWithoutPassing, claims, game, "goal ", "goal t1 ")
	boundedRefuted(t, reductions.G6ToTwoCL, handshake.Samples(), constraint.ParseTwoCL, `MIN3 (-\S+:2 \+\S+:2 \+\S+:1)`, "MIN1 $1")
	boundedRefuted(t, reductions.G6ToTwoCL, handshake.Samples(), constraint.ParseTwoCL, "mover Black", "mover White")

	const inCrossover, inOr, inConverter = `(bcross\S+) ` + choice, `(\.and\d:) AND (\+\S+) (-\S+) (-\S+)`, `(r2b\S+) AND (\+\S+) (-\S+) (-\S+)`
	const asOr = "$1 OR $2 $3 $4"
	boundedRefuted(t, reductions.BoundedNCLToPlanar, bounded.Puzzles(), puzzle, inCrossover, "$1 AND $2")
	boundedRefuted(t, reductions.BoundedNCLToProtected, bounded.Puzzles(), puzzle, inOr, asOr)
	boundedRefuted(t, reductions.BoundedNCLToOneWeight, bounded.Puzzles(), puzzle, inConverter, asOr)
	boundedRefuted(t, reductions.Bounded2CLToPlanar, bounded.Games(), game, inCrossover, "$1 AND $2")
	boundedRefuted(t, reductions.Bounded2CLToProtected, bounded.Games(), game, inOr, asOr)
	boundedRefuted(t, reductions.Bounded2CLToOneWeight, bounded.Games(), game, inConverter, asOr)

	if bounded.CrossesUnlessRacing(constraint.MustParseGadget("gadget X A B A2 B2; SHARE -A -B +A2 +B2"))(t.Context()) == nil {
		t.Error("SHARE passes for a crossover")
	}
}

func normalForm(t *testing.T, g constraint.Graph, c circuit.Circuit, err error) {
	t.Helper()
	for _, err := range []error{err, c.Planar(), c.Protected(), bounded.MixedEdge(g)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if !strings.Contains(g.String(), "bcross") {
		t.Error("there is no crossing to test")
	}
}

func TestBoundedNormalFormsAreSolvedEndToEnd(t *testing.T) {
	puzzles := reduce.Compose(reduce.Compose(reduce.Compose(reductions.SATToBoundedNCL, reductions.BoundedNCLToPlanar), reductions.BoundedNCLToProtected), reductions.BoundedNCLToOneWeight)
	formulas := []sat.Formula{sat.MustParse("(x|y)(x|!y)(!x|y)(!x|!y)"), sat.MustParse("(x|y|z)(!x|y|z)(x|!y|z)(x|y|!z)")}
	boundedAgrees(t, puzzles, reduce.Using(games.Samples[sat.Formula]{}), reduce.Instances(formulas...))
	for _, f := range formulas {
		target := puzzles.Apply(f).Target
		c, err := circuit.OfPuzzle(target)
		normalForm(t, target.Graph(), c, err)
		t.Log(f, target.Graph().Size())
	}

	passes := reduce.Compose(reduce.Compose(reductions.Bounded2CLToPlanar, reductions.Bounded2CLToProtected), reductions.Bounded2CLToOneWeight)
	majority := schaefer.MustParse("(a|b)(b|c)(a|c)(a|b|c)")
	for _, first := range []reduce.Reduction[schaefer.Position, constraint.Bounded2CL]{reductions.PositiveCNFToBounded2CL, reductions.PositiveCNFToBounded2CLWithoutPassing} {
		for source, want := range map[games.Player]games.Verdict{schaefer.True: games.Yes, schaefer.False: games.No} {
			target := reduce.Compose(first, passes).Apply(majority.First(source)).Target
			c, err := circuit.OfGame(target)
			normalForm(t, target.Graph(), c, err)
			got, err := target.Decide(t.Context())
			if t.Log(target.Graph().Size(), got.Effort); err != nil || got.Verdict != want {
				t.Errorf("%s, %v first: %v, %v", first.Name(), source, got, err)
			}
		}
	}
}

// The pruned search rests on an argument; here the rules alone decide games with gadgets.
func TestCircuitGamesAgreeUnderPlainSearch(t *testing.T) {
	plain := games.WithPlainSearch(t.Context())
	for p := range bounded.Games().Small {
		want, _ := p.Decide(t.Context())
		for _, target := range []constraint.Bounded2CL{p, reductions.Bounded2CLToProtected.Apply(p).Target, reductions.Bounded2CLToOneWeight.Apply(p).Target} {
			if got, err := solve.Decide(plain, target); err != nil || got.Verdict != want.Verdict {
				t.Fatal(target, got, err)
			}
		}
	}
}

func TestBoundedPassesRefuseWhatIsNoCircuit(t *testing.T) {
	cyclic := constraint.MustParse("LOOSE +a; OR +b -a -c; FANOUT -b +c +g; LOOSE -g; goal g; white *")
	for _, err := range []error{reductions.BoundedNCLToPlanar.Refusal(cyclic.BoundedNCL()), reductions.Bounded2CLToPlanar.Refusal(cyclic.Bounded2CL())} {
		if err == nil || !strings.Contains(err.Error(), "cycle") {
			t.Error(err)
		}
	}
}

func TestGamesWithCrossoversAgreeUnderPlainSearch(t *testing.T) {
	const crossing = "VAR +x +b; LOOSE -b; LOOSE +y; BCROSS -x -y +x2 +y2; AND +g -x2 -y2; LOOSE -g; black b; white *; goal g"
	for first, want := range map[constraint.Owner]games.Verdict{constraint.White: games.Yes, constraint.Black: games.No} {
		p := constraint.MustParse(crossing).Bounded2CL().First(first)
		for _, ctx := range []context.Context{t.Context(), games.WithPlainSearch(t.Context())} {
			got, err := p.Decide(ctx)
			if t.Log(got.Effort); err != nil || got.Verdict != want {
				t.Errorf("%v first: %v, %v", first, got, err)
			}
		}
	}
}

func BenchmarkSolveGamesForTwo(b *testing.B) {
	random := func() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }
	claims := func(variables, clauses int) constraint.Bounded2CL {
		return reductions.PositiveCNFToBounded2CLWithoutPassing.Apply(schaefer.Random(random(), schaefer.Variant{}, variables, clauses, 3)).Target
	}
	for _, c := range []struct {
		name string
		game interface {
			games.Decider
			Graph() constraint.Graph
		}
	}{
		{"positive-cnf-8", claims(8, 8)},
		{"positive-cnf-12", claims(12, 14)},
		{"positive-cnf-6-planar", reductions.Bounded2CLToPlanar.Apply(claims(6, 6)).Target},
		{"g6-3", reductions.G6ToTwoCL.Apply(g6.MustParse("(a|b|y)(a|!b|!y)(!a|b|!y)(!a|!b|y); I={a b}")).Target},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				d, err := c.game.Decide(b.Context())
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(c.game.Graph().Size()), "edges")
				b.ReportMetric(float64(d.Nodes), "positions")
				b.ReportMetric(float64(d.Memory)/(1<<20), "MiB")
			}
		})
	}
}
