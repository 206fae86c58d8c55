package plank

import (
	"errors"
	"fmt"
	"slices"
)

// The limits on a board. Only stumps and gaps are stored, so its area costs nothing.
const (
	maxSide      = 1 << 20
	maxStumps    = 1 << 24
	maxCrossings = 1 << 24 // among the gaps that some plank fits
)

// Board describes a position. It has at most 2²⁰ cells a side and 2²⁴ stumps, and the
// gaps that its planks fit cross at most 2²⁴ times.
type Board struct {
	Rows, Cols  int
	Stumps      []Cell
	Planks      []Span
	Hiker, Goal Cell // each on a stump
}

// FromBoard returns the position on a board, or says where the board breaks a rule.
func FromBoard(b Board) (Position, error) {
	if min(b.Rows, b.Cols) < 1 || max(b.Rows, b.Cols) > maxSide {
		return Position{}, fmt.Errorf("the board has %d rows and %d columns; each must be from 1 to %d", b.Rows, b.Cols, maxSide)
	}
	if len(b.Stumps) > maxStumps {
		return Position{}, fmt.Errorf("the board has %d stumps; the limit is %d", len(b.Stumps), maxStumps)
	}
	s := &swamp{rows: b.Rows, cols: b.Cols, stumps: slices.Clone(b.Stumps), goal: b.Goal}
	slices.SortFunc(s.stumps, byRow)
	if err := s.checkStumps(b.Hiker); err != nil {
		return Position{}, err
	}
	gaps := s.allGaps()
	laid, err := s.lay(b.Planks, gaps)
	if err != nil {
		return Position{}, err
	}
	p := Position{swamp: s}
	island, err := s.settle(gaps, laid, b.Hiker)
	if err != nil {
		return Position{}, err
	}
	p.laid = make(bits, (len(s.gaps)+7)/8)
	for _, plank := range b.Planks {
		if g := s.find(plank.ordered()); g >= 0 {
			p.laid.flip(g)
		}
	}
	p.survey(s.newWalk(), island)
	return p, nil
}

// Board returns a description of p, which the caller may change.
func (p Position) Board() Board {
	s := p.swamp
	if s == nil {
		return Board{}
	}
	planks := slices.Clone(s.fixed)
	for g, gap := range s.gaps {
		if p.laid.has(int32(g)) {
			planks = append(planks, gap.Span)
		}
	}
	slices.SortFunc(planks, byLength)
	return Board{s.rows, s.cols, slices.Clone(s.stumps), planks, p.hiker(), s.goal}
}

// Gaps returns every span between two stumps that passes over no other, shortest first.
func (p Position) Gaps() (spans []Span) {
	if p.swamp == nil {
		return nil
	}
	for _, g := range p.swamp.allGaps() {
		spans = append(spans, g.Span)
	}
	return spans
}

// faultAt counts as the text does, and also as the JSON form does.
func faultAt(c Cell, cause string) error {
	return fmt.Errorf("row %d, column %d (x %d, y %d): %s", c.Row+1, c.Col+1, c.Col, c.Row, cause)
}

func (s *swamp) checkStumps(hiker Cell) error {
	for i, c := range s.stumps {
		switch {
		case min(c.Row, c.Col) < 0 || c.Row >= s.rows || c.Col >= s.cols:
			return faultAt(c, fmt.Sprintf("a stump is off the board, which is %d wide and %d high", s.cols, s.rows))
		case i > 0 && c == s.stumps[i-1]:
			return faultAt(c, "a stump is listed twice")
		}
	}
	if s.stump(hiker) < 0 {
		return faultAt(hiker, "the start is not a stump")
	}
	if s.stump(s.goal) < 0 {
		return faultAt(s.goal, "the goal is not a stump")
	}
	return nil
}

// lay reports which of the gaps hold the planks.
func (s *swamp) lay(planks []Span, gaps []gap) ([]bool, error) {
	laid := make([]bool, len(gaps))
	for _, plank := range planks {
		plank = plank.ordered()
		g := findGap(gaps, plank)
		if g < 0 {
			return nil, s.misfit(plank)
		}
		if laid[g] {
			return nil, faultAt(plank.From, fmt.Sprintf("the plank %v is listed twice", plank))
		}
		laid[g] = true
	}
	return laid, nil
}

func (s *swamp) misfit(plank Span) error {
	for _, end := range []Cell{plank.From, plank.To} {
		if s.stump(end) < 0 {
			return faultAt(end, "a plank ends where there is no stump")
		}
	}
	switch {
	case plank.From == plank.To:
		return faultAt(plank.From, "a plank has both ends on one stump")
	case !plank.level() && plank.From.Col != plank.To.Col:
		return faultAt(plank.From, fmt.Sprintf("the plank %v lies along neither a row nor a column", plank))
	}
	return faultAt(plank.From, fmt.Sprintf("the plank %v passes over a stump", plank))
}

var errCrossings = errors.New("the gaps that the planks fit cross more than 2²⁴ times, which is the limit")
