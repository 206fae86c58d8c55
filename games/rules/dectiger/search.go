package dectiger

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/internal/history"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// mostRounds is the last horizon whose numbers fit 64 bits.
const mostRounds = 6

// SolveValue searches the joint policies round by round, in whole numbers. It merges histories that give a partner
// the same beliefs, and bounds a policy by what partners who compared notes one round late could get
// (Oliehoek, Whiteson and Spaan 2009).
func (p Position) SolveValue(ctx context.Context) (solve.Expectation, error) {
	if p.step != 0 {
		return solve.Joint(ctx, p)
	}
	if p.horizon > mostRounds {
		return solve.Expectation{}, fmt.Errorf("%w: the search goes to %d rounds at most", games.ErrUnknown, mostRounds)
	}
	meter := budget.Start(ctx)
	s := search{meter: &meter, best: math.MinInt64, hopes: map[outlook]byActions{}}
	first := &stage{left: p.horizon, kinds: [2][][]history.Play{{{""}}, {{""}}}, mass: [][]belief{{{1, 1}}}}
	if s.enter(first); meter.Err != nil {
		return solve.Expectation{Effort: meter.Effort()}, meter.Err
	}
	value := big.NewRat(s.best, 2*scale(p.horizon))
	return solve.Expectation{Low: value, High: new(big.Rat).Set(value), Policy: s.policy, Method: "search over fixed policies", Effort: meter.Effort()}, nil
}

type (
	belief    [2]int64 // the weights of the tiger's sides
	byActions [actions][actions]int64
	outlook   struct {
		belief belief
		left   int
	}
)

// scale puts a reward, earned with so many rounds left, in the units of the last round.
func scale(left int) int64 { return int64(math.Pow(whole, float64(left-1))) }

func (b belief) reward(x, y, left int) int64 {
	return (b[0]*reward(0, x, y) + b[1]*reward(1, x, y)) * scale(left)
}

