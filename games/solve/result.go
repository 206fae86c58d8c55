package solve

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Class is an outcome class: who wins with best play.
type Class int8

// The zero Class is Unknown, so an ignored error never reads as an outcome.
const (
	Unknown Class = iota
	P             // the previous player wins: the player to move loses
	N             // the next player wins: the player to move
	L             // Left wins, whoever starts
	R             // Right wins, whoever starts
	Draw          // neither can force play to end in a win
)

func (c Class) String() string {
	switch c {
	case P:
		return "P"
	case N:
		return "N"
	case L:
		return "L"
	case R:
		return "R"
	case Draw:
		return "draw"
	default:
		return "unknown"
	}
}

func classOf(value int) Class {
	switch {
	case value < 0:
		return Unknown
	case value == 0:
		return P
	}
	return N
}

// OutcomeResult is what [Outcome] finds.
type OutcomeResult[G any] struct {
	Position G
	Class    Class
	Winning  []Move[G] // every winning move, in the ruleset's order
	games.Effort
}

// Answer returns "P", "N" or "unknown".
func (r OutcomeResult[G]) Answer() string { return r.Class.String() }

func (r OutcomeResult[G]) String() string {
	if r.Class == Unknown {
		return r.Answer()
	}
	if r.Class == N && len(r.Winning) == 0 {
		return "N: the player to move has no move, and so wins"
	}
	return r.Answer() + ": " + whoWins(r.Position, r.Winning)
}

// Diagram returns the position with its winning moves marked, or nil if the
// ruleset has no picture.
func (r OutcomeResult[G]) Diagram() diagram.Diagram { return figure(r.Position, r.Winning, r.String()) }

// GrundyResult is what [Grundy] finds.
type GrundyResult[G any] struct {
	Position G
	Value    int       // -1 beside an error
	Winning  []Move[G] // every move to value 0, in the ruleset's order
	games.Effort
}

// Answer returns the value in decimal, or "unknown".
func (r GrundyResult[G]) Answer() string {
	if r.Value < 0 {
		return Unknown.String()
	}
	return strconv.Itoa(r.Value)
}

func (r GrundyResult[G]) String() string {
	if r.Value < 0 {
		return r.Answer()
	}
	return fmt.Sprintf("Grundy value %d: %s", r.Value, whoWins(r.Position, r.Winning))
}

// Diagram returns the position with its winning moves marked, or nil if the
// ruleset has no picture.
func (r GrundyResult[G]) Diagram() diagram.Diagram { return figure(r.Position, r.Winning, r.String()) }

// movesInWords is how many winning moves a sentence lists.
const movesInWords = 8

func whoWins[G any](p G, winning []Move[G]) string {
	if len(winning) == 0 {
		return "the player to move loses"
	}
	return "the player to move wins " + byMoves(namesMoves(p), winning)
}

// namesMoves reports whether moves have names other than where they lead.
func namesMoves[G any](p G) bool {
	if turn, ok := any(p).(interface{ namesMoves() bool }); ok {
		return turn.namesMoves()
	}
	_, named := optional.As[games.Named[G]](p)
	return named
}

func byMoves[G any](named bool, winning []Move[G]) string {
	verb := "moving to"
	if named {
		verb = "playing"
	}
	listed := strings.Join(names(winning[:min(len(winning), movesInWords)]), " or ")
	if more := len(winning) - movesInWords; more > 0 {
		listed += fmt.Sprintf(" (and %d more)", more)
	}
	return fmt.Sprintf("by %s %s", verb, listed)
}

func names[G any](moves []Move[G]) []string {
	all := make([]string, len(moves))
	for i, move := range moves {
		all[i] = string(move.Name)
	}
	return all
}

func figure[G any](p G, winning []Move[G], caption string) diagram.Diagram {
	picture := optional.Diagram(p)
	if picture == nil {
		return nil
	}
	if namesMoves(p) {
		picture = diagram.Marked(picture, diagram.Winning, names(winning)...)
	}
	return diagram.Figure{Body: picture, Caption: caption}
}
