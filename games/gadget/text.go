package gadget

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/internal/input"
)

// Parse reads a behaviour, one statement to a line or between semicolons:
//
//	name fuse            # optional
//	ports a b            # before any state
//	start -+             # or else a gadget may start anywhere
//	-+ <-> ++ -> +-      # moves, with or without a way back
//	++ -> ++blown        # a word after the pattern tells states apart
//	by orders            # optional: see Equivalence
//	never --             # optional: see Behaviour.Assuming
//
// A behaviour without ports writes its states as words alone.
func Parse(text string) (Behaviour, error) {
	r := reader{numbers: map[string]state{}, start: none}
	for i, line := range strings.Split(input.Clean(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		for statement := range strings.SplitSeq(line, ";") {
			if err := r.read(strings.Fields(statement)); err != nil {
				return Behaviour{}, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	return r.finish()
}

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Behaviour {
	b, err := Parse(text)
	must("MustParse", err)
	return b
}

type reader struct {
	Behaviour
	names   []string
	numbers map[string]state
	start   state
}

func (r *reader) read(words []string) (err error) {
	if len(words) == 0 {
		return nil
	}
	keyword, rest := words[0], words[1:]
	if !slices.Contains(rest, "->") && !slices.Contains(rest, "<->") { // or it is a state
		keyword = strings.ToLower(keyword)
	}
	switch {
	case keyword == "name":
		r.Name = strings.Join(rest, " ")
	case keyword == "ports" && r.Ports != nil:
		return errors.New("the ports are given twice")
	case keyword == "ports":
		r.Ports = rest
		return checkPorts(rest)
	case keyword == "by" && strings.EqualFold(strings.Join(rest, " "), "orders"):
		r.terms.equivalence = Orders
	case keyword == "by" && strings.EqualFold(strings.Join(rest, " "), "bisimulation"):
		r.terms.equivalence = Bisimulation
	case keyword == "by":
		return errors.New(`expected "by orders" or "by bisimulation"`)
	case r.Ports == nil:
		return fmt.Errorf(`expected a line such as "ports a b" before %q`, keyword)
	case keyword == "start" && (len(rest) != 1 || r.start != none):
		return errors.New("a behaviour has one start")
	case keyword == "start":
		r.start, err = r.state(rest[0])
	case keyword == "never":
		for _, word := range rest {
			pattern, err := Pattern(word).bits(len(r.Ports))
			if err != nil {
				return err
			}
			r.terms.excluded = append(r.terms.excluded, pattern)
		}
	default:
		return r.chain(words)
	}
	return err
}

func (r *reader) chain(words []string) error {
	from, err := r.state(words[0])
	for rest := words[1:]; err == nil && len(rest) > 0; rest = rest[2:] {
		if rest[0] != "->" && rest[0] != "<->" {
			return fmt.Errorf("expected -> or <->, with spaces around it, but found %q", rest[0])
		}
		if len(rest) == 1 {
			return fmt.Errorf("expected a state after %s", rest[0])
		}
		to, err := r.state(rest[1])
		if err != nil {
			return err
		}
		r.Classes[from].Moves = append(r.Classes[from].Moves, int(to))
		if rest[0] == "<->" {
			r.Classes[to].Moves = append(r.Classes[to].Moves, int(from))
		}
		from = to
	}
	return err
}

func (r *reader) state(name string) (state, error) {
	if number, known := r.numbers[name]; known {
		return number, nil
	}
	label := strings.TrimLeft(name, "+-")
	if len(name)-len(label) != len(r.Ports) || strings.ContainsAny(label, "<>") {
		return none, fmt.Errorf("the state %q must be a + or - for each of the ports %s, and then a word at most", name, Order(r.Ports))
	}
	r.numbers[name] = state(len(r.names))
	r.names, r.Classes = append(r.names, name), append(r.Classes, Class{Pattern: Pattern(name[:len(r.Ports)])})
	return r.numbers[name], nil
}

func (r *reader) finish() (Behaviour, error) {
	if len(r.names) == 0 {
		return Behaviour{}, errors.New(`a behaviour needs its ports and a state, as in "ports a b; -+ <-> ++"`)
	}
	s, err := r.system()
	if err != nil {
		return Behaviour{}, err
	}
	s.start, r.terms.anyStart = max(r.start, 0), r.start == none
	if apart := s.apart(); r.terms.anyStart && apart != none {
		return Behaviour{}, fmt.Errorf(`moves do not lead from %s to %s and back, so the start matters: add a line such as "start %[1]s"`, r.names[0], r.names[apart])
	}
	slices.Sort(r.terms.excluded)
	_, number := renumbered(s)
	for v, name := range r.names {
		if number[v] == none {
			return Behaviour{}, fmt.Errorf("no moves lead from the start to the state %s", name)
		}
		if holds(r.terms.excluded, s.patterns[v]) {
			return Behaviour{}, fmt.Errorf("the state %s has a pattern that is said never to occur", name)
		}
	}
	return r.minimal(unmetered(), s)
}

// String returns the text that [Parse] reads.
func (b Behaviour) String() string {
	if _, err := b.system(); err != nil {
		return err.Error()
	}
	var lines []string
	if b.Name != "" {
		lines = append(lines, "name "+b.Name)
	}
	lines = append(lines, strings.TrimSpace("ports "+Order(b.Ports).String()))
	names := b.classNames()
	if !b.terms.anyStart {
		lines = append(lines, "start "+names[0])
	} else if len(b.Classes) == 1 {
		lines = append(lines, names[0])
	}
	for _, a := range b.arrows() {
		arrow := " -> "
		if a.reversible {
			arrow = " <-> "
		}
		lines = append(lines, names[a.from]+arrow+names[a.to])
	}
	if b.terms.equivalence == Orders {
		lines = append(lines, "by orders")
	}
	if len(b.terms.excluded) > 0 {
		lines = append(lines, "never "+b.excludedText())
	}
	return strings.Join(lines, "\n")
}

func (b Behaviour) excludedText() string {
	return strings.Join(mapped(b.terms.excluded, func(p bits) string { return string(p.pattern(len(b.Ports))) }), " ")
}

// classNames are the patterns, numbered where classes share one.
func (b Behaviour) classNames() []string {
	total, seen := map[Pattern]int{}, map[Pattern]int{}
	for _, class := range b.Classes {
		total[class.Pattern]++
	}
	return mapped(b.Classes, func(class Class) string {
		if seen[class.Pattern]++; total[class.Pattern] > 1 || class.Pattern == "" {
			return fmt.Sprintf("%s%d", class.Pattern, seen[class.Pattern])
		}
		return string(class.Pattern)
	})
}

// arrow is a move between classes, or a move and its reverse.
type arrow struct {
	from, to   int
	reversible bool
}

func (b Behaviour) arrows() (arrows []arrow) {
	for from, class := range b.Classes {
		for _, to := range class.Moves {
			if back := slices.Contains(b.Classes[to].Moves, from); !back || from < to {
				arrows = append(arrows, arrow{from, to, back})
			}
		}
	}
	return arrows
}
