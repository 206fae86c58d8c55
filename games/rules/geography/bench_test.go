package geography_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/reductions"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/solve"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func benchmark[P games.Impartial[P]](b *testing.B, name string, position func() P) {
	b.Run(name, func(b *testing.B) {
		p := position()
		for b.Loop() {
			result, err := solve.Outcome(games.WithWorkers(b.Context(), 1), p)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(result.Nodes), "nodes")
		}
	})
}

func BenchmarkOutcome(b *testing.B) {
	benchmark(b, "vertex/random", func() geography.Position { return geography.Random(games.Seeded(1), 70, 240) })
	benchmark(b, "vertex/acyclic", func() geography.Position { return geography.On(graphs.RandomAcyclic(seeded(), 100, 0.15), "0") })
	benchmark(b, "vertex/grid", func() geography.Position { return geography.On(graphs.Grid(7, 7), "0") })
	benchmark(b, "vertex/qbf", func() geography.Position {
		return reductions.QBFToGeography.Apply(qbf.Random(games.Seeded(1), 24, 20, 4)).Target
	})
	benchmark(b, "edge/random", func() geography.EdgePosition { return geography.Edge.Random(seeded(), 30, 90) })
	benchmark(b, "undirected-edge/triangular", func() geography.UndirectedEdgePosition {
		return geography.UndirectedEdge.On(graphs.Triangular(4, 5), "0")
	})
	benchmark(b, "undirected-edge/cubic", func() geography.UndirectedEdgePosition {
		return geography.UndirectedEdge.On(graphs.RandomRegular(seeded(), 60, 3), "0")
	})
	benchmark(b, "undirected-edge/grid", func() geography.UndirectedEdgePosition {
		return geography.UndirectedEdge.On(graphs.Grid(300, 333), "0")
	})
	benchmark(b, "undirected/random", func() geography.UndirectedPosition {
		return geography.Undirected.Random(seeded(), 100_000, 200_000)
	})
	benchmark(b, "undirected/triangular", func() geography.UndirectedPosition {
		return geography.Undirected.On(graphs.Triangular(300, 334), "0")
	})
}
