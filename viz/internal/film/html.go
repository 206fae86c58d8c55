package film

import (
	"bytes"
	"cmp"
	_ "embed" // for the player
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"image"
	"image/png"
	"strings"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/picture"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

var (
	//go:embed player.js
	playerScript string
	// Lens is the script that zooms and pans a picture.
	//go:embed lens.js
	Lens string
	//go:embed player.html
	playerMarkup string
)

// Still is a picture that does not move.
type Still struct {
	File        []byte
	Description string
}

// Output returns a notebook's HTML for a film. It is the still, which must be a PNG, and a
// script that puts a player in its place. So the still is what remains where scripts are removed.
func Output(f diagram.Film, still Still) (string, error) { return fragment(f, still, notebookLimits) }

const page = `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>%s</title>
<body style="margin: 1.5rem">
%s
</body>
</html>
`

// Page returns a film as a web page that needs no other file.
func Page(f diagram.Film) ([]byte, error) {
	p, err := picture.New(f)
	if err != nil {
		return nil, err
	}
	file, err := sheet.Draw(sheet.PNG, p.Size(), p.Draw)
	if err != nil {
		return nil, err
	}
	player, err := fragment(f, Still{file, p.Description}, fileLimits)
	return fmt.Appendf(nil, page, html.EscapeString(cmp.Or(picture.Caption(f.Title), "gamenotes")), player), err
}

// programme is what player.js reads. Lengths are in the pixels of the frames.
type programme struct {
	Markup  string  `json:"markup"`
	Title   string  `json:"title"`
	Note    string  `json:"note"`
	Rate    float64 `json:"rate"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Density int     `json:"density"`
	Frames  []entry `json:"frames"`
}

type entry struct {
	Caption     string            `json:"caption,omitempty"`
	Description string            `json:"alt,omitempty"`
	Text        *diagram.Verbatim `json:"text,omitempty"`
	Whole       bool              `json:"whole,omitempty"`
	X           int               `json:"x,omitempty"`
	Y           int               `json:"y,omitempty"`
	PNG         []byte            `json:"png,omitempty"`
}

func fragment(f diagram.Film, still Still, within limits) (string, error) {
	r, err := medium{limits: within, wholeEvery: 40, compose: composeForPlayer, encode: encodeForPlayer}.shoot(f)
	if err != nil {
		return "", err
	}
	p := programme{
		Markup: playerMarkup, Title: picture.Caption(f.Title), Note: r.note, Rate: rateOf(f),
		Width: r.size.X, Height: r.size.Y, Density: sheet.Density,
	}
	for _, s := range r.shots {
		p.Frames = append(p.Frames, entry{s.caption, s.description, s.text, s.whole, s.area.Min.X, s.area.Min.Y, s.file})
	}
	data, err := json.Marshal(p) // which escapes <, so that no text can end the script
	if err != nil {
		return "", err
	}
	size, err := png.DecodeConfig(bytes.NewReader(still.File))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf(`<div class="gamenotes-film"><img alt="%s" width="%d" style="max-width: 100%%" src="data:image/png;base64,%s"></div>`+
		"<script>(() => {\n%sstart(document.currentScript.previousElementSibling, %s);\n})();</script>",
		html.EscapeString(picture.Caption(still.Description)), size.Width/sheet.Density, base64.StdEncoding.EncodeToString(still.File), playerScript+Lens, data), nil
}

func composeForPlayer(body diagram.Diagram, _, _ string) diagram.Diagram {
	if _, isText := body.(diagram.Verbatim); isText {
		return nil
	}
	return body
}

func shownText(text diagram.Verbatim) diagram.Verbatim {
	return diagram.Verbatim(strings.Join(picture.VerbatimLines(text), "\n"))
}

func encodeForPlayer(s *shot, patch *image.RGBA) error {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, sheet.WithPalette(patch))
	s.file = encoded.Bytes()
	return err
}
