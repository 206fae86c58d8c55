package slide

import (
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Switches is a puzzle as Boolean variables under clauses. A variable says that a piece is
// at or beyond some row or column, so a step of one cell is a change of one variable, and
// it is legal just if the clauses still hold.
type Switches struct {
	Start   []bool
	Clauses [][]Literal
	Goal    int // starts false, and may be true only while the puzzle is solved

	state  State
	pieces []int      // of each variable
	rulers [][2]ruler // of each piece's row and column
}

// Literal says that a variable has a value.
type Literal struct {
	Variable int
	Value    bool
}

// ruler counts from least to most in unary. Its variable number i says "more than least + i".
type ruler struct{ first, least, most int }

// appendNot appends the literals of which one holds unless the count is from low to high.
func (r ruler) appendNot(clause []Literal, low, high int) []Literal {
	if low > r.least {
		clause = append(clause, Literal{r.first + low - r.least - 1, false})
	}
	if high < r.most {
		clause = append(clause, Literal{r.first + high - r.least, true})
	}
	return clause
}

// A board is tight if it has so many pieces that may move, and three in four of them have
// so few places.
const (
	manyPieces = 48
	fewPlaces  = 3
)

// Tight reports whether the board is better searched as [Switches] than state by state.
func (s State) Tight() bool {
	confined := 0
	for _, p := range s.puzzle().pieces[:len(s.at)] {
		if p.places != nil && len(p.places) <= fewPlaces {
			confined++
		}
	}
	return len(s.at) >= manyPieces && 4*confined >= 3*len(s.at)
}

// Switches encodes a position whose survey was finished, as that of a tight one was, and
// whose LowerBound says that it is alive.
func (s State) Switches(m *budget.Meter) *Switches {
	w, z := &Switches{state: s}, s.shared
	apart := separator{w, m, map[int32][]spot{}, map[[2]int32][]box{}}
	for i := range s.at {
		w.addPiece(m, i)
		for _, place := range z.pieces[i].places {
			apart.keep(spot{int32(i), place})
		}
	}
	w.Goal, w.Start = len(w.Start), append(w.Start, false)
	for _, goal := range z.wanted {
		if goal.piece < len(s.at) {
			for _, away := range w.appendNotAt(nil, spot{int32(goal.piece), goal.place}) {
				w.add(m, []Literal{{w.Goal, false}, {away.Variable, !away.Value}})
			}
		}
	}
	return w
}

// literalBytes covers a literal here and in the solver's input.
const literalBytes = 256

func (w *Switches) add(m *budget.Meter, clause []Literal) {
	if m.Live() && m.Reserve(int64(len(clause))*literalBytes) {
		w.Clauses = append(w.Clauses, clause)
	}
}

func (w *Switches) addPiece(m *budget.Meter, i int) {
	z := w.state.shared
	places, at := z.pieces[i].places, z.cell(w.state.at[i])
	left, right := at.Col, at.Col
	for _, place := range places {
		left, right = min(left, z.cell(place).Col), max(right, z.cell(place).Col)
	}
	top, bottom := z.cell(places[0]).Row, z.cell(places[len(places)-1]).Row
	w.rulers = append(w.rulers, [2]ruler{w.addRuler(m, i, top, at.Row, bottom), w.addRuler(m, i, left, at.Col, right)})
	// To keep the piece to its places, it is enough to forbid those one step outside.
	for _, place := range places {
		for _, c := range z.cell(place).Neighbours() {
			_, found := slices.BinarySearch(places, z.place(c))
			if !found && top <= c.Row && c.Row <= bottom && left <= c.Col && c.Col <= right {
				w.add(m, w.appendNotAt(nil, spot{int32(i), z.place(c)}))
			}
		}
	}
}

func (w *Switches) addRuler(m *budget.Meter, piece, least, now, most int) ruler {
	r := ruler{len(w.Start), least, most}
	for n := least; n < most; n++ {
		if v := len(w.Start); n > least {
			w.add(m, []Literal{{v - 1, true}, {v, false}})
		}
		w.Start, w.pieces = append(w.Start, now > n), append(w.pieces, piece)
	}
	return r
}

func (w *Switches) appendNotAt(clause []Literal, s spot) []Literal {
	c, rulers := w.state.shared.cell(s.place), w.rulers[s.piece]
	return rulers[1].appendNot(rulers[0].appendNot(clause, c.Row, c.Row), c.Col, c.Col)
}

// Moves turns changes of variables into moves, and joins those that are one move.
func (w *Switches) Moves(changes []int) (moves []games.Move) {
	type slide struct {
		piece    int
		from, to int32
	}
	var slides []slide
	z, values, at := w.state.shared, slices.Clone(w.Start), slices.Clone(w.state.at)
	for _, v := range changes {
		if v == w.Goal {
			break
		}
		i, step := w.pieces[v], int32(1)
		if v < w.rulers[i][1].first {
			step = z.stride()
		}
		if values[v] = !values[v]; !values[v] {
			step = -step
		}
		next := slide{i, at[i], at[i] + step}
		if last := len(slides) - 1; last >= 0 && slides[last].piece == i && z.rule != Steps {
			next.from, slides = slides[last].from, slides[:last]
		}
		if at[i] = next.to; next.from != next.to {
			slides = append(slides, next)
		}
	}
	for _, s := range slides {
		moves = append(moves, z.name(s.piece, s.from, s.to))
	}
	return moves
}
