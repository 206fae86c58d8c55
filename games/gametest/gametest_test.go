package gametest_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/solve"
)

func TestOurRulesets(t *testing.T) {
	report, err := gametest.Impartial(t.Context(), chomp.Bar(4, 5), gametest.Parser(chomp.Parse), gametest.Also(chomp.Rows(66, 2, 1), chomp.Bar(3, 9)))
	if err != nil || report.Positions < 1000 {
		t.Errorf("chomp: %v", report)
	}
	report, err = gametest.Impartial(t.Context(), geography.Random(games.Seeded(1), 9, 25), gametest.Parser(geography.Parse), gametest.Also(geography.Random(games.Seeded(2), 80, 90)))
	if err != nil || report.Positions < 200 {
		t.Errorf("geography: %v", report)
	}
}

func TestLargePositionsAreFollowedLessFar(t *testing.T) {
	report, err := gametest.Impartial(t.Context(), geography.Random(games.Seeded(1), 150, 450))
	if err != nil || report.Complete || report.Positions < 1000 || report.Positions > 5000 {
		t.Errorf("got %v, %v", report, err)
	}
}

// flawed is one heap of Nim, as a game of each kind, with the named flaw.
type flawed struct {
	heap []int
	flaw string
}

func (f flawed) String() string { return strconv.Itoa(f.heap[0]) }

func (f flawed) Options(yield func(flawed) bool) {
	sizes, buffer := make([]int, f.heap[0]), []int{0}
	for i := range sizes {
		sizes[i] = i
	}
	switch f.flaw {
	case "unsteady order":
		rand.Shuffle(len(sizes), func(i, j int) { sizes[i], sizes[j] = sizes[j], sizes[i] })
	case "changed receiver":
		f.heap[0] = 0
	case "panic":
		_ = sizes[2]
	}
	for i := 0; i < len(sizes); i++ {
		if f.flaw != "reused buffer" {
			buffer = []int{0}
		}
		buffer[0] = sizes[i]
		if !yield(flawed{buffer, f.flaw}) {
			if f.flaw != "ignored stop" {
				return
			}
			i-- // and so for ever
		}
	}
}

func (f flawed) OptionsFor(player games.Player, yield func(flawed) bool) {
	if player == games.Right {
		f.Options(yield)
	}
}

func (f flawed) MovesFor(player games.Player, yield func(games.Move, flawed) bool) {
	if player == games.Right {
		f.Moves(yield)
	}
}

func (f flawed) Components(yield func(flawed) bool) {
	if f.flaw == "components disagree" && f.heap[0] == 5 {
		_ = yield(flawed{[]int{1}, f.flaw}) && yield(flawed{[]int{2}, f.flaw})
	} else {
		yield(f)
	}
}

func (f flawed) Successors(yield func(flawed) bool) { f.Options(yield) }
func (f flawed) Solved() bool                       { return f.heap[0] == 0 }

func (f flawed) Moves(yield func(games.Move, flawed) bool) {
	f.Options(func(next flawed) bool {
		name := games.Move(next.String())
		switch f.flaw {
		case "moves disagree":
			next = f
		case "duplicate name":
			name = "0"
		case "unnamed move":
			name = name[:len(name)-min(next.heap[0], 1)]
		}
		return yield(name, next)
	})
}

func (f flawed) AppendKey(key []byte) []byte {
	switch f.flaw {
	case "keys merge positions":
		return append(key, byte(f.heap[0]%7))
	case "unsteady key":
		return []byte{byte(f.heap[0])}
	}
	return append(key, byte(f.heap[0]))
}

func (f flawed) Diagram() diagram.Diagram {
	var part diagram.Part
	if f.heap[0] > 0 || f.flaw == "diagram names no move" {
		part.Move = "0"
	}
	return diagram.Figure{Body: diagram.Row{diagram.Grid{Cells: []diagram.Cell{{Part: part}}}}}
}

func (f flawed) Specialist(context.Context) solve.Specialist[flawed] {
	size := func(p flawed, function string) (int, error) {
		switch f.flaw {
		case "specialised solver disagrees in " + function:
			return p.heap[0] % 8, nil
		case "specialised solver fails":
			return -1, errors.New("no")
		}
		return p.heap[0], nil
	}
	class := map[bool]solve.Class{true: solve.P, false: solve.N}
	return solve.Specialist[flawed]{
		Grundy: func(p flawed) (int, error) { return size(p, "Grundy") },
		Outcome: func(p flawed) (solve.Class, error) {
			n, err := size(p, "Outcome")
			return class[n == 0], err
		},
		Misere: func(p flawed) (solve.Class, error) {
			n, err := size(p, "Misere")
			return class[n == 1], err
		},
		Winning: func(p flawed, yield func(games.Move, flawed) bool) error {
			n, err := size(p, "Winning")
			_ = n > 0 && yield("0", flawed{[]int{0}, p.flaw})
			return err
		},
		Wins: func(p flawed, mover games.Player) (bool, error) {
			n, err := size(p, "Wins")
			return n > 0 && mover == games.Right, err
		},
		Value: func(p flawed) (cgt.Game, error) {
			n, err := size(p, "Value")
			return cgt.Integer(-n), err
		},
	}
}

