package turing

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Search is the answer for a space-bounded machine, with the space that finding it
// took. Its Nodes are the calls of Savitch's recursion, or the configurations that
// breadth-first search met.
type Search struct {
	Verdict games.Verdict
	Depth   int // the most calls open at once, or the layers after the first
	Held    int // the most configurations held at once
	Cells   int // their tape cells: Held times the space bound
	games.Effort
}

// Answer returns "yes", "no" or "unknown".
func (s Search) Answer() string { return s.Verdict.String() }

func (s Search) String() string {
	return fmt.Sprintf("%v: depth %d, %s (%s) held at once, %s", s.Verdict,
		s.Depth, words.Counted(s.Held, "configuration"), words.Counted(s.Cells, "cell"), words.Counted(int(s.Nodes), "node"))
}

var errAlternating = errors.New("the machine has universal states, so acceptance is not the existence of one run")

// Halvings returns the least k for which 2ᵏ is at least |Q|·s·|Γ|ˢ, the number of
// configurations on s cells with a state that does not halt. A shortest accepting
// run repeats none of them, so it has at most 2ᵏ steps.
func (p SpaceBounded) Halvings() int {
	t, working := p.table(), int64(0)
	for _, s := range t.states {
		if s.Kind < Accepting {
			working++
		}
	}
	count := new(big.Int).Exp(big.NewInt(int64(len(t.symbols))), big.NewInt(int64(p.Cells())), nil)
	count.Mul(count, big.NewInt(max(working, 1)*int64(p.Cells())))
	return count.Sub(count, big.NewInt(1)).BitLen()
}

// BreadthFirst decides p by keeping every configuration that it reaches, until one
// accepts. It is quick, and its space can be exponential. The machine must have no
// universal states.
func BreadthFirst(ctx context.Context, p SpaceBounded) (Search, error) {
	if p.machine.Alternating() {
		return Search{}, fmt.Errorf("turing.BreadthFirst: %w", errAlternating)
	}
	meter := budget.Start(ctx)
	g := p.explore(&meter, true)
	accepted := slices.ContainsFunc(g.nodes, func(n configNode) bool { return n.ending == Accepts })
	d, err := decision(&meter, accepted, "")
	return Search{d.Verdict, g.nodes[len(g.nodes)-1].depth, len(g.nodes), len(g.nodes) * p.Cells(), d.Effort}, err
}

// Savitch decides p by the recursion of Savitch (1970): b is within 2ᵏ steps of a
// if some midpoint is within 2ᵏ⁻¹ steps of a, and b within 2ᵏ⁻¹ steps of it; and
// within one step if it is a or a successor of a. It tries k = 0, 1, … up to
// [SpaceBounded.Halvings], and holds the start and k midpoints.
//
// With N configurations a failed attempt makes at least Nᵏ calls, so this is for
// very small machines. The machine must have no universal states.
func Savitch(ctx context.Context, p SpaceBounded) (Search, error) {
	if p.machine.Alternating() {
		return Search{}, fmt.Errorf("turing.Savitch: %w", errAlternating)
	}
	meter := budget.Start(ctx)
	s := savitch{table: p.table(), meter: &meter}
	start := &fullConfig{p.at.state, p.at.head, make([]byte, p.Cells())}
	copy(start.tape, p.at.tape)
	accepted := s.reaches(start, nil, 0)
	for k, last := 1, p.Halvings(); k <= last && !accepted && meter.Reserve(int64(p.Cells())) && meter.Live(); k++ {
		s.midpoints = append(s.midpoints, fullConfig{tape: make([]byte, p.Cells())})
		accepted = s.reaches(start, nil, k)
	}
	d, err := decision(&meter, accepted, "")
	held := 1 + s.mostOpen
	return Search{d.Verdict, s.mostOpen + 1, held, held * p.Cells(), d.Effort}, err
}

// fullConfig is a configuration with all its cells, to be changed in place.
type fullConfig struct {
	state, head int
	tape        []byte
}

type savitch struct {
	*table
	meter          *budget.Meter
	midpoints      []fullConfig // one to each level, which both halves reuse
	open, mostOpen int          // calls that hold a midpoint
}

// reaches reports whether b is within 2ᵏ steps of a. A nil b is any accepting configuration.
func (s *savitch) reaches(a, b *fullConfig, k int) bool {
	s.meter.Nodes++
	if k == 0 {
		return s.withinAStep(a, b)
	}
	s.open++
	s.mostOpen = max(s.mostOpen, s.open)
	mid := &s.midpoints[k-1]
	mid.state, mid.head = 0, 0
	clear(mid.tape)
	found := false
	for more := true; more && !found && s.meter.Live(); more = s.advance(mid) {
		found = s.reaches(a, mid, k-1) && s.reaches(mid, b, k-1)
	}
	s.open--
	return found
}

// advance turns c into the next of all configurations, or reports that it was the last.
func (s *savitch) advance(c *fullConfig) bool {
	for i, symbol := range c.tape {
		if int(symbol)+1 < len(s.symbols) {
			c.tape[i]++
			return true
		}
		c.tape[i] = 0
	}
	if c.head++; c.head == len(c.tape) {
		c.head, c.state = 0, c.state+1
	}
	return c.state < len(s.states)
}

func (s *savitch) withinAStep(a, b *fullConfig) bool {
	if s.matches(a, a.state, a.head, a.tape[a.head], b) {
		return true
	}
	for _, step := range s.stepsOn(a.state, a.tape[a.head]) {
		if head := max(0, a.head+int(step.head)); head < len(a.tape) && s.matches(a, step.to, head, step.write, b) {
			return true
		}
	}
	return false
}

// matches reports whether b has this state and head, and a's tape with one symbol written.
func (s *savitch) matches(a *fullConfig, state, head int, written byte, b *fullConfig) bool {
	if b == nil {
		return s.states[state].Kind == Accepting
	}
	return b.state == state && b.head == head && b.tape[a.head] == written &&
		bytes.Equal(a.tape[:a.head], b.tape[:a.head]) && bytes.Equal(a.tape[a.head+1:], b.tape[a.head+1:])
}
