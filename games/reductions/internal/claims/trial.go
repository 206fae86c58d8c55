package claims

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
	"github.com/gamenotes/gamenotes/games/reductions/internal/circuit"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// ports is a set of inputs or of outputs, with a bit for each.
type ports = uint

// trialKey says how a tile lies, and which inputs are on.
type trialKey struct {
	turned bool
	on     ports
}

// trial is one tile between stubs, with all that True can do there while False answers.
type trial struct {
	kit     *Kit
	tile    *Tile
	kind    circuit.Kind
	on      ports
	player  games.Player // True
	shape   board.Board
	text    string // of the position being tested
	start   Game
	inputs  []func() bool
	outputs []func() bool

	claim    games.Move             // False's, in a variable
	scripts  map[ports][]games.Move // the shortest safe way to each set of outputs
	outlooks map[string]outlook     // by part
}

// kindOf returns the gate that a tile must act as. A wire is an OR of one input, and a goal a FANOUT.
func (k *Kit) kindOf(t *Tile) circuit.Kind {
	for kind, tile := range k.Gates {
		if tile == t {
			return kind
		}
	}
	if t == k.Goal {
		return circuit.Fanout
	}
	return circuit.Or
}

// allows reports whether the gate may turn on a set of outputs.
func (t *trial) allows(out ports) bool {
	switch t.kind {
	case circuit.Or:
		return out == 0 || t.on != 0
	case circuit.Choice:
		return bits.OnesCount(out) <= int(t.on)
	}
	// A goal's reward is to reach all of its ends, and one of two is to be had anyway.
	return t.on == 1<<len(t.tile.In)-1 || out == 0 || t.tile == t.kit.Goal && out != 1<<len(t.outputs)-1
}

// Verify tries a tile with every set of inputs, and both ways up if that matters. True makes every
// move that the rules allow, and False answers as his strategy does. No signal may leave that the
// gate forbids, and True must have a way to each that it allows in which False has no say.
func (k *Kit) Verify(ctx context.Context, tile *Tile) error {
	for on := range ports(1) << len(tile.In) {
		for _, turned := range []bool{false, true} {
			if ctx.Err() != nil {
				return budget.Interrupted(ctx)
			}
			if _, err := k.trial(tile, trialKey{turned, on}); err != nil {
				return fmt.Errorf("the tile from %q to %q, with the inputs %02b: %w", tile.In, tile.Out, on, err)
			}
		}
	}
	return nil
}

// VerifyAll is [Kit.Verify] for every tile.
func (k *Kit) VerifyAll(ctx context.Context) error {
	tiles := []*Tile{k.Straight, k.Turn, k.Goal}
	for kind := circuit.Source; kind <= circuit.Sink; kind++ {
		tiles = append(tiles, k.Gates[kind])
	}
	for _, tile := range tiles {
		if err := k.Verify(ctx, tile); err != nil {
			return err
		}
	}
	return nil
}

func (k *Kit) trial(tile *Tile, key trialKey) (*trial, error) {
	key.turned = key.turned && tile.Turned != ""
	stored, _ := tile.trials.LoadOrStore(key, sync.OnceValues(func() (*trial, error) {
		t := k.setUp(tile, key)
		return t, t.run()
	}))
	result, _ := stored.(func() (*trial, error))
	return result()
}

var outwards = map[rune]board.Cell{'N': {Row: -1}, 'E': {Col: 1}, 'S': {Row: 1}, 'W': {Col: -1}}

func (k *Kit) setUp(tile *Tile, key trialKey) *trial {
	picture, player := tile.picture(key.turned)
	t := &trial{kit: k, tile: tile, kind: k.kindOf(tile), on: key.on, player: player, scripts: map[ports][]games.Move{}, outlooks: map[string]outlook{}}
	side, canvas := k.Size+2*k.Margin, Canvas{Ground: k.Ground}
	canvas.Put(board.Cell{Row: side - 1, Col: side - 1}, k.Ground)
	canvas.Paste(board.Cell{Row: k.Margin, Col: k.Margin}, strings.Fields(picture))
	for i, letter := range tile.In + tile.Out {
		step := outwards[letter]
		cell := func(out, along int) board.Cell {
			return board.Cell{Row: side / 2, Col: side / 2}.Plus(step, k.Size/2+out).Plus(board.Cell{Row: step.Col, Col: step.Row}, along)
		}
		port := Port{
			Input: i < len(tile.In), On: i < len(tile.In) && key.on>>i&1 == 1, Sideways: (step.Row == 0) == (player == games.Left),
			Put: func(out, along int, kind byte) { canvas.Put(cell(out, along), kind) },
			At:  func(out, along int) byte { return t.at(cell(out, along)) },
		}
		// A signal may go back from the goal, since none can then come to it.
		if left := k.Stub(port); !port.Input {
			t.outputs = append(t.outputs, left)
		} else if tile != k.Goal {
			t.inputs = append(t.inputs, left)
		}
	}
	for _, end := range tile.Ends {
		t.outputs = append(t.outputs, func() bool {
			return end(func(c board.Cell) byte { return t.at(c.Plus(board.Cell{Row: 1, Col: 1}, k.Margin)) })
		})
	}
	t.shape, t.start = canvas.Shape(), k.Parse(canvas.String())
	return t
}

func (t *trial) at(c board.Cell) byte { return t.text[c.Row*(t.shape.Cols()+1)+c.Col] }

// visit is a position with True to move.
type visit struct {
	Game
	from    *visit
	move    games.Move
	safe    bool // False has had no say so far
	claimed bool // by False
}

