// Package solve finds who wins a game, and how, from its rules alone.
//
// [Outcome], [Grundy] and [Strategy] take any [games.Impartial] position, which
// includes a partizan one passed through [First]. [CheckStrategy] plays a
// strategy against every reply, and [Decide] answers any ruleset's decision
// question. Play is normal: whoever cannot move loses.
//
// [Puzzle] and [Shortest] solve any [games.Puzzle], and [CheckSolution] checks
// the moves. [CountStates], [CountSolutions] and [Hardest] survey one.
//
// [Score], [AlphaBeta] and [ProofNumber] solve any [games.Scored] game, and [CheckScore]
// checks a [ScoreStrategy]. [Against] makes such a game of one for more players.
//
// [Expect] finds the value of any [games.Stochastic] game, with or without hidden information.
// [Payoffs] and [Exploitability] check a policy, and [TreeOf] draws a game.
//
// A solver stops when its context is done or when [games.Memory] is spent. It
// then returns an error that wraps [games.ErrUnknown], beside a result that
// holds no answer. A game of normal play in which it meets a repeated position gets a
// [CycleError].
package solve

import (
	"context"
	"fmt"
	"reflect"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Outcome finds who wins from a position, and every winning move.
func Outcome[G games.Impartial[G]](ctx context.Context, position G) (OutcomeResult[G], error) {
	found, err := analyse(ctx, position, normalOutcome)
	return OutcomeResult[G]{Position: position, Class: classOf(found.value), Winning: found.winning, Effort: found.effort}, err
}

// Misere is [Outcome] for play in which whoever cannot move wins.
func Misere[G games.Impartial[G]](ctx context.Context, position G) (OutcomeResult[G], error) {
	found, err := analyse(ctx, position, misereOutcome)
	return OutcomeResult[G]{Position: position, Class: classOf(found.value), Winning: found.winning, Effort: found.effort}, err
}

// Grundy finds the Grundy value of a position, and every winning move.
func Grundy[G games.Impartial[G]](ctx context.Context, position G) (GrundyResult[G], error) {
	found, err := analyse(ctx, position, grundyValue)
	return GrundyResult[G]{Position: position, Value: found.value, Winning: found.winning, Effort: found.effort}, err
}

// Decide answers the decision question of an instance: by its own
// [games.Decider] method if it has one, and otherwise, for an impartial game,
// whether the player to move wins. The witness is then one winning move. A
// puzzle's question is whether it can be solved, and its witness is the moves that
// [Puzzle] finds, abbreviated if there are very many. A scored game's is whether Left wins.
func Decide[G any](ctx context.Context, instance G) (games.Decision, error) {
	_, impartial := optional.As[games.Impartial[G]](instance)
	_, puzzle := optional.As[games.Puzzle[G]](instance)
	_, scored := optional.As[games.Scored[G]](instance)
	decider, ok := optional.As[games.Decider](instance)
	// A variant that embeds a position would inherit the answer to the old rules.
	if ok && (!impartial && !puzzle && !scored || !optional.InheritsDecide(reflect.TypeFor[G]())) {
		return decideBy(ctx, decider)
	}
	if puzzle && !impartial {
		solution, err := solvePuzzle(ctx, instance, false)
		return games.Decision{Verdict: solution.Verdict, Witness: listMoves(solution.Moves, movesInWitness), Effort: solution.Effort}, err
	}
	if scored && !impartial {
		return decideScored(ctx, instance)
	}
	if !impartial {
		return games.Decision{}, undecidable(instance)
	}
	found, err := analyse(WithOneMove(ctx), instance, normalOutcome)
	decision := games.Decision{Effort: found.effort}
	if err != nil {
		return decision, err
	}
	decision.Verdict = games.VerdictOf(found.value != 0)
	if len(found.winning) > 0 {
		decision.Witness = string(found.winning[0].Name)
	}
	return decision, nil
}

func decideBy(ctx context.Context, decider games.Decider) (games.Decision, error) {
	decision, err := decider.Decide(ctx)
	switch {
	case err != nil:
		return games.Decision{Effort: decision.Effort}, asUnknown(err)
	case decision.Verdict != games.Yes && decision.Verdict != games.No:
		return games.Decision{Effort: decision.Effort}, fmt.Errorf("%w: Decide returned neither a verdict nor an error", games.ErrUnknown)
	}
	return decision, nil
}

func undecidable[G any](instance G) error {
	if _, ok := optional.As[games.Partizan[G]](instance); ok {
		return fmt.Errorf("%T is a partizan game, so say who starts: solve.First(games.Left, position)", instance)
	}
	if _, ok := optional.As[games.Multiplayer[G]](instance); ok {
		return fmt.Errorf("%T is a game for many, so say who plays the rest: solve.Against(0, position)", instance)
	}
	return fmt.Errorf("%[1]v has no decision question: give it a method Options(yield func(%[1]v) bool) if it is an impartial game, "+
		"Successors(yield func(%[1]v) bool) and Solved() bool if it is a puzzle, or else Decide(ctx context.Context) (games.Decision, error)", reflect.TypeFor[G]())
}
