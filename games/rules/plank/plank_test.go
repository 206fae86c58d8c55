package plank_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/plank"
	"github.com/gamenotes/gamenotes/games/solve"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

func TestConformance(t *testing.T) {
	for seed := range uint64(2) {
		report, err := gametest.Puzzle(t.Context(), plank.Random(seeded(seed), 5, 6, 3))
		if err != nil {
			t.Fatal(err, report)
		}
	}
}

// plainMoves plays the rules a step at a time, knowing nothing of islands or gaps.
func plainMoves(b plank.Board) map[games.Move]bool {
	moves := map[games.Move]bool{}
	reached := plainReach(b.Hiker, b.Planks)
	for i, lifted := range b.Planks {
		others := slices.Delete(slices.Clone(b.Planks), i, i+1)
		covered := map[plank.Cell]bool{}
		for _, other := range others {
			for _, c := range between(other) {
				covered[c] = true
			}
		}
		for _, stump := range b.Stumps {
			covered[stump] = true
		}
		for _, end := range []plank.Cell{lifted.From, lifted.To} {
			if !reached[end] {
				continue
			}
			for at := range plainReach(end, others) {
				n := lifted.Length()
				for _, step := range [][2]int{{n, 0}, {-n, 0}, {0, n}, {0, -n}} {
					to := plank.Span{From: at, To: plank.Cell{Row: at.Row + step[0], Col: at.Col + step[1]}}
					taken := slices.ContainsFunc(b.Planks, func(s plank.Span) bool { return s.String() == to.String() })
					if slices.Contains(b.Stumps, to.To) && !taken && !slices.ContainsFunc(between(to), func(c plank.Cell) bool { return covered[c] }) {
						moves[plank.Carry(lifted, to)] = true
					}
				}
			}
		}
	}
	return moves
}

func between(s plank.Span) (cells []plank.Cell) {
	for i, n := 1, s.Length(); i < n; i++ {
		cells = append(cells, plank.Cell{Row: s.From.Row + (s.To.Row-s.From.Row)/n*i, Col: s.From.Col + (s.To.Col-s.From.Col)/n*i})
	}
	return cells
}

func plainReach(from plank.Cell, planks []plank.Span) map[plank.Cell]bool {
	reached := map[plank.Cell]bool{from: true}
	for range planks {
		for _, s := range planks {
			if reached[s.From] || reached[s.To] {
				reached[s.From], reached[s.To] = true, true
			}
		}
	}
	return reached
}

// crowded has long gaps that cross, and often planks that can never move.
func crowded(random *rand.Rand) plank.Position {
	b := plank.Board{Rows: 7, Cols: 7}
	for _, i := range random.Perm(49)[:12+random.IntN(10)] {
		b.Stumps = append(b.Stumps, plank.Cell{Row: i / 7, Col: i % 7})
	}
	b.Hiker, b.Goal = b.Stumps[0], b.Stumps[1]
	p, _ := plank.FromBoard(b)
	gaps := p.Gaps()
	for _, i := range random.Perm(len(gaps))[:len(gaps)*2/3] {
		if !slices.ContainsFunc(b.Planks, gaps[i].Crosses) {
			b.Planks = append(b.Planks, gaps[i])
		}
	}
	p, _ = plank.FromBoard(b)
	return p
}

