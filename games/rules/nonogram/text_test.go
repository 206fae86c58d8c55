package nonogram_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games/rules/nonogram"
)

const plain = "width 3\nheight 3\n\nrows\n2\n0\n1,1\n\ncolumns\n1,1\n1\n1"

func TestSpellings(t *testing.T) {
	for _, text := range []string{
		plain,
		"\uFEFF" + strings.ReplaceAll(plain, "\n", " \r\n\t") + "\r\n",
		"height 3\nwidth 3\ncolumns\n1 1\n1\n1\nrows\n2\n\n1, 1\n\n",
		"columns 3\nrows 3\n# blank lines and comments\nROWS\n\n2\n\n0\n# go unheeded\n1,1\ncolumns\n1,1\n1\n1\n====\n",
		"##.|...|#.#",
		"\n\t██·\n\t···\n\t█·█\n",
	} {
		if p, err := nonogram.Parse(text); err != nil || p.String() != plain {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func TestPropertiesAreKept(t *testing.T) {
	want := "title \"Café #1\"\nlicense MIT\n" + plain + "\n\ngoal \"110000101\"\n\nsaved \"1???0????\""
	for _, text := range []string{want, "title \"Café #1\"\nwidth 3\nheight 3\ngoal 110000101\nlicense MIT\nsaved 1???0????"} {
		if p, err := nonogram.Parse(text); err != nil || p.String() != want || p.Picture() != "#??\n?.?\n???" {
			t.Errorf("got %v, %v", p, err)
		}
	}
}

func TestPacks(t *testing.T) {
	if all, err := nonogram.ParseAll(plain + "\n====\n#.\n====\n" + plain); err != nil || len(all) != 3 {
		t.Errorf("got %v, %v", all, err)
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	changed := func(old, by string) string { return strings.Replace(plain, old, by, 1) }
	for text, want := range map[string]string{
		"":                                         "a nonogram is a .non file",
		"4x5":                                      "a nonogram is a .non file",
		"##|#":                                     "row 2",
		changed("width 3", ""):                     `no line "width"`,
		changed("width 3", "width -3"):             "line 1: the width must be a number",
		changed("width 3", "width 0"):              "cannot have 3 rows and 0 columns",
		changed("width 3", "width 60000"):          "too large",
		changed("rows", "rws"):                     `line 5: "2" is no property`,
		changed("2\n0", "2,1\n0"):                  "line 5, row 1: the clue needs 4 cells, and there are 3",
		changed("2\n0", "2,0\n0"):                  "line 5, row 1: a block has from 1 to 3 cells here, not 0",
		changed("2\n0", "2\n?"):                    `line 6, row 2: "?" is not the length`,
		changed("2\n0", "2\n0\n0"):                 `line 4: the grid has 3 rows, and "rows" has 4 clues`,
		changed("1\n1\n1", "1\n1"):                 `the grid has 3 columns, and "columns" has 2 clues`,
		changed("2\n0", "3\n0"):                    "rows add up to 5, and those of the columns to 4",
		changed("2\n0", "2b\n0"):                   "line 5, row 1: the block 2b has a colour: this is a colour puzzle",
		"color a #ff0000\n" + plain:                "line 1: this is a colour puzzle",
		plain + "\ngoal \"aa0000b0b\"":             "colour puzzle",
		plain + "\ngoal \"110\"":                   `"goal" has 3 cells, and the grid has 9`,
		plain + "\ngoal \"1100?0101\"":             "row 2 has '?'",
		plain + "\ngoal \"011000101\"":             "line 13: in the goal, column 1 has the blocks 1, and its clue is 1,1",
		plain + "\n" + plain:                       `line 13: "width" was given on line 1`,
		plain + "\n====\n" + plain:                 "holds 2 positions",
		plain + "\n====\n" + changed("2\n", "5\n"): "puzzle 2: line 18, row 1",
	} {
		if _, err := nonogram.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestFromImage(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(5, 5, 8, 8)) // transparent
	picture.Set(6, 6, color.Gray{Y: 200})
	for _, dark := range []image.Point{{5, 5}, {6, 5}, {5, 7}, {7, 7}} {
		picture.Set(dark.X, dark.Y, color.RGBA{B: 200, A: 255})
	}
	if got := nonogram.FromImage(picture).String(); got != plain {
		t.Errorf("got %s", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{plain, "#.|.#", "by me\nwidth 2\nheight 1\ngoal 10\nsaved ?0", "width 0\nheight 0\nrows\ncolumns"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := nonogram.Parse(text)
		if err != nil {
			return
		}
		if again, err := nonogram.Parse(p.String()); err != nil || again.String() != p.String() {
			t.Errorf("%q parses back as %v, %v", p, again, err)
		}
	})
}
