package patience

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/klondike"
	"github.com/gamenotes/gamenotes/games/rules/mahjong"
	"github.com/gamenotes/gamenotes/games/rules/sat"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// A Gadget is a claim about both constructions, with formulas that exercise it.
type Gadget struct {
	Claim    string
	formulas []string
}

// Gadgets are checked by trying every play up to the end of the spine's clauses.
var Gadgets = []Gadget{
	{"a variable opens either literal, and never both", []string{"(x)", "(¬x)", "(x)(¬x)"}},
	{"an open literal serves all its clauses, and a shut one none", []string{"(x)(x)(x)", "(¬x)(¬x)(¬x)", "(x)(x)(x)(¬x)", "(x ∨ y)(x ∨ y)(¬x ∨ ¬y)"}},
	{"a clause lets the spine through exactly if a literal is open", []string{"(x ∨ y)", "(¬x ∨ ¬y)", "(x ∨ y ∨ z)", "(¬x ∨ ¬y ∨ ¬z)", "(x ∨ ¬y ∨ z)"}},
}

// InMahjong checks the gadget under the rules of Mahjong solitaire.
func (g Gadget) InMahjong(ctx context.Context) error {
	return g.check(func(f sat.Formula) (map[string]bool, error) {
		m := NewMahjong(f)
		return modelsAtGate(ctx, m.Position(), m.Model, func(p mahjong.Position) bool {
			return !slices.ContainsFunc(p.Tiles(), func(t mahjong.Tile) bool { return t.Place == m.spine[m.gate-1] })
		})
	})
}

// InKlondike checks the gadget under the rules of Klondike.
func (g Gadget) InKlondike(ctx context.Context) error {
	return g.check(func(f sat.Formula) (map[string]bool, error) {
		k := NewKlondike(f)
		return modelsAtGate(ctx, k.Position(), k.Model, func(p klondike.Position) bool { return len(p.Deal().Foundations) > 0 })
	})
}

// check wants the plays that pass the gate to read back as all the models, and nothing else.
func (g Gadget) check(atGate func(sat.Formula) (map[string]bool, error)) error {
	for _, text := range g.formulas {
		f := sat.MustParse(text)
		passed, err := atGate(f)
		if err != nil {
			return err
		}
		for values := range 1 << len(f.Variables()) {
			var assignment []games.Move
			for i, v := range f.Variables() {
				assignment = append(assignment, games.Move(sat.Literal{Variable: v, Negated: values>>i&1 == 0}.String()))
			}
			falsified := slices.ContainsFunc(f.Clauses(), func(c sat.Clause) bool {
				return !slices.ContainsFunc(c.Literals, func(l sat.Literal) bool { return l.MadeTrue(assignment) })
			})
			if passes := passed[fmt.Sprint(assignment)]; passes == falsified {
				return fmt.Errorf("in %s, whether %v gets through the spine is %t", f, assignment, passes)
			}
		}
	}
	return nil
}

type playable[P any] interface {
	games.Named[P]
	games.Keyed
}

// modelsAtGate tries every play until the gate opens, and returns what those plays read back as.
func modelsAtGate[P playable[P]](ctx context.Context, start P, model func([]games.Move) []games.Move, open func(P) bool) (map[string]bool, error) {
	models, seen := map[string]bool{}, map[string]bool{}
	var visit func(p P, play []games.Move)
	visit = func(p P, play []games.Move) {
		read := fmt.Sprint(model(play))
		key := string(p.AppendKey([]byte(read)))
		switch {
		case seen[key] || ctx.Err() != nil:
		case open(p):
			models[read] = true
		default:
			seen[key] = true
			for move, next := range p.Moves {
				visit(next, append(play, move))
			}
		}
	}
	if visit(start, nil); ctx.Err() != nil {
		return nil, budget.Interrupted(ctx)
	}
	return models, nil
}
