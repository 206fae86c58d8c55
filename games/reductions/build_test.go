//go:build unix

package reductions_test

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/reductions/internal/tour"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/games/rules/circuitgame"
	"github.com/gamenotes/gamenotes/games/rules/circuitvalue"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/distance"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/klondike"
	"github.com/gamenotes/gamenotes/games/rules/life"
	"github.com/gamenotes/gamenotes/games/rules/mahjong"
	"github.com/gamenotes/gamenotes/games/rules/minsky"
	"github.com/gamenotes/gamenotes/games/rules/othello"
	"github.com/gamenotes/gamenotes/games/rules/plank"
	"github.com/gamenotes/gamenotes/games/rules/poset"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/rules/sat"
	"github.com/gamenotes/gamenotes/games/rules/schaefer"
	"github.com/gamenotes/gamenotes/games/rules/toppling"
	"github.com/gamenotes/gamenotes/games/rules/turing"
	"github.com/gamenotes/gamenotes/games/rules/vertexsets"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/viz"
)

// BenchmarkBuild applies each reduction at about 10⁵ and 10⁶ parts of output.
func BenchmarkBuild(b *testing.B) {
	different, same := []int{1, 2, 3}, []int{1, 2, 3}
	fromSnort, _ := reductions.SnortToGraphDistance(different, nil)
	fromCol, _ := reductions.ColToGraphDistance(nil, same)
	fromKayles, _ := reductions.NodeKaylesToGraphDistance(different, same)

	buildAtScale(b, reductions.QBFToGeography, growth{23, 1}, buildQBF)
	buildAtScale(b, reductions.QBFToPlanarGeography, growth{47, 2}, buildQBF)
	buildAtScale(b, reductions.QBFToDegreeThreeGeography, growth{74, 2}, buildQBF)
	buildAtScale(b, reductions.GeographyToBipartite, growth{20, 1}, buildGeography)
	buildAtScale(b, reductions.GeographyToDegreeThree, growth{13.3, 1}, buildGeography)
	buildAtScale(b, reductions.BipartiteGeographyToDegreeThree, growth{52, 1}, func(n int) geography.Position {
		return reductions.QBFToGeography.Apply(buildQBF(n)).Target
	})
	buildAtScale(b, reductions.GeographyToEdgeGeography, growth{9, 1}, buildGeography)
	buildAtScale(b, reductions.PlanarGeographyToEdgeGeography, growth{6, 1}, func(n int) geography.Position {
		return geography.MustParse("dicycle:" + strconv.Itoa(n) + "; start 0")
	})
	buildAtScale(b, reductions.EdgeGeographyToGeography, growth{6, 1}, buildEdgeGeography)
	buildAtScale(b, reductions.EdgeGeographyToUndirected, growth{27, 1}, buildEdgeGeography)
	buildAtScale(b, reductions.PlanarEdgeGeographyToUndirected, growth{14, 1}, func(n int) geography.EdgePosition {
		return geography.Edge.MustParse("dicycle:" + strconv.Itoa(n) + "; start 0")
	})
	buildAtScale(b, reductions.PosetToGeography, growth{1.5, 2}, poset.Chain)
	buildAtScale(b, reductions.ChompToPoset, growth{3, 2}, buildBar)

	buildAtScale(b, reductions.QBFToNodeKayles, growth{0.162, 4}, buildQBF)
	buildAtScale(b, reductions.NodeKaylesToPoset, growth{1.01, 2}, buildKayles)
	buildAtScale(b, reductions.NodeKaylesToAvoidDNF, growth{2, 1}, buildKayles)
	buildAtScale(b, fromKayles, growth{26, 1}, buildKayles)
	buildAtScale(b, fromSnort, growth{26, 1}, buildCycle(distance.Snort))
	buildAtScale(b, fromCol, growth{26, 1}, buildCycle(distance.Col))

	buildAtScale(b, reductions.QBFToPositiveCNF, growth{2.5, 2}, buildQBF)
	buildAtScale(b, reductions.PositiveCNFToTrueFirst, growth{3, 1}, buildClaims(schaefer.False))
	buildAtScale(b, reductions.PositiveCNFToFalseFirst, growth{4, 1}, buildClaims(schaefer.True))
	buildAtScale(b, reductions.PositiveCNFToCol, growth{0.505, 2}, buildClaims(schaefer.False))
	buildAtScale(b, reductions.PositiveCNFToBigraphNodeKayles, growth{9, 2}, buildClaims(schaefer.True))
	buildAtScale(b, reductions.BigraphNodeKaylesToSnort, growth{3, 1}, func(n int) solve.Turn[distance.Position] {
		left, _, _ := graphs.Path(n).Bipartition()
		return solve.First(games.Left, distance.BigraphNodeKayles(graphs.Path(n), left))
	})

	buildAtScale(b, reductions.SATToQBF, growth{3, 1}, buildSAT(3))
	buildAtScale(b, reductions.SATToThreeSAT, growth{12, 1}, buildSAT(6))
	buildAtScale(b, reductions.ThreeSATToIndependentSet, growth{8.25, 1}, buildSAT(3))
	buildAtScale(b, reductions.ThreeSATToMahjong, growth{20.7, 1}, buildSAT(3))
	buildAtScale(b, reductions.SATToKlondike, growth{24, 1}, buildSAT(3))
	buildAtScale(b, reductions.IndependentSetToClique, growth{0.5, 2}, buildSet[vertexsets.Independent])
	buildAtScale(b, reductions.CliqueToIndependentSet, growth{0.5, 2}, buildSet[vertexsets.Clique])
	buildAtScale(b, reductions.IndependentSetToVertexCover, growth{2, 1}, buildSet[vertexsets.Independent])
	buildAtScale(b, reductions.VertexCoverToIndependentSet, growth{2, 1}, buildSet[vertexsets.Cover])

	toNCL := func(n int) constraint.NCL { return reductions.QBFToNCL.Apply(buildQBF(n)).Target }
	buildAtScale(b, reductions.QBFToNCL, growth{38, 1}, buildQBF)
	buildAtScale(b, reductions.NCLToAndOr, growth{43, 1}, toNCL)
	buildAtScale(b, reductions.NCLToProtected, growth{68, 1}, toNCL)
	buildAtScale(b, reductions.QBFToDCL, growth{800, 1}, buildQBF)
	buildAtScale(b, reductions.SATToBoundedNCL, growth{17, 1}, buildSAT(3))
	buildAtScale(b, reductions.PositiveCNFToBounded2CL, growth{17, 1}, buildClaims(schaefer.True))

	buildAtScale(b, reductions.MachineToSAT, growth{82, 2}, func(t int) turing.TimeBounded { return turing.Guesser().InTime("0101", t) })
	buildAtScale(b, reductions.AlternatingMachineToQBF, growth{80, 2}, func(t int) turing.TimeBounded { return turing.Subtraction().InTime("1111", t) })
	buildAtScale(b, reductions.SpaceMachineToQBF, growth{320, 2}, func(s int) turing.SpaceBounded { return turing.Counter().InSpace("$000", s) })
	buildAtScale(b, reductions.MachineToCounters, growth{550, 1}, func(n int) turing.Unbounded { return turing.Random(buildRandom(), n, 0, 11, 1).On("1") })
	buildAtScale(b, reductions.CountersToTwo, growth{9.7, 1}, func(n int) minsky.Machine { return minsky.Random(games.Seeded(1), 3, n) })
	buildAtScale(b, reductions.CircuitGameToQBF, growth{45, 2}, func(n int) circuitgame.Position {
		return reductions.NodeKaylesToCircuitGame.Apply(buildKayles(n)).Target
	})
	buildAtScale(b, reductions.NCLToPlank, growth{75, 2}, func(n int) constraint.NCL {
		return constraint.Random(buildRandom(), n, constraint.And, constraint.Or).NCL()
	})
	buildAtScale(b, reductions.CircuitToLife, growth{450, 1}, func(n int) circuitvalue.Circuit { return circuitvalue.Random(games.Seeded(1), 4, n) })
	buildAtScale(b, reductions.CircuitToToppling, growth{20, 2.8}, func(n int) circuitvalue.Circuit { return circuitvalue.Random(games.Seeded(1), 4, n) })
	buildAtScale(b, reductions.GeographyToOthello, growth{2000, 2}, func(n int) geography.Position { return tour.Random(buildRandom(), n) })
	buildAtScale(b, reductions.QBFToShannon, growth{50, 1}, func(n int) qbf.Formula { return qbf.Random(games.Seeded(1), n, n, 3) })
	// A circuit game has at most 2¹⁶ moves, so the edges must make up the size.
	buildAtScale(b, reductions.NodeKaylesToCircuitGame, growth{0.25, 2}, func(n int) distance.KaylesPosition {
		return distance.NodeKayles(graphs.Random(buildRandom(), n, 0.25))
	})
}

