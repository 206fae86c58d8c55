package contest

import (
	"fmt"
	"reflect"

	"github.com/gamenotes/gamenotes/games"
)

// SideName returns what a sentence calls a side.
func (s State) SideName(side games.Verdict) string {
	mover, rules := s.mover()
	player := mover
	if side != s.Chooser() {
		player = mover.Opponent()
	}
	if sided, ok := rules.(games.Sided); ok {
		return sided.Side(player)
	}
	switch {
	case rules != nil:
		return player.String()
	case s.kind == contest:
		return fmt.Sprintf("The side that wants “%v”", side)
	case side == games.Yes:
		return "The first player"
	}
	return "The second player"
}

// mover returns the player to move and the position that may name them, or nil if the players are alike.
func (s State) mover() (games.Player, any) {
	methods := s.Position.Methods()
	if position, ok := methods.(interface{ Mover() games.Player }); ok {
		return position.Mover(), methods
	}
	if _, isTurn := s.Position.Passed(); isTurn {
		if turn := reflect.ValueOf(s.Position.Value()); turn.Kind() == reflect.Struct && turn.FieldByName("Mover").IsValid() && turn.FieldByName("Position").IsValid() {
			return As[games.Player](turn.FieldByName("Mover").Interface()), turn.FieldByName("Position").Interface()
		}
	}
	return games.Left, nil
}

// Score returns the score of a scored game that is over.
func (s State) Score() (score int, isScored bool) {
	if s.kind != scored {
		return 0, false
	}
	if s.Over() {
		score = As[interface{ Score() int }](s.Position.Methods()).Score()
	}
	return score, true
}

// Alternates reports whether the sides take turns under normal play, so that a position does not say whose turn it is.
func (s State) Alternates() bool { return s.kind == impartial }