func (b belief) after(x, y int, heard [2]int) (next belief) {
	for side := range next {
		next[side] = b[0]*weight(0, x, y, side, heard) + b[1]*weight(1, x, y, side, heard)
	}
	return next
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

type search struct {
	meter  *budget.Meter
	hopes  map[outlook]byActions
	best   int64
	policy games.Policy
}

// hope bounds what each pair of actions can lead to.
func (s *search) hope(b belief, left int) byActions {
	factor := gcd(b[0], b[1])
	key := outlook{belief{b[0] / factor, b[1] / factor}, left}
	bounds, known := s.hopes[key]
	for x := range actions {
		for y := 0; y < actions && !known; y++ {
			bounds[x][y] = key.belief.reward(x, y, left) + s.hopeAfter(key, x, y)
		}
	}
	s.hopes[key] = bounds
	for x := range actions {
		for y := range actions {
			bounds[x][y] *= factor
		}
	}
	return bounds
}

func (s *search) hopeAfter(now outlook, x, y int) int64 {
	if now.left == 1 {
		return 0
	}
	var next [2][2]byActions
	for i := range 4 {
		next[i/2][i%2] = s.hope(now.belief.after(x, y, [2]int{i / 2, i % 2}), now.left-1)
	}
	best := int64(math.MinInt64)
	for rule := range actions * actions * actions * actions {
		x0, x1, y0, y1 := rule%3, rule/3%3, rule/9%3, rule/27
		best = max(best, next[0][0][x0][y0]+next[0][1][x0][y1]+next[1][0][x1][y0]+next[1][1][x1][y1])
	}
	return best
}

// stage is a round, with the policy for those before it fixed.
type stage struct {
	before *stage
	left   int
	earned int64
	kinds  [2][][]history.Play // each partner's views, in kinds that give the same beliefs
	mass   [][]belief          // by the kinds of the two
	hopes  [][]byActions
	rule   [2][]int // an action for each of the first kinds
}

func (s *search) enter(t *stage) {
	for _, row := range t.mass {
		hopes := make([]byActions, len(row))
		for j, b := range row {
			hopes[j] = s.hope(b, t.left)
		}
		t.hopes = append(t.hopes, hopes)
	}
	s.extend(t)
}

// extend chooses an action for the next kind that has none, the most hopeful first.
func (s *search) extend(t *stage) {
	partner := 0
	if len(t.rule[0]) == len(t.kinds[0]) {
		partner = 1
	}
	if len(t.rule[1]) == len(t.kinds[1]) {
		if t.left > 1 {
			s.enter(t.next())
		} else {
			s.best, s.policy = t.bound(), t.policy()
		}
		return
	}
	s.meter.Nodes++
	kind := len(t.rule[partner])
	t.rule[partner] = append(t.rule[partner], 0)
	var bounds [actions]int64
	for action := range actions {
		t.rule[partner][kind] = action
		bounds[action] = t.bound()
	}
	order := [actions]int{0, 1, 2}
	slices.SortFunc(order[:], func(a, b int) int { return cmp.Compare(bounds[b], bounds[a]) })
	for _, action := range order {
		if bounds[action] > s.best && s.meter.Live() {
			t.rule[partner][kind] = action
			s.extend(t)
		}
	}
	t.rule[partner] = t.rule[partner][:kind]
}

func (t *stage) bound() int64 {
	total := t.earned
	for j := range t.kinds[1] {
		var sums [actions]int64
		for i := range t.kinds[0] {
			hopes := &t.hopes[i][j]
			for y := range actions {
				if i < len(t.rule[0]) {
					sums[y] += hopes[t.rule[0][i]][y]
				} else {
					sums[y] += max(hopes[0][y], hopes[1][y], hopes[2][y])
				}
			}
		}
		if j < len(t.rule[1]) {
			total += sums[t.rule[1][j]]
		} else {
			total += slices.Max(sums[:])
		}
	}
	return total
}

func (t *stage) next() *stage {
	n := &stage{before: t, left: t.left - 1, earned: t.earned, mass: make([][]belief, 2*len(t.mass))}
	for i, row := range t.mass {
		for j, b := range row {
			x, y := t.rule[0][i], t.rule[1][j]
			n.earned += b.reward(x, y, t.left)
			for heard := range 4 {
				n.mass[2*i+heard/2] = append(n.mass[2*i+heard/2], b.after(x, y, [2]int{heard / 2, heard % 2}))
			}
		}
	}
	for partner, kinds := range t.kinds {
		for kind, views := range kinds {
			for _, side := range sideNames {
				longer := make([]history.Play, len(views))
				for i, view := range views {
					longer[i] = view.Then(actionNames[t.rule[partner][kind]]).Then(side)
				}
				n.kinds[partner] = append(n.kinds[partner], longer)
			}
		}
		n.mergeAndTurn(partner)
	}
	return n
}

// mergeAndTurn merges the kinds whose rows of mass are in proportion, and transposes mass for the other partner.
func (t *stage) mergeAndTurn(partner int) {
	var shapes [][]belief
	var kinds [][]history.Play
	turned := make([][]belief, len(t.mass[0]))
	for i, row := range t.mass {
		factor, shape := int64(0), slices.Clone(row)
		for _, b := range row {
			factor = gcd(gcd(factor, b[0]), b[1])
		}
		for j, b := range row {
			shape[j] = belief{b[0] / factor, b[1] / factor}
		}
		kind := slices.IndexFunc(shapes, func(other []belief) bool { return slices.Equal(shape, other) })
		if kind < 0 {
			kind, shapes, kinds = len(kinds), append(shapes, shape), append(kinds, nil)
			for j := range turned {
				turned[j] = append(turned[j], belief{})
			}
		}
		kinds[kind] = append(kinds[kind], t.kinds[partner][i]...)
		for j, b := range row {
			turned[j][kind] = belief{turned[j][kind][0] + b[0], turned[j][kind][1] + b[1]}
		}
	}
	t.kinds[partner], t.mass = kinds, turned
}

func (t *stage) policy() (policy games.Policy) {
	if t.before != nil {
		policy = t.before.policy()
	}
	for partner, kinds := range t.kinds {
		for kind, views := range kinds {
			for _, view := range views {
				policy = append(policy, games.Choice{Player: games.Player(partner), View: string(view), Moves: []games.Move{actionNames[t.rule[partner][kind]]}})
			}
		}
	}
	return policy
}