// BenchmarkBuildAndShow makes a million vertices of each kind of target, and displays them.
func BenchmarkBuildAndShow(b *testing.B) {
	fromSnort, _ := reductions.SnortToGraphDistance([]int{1, 2, 3}, nil)
	buildAndShow(b, reductions.QBFToGeography, 105_300, buildQBF)
	buildAndShow(b, reductions.EdgeGeographyToGeography, 500_000, buildEdgeGeography)
	buildAndShow(b, reductions.ChompToPoset, 1001, buildBar)
	buildAndShow(b, fromSnort, 76_924, buildCycle(distance.Snort))
	buildAndShow(b, reductions.ThreeSATToIndependentSet, 333_334, buildSAT(3))
}

func TestMillionVerticesDisplayAsASummary(t *testing.T) {
	fromSnort, _ := reductions.SnortToGraphDistance([]int{1, 2, 3}, nil)
	buildShowsSummary(t, fromSnort.Apply(buildCycle(distance.Snort)(76_924)), "1000012 vertices")
	buildShowsSummary(t, reductions.ChompToPoset.Apply(chomp.Bar(1000, 1001)), "1000999 elements")
}

// buildShowsSummary looks for words in a picture that is too small to hold the target.
func buildShowsSummary[S, T any](tb testing.TB, image reduce.Image[S, T], want string) {
	path := filepath.Join(tb.TempDir(), "image.svg")
	if err := viz.Save(path, image); err != nil {
		tb.Fatal(err)
	}
	if svg, err := os.ReadFile(path); err != nil || len(svg) > 4<<20 || !strings.Contains(string(svg), want) {
		tb.Errorf("want a summary with %q, got %d bytes: %.300s, %v", want, len(svg), svg, err)
	}
}

