package klondike

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
)

const (
	suitLetters = "SHCDEFGILMNOPRUVWXYZ"
	maxCards    = 1 << 22
)

// Suit is a number below 20. The even suits are black and the odd ones red.
type Suit int8

// The usual suits. Further ones have the letters EFGILMNOPRUVWXYZ.
const (
	Spades Suit = iota
	Hearts
	Clubs
	Diamonds
)

func (s Suit) colour() int { return int(s % 2) }

// Card is a card of a deck with any number of ranks. An ace has rank 1.
type Card struct {
	Rank int32
	Suit Suit
}

var rankLetters = map[string]int32{"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}

func (c Card) rankName() string {
	switch c.Rank {
	case 1:
		return "A"
	case 11, 12, 13:
		return string("JQK"[c.Rank-11])
	}
	return strconv.Itoa(int(c.Rank))
}

// String returns the rank and the suit's letter, as in AS, 10H, KC or 14D.
func (c Card) String() string {
	if c.Suit < 0 || int(c.Suit) >= len(suitLetters) {
		return c.rankName() + "?"
	}
	return c.rankName() + string(suitLetters[c.Suit])
}

// Onto names the move of c onto another card, as in "7H-8S".
func (c Card) Onto(other Card) games.Move { return games.Move(c.String() + "-" + other.String()) }

// Home names the move of c to its foundation, as in "AS-F".
func (c Card) Home() games.Move { return games.Move(c.String() + "-F") }

func (c Card) toEmpty(column int) games.Move {
	return games.Move(c.String() + "-" + strconv.Itoa(column+1))
}

func (c Card) fitsOn(other Card) bool {
	return c.Rank+1 == other.Rank && c.Suit.colour() != other.Suit.colour()
}

// parseCard reads a card, which is face down if its suit is in lower case.
func parseCard(name string) (card Card, down bool, err error) {
	if upper := strings.ToUpper(name); len(upper) >= 2 {
		rankName, suit := upper[:len(upper)-1], strings.IndexByte(suitLetters, upper[len(upper)-1])
		rank := int(rankLetters[rankName])
		if rank == 0 {
			rank, _ = strconv.Atoi(rankName)
		}
		if suit >= 0 && 1 <= rank && rank <= maxCards {
			return Card{int32(rank), Suit(suit)}, name[len(name)-1] != upper[len(upper)-1], nil
		}
	}
	return card, false, fmt.Errorf("%.60q is no card; want a rank and a suit, as in AS, 10H or 14D", name)
}
