package minsky

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/internal/input"
)

const maxDigits = 1_000_000

// Parse reads a machine. Its statements end with a line or a semicolon:
//
//	a = 3                   # other counters start at 0
//	loop: dec a else done   # take 1 from a and go on, or if it is 0 go to done
//	      inc b goto loop
//	done: accept            # or reject; halt means accept
//
// The machine starts at the instruction marked with ">", or else at the first.
func Parse(text string) (Machine, error) { return lines.Only(ParseAll(text)) }

// MustParse is [Parse] for a machine written in the code. It panics on an error.
func MustParse(text string) Machine {
	m, err := Parse(text)
	if err != nil {
		panic("minsky.MustParse: " + err.Error())
	}
	return m
}

// ParseAll reads one or more machines, with "---" between them.
func ParseAll(text string) (all []Machine, _ error) {
	for rest := lines.Of(input.Clean(text), ";"); len(rest) > 0; {
		end := slices.IndexFunc(rest, func(l lines.Line) bool { return l.Text == "---" })
		if end < 0 {
			end = len(rest)
		}
		if end > 0 {
			m, err := parseOne(rest[:end])
			if err != nil {
				return nil, err
			}
			all = append(all, m)
		}
		rest = rest[min(end+1, len(rest)):]
	}
	if all == nil {
		return nil, input.Errorf(1, 0, `there is no machine; the least is "accept"`)
	}
	return all, nil
}

// source is a machine being read.
type source struct {
	counters     []string
	values       []*big.Int
	instructions []Instruction
	origins      []lines.Line // of the instructions
	label        string       // for the next instruction
	at           int
	marked       bool
}

func parseOne(statements []lines.Line) (Machine, error) {
	var s source
	for _, l := range statements {
		if err := s.read(l); err != nil {
			return Machine{}, l.Errorf("%w", err)
		}
	}
	if s.label != "" || s.marked && s.at == len(s.instructions) {
		return Machine{}, statements[len(statements)-1].Errorf("no instruction follows the last label or mark")
	}
	p, culprit, err := compile(s.counters, s.instructions)
	if err != nil && culprit >= 0 {
		return Machine{}, s.origins[culprit].Errorf("%w", err)
	} else if err != nil {
		return Machine{}, statements[0].Errorf("%w", err)
	}
	m := p.start().From(s.at)
	copy(m.values, s.values)
	return m, nil
}

func (s *source) read(l lines.Line) error {
	if name, value, ok := strings.Cut(l.Text, "="); ok {
		return s.set(strings.TrimSpace(name), strings.TrimSpace(value))
	}
	text, marked := strings.CutPrefix(l.Text, ">")
	if marked && s.marked {
		return errors.New("a second instruction is marked with >")
	} else if marked {
		s.at, s.marked = len(s.instructions), true
	}
	if label, rest, ok := strings.Cut(text, ":"); ok {
		if s.label != "" {
			return fmt.Errorf("the instruction already has the label %.20q", s.label)
		}
		s.label, text = strings.TrimSpace(label), rest
		if err := refuseName(s.label, "label"); err != nil {
			return err
		}
	}
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(words) == 0 {
		return nil
	}
	in, err := readInstruction(words)
	in.Label, s.label = s.label, ""
	s.instructions, s.origins = append(s.instructions, in), append(s.origins, l)
	return err
}

func (s *source) set(name, digits string) error {
	switch {
	case slices.Contains(s.counters, name):
		return fmt.Errorf("the counter %.20q is set twice", name)
	case len(s.counters) == MaxCounters:
		return fmt.Errorf("there are more than %d counters", MaxCounters)
	case len(digits) > maxDigits:
		return fmt.Errorf("the value has more than %d digits", maxDigits)
	}
	value, ok := new(big.Int).SetString(digits, 10)
	if !ok || value.Sign() < 0 {
		return fmt.Errorf(`%.20q is not a whole number from 0 up; a counter is set as in "a = 3", one to a statement`, digits)
	}
	s.counters, s.values = append(s.counters, name), append(s.values, value)
	return refuseName(name, "counter")
}

func readInstruction(words []string) (in Instruction, _ error) {
	switch verb := strings.ToLower(words[0]); {
	case verb == "halt":
		in.Op = Accept
	case slices.Contains(opNames, verb):
		in.Op = Op(slices.Index(opNames, verb))
	case verb == "goto" || verb == "else":
		return in, fmt.Errorf(`%s is the end of an instruction, as in "dec a goto more else done"`, verb)
	default:
		return in, fmt.Errorf("%.20q is none of inc, dec, accept, reject and halt", words[0])
	}
	if len(words) == 1 && !in.Op.Halts() {
		return in, fmt.Errorf("%v needs a counter", in.Op)
	} else if len(words) == 1 {
		return in, nil
	}
	in.Counter = words[1]
	for pair := range slices.Chunk(words[2:], 2) {
		switch keyword := strings.ToLower(pair[0]); {
		case len(pair) == 2 && keyword == "goto" && in.Next == "":
			in.Next = pair[1]
		case len(pair) == 2 && keyword == "else" && in.Else == "":
			in.Else = pair[1]
		default:
			return in, fmt.Errorf(`%.30q is out of place: the counter may be followed by one "goto label" and one "else label"`, strings.Join(pair, " "))
		}
	}
	return in, nil
}

// String returns the instruction as [Parse] reads it.
func (in Instruction) String() string {
	return unlessEmpty("", in.Label, ": ") + in.Op.String() + unlessEmpty(" ", in.Counter, "") +
		unlessEmpty(" goto ", in.Next, "") + unlessEmpty(" else ", in.Else, "")
}

func unlessEmpty(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

// String returns the machine on one line, which [Parse] reads back.
func (m Machine) String() string {
	statements := m.settings((*big.Int).String)
	for i, in := range m.program().instructions {
		if i == m.at && i > 0 {
			statements = append(statements, "> "+in.String())
		} else {
			statements = append(statements, in.String())
		}
	}
	return strings.Join(statements, "; ")
}

func (m Machine) settings(show func(*big.Int) string) (all []string) {
	for i, name := range m.program().counters {
		all = append(all, name+" = "+show(m.values[i]))
	}
	return all
}

// summary gives the first counters' values, briefly.
func (m Machine) summary() string {
	const most = 12
	all := m.settings(brief)
	if len(all) > most {
		all = append(all[:most], "…")
	}
	return cmp.Or(strings.Join(all, ", "), "no counters")
}

// brief gives a long number by its size alone.
func brief(n *big.Int) string {
	if n.BitLen() > 128 {
		return fmt.Sprintf("(a %d-bit number)", n.BitLen())
	}
	return n.String()
}
