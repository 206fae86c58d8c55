package loom

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/gadget"
	"github.com/gamenotes/gamenotes/games/reduce"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
	"github.com/gamenotes/gamenotes/games/rules/plank"
)

func TestLargeBoardsPassTheAudit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, vertices := range []int{1, 2, 5, 10, 20, 40, 80, 200} {
		l := New(constraint.Random(random, vertices, constraint.And, constraint.Or, constraint.Wire).NCL())
		if err := l.Audit(l.Position()); err != nil {
			t.Errorf("%d vertices: %v", vertices, err)
		}
	}
}

func TestOtherVertices(t *testing.T) {
	loose := "; LOOSE -a; LOOSE +b; LOOSE +c; LOOSE +d; goal a"
	for vertex, spec := range map[string]func(in []bool) bool{
		"MIN1 +a:1 -b:1 -c:1 -d:1": func(in []bool) bool { return slices.Contains(in, true) },
		"MIN3 +a:3 -b:1 -c:1 -d:1": func(in []bool) bool { return in[0] || in[1] && in[2] && in[3] },
		"MIN4 +a:4 -b:2 -c:2 -d:1": func(in []bool) bool { return in[0] || in[1] && in[2] },
	} {
		l := New(constraint.MustParse(vertex + loose).NCL())
		if err := l.Audit(l.Position()); err != nil {
			t.Error(vertex, err)
		}
		if err := Acts(vertex, gadget.Allowing(vertex, []string{"a", "b", "c", "d"}, spec))(t.Context()); err != nil {
			t.Error(vertex, err)
		}
	}
	if Acts("OR +out -a -b", gadget.And)(t.Context()) == nil {
		t.Error("an OR passes for an AND")
	}
}

func TestAuditSeesDamage(t *testing.T) {
	l := New(constraint.MustParse("AND +out -a -b; OR +a -c -d; LOOSE -out; LOOSE +b; LOOSE +c; LOOSE +d; goal out").NCL())
	guard := l.combs[0][0].guard
	without := func(s plank.Span) func(*plank.Board) {
		return func(b *plank.Board) {
			b.Planks = slices.DeleteFunc(b.Planks, func(p plank.Span) bool { return p == s })
		}
	}
	for want, damage := range map[string]func(*plank.Board){
		"has planks []":   without(guard),
		"has another gap": without(across(0, 0, 1)),
		"and gaps": func(b *plank.Board) {
			b.Rows += 2
			b.Stumps = append(b.Stumps, plank.Cell{Row: b.Rows - 1}, plank.Cell{Row: b.Rows - 1, Col: guard.Length()})
		},
		"the goal":  func(b *plank.Board) { b.Goal = l.combs[0][1].guard.To },
		"the hiker": func(b *plank.Board) { b.Hiker = l.combs[0][1].guard.To },
	} {
		b := l.board()
		damage(&b)
		p, err := plank.FromBoard(b)
		if err != nil {
			t.Fatal(want, err)
		}
		if err := l.Audit(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestCheckRefutesABoardWithoutGuards(t *testing.T) {
	broken := reduce.New("no guards", func(p constraint.NCL) plank.Position {
		b := New(p).board()
		b.Planks = slices.DeleteFunc(b.Planks, func(s plank.Span) bool {
			return s.From.Row == s.To.Row && s.Length() != boardwalkLength(s.Length())
		})
		board, _ := plank.FromBoard(b)
		return board
	}).Requiring(Refusal)
	report, err := reduce.Check(t.Context(), broken)
	if err != nil || report.Status != reduce.Refuted {
		t.Errorf("%v, %v", report, err)
	}
}

func TestSolvedSourceGivesASolvedBoard(t *testing.T) {
	p, err := constraint.MustParse("WIRE +a +b; LOOSE -a; LOOSE -b; goal a").NCL().After(games.Move("a"))
	if l := New(p); err != nil || !l.Position().Solved() || l.Audit(l.Position()) != nil {
		t.Error(err, l.Position(), l.Audit(l.Position()))
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"CHOICE +a +b -c; LOOSE -a; LOOSE -b; LOOSE +c; goal a": "overlap",
		"OR +a -a +b; LOOSE -b; goal b":                         "loop",
		"LOOSE +a; LOOSE -a; target a":                          "goal edge",
	} {
		p, err := constraint.ParseNCL(text)
		if err != nil {
			t.Fatal(err)
		}
		if err := Refusal(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}
