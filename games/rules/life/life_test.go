package life_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/life"
)

var (
	_ games.Simulation[life.Pattern] = life.Pattern{}
	_ games.Decider                  = life.Pattern{}
	_ games.Decider                  = life.Query{}
	_ games.Result                   = life.Fate{}
	_ games.Result                   = life.Census{}
)

var (
	aGlider    = life.MustParse("bo$2bo$3o!")
	rPentomino = life.MustParse("b2o$2o$bo!")
	acorn      = life.MustParse("bo$3bo$2o2b3o!")
	gosperGun  = life.MustParse("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!")
)

func run(t testing.TB, p life.Pattern, generations int) life.Pattern {
	t.Helper()
	later, err := p.Run(t.Context(), generations)
	if err != nil {
		t.Fatal(err)
	}
	return later
}

func twoTo(n uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), n) }

// solid returns a macrocell file for a full square of side 2^level.
func solid(level int) string {
	text := []byte("[M2]\n" + strings.Repeat("********$", 8) + "\n")
	for l := 4; l <= level; l++ {
		text = fmt.Appendln(text, l, l-3, l-3, l-3, l-3)
	}
	return string(text)
}

func TestEditsAgreeWithListsOfCells(t *testing.T) {
	coordinate := rapid.OneOf(rapid.IntRange(-40, 40), rapid.IntRange(-1<<58, 1<<58))
	cell := rapid.Custom(func(t *rapid.T) life.Cell { return life.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")} })
	rapid.Check(t, func(t *rapid.T) {
		cells, others, by := rapid.SliceOf(cell).Draw(t, "cells"), rapid.SliceOf(cell).Draw(t, "others"), cell.Draw(t, "by")
		p, q, window := life.FromCells(cells...), life.FromCells(others...), life.Rect{X: by.X, Y: by.Y, Width: 50, Height: 1 << 57}
		each := func(move func(c life.Cell) (life.Cell, bool)) life.Pattern {
			var moved []life.Cell
			for _, c := range cells {
				if to, kept := move(c); kept {
					moved = append(moved, to)
				}
			}
			return life.FromCells(moved...)
		}
		var bounds life.Rect
		for _, c := range cells {
			bounds = bounds.Union(life.Rect{X: c.X, Y: c.Y, Width: 1, Height: 1})
		}
		for name, pair := range map[string][2]life.Pattern{
			"Shift":     {p.Shift(by.X, by.Y), each(func(c life.Cell) (life.Cell, bool) { return life.Cell{X: c.X + by.X, Y: c.Y + by.Y}, true })},
			"Rotate":    {p.Rotate(-3), each(func(c life.Cell) (life.Cell, bool) { return life.Cell{X: -c.Y, Y: c.X}, true })},
			"Mirror":    {p.Mirror(), each(func(c life.Cell) (life.Cell, bool) { return life.Cell{X: -c.X, Y: c.Y}, true })},
			"Within":    {p.Within(window), each(func(c life.Cell) (life.Cell, bool) { return c, window.Contains(c) })},
			"Without":   {p.Without(q), each(func(c life.Cell) (life.Cell, bool) { return c, !slices.Contains(others, c) })},
			"Alive":     {p.Without(q), each(func(c life.Cell) (life.Cell, bool) { return c, !q.Alive(c.X, c.Y) })},
			"Union":     {life.Union(p, q), life.FromCells(slices.Concat(cells, others)...)},
			"Cells":     {life.FromCells(slices.Collect(p.Cells())...), p},
			"String":    {life.MustParse(p.String()), p},
			"Macrocell": {life.MustParse(p.Macrocell()), p},
		} {
			if !pair[0].Equal(pair[1]) {
				t.Fatalf("%s: got %v, want %v", name, pair[0], pair[1])
			}
		}
		if p.Bounds() != bounds || p.Population().Int64() != int64(len(slices.Collect(p.Cells()))) {
			t.Fatalf("bounds %v, want %v; population %v", p.Bounds(), bounds, p.Population())
		}
	})
}

func TestShiftWrapsOnATorus(t *testing.T) {
	p := aGlider.Under("B3/S23:T9,7")
	for cells := range 70 {
		if got, want := p.Shift(cells, cells), run(t, p, 4*cells); !got.Equal(want) {
			t.Fatalf("%d cells: got %v, want %v", cells, got, want)
		}
	}
}

func TestMisuseSaysWhy(t *testing.T) {
	lit := run(t, aGlider.Under("B03/S23"), 1)
	for want, misuse := range map[string]func(){
		"do not fit":          func() { aGlider.Under("B3/S23:P8,8").Shift(2, 0) },
		"Generations":         func() { aGlider.Under("B3/S23/4") },
		"one pattern has":     func() { life.Union(aGlider, aGlider.Under("B36/S23")) },
		"infinitely many":     func() { lit.Cells() },
		"limit of 2^60":       func() { life.FromCells(life.Cell{X: 1 << 61}) },
		"ask for Size":        func() { life.MustParse(solid(70)).Bounds() },
		"must be positive":    func() { aGlider.Window(life.Rect{}) },
		"must be from 1 to 1": func() { life.Random(games.Seeded(1), 0, 5) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			misuse()
		}()
	}
}

func gridOf(d diagram.Diagram) diagram.Grid {
	if figure, ok := d.(diagram.Figure); ok {
		return gridOf(figure.Body)
	}
	grid, _ := d.(diagram.Grid)
	return grid
}

func TestPictures(t *testing.T) {
	window := life.Rect{X: -21, Y: -13, Width: 45, Height: 30}
	for _, p := range []life.Pattern{life.Random(games.Seeded(1), 60, 60), run(t, acorn.Under("B03/S23"), 9), {}} {
		grid := gridOf(p.Window(window))
		for i, colour := range grid.Paint {
			black := colour == diagram.Black || colour == diagram.Plain && grid.Ground == diagram.Black
			if grid.Rows != 30 || grid.Cols != 45 || black != p.Alive(window.X+i%45, window.Y+i/45) {
				t.Fatalf("square %d of %d × %d is wrong", i, grid.Rows, grid.Cols)
			}
		}
	}
	far, _ := life.Union(aGlider, aGlider.Rotate(2).Shift(-9, -9)).RunBig(t.Context(), twoTo(900))
	drawn := gridOf(far.Diagram())
	top, bottom := 3*drawn.Cols, len(drawn.Paint)-3*drawn.Cols
	if !slices.Contains(drawn.Paint[:top], diagram.Black) || !slices.Contains(drawn.Paint[bottom:], diagram.Black) || slices.Max(drawn.Paint[top:bottom]) != diagram.Plain {
		t.Error("two gliders that have flown apart are not at the top and the bottom")
	}
	if grid := gridOf(life.MustParse(solid(1024)).Diagram()); grid.Rows > 512 || grid.Paint[len(grid.Paint)/2+grid.Cols/4] != diagram.Black {
		t.Errorf("a solid square is drawn in %d rows, or is not black", grid.Rows)
	}
	ring := gridOf(life.Query{Pattern: aGlider, Cell: life.Cell{X: 7, Y: -4}}.Diagram()).Pieces[0]
	if ring.Row != 0 || ring.Col != 8 {
		t.Errorf("the ring is at %+v", ring)
	}
}
