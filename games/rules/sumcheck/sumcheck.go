// Package sumcheck has games for one player against chance that are interactive proofs.
//
// The player claims that a formula is true, or that a game is won. In each round she names a polynomial, modulo
// a prime, that bears out her claim. Chance picks a number, and the polynomial's value there is her next
// claim. She wins if the last claim, which is easy to check, is right. If her first was right she can always win.
// If not, each polynomial must be false, and agrees with the true one at no more numbers than its degree.
package sumcheck

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/arena"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/rules/internal/succinct"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/solve"
)

// protocol is what is claimed. A claim is about a round and a point, which holds the numbers that chance picked.
type protocol interface {
	fmt.Stringer
	// degrees returns those of the polynomials of a stage, none under 1, and the number of stages.
	degrees() (stage []int, stages int)
	start() []uint64
	// implied is the claim that a polynomial bears out with these values at 0 and 1. It is linear in each.
	implied(f field, round int, point []uint64, g0, g1 uint64) uint64
	picked(f field, round int, point []uint64, x uint64) []uint64
	last(f field, point []uint64) uint64
	// truth returns the true claims, which take exponential time.
	truth(f field) (func(round int, point []uint64) uint64, error)
}

// Position is a proof in progress.
type Position struct {
	protocol protocol
	field    field
	stage    []int
	rounds   int

	play  history.Play
	round int
	point []uint64
	claim uint64
	named []uint64 // the polynomial's values at 0, 1, 2, and so on; nil until it is named
}

// Prime is a modulus, or a rule for choosing one.
type Prime int64

const (
	// Safe is the least prime that holds a false claim to 1/100. Such a game is too wide to solve.
	Safe Prime = 0
	// Least is the least prime above the degrees, at which a false claim still wins less than always.
	Least Prime = -1
)

// OfQBF returns the short game of showing that a formula is true (Shamir 1992, in the form of Shen 1992).
func OfQBF(f qbf.Formula, prime Prime) (Position, error) { return begin(quantifiedOf(f), prime) }

// OfArena returns the long game of showing that the first player wins, after Goldwasser, Kalai and Rothblum (2008).
func OfArena(game arena.Position, prime Prime) (Position, error) {
	rules := succinct.Sealed(game).Game()
	if len(rules.State) == 0 {
		return Position{}, errors.New("the game has no bits")
	}
	return begin(layered{rules, game.String()}, prime)
}

func begin(proto protocol, prime Prime) (Position, error) {
	const limit = 1 << 61
	stage, stages := proto.degrees()
	highest, sum := 1, 0
	for _, degree := range stage {
		highest, sum = max(highest, degree), sum+degree
	}
	if stages > limit/100/(sum+1) || prime > limit {
		return Position{}, errors.New("the prime would be over 2^61")
	}
	q := int64(prime)
	if prime == Safe || prime == Least {
		if q = int64(highest + 1); prime == Safe {
			q = max(q, int64(100*sum*stages))
		}
		for !big.NewInt(q).ProbablyPrime(0) { // which is exact under 2⁶⁴
			q++
		}
	}
	if q <= int64(highest) || !big.NewInt(q).ProbablyPrime(0) {
		return Position{}, fmt.Errorf("the modulus must be a prime above the highest degree, %d, and is %d", highest, q)
	}
	return Position{protocol: proto, field: field(q), stage: stage, rounds: len(stage) * stages, point: proto.start(), claim: 1}, nil
}

// Parse reads "mod 5: " and then a QBF or a game of package arena, and any moves after the word "after".
func Parse(text string) (Position, error) {
	return history.Parse(text, func(settings string) (Position, error) {
		modulus, rest, _ := strings.Cut(settings, ":")
		var q int
		if err := history.Numbers(modulus, "mod %d", &q); err != nil || q < 2 {
			return Position{}, fmt.Errorf(`%.40q does not start with a prime, as in "mod 5:"`, settings)
		}
		if strings.Contains(strings.ToLower(rest), " moves from ") {
			game, err := arena.Parse(rest)
			if err != nil {
				return Position{}, err
			}
			return OfArena(game, Prime(q))
		}
		f, err := qbf.Parse(rest)
		if err != nil {
			return Position{}, err
		}
		return OfQBF(f, Prime(q))
	})
}

func (p Position) String() string { return p.play.From(fmt.Sprintf("mod %d: %v", p.field, p.protocol)) }

