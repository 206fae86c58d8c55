package teamlogic

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
)

// Parse reads the unbounded game: a graph with owners and goals, as [constraint.Parse] reads it, and these statements.
//
//	partner a b sees c d    one of White's partners, with their edges and the others that they see
//	opponent sees a c       what Black sees besides her own; every edge, if this is left out
//	turn of 2               how many edges a turn may reverse; 1, if this is left out
//	rounds 5                a limit on the rounds, as [Game.Within] sets
func Parse(text string) (Game, error) {
	return history.Parse(text, func(settings string) (Game, error) { return parse(settings, false) })
}

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Game { return history.Must(Parse(text)) }

// ParseBounded is like [Parse], for the bounded game.
func ParseBounded(text string) (Game, error) {
	return history.Parse(text, func(settings string) (Game, error) { return parse(settings, true) })
}

func parse(text string, bounded bool) (g Game, err error) {
	var own []lines.Line
	var statements []string
	graphText := make([]string, strings.Count(text, "\n")+1)
	for _, line := range lines.Of(text, ";") {
		word := strings.ToLower(strings.Fields(line.Text)[0])
		if word != "rounds" {
			statements = append(statements, line.Text)
		}
		if slices.Contains([]string{"partner", "opponent", "turn", "rounds"}, word) {
			own = append(own, line)
		} else {
			graphText[line.Number-1] += line.Text + ";"
		}
	}
	if g.graph, err = constraint.Parse(strings.Join(graphText, "\n")); err != nil {
		return Game{}, err
	}
	g.rules = &rules{text: strings.Join(statements, "; "), perTurn: 1, bounded: bounded}
	var black seat
	for e := range g.graph.Size() {
		if black.sees = append(black.sees, e); g.graph.Edge(e).Owner == constraint.Black {
			black.owns = append(black.owns, e)
		}
	}
	for _, line := range own {
		if err := g.read(line.Text, &black); err != nil {
			return Game{}, line.Errorf("%v", err)
		}
	}
	if err := g.check(); err != nil {
		return Game{}, err
	}
	g.seats = append(g.seats, black)
	g.views, g.turned = make([]history.Play, len(g.seats)), make([]bool, g.graph.Size())
	if bounded {
		g = g.Within(g.graph.Size())
	}
	return g, nil
}

func (g *Game) read(statement string, black *seat) error {
	words := strings.Fields(statement)
	words[0] = strings.ToLower(words[0])
	switch words[0] {
	case "turn":
		return positive(statement, "turn of %d", &g.perTurn)
	case "rounds":
		return positive(statement, "rounds %d", &g.lastRound)
	}
	var s seat
	seeing := false
	for _, name := range words[1:] {
		e, ok := g.graph.Find(name)
		switch {
		case strings.EqualFold(name, "sees") && !seeing:
			seeing = true
			continue
		case !ok:
			return fmt.Errorf("there is no edge %.60q", name)
		case !seeing && (words[0] == "opponent" || g.graph.Edge(e).Owner != constraint.White || g.owned(e) || slices.Contains(s.owns, e)):
			return fmt.Errorf("%.60q is not a white edge that is left for a partner", name)
		case !seeing:
			s.owns = append(s.owns, e)
		}
		s.sees = append(s.sees, e)
	}
	if words[0] == "opponent" {
		black.sees = slices.Compact(slices.Sorted(slices.Values(append(s.sees, black.owns...))))
	} else {
		g.seats = append(g.seats, seat{s.owns, slices.Compact(slices.Sorted(slices.Values(s.sees)))})
	}
	return nil
}

func positive(statement, form string, number *int) error {
	err := history.Numbers(statement, form, number)
	if err == nil && *number < 1 {
		return fmt.Errorf("%.60q: the number must be at least 1", statement)
	}
	return err
}

func (g Game) owned(e int) bool {
	return slices.ContainsFunc(g.seats, func(s seat) bool { return slices.Contains(s.owns, e) })
}

func (g Game) check() error {
	for e := range g.graph.Size() {
		switch edge := g.graph.Edge(e); {
		case edge.Owner == constraint.White && !g.owned(e):
			return fmt.Errorf("the white edge %.60q belongs to no partner", edge.Name)
		case edge.Goal && edge.Owner == constraint.Nobody:
			return fmt.Errorf("the goal %.60q has no owner", edge.Name)
		case edge.Name == string(constraint.Pass):
			return fmt.Errorf("an edge cannot be named %.60q", edge.Name)
		}
	}
	if len(g.seats) >= math.MaxInt8 || !slices.ContainsFunc(g.graph.Goals(), g.owned) {
		return fmt.Errorf("there must be a white goal, and at most %d partners", math.MaxInt8-1)
	}
	return nil
}
