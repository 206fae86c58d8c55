package reductions

import (
	"math/rand/v2"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/qbf"
	"github.com/gamenotes/gamenotes/games/rules/shannon"
)

// QBFToShannon maps a formula to a game of Shannon's on vertices that Short, who starts, wins
// exactly if the formula is true. The theorem is Even and Tarjan's (1976); the gadgets are our own.
//
// Short works her way from s along a chain of gates. Each of her moves must threaten to reach t,
// or Cut takes the next gate. Cut's forced replies remove the false literal of each variable, and
// then leave Short the way to just one clause. That clause is a double threat if a literal of it is left.
//
// With n variables and m clauses there are at most 13n + 12m + 2 vertices.
var QBFToShannon = reduce.New("QBF → Shannon's switching game", qbfToShannon).
	Promising("within 13n + 12m + 2 vertices", func(f qbf.Formula, p shannon.Position) error {
		n, m, _ := measure(f)
		return atMost(13*n+12*m+2, p.Graph().Order(), "vertices")
	}).
	WithPlays(throughGates).
	WithSamples(games.Samples[qbf.Formula]{
		Small: func(yield func(qbf.Formula) bool) {
			for f := range (qbf.Formula{}).Samples().Small {
				if n, m, _ := measure(f); n <= 2 && m <= 2 && !yield(f) {
					return
				}
			}
		},
		Scope: "the usual small formulas, as far as 2 variables and 2 clauses",
		Random: func(random *rand.Rand) qbf.Formula {
			return qbf.Random(games.Seeded(random.Uint64()), 3, 2+random.IntN(3), 2)
		},
		Simpler: qbf.Formula{}.Samples().Simpler,
	}).
	Checked(reduce.Random(60), reduce.Carrying(4))

// switches builds the graph. A vertex's name is its role and, in brackets, what it belongs to.
type switches struct{ graphs.Builder }

func role(name, of string) string { return name + "(" + of + ")" }

// threat makes a vertex a threat, unless Cut has its key: Short's next move would be beside both
// the key and a spare, and each of those is beside t.
func (g *switches) threat(vertex, key string) {
	g.Path(vertex, role("fork", vertex), role("spare", vertex), "t")
	g.Edge(role("fork", vertex), key)
}

func qbfToShannon(f qbf.Formula) shannon.Position {
	var g switches
	g.Vertex("s")
	g.Vertex("t")
	g.Caption("Short goes from gate to gate, always with a threat.")
	last := "s"
	for _, v := range f.Variables() {
		g.Group(v.Name)
		gate, literals := role("gate", v.Name), []qbf.Literal{{Variable: v}, {Variable: v, Negated: true}}
		if v.Universal { // the fork threatens both literals, so Cut takes one
			g.Path(last, gate, role("fork", v.Name))
			for _, l := range literals {
				g.Path(role("fork", v.Name), role("true", l.String()), "t")
			}
		} else { // the two ways share a key, so Cut's reply to one shuts the other
			for _, l := range literals {
				g.Path(last, role("set", l.String()), role("pass", l.String()), gate)
				g.Path(role("pass", l.String()), role("true", l.Not().String()), "t")
				g.threat(role("set", l.String()), role("key", v.Name))
			}
			g.Edge(role("key", v.Name), "t")
			g.Path(gate, role("toll", v.Name), "t")
		}
		last = gate
	}
	clauses := f.Clauses()
	for j, c := range clauses {
		g.Group(c.Name)
		way := last
		if j < len(clauses)-1 { // the fork threatens the keys of both ways, so Cut shuts one
			g.Path(last, role("gate", c.Name), role("fork", c.Name))
			way, last = role("test", c.Name), role("skip", c.Name)
			for _, branch := range []string{way, last} {
				g.Edge(role("gate", c.Name), branch)
				g.Path(role("fork", c.Name), role("key", branch), "t")
				g.threat(branch, role("key", branch))
			}
		}
		g.Path(way, role("clause", c.Name), role("toll", c.Name), "t")
		for _, l := range c.Literals {
			g.Edge(role("clause", c.Name), role("true", l.String()))
		}
	}
	if len(clauses) == 0 {
		g.Edge(last, "t")
	}
	return shannon.On(g.Graph(), "s", "t")
}

func throughGates(f qbf.Formula, play []games.Move) (moves []games.Move) {
	if len(f.Clauses()) == 0 {
		return nil
	}
	for i, v := range f.Variables() {
		add := func(name, of string) { moves = append(moves, games.Move(role(name, of))) }
		if v.Universal {
			add("gate", v.Name)
		}
		if i == len(play) {
			break
		}
		l := qbf.Literal{Variable: v}
		if !l.MadeTrue(play) {
			l = l.Not()
		}
		if v.Universal {
			add("true", l.Not().String())
			continue
		}
		add("set", l.String())
		add("key", v.Name)
		add("pass", l.String())
		add("true", l.Not().String())
		add("gate", v.Name)
		add("toll", v.Name)
	}
	return moves
}
