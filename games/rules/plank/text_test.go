package plank_test

import (
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games/rules/plank"
)

const picture = ". o---G\n  |\nS o o ."

func level(stumps, planks string) string {
	return `{"width": 3, "height": 3, "start": [0, 1], "goal": [2, 1], "stumps": [[0, 1], [2, 1]` + stumps + `], "planks": [` + planks + `]}`
}

var faults = map[string]string{
	" \n":                                   "no board",
	"[]":                                    "no board",
	"S . x G":                               "row 1, column 3 (x 2, y 0): 'x' is none of",
	"S-- G":                                 "column 2 (x 1, y 0): a plank stops short",
	"S G\n|":                                "row 1: a plank leads off",
	"S G\n|\n. o":                           "a plank stops short",
	"S G\n |\no o":                          "a plank stops short",
	"S G\n|\n\to o":                         "not indented",
	". o .\n  |\nS---G\n  |\n. o .":         "meets another plank",
	"S G\no":                                "row 2 has 1 cells, but row 1 has 2",
	"S.G":                                   "need a space",
	"S   G":                                 "a cell is blank",
	"S o":                                   "no goal",
	"S G\nS o":                              "row 2, column 1 (x 0, y 1): there is a second start",
	"S G\n\n\no G":                          "board 2: the board has no start",
	"S G\n\n\nS G":                          "2 positions",
	"{\n\"width\": 3,,}":                    "line 2 of the JSON",
	`{"width": 3`:                           "the JSON is broken",
	`{"width": "3"}`:                        `"width" cannot hold the JSON string`,
	`[3]`:                                   "a board is a JSON object",
	`{"width": 3}`:                          `"start" must be a list of 2 numbers`,
	level(", [1]", ""):                      `entry 3 of "stumps"`,
	level(", [1, null]", ""):                `entry 3 of "stumps"`,
	level(", [3, 0]", ""):                   "row 1, column 4 (x 3, y 0): a stump is off the board",
	level(", [2, 1]", ""):                   "a stump is listed twice",
	level("", "[0, 1, 1, 1]"):               "a plank ends where there is no stump",
	level("", "[0, 1, 0, 1]"):               "both ends on one stump",
	level("", "[0, 1, 2, 1], [2, 1, 0, 1]"): "a2c2 is listed twice",
	level(", [1, 1]", "[0, 1, 2, 1]"):       "passes over a stump",
	level(", [1, 0]", "[0, 1, 1, 0]"):       "neither a row nor a column",
	level(", [1, 0], [1, 2]", "[0, 1, 2, 1], [1, 0, 1, 2]"): "row 2, column 2 (x 1, y 1): the planks a2c2 and b1b3 cross",
	strings.Replace(level("", ""), "planks", "plank", 1):    `no list of "planks"`,
	strings.Replace(level("", ""), "3", "3000000", 1):       "from 1 to 1048576",
	strings.Replace(level("", ""), "[0, 1]", "[0, 0]", 1):   "the start is not a stump",
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range faults {
		if _, err := plank.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestSavedForms(t *testing.T) {
	json := plank.MustParse(picture).JSON()
	indented := strings.ReplaceAll(picture, "\n", " \r\n\t\t")
	for text, count := range map[string]int{
		"\ufeff" + indented: 1, "\n\t\t" + indented + "\n\t": 1, picture + "\n\n\n" + picture: 2,
		"\ufeff" + json + "\r\n" + json: 2, "[" + json + "," + json + "]": 2, `{"name": "x", ` + json[1:]: 1,
	} {
		all, err := plank.ParseAll(text)
		if err != nil || len(all) != count || all[count-1].String() != picture {
			t.Errorf("%q: %v, %v", text, all, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(picture)
	f.Add("S o\n| |\n| |\n| |\no G")
	for text := range faults {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := plank.Parse(text)
		if err != nil {
			return
		}
		if again, err := plank.Parse(p.String()); err != nil || again.JSON() != p.JSON() {
			t.Errorf("%v\nis read as\n%v: %v", p, again, err)
		}
	})
}
