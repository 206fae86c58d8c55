package paint

import (
	"context"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic"
	"github.com/gamenotes/gamenotes/games/rules/nonogram/internal/line"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// formula says that the open cells complete every line. It has a variable for each open
// cell, and one for "this block starts here or later" at each start that its line allows.
type formula struct {
	meter     *budget.Meter
	solver    logic.Solver
	root      string
	filled    []logic.Literal // by cell
	variables int
	engine    int64 // the bytes charged for the solver's own tables
}

// always stands for true, and never reaches the solver.
const always logic.Literal = 1 << 30

// encode returns the formula of a grid as it was when its cells were root.
func encode(g *Grid, root string) *formula {
	f := &formula{meter: g.meter, root: root}
	if !f.charge(8 * int64(len(root))) {
		return f
	}
	f.filled = make([]logic.Literal, len(root))
	for cell := range f.filled {
		switch root[cell] {
		case Filled:
			f.filled[cell] = always
		case Empty:
			f.filled[cell] = -always
		default:
			f.filled[cell] = f.fresh()
		}
	}
	for index := 0; index < len(g.lines) && g.meter.Live(); index++ {
		l := line.New(g.lines[index].Clue, g.lines[index].Len)
		cells := make([]logic.Literal, l.Len)
		for place := range cells {
			switch cells[place] = f.filled[g.cellOf(index, place)]; cells[place] {
			case always:
				l.MayClear.Remove(place)
			case -always:
				l.MayFill.Remove(place)
			}
		}
		g.solver.Solve(&l)
		f.requireLine(f.blocks(l.Clue, &g.solver), cells)
	}
	return f
}

// block has a literal for each of its starts, which says that it has that or a later one.
type block struct {
	size   int
	starts []int
	later  []logic.Literal
}

// from says that the block starts at a place or later.
func (b block) from(place int) logic.Literal {
	if i, _ := slices.BinarySearch(b.starts, place); i < len(b.starts) {
		return b.later[i]
	}
	return -always
}

// reaches says that the block ends at a place or later.
func (b block) reaches(place int) logic.Literal { return b.from(place - b.size + 1) }

func (b block) lastEnd() int { return b.starts[len(b.starts)-1] + b.size }

// blocks returns the blocks of a line that has just been solved.
func (f *formula) blocks(clue []int, solved *line.Solver) (blocks []block) {
	packed := 0
	for j, size := range clue {
		b := block{size, solved.Shifts(j), []logic.Literal{always}}
		for i := range b.starts {
			if b.starts[i] += packed; i > 0 {
				b.later = append(b.later, f.fresh())
				f.add(-b.later[i], b.later[i-1])
			}
		}
		if blocks, packed = append(blocks, b), packed+size+1; f.meter.Err != nil {
			return nil
		}
	}
	return blocks
}

// requireLine ties the cells to the blocks, with one of size 0 beyond each end of the line.
func (f *formula) requireLine(blocks []block, cells []logic.Literal) {
	before := block{starts: []int{-1}, later: []logic.Literal{always}}
	beyond := block{starts: []int{len(cells) + 1}, later: []logic.Literal{always}}
	for _, b := range append(blocks, beyond) {
		for i, start := range before.starts {
			f.add(-before.later[i], b.from(start+before.size+1))
		}
		// A cell between two blocks is empty, and a cell in one is filled.
		for place := max(before.starts[0]+before.size, 0); place < min(b.lastEnd(), len(cells)); place++ {
			f.add(before.reaches(place), -b.from(place+1), -cells[place])
			f.add(-b.reaches(place), b.from(place+1), cells[place])
		}
		if before = b; !f.meter.Live() {
			return
		}
	}
}

func (f *formula) fresh() logic.Literal {
	f.charge(64)
	f.variables++
	return logic.Literal(f.variables)
}

func (f *formula) add(clause ...logic.Literal) {
	if slices.Contains(clause, always) || clause[0] == -clause[1] {
		return
	}
	if f.charge(72) {
		f.solver.Add(slices.DeleteFunc(clause, func(l logic.Literal) bool { return l == -always }))
	}
}

func (f *formula) charge(bytes int64) bool {
	return f.meter.Err == nil && f.meter.Reserve(bytes)
}

// solve returns the cells of a solution that agrees with the guesses, if there is one.
func (f *formula) solve(ctx context.Context, guesses []guess) (string, bool) {
	if !f.meter.Live() {
		return "", false
	}
	assumptions := make([]logic.Literal, len(guesses))
	for i, g := range guesses {
		assumptions[i] = f.filled[g.cell].Variable().Literal(g.state == Filled)
	}
	result, err := f.solver.Solve(games.WithMemory(ctx, games.Memory(ctx)-f.meter.Effort().Memory+f.engine), assumptions...)
	f.meter.Fail(err)
	f.meter.Nodes += result.Nodes
	if result.Memory > f.engine && f.meter.Reserve(result.Memory-f.engine) {
		f.engine = result.Memory
	}
	if result.Verdict != games.Yes {
		return "", false
	}
	cells := []byte(f.root)
	for cell, state := range cells {
		if state == Open {
			if cells[cell] = Empty; result.Model.Value(f.filled[cell].Variable()) {
				cells[cell] = Filled
			}
		}
	}
	return string(cells), true
}
