package discs

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/othello"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Works returns a check of a tile, which audits the boards of some positions. Between them
// these must take each of its exits, and each entry on a first visit and on any second.
func (t *Tile) Works(positions ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		seen := map[use]bool{}
		for _, text := range positions {
			p, err := geography.Parse(text)
			if err == nil {
				err = audit(ctx, p, seen)
			}
			if err != nil {
				return fmt.Errorf("on the board for %s: %w", text, err)
			}
		}
		for _, u := range t.uses() {
			if !seen[u] {
				return fmt.Errorf("no board tries its %s %d", u.kind, u.port)
			}
		}
		return nil
	}
}

// use is one way through a port of a tile.
type use struct {
	tile *Tile
	kind string
	port int
}

const (
	leaving  = "exit"
	entering = "entry"
	repeated = "second visit by entry"
)

func (t *Tile) uses() (all []use) {
	for port := range t.exits {
		all = append(all, use{t, leaving, port})
	}
	for port := range t.entries {
		all = append(all, use{t, entering, port})
		if len(t.entries) > 1 {
			all = append(all, use{t, repeated, port})
		}
	}
	return all
}

// audit follows every proper play on the board for p, under the rules of Othello. Black must
// never have another move, every other move of White's must lose at once, and each play
// must end in a win for the side that its last tile names.
func audit(ctx context.Context, p geography.Position, seen map[use]bool) error {
	b, err := newPlan(p)
	if err != nil {
		return err
	}
	return auditor{ctx, seen}.leave(b.position(), b.nodes[0], map[*node]bool{})
}

type auditor struct {
	ctx  context.Context
	seen map[use]bool
}

// leave follows each wire out of a tile.
func (a auditor) leave(p othello.Position, from *node, visited map[*node]bool) error {
	var choices []games.Move
	for _, w := range from.wires {
		choices = append(choices, w.moves(visited[w.to])[0])
	}
	for _, w := range from.wires {
		again, arrival := visited[w.to], entering
		if again {
			arrival = repeated
		}
		a.seen[use{from.Tile, leaving, w.exit}] = true
		a.seen[use{w.to.Tile, arrival, w.entry}] = true
		after, err := a.follow(p, w.moves(again), choices)
		switch {
		case err != nil:
		case again || len(w.to.wires) == 0:
			err = ends(after, w.to.winner)
		default:
			further := maps.Clone(visited)
			further[w.to] = true
			err = a.leave(after, w.to, further)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// follow makes proper moves, of which the first is one of some choices.
func (a auditor) follow(p othello.Position, moves, choices []games.Move) (_ othello.Position, err error) {
	for i, move := range moves {
		if a.ctx.Err() != nil {
			return p, budget.Interrupted(a.ctx)
		}
		if i > 0 {
			choices = moves[i : i+1]
		}
		if err := only(p, choices); err != nil {
			return p, err
		}
		if p, err = p.After(move); err != nil {
			return p, err
		}
	}
	return p, nil
}

// only checks that Black has no move but the proper ones, or that White has no other good one.
func only(p othello.Position, proper []games.Move) error {
	for move, after := range p.Moves {
		switch {
		case slices.Contains(proper, move):
		case p.Mover() == games.Left:
			return fmt.Errorf("the move %s is open to Black, besides %v", move, proper)
		case !winsAtOnce(after):
			return fmt.Errorf("no threat line punishes White's %s, in place of %v", move, proper)
		}
	}
	return nil
}

// winsAtOnce reports whether Black has a move that takes over half of the board for good.
func winsAtOnce(p othello.Position) bool {
	for after := range p.Continuations {
		if low, _ := after.ScoreRange(); low > 0 {
			return true
		}
	}
	return false
}

// ends checks the position after the last proper move.
func ends(p othello.Position, winner games.Player) error {
	over := true
	for move, after := range p.Moves {
		over = false
		switch {
		case winner == games.Left:
			if p.Mover() != games.Right || !winsAtOnce(after) {
				return fmt.Errorf("at the end, %s escapes Black's threat", move)
			}
		case p.Mover() == games.Left && move != othello.Pass:
			return fmt.Errorf("at the end, Black can still play %s", move)
		default:
			if err := ends(after, winner); err != nil {
				return err
			}
		}
	}
	if score := p.Score(); over && (score == 0 || score > 0 != (winner == games.Left)) {
		return errors.New("the wrong side has more discs at the end")
	}
	return nil
}