func (v *visit) play() (moves []games.Move) {
	for ; v.from != nil; v = v.from {
		moves = append(moves, v.move)
	}
	slices.Reverse(moves)
	return moves
}

func (t *trial) run() error {
	if t.kind == circuit.Var {
		if t.claim = append(MovesOf(t.start, t.player.Opponent()), "")[0]; t.claim == "" {
			return errors.New("there is no claim for False")
		}
	}
	type key struct {
		text          string
		safe, claimed bool
	}
	seen := map[key]bool{}
	for queue := []*visit{{Game: t.start, safe: true}}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if t.text = v.String(); seen[key{t.text, v.safe, v.claimed}] {
			continue
		}
		seen[key{t.text, v.safe, v.claimed}] = true
		next, err := t.expand(v)
		if err != nil {
			return fmt.Errorf("after %v %w:\n%s", v.play(), err, strings.ReplaceAll(t.text, "|", "\n"))
		}
		queue = append(queue, slices.DeleteFunc(next, func(n *visit) bool { return !t.promising(n.Game) })...)
	}
	for out := ports(1); out < 1<<len(t.outputs); out++ {
		if _, found := t.scripts[out]; !found && t.allows(out) && (t.tile != t.kit.Goal || out == 1<<len(t.outputs)-1) {
			return fmt.Errorf("there is no safe way to the outputs %02b", out)
		}
	}
	return t.checkClaims()
}

// expand tests a position, and returns those that follow it.
func (t *trial) expand(v *visit) (next []*visit, err error) {
	out := t.signals()
	var onClaim Game
	if t.claim != "" && !v.claimed {
		if onClaim = after(v.Game, t.player.Opponent(), t.claim); onClaim != nil {
			next = append(next, &visit{Game: onClaim, from: v, move: t.claim, claimed: true})
		}
	}
	switch {
	case out>>len(t.outputs) != 0:
		return nil, errors.New("a signal has gone backwards")
	case !t.allows(out) || out != 0 && (v.claimed || onClaim != nil):
		return nil, errors.New("a signal has left that should not")
	case t.strays():
		return nil, errors.New("something has left the tile beside its ports")
	}
	for some := out; some > 0 && v.safe; some-- {
		if _, found := t.scripts[some]; !found && some&^out == 0 {
			t.scripts[some] = v.play()
		}
	}
	v.Moves(t.player, func(move games.Move, moved Game) bool {
		n, answered := t.answered(v, move, moved)
		claims := onClaim != nil && after(moved, t.player.Opponent(), t.claim) == nil
		if next = append(next, n); t.kit.Forced && !answered && !claims && (t.tile != t.kit.Goal || t.on == 0) {
			err = fmt.Errorf("there is no answer to %s", move)
		}
		return err == nil
	})
	return next, err
}

func (t *trial) answered(v *visit, move games.Move, moved Game) (_ *visit, answered bool) {
	n, falsePlayer := &visit{Game: moved, from: v, move: move, claimed: v.claimed}, t.player.Opponent()
	options := len(MovesOf(moved, falsePlayer))
	if n.safe = v.safe && options == 0; options == 0 || t.kit.Answer == nil {
		return n, false
	}
	reply := t.kit.Answer(moved, t.shape, falsePlayer, move)
	if reply != "" {
		n.Game = after(moved, falsePlayer, reply)
		n.safe = v.safe && t.kit.Forced && options == 1 && MovesOf(n.Game, falsePlayer) == nil
	}
	return n, reply != ""
}

// strays reports whether anything is on the border away from the middle of a side that has a
// port. A goal's ends lead out by the east side.
func (t *trial) strays() bool {
	half := t.kit.Size / 2
	for letter, step := range outwards {
		for along := -half; along <= half; along++ {
			c := board.Cell{Row: t.kit.Margin + half, Col: t.kit.Margin + half}.Plus(step, half).Plus(board.Cell{Row: step.Col, Col: step.Row}, along)
			open := along == 0 && strings.ContainsRune(t.tile.In+t.tile.Out, letter) || letter == 'E' && t.tile == t.kit.Goal && t.kit.End != nil
			if t.at(c) != t.kit.Ground && !open {
				return true
			}
		}
	}
	return false
}

// MovesInVariable is the most moves that False may get from a variable that he takes.
const MovesInVariable = 2

// checkClaims makes sure that every move of False's in a variable shows as a claim, and gains him little else.
func (t *trial) checkClaims() error {
	if t.claim == "" {
		return nil
	}
	most, level := MovesInVariable, []Game{t.start}
	if t.kit.Forced {
		most = 1
	}
	for depth := 0; len(level) > 0; depth++ {
		var next []Game
		for _, g := range level {
			if depth > most || depth > 0 && after(g, t.player, t.scripts[1][0]) != nil {
				return fmt.Errorf("after %d moves of False's:\n%v", depth, g)
			}
			g.Moves(t.player.Opponent(), func(_ games.Move, moved Game) bool {
				next = append(next, moved)
				return true
			})
		}
		level = next
	}
	return nil
}

var cellName = regexp.MustCompile(`[a-z]+\d+`)

// Cells returns the cells that a move names.
func Cells(shape board.Board, move games.Move) (cells []board.Cell) {
	for _, name := range cellName.FindAllString(string(move), -1) {
		if c, err := shape.Named(name); err == nil {
			cells = append(cells, c)
		}
	}
	return cells
}

// named returns the move with these cells. Only Amazons has a third.
func named(shape board.Board, cells []board.Cell) games.Move {
	name := shape.Name(cells[0]) + "-" + shape.Name(cells[1])
	if len(cells) > 2 {
		name += "/" + shape.Name(cells[2])
	}
	return games.Move(name)
}
