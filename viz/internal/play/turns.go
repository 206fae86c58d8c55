package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
)

var errEnded = errors.New("the game's code ended its goroutine")

// nobody is the reader's side while it is not yet settled.
const nobody games.Player = -2

// make makes a move, and has the other board follow. The first move of a job can be undone.
func (j *job) make(led int, move games.Move, note string, undoable bool) error {
	next, err := after(j.from.boards[led], move)
	if err != nil {
		return err
	}
	s := state{boards: slices.Clone(j.from.boards), lead: led, note: note}
	if s.boards[led] = next; len(s.boards) > 1 {
		var remark string
		s.boards[1-led], remark = j.match.follow(j.ctx, led, s.boards)
		s.note = strings.TrimSpace(note + " " + remark)
	}
	j.update(func() {
		if undoable {
			j.match.undos = append(j.match.undos, state{boards: j.from.boards, lead: j.from.lead})
		}
		j.match.set(s)
	})
	j.from = s
	return j.ctx.Err()
}

func (j *job) board() Position { return j.from.boards[j.from.lead] }

func (j job) move(led int, move games.Move) error {
	if j.from.boards[led].Ending() != "" {
		return errors.New("the game is over")
	}
	reader, _ := j.from.boards[led].Mover()
	if err := j.make(led, move, "", true); err != nil {
		return err
	}
	if !j.replies {
		reader = nobody
	}
	return j.playUntil(reader)
}

// playUntil moves for chance, and for every player but the reader unless that is nobody.
func (j *job) playUntil(reader games.Player) error {
	for j.board().Ending() == "" {
		if mover, _ := j.board().Mover(); mover != games.Chance && (mover == reader || reader == nobody) {
			break
		}
		if err := j.makeBest(false); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) makeBest(undoable bool) error {
	move, err := j.board().Best(j.ctx)
	if err != nil {
		return err
	}
	who, note := "The solver", j.from.note
	if mover, _ := j.board().Mover(); mover == games.Chance {
		who = "Chance"
	}
	if undoable || len(note) > 300 || len(j.from.boards) > 1 {
		note = ""
	}
	if c, ok := j.board().(chancy); !ok || !c.secret() {
		note = strings.TrimSpace(fmt.Sprintf("%s %s played %s.", note, who, move))
	}
	return j.make(j.from.lead, move, note, undoable)
}

func (j job) opening(solverStarts bool) error {
	if err := j.playUntil(nobody); err != nil || !solverStarts {
		return err
	}
	return j.moveForReader()
}

// moveForReader has the solver take one turn. The reader goes on with whichever side is next.
func (j job) moveForReader() error {
	if j.board().Ending() != "" {
		return nil
	}
	if err := j.makeBest(true); err != nil {
		return err
	}
	return j.playUntil(nobody)
}

func (j job) hint() error {
	if j.board().Ending() != "" {
		return nil
	}
	move, err := j.board().Best(j.ctx)
	if err == nil {
		j.mark([]games.Move{move}, fmt.Sprintf("The solver would play %s.", move))
	}
	return err
}

func (j job) showGood() error {
	if j.board().Ending() != "" {
		return nil
	}
	good, remark, err := j.board().Good(j.ctx)
	if err == nil {
		j.mark(good, remark)
	}
	return err
}

func (j job) mark(moves []games.Move, note string) {
	j.update(func() { j.match.now.marked, j.match.now.note, j.match.drawn = moves, note, nil })
}
