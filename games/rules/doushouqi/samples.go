package doushouqi

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/board"
)

// Random returns the terrain of p with so many animals a side, of any kinds, on plain land, and
// White to move. It panics if the number is negative or they do not fit.
func Random(random *rand.Rand, p Position, animals int) Position {
	cells := slices.Collect(p.terrain.Find(land))
	if animals < 0 || animals > len(cells)/2 {
		panic(fmt.Sprintf("doushouqi.Random: %d cells of land cannot hold %d animals a side", len(cells), animals))
	}
	p.animals, p.mover = nil, games.Left
	for i, cell := range random.Perm(len(cells))[:2*animals] {
		p.animals = append(p.animals, animal{cells[cell], games.Player(i % 2), int8(random.IntN(len(names)))})
	}
	slices.SortFunc(p.animals, byPlace)
	return p
}

// Samples are on a small terrain with a pond.
func (Position) Samples() games.Samples[Position] {
	pond := MustParse(".x*|.~.|.~.|@o.;")
	return games.Samples[Position]{
		Small: func(yield func(Position) bool) {
			for pair := range int8(len(names) * len(names)) {
				p := pond
				if p.animals = []animal{{board.Cell{}, games.Right, pair % 8}, {board.Cell{Row: 3, Col: 2}, games.Left, pair / 8}}; !yield(p) {
					return
				}
			}
		},
		Scope:  "every pair of animals in opposite corners of a board of 4 × 3",
		Random: func(random *rand.Rand) Position { return Random(games.Seeded(random.Uint64()), pond, 1+random.IntN(2)) },
		Simpler: func(p Position) iter.Seq[Position] {
			return func(yield func(Position) bool) {
				for i := range p.animals {
					q := p
					if q.animals = slices.Delete(slices.Clone(p.animals), i, i+1); !yield(q) {
						return
					}
				}
			}
		},
	}
}
