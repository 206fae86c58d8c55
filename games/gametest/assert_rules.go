package gametest

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// AssertSameRules fails the cell, and draws two positions that differ, unless a game behaves
// as a reference does: each move of one is matched by a move of the other, to positions that
// again behave alike, and play ends alike. The names of moves do not matter, nor their order,
// and the two may be of different types. A partizan position needs solve.First.
//
// Each game may have 200,000 positions. They are told apart by their text and key, or else by their fields.
func AssertSameRules[G, R any](ctx context.Context, game G, reference R) {
	var both gameGraph
	given, err := both.explore(ctx, contest.Of(game, nil))
	failIf(err)
	wanted, err := both.explore(ctx, contest.Of(reference, nil))
	failIf(err)
	if failIf(both.refine(ctx)); both[given].class != both[wanted].class {
		fail(both.difference(given, wanted))
	}
}

// gameGraph is the positions of two games, in classes of those that behave alike.
type gameGraph []vertex

type vertex struct {
	state   contest.State
	outward string // all that matters besides its moves
	options []int
	class   int
}

func outwardOf(s contest.State) string {
	score, isScored := s.Score()
	switch {
	case s.Alternates():
		return "a position of normal play"
	case s.IsPuzzle() && contest.As[interface{ Solved() bool }](s.Position.Methods()).Solved():
		return "solved"
	case s.IsPuzzle():
		return "not solved"
	case !s.Over():
		return "a move for the side that wants " + s.Chooser().String()
	case isScored:
		return fmt.Sprint("an end with the score ", score)
	}
	decision, _ := contest.As[games.Decider](s.Position.Methods()).Decide(context.Background()) // which is quick at the end
	return "an end with the answer " + decision.Answer()
}

// explore adds the positions of a game, and returns the index of the first.
func (g *gameGraph) explore(ctx context.Context, position contest.Position) (int, error) {
	const most = 200_000
	start, err := contest.Start(position)
	if err != nil {
		return 0, err
	}
	first, known := len(*g), map[string]int{}
	index := func(s contest.State) int {
		key := s.Position.Text() + "\n" + contest.Key(s.Position)
		if _, keyed := s.Position.Methods().(games.Keyed); !keyed {
			key = fmt.Sprintf("%#v", s.Position.Value())
		}
		if _, seen := known[key]; !seen {
			s.Play = nil // only positions matter, and long plays would fill the memory
			known[key], *g = len(*g), append(*g, vertex{state: s, outward: outwardOf(s)})
		}
		return known[key]
	}
	for i := index(start); i < len(*g); i++ {
		var options []int
		for next := range (*g)[i].state.Next {
			if options = append(options, index(next)); len(known) > most || len(options) > most {
				return 0, fmt.Errorf("%s leads to over %d positions or moves: does play never end?", position.Text(), most)
			}
		}
		if (*g)[i].options = options; ctx.Err() != nil {
			return 0, budget.Interrupted(ctx)
		}
	}
	return first, nil
}

// refine splits the classes until the members of each have moves to the same classes.
func (g gameGraph) refine(ctx context.Context) error {
	for count := 0; ctx.Err() == nil; {
		classes, next := map[string]int{}, make([]int, len(g))
		for i, v := range g {
			signature := fmt.Sprint(v.outward, v.class, g.classesOf(v.options))
			if classes[signature] == 0 {
				classes[signature] = len(classes) + 1
			}
			next[i] = classes[signature]
		}
		for i := range g {
			g[i].class = next[i]
		}
		if len(classes) == count {
			return nil
		}
		count = len(classes)
	}
	return budget.Interrupted(ctx)
}

func (g gameGraph) classesOf(options []int) []int {
	classes := make([]int, len(options))
	for i, option := range options {
		classes[i] = g[option].class
	}
	slices.Sort(classes)
	return slices.Compact(classes)
}

// difference goes down from two positions that differ, for as long as two of their options
// seem meant to be the same, and says how the last two differ.
func (g gameGraph) difference(given, wanted int) (diagram.Diagram, error) {
	for seen := map[int]bool{}; !seen[given]; {
		seen[given] = true
		if a, b, paired := g.counterparts(g[given].options, g[wanted].options); paired && !seen[a] && g[given].outward == g[wanted].outward {
			given, wanted = a, b
		}
	}
	a, b := g[given], g[wanted]
	text := func(i int) string { return g[i].state.Position.Text() }
	var how string
	switch extra, lacking := g.unmatched(a.options, b.options), g.unmatched(b.options, a.options); {
	case a.outward != b.outward:
		how = fmt.Sprintf("it is %s, and should be %s", a.outward, b.outward)
	case len(extra) > len(lacking):
		how = fmt.Sprintf("its move to %s is like none of the reference's", text(extra[len(extra)-1]))
	default:
		how = fmt.Sprintf("it has no move like the reference's to %s", text(lacking[len(lacking)-1]))
	}
	figure := func(title string, i int) diagram.Diagram {
		if d := g[i].state.Position.Diagram(); d != nil {
			return diagram.Figure{Title: title, Body: d}
		}
		return diagram.Figure{Title: title, Body: diagram.Verbatim(text(i))}
	}
	return diagram.Row{figure("this game", given), figure("the reference", wanted)},
		fmt.Errorf("%s does not behave as the reference's %s: %s", text(given), text(wanted), how)
}

// unmatched returns the options that behave as none of the others do.
func (g gameGraph) unmatched(options, others []int) []int {
	classes := g.classesOf(others)
	return slices.DeleteFunc(slices.Clone(options), func(i int) bool { return slices.Contains(classes, g[i].class) })
}

// counterparts finds two options that differ, and that have one text or are the only ones unmatched.
func (g gameGraph) counterparts(given, wanted []int) (a, b int, paired bool) {
	for _, a := range given {
		for _, b := range wanted {
			if g[a].class != g[b].class && g[a].state.Position.Text() == g[b].state.Position.Text() {
				return a, b, true
			}
		}
	}
	if extra, lacking := g.unmatched(given, wanted), g.unmatched(wanted, given); len(extra) == 1 && len(lacking) == 1 {
		return extra[0], lacking[0], true
	}
	return 0, 0, false
}
