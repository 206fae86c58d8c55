package pipes

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/baduk"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// audited has each kind of gadget on the winner's way, for each winner, and each kind of second visit.
var audited = []string{
	"start a; a -> {b c}; b -> d", "start a; a -> {b c}; b -> d; c -> e",
	"start s; s -> a -> {b c}; b -> d", "start s; s -> a -> {b c}; b -> d; c -> e",
	"start s; s -> m -> a -> m", "start s; s -> t -> m -> a -> m",
}

// Audit plays some boards under the rules of Go. At each turn of best play the loser tries every
// legal move, and then defends as well as the game on the points allows. The winner's
// replies must end with the group alive beyond doubt, or captured.
func Audit(ctx context.Context) error {
	for _, text := range audited {
		if err := audit(ctx, geography.MustParse(text)); err != nil {
			return fmt.Errorf("on the board for %s: %w", text, err)
		}
	}
	return nil
}

func audit(ctx context.Context, p geography.Position) error {
	b, err := Compile(p)
	if err != nil {
		return err
	}
	decision, err := solve.Decide(ctx, p)
	if err != nil {
		return err
	}
	best, err := solve.BestPlay(ctx, p)
	if err != nil {
		return err
	}
	carrier, now := b.Carrier(p), b.Position()
	proper, blackWins := carrier.Plays(best), decision.Verdict == games.Yes
	for turn, move := range append(proper, baduk.Pass) {
		for deviation, next := range now.Moves {
			if ctx.Err() != nil {
				return budget.Interrupted(ctx)
			} else if (turn%2 == 0) == blackWins {
				break
			}
			play := append(slices.Clone(proper[:turn]), deviation)
			if alive, err := b.lives(next, play, carrier.Replies); err != nil {
				return fmt.Errorf("after %v: %w", play, err)
			} else if alive != blackWins {
				return fmt.Errorf("the wrong side wins after %v", play)
			}
		}
		if now, err = now.After(move); err != nil {
			return err
		}
	}
	return nil
}

// lives plays on until the group is captured, or Black is sure to win.
func (b *Board) lives(now baduk.Position, play []games.Move, replies func([]games.Move) games.Move) (bool, error) {
	for b.holds(now, b.group[0], baduk.Black) {
		move := replies(play)
		for i := 0; move == "" && i < len(b.places); i++ { // the loser takes any point
			if _, err := now.After(b.name(b.places[i])); err == nil {
				move = b.name(b.places[i])
			}
		}
		if move == baduk.Pass {
			if low, _ := now.ScoreRange(); low > 0 {
				return true, nil
			}
		}
		next, err := now.After(move)
		if err != nil {
			return false, err
		}
		now, play = next, append(play, move)
	}
	return false, nil
}
