package schaefer

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

func allVariants() (all []Variant) {
	for _, goal := range []Goal{Game, Seek, Avoid} {
		for bits := range 8 {
			all = append(all, Variant{goal, bits&1 != 0, bits&2 != 0, bits&4 != 0})
		}
	}
	return all
}

func mustSolve(ctx context.Context, t *testing.T, p Position) Result {
	t.Helper()
	result, err := p.Solve(ctx)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return result
}

func holdAgainstDefinition(t *testing.T, p Position) games.Verdict {
	t.Helper()
	got, want := mustSolve(t.Context(), t, p), mustSolve(games.WithPlainSearch(t.Context()), t, p)
	if got.Verdict != want.Verdict || !slices.Equal(got.Winning, want.Winning) {
		t.Fatalf("%v: got %v, want %v", p, got, want)
	}
	decision, err := p.Decide(t.Context())
	witnessed := slices.Contains(want.Winning, games.Move(decision.Witness)) || decision.Witness == "" && want.Winning == nil
	if err != nil || decision.Verdict != want.Verdict || !witnessed {
		t.Fatalf("%v: decided %v, %v; want %v", p, decision, err, want)
	}
	return want.Verdict
}

func TestEveryVariantAgainstTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, variant := range allVariants() {
		met := map[games.Verdict]int{}
		for range 400 {
			p := randomSample(random, variant, 1+random.IntN(7))
			if variant.Partizan && random.IntN(2) == 0 {
				p = p.Partizan(slices.DeleteFunc(p.Variables(), func(string) bool { return random.IntN(2) == 0 })...)
			}
			met[holdAgainstDefinition(t, p)]++
		}
		if min(met[games.Yes], met[games.No]) < 20 {
			t.Errorf("%+v: the answers are lopsided: %v", variant, met)
		}
	}
}

func TestClaimsAgainstTheDefinition(t *testing.T) {
	for p := range smallPositions {
		holdAgainstDefinition(t, p)
	}
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		width := 3 + random.IntN(2)
		p := Random(random, Variant{}, 8+random.IntN(3), (width-2)*(width-2)*(3+random.IntN(7)), width)
		holdAgainstDefinition(t, p.First(games.Player(random.IntN(2))))
	}
}

// The two searches share no pruning, so they can check each other beyond the reach
// of the definition. The second also runs on sets of another width.
func TestTheSearchesAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		p := Random(random, Variant{}, 12+random.IntN(3), 4+random.IntN(8), 3).First(games.Player(random.IntN(2)))
		meter := budget.Start(t.Context())
		got, _ := newClaimSearch(residues[[1]uint64]{numbering: number(p), meter: &meter}).solve(p)
		want, _ := newValueSearch(residues[[2]uint64]{numbering: number(p), meter: &meter}).solve(p)
		if got != want || meter.Err != nil {
			t.Fatalf("%v: %v wins, want %v (%v)", p, got, want, meter.Err)
		}
	}
}

// A tautology changes no value, but makes both values legal.
func TestClaimingLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	plain := games.WithPlainSearch(t.Context())
	for range 200 {
		p := Random(random, Variant{}, 6, 2+random.IntN(5), 2+random.IntN(2)).First(games.Player(random.IntN(2)))
		free := CNF(Game, append(slices.Clone(p.shared.Clauses), logic.Clause{1, -1}), p.Variables()...).First(p.mover)
		if got, want := mustSolve(plain, t, p), mustSolve(plain, t, free); got.Verdict != want.Verdict {
			t.Fatalf("%v: %v with claims, but %v with both values", p, got, want)
		}
	}
}

// inARow has a clause for each line of k cells on a board.
func inARow(rows, cols, k int) Position {
	var clauses logic.CNF
	for cell := range rows * cols {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			if r, c := cell/cols+(k-1)*step[0], cell%cols+(k-1)*step[1]; r < rows && 0 <= c && c < cols {
				var line logic.Clause
				for i := range k {
					line = append(line, logic.Literal(1+cell+i*(step[0]*cols+step[1])))
				}
				clauses = append(clauses, line)
			}
		}
	}
	return CNF(Game, clauses).First(False)
}

// triangles has a variable for each edge of a complete graph, and a clause for each
// triangle.
func triangles(n int) (clauses logic.CNF) {
	edge := func(u, v int) logic.Literal { return logic.Literal(v*(v-1)/2 + u + 1) }
	for w := range n {
		for v := range w {
			for u := range v {
				clauses = append(clauses, logic.Clause{edge(u, v), edge(u, w), edge(v, w)})
			}
		}
	}
	return clauses
}

