package life

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Shot says what a film shows.
type Shot struct {
	From, To int // the first and last generations
	// Every is the number of generations between frames. If it is 0, it is the least that
	// gives at most 240 frames after the first.
	Every int
	// Window is the part of the board to show. If it is zero, it is a finite board, or else
	// it holds the live cells of every frame.
	Window Rect
}

const (
	usualSteps = 240
	mostSteps  = 10_000
)

// Film returns an animation of so many generations, in a window that holds them all.
func (p Pattern) Film(ctx context.Context, generations int) (diagram.Film, error) {
	return p.FilmOf(ctx, Shot{To: generations})
}

// FilmOf returns an animation of part of a run or of the board. It has at most 10,001 frames.
func (p Pattern) FilmOf(ctx context.Context, shot Shot) (diagram.Film, error) {
	generations, err := shot.generations(usualSteps)
	if err != nil {
		return diagram.Film{}, err
	}
	const bytesPerSquare = 48
	type frame struct {
		Pattern
		caption string
	}
	var frames []frame
	m, window := budget.Start(ctx), shot.Window
	err = p.visit(ctx, generations, func(generation int, q Pattern) error {
		caption := fmt.Sprintf("Generation %d: population %v", generation, q.Population())
		if q.Population() == nil {
			caption = fmt.Sprintf("Generation %d: infinite population", generation)
		}
		switch {
		case shot.Window != Rect{}:
			q = q.Within(window)
			caption += fmt.Sprintf(", with %v in view", q.Population())
		case !q.cells.Near():
			return fmt.Errorf("at generation %d a cell lies beyond ±2^61: give the film a window", generation)
		default:
			window = window.Union(q.Bounds())
		}
		frames = append(frames, frame{q, caption})
		m.Reserve(bytesPerSquare * int64(q.cells.Size()))
		return m.Err
	})
	if err != nil {
		return diagram.Film{}, err
	}
	if board, finite := p.Board(); shot.Window == (Rect{}) && finite {
		window = board
	} else if shot.Window == (Rect{}) {
		window = window.Grow(1)
	}
	if !inRange(window.X, window.Y, window.Width, window.Height) {
		return diagram.Film{}, fmt.Errorf("the run covers %+v, beyond the limit of 2^60: give the film a window", window)
	}
	film := diagram.Film{Length: len(frames), Rate: 10, Frame: func(i int) (diagram.Diagram, string) {
		return frames[i].frame(window), frames[i].caption
	}}
	if len(generations) > 1 && generations[1]-generations[0] > 1 {
		film.Title = fmt.Sprintf("One generation in %d", generations[1]-generations[0])
	}
	return film, nil
}

// generations returns those that are shown: evenly spaced ones from the first, and the last.
func (s Shot) generations(steps int) ([]int, error) {
	w := s.Window
	switch {
	case s.From < 0 || s.To < s.From:
		return nil, fmt.Errorf("cannot run from generation %d to %d: Life starts at 0 and does not go backwards", s.From, s.To)
	case s.Every < 0:
		return nil, fmt.Errorf("cannot show a frame every %d generations", s.Every)
	case s.Every > 0 && (s.To-s.From-1)/s.Every >= mostSteps:
		return nil, fmt.Errorf("generations %d to %d in steps of %d are more than %d frames", s.From, s.To, s.Every, mostSteps+1)
	case w != Rect{} && (min(w.Width, w.Height) < 1 || !inRange(w.X, w.Y, w.Width, w.Height)):
		return nil, fmt.Errorf("the window %+v must have a positive width and height, and numbers within ±2^60", w)
	}
	every := cmp.Or(s.Every, (s.To-s.From-1)/steps+1)
	var shown []int
	for generation := s.From; generation < s.To; generation += min(every, s.To-generation) {
		shown = append(shown, generation)
	}
	return append(shown, s.To), nil
}

// visit runs p to each of some increasing generations in turn.
func (p Pattern) visit(ctx context.Context, generations []int, see func(generation int, q Pattern) error) (err error) {
	reached := 0
	for _, generation := range generations {
		if ctx.Err() != nil {
			return budget.Interrupted(ctx)
		}
		if p, err = p.Run(ctx, generation-reached); err != nil {
			return err
		}
		if err = see(generation, p); err != nil {
			return err
		}
		reached = generation
	}
	return nil
}

// frame draws every cell for as long as each can have a pixel, since a player can zoom in.
func (p Pattern) frame(window Rect) diagram.Diagram {
	const longestExact = 1750
	if max(window.Width, window.Height) > longestExact {
		return p.Window(window)
	}
	grid := diagram.Grid{Rows: window.Height, Cols: window.Width, Ground: diagram.White}
	grid.Paint = make([]diagram.Colour, grid.Rows*grid.Cols)
	for at := range p.Within(window).Cells() {
		grid.Paint[(at.Y-window.Y)*grid.Cols+at.X-window.X] = diagram.Black
	}
	return grid
}
