package sokoban

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
)

const mostSteps = 1 << 28 // that a short text may stand for

var errNoLevel = errors.New("the zero Position has no moves")

// After returns the position after some pushes, or names the first illegal one. Each costs
// a search for the walk before it, which starts at the pusher and heads for the box.
func (p Position) After(moves ...games.Move) (Position, error) {
	return p.replay(moves, func(*scene, push) {})
}

// LURD spells pushes out with a shortest walk before each. The letters l, u, r and d are
// steps left, up, right and down, and a capital is a step that pushes.
func (p Position) LURD(moves ...games.Move) (string, error) {
	var letters []byte
	_, err := p.replay(moves, func(s *scene, one push) {
		letters = append(s.appendWalk(letters, s.behind(one)), pushLetters[one.way])
	})
	if err != nil {
		return "", err
	}
	return string(letters), nil
}

func (p Position) replay(moves []games.Move, before func(*scene, push)) (Position, error) {
	if len(moves) == 0 {
		return p, nil
	}
	if p.level == nil {
		return p, errNoLevel
	}
	s := p.stage()
	defer s.release()
	for i, move := range moves {
		one, err := s.approach(move)
		if err != nil {
			return p, fmt.Errorf("move %d, %q: %w", i+1, move, err)
		}
		before(s, one)
		s.make(one)
	}
	return s.position(), nil
}

// approach reads a push, and finds the walk to it.
func (s *scene) approach(move games.Move) (push, error) {
	one, ok := s.read(move)
	switch {
	case !ok:
		return one, errors.New(`a push is a row and a column of the level and one of LURD, as in "3,4R"`)
	case !s.hasBox(one.box):
		return one, fmt.Errorf("there is no box at %s", s.describe(one.box))
	case !s.free[s.next(one.box, one.way)]:
		return one, s.blocked(one)
	case !s.route(s.behind(one)):
		return one, fmt.Errorf("the pusher cannot reach %s", s.describe(s.behind(one)))
	}
	return one, nil
}

func (l *level) read(move games.Move) (one push, ok bool) {
	rowText, rest, _ := strings.Cut(string(move), ",")
	if rest == "" {
		return one, false
	}
	row, _ := strconv.Atoi(rowText)
	col, _ := strconv.Atoi(rest[:len(rest)-1])
	way := strings.IndexByte(pushLetters, rest[len(rest)-1])
	box, inside := l.square(row-1, col-1)
	one = push{box, direction(way)}
	return one, inside && way >= 0 && l.name(one) == move
}

func (s *scene) blocked(one push) error {
	obstacle := "a wall"
	if s.hasBox(s.next(one.box, one.way)) {
		obstacle = "another box"
	}
	return fmt.Errorf("the box at %s is blocked by %s", s.describe(one.box), obstacle)
}

// AfterLURD returns the position after a text in LURD, in time linear in its steps. It takes
// white space, counts and groups, as in "3r 2(uL)". If the text has a capital, then capitals
// must be just the steps that push.
func (p Position) AfterLURD(lurd string) (Position, error) {
	letters, err := expandRuns(strings.Join(strings.Fields(lurd), ""), mostSteps)
	if err != nil || letters == "" {
		return p, err
	}
	if p.level == nil {
		return p, errNoLevel
	}
	s := p.stage()
	defer s.release()
	cased := strings.ContainsAny(letters, pushLetters)
	for i, letter := range letters {
		if err := s.step(letter, cased); err != nil {
			return p, fmt.Errorf("step %d, %q: %w", i+1, letter, err)
		}
	}
	return s.position(), nil
}

// step makes one step. If cased, the letter must say rightly whether it pushes.
func (s *scene) step(letter rune, cased bool) error {
	index := strings.IndexRune(stepLetters+pushLetters, letter)
	if index < 0 {
		return errors.New("a step is one of lurd, or of LURD if it pushes")
	}
	way, capital := direction(index)%directions, index >= len(stepLetters)
	one := push{s.next(s.pusher, way), way}
	switch {
	case !s.ground[one.box].walkable():
		return fmt.Errorf("there is a wall at %s", s.describe(one.box))
	case s.free[one.box] && capital:
		return fmt.Errorf("there is no box at %s", s.describe(one.box))
	case s.free[one.box]:
		s.pusher = one.box
	case cased && !capital:
		return fmt.Errorf("there is a box at %s, and a push is a capital", s.describe(one.box))
	case !s.free[s.next(one.box, way)]:
		return s.blocked(one)
	default:
		s.make(one)
	}
	return nil
}