// Bound is the most that a player can expect whose first claim is false: 1 − Π(1 − degree/prime) over
// the rounds, or beyond 10,000 rounds the sum of degree/prime.
func (p Position) Bound() *big.Rat {
	const mostRounds = 10_000
	q, one := int64(p.field), big.NewRat(1, 1)
	if p.rounds > mostRounds {
		sum := 0
		for _, degree := range p.stage {
			sum += degree
		}
		return big.NewRat(min(int64(sum*(p.rounds/len(p.stage))), q), q)
	}
	caught := big.NewRat(1, 1)
	for round := range p.rounds {
		caught.Mul(caught, big.NewRat(q-int64(p.stage[round%len(p.stage)]), q))
	}
	return caught.Sub(one, caught)
}

// AppendKey leaves out the claims before this one.
func (p Position) AppendKey(key []byte) []byte {
	key = binary.AppendUvarint(key, uint64(p.round))
	for _, number := range slices.Concat(p.point, []uint64{p.claim}, p.named) {
		key = binary.AppendUvarint(key, number)
	}
	return key
}

// Mover is chance once a polynomial is named.
func (p Position) Mover() games.Player {
	if p.named != nil {
		return games.Chance
	}
	return 0
}

// Odds is nil, as every number is as likely as another.
func (Position) Odds() []*big.Rat { return nil }

func (p Position) degree() int { return p.stage[p.round%len(p.stage)] }

func (p Position) implied(g0, g1 uint64) uint64 {
	return p.protocol.implied(p.field, p.round, p.point, g0, g1)
}

func (p Position) pick(x uint64) Position {
	p.point, p.claim = p.protocol.picked(p.field, p.round, p.point, x), p.field.at(p.named, x)
	p.round, p.named = p.round+1, nil
	return p
}

// Moves yields the numbers, or else the polynomials that bear out the claim, each named by its values at 0, 1, 2
// and so on, as in "4,0,1". A player who has none loses.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	offer := func(move games.Move, next Position) bool {
		next.play = p.play.Then(move)
		return yield(move, next)
	}
	switch {
	case p.round == p.rounds:
	case p.named != nil:
		for x := uint64(0); x < uint64(p.field) && offer(games.Move(fmt.Sprint(x)), p.pick(x)); {
			x++
		}
	default:
		for values := range p.polynomials {
			next := p
			next.named = slices.Clone(values)
			if !offer(games.Move(strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ",")), next) {
				return
			}
		}
	}
}

func (p Position) polynomials(yield func([]uint64) bool) {
	corners := []uint64{p.implied(0, 0), p.implied(0, 1), p.implied(1, 0), p.implied(1, 1)}
	if len(slices.Compact(corners)) == 1 && corners[0] != p.claim {
		return // and spare a search through a large field for none
	}
	values := make([]uint64, p.degree()+1)
	var fill func(i int) bool
	fill = func(i int) bool {
		if i == len(values) {
			return yield(values)
		}
		low, high := uint64(0), uint64(p.field)
		if i == 1 {
			low, high = p.solutions(p.implied(values[0], 0), p.implied(values[0], 1))
		}
		for values[i] = low; values[i] < high; values[i]++ {
			if !fill(i + 1) {
				return false
			}
		}
		return true
	}
	fill(0)
}

// solutions returns the range of numbers at which a line, with these values at 0 and 1, meets the claim.
func (p Position) solutions(at0, at1 uint64) (from, to uint64) {
	switch {
	case at0 != at1:
		x := p.field.div(p.field.sub(p.claim, at0), p.field.sub(at1, at0))
		return x, x + 1
	case at0 == p.claim:
		return 0, uint64(p.field)
	}
	return 0, 0
}

func (p Position) won() bool {
	return p.round == p.rounds && p.claim == p.protocol.last(p.field, p.point)
}

// Payoff is 1 if the last claim is right, and else 0.
func (p Position) Payoff(games.Player) *big.Rat { return history.Prize(p.won()) }

// Decide says whether the player can be sure to win, by solving the game as any other.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	return solve.AtLeast(ctx, p, big.NewRat(1, 1))
}

// Diagram is the game's text, and where it stands.
func (p Position) Diagram() diagram.Diagram {
	return diagram.Figure{Body: history.Diagram(p.String()), Caption: fmt.Sprintf("After %d of %d rounds, the claim is %d at %v.", p.round, p.rounds, p.claim, p.point)}
}

// MustParse is like [Parse] but panics on an error.
func MustParse(text string) Position { return history.Must(Parse(text)) }
