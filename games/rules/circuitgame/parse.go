package circuitgame

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads a game. Its statements end with a line or a semicolon, and the three
// sizes come first:
//
//	position 11        # p0 and p1
//	movebits 1         # m0
//	length 2
//	first = !m0 & p0   # any name, defined before it is used
//	legal = first | (m0 & p1)
//	p0' = p0 & m0      # a bit with no such equation keeps its value
//	p1' = p1 & !m0
//
// From tightest to loosest the operators are ! ¬ ~, & ∧, ^ ⊕ and | ∨. The constants
// are 0 and 1.
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for a game written in the program. It panics on an error.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("circuitgame.MustParse: " + err.Error())
	}
	return p
}

// ParseAll reads one or more games. Each begins with its "position".
func ParseAll(text string) ([]Position, error) {
	tokens, err := input.Scan(input.Clean(text), scan)
	if err != nil {
		return nil, err
	}
	r := reader{tokens: tokens}
	var all []Position
	for r.skipEnds() || len(all) == 0 {
		p, err := r.game()
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
}

type kind int8

const (
	end kind = iota
	word
	equals
	not
	and
	xor
	or
	opening
	closing
)

type token = input.Token[kind]

var punctuation = map[rune]kind{
	';': end, '=': equals, '!': not, '¬': not, '~': not, '&': and, '∧': and, '^': xor, '⊕': xor, '|': or, '∨': or, '(': opening, ')': closing,
}

func scan(rest string, t *token) (int, error) {
	first, size := utf8.DecodeRuneInString(rest)
	var ok bool
	if t.Kind, ok = punctuation[first]; !ok {
		inWord := func(r rune) bool {
			return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_'′’", r)
		}
		if t.Kind, size = word, len(rest)-len(strings.TrimLeftFunc(rest, inWord)); size == 0 {
			return 0, fmt.Errorf("%q has no meaning here", first)
		}
	}
	t.Text = primes.Replace(rest[:size])
	return size, nil
}

var primes = strings.NewReplacer("′", "'", "’", "'")

// reader keeps its first error, after which it reads nothing more.
type reader struct {
	tokens  []token // the last, an end, is never taken
	err     error
	circuit *logic.Circuit
	wires   map[string]logic.Wire
}

func (r *reader) take() token {
	t := r.tokens[0]
	if len(r.tokens) > 1 {
		r.tokens = r.tokens[1:]
	}
	return t
}

func (r *reader) fail(t token, format string, args ...any) {
	if r.err == nil {
		r.err = t.Errorf(format, args...)
	}
	r.tokens = r.tokens[len(r.tokens)-1:]
}

func (r *reader) expect(k kind, what string) token {
	t := r.take()
	if t.Kind != k {
		r.fail(t, "expected %s, and found %v", what, t)
	}
	return t
}

// skipEnds reports whether any text is left.
func (r *reader) skipEnds() bool {
	for len(r.tokens) > 1 && r.tokens[0].Kind == end {
		r.take()
	}
	return len(r.tokens) > 1
}

// setting reads a keyword with its value, which may be empty.
func (r *reader) setting(keyword string) token {
	r.skipEnds()
	t := r.take()
	if !strings.EqualFold(t.Text, keyword) {
		r.fail(t, "expected %q, and found %v; a game begins with position, movebits and length", keyword, t)
	}
	if t.Text = ""; r.tokens[0].Kind == word {
		t = r.take()
	}
	r.expect(end, "the end of the statement")
	return t
}

func (r *reader) number(keyword string, most int) int {
	t := r.setting(keyword)
	n, err := strconv.Atoi(t.Text)
	if err != nil || n > most {
		r.fail(t, "%s takes a whole number from 0 to %d", keyword, most)
	}
	return n
}

func (r *reader) game() (Position, error) {
	bits := r.setting("position")
	if strings.Trim(bits.Text, "01") != "" || len(bits.Text) > maxBits {
		r.fail(bits, "a position is up to %d bits, each 0 or 1", maxBits)
	}
	moveBits, length := r.number("movebits", MaxMoveBits), r.number("length", maxLength)
	if r.err != nil {
		return Position{}, r.err
	}
	p, err := build(Position{bits: bits.Text}.Bits(), moveBits, length, r.rules)
	if r.err != nil {
		return Position{}, r.err
	}
	return p, err
}

func (r *reader) rules(c *logic.Circuit, position, move []logic.Wire) (legal logic.Wire, next []logic.Wire) {
	r.circuit, r.wires = c, map[string]logic.Wire{"0": logic.False, "1": logic.True}
	primed := map[string]int{}
	for i, w := range position {
		r.wires["p"+strconv.Itoa(i)], primed["p"+strconv.Itoa(i)+"'"] = w, i
	}
	for i, w := range move {
		r.wires["m"+strconv.Itoa(i)] = w
	}
	next = slices.Clone(position)
	for r.skipEnds() && !strings.EqualFold(r.tokens[0].Text, "position") {
		name := r.name("a name to define")
		bit, isNext := primed[name.Text]
		if _, again := r.wires[name.Text]; again {
			r.fail(name, "%v already has a value; the next value of a bit is written p0'", name)
		} else if !isNext && strings.Contains(name.Text, "'") {
			r.fail(name, "%v is not one of the position's %d bits, which are numbered from p0", name, len(position))
		}
		r.expect(equals, `"="`)
		r.wires[name.Text] = r.expression(or, 0)
		r.expect(end, "an operator or the end of the statement")
		if isNext {
			next[bit] = r.wires[name.Text]
		}
	}
	legal, ok := r.wires["legal"]
	if !ok {
		r.fail(r.tokens[0], `the game does not say which moves are legal; "legal = 1" allows all`)
		legal = logic.False
	}
	return legal, next
}

func (r *reader) name(what string) token {
	t := r.expect(word, what)
	if strings.EqualFold(t.Text, "legal") {
		t.Text = "legal"
	}
	return t
}

var gateKinds = [...]logic.GateKind{and: logic.AndGate, xor: logic.XorGate, or: logic.OrGate}

// expression reads operands joined by one operator, each made of tighter ones.
func (r *reader) expression(operator kind, depth int) logic.Wire {
	if operator == not {
		return r.operand(depth)
	}
	w := r.expression(operator-1, depth)
	for r.tokens[0].Kind == operator {
		r.take()
		w = joins[gateKinds[operator]](r.circuit, w, r.expression(operator-1, depth))
	}
	return w
}

func (r *reader) operand(depth int) logic.Wire {
	const deepest = 1000
	if depth > deepest {
		r.fail(r.tokens[0], "the expression is nested more than %d deep", deepest)
	}
	switch r.tokens[0].Kind {
	case not:
		r.take()
		return r.operand(depth + 1).Not()
	case opening:
		r.take()
		w := r.expression(or, depth+1)
		r.expect(closing, `")"`)
		return w
	}
	t := r.name("a name, a constant or a bracket")
	w, ok := r.wires[t.Text]
	if !ok {
		r.fail(t, "%v is not a bit, and is not defined above", t)
		return logic.False
	}
	return w
}
