package reduce

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// carriage is how carrying went on one instance.
type carriage struct {
	tried, won bool
	searched   bool // some play left the construction
	oneWay     bool // nothing was read back
	atRandom   bool // the replies were random, and not all of them
	sought     int  // plays of a searching opponent
}

// trialTerms say whom a carried strategy meets.
type trialTerms struct {
	opponents int // 0 for every reply
	searching int // plays of a searching opponent, besides those
	seed      uint64
	unsolved  bool // the target's solver is not to be used
}

// check carries the winner's perfect play each way, and returns what goes wrong.
func (b *bridge) check(winner games.Verdict, terms trialTerms) (fault string, c carriage, err error) {
	c = carriage{tried: true, oneWay: terms.unsolved || !b.readsBack()}
	if !b.carriesStrategies() || b.target.IsPuzzle() {
		if winner == games.Yes {
			c.oneWay = c.oneWay || b.Plays != nil
			fault, err = b.checkSolutions(c.oneWay, terms)
			c.won, c.atRandom = err == nil, terms.opponents > 0 && !c.oneWay && b.Strategy != nil
		}
		return fault, c, err
	}
	if terms.unsolved && terms.opponents == 0 {
		terms.opponents = usualOpponents
	}
	meter := budget.Start(b.ctx)
	forward := contest.Walk{Ctx: b.ctx, Meter: &meter, Side: winner, Unsolvable: terms.unsolved,
		Plan: b.carry(winner, remembered(contest.Best(b.ctx, b.source)))}
	if fault = meet(&forward, b.target, terms); fault == "" && terms.opponents > 0 && terms.searching > 0 {
		rival := b.carry(winner.Opposite(), remembered(contest.Best(b.ctx, b.source)))
		fault, c.sought = forward.Search(b.target, rival, terms.searching, rand.New(rand.NewPCG(terms.seed, 0)))
	}
	if fault != "" {
		return "a winning strategy, carried to the target, " + fault, c, nil
	}
	if !c.oneWay {
		if fault := b.checkInSource(&meter, winner, b.ReadBack(contest.Best(b.ctx, b.target)), terms); fault != "" {
			return fault, c, nil
		}
	}
	c.won, c.searched, c.atRandom = meter.Err == nil && forward.Finished > 0, b.searched || forward.Searched, terms.opponents > 0
	return "", c, meter.Err
}

func (b *bridge) checkInSource(meter *budget.Meter, winner games.Verdict, plan games.Plan, terms trialTerms) (fault string) {
	back := contest.Walk{Ctx: b.ctx, Meter: meter, Side: winner, Plan: plan}
	if fault := meet(&back, b.source, terms); fault != "" {
		return "a winning strategy, read back from the target, " + fault
	}
	return ""
}

func meet(walk *contest.Walk, start contest.State, terms trialTerms) (fault string) {
	if terms.opponents == 0 {
		return walk.From(start)
	}
	for i := 0; i < terms.opponents && fault == ""; i++ {
		fault = walk.Against(start, rand.New(rand.NewPCG(terms.seed, uint64(i))))
	}
	return fault
}

// checkSolutions is check where the yes side makes every move of the target.
func (b *bridge) checkSolutions(oneWay bool, terms trialTerms) (fault string, err error) {
	if _, err = b.solution(); err != nil || oneWay {
		return faultOrUnknown(b.ctx, "a winning strategy, carried to the target, ", err)
	}
	solution, err := contest.BestPlay(b.ctx, b.target)
	if err != nil {
		return "", err
	}
	if b.Back != nil {
		return faultOrUnknown(b.ctx, "a winning strategy, read back from the target, ", confirm(b.ctx, b.source, b.Back(solution)))
	}
	meter := budget.Start(b.ctx)
	return b.checkInSource(&meter, games.Yes, b.Strategy(solution), terms), meter.Err
}

func faultOrUnknown(ctx context.Context, prefix string, err error) (string, error) {
	if err != nil && ctx.Err() != nil {
		return "", budget.Interrupted(ctx)
	}
	if err == nil || errors.Is(err, games.ErrUnknown) {
		return "", err
	}
	return prefix + err.Error(), nil
}

// remembered spares a plan that solves from being asked about one play twice.
func remembered(plan games.Plan) games.Plan {
	moves := map[string]games.Move{}
	return func(play []games.Move) (games.Move, error) {
		key := fmt.Sprintf("%q", play)
		if move, ok := moves[key]; ok {
			return move, nil
		}
		move, err := plan(play)
		if err == nil {
			moves[key] = move
		}
		return move, err
	}
}