func (f flawed) parse(text string) (flawed, error) {
	size, err := strconv.Atoi(text)
	if f.flaw == "text does not parse back" {
		size %= 8
	}
	return flawed{[]int{size}, f.flaw}, err
}

func wantFaults(t *testing.T, want ...string) func(gametest.Report, error) {
	return func(report gametest.Report, err error) {
		t.Helper()
		var got []string
		for _, fault := range report.Faults {
			got = append(got, fault.Kind)
		}
		if !slices.Equal(got, want) || (err == nil) != (want == nil) {
			t.Errorf("want %q, got %v (error %v)", want, report, err)
		}
	}
}

func TestEachFlawIsFoundAndNothingElse(t *testing.T) {
	anyKind := []string{"reused buffer", "changed receiver", "ignored stop", "unsteady order", "panic",
		"keys merge positions", "unsteady key", "text does not parse back"}
	named := []string{"moves disagree", "duplicate name", "unnamed move", "diagram names no move"}
	const in = "specialised solver disagrees in "
	solvers := []string{"specialised solver fails", "components disagree"}
	impartial, partizan := []string{in + "Grundy", in + "Outcome", in + "Misere", in + "Winning"}, []string{in + "Wins", in + "Value"}
	for _, flaw := range slices.Concat([]string{"none"}, anyKind, named, solvers, impartial, partizan) {
		start := func() flawed { return flawed{[]int{9}, flaw} }
		expect := func(found ...[]string) func(gametest.Report, error) {
			if slices.Contains(slices.Concat(found...), flaw) {
				kind, _, _ := strings.Cut(flaw, " in ")
				return wantFaults(t, kind)
			}
			return wantFaults(t)
		}
		parser := gametest.Parser(start().parse)
		expect(anyKind, named, solvers, impartial)(gametest.Impartial(t.Context(), start(), parser))
		expect(anyKind, named)(gametest.Puzzle(t.Context(), start(), parser))
		expect(anyKind, named, solvers, partizan)(gametest.Partizan(t.Context(), start(), parser))
	}
}

type over[G any] struct{}

func (over[G]) Options(func(G) bool) {}

type (
	wrongSignature  struct{ over[wrongSignature] }
	wrongCase       struct{ over[wrongCase] }
	misspelt        struct{ over[misspelt] }
	pointerReceiver struct{ over[pointerReceiver] }
	helper          struct{ over[helper] }
	unseeded        struct {
		over[unseeded]
		N uint64
	}
	unkeyed struct {
		over[unkeyed]
		Cells []int
	}
)

func (wrongSignature) Moves(func(string, wrongSignature) bool) {}
func (wrongCase) Appendkey(key []byte) []byte                  { return key }
func (misspelt) Diagramm() diagram.Diagram                     { return nil }
func (*pointerReceiver) AppendKey(key []byte) []byte           { return key }
func (h helper) Move(int) helper                               { return h }
func (unseeded) Samples() games.Samples[unseeded] {
	return games.Samples[unseeded]{Random: func(*rand.Rand) unseeded { return unseeded{N: rand.Uint64()} }}
}

// borrowing is a variant that inherits methods meant for Chomp.
type borrowing struct{ chomp.Position }

func (b borrowing) Options(yield func(borrowing) bool) {
	b.Position.Options(func(next chomp.Position) bool { return yield(borrowing{next}) })
}

func TestFaultsOfTheType(t *testing.T) {
	wantFaults(t)(gametest.Impartial(t.Context(), borrowing{chomp.Bar(2, 3)}))
	wantFaults(t, "mistyped Moves")(gametest.Impartial(t.Context(), wrongSignature{}))
	wantFaults(t, "mistyped AppendKey")(gametest.Impartial(t.Context(), wrongCase{}))
	wantFaults(t, "mistyped Diagram")(gametest.Impartial(t.Context(), misspelt{}))
	wantFaults(t, "mistyped AppendKey")(gametest.Impartial(t.Context(), pointerReceiver{}))
	wantFaults(t, "unseeded samples")(gametest.Impartial(t.Context(), unseeded{}))
	wantFaults(t, "no key")(gametest.Impartial(t.Context(), unkeyed{}))
	wantFaults(t)(gametest.Impartial(t.Context(), helper{}))
}

// ring can go round for ever, or has endless options if its size is 0.
type ring struct{ at, size int }

func (r ring) AppendKey(key []byte) []byte { return fmt.Append(key, r.at) }
func (r ring) Options(yield func(ring) bool) {
	if r.size > 0 {
		yield(ring{(r.at + 1) % r.size, r.size})
		return
	}
	for at := 0; yield(ring{at, 0}); {
		at++
	}
}

func TestReportSaysWhatWasCovered(t *testing.T) {
	if report, err := gametest.Impartial(t.Context(), ring{0, 5}); err != nil || report.String() != "no fault found in 5 positions and 5 moves" {
		t.Errorf("cycle: got %v, %v", report, err)
	}
	if report, err := gametest.Impartial(t.Context(), ring{}); err != nil || report.Complete {
		t.Errorf("endless options: got %v, %v", report, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if report, err := gametest.Impartial(ctx, ring{0, 5}); !errors.Is(err, games.ErrUnknown) || report.Complete {
		t.Errorf("cancelled: got %v, %v", report, err)
	}
}
