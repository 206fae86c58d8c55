package sokoban

import (
	"context"
	"slices"
	"unsafe"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/states"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Solve finds a solution with the fewest pushes, or that there is none. It is A* with the
// bound of [Position.LowerBound], which drops deadlocks and opens corrals first.
func (p Position) Solve(ctx context.Context) (games.Solution, error) {
	pushes, solution, err := p.search(ctx, false)
	for _, one := range pushes {
		solution.Moves = append(solution.Moves, p.level.name(one))
	}
	return solution, err
}

// Decide is [solve.Puzzle] with the solution in LURD as its witness.
func (p Position) Decide(ctx context.Context) (games.Decision, error) {
	solution, err := solve.Puzzle(ctx, p)
	if err != nil {
		return games.Decision{Effort: solution.Effort}, err
	}
	witness, err := p.LURD(solution.Moves...)
	if err != nil {
		return games.Decision{Effort: solution.Effort}, err
	}
	return games.Decision{Verdict: solution.Verdict, Witness: witness, Effort: solution.Effort}, nil
}

// arrival is a push from a position that has been expanded. The position that it leads
// to is not built until its turn comes, since most never have one.
type arrival struct {
	push
	parent int32
	cost   int32 // from the start
}

const (
	noParent = -1
	// The memory for a square in a scene and an analysis.
	bytesPerSquare = 16
)

// search is A*. Its bound is consistent, so a position is first expanded at its least cost.
type search struct {
	*judge
	meter   budget.Meter
	matcher *matcher
	walking bool // every step costs, and not only pushes

	expanded states.Index
	arrivals budget.Stack[arrival] // of each expanded position
	open     map[int][]arrival     // by the least cost of a solution through them
	waiting  int

	key     []byte
	spare   []square
	choices []push
	walk    []byte
}

func (p Position) search(ctx context.Context, walking bool) (pushes []push, solution games.Solution, err error) {
	if ctx.Err() != nil {
		return nil, solution, budget.Interrupted(ctx)
	}
	if p.Solved() {
		return nil, games.Solution{Verdict: games.Yes, Shortest: true}, nil
	}
	s := search{meter: budget.Start(ctx), walking: walking, open: map[int][]arrival{}}
	if s.meter.Reserve(bytesPerSquare * int64(len(p.level.ground))) {
		s.judge, s.matcher = newJudge(p.stage()), newMatcher(p.level.analysed())
		defer s.release()
		pushes = s.run()
	}
	if solution.Effort = s.meter.Effort(); s.meter.Err != nil {
		return nil, solution, s.meter.Err
	}
	solution.Verdict, solution.Shortest = games.VerdictOf(pushes != nil), pushes != nil
	return pushes, solution, nil
}

// run returns nil if there is no solution, or if the meter stops it.
func (s *search) run() []push {
	estimate, alive := s.matcher.match(s.boxes, s.meter.Live)
	if !alive || s.anyStuck() {
		return nil
	}
	s.expand(arrival{parent: noParent})
	for s.waiting > 0 && s.meter.Live() {
		bucket := s.open[estimate]
		if len(bucket) == 0 {
			s.meter.Release(bytesOf(bucket))
			delete(s.open, estimate)
			estimate++
			continue
		}
		// The newest is the deepest, as a rule, and so the nearest to a solution.
		next := bucket[len(bucket)-1]
		s.open[estimate], s.waiting = bucket[:len(bucket)-1], s.waiting-1
		s.spare = appendBoxes(s.spare[:0], s.expanded.Key(int(next.parent)))
		s.set(s.spare, next.box)
		if s.make(next.push); slices.Equal(s.boxes, s.goals) {
			return s.trace(next)
		}
		s.expand(next)
	}
	return nil
}

// expand offers each promising push from the scene, unless its position has been seen.
func (s *search) expand(by arrival) {
	pusher := s.pusher
	if !s.walking {
		pusher = s.sweep()
	}
	s.key = appendSquares(s.key[:0], pusher, s.boxes)
	number, added := s.expanded.Add(&s.meter, s.key)
	if !added || !s.arrivals.Push(&s.meter, by) {
		return
	}
	s.meter.Nodes++
	if s.walking {
		s.flood()
	}
	// Opening a corral first may cost steps, so for those it shows only deadlocks.
	choices, found := s.tightestCorral()
	if !found || s.walking && len(choices) > 0 {
		s.choices = s.appendLivePushes(s.choices[:0])
		choices = s.choices
	}
	bound, _ := s.matcher.match(s.boxes, s.meter.Live)
	for _, one := range choices {
		if !s.meter.Live() {
			return
		}
		if s.freezes(one) {
			continue
		}
		if change, alive := s.matcher.change(one.box, s.next(one.box, one.way)); alive {
			cost := by.cost + s.price(one)
			s.offer(arrival{one, int32(number), cost}, int(cost)+bound+change)
		}
	}
}

func (s *search) price(one push) int32 {
	if !s.walking {
		return 1
	}
	s.walk = s.appendWalk(s.walk[:0], s.behind(one))
	return int32(len(s.walk)) + 1
}

func (s *search) offer(next arrival, estimate int) {
	bucket := s.open[estimate]
	if len(bucket) == cap(bucket) {
		old := bytesOf(bucket)
		if !s.meter.Reserve(2*old + arrivalBytes) {
			return
		}
		bucket = append(make([]arrival, 0, 2*len(bucket)+1), bucket...)
		s.meter.Release(old)
	}
	s.open[estimate], s.waiting = append(bucket, next), s.waiting+1
}

const arrivalBytes = int64(unsafe.Sizeof(arrival{}))

func bytesOf(bucket []arrival) int64 { return int64(cap(bucket)) * arrivalBytes }

func (s *search) trace(last arrival) (pushes []push) {
	for ; last.parent != noParent; last = *s.arrivals.At(int(last.parent)) {
		pushes = append(pushes, last.push)
	}
	slices.Reverse(pushes)
	return pushes
}
