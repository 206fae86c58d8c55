// Package sokoban is the puzzle of the warehouse keeper. A pusher walks over the floor
// of a walled room, and pushes one box at a time by one square, never into a wall or
// another box. Boxes cannot be pulled. There are as many goal squares as boxes.
//
// The question is whether every box can be brought to a goal. It is PSPACE-complete
// (Culberson 1997; Hearn and Demaine 2005).
//
// A [Position] counts pushes, and a [Walking] counts the pusher's steps. Levels are
// written in XSB, and solutions in LURD. Rows and columns count from 1 in text, and
// from 0 in arguments.
package sokoban

import (
	"encoding/binary"
	"slices"

	"github.com/gamenotes/gamenotes/games"
)

// Position is a level with its boxes and its pusher. A move is one push, after any walk.
// The zero Position has no squares, and is solved.
type Position struct {
	level  *level
	boxes  []square // in order
	pusher square
}

// Title returns the level's title in the collection that it was read from, if it had one.
func (p Position) Title() string { return p.room().title }

// Size returns the height and width of the level, with its walls.
func (p Position) Size() (rows, cols int) { return p.room().rows, p.room().cols }

// Boxes returns the number of boxes.
func (p Position) Boxes() int { return len(p.boxes) }

// At returns what is on a square, as its symbol in XSB. Beyond the level that is a space.
func (p Position) At(row, col int) byte {
	at, ok := p.room().square(row, col)
	if !ok {
		return ' '
	}
	_, box := slices.BinarySearch(p.boxes, at)
	return p.level.ground[at].symbol(box, at == p.pusher)
}

// Reaches reports whether the pusher can walk to a square without pushing.
func (p Position) Reaches(row, col int) bool {
	at, ok := p.room().square(row, col)
	if !ok {
		return false
	}
	s := p.stage()
	defer s.release()
	return s.route(at)
}

// Solved reports whether every box is on a goal.
func (p Position) Solved() bool { return slices.Equal(p.boxes, p.room().goals) }

// Metric returns "pushes".
func (Position) Metric() string { return "pushes" }

// Successors yields the position after each push, also those that lose the level.
func (p Position) Successors(yield func(Position) bool) {
	for _, one := range p.pushes() {
		if !yield(p.pushed(one)) {
			return
		}
	}
}

// Moves names a push by the box's row and column and its direction in LURD, as in
// "3,4R". [Position.LURD] fills in the walks between pushes.
func (p Position) Moves(yield func(games.Move, Position) bool) {
	for _, one := range p.pushes() {
		if !yield(p.level.name(one), p.pushed(one)) {
			return
		}
	}
}

// AppendKey gives one key to positions that differ only by a walk.
func (p Position) AppendKey(key []byte) []byte {
	if p.level == nil {
		return key
	}
	s := p.stage()
	defer s.release()
	return appendSquares(key, s.flood(), p.boxes)
}

// LowerBound returns the fewest pushes that would solve the level if boxes were never in
// each other's way: a cheapest matching of boxes to goals. Alive is false if there is no
// such matching, or the position is [Position.Deadlocked].
func (p Position) LowerBound() (pushes int, alive bool) {
	if p.Solved() {
		return 0, true
	}
	pushes, alive = newMatcher(p.level.analysed()).match(p.boxes, func() bool { return true })
	return pushes, alive && !p.Deadlocked()
}

// Deadlocked reports whether the level is plainly lost: a box is on a square from which
// no goal can be reached, or is frozen off a goal, or closes an unfinished corral that no
// push can open. False does not mean that there is a solution.
func (p Position) Deadlocked() bool {
	if p.Solved() {
		return false
	}
	s := p.stage()
	defer s.release()
	judge := newJudge(s)
	if judge.anyStuck() {
		return true
	}
	judge.sweep()
	pushes, found := judge.tightestCorral()
	return found && len(pushes) == 0
}

func (p Position) room() *level {
	if p.level == nil {
		return new(level)
	}
	return p.level
}

func (p Position) pushes() []push {
	if p.level == nil {
		return nil
	}
	s := p.stage()
	defer s.release()
	s.flood()
	return s.appendPushes(nil)
}

func (p Position) pushed(one push) Position {
	return Position{p.level, moved(slices.Clone(p.boxes), one.box, p.level.next(one.box, one.way)), one.box}
}

// moved changes one square of a sorted list for another, in place.
func moved(boxes []square, from, to square) []square {
	i, _ := slices.BinarySearch(boxes, from)
	for ; i > 0 && boxes[i-1] > to; i-- {
		boxes[i] = boxes[i-1]
	}
	for ; i+1 < len(boxes) && boxes[i+1] < to; i++ {
		boxes[i] = boxes[i+1]
	}
	boxes[i] = to
	return boxes
}

// appendSquares writes the gaps between boxes, which take about a byte each.
func appendSquares(key []byte, pusher square, boxes []square) []byte {
	key = binary.AppendUvarint(key, uint64(pusher))
	last := square(0)
	for _, box := range boxes {
		key, last = binary.AppendUvarint(key, uint64(box-last)), box
	}
	return key
}

// appendBoxes reads back the boxes that appendSquares wrote.
func appendBoxes(boxes []square, key []byte) []square {
	_, width := binary.Uvarint(key)
	last := square(0)
	for key = key[width:]; len(key) > 0; key = key[width:] {
		var gap uint64
		gap, width = binary.Uvarint(key)
		last += square(gap)
		boxes = append(boxes, last)
	}
	return boxes
}

func (p Position) isFree(at square) bool {
	_, box := slices.BinarySearch(p.boxes, at)
	return !box && p.level.ground[at].walkable()
}
