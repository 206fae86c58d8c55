package clobber

import (
	"fmt"
	"math"
	"sync"
	"unsafe"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// rest is the sum of the groups that the search has replaced by their values, with
// the player to move as Left. It does not change, so workers read it freely.
type rest struct {
	id       forms.ID
	number   uint32 // counts the rests from 0
	negative *rest
	replies  []*rest // the negatives of Left's options
	weight   float32 // roughly its atomic weight
	wins     bool    // on its own
}

// numberBits is the room that a key has for a rest's number.
const numberBits = 23

// rests makes the rests of one solve. Its lock also guards the store, the valuers
// and their meter.
type rests struct {
	sync.Mutex
	meter *budget.Meter
	store *forms.Store
	byID  map[forms.ID]*rest
}

// of returns the rest with a value. It means nothing if the meter has stopped.
func (r *rests) of(id forms.ID) *rest {
	if known := r.byID[id]; known != nil {
		return known
	}
	negativeID := r.store.Neg(id)
	const overhead = 128 // of the map and the replies
	if !r.meter.Live() || !r.meter.Reserve(2*(int64(unsafe.Sizeof(rest{}))+overhead)) {
		stopped := &rest{}
		stopped.negative = stopped
		return stopped
	}
	made := r.describe(id)
	made.negative = made
	if negativeID != id {
		made.negative = r.describe(negativeID)
		made.negative.negative = made
	}
	made.weight = r.weigh(made)
	made.negative.weight = -made.weight
	return made
}

func (r *rests) describe(id forms.ID) *rest {
	made := &rest{id: id, wins: !r.store.LessEq(id, forms.Zero)}
	for _, option := range r.store.Options(id, games.Left) {
		made.replies = append(made.replies, r.of(option).negative)
	}
	if len(r.byID) >= 1<<numberBits {
		r.meter.Fail(fmt.Errorf("%w: %w: the search met over 2^%d sums of small groups", games.ErrUnknown, games.ErrMemory, numberBits))
		return made
	}
	made.number, r.byID[id] = uint32(len(r.byID)), made
	return made
}

// weigh follows the atomic weight calculus, with means in place of games.
func (r *rests) weigh(g *rest) float32 {
	if len(g.replies) == 0 {
		return 0
	}
	best := func(replies []*rest) float64 {
		most := math.Inf(-1)
		for _, reply := range replies {
			most = max(most, float64(-reply.weight))
		}
		return most
	}
	left, right := best(g.replies)-2, 2-best(g.negative.replies)
	switch farStar := r.store.Nimber(16); {
	case right-left <= 1:
		return float32(left+right) / 2
	case r.store.LessEq(farStar, g.id):
		return float32(math.Ceil(right) - 1)
	case r.store.LessEq(g.id, farStar):
		return float32(math.Floor(left) + 1)
	}
	return 0
}
