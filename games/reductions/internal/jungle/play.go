package jungle

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/reductions/internal/claims"
	"github.com/gamenotes/gamenotes/games/rules/doushouqi"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Adapt turns one side's plan for the source into its plan for the board. It uses no solver.
//
// Each side first claims variables. Black takes any lion that moves beside an elephant. White takes an
// elephant that comes at her waiting lions, and otherwise works through the gates.
func (b *Board) Adapt(side games.Verdict, plan games.Plan) games.Plan {
	var lock sync.Mutex
	p := &player{Board: b, side: side, strategy: b.circuit.Strategy(side, plan)}
	start := sync.OnceValue(b.Position)
	return func(play []games.Move) (games.Move, error) {
		lock.Lock()
		defer lock.Unlock()
		if p.now == nil || !contest.HasPrefix(play, p.play) {
			p.progress = progress{position: start(), now: maps.Clone(b.animals)}
		}
		for _, move := range play[len(p.play):] {
			if err := p.follow(move); err != nil {
				return "", err
			}
		}
		return p.move()
	}
}

type player struct {
	*Board
	side     games.Verdict
	strategy *claims.Strategy
	progress
}

// progress is what a player has seen of one play.
type progress struct {
	position doushouqi.Position
	now      map[board.Cell]byte // the animals
	play     []games.Move
	made     []claims.Claim
	tasks    []task // White's, once the variables are claimed
	planned  bool
}

// task is to get lions to some outputs of an island, or else one lion along a link.
type task struct {
	island *island
	wanted int
	link   *link
}

func (p *player) name(from, to board.Cell) games.Move {
	return games.Move(p.shape.Name(from) + "-" + p.shape.Name(to))
}

var east = board.Cell{Col: 1}

func (p *player) follow(move games.Move) error {
	next, legal := moved(p.position, move)
	if !legal {
		return fmt.Errorf("%q is not a legal move %s", move, contest.Where(p.play))
	}
	cells, mover := claims.Cells(p.shape, move), games.VerdictOf(len(p.play)%2 == 0)
	p.position, p.play, p.now[cells[1]] = next, append(p.play, move), p.now[cells[0]]
	delete(p.now, cells[0])
	for _, i := range p.islands {
		free := !slices.ContainsFunc(p.made, func(c claims.Claim) bool { return c.Gate == i.gate })
		if i.Gadget == variable && free && p.now[i.corner.Plus(east, 1)] != lion {
			p.made = append(p.made, claims.Claim{Gate: i.gate, By: mover})
		}
	}
	if p.side == games.Yes && len(p.made) == len(p.circuit.Variables) {
		return p.review()
	}
	return nil
}

// review lists White's tasks, or strikes off those that are done.
func (p *player) review() error {
	if !p.planned {
		wires, err := p.strategy.Wires(p.made)
		if err != nil {
			return err
		}
		for _, i := range p.islands {
			t, links := task{island: i}, []task{}
			for port, l := range i.out {
				if slices.Contains(wires, l.wire) {
					t.wanted, links = t.wanted|1<<port, append(links, task{link: l})
				}
			}
			if t.wanted != 0 {
				p.tasks = append(append(p.tasks, t), links...)
			}
		}
		p.planned = true
	}
	for len(p.tasks) > 0 && p.done(p.tasks[0]) {
		p.tasks = p.tasks[1:]
	}
	return nil
}

func (p *player) done(t task) bool {
	if t.link != nil {
		return p.now[t.link.to] == lion
	}
	for port, l := range t.island.out {
		if t.wanted>>port&1 == 1 && p.now[l.from] != lion {
			return false
		}
	}
	return true
}

func (p *player) move() (games.Move, error) {
	if reply := p.reply(); reply != "" {
		return reply, nil
	}
	gate, err := p.strategy.Next(p.made)
	if err != nil {
		return "", err
	}
	if i := slices.IndexFunc(p.islands, func(i *island) bool { return i.gate == gate }); i >= 0 {
		at := p.islands[i]
		if p.side == games.No {
			return p.name(at.corner, at.corner.Plus(east, 1)), nil
		}
		return p.name(at.corner.Plus(east, 1), at.out[0].from), nil
	}
	if p.side == games.No {
		return lastMove(p.position), nil
	}
	if err := p.review(); err != nil {
		return "", err
	}
	if len(p.tasks) == 0 {
		den := p.islands[slices.IndexFunc(p.islands, func(i *island) bool { return i.Gadget == goal })]
		return p.name(den.in[0].to, den.corner), nil
	}
	return p.work(p.tasks[0])
}

// reply returns the capture that the last move calls for, or "".
func (p *player) reply() games.Move {
	if len(p.play) == 0 {
		return ""
	}
	last := p.play[len(p.play)-1]
	if p.side == games.No {
		return capture(p.position, p.shape, last)
	}
	at := claims.Cells(p.shape, last)[1]
	for _, i := range p.islands {
		// Only in a split do lions wait on the island, and once its turn comes its strategy takes over.
		post := i.corner.Plus(south, 1).Plus(east, 2)
		waits := !p.planned || slices.ContainsFunc(p.tasks[min(1, len(p.tasks)):], func(t task) bool { return t.island == i })
		if beside := post.Neighbours(); i.Gadget == split && waits && p.now[post] == lion && slices.Contains(beside[:], at) {
			return p.name(post, at)
		}
	}
	return ""
}

func (p *player) work(t task) (games.Move, error) {
	if t.link != nil {
		return p.name(t.link.from, t.link.to), nil
	}
	bench, cells := t.island.bench(make([]int, len(t.island.in)), false), t.island.cells()
	for local, at := range cells {
		if delete(bench.animals, local); p.now[at] != 0 {
			bench.animals[local] = p.now[at]
		}
	}
	move := t.island.strategy(t.wanted)[string(doushouqi.MustParse(bench.text(benchShape)).AppendKey(nil))]
	if move == "" {
		return "", errors.New("the gadget's strategy has no move")
	}
	ends := claims.Cells(benchShape, move)
	return p.name(cells[ends[0]], cells[ends[1]]), nil
}
