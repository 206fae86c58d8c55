// Package provers has two-prover games, such as CHSH.
//
// A referee draws a pair of questions, and puts one to each prover. They answer without hearing each other, and
// win together if the referee accepts the pair of answers. The provers are classical: they share no entanglement.
package provers

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/solve"
)

type pair [2]string

func (p pair) String() string { return p[0] + "/" + p[1] }

// test is a pair of questions with the answers that are accepted.
type test struct {
	questions pair
	accepted  []pair
}

// Position is a game in progress.
type Position struct {
	tests   []test
	play    history.Play
	asked   *test
	answers pair
}

// CHSH returns the game of Clauser, Horne, Shimony and Holt: the answers must differ exactly if both questions are 1.
func CHSH() Position { return MustParse("0/0: 0/0 1/1; 0/1: 0/0 1/1; 1/0: 0/0 1/1; 1/1: 0/1 1/0") }

// MagicSquare returns the game of Mermin and Peres. One prover fills a row of a 3 × 3 square with an even number of
// ones, the other a column with an odd number, and they must agree where those meet.
func MagicSquare() (p Position) {
	for cell := range 9 {
		t := test{questions: pair{fmt.Sprint("row", cell/3+1), fmt.Sprint("column", cell%3+1)}}
		for _, row := range []string{"000", "011", "101", "110"} {
			for _, column := range []string{"001", "010", "100", "111"} {
				if row[cell%3] == column[cell/3] {
					t.accepted = append(t.accepted, pair{row, column})
				}
			}
		}
		p.tests = append(p.tests, t)
	}
	return p
}

// Both returns two games played at once, from their starts. The provers must win both.
func Both(first, second Position) (p Position) {
	join := func(a, b pair) pair { return pair{"(" + a[0] + "," + b[0] + ")", "(" + a[1] + "," + b[1] + ")"} }
	for _, s := range first.tests {
		for _, t := range second.tests {
			both := test{questions: join(s.questions, t.questions)}
			for _, a := range s.accepted {
				for _, b := range t.accepted {
					both.accepted = append(both.accepted, join(a, b))
				}
			}
			p.tests = append(p.tests, both)
		}
	}
	return MustParse(p.String()) // which refuses names that have run together
}

// Parse reads "chsh", "magic-square", or statements such as "0/1: yes/no no/yes". Each has a pair of questions and the pairs
// of answers that are accepted. The pairs of questions are equally likely.
func Parse(text string) (Position, error) {
	return history.Parse(text, func(settings string) (p Position, err error) {
		switch strings.ToLower(strings.TrimSpace(settings)) {
		case "chsh":
			return CHSH(), nil
		case "magic-square":
			return MagicSquare(), nil
		}
		asked := map[[2]string]bool{}
		for _, line := range lines.Of(settings, ";") {
			t, err := parseTest(line.Text)
			if err != nil {
				return Position{}, line.Errorf("%v", err)
			}
			if asked[t.questions] {
				return Position{}, line.Errorf("the questions %v are listed twice", t.questions)
			}
			asked[t.questions], p.tests = true, append(p.tests, t)
		}
		if p.tests == nil {
			return p, errors.New("there are no questions")
		}
		return p, nil
	})
}

func parseTest(statement string) (test, error) {
	questions, answers, ok := strings.Cut(statement, ":")
	if !ok || len(strings.Fields(questions)) != 1 {
		return test{}, fmt.Errorf(`%.60q is not like "0/1: yes/no no/yes", "chsh" or "magic-square"`, statement)
	}
	var pairs []pair
	for word := range strings.FieldsSeq(questions + " " + answers) {
		halves := strings.Split(word, "/")
		if len(halves) != 2 || slices.Contains(halves, "") {
			return test{}, fmt.Errorf("%.60q is not two names with a / between them", word)
		}
		pairs = append(pairs, pair(halves))
	}
	return test{pairs[0], pairs[1:]}, nil
}

// MustParse is like [Parse], but panics on an error.
func MustParse(text string) Position { return history.Must(Parse(text)) }

func (t test) answers() string {
	words := make([]string, len(t.accepted))
	for i, accepted := range t.accepted {
		words[i] = accepted.String()
	}
	return strings.Join(words, " ")
}

func (p Position) String() string {
	statements := make([]string, len(p.tests))
	for i, t := range p.tests {
		statements[i] = strings.TrimSpace(t.questions.String() + ": " + t.answers())
	}
	return p.play.From(strings.Join(statements, "; "))
}

// Mover is chance, then prover 0 and then prover 1.
func (p Position) Mover() games.Player {
	switch {
	case p.asked == nil:
		return games.Chance
	case p.answers[0] == "":
		return 0
	}
	return 1
}

// Odds is nil, as the pairs of questions are equally likely.
func (Position) Odds() []*big.Rat { return nil }

// Team is Left for both provers.
func (Position) Team(games.Player) games.Player { return games.Left }

// View is the mover's question.
func (p Position) View() string { return p.asked.questions[p.Mover()] }

// Moves yields the pairs of questions, or the answers to the mover's question that are ever accepted, or else "none".
func (p Position) Moves(yield func(games.Move, Position) bool) {
	if p.asked == nil {
		for i, t := range p.tests {
			move := games.Move(t.questions.String())
			if !yield(move, Position{tests: p.tests, play: p.play.Then(move), asked: &p.tests[i]}) {
				return
			}
		}
		return
	}
	if p.answers[1] != "" {
		return
	}
	for _, answer := range p.options() {
		next := p
		next.answers[p.Mover()], next.play = answer, p.play.Then(games.Move(answer))
		if !yield(games.Move(answer), next) {
			return
		}
	}
}

func (p Position) options() (answers []string) {
	for _, t := range p.tests {
		for _, accepted := range t.accepted {
			if t.questions[p.Mover()] == p.View() {
				answers = append(answers, accepted[p.Mover()])
			}
		}
	}
	if answers == nil {
		return []string{"none"}
	}
	slices.Sort(answers)
	return slices.Compact(answers)
}

// Payoff is 1 if the referee accepts, and else 0.
func (p Position) Payoff(games.Player) *big.Rat {
	return history.Prize(p.asked != nil && slices.Contains(p.asked.accepted, p.answers))
}

// Decide says whether the provers can be sure to win.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	return solve.AtLeast(ctx, p, big.NewRat(1, 1))
}

// Diagram is the referee's table.
func (p Position) Diagram() diagram.Diagram {
	table := diagram.Table{Header: []string{"questions", "answers accepted"}}
	for _, t := range p.tests {
		table.Rows = append(table.Rows, []string{t.questions.String(), t.answers()})
	}
	return diagram.Figure{Body: table, Caption: strings.TrimSpace(p.play.From(""))}
}

// Samples are games with up to 3 questions and 3 answers for each prover.
func (Position) Samples() games.Samples[Position] {
	return games.Samples[Position]{Random: func(random *rand.Rand) (p Position) {
		questions, answers := 1+random.IntN(3), 1+random.IntN(3)
		for q := range questions * questions {
			t := test{questions: pair{fmt.Sprint(q / questions), fmt.Sprint(q % questions)}}
			for a := range answers * answers {
				if random.IntN(3) > 0 {
					t.accepted = append(t.accepted, pair{fmt.Sprint(a / answers), fmt.Sprint(a % answers)})
				}
			}
			p.tests = append(p.tests, t)
		}
		return p
	}}
}
