package play

import (
	_ "embed" // for the page
	"encoding/json"
	"fmt"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/viz/internal/film"
	"github.com/gamenotes/gamenotes/viz/internal/picture"
	"github.com/gamenotes/gamenotes/viz/internal/sheet"
)

var (
	//go:embed page.js
	pageScript string
	//go:embed page.html
	pageMarkup string
)

// Module returns the JavaScript module that shows a match.
func Module() string {
	markup, _ := json.Marshal(pageMarkup) // a string always encodes
	return fmt.Sprintf("const markup = %s;\n%s\n%s", markup, film.Lens, pageScript)
}

// view is what page.js reads.
type view struct {
	Boards  []board `json:"boards"`
	Turn    int     `json:"turn"`
	Lead    int     `json:"lead"`
	Note    string  `json:"note"`
	Busy    bool    `json:"busy"`
	Replies bool    `json:"replies"`
	CanUndo bool    `json:"canUndo"`
}

type board struct {
	Status      string         `json:"status"`
	Text        string         `json:"text,omitempty"` // if there is no picture
	PNG         []byte         `json:"png,omitempty"`
	Description string         `json:"alt,omitempty"`
	Width       float64        `json:"width"`
	Height      float64        `json:"height"`
	Spots       []picture.Spot `json:"spots,omitempty"`
	Moves       []games.Move   `json:"moves,omitempty"`
	More        bool           `json:"more,omitempty"` // there are too many to list
	Marked      []games.Move   `json:"marked,omitempty"`
}

const mostMoves = 5000

func (m *Match) view() json.RawMessage {
	if m.drawn == nil {
		for i := range m.now.boards {
			m.drawn = append(m.drawn, m.board(i))
		}
	}
	encoded, _ := json.Marshal(view{m.drawn, m.turn, m.now.lead, m.now.note, m.cancel != nil, m.replies, len(m.undos) > 0}) // it is plain data
	return encoded
}

func (m *Match) board(i int) (b board) {
	defer func() {
		if cause := recover(); cause != nil {
			b = board{Status: fmt.Sprintf("This position cannot be shown: panic: %v", cause)}
		}
	}()
	p := m.now.boards[i]
	var nexts []Position
	if b.Status = p.Ending(); b.Status == "" {
		var mover games.Player
		mover, b.Status = p.Mover()
		for next := range p.Next {
			if b.More = len(nexts) == mostMoves; b.More || mover == games.Chance {
				break
			}
			nexts, b.Moves = append(nexts, next), append(b.Moves, lastMove(next))
		}
	}
	if i == m.now.lead {
		b.Marked = m.now.marked
	}
	d := p.Diagram()
	if d == nil {
		b.Text = picture.Caption(p.Text())
		return b
	}
	if i == source && len(m.now.boards) > 1 && m.now.boards[target].Diagram() != nil {
		d = diagram.Origins(d, m.now.boards[target].Diagram())
	}
	if err := b.draw(&m.series[i], withClicks(d, nexts)); err != nil {
		b.Text = "The picture cannot be drawn: " + err.Error()
	}
	return b
}

func (b *board) draw(series *picture.Series, d diagram.Diagram) error {
	var marked []string
	for _, move := range b.Marked {
		marked = append(marked, string(move))
	}
	p, err := series.NextToPlay(diagram.Marked(d, diagram.Winning, marked...))
	if err != nil {
		return err
	}
	b.Width, b.Height, b.Description = float64(p.Size().X), float64(p.Size().Y), picture.Caption(p.Description)
	b.PNG, err = sheet.Draw(sheet.PNG, p.Size(), func(s *sheet.Sheet) { b.Spots = p.DrawToPlay(s) })
	legal := map[string]bool{}
	for _, move := range b.Moves {
		legal[string(move)] = true
	}
	b.Spots = slices.DeleteFunc(b.Spots, func(s picture.Spot) bool { return !legal[s.Move] })
	return err
}
