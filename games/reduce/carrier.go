package reduce

import (
	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Carrier says how play in one source corresponds to play in its target. It has
// Plays, or Adapt, or Forward, or Solution. The other fields may be left out.
type Carrier struct {
	// Plays and Replies are as in [Reduction.WithPlays] and [Reduction.WithReplies].
	Plays   func(source []games.Move) (target []games.Move)
	Replies func(target []games.Move) games.Move
	// Adapt makes one side's plan for the target of its plan for the source. It suits a game
	// in which that plan is still needed after the opponent has left proper play. It
	// outranks Plays and Replies in carrying, and a composed reduction does not keep it.
	// Its plan returns "" to leave the rest of a play to the target's solver.
	Adapt func(side games.Verdict, plan games.Plan) games.Plan
	// OneWay says that Plays is no guide to reading a strategy back.
	OneWay bool
	// Forward and Back are as in [Reduction.WithSolutions].
	Forward, Back func(solution []games.Move) []games.Move
	// Solution and Strategy are for a game that becomes a puzzle. The first makes a
	// solution of the yes side's winning plan, and the second reads any solution back.
	Solution func(plan games.Plan) ([]games.Move, error)
	Strategy func(solution []games.Move) games.Plan
}

// carries reports whether anything is carried when the given side wins.
func (c Carrier) carries(winner games.Verdict) bool {
	return c.carriesStrategies() || winner == games.Yes && (c.Forward != nil || c.Solution != nil)
}

func (c Carrier) carriesStrategies() bool { return c.Plays != nil || c.Adapt != nil }

func (c Carrier) readsBack() bool {
	return c.Plays != nil && !c.OneWay || c.Back != nil || c.Strategy != nil
}

// WithCarrier gives all that the other With methods give for carrying, from one call
// for each source. Work that they share is then done once.
func (r Reduction[S, T]) WithCarrier(prepare func(source S) Carrier) Reduction[S, T] {
	return Reduction[S, T]{r.def.withCarrier(onInstance(prepare))}
}

//go:noinline
func (d *definition) carrying(add func(source instance, c *Carrier)) *definition {
	earlier := d.orEmpty().carrier
	return d.withCarrier(func(source instance) (c Carrier) {
		if earlier != nil {
			c = earlier(source)
		}
		add(source, &c)
		return c
	})
}

//go:noinline
func (d *definition) withCarrier(prepare func(instance) Carrier) *definition {
	return d.with(func(d *definition) { d.carrier = prepare })
}

//go:noinline
func (d *definition) withPlays(plays func(instance, []games.Move) []games.Move) *definition {
	return d.carrying(func(source instance, c *Carrier) {
		c.Plays = func(play []games.Move) []games.Move { return plays(source, play) }
	})
}

//go:noinline
func (d *definition) withReplies(replies func(instance, []games.Move) games.Move) *definition {
	return d.carrying(func(source instance, c *Carrier) {
		c.Replies = func(play []games.Move) games.Move { return replies(source, play) }
	})
}

//go:noinline
func (d *definition) withSolutions(forward, back func(instance, []games.Move) []games.Move) *definition {
	return d.carrying(func(source instance, c *Carrier) {
		c.Forward = func(solution []games.Move) []games.Move { return forward(source, solution) }
		if back != nil {
			c.Back = func(solution []games.Move) []games.Move { return back(source, solution) }
		}
	})
}

//go:noinline
func (d *definition) claimingPlayByPlay() *definition {
	return d.with(func(d *definition) { d.playByPlay = true }).carrying(func(_ instance, c *Carrier) {
		if c.Plays == nil {
			c.Plays = func(play []games.Move) []games.Move { return play }
		}
	})
}

// onPlay is [onInstance] for a function that takes moves too, and may be nil.
func onPlay[S, R any](f func(S, []games.Move) R) func(instance, []games.Move) R {
	if f == nil {
		return nil
	}
	return func(source instance, play []games.Move) R { return f(contest.As[S](source), play) }
}

// WithPlays says how the target is meant to be played. Given the moves so far in
// the source, plays returns the moves, of both sides, that stand for them in the
// target. Another source move may only add to the end of its result.
//
// That is enough to carry strategies both ways. Where the opponent leaves such
// proper play, or the source game is over, the target's solver takes over.
func (r Reduction[S, T]) WithPlays(plays func(source S, play []games.Move) []games.Move) Reduction[S, T] {
	return Reduction[S, T]{r.def.withPlays(onPlay(plays))}
}

// WithReplies gives the construction's own moves for where the solver would take
// over: the answer to a challenge, or the punishment for a cheat. Given the
// target's moves so far, replies returns the next, or "" to leave it to the solver.
func (r Reduction[S, T]) WithReplies(replies func(source S, play []games.Move) games.Move) Reduction[S, T] {
	return Reduction[S, T]{r.def.withReplies(onPlay(replies))}
}

// WithSolutions says how the solutions of two puzzles or problems in NP correspond. A
// solution is the moves of a whole winning play. Back must take any of the target's,
// or else be nil.
func (r Reduction[S, T]) WithSolutions(forward, back func(source S, solution []games.Move) []games.Move) Reduction[S, T] {
	return Reduction[S, T]{r.def.withSolutions(onPlay(forward), onPlay(back))}
}

// PlayByPlay claims that the legal moves of source and target match one to one,
// throughout play. They have the same names, unless [Reduction.WithPlays] has
// renamed them.
func (r Reduction[S, T]) PlayByPlay() Reduction[S, T] {
	return Reduction[S, T]{r.def.claimingPlayByPlay()}
}

// then leaves out the replies, which know nothing of the other reduction's cheats.
func (c Carrier) then(next Carrier) (both Carrier) {
	if c.Plays != nil && next.Plays != nil {
		return Carrier{Plays: chained(c.Plays, next.Plays)}
	}
	both.Forward, both.Back = chained(c.onward(), next.onward()), chained(next.Back, c.Back)
	if onward := next.onward(); c.Solution != nil && onward != nil {
		both.Solution = func(plan games.Plan) ([]games.Move, error) {
			solution, err := c.Solution(plan)
			if err != nil {
				return nil, err
			}
			return onward(solution), nil
		}
	}
	if c.Strategy != nil && next.Back != nil {
		both.Strategy = func(solution []games.Move) games.Plan { return c.Strategy(next.Back(solution)) }
	}
	return both
}

type translation = func([]games.Move) []games.Move

// onward returns what a whole solution becomes, if one side makes every move.
func (c Carrier) onward() translation {
	if c.Plays != nil {
		return c.Plays
	}
	return c.Forward
}

func chained(first, second translation) translation {
	if first == nil || second == nil {
		return nil
	}
	return func(moves []games.Move) []games.Move { return second(first(moves)) }
}
