package constraint_test

import (
	"testing"

	"github.com/gamenotes/gamenotes/games/gametest"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
)

func TestGamesForTwoKeepTheContracts(t *testing.T) {
	start := constraint.MustParse(constraint.RaceForTwo).Bounded2CL()
	if _, err := gametest.Impartial(t.Context(), start, gametest.Parser(constraint.ParseBounded2CL)); err != nil {
		t.Error(err)
	}
}
