package catalog

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games/diagram"
)

// Players says how many choose a game's moves.
type Players string

// The columns of the [Table].
const (
	ZeroPlayers Players = "zero" // a simulation
	OnePlayer   Players = "one"  // a puzzle
	TwoPlayers  Players = "two"
	Teams       Players = "teams" // with hidden information
)

func (p Players) heading() string {
	switch p {
	case OnePlayer:
		return "one player"
	case Teams:
		return "teams with hidden information"
	}
	return string(p) + " players"
}

type place struct {
	players   Players
	unbounded bool
}

func (p place) length() string {
	if p.unbounded {
		return "unbounded"
	}
	return "bounded"
}

func (p place) String() string {
	if p.players == "" {
		return "not placed in the table"
	}
	return p.players.heading() + ", " + p.length()
}

// places holds the problems that are neither impartial nor partizan games, unless
// their entries place them. A nondeterministic machine has one player, and an
// alternating machine two; a bound on space leaves the length of play unbounded.
var places = map[string]place{
	"sat":             {players: OnePlayer},
	"independent-set": {players: OnePlayer},
	"clique":          {players: OnePlayer},
	"vertex-cover":    {players: OnePlayer},
	"ntm-time":        {players: OnePlayer},
	"ntm-space":       {players: OnePlayer, unbounded: true},
	"qbf":             {players: TwoPlayers},
	"positive-cnf":    {players: TwoPlayers},
	"formula-game":    {players: TwoPlayers},
	"circuit-game":    {players: TwoPlayers},
	"atm-time":        {players: TwoPlayers},
	"atm-space":       {players: TwoPlayers, unbounded: true},
	"g6":              {players: TwoPlayers, unbounded: true},
}

// Cell is one kind of game.
type Cell struct {
	Players   Players `json:"players"`
	Unbounded bool    `json:"unbounded"`
	// Class is where the hardest games of this kind lie. Any one game may be easier.
	Class    string   `json:"class"`
	Rulesets []string `json:"rulesets"`
}

// Cells is the table of games, by rows: the bounded games and then the unbounded.
type Cells []Cell

const (
	tableColumns  = 4
	tableCitation = "Hearn and Demaine 2009"
	tableCaption  = "Games by players and length of play (" + tableCitation + "). A cell's class is that of its hardest games on finite boards."
)

// Table returns the rulesets by number of players and by whether play is bounded.
// A notebook shows it as a table.
func Table() Cells {
	var cells Cells
	for row, classes := range [][tableColumns]string{
		{"P", "NP", "PSPACE", "NEXPTIME"},
		{"PSPACE", "PSPACE", "EXPTIME", "RE (undecidable)"},
	} {
		for column, players := range []Players{ZeroPlayers, OnePlayer, TwoPlayers, Teams} {
			at := place{players, row == 1}
			cells = append(cells, Cell{players, at.unbounded, classes[column], namesAt(at)})
		}
	}
	return cells
}

func namesAt(at place) []string {
	names := []string{}
	for _, r := range allRulesets {
		if r.Information == Chance || r.Information == Hidden { // the table has no place for these, and [Kinds] has
			continue
		}
		if r.Players == at.players && (r.Unbounded == at.unbounded || r.Players == "") {
			names = append(names, r.Name)
		}
	}
	return names
}

func (c Cell) place() place { return place{c.Players, c.Unbounded} }

// headline returns a class without the remarks that follow it.
func headline(class string) string {
	if end := strings.IndexAny(class, ",;("); end >= 0 {
		class = class[:end]
	}
	return strings.TrimSpace(class)
}

func isEasy(class string) bool { return strings.HasPrefix(headline(class)+" ", "in P ") }

// shelf is the rulesets of one cell that share a class.
type shelf struct {
	label    string
	rulesets []Ruleset
}

// shelves puts the complete problems first and the easy ones last.
func (c Cell) shelves() (shelves []shelf) {
	byLabel := map[string][]Ruleset{}
	for _, r := range allRulesets {
		label := headline(r.Class)
		if isEasy(r.Class) {
			label = "easy, " + label
		}
		if slices.Contains(c.Rulesets, r.Name) {
			byLabel[label] = append(byLabel[label], r)
		}
	}
	for label, rulesets := range byLabel {
		shelves = append(shelves, shelf{label, rulesets})
	}
	rank := func(s shelf) int {
		switch {
		case strings.HasSuffix(s.label, "-complete"):
			return 0
		case isEasy(s.rulesets[0].Class):
			return 2
		}
		return 1
	}
	slices.SortFunc(shelves, func(a, b shelf) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.label, b.label)) })
	return shelves
}

func (s shelf) list(name func(Ruleset) string) string {
	names := make([]string, len(s.rulesets))
	for i, r := range s.rulesets {
		names[i] = name(r)
	}
	return strings.Join(names, ", ")
}

func (c Cell) lines() (lines []string) {
	for _, s := range c.shelves() {
		lines = append(lines, s.label+": "+s.list(func(r Ruleset) string { return r.Name }))
	}
	return lines
}

func (c Cell) String() string {
	return entry(c.place().String()+": "+c.Class, c.lines()...)
}

func (cells Cells) String() string { return joined(cells) + unplacedNote() }

func unplacedNote() string {
	if names := namesAt(place{}); len(names) > 0 {
		return "\nnot placed: " + strings.Join(names, ", ")
	}
	return ""
}

// Table returns a row for each cell, for viz.SaveTable.
func (cells Cells) Table() diagram.Table {
	table := diagram.Table{Header: []string{"kind of game", "class", "rulesets"}}
	for _, c := range cells {
		table.Rows = append(table.Rows, []string{c.place().String(), c.Class, strings.Join(c.lines(), "; ")})
	}
	return table
}

// HTML returns the table as a notebook shows it. Pointing at a ruleset shows its entry.
func (cells Cells) HTML() string {
	const style = ` style="text-align:left;vertical-align:top;border:1px solid #aaa;padding:6px 10px;max-width:30em"`
	var out strings.Builder
	fmt.Fprintf(&out, `<table style="border-collapse:collapse;table-layout:auto"><caption style="caption-side:bottom;text-align:left">%s</caption>`,
		html.EscapeString(tableCaption+unplacedNote()))
	out.WriteString("\n<tr><td></td>")
	for _, c := range cells[:min(tableColumns, len(cells))] {
		fmt.Fprintf(&out, "<th%s>%s</th>", style, html.EscapeString(c.Players.heading()))
	}
	for row := range slices.Chunk(cells, tableColumns) {
		fmt.Fprintf(&out, "</tr>\n<tr><th%s>%s</th>", style, row[0].place().length())
		for _, c := range row {
			fmt.Fprintf(&out, "\n<td%s><b>%s</b>", style, html.EscapeString(c.Class))
			for _, s := range c.shelves() {
				fmt.Fprintf(&out, `<div style="margin-top:6px"><i>%s:</i> %s</div>`, html.EscapeString(s.label), s.list(withTooltip))
			}
			out.WriteString("</td>")
		}
	}
	return out.String() + "</tr></table>"
}

func withTooltip(r Ruleset) string {
	return fmt.Sprintf(`<span style="white-space:nowrap" title="%s">%s</span>`,
		html.EscapeString(r.Question+" "+r.Class+" ("+r.Citation+")"), html.EscapeString(r.Name))
}