// growth says that a source of size n gives about factor × n^power parts.
type growth struct{ factor, power float64 }

func buildAtScale[S, T any](b *testing.B, r reduce.Reduction[S, T], g growth, source func(n int) S) {
	for _, parts := range []float64{1e5, 1e6} {
		b.Run(r.Name()+"/"+strconv.Itoa(int(parts)), func(b *testing.B) {
			s := source(int(math.Round(math.Pow(parts/g.factor, 1/g.power))))
			var target T
			buildTimed(b, func() { target = r.Apply(s).Target })
			b.ReportMetric(float64(buildParts(target)), "parts")
		})
	}
}

func buildAndShow[S, T any](b *testing.B, r reduce.Reduction[S, T], n int, source func(n int) S) {
	b.Run(r.Name(), func(b *testing.B) {
		s := source(n)
		var image reduce.Image[S, T]
		buildTimed(b, func() { image = r.Apply(s) })
		runtime.GC()
		start := buildCPU()
		viz.Render(image)
		b.ReportMetric((buildCPU() - start).Seconds(), "cpu-s/display")
		buildShowsSummary(b, image, "oo large to draw")
		b.ReportMetric(float64(buildGraph(image.Target).Order()), "vertices")
	})
}

func buildTimed(b *testing.B, work func()) {
	runtime.GC()
	start := buildCPU()
	for b.Loop() {
		work()
	}
	b.ReportMetric((buildCPU()-start).Seconds()/float64(b.N), "cpu-s/op")
}

func buildCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on wrong arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// buildParts counts a target's literals, gates, or vertices and edges.
func buildParts(target any) (parts int) {
	switch t := target.(type) {
	case interface{ Clauses() []qbf.Clause }:
		for _, c := range t.Clauses() {
			parts += len(c.Literals)
		}
	case schaefer.Position:
		for _, c := range t.Clauses() {
			parts += len(c.Literals)
		}
	case life.Query:
		parts = int(t.Pattern.Population().Int64())
	case minsky.Machine:
		parts = len(t.Instructions())
	case mahjong.Position:
		parts = len(t.Tiles())
	case klondike.Position:
		parts, _ = t.LowerBound()
	case toppling.Position:
		rows, cols := t.Size()
		parts = rows * cols
	case othello.Position:
		rows, cols := t.Size()
		parts = rows * cols
	case plank.Position:
		parts = t.Board().Rows * t.Board().Cols
	case interface{ Graph() constraint.Graph }:
		parts = t.Graph().Order() + t.Graph().Size()
	case circuitgame.Position:
		parts = t.Gates()
	default:
		g := buildGraph(target)
		parts = g.Order() + g.Size()
	}
	return parts
}

func buildGraph(target any) graphs.Graph {
	switch t := target.(type) {
	case solve.Turn[distance.Position]:
		return t.Position.Graph()
	case interface{ Graph() graphs.Graph }:
		return t.Graph()
	}
	panic("the target has no graph")
}

func buildRandom() *rand.Rand                   { return rand.New(rand.NewPCG(1, 1)) }
func buildQBF(n int) qbf.Formula                { return qbf.Random(games.Seeded(1), n, n, 3) }
func buildBar(n int) chomp.Position             { return chomp.Bar(n, n) }
func buildGeography(n int) geography.Position   { return geography.Random(games.Seeded(1), n, 2*n) }
func buildKayles(n int) distance.KaylesPosition { return distance.NodeKayles(graphs.Cycle(n)) }

func buildEdgeGeography(n int) geography.EdgePosition {
	return geography.Edge.Random(buildRandom(), n, 2*n)
}

func buildCycle(game func(graphs.Graph) distance.Position) func(int) solve.Turn[distance.Position] {
	return func(n int) solve.Turn[distance.Position] { return solve.First(games.Left, game(graphs.Cycle(n))) }
}

func buildClaims(first games.Player) func(int) schaefer.Position {
	return func(n int) schaefer.Position {
		return schaefer.Random(buildRandom(), schaefer.Variant{}, n, n, 3).First(first)
	}
}

func buildSAT(width int) func(int) sat.Formula {
	return func(n int) sat.Formula { return sat.Random(buildRandom(), n, n, width) }
}

func buildSet[Q vertexsets.Problem](n int) vertexsets.Position[Q] {
	return vertexsets.New[Q](graphs.Cycle(n), 3)
}
