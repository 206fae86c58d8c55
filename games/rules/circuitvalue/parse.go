package circuitvalue

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads a circuit. Its statements end with a line or a semicolon, and "output"
// ends the circuit:
//
//	x = 1; y = 0       # inputs
//	both = x & y       # a name is defined before it is used
//	output (x | y) & !both
//
// From tightest to loosest the operators are ! ¬ ~, & ∧, ^ ⊕ and | ∨. Each makes one
// gate, and one that is given no name gets one such as g1.
func Parse(text string) (Circuit, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for a circuit written in the program. It panics on an error.
func MustParse(text string) Circuit {
	c, err := Parse(text)
	if err != nil {
		panic("circuitvalue.MustParse: " + err.Error())
	}
	return c
}

// ParseAll reads one or more circuits.
func ParseAll(text string) ([]Circuit, error) {
	tokens, err := input.Scan(input.Clean(text), scan)
	if err != nil {
		return nil, err
	}
	r := reader{tokens: tokens}
	var all []Circuit
	for r.skipEnds() || len(all) == 0 {
		output := r.circuit()
		if r.err != nil {
			return nil, r.err
		}
		all = append(all, New(output, named(r.gates)...))
	}
	return all, nil
}

type tokenKind int8

const (
	end tokenKind = iota
	word
	operator // whose text is its usual symbol
	equals
	opening
	closing
)

type token = input.Token[tokenKind]

var (
	punctuation = map[rune]tokenKind{';': end, '=': equals, '(': opening, ')': closing}
	operators   = map[rune]Kind{'!': Not, '¬': Not, '~': Not, '&': And, '∧': And, '^': Xor, '⊕': Xor, '|': Or, '∨': Or}
)

func inName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || strings.ContainsRune("_'′", r)
}

func isName(text string) bool {
	return text != "" && text != "0" && text != "1" && !strings.EqualFold(text, "output") && strings.TrimLeftFunc(text, inName) == ""
}

func scan(rest string, t *token) (int, error) {
	first, size := utf8.DecodeRuneInString(rest)
	if kind, ok := operators[first]; ok {
		t.Kind, t.Text = operator, kind.String()
		return size, nil
	}
	var ok bool
	if t.Kind, ok = punctuation[first]; !ok {
		if t.Kind, size = word, len(rest)-len(strings.TrimLeftFunc(rest, inName)); size == 0 {
			return 0, fmt.Errorf("%q has no meaning here", first)
		}
	}
	t.Text = rest[:size]
	return size, nil
}

// reader keeps its first error, after which it reads nothing more.
type reader struct {
	tokens  []token // the last, an end, is never taken
	err     error
	gates   []Gate
	numbers map[string]int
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

func (r *reader) expect(kind tokenKind, what string) {
	if t := r.take(); t.Kind != kind {
		r.fail(t, "expected %s, and found %v", what, t)
	}
}

// skipEnds reports whether any text is left.
func (r *reader) skipEnds() bool {
	for len(r.tokens) > 1 && r.tokens[0].Kind == end {
		r.take()
	}
	return len(r.tokens) > 1
}

func (r *reader) circuit() (output int) {
	r.gates, r.numbers = nil, map[string]int{}
	for r.skipEnds() {
		name := r.take()
		if strings.EqualFold(name.Text, "output") {
			return r.value()
		}
		if _, again := r.numbers[name.Text]; again {
			r.fail(name, "%v already has a value", name)
		} else if !isName(name.Text) {
			r.fail(name, `expected a name to define, or "output", and found %v`, name)
		}
		r.expect(equals, `"="`)
		gate := r.value()
		if r.numbers[name.Text] = gate; r.err == nil && r.gates[gate].Name == "" {
			r.gates[gate].Name = name.Text
		}
	}
	r.fail(r.tokens[0], `the circuit has no output; end it as in "output x"`)
	return 0
}

func (r *reader) value() int {
	gate := r.expression(Or, 0)
	r.expect(end, "an operator or the end of the statement")
	return gate
}

func (r *reader) add(kind Kind, inputs ...int) int {
	r.gates = append(r.gates, Gate{Kind: kind, Inputs: inputs})
	return len(r.gates) - 1
}

// expression reads operators that are no looser than the given one.
func (r *reader) expression(loosest Kind, depth int) int {
	if loosest == Not {
		return r.operand(depth)
	}
	gate := r.expression(loosest-1, depth)
	for r.tokens[0].Text == loosest.String() {
		r.take()
		gate = r.add(loosest, gate, r.expression(loosest-1, depth))
	}
	return gate
}

func (r *reader) operand(depth int) int {
	const deepest = 1000
	t := r.take()
	gate, defined := r.numbers[t.Text]
	switch {
	case depth > deepest:
		r.fail(t, "the expression is nested more than %d deep", deepest)
	case t.Text == Not.String():
		gate = r.add(Not, r.operand(depth+1))
	case t.Kind == opening:
		gate = r.expression(Or, depth+1)
		r.expect(closing, `")"`)
	case t.Kind != word:
		r.fail(t, "expected a name, 0 or 1, and found %v", t)
	case t.Text == "0" || t.Text == "1":
		gate = r.add(inputOf(t.Text == "1"))
	case !defined:
		r.fail(t, "%v has no value yet; an input is given one as in \"x = 1\"", t)
	}
	return gate
}
