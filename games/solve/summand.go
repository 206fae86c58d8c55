package solve

import (
	"context"
	"encoding/binary"
	"fmt"
	"reflect"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/games/internal/keys"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// summand is a position of a sum, with its type hidden.
type summand interface {
	options(player games.Player, yield func(summand) bool)
	moves(player games.Player, yield func(games.Move, summand) bool)
	// appendKey appends a key that says where it ends.
	appendKey(key []byte) []byte
	text() string
	picture() diagram.Diagram

	// These return solvers for the summand and the positions reached from it.
	valuer(ctx context.Context, meter *budget.Meter, store *forms.Store) (value func(summand) forms.ID, spent func(*games.Effort))
	ownSolver(ctx context.Context) Specialist[summand]
}

// summandOf is a summand of a partizan or impartial type. If the type is both, it
// counts as partizan.
type summandOf[G any] struct {
	position G
	keyers   *sync.Pool // of *keys.Keyer[G], each of which serves one goroutine
}

func newSummand[G any](p G) (summand, error) {
	_, partizan := optional.As[games.Partizan[G]](p)
	_, impartial := optional.As[games.Impartial[G]](p)
	if !partizan && !impartial {
		return nil, fmt.Errorf("%[1]v is neither impartial nor partizan: it needs a method Options(yield func(%[1]v) bool) "+
			"or OptionsFor(player games.Player, yield func(%[1]v) bool); a number is cgt.Integer(n)", reflect.TypeFor[G]())
	}
	return &summandOf[G]{p, new(sync.Pool)}, new(keys.Keyer[G]).Init()
}

func (s *summandOf[G]) at(p G) summand { return &summandOf[G]{p, s.keyers} }

// positionIn returns the position of a summand that was reached from one of type G.
func positionIn[G any](s summand) G {
	typed, ok := s.(*summandOf[G])
	if !ok {
		panic("solve: the specialist of one sum was asked about another")
	}
	return typed.position
}

func (s *summandOf[G]) options(player games.Player, yield func(summand) bool) {
	wrap := func(next G) bool { return yield(s.at(next)) }
	if game, ok := optional.As[games.Partizan[G]](s.position); ok {
		game.OptionsFor(player, wrap)
	} else if game, ok := optional.As[games.Impartial[G]](s.position); ok {
		game.Options(wrap)
	}
}

func (s *summandOf[G]) moves(player games.Player, yield func(games.Move, summand) bool) {
	wrap := func(name games.Move, next G) bool { return yield(name, s.at(next)) }
	if named, ok := optional.As[games.NamedFor[G]](s.position); ok {
		named.MovesFor(player, wrap)
	} else if named, ok := optional.As[games.Named[G]](s.position); ok && !s.partizan() {
		named.Moves(wrap)
	} else {
		s.options(player, func(next summand) bool { return yield(games.Move("→"+next.text()), next) })
	}
}

func (s *summandOf[G]) partizan() bool {
	_, ok := optional.As[games.Partizan[G]](s.position)
	return ok
}

func (s *summandOf[G]) appendKey(key []byte) []byte {
	keyer, ok := s.keyers.Get().(*keys.Keyer[G])
	if !ok {
		keyer = new(keys.Keyer[G])
		_ = keyer.Init() // newSummand found that it succeeds
	}
	defer s.keyers.Put(keyer)
	own := keyer.Key(s.position)
	return append(binary.AppendUvarint(key, uint64(len(own))), own...)
}

func (s *summandOf[G]) text() string { return optional.Text(s.position) }

func (s *summandOf[G]) picture() diagram.Diagram { return optional.Diagram(s.position) }

func (s *summandOf[G]) valuer(ctx context.Context, meter *budget.Meter, store *forms.Store) (func(summand) forms.ID, func(*games.Effort)) {
	find := grundyFinder[G]
	if s.partizan() {
		find = valueFinder[G]
	}
	value, spent := find(ctx, meter, store, s.position)
	return func(p summand) forms.ID { return value(positionIn[G](p)) }, spent
}

// grundyFinder is valueFinder for an impartial position.
func grundyFinder[G any](ctx context.Context, meter *budget.Meter, store *forms.Store, p G) (value func(G) forms.ID, spent func(*games.Effort)) {
	a, err := newAnalyst(ctx, p, grundyValue)
	value = func(p G) forms.ID {
		grundy := 0
		if err == nil {
			grundy, err = a.valueOf(p)
		}
		if err != nil {
			meter.Fail(err)
			return forms.Zero
		}
		return store.Nimber(grundy)
	}
	return value, Specialist[G]{Spent: a.effort}.addSpent
}

// ownSolver returns the Wins of the ruleset's specialist, if it has one.
func (s *summandOf[G]) ownSolver(ctx context.Context) Specialist[summand] {
	own := specialistOf(ctx, s.position)
	if own.Wins == nil {
		return Specialist[summand]{}
	}
	return Specialist[summand]{Spent: own.Spent, Wins: func(p summand, mover games.Player) (bool, error) {
		return own.Wins(positionIn[G](p), mover)
	}}
}
