package viz_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/blocks"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/games/rules/domineering"
	"github.com/gamenotes/gamenotes/games/rules/pig"
	"github.com/gamenotes/gamenotes/games/rules/poker"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/internal/testenv"
	"github.com/gamenotes/gamenotes/viz"
)

// page stands for the kernel and the browser, and holds the latest view of one match.
type page struct {
	host.Kernel
	t      *testing.T
	handle func(json.RawMessage)

	mu    sync.Mutex
	count int
	view  matchView
}

type matchView struct {
	Boards []struct {
		Status, Text  string
		Moves, Marked []string
		Spots         []struct {
			Move     string
			From, At *struct{ Box []float64 }
		}
	}
	Turn int
	Note string
	Busy bool
}

func (*page) Live() bool { return true }

func (p *page) Listen(_ string, handle func(json.RawMessage)) { p.handle = handle }

func (p *page) Comm(message host.Comm) {
	var data struct{ State struct{ View matchView } }
	if err := json.Unmarshal(message.Data, &data); err != nil {
		p.t.Error(err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.count, p.view = p.count+1, data.State.View
}

// settled waits for a view that is later than the given count, and final.
func (p *page) settled(after int) (view matchView, count int) {
	testenv.Eventually(p.t, "a reply", func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		view, count = p.view, p.count
		return count > after && !view.Busy
	})
	return view, count
}

func (p *page) send(action string, board int, move string) matchView {
	view, count := p.settled(0)
	p.handle(fmt.Appendf(nil, `{"method": "custom", "content": {"action": %q, "board": %d, "move": %q, "turn": %d}}`, action, board, move, view.Turn))
	view, _ = p.settled(count)
	return view
}

func open(t *testing.T) func(*viz.Match, error) (*page, matchView) {
	return func(match *viz.Match, err error) (*page, matchView) {
		testenv.Must(t, err)
		p := &page{t: t}
		host.Connect(p)
		defer host.Connect(nil)
		match.Render()
		t.Cleanup(func() { p.handle(nil) })
		view, _ := p.settled(0)
		return p, view
	}
}

func TestTheSolverNeverLetsAWinGo(t *testing.T) {
	for pick := range 5 {
		p, view := open(t)(viz.Play(t.Context(), chomp.Bar(3, 4), viz.SolverFirst))
		for moves := view.Boards[0].Moves; len(moves) > 0; moves = view.Boards[0].Moves {
			if note := p.send("good", 0, "").Note; note != "There are no moves that win." {
				t.Fatal(note)
			}
			view = p.send("move", 0, moves[(7*pick+3)%len(moves)])
		}
		testenv.Expect(t, view.Boards[0].Status, "The first player wins.")
	}
}

func TestTwoPeopleTakeTurnsAndTakeThemBack(t *testing.T) {
	p, start := open(t)(viz.Play(t.Context(), solve.First(games.Right, domineering.Board(2, 2)), viz.TwoPlayers))
	if b := start.Boards[0]; b.Status != "Right is to move." || len(b.Spots) != 4 || b.Spots[0].From == nil {
		t.Errorf("got %+v", b)
	}
	testenv.Expect(t, p.send("move", 0, "nonsense").Note, `"nonsense" is not a legal move`)
	testenv.Expect(t, p.send("move", 0, start.Boards[0].Moves[0]).Boards[0].Status, "Right wins.")
	if back := p.send("undo", 0, ""); !slices.Equal(back.Boards[0].Moves, start.Boards[0].Moves) {
		t.Errorf("got %+v", back)
	}
}

// row is a user's own game, whose diagram names no move.
type row int

func (r row) Options(yield func(row) bool) { _ = r > 0 && yield(r-1) && r > 1 && yield(r-2) }

func (r row) Diagram() diagram.Diagram {
	g := diagram.Grid{Rows: 1, Cols: 5}
	for col := range int(r) {
		g.Cells = append(g.Cells, diagram.Cell{Col: col, Stone: diagram.Black})
	}
	return diagram.Figure{Body: g}
}

func TestMovesThatADiagramDoesNotNameAreFoundInIt(t *testing.T) {
	_, view := open(t)(viz.Play(t.Context(), row(5)))
	if spots := view.Boards[0].Spots; len(spots) != 2 || fmt.Sprint(spots[0].Move, spots[0].At.Box, spots[1].Move) != "3[92 8 28 28 0]4" {
		t.Errorf("got %+v %v", spots, spots[0].At)
	}
	_, view = open(t)(viz.Play(t.Context(), blocks.Klotski()))
	clickable := map[string]bool{}
	for _, spot := range view.Boards[0].Spots {
		clickable[spot.Move] = true
	}
	if len(clickable) != len(view.Boards[0].Moves) {
		t.Errorf("of %v, only %v can be clicked", view.Boards[0].Moves, clickable)
	}
}

func TestHintsSolveAPuzzle(t *testing.T) {
	p, view := open(t)(viz.Play(t.Context(), track(0)))
	for moves := 0; view.Boards[0].Status != "Solved."; moves++ {
		if view = p.send("move", 0, p.send("hint", 0, "").Boards[0].Marked[0]); moves == 4 || view.Boards[0].Text == "" {
			t.Fatalf("got %+v", view)
		}
	}
}

type track int

func (t track) Successors(yield func(track) bool) { _ = yield(max(0, t-1)) && yield(min(9, t+1)) }

func (t track) Solved() bool { return t == 4 }

func TestChanceMovesByItselfAndCardsStayHidden(t *testing.T) {
	p, view := open(t)(viz.Play(t.Context(), poker.MustParse("kuhn")))
	if b := view.Boards[0]; !strings.HasPrefix(b.Text, "Player 0 sees: ") || view.Note != "" {
		t.Errorf("got %+v", view)
	}
	testenv.Expect(t, p.send("good", 0, "").Note, "Optimal play: ")
	testenv.Expect(t, p.send("move", 0, "bet").Boards[0].Status, "Player 0 gets ")

	p, view = open(t)(viz.Play(t.Context(), pig.MustParse("to 6 with 6 sides")))
	for len(view.Boards[0].Moves) > 0 {
		view = p.send("solver", 0, "")
		if strings.Contains(view.Note, "No answer") {
			t.Fatal(view.Note)
		}
	}
	testenv.Expect(t, view.Boards[0].Status, "Player 0 gets ")
}

// halves is a track on which each step is made in two halves.
type halves int

func (h halves) Successors(yield func(halves) bool) { _ = yield(h-1) && h < 18 && yield(h+1) }

func (h halves) Solved() bool { return h == 8 }

func TestEitherSideOfAReductionFollowsTheOther(t *testing.T) {
	doubled := reduce.New("double", func(t track) halves { return halves(2 * t) }).WithPlays(func(start track, play []games.Move) (steps []games.Move) {
		for _, move := range play {
			next, _ := solve.After(start, move)
			steps, start = append(steps, games.Move(fmt.Sprint(start+next)), games.Move(fmt.Sprint(2*next))), next
		}
		return steps
	})
	p, _ := open(t)(viz.PlayBoth(t.Context(), doubled.Apply(1)))
	for _, step := range []struct {
		board      int
		move, want string
	}{{0, "2", "2 4 "}, {1, "5", "3 5 "}, {1, "6", "3 6 "}, {1, "7", "4 7 "}, {1, "6", "3 6 The target's play has gone"}} {
		view := p.send("move", step.board, step.move)
		if got := fmt.Sprint(view.Boards[0].Text, " ", view.Boards[1].Text, " ", view.Note); !strings.HasPrefix(got, step.want) {
			t.Errorf("%+v: got %s", step, got)
		}
	}
}

type fragile int

func (f fragile) Options(yield func(fragile) bool) {
	if f == 3 {
		panic("broken at 3")
	}
	yield(f + 1)
}

func TestAFaultOfTheGameIsShownAndCostsNothingElse(t *testing.T) {
	p, _ := open(t)(viz.Play(t.Context(), fragile(0)))
	testenv.Expect(t, p.send("move", 0, "1").Note, "panic: broken at 3")
	testenv.Expect(t, p.send("undo", 0, "").Boards[0].Text, "0")
	_, err := viz.Play(t.Context(), domineering.Board(2, 2))
	testenv.Expect(t, fmt.Sprint(err), "solve.First")
}

func TestWithNoFrontEndAMatchIsItsPicture(t *testing.T) {
	match, err := viz.Play(t.Context(), chomp.Bar(2, 2))
	testenv.Must(t, err)
	if data := match.Render().Data; len(data) != 2 || data["image/png"] == nil {
		t.Errorf("got %d forms", len(data))
	}
}
