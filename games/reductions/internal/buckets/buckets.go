// Package buckets compiles 3-Partition into Tetris (Breukelaar, Hoogeboom and Kosters 2003).
//
// The board has a bucket for each triple, a lock that only a T fits, and a chamber sealed
// beneath the lock. No row can vanish until the one T comes, and the pieces before it have
// just the area of the buckets. A number x is a run of pieces that fills x + 1 notches of one
// bucket, here for x = 1:
//
//	I.##
//	I.##
//	IOO#
//	IOO#
//	OO##
//	OO##
//	JJ##
//	JOO#
//	JOO#
//	LL##
//	#L##
//	#L##
package buckets

import (
	"fmt"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/rules/partition"
	"github.com/gamenotes/gamenotes/games/rules/tetris"
)

const (
	bucketWidth = 4 // with its wall
	notchHeight = 5 // with the rows to the next
)

// plan is an instance whose numbers are strictly between a quarter and a half of the target,
// so that only three can fill a bucket.
type plan struct {
	numbers []int
	target  int
	added   int // to each of the source's numbers, which changes no triple
}

func planOf(p partition.Position) plan {
	numbers := p.Numbers()
	target, _ := p.Target()
	added := 0
	for _, n := range numbers {
		added = max(added, target-4*n+1, 2*n-target+1)
	}
	for i := range numbers {
		numbers[i] += added
	}
	return plan{numbers, target + 3*added, added}
}

func (b plan) buckets() int { return len(b.numbers) / 3 }

func (b plan) width() int { return bucketWidth*b.buckets() + 6 }

func (b plan) height() int { return notchHeight*(b.target+3) + 3 }

// Refusal returns an error if the total cannot be shared equally, or the board would be too large.
func Refusal(p partition.Position) error {
	b := planOf(p)
	if _, whole := p.Target(); !whole {
		return fmt.Errorf("the total is no multiple of %d, so the buckets have no height", b.buckets())
	} else if b.height() > tetris.MaxCells/b.width() {
		return fmt.Errorf("the board would be %d × %d, which is over %d cells", b.width(), b.height(), tetris.MaxCells)
	}
	return nil
}

func (b plan) filled(col, row int) bool {
	if col < bucketWidth*b.buckets() {
		return !inBucket(col%bucketWidth, row)
	}
	switch col -= bucketWidth * b.buckets(); row {
	case b.height() - 1:
		return col > 2
	case b.height() - 2:
		return col != 1
	}
	return col < 2
}

func inBucket(col, row int) bool {
	return col == 0 && row >= 2 || col == 1 || col == 2 && row%notchHeight >= 3
}

// Run returns the pieces that stand for a number.
func Run(number int) string { return "L" + strings.Repeat("OJO", number) + "OI" }

// Board returns the position that can be cleared just if p can be solved. It panics if
// [Refusal] objects.
func Board(p partition.Position) tetris.Position {
	b := planOf(p)
	var pieces strings.Builder
	for _, n := range b.numbers {
		pieces.WriteString(Run(n))
	}
	pieces.WriteString(strings.Repeat("L", b.buckets()) + "T" + strings.Repeat("I", b.height()-2))
	board, err := tetris.FromCells(b.width(), b.height(), b.filled, pieces.String())
	if err != nil {
		panic(err)
	}
	lock := bucketWidth * b.buckets()
	regions := []diagram.Region{
		{Col: lock, Rows: 2, Cols: 3, Group: "lock"},
		{Row: 2, Col: lock + 2, Rows: b.height() - 2, Cols: 4, Group: "chamber"},
	}
	for k := range b.buckets() {
		regions = append(regions, diagram.Region{Col: bucketWidth * k, Rows: b.height(), Cols: 3, Group: "bucket"})
	}
	return board.Tinted(regions...)
}

// Forward drops each number into the bucket of its triple, caps the buckets, opens the lock
// and fills the chamber.
func Forward(p partition.Position, triples []games.Move) (moves []games.Move) {
	b, homes := planOf(p), map[int][]int{}
	for k, move := range triples {
		triple, _ := partition.ParseMove(move) // it is from a solution
		for _, n := range triple {
			homes[n+b.added] = append(homes[n+b.added], k)
		}
	}
	put := func(piece byte, turns, col, row int) {
		moves = append(moves, tetris.Placement{Piece: piece, Turns: turns, Col: col, Row: row}.Move())
	}
	levels := make([]int, b.buckets())
	for _, n := range b.numbers {
		k := homes[n][0]
		homes[n] = homes[n][1:]
		col, row := bucketWidth*k, levels[k]
		put('L', 3, col, row)
		for range n {
			put('O', 0, col+1, row+3)
			put('J', 1, col, row+3)
			put('O', 0, col, row+6)
			row += notchHeight
		}
		put('O', 0, col+1, row+3)
		put('I', 1, col, row+3)
		levels[k] = row + notchHeight
	}
	for k, row := range levels {
		put('L', 3, bucketWidth*k, row)
	}
	lock := bucketWidth * b.buckets()
	put('T', 2, lock, b.height()-2)
	for range b.height() - 2 {
		put('I', 0, lock+2, 0)
	}
	return moves
}

// Back groups the numbers by the buckets into which their first pieces went.
func Back(p partition.Position, solution []games.Move) (triples []games.Move) {
	b := planOf(p)
	contents := make([][]int, b.buckets())
	for _, n := range b.numbers {
		at, _ := tetris.ParseMove(solution[0]) // it is from a solution
		k := at.Col / bucketWidth
		contents[k], solution = append(contents[k], n-b.added), solution[len(Run(n)):]
	}
	for _, numbers := range contents {
		triples = append(triples, partition.Triple(numbers).Move())
	}
	return triples
}
