package sokoban

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games/internal/lines"
	"github.com/gamenotes/gamenotes/games/internal/words"
)

// MaxSquares is the size of the largest level, as its rows times its columns.
const MaxSquares = 100_000_000

const (
	floorSymbols = " -_"
	levelSymbols = floorSymbols + "#$.*@+bBpP"
)

// Parse reads one level in XSB.
//
//	#  wall    $  box              @  pusher
//	.  goal    *  box on a goal    +  pusher on a goal
//
// Floor is a space, - or _. The letters b, B, p and P stand for $, *, @ and +. Rows end at
// a line's end or a bar, and may have counts and groups, as in "5#|#@$.#|5#". Other lines
// are titles and comments, as in [ParseAll].
func Parse(text string) (Position, error) { return lines.Only(ParseAll(text)) }

// MustParse is like [Parse], but panics if the text is no level.
func MustParse(text string) Position {
	p, err := Parse(text)
	if err != nil {
		panic("sokoban.MustParse: " + err.Error())
	}
	return p
}

// String returns the level in XSB, a row to a line.
func (p Position) String() string {
	l := p.room()
	symbols := make([]byte, len(l.ground))
	for at, t := range l.ground {
		symbols[at] = t.symbol(false, square(at) == p.pusher)
	}
	for _, box := range p.boxes {
		symbols[box] = l.ground[box].symbol(true, false)
	}
	rows := make([][]byte, l.rows)
	for i := range rows {
		// A blank line would end the level.
		if rows[i] = bytes.TrimRight(symbols[i*l.cols:(i+1)*l.cols], " "); len(rows[i]) == 0 {
			rows[i] = []byte("-")
		}
	}
	return string(bytes.Join(rows, []byte("\n")))
}

// fromRows reads rows that have no counts.
func fromRows(rows []string) (Position, error) {
	rows, cols, err := cropped(rows)
	if err != nil {
		return Position{}, err
	}
	d := draft{level: &level{rows: len(rows), cols: cols, ground: make([]terrain, len(rows)*cols)}}
	for row, symbols := range rows {
		for col, symbol := range symbols {
			if err := d.put(square(row*cols+col), symbol); err != nil {
				return Position{}, err
			}
		}
	}
	return d.finish()
}

// cropped removes the floor to the left and right of everything.
func cropped(rows []string) (kept []string, cols int, err error) {
	margin := MaxSquares
	for _, row := range rows {
		if row = strings.TrimRight(row, floorSymbols); row != "" {
			margin = min(margin, len(row)-len(strings.TrimLeft(row, floorSymbols)))
		}
		kept = append(kept, row)
	}
	for i, row := range kept {
		kept[i] = row[min(margin, len(row)):]
		cols = max(cols, len(kept[i]))
	}
	if len(kept)*cols > MaxSquares {
		return nil, 0, fmt.Errorf("%d rows by %d columns are more than the limit of %d squares", len(kept), cols, MaxSquares)
	}
	return kept, cols, nil
}

// draft is a level of which only the walls are on the ground so far.
type draft struct {
	*level
	boxes, pushers []square
}

func (d *draft) put(at square, symbol rune) error {
	switch {
	case symbol == '#':
		d.ground[at] = wall
		return nil
	case symbol == ' ':
		return nil
	case !strings.ContainsRune(levelSymbols, symbol):
		return fmt.Errorf("%s: %q is none of # $ . * @ + and floor", d.describe(at), symbol)
	case strings.ContainsRune("$*bB", symbol):
		d.boxes = append(d.boxes, at)
	case strings.ContainsRune("@+pP", symbol):
		d.pushers = append(d.pushers, at)
	}
	if strings.ContainsRune(".*+BP", symbol) {
		d.goals = append(d.goals, at)
	}
	return nil
}

func (d *draft) finish() (Position, error) {
	switch {
	case len(d.pushers) == 0:
		return Position{}, fmt.Errorf("%s: there is no pusher, @ or +", d.allRows())
	case len(d.pushers) > 1:
		return Position{}, fmt.Errorf("%s: there is a second pusher, after that at %s", d.describe(d.pushers[1]), d.describe(d.pushers[0]))
	}
	if err := d.layFloor(); err != nil {
		return Position{}, err
	}
	if len(d.boxes) == 0 || len(d.boxes) != len(d.goals) {
		return Position{}, fmt.Errorf("%s: boxes and goals must be equally many, and at least one, but there are %d and %d", d.allRows(), len(d.boxes), len(d.goals))
	}
	for _, at := range d.goals {
		switch _, box := slices.BinarySearch(d.boxes, at); {
		case d.ground[at] == floor:
			d.ground[at] = goal
		case box:
			d.ground[at] = display
		default:
			return Position{}, errors.New(d.describe(at) + ": the goal is walled off from the pusher")
		}
	}
	boxes := slices.DeleteFunc(d.boxes, func(at square) bool { return d.ground[at] == display })
	for _, at := range boxes {
		if d.ground[at] == outside {
			return Position{}, errors.New(d.describe(at) + ": the box is walled off from the pusher")
		}
	}
	l := newLevel(d.rows, d.cols, d.ground)
	l.origins = boxes
	return Position{l, boxes, d.pushers[0]}, nil
}

func (d *draft) allRows() string { return "in the " + words.Counted(d.rows, "row") }

// layFloor marks where the pusher could walk if there were no boxes.
func (d *draft) layFloor() error {
	d.ground[d.pushers[0]] = floor
	for queue := slices.Clone(d.pushers); len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if row, col := d.place(at); row == 0 || col == 0 || row == d.rows-1 || col == d.cols-1 {
			return errors.New(d.describe(at) + ": the walls are open, and the pusher could leave the level")
		}
		for _, to := range [...]square{at - 1, at + 1, at - square(d.cols), at + square(d.cols)} {
			if d.ground[to] == outside {
				d.ground[to], queue = floor, append(queue, to)
			}
		}
	}
	return nil
}
