package poset

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads one poset, in any of three forms:
//
//	a < b < c; a < {d e}; f    relations, and elements that have none
//	divisors:60                a member of a family
//	a -> b -> c                a directed graph, in any format that package graphs reads
//
// The families are chain, antichain, fence, crown, boolean, divisors and chomp, and
// "poisoned" may follow one, as in "divisors:60 poisoned". # starts a comment.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("poset.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads one poset or more: members of families, one to a line, or the
// graphs of a format that holds several. Relations make one poset, however many
// lines they take.
func ParseAll(text string) ([]Position, error) {
	clean := input.Clean(text)
	lines := strings.Split(clean, "\n")
	for i, line := range lines {
		line, _, _ = strings.Cut(line, "#")
		lines[i] = strings.TrimSpace(line)
	}
	written := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
	switch {
	case len(written) == 0:
		return nil, errNoPoset
	case isFamily(written[0]):
		return readFamilies(lines)
	}
	p, relationsErr := readRelations(clean)
	related := slices.ContainsFunc(strings.Split(clean, "\n"), startsRelation.MatchString)
	// Names with semicolons between them are an antichain, but lines of them a table.
	if relationsErr == nil && (related || len(written) == 1 && strings.ContainsAny(clean, ";{")) {
		return []Position{p}, nil
	}
	all, err := graphs.Reader{Directed: true}.ParseAll(text)
	switch {
	case related && (err != nil || !markedUp.MatchString(clean)):
		return nil, relationsErr
	case err != nil:
		return nil, fmt.Errorf(`this is neither relations such as "a < b" nor a family such as "divisors:60", and as a graph: %w`, err)
	}
	return fromGraphs(all)
}

var (
	errNoPoset = errors.New(`no poset: give relations, as in "a < b < c; a < d", or a family, as in "divisors:60"`)

	// startsRelation finds a relation that is not in a comment or a name, nor an arrow.
	startsRelation = regexp.MustCompile(`^(?:[^"#<>]|"(?:[^"\\]|\\.)*")*?(?:[^-=\s"#<>]|"(?:[^"\\]|\\.)*")\s*(?:[>≤≥≺≻⪯⪰⋖⋗]|<(?:$|[^-]))`)
	// markedUp finds GraphML, DOT and DIMACS, whose labels and comments may hold "<".
	markedUp   = regexp.MustCompile(`(?im)<graphml|\bdigraph\b|^\s*p[ \t]+\w+[ \t]+\d`)
	familyLine = regexp.MustCompile(`(?i)^([a-z]+)\s*:\s*(.*?)(,?\s+poisoned)?$`)
)

func fromGraphs(all []graphs.Graph) (posets []Position, err error) {
	for i, g := range all {
		p, err := FromGraph(g)
		if err != nil {
			if len(all) > 1 {
				err = fmt.Errorf("graph %d: %w", i+1, err)
			}
			return nil, err
		}
		posets = append(posets, p)
	}
	return posets, nil
}

func isFamily(line string) bool {
	match := familyLine.FindStringSubmatch(line)
	return match != nil && (strings.EqualFold(match[1], "chomp") || familyNamed(match[1]) != none)
}

func familyNamed(name string) int {
	return slices.IndexFunc(families, func(f family) bool { return strings.EqualFold(f.name, name) })
}

func readFamilies(lines []string) (all []Position, err error) {
	for i, line := range lines {
		if line == "" {
			continue
		}
		p, err := readFamily(line)
		if err != nil {
			return nil, input.Errorf(i+1, 0, "%w", err)
		}
		all = append(all, p)
	}
	return all, nil
}

func readFamily(line string) (Position, error) {
	if !isFamily(line) {
		return Position{}, fmt.Errorf("expected chain, antichain, fence, crown, boolean, divisors or chomp, and a colon; found %.40q", line)
	}
	match := familyLine.FindStringSubmatch(line)
	p, err := readMember(match[1], match[2])
	switch {
	case err != nil || match[3] == "":
		return p, err
	case familyNamed(match[1]) == none:
		return Position{}, errors.New("a Chomp position has its poison left out already")
	}
	return p.poisoned()
}

func readMember(name, argument string) (Position, error) {
	if i := familyNamed(name); i != none {
		f := families[i]
		n, err := strconv.Atoi(argument)
		if err != nil {
			return Position{}, fmt.Errorf("%s takes a number from %d to %d, not %.40q", f.name, f.least, f.most, argument)
		}
		return f.member(n)
	}
	cells, err := chomp.Parse(argument)
	if err != nil {
		return Position{}, fmt.Errorf("%.40q is no Chomp position: %w", argument, cmp.Or(errors.Unwrap(err), err))
	}
	return chompCells(cells).build()
}
