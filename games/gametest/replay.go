package gametest

import (
	"iter"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

const (
	replayDisagrees = "After disagrees"
	movesPerVisit   = 100 // a further check visits one position for so many moves followed
	namesTried      = 50  // at each position, of those that are legal elsewhere
	lineLength      = 20
)

// spread yields the first of some items and others at even intervals, about count in all.
func spread[T any](items []T, count int) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := 0; i < len(items) && yield(items[i]); {
			i += 1 + len(items)/max(count, 1)
		}
	}
}

func explored[G any](nodes []node[G]) []node[G] {
	return slices.DeleteFunc(slices.Clone(nodes), func(n node[G]) bool { return n.options == nil })
}

// checkReplay holds After against the named moves.
func (c *checker[G]) checkReplay(nodes []node[G], moves int) {
	if _, ok := optional.As[games.Replayer[G]](nodes[0].position); !ok {
		return
	}
	visited := slices.Collect(spread(explored(nodes), moves/movesPerVisit+2))
	known := []games.Move{"no such move"}
	for _, n := range visited {
		known = append(known, namesOf(n)...)
	}
	slices.Sort(known)
	known = slices.Compact(known)
	for _, n := range visited {
		names := namesOf(n)
		if c.at = n.face.text; len(names) != len(n.options[0]) || c.ctx.Err() != nil {
			return
		}
		replayer, _ := optional.As[games.Replayer[G]](n.position)
		for i, name := range names {
			c.wantAfter(replayer, []games.Move{name}, nodes[n.options[0][i]].face)
		}
		for name := range spread(known, namesTried) {
			got, err := replayer.After(name)
			if err != nil || slices.Contains(names, name) {
				continue
			}
			// A name may also be taken without a mark at its end, as "Rb3" is for "Rb3+".
			i := slices.IndexFunc(names, func(full games.Move) bool { return games.Move(strings.TrimRight(string(full), "+#")) == name })
			if i < 0 || !c.faceOf(got).same(nodes[n.options[0][i]].face) {
				c.fault(replayDisagrees, "it accepts %q, which is not among the moves", name)
			}
		}
		line, end := lineFrom(nodes, n)
		c.wantAfter(replayer, nil, n.face)
		c.wantAfter(replayer, line, end.face)
		c.unchanged(&n, "After")
	}
}

func namesOf[G any](n node[G]) (names []games.Move) {
	optional.Moves(n.position)(func(name games.Move, _ G) bool {
		names = append(names, name)
		return len(names) <= len(n.options[0])
	})
	return names
}

// lineFrom follows the last move of each position, as the exploration did first.
func lineFrom[G any](nodes []node[G], n node[G]) (line []games.Move, end node[G]) {
	for len(line) < lineLength && n.options != nil {
		names := namesOf(n)
		last := len(names) - 1
		if last < 0 || len(names) != len(n.options[0]) {
			break
		}
		line, n = append(line, names[last]), nodes[n.options[0][last]]
	}
	return line, n
}

func (c *checker[G]) wantAfter(replayer games.Replayer[G], line []games.Move, want face) {
	if got, err := replayer.After(line...); err != nil {
		c.fault(replayDisagrees, "it refuses the legal moves %q: %v", line, err)
	} else if f := c.faceOf(got); !f.same(want) {
		c.fault(replayDisagrees, "it makes %q lead to %s, and they lead to %s", line, f.text, want.text)
	}
}
