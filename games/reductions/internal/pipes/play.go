package pipes

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/internal/connect"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/baduk"
	"github.com/gamenotes/gamenotes/games/rules/geography"
	"github.com/gamenotes/gamenotes/games/rules/shannon"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Switches returns the game on the points, in which the havens are all one end.
func Switches(p geography.Position) shannon.Position { return connected(p).switches() }

func (n *network) switches() shannon.Position {
	statements, joints := []string{"t"}, []string{}
	for _, pipe := range n.pipes {
		statements = append(statements, nameOf(pipe[0])+"-"+nameOf(pipe[1]))
	}
	for i, node := range n.nodes[1:] {
		if node.kind == haven {
			statements = append(statements, nameOf(i+1)+"-t")
		}
		if node.kind != point {
			joints = append(joints, nameOf(i+1))
		}
	}
	return shannon.MustParse(fmt.Sprintf("%s; ends={%s t} short={%s}", strings.Join(statements, "; "), nameOf(0), strings.Join(joints, " ")))
}

// Searchable reports whether the game on the points is small enough for its solver.
func Searchable(p geography.Position) bool {
	points := 0
	for _, node := range connected(p).nodes {
		if node.kind == point {
			points++
		}
	}
	return points <= connect.MaxFree
}

func (b *Board) name(at board.Cell) games.Move {
	return games.Move(b.stones.NameIn(diagram.UpperNoI, at))
}

// Carrier says how the source is played on the board. Beyond proper play each side plays the game on
// the points by its solver, if that is [Searchable]. Then Black passes, or White captures the group
// and fills its place.
func (b *Board) Carrier(p geography.Position) reduce.Carrier {
	c := reduce.Carrier{OneWay: true, Plays: func(play []games.Move) (moves []games.Move) {
		nodes, at := slices.Clone(b.opening), p.Token()
		for _, to := range play {
			arc := geography.Arc{From: at, To: string(to)}
			nodes, at = slices.Concat(nodes, b.leaving[arc], b.arriving[arc]), arc.To
		}
		for _, node := range nodes {
			moves = append(moves, b.name(b.places[node]))
		}
		return moves
	}}
	if Searchable(p) {
		c.Replies = b.replies()
	}
	return c
}

// progress is what has been seen of one play.
type progress struct {
	play     []games.Move
	position baduk.Position
	switches shannon.Position
	captured bool
}

func (b *Board) replies() func([]games.Move) games.Move {
	var (
		lock sync.Mutex
		now  progress
	)
	start := sync.OnceValue(func() progress { return progress{position: b.Position(), switches: b.switches()} })
	points := map[games.Move]games.Move{}
	for i, at := range b.places {
		points[b.name(at)] = games.Move(nameOf(i))
	}
	return func(play []games.Move) games.Move {
		lock.Lock()
		defer lock.Unlock()
		if now.play == nil || !contest.HasPrefix(play, now.play) {
			now = start()
		}
		for _, move := range play[len(now.play):] {
			next, err := now.position.After(move)
			if err != nil {
				return ""
			}
			if vertex := points[move]; vertex != "" {
				now.switches, _ = solve.After(now.switches.First(now.position.Mover()), vertex) // unchanged if it is over, or the vertex is taken
			}
			now.play, now.position = append(now.play, move), next
			now.captured = now.captured || !b.holds(next, b.group[0], baduk.Black)
		}
		return b.reply(now)
	}
}

func (b *Board) holds(p baduk.Position, at board.Cell, kind baduk.Stone) bool {
	return p.At(at.Row, at.Col) == kind
}

func (b *Board) reply(now progress) games.Move {
	mover := now.position.Mover()
	switch {
	case !now.switches.Over():
		best, _ := now.switches.First(mover).SolveScore(context.Background(), -1, 1)
		for i, at := range b.places {
			if best.Move == games.Move(nameOf(i)) {
				return b.name(at)
			}
		}
		return ""
	case mover == games.Left || now.switches.Score() > 0:
		return baduk.Pass
	case now.captured:
		if i := slices.IndexFunc(b.group, func(at board.Cell) bool { return b.holds(now.position, at, baduk.Empty) }); i >= 0 {
			return b.name(b.group[i])
		}
		return baduk.Pass
	}
	seen := map[board.Cell]bool{}
	for queue := []board.Cell{b.places[0]}; ; queue = queue[1:] {
		if at := queue[0]; b.holds(now.position, at, baduk.Empty) {
			return b.name(at)
		} else if beside := at.Neighbours(); !seen[at] && at != b.group[0] && b.holds(now.position, at, baduk.Black) {
			seen[at], queue = true, append(queue, beside[:]...)
		}
	}
}
