package sokoban

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
)

const corner = " #####\n##  .#\n#@$  #\n######"

func TestSpellingsOfOneLevel(t *testing.T) {
	for _, text := range []string{
		"\ufeff #####  \r\n##  .#\t\r\n#@$  #\r\n######\r\n",
		"-#####|##__.#|#pb--#|######|",
		"-5#|2#2-.#|#@$2-#|3(##)",
		"\n\t\t #####\n\t\t##  .#\n\t\t#@$  #\n\t\t######\n\t",
		" #####\n\t##  .#\n\t#@$  #\n\t######",
		"     #####\n    ##  .#\n    #@$  #\n    ######",
		"# a comment\n#12\n-----\n" + corner + "\nAuthor: x\nComment:\n####\nComment-End:\n; ####",
	} {
		if p, err := Parse(text); err != nil || p.String() != corner {
			t.Errorf("%q gives\n%v\n%v", text, p, err)
		}
	}
}

func TestTitles(t *testing.T) {
	for _, text := range []string{
		"; A set\n\n; one\n\nL\n\n; two\n\nL",
		"one\nL\ntwo\nL",
		"Title: A set\n\nL\nTitle: one\nAuthor: x\n\nL\nAuthor: y\nTitle: two",
		"Title: one\nAuthor: x\nL\nTitle: two\nComment:\nL",
	} {
		levels, err := ParseAll(strings.ReplaceAll(text, "L", corner))
		if err != nil || len(levels) != 2 || levels[0].Title() != "one" || levels[1].Title() != "two" {
			t.Errorf("%q gives %d levels, %v", text, len(levels), err)
		}
	}
}

func TestInvalidLevels(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "there is no level",
		"#####\n#@x.#\n#####":              `row 2, column 3: 'x' is none of`,
		"#####\n#@$. \n#####":              "row 2, column 5: the walls are open",
		"#####|# $.#|#####":                "there is no pusher",
		"######|#@$.@#|######":             "row 2, column 5: there is a second pusher",
		"######|#@$$.#|######":             "there are 2 and 1",
		"###|#@#|###":                      "there are 0 and 0",
		"######|#@$#.#|######":             "row 2, column 5: the goal is walled off",
		"######|#@.#$#|######":             "row 2, column 5: the box is walled off",
		"5#|#@$.#|5#3":                     "row 3: it ends in a count",
		"5#|2(#@$.#|5#":                    "row 2: a ( is not closed",
		"9999(9999(9999#))":                "row 1: its counts come to more than",
		"\n\t#####\n\t\t#@$.#\n\t#####":    "row 2: it is indented by other tabs",
		corner + "\n\n" + corner:           "holds 2 positions",
		corner + "\n\n#####\n# $.#\n#####": "level 2, from line 6: ",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, and not %q", text, err, want)
		}
	}
}

func TestWalledInBoxOnGoalIsDecoration(t *testing.T) {
	const text = "*######\n#@$.#*#\n#######"
	p := MustParse(text)
	if end, err := p.AfterLURD("R"); err != nil || !end.Solved() || p.Boxes() != 1 || p.String() != text {
		t.Error(end, err)
	}
}

var largeCount = regexp.MustCompile(`\d{4}|\d\d\(`)

func FuzzParse(f *testing.F) {
	f.Add(corner)
	f.Add("; 1\n5#|#+*$-#|2(##)2#\nTitle: x")
	f.Add("#####\n#@$.#\n#####\n-\n#*#")
	f.Fuzz(func(t *testing.T, text string) {
		if largeCount.MatchString(text) {
			t.Skip("large counts are only slow")
		}
		levels, _ := ParseAll(text)
		for _, p := range levels {
			if again, err := Parse(p.String()); err != nil || again.String() != p.String() {
				t.Fatalf("\n%v\nreads back as\n%v\n%v", p, again, err)
			}
			p.LowerBound()
		}
	})
}

func TestSamplesParseBack(t *testing.T) {
	samples := Position{}.Samples()
	random := samples.Random(rand.New(rand.NewPCG(1, 1)))
	for _, p := range slices.Concat(slices.Collect(samples.Small), slices.Collect(samples.Simpler(random))) {
		if again, err := Parse(p.String()); err != nil || again.String() != p.String() {
			t.Errorf("\n%v\n%v", p, err)
		}
	}
}

func TestPlay(t *testing.T) {
	p := MustParse("######|#   .#|#@$  #|#    #|######")
	for _, text := range []string{"RRdrU", "2R d r\nU", "rrdru", "3(ud)RRdrU"} {
		if end, err := p.AfterLURD(text); err != nil || !end.Solved() {
			t.Error(text, err)
		}
	}
	for text, want := range map[string]string{
		"l":   "step 1, 'l': there is a wall at row 3, column 1",
		"U":   "there is no box at row 2, column 2",
		"Rr":  "a push is a capital",
		"RRR": "step 3, 'R': the box at row 3, column 5 is blocked by a wall",
		"x":   "a step is one of lurd",
	} {
		if _, err := p.AfterLURD(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, and not %q", text, err, want)
		}
	}
}

func TestWalksAreShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for range 30 {
		s := dug(random, 12, 12, 20).stage()
		for at := range square(len(s.ground)) {
			s.flood()
			reached, steps := s.reached.has(at), 0
			if reached {
				steps = len(s.appendWalk(nil, at))
			}
			if s.route(at) != reached || reached && len(s.appendWalk(nil, at)) != steps {
				t.Fatalf("\n%v\nthe route to %s is not of %d steps", s.position(), s.describe(at), steps)
			}
		}
	}
}

func TestLongSolutionReplaysOnLargeLevel(t *testing.T) {
	p := MustParse("1000#|#998-#|#@*996-#|" + strings.Repeat("#998-#|", 996) + "1000#")
	thereAndBack := []games.Move{"3,3R", "3,4L"}
	lurd, err := p.LURD(slices.Repeat(thereAndBack, 50_000)...)
	if err != nil {
		t.Fatal(err)
	}
	if end, err := p.AfterLURD(lurd); err != nil || !end.Solved() || len(lurd) != 500_000-4 {
		t.Error(len(lurd), err)
	}
}

func TestZeroPosition(t *testing.T) {
	var p Position
	_, err := p.After("1,1R")
	if decision, _ := p.Decide(t.Context()); decision.Verdict != games.Yes || err == nil || p.String() != "" || p.Reaches(0, 0) || p.Diagram() == nil {
		t.Error(decision, err)
	}
}
