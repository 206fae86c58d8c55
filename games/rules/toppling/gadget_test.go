package toppling

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
)

func TestPartsKeepTheirContracts(t *testing.T) {
	for _, g := range []Gadget{OneWay(), Fork(), Merge(), Crossover(), Both()} {
		if runs, err := g.Verify(t.Context()); err != nil || runs < len(g.contract) {
			t.Errorf("%s: %d runs, %v", g.name, runs, err)
		}
		if !same(MustParse(g.String()), g.board) {
			t.Errorf("%s does not parse back", g.name)
		}
	}
}

// This shares neither the event-driven run nor the choice of timings with Verify.
func TestBothByPlainStepping(t *testing.T) {
	for lag := -70; lag <= 70; lag++ {
		p := Both().Try(Delays{"a": max(lag, 0), "b": max(-lag, 0)})
		for moved := true; moved; {
			p, moved = p.Step()
		}
		if !p.GoalFallen() {
			t.Errorf("no output with a %d steps late", lag)
		}
	}
}

func TestVerifyRefutes(t *testing.T) {
	hasty := strings.NewReplacer("│┌┐.├─┤.┌┐│", "│...├─┤...│", "│││┌┤.├┐│││", "└───┤.├───┘", "└┘└┘└┬┘└┘└┘", "....└┬┘....")
	for want, g := range map[string]Gadget{
		`Delays{"a":0}, out falls`:    NewGadget("hasty both", MustParse(hasty.Replace(Both().board.String())), "a b", "out", Both().contract...),
		"b′ stays standing":           NewGadget("full crossover", Crossover().board, "a b", "b′ a′", Case{"b a", "a′ b′"}),
		`Delays{"out":0}, in falls`:   NewGadget("plain line", MustParse("│"), "in", "out", OneWay().contract...),
		"b lets a wave out":           NewGadget("bend", MustParse("└┘"), "a b", "", Case{"a b", ""}),
		`"a":8, "b":0}, out stays st`: NewGadget("race", MustParse("│.┌┤.;│.│├┐;│.└┘│;└┐┌─┘;┌┴┘.."), "a b", "out", Case{"a b", "out"}),
		"no contract":                 NewGadget("idle", MustParse("│"), "in", "out"),
	} {
		if _, err := g.Verify(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", g.name, err, want)
		}
	}
}

func TestBadArgumentsPanic(t *testing.T) {
	line := MustParse("│")
	for want, call := range map[string]func(){
		"names 2":           func() { NewGadget("g", line, "a b", "c") },
		"two ports":         func() { NewGadget("g", line, "a", "a") },
		"is no port":        func() { NewGadget("g", line, "a", "b", Case{"a", "c"}) },
		"starter or a goal": func() { NewGadget("g", MustParse("v"), "a", "b") },
		"at the side":       func() { NewGadget("g", MustParse("└"), "a", "") },
		"is empty":          func() { NewGadget("g", Position{}, "", "") },
		`push "c"`:          func() { Both().Try(Delays{"c": 0}) },
		"delay of -1":       func() { Both().Try(Delays{"a": -1}) },
		"delay of 1000":     func() { Both().Try(Delays{"a": 1e9}) },
		"-1 steps":          func() { line.Advance(-1) },
		"1 rows":            func() { Random(games.Seeded(0), 1, 1) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %q", got, want)
				}
			}()
			call()
		}()
	}
}
