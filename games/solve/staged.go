package solve

import (
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// staged is a position with what a pairing or mirror strategy remembers.
type staged[G games.Impartial[G]] struct {
	stage    *stage[G]
	position G
	ours     bool       // the strategy is to move
	opening  bool       // and no move has been made
	last     games.Move // the opponent's, if the stage is named
}

type stage[G any] struct {
	keyer   keys.Keyer[G]
	named   bool
	allowed func(G) bool // where the strategy may move, or nil for anywhere
}

func newStaged[G games.Impartial[G]](p G, ours bool) (staged[G], error) {
	start := staged[G]{stage: new(stage[G]), position: p, ours: ours}
	return start, start.stage.keyer.InitExact()
}

// identity tells apart even mirror images that share a key, as the referee does.
func (s *stage[G]) identity(key []byte, p G) []byte {
	if !s.keyer.ByValue() {
		key = fmt.Appendf(key, "%q", optional.Text(p))
	}
	return append(key, s.keyer.Key(p)...)
}

func (s staged[G]) Options(yield func(staged[G]) bool) {
	if s.stage.named && !s.ours {
		for name, next := range optional.Moves(s.position) {
			if !yield(staged[G]{stage: s.stage, position: next, ours: true, last: name}) {
				return
			}
		}
		return
	}
	for next := range s.position.Options {
		barred := s.ours && s.stage.allowed != nil && !s.stage.allowed(next)
		if !barred && !yield(staged[G]{stage: s.stage, position: next, ours: !s.ours}) {
			return
		}
	}
}

func (s staged[G]) AppendKey(key []byte) []byte {
	return s.stage.identity(fmt.Appendf(key, "%t%t%q", s.ours, s.opening, s.last), s.position)
}

func (s staged[G]) String() string { return optional.Text(s.position) }

func unstaged[G games.Impartial[G]](check StrategyCheck[staged[G]]) StrategyCheck[G] {
	plain := StrategyCheck[G]{Position: check.Position.position, Winner: check.Winner, Verdict: check.Verdict, Fault: check.Fault, Effort: check.Effort, starts: check.starts}
	for _, s := range check.Line {
		plain.Line = append(plain.Line, s.position)
	}
	return plain
}
