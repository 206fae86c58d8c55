package gadget

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Position is a position with moves: a [games.Puzzle] that needs no goal. If it has
// an AppendKey method, that must not give mirror images one key.
type Position[P any] interface {
	Successors(yield func(P) bool)
}

// Fragment is a position that knows its ports, as a constraint.Gadget does.
type Fragment[P any] interface {
	Position[P]
	Ports() []string
	// In reports whether a port, given by its index, points into the fragment.
	In(port int) bool
}

// Probe reads one port of a position. [Port] makes one.
type Probe[P any] struct {
	name string
	in   func(P) bool
}

// Port names a port, and says how to tell whether it points into the gadget.
func Port[P any](name string, in func(P) bool) Probe[P] { return Probe[P]{name, in} }

func patternOf[P any](p P, ports []Probe[P]) (pattern bits) {
	for i, port := range ports {
		if port.in(p) {
			pattern |= 1 << i
		}
	}
	return pattern
}

// Observe explores every state that a fragment can reach, with nothing holding its
// ports, and returns its behaviour.
func Observe[P Fragment[P]](ctx context.Context, fragment P) (Behaviour, error) {
	return ObservePorts(ctx, fragment, probesOf(fragment)...)
}

func probesOf[P Fragment[P]](fragment P) []Probe[P] {
	var probes []Probe[P]
	for i, name := range fragment.Ports() {
		probes = append(probes, Port(name, func(p P) bool { return p.In(i) }))
	}
	return probes
}

// ObservePorts is [Observe] for a position of any ruleset, with ports of one's choice.
func ObservePorts[P Position[P]](ctx context.Context, position P, ports ...Probe[P]) (Behaviour, error) {
	names, err := portNames(ports)
	if err != nil {
		return Behaviour{}, err
	}
	m := budget.Start(ctx)
	s := explore(&m, position, ports, nil)
	b := Behaviour{Ports: names, origin: &origin{explored: s, replay: replayer(position, ports)}}
	if named, ok := optional.As[interface{ Name() string }](position); ok {
		b.Name = named.Name()
	}
	return b.minimal(&m, s)
}

func portNames[P any](ports []Probe[P]) ([]string, error) {
	if i := slices.IndexFunc(ports, func(p Probe[P]) bool { return p.in == nil }); i >= 0 {
		return nil, fmt.Errorf("port %d has no function that says whether it is in", i+1)
	}
	names := mapped(ports, func(p Probe[P]) string { return p.name })
	return names, checkPorts(names)
}

// minimal returns b with the classes of s, which has the origin's states if b has one.
func (b Behaviour) minimal(m *budget.Meter, s *system) (Behaviour, error) {
	if m.Err != nil {
		return Behaviour{}, m.Err
	}
	least, class := minimise(m, s)
	if m.Err != nil {
		return Behaviour{}, m.Err
	}
	b.Classes = classesOf(least, len(b.Ports))
	if b.States == 0 {
		b.States = s.reachable()
	}
	if b.origin != nil {
		b.origin = &origin{explored: b.origin.explored, seen: s, class: class, replay: b.origin.replay}
	}
	return b, nil
}

var errMergedKeys = errors.New("AppendKey gives one key to positions whose ports differ; it must tell them apart, mirror images too")

// watcher is shown each move and the count of states, and says whether to go on.
type watcher func(taken step, states int) bool

// explore searches breadth first. It returns nil once watch, if given, says false,
// or m.Err is set.
func explore[P Position[P]](m *budget.Meter, start P, ports []Probe[P], watch watcher) *system {
	const stateBytes, moveBytes = 160, 24 // with the room to minimise
	var keyer keys.Keyer[P]
	if err := keyer.InitExact(); err != nil {
		m.Fail(err)
		return nil
	}
	var footprint budget.Footprint[P]
	var frontier, next []P
	s, numbers, from, parent, live := newSystem(), map[string]state{}, none, start, true
	arrive := func(p P) bool {
		pattern, key := patternOf(p, ports), keyer.Key(p)
		number, known := numbers[string(key)]
		switch {
		case known && s.patterns[number] != pattern:
			m.Fail(errMergedKeys)
		case !known && len(numbers) == math.MaxInt32:
			m.Fail(fmt.Errorf("%w: the gadget has more than %d states", games.ErrUnknown, len(numbers)))
		case !known:
			number = s.size()
			numbers[string(key)], s.patterns, next = number, append(s.patterns, pattern), append(next, p)
			m.Nodes++
			m.Reserve(stateBytes + int64(len(key)))
			footprint.Hold(m, len(frontier)+len(next), p, parent)
		}
		s.to = append(s.to, number)
		live = live && m.Live() && (watch == nil || from == none || watch(step{s.patterns[from], pattern}, len(numbers)))
		return live
	}
	arrive(start)
	for s.to = s.to[:0]; len(next) > 0 && live; {
		frontier, next = next, frontier[:0]
		for i := 0; i < len(frontier) && live; i++ {
			from, parent = from+1, frontier[i]
			parent.Successors(arrive)
			s.first = append(s.first, len(s.to))
			live = live && m.Reserve(moveBytes*int64(len(s.moves(from))))
		}
	}
	if !live {
		return nil
	}
	return s
}
