package solve

import (
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Coalition is a game for many in which one player is Left, and the others together
// are Right and care only to keep that player's score down. So its score is the most
// that the player can be sure of.
type Coalition[G games.Multiplayer[G]] struct {
	Position G
	Player   games.Player
}

// Against returns the game of one player against all the others. It panics if the
// player is negative.
func Against[G games.Multiplayer[G]](player games.Player, position G) Coalition[G] {
	if player < 0 {
		panic(fmt.Sprintf("solve.Against: players count from 0, so there is no player %d", player))
	}
	return Coalition[G]{position, player}
}

// Continuations yields the positions one move on.
func (c Coalition[G]) Continuations(yield func(Coalition[G]) bool) {
	c.Position.Continuations(func(next G) bool { return yield(Coalition[G]{next, c.Player}) })
}

// Moves names the moves as the ruleset does, or else by where they lead.
func (c Coalition[G]) Moves(yield func(games.Move, Coalition[G]) bool) {
	optional.Moves(c.Position)(func(name games.Move, next G) bool { return yield(name, Coalition[G]{next, c.Player}) })
}

// Mover returns Left if it is the lone player's move.
func (c Coalition[G]) Mover() games.Player {
	if c.Position.Mover() == c.Player {
		return games.Left
	}
	return games.Right
}

// Score returns the lone player's score.
func (c Coalition[G]) Score() int { return c.Position.ScoreOf(c.Player) }

// Side names the lone player or the coalition.
func (c Coalition[G]) Side(side games.Player) string {
	if side != games.Left {
		return "the coalition"
	}
	if sided, ok := optional.As[games.Sided](c.Position); ok {
		return sided.Side(c.Player)
	}
	return fmt.Sprintf("player %d", c.Player)
}

func (c Coalition[G]) String() string {
	return fmt.Sprintf("%s, %s against the rest", optional.Text(c.Position), c.Side(games.Left))
}

// Diagram returns the position's picture, or nil if it has none.
func (c Coalition[G]) Diagram() diagram.Diagram { return optional.Diagram(c.Position) }
