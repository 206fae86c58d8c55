package solve

import (
	"context"
	"fmt"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/internal/forms"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// ValueResult is what [Value] finds.
type ValueResult[G any] struct {
	Position G
	// Value is the canonical form. Beside an error it equals no game, and prints
	// as "unknown".
	Value cgt.Game
	games.Effort
}

// Value finds the canonical form of a partizan position under normal play.
func Value[G games.Partizan[G]](ctx context.Context, position G) (ValueResult[G], error) {
	meter := budget.Start(ctx)
	store := forms.NewStore(&meter)
	value, spent := valueFinder(ctx, &meter, store, position)
	result := ValueResult[G]{Position: position, Value: cgt.Game(store.Export(value(position))), Effort: meter.Effort()}
	spent(&result.Effort)
	return result, meter.Err
}

// valueFinder returns a function that values p and the positions reached from it,
// and stops the meter if it cannot. Spent adds what the meter has not seen.
func valueFinder[G any](ctx context.Context, meter *budget.Meter, store *forms.Store, p G) (value func(G) forms.ID, spent func(*games.Effort)) {
	own := specialistOf(ctx, p)
	if own.Value == nil {
		return newValueSearch(meter, store, p, !games.PlainSearch(ctx)).value, own.addSpent
	}
	return func(p G) forms.ID {
		if !meter.Live() {
			return forms.Zero
		}
		g, err := own.Value(p)
		if err != nil {
			meter.Fail(asUnknown(err))
		}
		return store.Import(forms.Game(g))
	}, own.addSpent
}

// Answer returns the value as [cgt.Parse] reads it, or "unknown".
func (r ValueResult[G]) Answer() string { return r.Value.String() }

func (r ValueResult[G]) String() string { return r.Answer() }

// maxCaption is how many characters of a value are set under a picture.
const maxCaption = 300

// Diagram returns the position captioned with its value, or nil if the ruleset has
// no picture.
func (r ValueResult[G]) Diagram() diagram.Diagram {
	picture := optional.Diagram(r.Position)
	if picture == nil {
		return nil
	}
	caption := []rune(r.Answer())
	if len(caption) > maxCaption {
		return diagram.Figure{Body: picture, Caption: fmt.Sprintf("value %s… (%d characters in all)", string(caption[:maxCaption]), len(caption))}
	}
	return diagram.Figure{Body: picture, Caption: "value " + string(caption)}
}