func TestMovesAgreeWithThePlainRules(t *testing.T) {
	random, compared := seeded(1), 0
	for i := range 200 {
		p := crowded(random)
		if i%2 == 0 {
			p = p.Samples().Random(random)
		}
		for range 8 {
			b, got := p.Board(), map[games.Move]bool{}
			for move := range p.Moves {
				got[move] = true
			}
			if want := plainMoves(b); !maps.Equal(got, want) || p.Solved() != plainReach(b.Hiker, b.Planks)[b.Goal] {
				t.Fatalf("%v\nhas moves %v, want %v; solved: %v", p, got, want, p.Solved())
			}
			for _, text := range []string{p.String(), p.JSON()} {
				if again := plank.MustParse(text); again.JSON() != p.JSON() {
					t.Fatalf("%s\nis read as\n%v", text, again)
				}
			}
			if compared += len(got); len(got) == 0 {
				break
			}
			var err error
			if p, err = p.After(slices.Sorted(maps.Keys(got))[random.IntN(len(got))]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if compared < 3000 {
		t.Errorf("only %d moves were compared", compared)
	}
}

func TestBoundKeepsSolutionsShortest(t *testing.T) {
	random, answers := seeded(2), map[games.Verdict]int{}
	for range 400 {
		p := plank.Position{}.Samples().Random(random)
		want, err := solve.BreadthFirst(t.Context(), p)
		got, boundErr := solve.AStar(t.Context(), p)
		if err != nil || boundErr != nil || got.Verdict != want.Verdict || len(got.Moves) != len(want.Moves) {
			t.Fatalf("%v\n%v, want %v: %v, %v", p, got, want, boundErr, err)
		}
		answers[want.Verdict]++
	}
	if min(answers[games.Yes], answers[games.No]) < 50 {
		t.Errorf("the samples are one-sided: %v", answers)
	}
}

// Two levels of cuixiping/plank-puzzle-game, which credits clickmazes.com, with the values given there.
func TestPublishedValues(t *testing.T) {
	for want, text := range map[int]string{
		10: `
			. o . o . . o .
			      |     |
			. . o | o o | .
			      |     |
			. . . | . . o .
			      |
			. o . | . o . .
			      |
			S-----o o . . G
			. . o . . o o .`,
		38: `
			S-----o . . o .
			. . o . o o . .
			. o o . . o . G
			  |
			. o . . o . o .
			            |
			. . o o---o | .
			            |
			. . o . . o o .`,
	} {
		if result, err := solve.Shortest(t.Context(), plank.MustParse(text)); err != nil || len(result.Moves) != want {
			t.Errorf("%v, %v; want %d moves", result, err, want)
		}
	}
}

// The levels of cuixiping/plank-puzzle-game have their fewest moves in their names, as in abb-22.json.
func TestPublishedLevels(t *testing.T) {
	folder := os.Getenv("PLANK_LEVELS")
	if folder == "" {
		t.Skip("PLANK_LEVELS names no folder")
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	if len(paths) == 0 {
		t.Fatal("no levels in", folder)
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		result, err := solve.Shortest(t.Context(), plank.MustParse(string(text)))
		if err != nil || !strings.HasSuffix(path, fmt.Sprintf("-%d.json", len(result.Moves))) {
			t.Errorf("%s: %v, %v", path, result, err)
		}
	}
}

func TestRandomPuzzlesAreWorthSolving(t *testing.T) {
	for seed := range uint64(2) {
		p := plank.Random(seeded(seed), 5, 7, 3)
		result, err := solve.Shortest(t.Context(), p)
		if err != nil || len(result.Moves) < 8 {
			t.Errorf("%v\n%v, %v", p, result, err)
		}
		if again := plank.Random(seeded(seed), 5, 7, 3); again.String() != p.String() {
			t.Errorf("seed %d gives two boards", seed)
		}
	}
}

func TestTheHikersPlaceAmongThePlanksIsImmaterial(t *testing.T) {
	start, end := plank.MustParse("S-o o o G"), plank.MustParse("o o o-S G")
	if result, err := solve.Bidirectional(t.Context(), start, end); err != nil || len(result.Moves) != 2 {
		t.Error(result, err)
	}
}

func TestIllegalMovesAreExplained(t *testing.T) {
	p := plank.MustParse(`
		. o . o-o
		  |
		S | o . o
		| |
		| o . o o
		|
		o . o . G`)
	for move, want := range map[games.Move]string{
		"a2a4-a2c2": "would cross the plank b1b3",
		"a2a4-c2e2": "cannot reach c2e2",
		"b1b3-a4c4": "cannot reach b1b3",
		"a2a4-d3e3": "does not fit",
		"a2a4-b2d2": "not a gap",
		"a2a4-b1b3": "has a plank already",
		"a4c4-a2c2": "has no plank",
		"a4a2-a4c4": "upper or left end first",
		"00-00":     "a move names",
		"":          "a move names",
	} {
		if _, err := p.After(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", move, err, want)
		}
	}
}

// bridge is a row of stumps with one plank, and the moves that take it across.
func bridge(n int) (plank.Position, []games.Move) {
	b := plank.Board{Rows: 10, Cols: n + 2, Goal: plank.Cell{Col: n + 1}}
	span := func(col int) plank.Span { return plank.Span{From: plank.Cell{Col: col}, To: plank.Cell{Col: col + 1}} }
	var moves []games.Move
	for col := range b.Cols {
		b.Stumps, moves = append(b.Stumps, plank.Cell{Col: col}), append(moves, plank.Carry(span(col), span(col+1)))
	}
	b.Planks = []plank.Span{span(0)}
	p, _ := plank.FromBoard(b)
	return p, moves[:n]
}

func TestLongSolutionReplays(t *testing.T) {
	p, moves := bridge(100_000)
	if err := solve.CheckSolution(p, moves...); err != nil {
		t.Error(err)
	}
}

func BenchmarkReplay(b *testing.B) {
	p, moves := bridge(100_000)
	for b.Loop() {
		_, _ = p.After(moves...)
	}
}

func BenchmarkRandom(b *testing.B) {
	for b.Loop() {
		plank.Random(seeded(1), 5, 7, 3)
	}
}
