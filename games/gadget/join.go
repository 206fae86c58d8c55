package gadget

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Join wires behaviours together. A name that two parts share is one inner wire,
// which points into one of them and out of the other, and changes when both let it.
// The other ports remain, in the order given. Use [Behaviour.Rename] to say what
// meets what, and [Behaviour.From] to make the two ends of a wire start opposite.
//
// As a specification, the result allows any start if all its parts do, and asks only
// for the same [Orders] if any of them does.
func Join(ctx context.Context, parts ...Behaviour) (Behaviour, error) {
	n, probes, err := newNetwork(parts)
	if err != nil {
		return Behaviour{}, err
	}
	names, err := portNames(probes)
	if err != nil {
		return Behaviour{}, err
	}
	m := budget.Start(ctx)
	s, whole := explore(&m, joint{n, make([]state, len(parts))}, probes, nil), Behaviour{Ports: names}
	if s == nil {
		return Behaviour{}, m.Err
	}
	whole.terms.anyStart = s.apart() == none
	for _, part := range parts {
		whole.terms.anyStart = whole.terms.anyStart && part.terms.anyStart
		if part.terms.equivalence == Orders {
			whole.terms.equivalence = Orders
		}
	}
	return whole.minimal(&m, s)
}

type network struct {
	parts []*system
	wires [][]wire // of each part
}

// wire leads from a port of one part to a port of another.
type wire struct{ port, part, farPort int }

func newNetwork(parts []Behaviour) (*network, []Probe[joint], error) {
	if len(parts) == 0 {
		return nil, nil, errors.New("there are no parts to join")
	}
	type end struct{ part, port int }
	n, ends := &network{wires: make([][]wire, len(parts))}, map[string][]end{}
	for i, part := range parts {
		s, err := part.system()
		if err != nil {
			return nil, nil, fmt.Errorf("part %d: %w", i+1, err)
		}
		if len(part.terms.excluded) > 0 {
			return nil, nil, fmt.Errorf("part %d assumes something of its ports, which a join could break; join a gadget that meets it", i+1)
		}
		n.parts = append(n.parts, s)
		for port, name := range part.Ports {
			ends[name] = append(ends[name], end{i, port})
		}
	}
	var probes []Probe[joint]
	for i, part := range parts {
		for port, name := range part.Ports {
			both := ends[name]
			if len(both) == 1 {
				probes = append(probes, Port(name, func(j joint) bool { return j.pattern(i).has(port) }))
				continue
			}
			if len(both) > 2 {
				return nil, nil, fmt.Errorf("%d parts have a port %s, but a wire has two ends", len(both), name)
			}
			far := both[1-slices.Index(both, end{i, port})]
			if sign := part.Classes[0].Pattern[port]; sign == parts[far.part].Classes[0].Pattern[far.port] {
				return nil, nil, fmt.Errorf("%s starts as %c in both part %d and part %d, but must point out of one and into the other", name, sign, i+1, far.part+1)
			}
			n.wires[i] = append(n.wires[i], wire{port, far.part, far.port})
		}
	}
	return n, probes, nil
}

// joint is a state of a network: a class of each part.
type joint struct {
	network *network
	classes []state
}

func (j joint) pattern(part int) bits { return j.network.parts[part].patterns[j.classes[part]] }

func (j joint) AppendKey(key []byte) []byte {
	for _, class := range j.classes {
		key = binary.AppendUvarint(key, uint64(class))
	}
	return key
}

// Successors yields the joint moves. One may draw in many parts, since a part's move
// may change several wires. Each is found from the first part that it moves.
func (j joint) Successors(yield func(joint) bool) {
	scratch := joint{j.network, slices.Clone(j.classes)}
	for first := range j.classes {
		if !scratch.move([]int{first}, yield) {
			return
		}
	}
}

// move tries each move of the last part listed, the others having moved already.
func (j joint) move(moved []int, yield func(joint) bool) bool {
	part := moved[len(moved)-1]
	before := j.classes[part]
	defer func() { j.classes[part] = before }()
	for _, class := range j.network.parts[part].moves(before) {
		j.classes[part] = class
		switch behind, ok := j.behind(moved); {
		case !ok && !yield(joint{j.network, slices.Clone(j.classes)}):
			return false
		case ok && behind > moved[0] && !slices.Contains(moved, behind) && !j.move(append(moved, behind), yield):
			return false
		}
	}
	return true
}

// behind returns a part that has yet to follow a wire that the moved parts changed.
func (j joint) behind(moved []int) (part int, found bool) {
	for _, part := range moved {
		for _, w := range j.network.wires[part] {
			if j.pattern(part).has(w.port) == j.pattern(w.part).has(w.farPort) {
				return w.part, true
			}
		}
	}
	return 0, false
}
