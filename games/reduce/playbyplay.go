package reduce

import (
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// pair is a position of the source and the one that stands for it in the target.
type pair struct {
	source contest.State
	target contest.State
}

// unmatched returns a move that source and target do not share: at the start, or
// throughout play. In a partizan game it looks at both players' moves, in any order.
func (b *bridge) unmatched(throughout bool) (fault string, err error) {
	const overhead = 256 // bytes for each pair, besides its text
	meter, met := budget.Start(b.ctx), map[[2]string]bool{}
	for queue := []pair{{b.source, b.target}}; len(queue) > 0 && meter.Live(); queue = queue[1:] {
		here := queue[0]
		next, fault := b.match(here)
		if other, partizan := here.passed(); partizan && fault == "" {
			var more []pair
			if more, fault = b.match(other); fault != "" {
				fault += ", for the player who is not on turn"
			}
			next = append(next, more...)
		}
		if fault != "" {
			return contest.Where(here.source.Play) + ", " + fault, nil
		}
		for i := 0; i < len(next) && throughout; i++ {
			if key := [2]string{next[i].source.Position.Text(), next[i].target.Position.Text()}; !met[key] {
				meter.Reserve(int64(len(key[0]) + len(key[1]) + overhead))
				met[key], queue = true, append(queue, next[i])
			}
		}
	}
	return "", meter.Err
}

// passed gives the move to the other player, on whichever sides are a solve.Turn.
func (p pair) passed() (other pair, partizan bool) {
	var inSource, inTarget bool
	p.source.Position, inSource = p.source.Position.Passed()
	p.target.Position, inTarget = p.target.Position.Passed()
	return p, inSource || inTarget
}

// match pairs off the moves of the two sides, or says which has no partner.
func (b *bridge) match(p pair) (next []pair, fault string) {
	spare := map[games.Move]contest.State{}
	for t := range p.target.Next {
		spare[t.Last()] = t
	}
	for s := range p.source.Next {
		proper := b.encode(s)
		if len(proper) != len(s.Play) || p.source.Chooser() != p.target.Chooser() {
			return nil, fmt.Sprintf("the source's move %s is not one move of the same side in the target", s.Last())
		}
		t, ok := spare[proper[len(proper)-1]]
		if !ok {
			return nil, fmt.Sprintf("the move %s is legal in the source but not in the target", s.Last())
		}
		delete(spare, t.Last())
		next = append(next, pair{s, t})
	}
	for t := range p.target.Next {
		if _, left := spare[t.Last()]; left {
			return nil, fmt.Sprintf("the move %s is legal in the target but not in the source", t.Last())
		}
	}
	return next, ""
}
