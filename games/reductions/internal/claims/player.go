package claims

import (
	"fmt"
	"slices"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Adapt turns one side's plan for the source into its plan for the board. It uses no solver.
//
// True claims variables while there are any, and then plays the tiles' scripts. False answers
// True's move if it needs that, or else claims a variable, or else uses up his reserve.
func (b *Board) Adapt(side games.Verdict, plan games.Plan) games.Plan {
	p := &player{Board: b, side: side, strategy: b.circuit.Strategy(side, plan), claims: map[int]games.Move{}}
	var lock sync.Mutex
	return contest.Lazily(func() (_ games.Plan, err error) {
		for _, gate := range b.circuit.Variables {
			if p.claims[gate], err = b.claimOn(gate, side); err != nil {
				return nil, err
			}
		}
		start := b.kit.Parse(b.Text)
		return func(play []games.Move) (games.Move, error) {
			lock.Lock()
			defer lock.Unlock()
			if p.game == nil || !contest.HasPrefix(play, p.play) { // as a rule a play continues the one before
				p.progress = progress{game: start}
			}
			for _, move := range play[len(p.play):] {
				if err := p.follow(move); err != nil {
					return "", err
				}
			}
			return p.move()
		}, nil
	})
}

type player struct {
	*Board
	side     games.Verdict
	strategy *Strategy
	claims   map[int]games.Move // this side's, by gate
	progress
}

// progress is what a player has seen of one play.
type progress struct {
	game   Game
	play   []games.Move
	made   []Claim
	calm   int // this side's moves since the last claim
	waited int // False's moves in his reserve
	moves  []games.Move
}

func playerOf(side games.Verdict) games.Player {
	if side == games.Yes {
		return games.Left
	}
	return games.Right
}

// follow counts a variable as the mover's once this side can no longer claim it.
func (p *player) follow(move games.Move) error {
	mover := games.VerdictOf(len(p.play)%2 == 0)
	next := after(p.game, playerOf(mover), move)
	if next == nil {
		return fmt.Errorf("%q is not a legal move %s", move, contest.Where(p.play))
	}
	if p.game, p.play = next, append(p.play, move); mover == p.side {
		p.calm++
	}
	if p.waited < len(p.reserve) && move == named(p.shape, p.reserve[p.waited]) {
		p.waited++
	}
	if len(p.made) == len(p.claims) {
		return nil
	}
	legal := MovesOf(next, playerOf(p.side))
	for _, gate := range p.circuit.Variables {
		if !slices.Contains(legal, p.claims[gate]) && !slices.ContainsFunc(p.made, func(c Claim) bool { return c.Gate == gate }) {
			p.made, p.calm = append(p.made, Claim{gate, mover}), 0
		}
	}
	return nil
}

func (p *player) move() (games.Move, error) {
	if p.side == games.No && p.kit.Answer != nil {
		if reply := p.kit.Answer(p.game, p.shape, games.Right, p.play[len(p.play)-1]); reply != "" {
			return reply, nil
		}
	}
	if gate, err := p.strategy.Next(p.made); err != nil || gate != None {
		return p.claims[gate], err
	}
	if p.side == games.No {
		if p.waited < len(p.reserve) {
			return named(p.shape, p.reserve[p.waited]), nil
		}
		return append(MovesOf(p.game, games.Right), "")[0], nil
	}
	if p.moves == nil {
		wires, err := p.strategy.Wires(p.made)
		if err == nil {
			p.moves, err = p.script(wires)
		}
		if err != nil {
			return "", err
		}
	}
	if p.calm >= len(p.moves) {
		return "", fmt.Errorf("the script has run out %s", contest.Where(p.play))
	}
	return p.moves[p.calm], nil
}
