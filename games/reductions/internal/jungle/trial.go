package jungle

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/reductions/internal/claims"
	"github.com/gamenotes/gamenotes/games/rules/doushouqi"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// A bench is a gadget alone, with a cell beyond each port. Each has rows of its own, and a second
// cell behind it for a second lion.
const benchTop = 8

var (
	benchShape = board.Blank(benchTop+14, 12)
	benchCat   = board.Cell{Row: benchTop + 13, Col: 10}
)

func (g *Gadget) inCell(port int) board.Cell { return board.Cell{Row: 1 + 3*port, Col: g.in[port]} }

func (g *Gadget) outCell(port int) board.Cell {
	return board.Cell{Row: benchTop + 4 + 3*port, Col: g.out[port]}
}

var north, south = board.Cell{Row: -1}, board.Cell{Row: 1}

// bench returns the gadget with so many lions at each input. Roomy gives each port its second cell.
func (g *Gadget) bench(supply []int, roomy bool) scene {
	s := newScene()
	s.draw(board.Cell{Row: benchTop}, g.picture...)
	s.draw(benchCat, "c.")
	for port, lions := range supply {
		if s.draw(g.inCell(port), ".L"[min(lions, 1):][:1]); roomy {
			s.draw(g.inCell(port).Plus(north, 1), ".L"[lions/2:][:1])
		}
	}
	for port := range g.out {
		if s.draw(g.outCell(port), "."); roomy {
			s.draw(g.outCell(port).Plus(south, 1), ".")
		}
	}
	return s
}

func lionsAt(p doushouqi.Position, cells ...board.Cell) (count int) {
	words := strings.Fields(strings.ReplaceAll(p.String(), ";", ""))
	for _, c := range cells {
		if slices.Contains(words, string(lion)+benchShape.Name(c)) {
			count++
		}
	}
	return count
}

// Verify tries each gadget with every supply of lions. Against Black's strategy, no moves of White's
// may get more lions out than she has paid for, or back than she sent. And against every move
// of Black's, her strategy must get out those that she may.
func Verify(ctx context.Context) error {
	for _, g := range []*Gadget{variable, source, choice, and, or, split, relay} {
		for _, supply := range g.supplies {
			if ctx.Err() != nil {
				return budget.Interrupted(ctx)
			}
			if err := g.verify(supply); err != nil {
				return fmt.Errorf("%q with %v lions: %w", g.picture, supply, err)
			}
		}
	}
	return nil
}

func (g *Gadget) verify(supply []int) error {
	start := doushouqi.MustParse(g.bench(supply, true).text(benchShape))
	seen := map[string]bool{}
	for queue := []doushouqi.Position{start}; len(queue) > 0; queue = queue[1:] {
		if err := g.audit(queue[0], supply); err != nil {
			return err
		}
		for move, moved := range queue[0].Moves {
			next := answered(moved, benchShape, move)
			if key := string(next.AppendKey(nil)); !seen[key] {
				seen[key], queue = true, append(queue, next)
			}
		}
	}
	if slices.Contains(supply, 2) {
		return nil
	}
	start = doushouqi.MustParse(g.bench(supply, false).text(benchShape))
	for wanted := 1; wanted < 1<<len(g.out); wanted++ {
		if _, wins := g.strategy(wanted)[string(start.AppendKey(nil))]; !wins && wanted&1+wanted>>1 <= g.yield(supply) {
			return fmt.Errorf("no strategy gets a lion to each of the outputs %02b", wanted)
		}
	}
	return nil
}

func (g *Gadget) audit(p doushouqi.Position, supply []int) error {
	out, spent := 0, slices.Clone(supply)
	for port := range g.out {
		out += lionsAt(p, g.outCell(port), g.outCell(port).Plus(south, 1))
	}
	for port := range g.in {
		spent[port] -= lionsAt(p, g.inCell(port), g.inCell(port).Plus(north, 1))
	}
	if out > g.yield(spent) || slices.ContainsFunc(spent, func(lions int) bool { return lions < 0 }) {
		return fmt.Errorf("%d lions are out for %v spent, in %v", out, spent, p)
	}
	return nil
}

// capture returns the mover's move that takes the animal that has just moved, or "".
func capture(p doushouqi.Position, shape board.Board, last games.Move) games.Move {
	prey := "-" + shape.Name(claims.Cells(shape, last)[1])
	for move := range p.Moves {
		if strings.HasSuffix(string(move), prey) {
			return move
		}
	}
	return ""
}

// lastMove is the cat's, which lives in the last row.
func lastMove(p doushouqi.Position) (last games.Move) {
	for move := range p.Moves {
		last = move
	}
	return last
}

func moved(p doushouqi.Position, wanted games.Move) (doushouqi.Position, bool) {
	for move, next := range p.Moves {
		if move == wanted {
			return next, true
		}
	}
	return p, false
}

// answered has Black take the lion that has just moved, or else mark time.
func answered(p doushouqi.Position, shape board.Board, last games.Move) doushouqi.Position {
	next, took := moved(p, capture(p, shape, last))
	if !took {
		next, _ = moved(p, lastMove(p))
	}
	return next
}

// strategy returns White's move in each position of the bench from which she can force a lion to
// each of some outputs. Where they are there already, the move is "".
func (g *Gadget) strategy(wanted int) map[string]games.Move {
	stored, _ := g.strategies.LoadOrStore(wanted, sync.OnceValue(func() map[string]games.Move { return g.solve(wanted) }))
	table, _ := stored.(func() map[string]games.Move)
	return table()
}

// turn is a move of White's, with the keys of the positions that Black can make of it.
type turn struct {
	move    games.Move
	replies []string
}

func (g *Gadget) solve(wanted int) map[string]games.Move {
	var targets []board.Cell
	for port := range g.out {
		if wanted>>port&1 == 1 {
			targets = append(targets, g.outCell(port))
		}
	}
	won, turns := map[string]games.Move{}, map[string][]turn{}
	for queue := g.starts(); len(queue) > 0; queue = queue[1:] {
		key := string(queue[0].AppendKey(nil))
		if _, seen := turns[key]; seen {
			continue
		}
		if turns[key] = nil; lionsAt(queue[0], targets...) == len(targets) {
			won[key] = ""
		}
		for move, next := range queue[0].Moves {
			t := turn{move: move}
			for reply := range next.Continuations {
				t.replies, queue = append(t.replies, string(reply.AppendKey(nil))), append(queue, reply)
			}
			turns[key] = append(turns[key], t)
		}
	}
	open := func(key string) bool {
		_, ok := won[key]
		return !ok
	}
	for { // a round at a time, so that each move brings the end nearer
		round := map[string]games.Move{}
		for key, options := range turns {
			if i := slices.IndexFunc(options, func(t turn) bool { return !slices.ContainsFunc(t.replies, open) }); i >= 0 && open(key) {
				round[key] = options[i].move
			}
		}
		if len(round) == 0 {
			return won
		}
		maps.Copy(won, round)
	}
}

// starts returns the benches with the cat on either of its cells, so that where it is never matters.
func (g *Gadget) starts() (all []doushouqi.Position) {
	for _, supply := range g.supplies {
		for _, cats := range []string{"c.", ".c"} {
			s := g.bench(supply, false)
			delete(s.animals, benchCat)
			s.draw(benchCat, cats)
			all = append(all, doushouqi.MustParse(s.text(benchShape)))
		}
	}
	return all
}
