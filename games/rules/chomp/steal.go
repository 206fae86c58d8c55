package chomp

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Theft is the strategy-stealing argument, carried out on one bar.
type Theft struct {
	Bar Position
	// Corner is the bite that takes the far corner and nothing else.
	Corner solve.Move[Position]
	// Replies counts the replies to Corner. Each was checked to be a first move too,
	// and to leave the same position either way.
	Replies int
	// Winning is a winning first move, whose position a solver found to be a loss.
	// It is Corner unless Stolen, and then it is the reply that beats Corner.
	Winning solve.Move[Position]
	Stolen  bool
	games.Effort
}

// Steal shows why the first player wins a bar (Gale 1974). Bite the far corner:
// either that wins, or some reply beats it. Any reply would have taken the corner
// too, so the first player could have made it at once and left the same position.
//
// The argument does not say which case holds, so Steal asks a solver. The bar 1x1,
// whose corner is the poison, is an error.
func Steal(ctx context.Context, rows, cols int) (Theft, error) {
	whole, err := bar(rows, cols)
	if err != nil {
		return Theft{}, err
	}
	if whole == (Position{}) {
		return Theft{}, errors.New("there is nothing to steal on 1x1: its corner is the poison, and the first player loses")
	}
	lengths := whole.Lengths()
	lengths[rows-1]--
	t := Theft{Bar: whole, Corner: solve.Move[Position]{Name: games.Move(biteName(rows-1, cols-1)), To: Rows(lengths...)}}
	meter := budget.Start(ctx)
	if t.Replies = t.checkReplies(&meter); meter.Err == nil {
		t.findWin(ctx, &meter)
	}
	held := t.Memory
	t.Effort = meter.Effort()
	t.Memory = held
	return t, meter.Err
}

// checkReplies holds the moves after the corner bite against those from the bar.
// Both come in reading order, in which the corner is last.
func (t Theft) checkReplies(m *budget.Meter) (count int) {
	nextFirst, stop := iter.Pull2(t.Bar.Moves)
	defer stop()
	for name, left := range t.Corner.To.Moves {
		if firstName, firstLeft, _ := nextFirst(); firstName != name || firstLeft != left {
			m.Fail(fmt.Errorf("the reply %s leaves %v, but the first move %s leaves %v", name, left, firstName, firstLeft))
		}
		if !m.Live() {
			return 0
		}
		count++
	}
	return count
}

func (t *Theft) findWin(ctx context.Context, m *budget.Meter) {
	outcome := func(p Position) solve.OutcomeResult[Position] {
		result, err := solve.Outcome(solve.WithOneMove(ctx), p)
		m.Fail(err)
		m.Nodes, t.Memory = m.Nodes+result.Nodes, max(t.Memory, result.Memory)
		return result
	}
	switch afterCorner := outcome(t.Corner.To); afterCorner.Class {
	case solve.P:
		t.Winning = t.Corner
	case solve.N:
		stolen := afterCorner.Winning[0].Name
		left, _ := t.Bar.after(stolen)
		if outcome(left).Class != solve.P {
			m.Fail(fmt.Errorf("the stolen move %s leaves %v, which is no loss", stolen, left))
			return
		}
		t.Winning, t.Stolen = solve.Move[Position]{Name: stolen, To: left}, true
	}
}

// Answer returns the winning first move, or "unknown".
func (t Theft) Answer() string {
	if t.Winning.Name == "" {
		return games.Unknown.String()
	}
	return string(t.Winning.Name)
}

func (t Theft) String() string { return strings.Join(t.steps(), "\n") }

func (t Theft) steps() []string {
	if t.Winning.Name == "" {
		return []string{t.Answer()}
	}
	steps := []string{
		fmt.Sprintf("On %v, bite the corner %s. Either that wins, or some reply beats it.", t.Bar, t.Corner.Name),
		fmt.Sprintf("Any reply could have been played first, leaving the same position (checked: %d of %[1]d).", t.Replies),
	}
	if !t.Stolen {
		return append(steps, "Either way the first player wins. Here no reply beats the corner, so it wins.")
	}
	return append(steps,
		fmt.Sprintf("Either way the first player wins. Here the reply %s beats the corner, so steal it.", t.Winning.Name),
		fmt.Sprintf("Playing %s first leaves %v, in which the solver confirms that the player to move loses.", t.Winning.Name, t.Winning.To))
}

// Diagram returns the line of play that starts at the corner and, if a reply beats
// it, the stolen line beneath, with the argument in words.
func (t Theft) Diagram() diagram.Diagram {
	if t.Winning.Name == "" {
		return nil
	}
	lost := func(player string) diagram.Figure {
		return diagram.Figure{Title: "The " + player + " player is lost", Body: t.Winning.To.Diagram()}
	}
	picture := diagram.Column{diagram.Row{biting("First bite", t.Bar, t.Corner.Name, diagram.Winning), lost("second")}}
	if t.Stolen {
		picture = diagram.Column{
			diagram.Row{
				biting("Try the corner", t.Bar, t.Corner.Name, diagram.Current),
				biting("The reply", t.Corner.To, t.Winning.Name, diagram.Winning), lost("first"),
			},
			diagram.Row{biting("Steal it", t.Bar, t.Winning.Name, diagram.Winning), lost("second")},
		}
	}
	return diagram.Figure{Body: picture, Caption: strings.Join(t.steps(), " ")}
}

func biting(title string, p Position, bite games.Move, mark diagram.Mark) diagram.Figure {
	return diagram.Figure{Title: title + ": " + string(bite), Body: diagram.Marked(p.Diagram(), mark, string(bite))}
}
