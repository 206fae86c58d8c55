package extensive

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/tree"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads an .efg file. Outcomes on inner nodes add to those below. An information set or an outcome that has
// been described may be given by its number alone. Probabilities are taken exactly, so 1/3 must not be rounded.
func Parse(text string) (Game, error) {
	r := &reader{rest: input.Clean(text), line: 1, sets: map[[2]int]*set{}, outcomes: map[int]*outcome{}}
	r.advance()
	if !strings.EqualFold(r.take(), "EFG") || r.take() != "2" || !slices.Contains([]string{"R", "D"}, strings.ToUpper(r.take())) {
		return Game{}, errors.New(`line 1: an .efg file starts with "EFG 2 R"`)
	}
	g := Game{title: r.text()}
	r.list(func() { g.players = append(g.players, r.text()) })
	if r.players = len(g.players); r.players == 0 || r.players > math.MaxInt8 {
		r.fail("there must be 1 to %d players, not %d", math.MaxInt8, r.players)
	}
	if r.atText() {
		g.comment = r.text()
	}
	if g.at = r.node(0); r.token != "" {
		r.fail("%s comes after the last node of the tree", r.found())
	}
	if r.err != nil {
		return Game{}, r.err
	}
	r.nameViews()
	return g, nil
}

// MustParse is like [Parse], but panics on an error.
func MustParse(text string) Game { return history.Must(Parse(text)) }

// reader keeps its first error, and then has no more tokens.
type reader struct {
	rest, token   string
	line, players int
	place         string // the node being read
	sets          map[[2]int]*set
	outcomes      map[int]*outcome
	err           error
}

var (
	token     = regexp.MustCompile(`^(?s)([\s,]*)("(?:[^"\\]|\\.)*"|[{}]|[^\s,{}"]+|"|$)`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

func (r *reader) advance() {
	parts := token.FindStringSubmatch(r.rest)
	r.line += strings.Count(r.token, "\n") + strings.Count(parts[1], "\n")
	r.token, r.rest = parts[2], r.rest[len(parts[0]):]
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		place := r.place
		if place == "" {
			place = fmt.Sprint("line ", r.line)
		}
		r.err = fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...))
	}
	r.token, r.rest = "", ""
}

func (r *reader) found() string {
	switch r.token {
	case "":
		return "the end of the file"
	case `"`:
		return "a quote that is never closed"
	}
	return fmt.Sprintf("%.40s", r.token)
}

func (r *reader) take() string {
	taken := r.token
	r.advance()
	return taken
}

func (r *reader) atText() bool { return len(r.token) > 1 && r.token[0] == '"' }

func (r *reader) text() string {
	if !r.atText() {
		r.fail("expected a label in quotes, and found %s", r.found())
		return ""
	}
	taken := r.take()
	return unescaper.Replace(taken[1 : len(taken)-1])
}

func (r *reader) whole(what string) int {
	n, err := strconv.ParseInt(r.token, 10, 32)
	if err != nil || n < 0 {
		r.fail("expected the number of %s, and found %s", what, r.found())
	}
	r.advance()
	return int(n)
}

func (r *reader) number() *big.Rat {
	value, err := tree.ParseNumber(r.token)
	if err != nil {
		r.fail("expected a decimal or a fraction, and found %s", r.found())
		return new(big.Rat)
	}
	r.advance()
	return value
}

func (r *reader) list(item func()) {
	if r.token != "{" {
		r.fail("expected {, and found %s", r.found())
	}
	for r.advance(); r.token != "}" && r.err == nil; {
		item()
	}
	r.advance()
}

func (r *reader) node(depth int) *node {
	const deepest = 100_000
	if r.place = ""; !slices.Contains([]string{"c", "p", "t"}, r.token) {
		r.fail("expected a node (c, p or t), and found %s", r.found())
	} else if depth > deepest {
		r.fail("the tree is over %d deep", deepest)
	}
	r.place = fmt.Sprint("the node on line ", r.line)
	kind := r.take()
	n := &node{label: r.text()}
	if n.label != "" {
		r.place = fmt.Sprintf("%s, %q", r.place, n.label)
	}
	switch kind {
	case "c":
		n.set = r.set(0)
	case "p":
		player := r.whole("a player")
		if player < 1 || player > r.players {
			r.fail("there is no player %d", player)
		}
		n.set = r.set(player)
	}
	n.outcome = r.outcome()
	for n.set != nil && len(n.children) < len(n.set.actions) && r.err == nil {
		n.children = append(n.children, r.node(depth+1))
	}
	r.place = ""
	return n
}

// set reads a set of a player, who counts from 1, or of chance, who is 0.
func (r *reader) set(player int) *set {
	s := &set{player: games.Player(player - 1), number: r.whole("an information set")}
	known := r.sets[[2]int{player, s.number}]
	if r.atText() {
		s.label = r.text()
	}
	if known != nil && r.token != "{" {
		return known
	}
	r.list(func() {
		if s.actions = append(s.actions, r.text()); player == 0 {
			s.odds = append(s.odds, r.number())
		}
	})
	if len(s.actions) == 0 {
		r.fail("there are no actions")
	} else if _, err := tree.CheckOdds(s.odds, len(s.actions)); err != nil {
		r.fail("%v", err)
	}
	if known != nil {
		if !slices.Equal(s.actions, known.actions) || !equal(s.odds, known.odds) {
			r.fail("information set %v was %v before: its members must offer the same moves", s, known)
		}
		return known
	}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(append(slices.Clone(s.actions), ""))))) > len(s.actions)
	for i, action := range s.actions {
		if !distinct {
			action = fmt.Sprint(action, "#", i+1)
		}
		s.moves = append(s.moves, games.Move(action))
	}
	r.sets[[2]int{player, s.number}] = s
	return s
}

func equal(a, b []*big.Rat) bool {
	return slices.EqualFunc(a, b, func(x, y *big.Rat) bool { return x.Cmp(y) == 0 })
}

func (r *reader) outcome() *outcome {
	o := &outcome{number: r.whole("an outcome")}
	if o.number == 0 {
		return nil
	}
	known := r.outcomes[o.number]
	if r.atText() {
		o.label = r.text()
	}
	if known != nil && r.token != "{" {
		return known
	}
	r.list(func() { o.payoffs = append(o.payoffs, r.number()) })
	if len(o.payoffs) != r.players {
		r.fail("there are %d payoffs for %d players", len(o.payoffs), r.players)
	}
	if known == nil {
		r.outcomes[o.number] = o
		return o
	}
	if !equal(o.payoffs, known.payoffs) {
		r.fail("outcome %v was %v before", o, known)
	}
	return known
}

// nameViews gives each set its label, if the labels of its player's sets all differ, and else its number too.
func (r *reader) nameViews() {
	seen, clash := map[[2]string]bool{}, map[games.Player]bool{}
	for _, s := range r.sets {
		name := [2]string{strconv.Itoa(int(s.player)), s.label}
		clash[s.player], seen[name] = clash[s.player] || seen[name], true
	}
	for _, s := range r.sets {
		if s.view = s.label; clash[s.player] {
			s.view = fmt.Sprint(s.label, "#", s.number)
		}
	}
}
