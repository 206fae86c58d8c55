// Package engine advances a pattern by tiles or by HashLife, whichever proves quicker.
package engine

import (
	"context"
	"math"
	"math/big"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/life/internal/quad"
	"github.com/gamenotes/gamenotes/games/rules/life/internal/rule"
	"github.com/gamenotes/gamenotes/games/rules/life/internal/tiles"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// State is a generation of a pattern.
type State struct {
	Cells quad.Tree
	Rule  rule.Rule
}

// Runner advances patterns within the limits of one context.
type Runner struct {
	budget.Meter
	memory int64
	plain  bool
}

// Start returns a runner for the limits in ctx.
func Start(ctx context.Context) *Runner {
	ctx = games.WithMemory(ctx, min(games.Memory(ctx), 1<<60)) // so that one byte more is too much
	return &Runner{budget.Start(ctx), games.Memory(ctx), games.PlainSearch(ctx)}
}

// run is the work on one pattern. It outlives a call, so that the next frame of an
// animation starts with its tiles laid out, or its futures known.
type run struct {
	*Runner
	State
	field   *tiles.Field // nil, or at State between calls
	hash    *quad.HashLife
	hashWon bool  // in the last call
	limit   int64 // the memory that field and hash were made for
}

// recent holds runs until the garbage collector wants their memory.
var recent sync.Pool

// Advance returns the state so many generations on. If it cannot, it sets r.Err.
func (r *Runner) Advance(s State, generations *big.Int) State {
	if !r.Live() || generations.Sign() == 0 {
		return s
	}
	if r.plain {
		return r.plainly(s, generations)
	}
	if s.Rule.After(2) != s.Rule {
		// The engines need a background that repeats. This one is lit once and for all.
		first := run{Runner: r, State: s}
		first.hashLife(big.NewInt(1), math.MaxInt64)
		if first.Rule == s.Rule {
			r.exhausted()
		}
		return r.Advance(first.State, new(big.Int).Sub(generations, big.NewInt(1)))
	}
	if generations.Cmp(big.NewInt(int64(s.clearance()))) <= 0 {
		plane := s
		plane.Rule.Width, plane.Rule.Height, plane.Rule.Torus = 0, 0, false
		return State{r.Advance(plane, generations).Cells, s.Rule}
	}
	work, _ := recent.Get().(*run)
	if work == nil || work.Rule != s.Rule || !work.Cells.Same(s.Cells) || work.limit != r.memory {
		work = &run{State: s, limit: r.memory}
	}
	if work.Runner = r; s.Rule.Finite() {
		work.onBoard(new(big.Int).Set(generations))
	} else {
		work.onPlane(new(big.Int).Set(generations))
	}
	if s, work.Runner = work.State, nil; r.Err == nil {
		recent.Put(work)
	}
	return s
}

// clearance returns for how many generations a finite board is sure to act as the plane.
func (s State) clearance() int {
	if !s.Rule.Finite() || s.Rule.B0() {
		return 0
	}
	board, bounds := s.Rule.Board(), s.Cells.Bounds()
	return min(bounds.Min.X-board.Min.X, bounds.Min.Y-board.Min.Y, board.Max.X-bounds.Max.X, board.Max.Y-bounds.Max.Y)
}

// exhausted stops for lack of memory, unless the runner has stopped already.
func (r *Runner) exhausted() { r.Reserve(r.memory + 1) }

// note records that so many bytes have been in use.
func (r *Runner) note(bytes int64) {
	if bytes = min(bytes, r.memory); r.Reserve(bytes) {
		r.Release(bytes)
	}
}

// after returns r with the background of a positive number of generations later.
func after(r rule.Rule, generations *big.Int) rule.Rule {
	return r.After(2 + int64(generations.Bit(0)))
}
