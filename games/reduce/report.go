package reduce

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/words"
	"github.com/gamenotes/gamenotes/internal/contest"
)

// Report is what [Check] found, and what it covered.
type Report[S, T any] struct {
	Tally
	Counterexample *Counterexample[S, T] // nil unless an instance refutes it
}

// Counterexample is an instance on which a reduction changes the answer, panics,
// or does less than it claims.
type Counterexample[S, T any] struct {
	Source S
	Target T
	Failure
}

// Failure is how a [Counterexample] fails.
type Failure struct {
	SourceDecision, TargetDecision games.Decision
	// Panic is what the reduction panicked with, if it did. There is then no target.
	Panic any
	// Fault is the promise broken or the play not carried, where the answers agree.
	Fault      string
	Minimality Minimality
	Shrinks    int // steps from the failure first found to this one
}

// Err returns nil if the status is [Agrees], and otherwise the report as an
// error. As a cell's last value it fails the cell unless the check passed.
func (r Report[S, T]) Err() error {
	if r.Status == Agrees {
		return nil
	}
	return errors.New(r.String())
}

func (r Report[S, T]) String() string {
	if c := r.Counterexample; c != nil {
		return wrapped(refutation(r.Name, c.Failure)) + "\n" + c.String() + "\n" + wrapped(provenance(r.Tally, c.Failure))
	}
	return wrapped(r.summary())
}

func refutation(name string, c Failure) string {
	if c.Panic != nil {
		return name + " is refuted: it panics."
	}
	if c.Fault != "" {
		return fmt.Sprintf("%s is refuted: %s.", name, c.Fault)
	}
	return fmt.Sprintf("%s is refuted: it maps a %v instance to a %v instance.", name, c.SourceDecision.Verdict, c.TargetDecision.Verdict)
}

// provenance says where the counterexample came from, and how small it is.
func provenance(r Tally, c Failure) string {
	text := "Found at small instance " + number(r.Small)
	if r.Random > 0 {
		text = fmt.Sprintf("Found at random instance %s of seed %d", number(r.Random), r.Seed)
	} else if r.Given > 0 {
		text = "Found at given instance " + number(r.Given)
	}
	if r.Tried() > 1 {
		text += fmt.Sprintf(", after agreeing on %s yes and %s no", number(r.Yes), number(r.No))
	}
	if r.Unknown > 0 {
		text += fmt.Sprintf(" with %s undecided", number(r.Unknown))
	}
	if c.Shrinks > 0 {
		text += ", and shrunk in " + counted(c.Shrinks, "step")
	}
	switch c.Minimality {
	case FirstSmall:
		return text + ". Small instances are tried smallest first, and none before this one fails."
	case Local:
		return text + ". No instance one step simpler fails, though a smaller one may fail elsewhere."
	default:
		return text + ". A simpler instance may fail too."
	}
}

// Diagram draws the counterexample with both verdicts, or is nil if there is none.
func (r Report[S, T]) Diagram() diagram.Diagram {
	c := r.Counterexample
	if c == nil {
		return nil
	}
	return diagram.Figure{Title: refutation(r.Name, c.Failure), Body: c.Diagram(), Caption: provenance(r.Tally, c.Failure)}
}

func (c Counterexample[S, T]) String() string {
	return failureText(c.Failure, contest.Show(c.Source), contest.Show(c.Target))
}

func failureText(c Failure, source, target contest.Shown) string {
	text := fmt.Sprintf("  source (%v): %v\n", c.SourceDecision.Verdict, source.Text())
	if c.Panic != nil {
		return fmt.Sprintf("%s  panic: %v", text, c.Panic)
	}
	return fmt.Sprintf("%s  target (%v): %v", text, c.TargetDecision.Verdict, cut(target.Text(), 4000))
}

// Diagram sets the source beside the target, each under its verdict.
func (c Counterexample[S, T]) Diagram() diagram.Diagram {
	return failurePicture(c.Failure, contest.Show(c.Source), contest.Show(c.Target))
}

func failurePicture(c Failure, source, target contest.Shown) diagram.Diagram {
	first := decided("source", source, c.SourceDecision)
	if c.Panic != nil {
		return diagram.Row{first, diagram.Figure{Title: "panic", Body: pictureOf(contest.Show(fmt.Sprint(c.Panic)))}}
	}
	return diagram.Row{first, decided("target", target, c.TargetDecision)}
}

func decided(side string, shown contest.Shown, decision games.Decision) diagram.Diagram {
	picture := pictureOf(shown)
	if decision.Verdict == games.Yes {
		picture = diagram.Marked(picture, diagram.Winning, decision.Witness)
	}
	return diagram.Figure{Title: side + ": " + decision.Answer(), Body: picture}
}

// wrapped breaks long lines between words. What continues an indented line is
// indented twice as far.
func wrapped(text string) string {
	const width = 88
	var lines []string
	for given := range strings.SplitSeq(text, "\n") {
		indent := given[:len(given)-len(strings.TrimLeft(given, " "))]
		line := indent
		for i, word := range strings.Split(given[len(indent):], " ") {
			switch {
			case i == 0:
				line += word
			case utf8.RuneCountInString(line+" "+word) > width:
				lines, line = append(lines, line), indent+indent+word
			default:
				line += " " + word
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// number writes a count with commas between the thousands.
func number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", number(n/1000), n%1000)
}

func counted(n int, noun string) string { return number(n) + " " + words.Noun(n, noun) }

// briefly is how much of an instance's text fits in a sentence.
const briefly = 200

func cut(whole string, limit int) string {
	text := []rune(whole)
	if len(text) > limit {
		return string(text[:limit]) + "…"
	}
	return string(text)
}
