// Package gamble turns a game for two into a game for one against chance.
//
// Chance takes the second player's moves, each as likely as another. Whoever cannot move loses a round. The player
// loses for good with any round that she loses, and plays enough rounds to make luck no substitute for a winning strategy.
package gamble

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"regexp"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Round is an impartial game, whose text tells its positions apart.
type Round[G any] interface {
	games.Impartial[G]
	games.Named[G]
	games.Drawable
	fmt.Stringer
}

// Position is a series of rounds in progress.
type Position[G Round[G]] struct {
	start, at G
	goal      *big.Int // rounds won, or heads in a row
	coins     bool
	count     int64
	phase     phase
}

type phase int8

const (
	choosing phase = iota
	drawing
	flipping
	won
)

// Rounds returns 5·bᵈ. If chance has at most b moves at each of at most d turns, a player with no winning strategy
// survives that many rounds less than once in 100 times.
func Rounds(b, d int) *big.Int {
	power := new(big.Int).Exp(big.NewInt(int64(max(b, 1))), big.NewInt(int64(d)), nil)
	return power.Mul(power, big.NewInt(5))
}

// Coins returns d·⌈log₂ b⌉ + 7, which holds such a player to 1/128.
func Coins(b, d int) int { return d*bits.Len(uint(max(b, 1)-1)) + 7 }

// Counted returns the game of winning so many rounds in a row. It panics unless there is at least one.
func Counted[G Round[G]](round G, rounds *big.Int) Position[G] {
	if rounds.Sign() <= 0 {
		panic(fmt.Sprint("gamble: the count must be positive, not ", rounds))
	}
	return Position[G]{start: round, at: round, goal: new(big.Int).Set(rounds)}
}

// Clocked returns the game that flips up to so many coins after each round, and is won if all are heads.
// It panics unless there is at least one.
func Clocked[G Round[G]](round G, coins int) Position[G] {
	p := Counted(round, big.NewInt(int64(coins)))
	p.coins = true
	return p
}

// Parse reads the start of a series: "20 rounds of " or "9 coins of ", and then a text for the round's parser.
func Parse[G Round[G]](text string, parse func(string) (G, error)) (Position[G], error) {
	text = input.Clean(text)
	series := regexp.MustCompile(`(?i)^\s*(0*[1-9]\d*)\s+(rounds|coins)\s+of\s`).FindStringSubmatch(text)
	if series == nil {
		return Position[G]{}, fmt.Errorf(`%.40q does not start like "20 rounds of " or "9 coins of "`, text)
	}
	goal, _ := new(big.Int).SetString(series[1], 10)
	round, err := parse(strings.Repeat("\n", strings.Count(series[0], "\n")) + text[len(series[0]):])
	return Position[G]{start: round, at: round, goal: goal, coins: strings.EqualFold(series[2], "coins")}, err
}

func (p Position[G]) series() string {
	if p.coins {
		return fmt.Sprint(p.goal, " coins")
	}
	return fmt.Sprint(p.goal, " rounds")
}

func (p Position[G]) progress() string {
	return fmt.Sprintf("%d so far, %s at %v", p.count, [...]string{"choosing", "drawing", "flipping", "won"}[p.phase], p.at)
}

// String returns what [Parse] reads at the start, and later only says how far the series has come.
func (p Position[G]) String() string {
	if p.count == 0 && p.phase == choosing && p.at.String() == p.start.String() {
		return p.series() + " of " + p.start.String()
	}
	return p.series() + ", " + p.progress()
}

// AppendKey leaves out the start.
func (p Position[G]) AppendKey(key []byte) []byte { return append(key, p.progress()...) }

// Mover is the player or chance.
func (p Position[G]) Mover() games.Player {
	if p.phase == choosing {
		return 0
	}
	return games.Chance
}

// Odds is nil, as chance has no preference.
func (Position[G]) Odds() []*big.Rat { return nil }

// Moves yields the round's moves, "stuck" if chance has none, or heads and tails.
func (p Position[G]) Moves(yield func(games.Move, Position[G]) bool) {
	again := Position[G]{start: p.start, at: p.start, goal: p.goal, coins: p.coins}
	scored := func(then phase) Position[G] {
		next := again
		if next.count, next.phase = p.count+1, then; p.goal.IsInt64() && p.goal.Int64() == next.count {
			next.phase = won
		}
		return next
	}
	switch p.phase {
	case won:
		return
	case flipping:
		_ = yield("heads", scored(flipping)) && yield("tails", again)
		return
	case choosing, drawing:
	}
	stuck := p.phase == drawing
	for move, at := range p.at.Moves {
		next := p
		if next.at, next.phase, stuck = at, drawing-p.phase, false; !yield(move, next) {
			return
		}
	}
	if stuck && p.coins {
		again.phase = flipping
		yield("stuck", again)
	} else if stuck {
		yield("stuck", scored(choosing))
	}
}

// Payoff is 1 for the series won, and else 0.
func (p Position[G]) Payoff(games.Player) *big.Rat { return history.Prize(p.phase == won) }

// Decide says whether the player can win at least half the time.
func (p Position[G]) Decide(ctx context.Context) (games.Decision, error) {
	return solve.AtLeast(ctx, p, big.NewRat(1, 2))
}

// Diagram draws the round.
func (p Position[G]) Diagram() diagram.Diagram {
	return diagram.Figure{Title: "Against chance, with " + p.series(), Body: p.at.Diagram()}
}