func TestKnownGames(t *testing.T) {
	for name, c := range map[string]struct {
		position Position
		want     games.Verdict
	}{
		"Maker wins noughts and crosses":      {inARow(3, 3, 3), games.No},
		"Breaker wins 4 in a row on 4 × 4":    {inARow(4, 4, 4), games.Yes},
		"Breaker wins 5 in a row on 5 × 5":    {inARow(5, 5, 5), games.Yes},
		"Maker wins 3 in a row on 10 × 10":    {inARow(10, 10, 3), games.No},
		"Maker wins 3 in a row on 20 × 20":    {inARow(20, 20, 3), games.No},
		"Maker wins 3 in a row on 30 × 30":    {inARow(30, 30, 3), games.No},
		"Maker gets no triangle in K4":        {CNF(Game, triangles(4)).First(False), games.Yes},
		"Maker gets a triangle in K5":         {CNF(Game, triangles(5)).First(False), games.No},
		"the second avoids triangles in K5":   {DNF(Avoid, triangles(5)), games.No},
		"the first avoids triangles in K6":    {DNF(Avoid, triangles(6)), games.Yes},
		"the last to choose settles x ⊕ y":    {MustParse("(x ∨ y)(¬x ∨ ¬y)"), games.No},
		"a spare variable passes the turn":    {MustParse("(x ∨ y)(¬x ∨ ¬y); variables={x y z}"), games.Yes},
		"False is skipped":                    {MustParse("(x)(¬y); left={x y}; False to move"), games.Yes},
		"nobody can make the formula true":    {MustParse("seek DNF: ⊥; variables={a b c}"), games.Yes},
		"Left has run out of variables":       {MustParse("seek DNF: (a ∧ b ∧ c); left={a}"), games.No},
		"Left has just made the formula true": {MustParse("seek: (a); true={a}; variables={a b}; Right to move"), games.Yes},
		"the zero position":                   {Position{}, games.Yes},
	} {
		if got, err := c.position.Decide(t.Context()); got.Verdict != c.want || err != nil {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestBestPlayWinsAgainstEveryReply(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, variant := range allVariants() {
		p := randomSample(random, variant, 6)
		check, err := solve.CheckPlan(t.Context(), p, mustSolve(t.Context(), t, p).Verdict, solve.BestPlan(t.Context(), p))
		if err != nil || check.Verdict != games.Yes {
			t.Errorf("%v: %v, %v", p, check, err)
		}
	}
}

func TestSpentBudgetsGiveUnknown(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	small := games.WithMemory(t.Context(), 1<<14)
	huge := Random(rand.New(rand.NewPCG(6, 6)), Variant{}, 5000, 20000, 4)
	for _, p := range []Position{inARow(6, 6, 5), DNF(Avoid, triangles(8)), huge} {
		for _, ctx := range []context.Context{cancelled, small, games.WithPlainSearch(small)} {
			decision, err := p.Decide(ctx)
			result, solveErr := p.Solve(ctx)
			if !errors.Is(err, games.ErrUnknown) || !errors.Is(solveErr, games.ErrUnknown) || decision.Answer() != "unknown" || result.String() != "unknown" {
				t.Errorf("got %v, %v and %v, %v", decision, err, result, solveErr)
			}
		}
	}
}

func BenchmarkDecide(b *testing.B) {
	run := func(name string, positions ...Position) {
		b.Run(name, func(b *testing.B) {
			var nodes int64
			for b.Loop() {
				for _, p := range positions {
					decision, err := p.Decide(b.Context())
					if err != nil {
						b.Fatal(err)
					}
					nodes += decision.Nodes
				}
			}
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
		})
	}
	run("4 in a row on 5x5", inARow(5, 5, 4))
	run("5 in a row on 6x6", inARow(6, 6, 5))
	run("avoid triangles in K7", DNF(Avoid, triangles(7)))
	for _, c := range []struct {
		name                      string
		variant                   Variant
		variables, clauses, width int
	}{
		{"positive CNF", Variant{}, 30, 30, 4},
		{"CNF", Variant{Negations: true}, 16, 16, 4},
		{"partizan CNF", Variant{Negations: true, Partizan: true}, 16, 16, 5},
		{"avoid DNF", Variant{Goal: Avoid, DNF: true}, 40, 80, 2},
		{"seek DNF", Variant{Goal: Seek, DNF: true}, 30, 40, 3},
	} {
		random, positions := rand.New(rand.NewPCG(1, 0)), make([]Position, 5)
		for i := range positions {
			positions[i] = Random(random, c.variant, c.variables, c.clauses, c.width)
		}
		run(fmt.Sprintf("5 random %s %d", c.name, c.variables), positions...)
	}
}
