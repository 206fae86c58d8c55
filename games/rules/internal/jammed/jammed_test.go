package jammed

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/slide"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// drawn asks for the piece A to be shifted by up to two cells, and another to end where it began.
func drawn(random *rand.Rand, rule slide.Rule) slide.State {
	sizes := []slide.Size{{Rows: 1, Cols: 2}, {Rows: 2, Cols: 1}, {Rows: 1, Cols: 3}, {Rows: 3, Cols: 1}}
	l, empty := slide.Layout{Rows: 3, Cols: 4}, 2
	goal := slide.Goal{Label: slide.Red, Corner: slide.Cell{Row: 1, Col: 1 + random.IntN(2)}}
	if rule == slide.Lengthwise {
		l.Rows, l.Cols, empty = 5, 5, 5
	} else {
		sizes, goal.Corner.Row = append(sizes, slide.Size{Rows: 1, Cols: 1}), random.IntN(3)
	}
	l.Pieces = []slide.Piece{slide.Rectangle(slide.Red, slide.Cell{Row: 1}, sizes[0])}
	l = l.Strew(random, sizes, func(p slide.Piece, _, free int) bool { return free-len(p.Cells) >= empty })
	other := l.Pieces[1+random.IntN(len(l.Pieces)-1)]
	return slide.New(l, rule, goal, slide.Goal{Label: other.Label, Corner: other.Corner()})
}

func TestAgreesWithBreadthFirstSearch(t *testing.T) {
	random, searched := rand.New(rand.NewPCG(1, 1)), map[games.Verdict]int{}
	for i := range 1200 {
		s := drawn(random, slide.Rule(i%3))
		meter := budget.Start(t.Context())
		if _, alive := s.LowerBound(); alive && len(s.Switches(&meter).Clauses) > 30 {
			continue // it is slow where pieces roam
		}
		want, _ := solve.BreadthFirst(t.Context(), s)
		got, err := Solve(t.Context(), s)
		if err != nil || got.Verdict != want.Verdict || got.Verdict == games.Yes && solve.CheckSolution(s, got.Moves...) != nil {
			t.Fatalf("%v: got %v, %v, want %v", s.Layout(), got.Verdict, err, want.Verdict)
		}
		if got.Nodes > 0 {
			searched[got.Verdict]++
		}
	}
	if searched[games.Yes] < 50 || searched[games.No] < 10 {
		t.Errorf("too few needed a search: %v", searched)
	}
}

func TestOutOfBudgetIsUnknown(t *testing.T) {
	l, _ := slide.Alphabet{Empty: "."}.Read([]string{"AAB.", "..B.", "...."})
	s := slide.New(l, slide.Lengthwise, slide.Goal{Label: slide.Red, Corner: slide.Cell{Col: 2}})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, ctx := range []context.Context{cancelled, games.WithMemory(t.Context(), 100)} {
		if got, err := Solve(ctx, s); !errors.Is(err, games.ErrUnknown) || got.Verdict != games.Unknown {
			t.Errorf("got %v, %v", got.Verdict, err)
		}
	}
}
