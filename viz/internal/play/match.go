package play

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/viz/internal/picture"
)

// Match is one game, or a reduction's two. Whatever may be slow runs as a job in a
// goroutine, and the next request cancels it.
type Match struct {
	ctx    context.Context
	starts []Position
	link   Link

	mu      sync.Mutex
	show    func(json.RawMessage)
	now     state
	undos   []state
	replies bool // the solver answers the reader's moves
	turn    int  // counts the changes of position, so that a late click is not taken for a move
	cancel  context.CancelFunc
	series  []picture.Series
	drawn   []board
}

// state is the positions, and what is said about them.
type state struct {
	boards []Position
	lead   int // the board that was last played on
	note   string
	marked []games.Move
}

// New returns a match on one board, or on the two that a link joins.
func New(ctx context.Context, replies bool, link Link, starts ...Position) *Match {
	return &Match{
		ctx: context.WithoutCancel(ctx), starts: starts, link: link, replies: replies, now: state{boards: starts},
		show: func(json.RawMessage) {}, series: make([]picture.Series, len(starts)),
	}
}

// Moves returns the play so far, on the first board.
func (m *Match) Moves() []games.Move {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.now.boards[0].Play())
}

// Begin hands the present view to open, and later ones to what that returns. Then chance
// moves if it is to, and the solver if it is to start.
func (m *Match) Begin(solverStarts bool, open func(view json.RawMessage) (show func(json.RawMessage))) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.start(func(j job) error { return j.opening(solverStarts) })
	m.show = open(m.view())
}

// request is what the page sends.
type request struct {
	Action      string
	Board, Turn int
	Move        games.Move
	On          bool
}

// Handle carries out a request from the page, or with nil ends the match. It does not wait for the solver.
func (m *Match) Handle(content json.RawMessage) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var r request
	_ = json.Unmarshal(content, &r) // what is malformed asks for nothing
	if r.Action == "move" && (r.Turn != m.turn || m.cancel != nil || r.Board < 0 || r.Board >= len(m.starts)) {
		return
	}
	if m.cancel != nil {
		m.cancel()
		m.cancel, m.now.note = nil, "Cancelled."
	}
	switch r.Action {
	case "move":
		m.start(func(j job) error { return j.move(r.Board, r.Move) })
	case "solver":
		m.start(job.moveForReader)
	case "hint":
		m.start(job.hint)
	case "good":
		m.start(job.showGood)
	case "undo":
		if last := len(m.undos) - 1; last >= 0 {
			m.set(m.undos[last])
			m.undos = m.undos[:last]
		}
	case "restart":
		m.undos = append(m.undos, m.now)
		m.set(state{boards: m.starts})
		m.start(func(j job) error { return j.opening(false) })
	case "replies":
		m.replies = r.On
	}
	if content != nil {
		m.show(m.view())
	}
}

func (m *Match) set(s state) { m.now, m.drawn, m.turn = s, nil, m.turn+1 }

// job is work on a match that a later request can cancel.
type job struct {
	match   *Match
	ctx     context.Context
	from    state
	replies bool
}

func (m *Match) start(work func(job) error) {
	ctx, cancel := context.WithCancel(m.ctx)
	m.cancel = cancel
	j := job{m, ctx, m.now, m.replies}
	go func() {
		defer cancel()
		err := errEnded
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v", cause)
			}
			j.update(func() {
				if m.cancel = nil; err != nil {
					m.now.note = "No answer: " + err.Error() + "."
				}
			})
		}()
		err = work(j)
	}()
}

// update changes the match and shows it, unless the job has been cancelled.
func (j job) update(change func()) {
	j.match.mu.Lock()
	defer j.match.mu.Unlock()
	if j.ctx.Err() == nil {
		change()
		j.match.show(j.match.view())
	}
}
