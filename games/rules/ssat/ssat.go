// Package ssat is stochastic satisfiability (Papadimitriou 1985).
//
// The variables are set in order: by player 0, who wants the clauses satisfied, by chance, or by player 1, who does not.
package ssat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/rules/internal/matrix"
	"github.com/gamenotes/gamenotes/games/solve"
)

// Formula is a formula with some of its variables set.
type Formula struct {
	statements []string // those before the clauses
	names      []string
	movers     []games.Player
	truths     []*big.Rat // how likely chance is to make each variable true
	threshold  *big.Rat
	clauses    matrix.Matrix

	play history.Play
	set  int
	open matrix.Matrix // the clauses not yet satisfied
}

// Parse reads statements that end with the clauses, as in
//
//	exists x; random y; random z 1/3; forall w; at least 2/3; (x | y)(!x | z | w)
//
// A random variable is true half the time, unless its statement ends with a probability. The threshold is 1/2 if none is given.
func Parse(text string) (Formula, error) {
	return history.Parse(text, func(settings string) (f Formula, err error) {
		all, scope := lines.Of(settings, ";"), matrix.Scope{}
		if len(all) == 0 {
			return f, errors.New("there is no formula")
		}
		f.threshold = big.NewRat(1, 2)
		for _, line := range all[:len(all)-1] {
			if err := f.declare(scope, strings.Fields(line.Text)); err != nil {
				return Formula{}, line.Errorf("%v", err)
			}
		}
		last := all[len(all)-1]
		if f.clauses, err = scope.Parse(last.Text); err != nil {
			return Formula{}, last.Errorf("%v", err)
		}
		f.open = f.clauses
		return f, nil
	})
}

func probability(text string) (*big.Rat, error) {
	p, err := tree.ParseNumber(text)
	if err == nil && (p.Sign() < 0 || p.Cmp(big.NewRat(1, 1)) > 0) {
		err = fmt.Errorf("%s is not a probability", text)
	}
	return p, err
}

func (f *Formula) declare(scope matrix.Scope, words []string) (err error) {
	words[0] = strings.ToLower(words[0])
	statement, last, truth := strings.Join(words, " "), words[len(words)-1], big.NewRat(1, 2)
	f.statements = append(f.statements, statement)
	if strings.EqualFold(statement, "at least "+last) {
		f.threshold, err = probability(last)
		return err
	}
	mover, known := map[string]games.Player{"exists": 0, "forall": 1, "random": games.Chance}[words[0]]
	if !known {
		return fmt.Errorf(`%.60q does not start with "exists", "random", "forall" or "at least"; the clauses go last, on one line`, statement)
	}
	if mover == games.Chance && strings.ContainsAny(last[:1], "-.0123456789") {
		if truth, err = probability(last); err != nil {
			return err
		}
		words = words[:len(words)-1]
	}
	for _, name := range words[1:] {
		if f.names, err = scope.Declare(f.names, name); err != nil {
			return err
		}
		f.movers, f.truths = append(f.movers, mover), append(f.truths, truth)
	}
	return nil
}

// MustParse is like [Parse], but panics on an error.
func MustParse(text string) Formula { return history.Must(Parse(text)) }

func (f Formula) String() string {
	return f.play.From(strings.Join(append(slices.Clip(f.statements), f.clauses.Text(f.names)), "; "))
}

// AppendKey has what is left of the clauses, and not how that came about.
func (f Formula) AppendKey(key []byte) []byte { return fmt.Append(key, f.set, f.open) }

// Mover is whoever sets the next variable.
func (f Formula) Mover() games.Player { return f.movers[f.set] }

// Odds are those of true and of false.
func (f Formula) Odds() []*big.Rat {
	return []*big.Rat{f.truths[f.set], new(big.Rat).Sub(big.NewRat(1, 1), f.truths[f.set])}
}

// Moves yields x and !x for the next variable x, until the clauses are settled.
func (f Formula) Moves(yield func(games.Move, Formula) bool) {
	if len(f.open) == 0 || slices.ContainsFunc(f.open, func(clause []matrix.Literal) bool { return len(clause) == 0 }) {
		return
	}
	for _, value := range []bool{true, false} {
		next, move := f, games.Move(matrix.Set(f.names[f.set], value))
		next.play, next.set, next.open = f.play.Then(move), f.set+1, nil
		for _, clause := range f.open {
			if !slices.Contains(clause, matrix.Literal{Variable: f.set, Negated: !value}) {
				next.open = append(next.open, slices.DeleteFunc(slices.Clone(clause), func(l matrix.Literal) bool { return l.Variable == f.set }))
			}
		}
		if !yield(move, next) {
			return
		}
	}
}

// Payoff is 1 for the player whose wish came true, and 0 for the other.
func (f Formula) Payoff(player games.Player) *big.Rat {
	return history.Prize((len(f.open) == 0) == (player == 0))
}

// Decide says whether player 0 can satisfy the clauses with at least the threshold's probability.
func (f Formula) Decide(ctx context.Context) (games.Decision, error) {
	return solve.AtLeast(ctx, f, cmp.Or(f.threshold, big.NewRat(1, 2)))
}

// Diagram is the formula's text.
func (f Formula) Diagram() diagram.Diagram { return history.Diagram(f.String()) }
