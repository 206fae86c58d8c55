// Package gametest checks that a ruleset keeps the contracts of package games.
//
// The solvers trust a ruleset, so one that reuses a buffer or leaves a field
// out of its key can get wrong answers from them. [Impartial], [Partizan],
// [Scored] and [Puzzle] look for such faults in the positions reachable from the one given
// and from the type's own samples. They return an error that names each fault
// and a position that shows it, which suits both a test and a notebook cell.
package gametest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Report says what a check covered.
type Report struct {
	Positions, Moves int
	// Complete says that no reachable position or move was left out.
	Complete bool
	// Faults lists what is wrong, with at most one fault of each kind.
	Faults []Fault
}

func (r Report) String() string {
	covered := fmt.Sprintf("%d positions and %d moves", r.Positions, r.Moves)
	if !r.Complete {
		covered += " (more are reachable)"
	}
	if len(r.Faults) == 0 {
		return "no fault found in " + covered
	}
	lines := []string{"faults found in " + covered + ":"}
	for _, fault := range r.Faults {
		lines = append(lines, fault.Error())
	}
	return strings.Join(lines, "\n")
}

// Fault is one way in which a ruleset breaks a contract.
type Fault struct {
	Kind     string // a short fixed phrase, such as "reused buffer"
	Position string // as printed; empty for a fault of the type itself
	Detail   string
}

func (f Fault) Error() string {
	if f.Position == "" {
		return f.Kind + ": " + f.Detail
	}
	return fmt.Sprintf("%s at %s: %s", f.Kind, f.Position, f.Detail)
}

// Option widens a check.
type Option[G any] func(*checker[G])

// Parser has the check confirm that each position's printed form parses back.
func Parser[G any](parse func(text string) (G, error)) Option[G] {
	return func(c *checker[G]) { c.parse = parse }
}

// Also gives the check more positions to start from.
func Also[G any](positions ...G) Option[G] {
	return func(c *checker[G]) { c.starts = append(c.starts, positions...) }
}

// Impartial checks an impartial ruleset.
func Impartial[G games.Impartial[G]](ctx context.Context, start G, options ...Option[G]) (Report, error) {
	return check(ctx, kind[G]{
		methods:   []method[G]{{"Options", func(p G, yield func(G) bool) { p.Options(yield) }, moves[G], "Moves"}},
		twoPlayer: true,
	}, start, options)
}

// Partizan checks a partizan ruleset.
func Partizan[G games.Partizan[G]](ctx context.Context, start G, options ...Option[G]) (Report, error) {
	return check(ctx, kind[G]{methods: []method[G]{methodFor[G](games.Left), methodFor[G](games.Right)}, twoPlayer: true}, start, options)
}

// Puzzle checks a puzzle, with its bound, its way back and its own solver.
func Puzzle[G games.Puzzle[G]](ctx context.Context, start G, options ...Option[G]) (Report, error) {
	return check(ctx, kind[G]{
		methods:   []method[G]{{"Successors", func(p G, yield func(G) bool) { p.Successors(yield) }, moves[G], "Moves"}},
		state:     func(p G) string { return fmt.Sprint("solved: ", p.Solved()) },
		claims:    checkPuzzle[G],
		counted:   true,
		contracts: puzzleContracts[G](),
	}, start, options)
}

// kind is a kind of game, as far as the checks care.
type kind[G any] struct {
	methods []method[G] // one for each player with moves of its own
	// state is what matters about a position besides its moves. It may be nil.
	state     func(G) string
	twoPlayer bool           // and of normal play
	counted   bool           // it matters how many moves lead to like positions
	contracts []reflect.Type // optional ones, of this kind alone
	// claims checks the optional methods of any other kind, for about as long as so many moves take.
	claims func(c *checker[G], nodes []node[G], moves int)
}

type method[G any] struct {
	name string
	call func(p G, yield func(G) bool)
	// named returns the method that names the same moves, which may be nil.
	named     func(p G) iter.Seq2[games.Move, G]
	namedName string
}

func moves[G any](p G) iter.Seq2[games.Move, G] {
	if named, ok := optional.As[games.Named[G]](p); ok {
		return named.Moves
	}
	return nil
}

func methodFor[G games.Partizan[G]](player games.Player) method[G] {
	return method[G]{
		name:      fmt.Sprintf("OptionsFor(%v)", player),
		call:      func(p G, yield func(G) bool) { p.OptionsFor(player, yield) },
		namedName: fmt.Sprintf("MovesFor(%v)", player),
		named: func(p G) iter.Seq2[games.Move, G] {
			if named, ok := optional.As[games.NamedFor[G]](p); ok {
				return func(yield func(games.Move, G) bool) { named.MovesFor(player, yield) }
			}
			return nil
		},
	}
}

func check[G any](ctx context.Context, k kind[G], start G, options []Option[G]) (Report, error) {
	c := &checker[G]{ctx: ctx, kind: k, starts: []G{start}, faces: map[string]face{}, report: Report{Complete: true}}
	for _, option := range options {
		option(c)
	}
	stopped := c.run()
	errs := []error{stopped}
	for _, fault := range c.report.Faults {
		errs = append(errs, fault)
	}
	return c.report, errors.Join(errs...)
}
