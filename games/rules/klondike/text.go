package klondike

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
)

const separators = "|;"

// Parse reads statements, each ended by a line end, a bar or a semicolon:
//
//	draw 1; redeals 2; worry-back no
//	foundations AS
//	stock 3H 2S
//	waste AH
//	3s 2H
//	-
//
// Rules that are left out are [Standard]. Piles run from the bottom up, and foundations are
// given by their top cards. Any other statement is a column, in which a lower-case suit is
// face down; a dash is an empty one.
//
// In place of the piles there may be a deal in Solvitaire's JSON, or a statement such as
// "seed 7", which is [Random] on the usual deck and columns with rand.NewPCG(7, 0).
func Parse(text string) (Position, error) {
	if rules, deal, found := cutJSON(text); found {
		positions, err := parseJSON(rules, deal)
		if err == nil && len(positions) > 1 {
			err = fmt.Errorf("there are %d deals, not one", len(positions))
		}
		if err != nil {
			return Position{}, err
		}
		return positions[0], nil
	}
	return parse(lines.Of(text, separators))
}

// MustParse is [Parse] for a position written in the program. It panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("klondike.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads positions that are separated by blank lines, or a series of JSON deals.
func ParseAll(text string) (positions []Position, err error) {
	if rules, deals, found := cutJSON(text); found {
		return parseJSON(rules, deals)
	}
	for _, paragraph := range lines.Paragraphs(lines.Of(text, separators)) {
		p, err := parse(paragraph)
		if err != nil {
			return nil, err
		}
		positions = append(positions, p)
	}
	if len(positions) == 0 {
		return nil, errNoCards
	}
	return positions, nil
}

var errNoCards = errors.New(`there are no cards; want columns such as "3s 2H", or "seed 1"`)

// reader gathers the statements of one position.
type reader struct {
	rules  Rules
	deal   Deal
	seed   uint64
	stated map[string]bool
}

func read(text []lines.Line) (*reader, error) {
	r := &reader{rules: Standard(), stated: map[string]bool{}}
	for _, line := range text {
		if err := r.statement(strings.Fields(line.Text)); err != nil {
			return nil, line.Errorf("%w", err)
		}
	}
	return r, nil
}

func (r *reader) hasPiles() bool {
	return len(r.deal.Columns)+len(r.deal.Stock)+len(r.deal.Waste)+len(r.deal.Foundations) > 0
}

func parse(text []lines.Line) (p Position, err error) {
	r, err := read(text)
	switch {
	case err != nil:
		return p, err
	case r.stated["seed"] && r.hasPiles():
		return p, text[0].Errorf("the position that starts here has both a seed and piles")
	case r.stated["seed"]:
		r.deal = shuffled(rand.New(rand.NewPCG(r.seed, 0)), 13, 4, 7)
	case !r.hasPiles() && !r.stated["foundations"]:
		return p, errNoCards
	}
	if p, err = positionOf(r.rules, r.deal); err != nil {
		return p, text[0].Errorf("in the position that starts here, %w", err)
	}
	return p, nil
}

func (r *reader) statement(words []string) (err error) {
	key, value := strings.ToLower(strings.TrimSuffix(words[0], ":")), strings.Join(words[1:], " ")
	valid := true
	switch key {
	case "draw":
		r.rules.Draw, valid = count(value)
	case "redeals":
		if r.rules.Redeals = Unlimited; !strings.EqualFold(value, "unlimited") {
			r.rules.Redeals, valid = count(value)
		}
	case "worry-back":
		r.rules.WorryBack = strings.EqualFold(value, "yes")
		valid = r.rules.WorryBack || strings.EqualFold(value, "no")
	case "seed":
		seed, seedErr := strconv.ParseUint(value, 10, 64)
		r.seed, valid = seed, seedErr == nil
	case "stock":
		r.deal.Stock, err = parsePile(words[1:])
	case "waste":
		r.deal.Waste, err = parsePile(words[1:])
	case "foundations":
		r.deal.Foundations, err = parsePile(words[1:])
	default:
		column, err := parseColumn(words)
		r.deal.Columns = append(r.deal.Columns, column)
		return err
	}
	switch {
	case !valid:
		return fmt.Errorf("%s cannot be %.60q; write as in draw 3, redeals 2, redeals unlimited, worry-back no or seed 7", key, value)
	case r.stated[key]:
		return fmt.Errorf("%s is stated twice", key)
	}
	r.stated[key] = true
	return err
}

func count(text string) (n int, valid bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && n >= 0
}

func parsePile(names []string) (pile []Card, err error) {
	pile = make([]Card, len(names))
	for i, name := range names {
		if pile[i], _, err = parseCard(name); err != nil {
			return nil, err
		}
	}
	return pile, nil
}

func parseColumn(names []string) (column Column, err error) {
	if len(names) == 1 && names[0] == "-" {
		return column, nil
	}
	for i, name := range names {
		card, down, err := parseCard(name)
		switch {
		case err != nil:
			return column, err
		case down && column.Down < i:
			return column, fmt.Errorf("%s is face down on a card that is face up", name)
		case down:
			column.Down++
		}
		column.Cards = append(column.Cards, card)
	}
	return column, nil
}
