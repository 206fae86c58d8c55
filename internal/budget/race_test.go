package budget

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
)

func spin(m *Meter) {
	for m.Live() {
		time.Sleep(time.Millisecond)
	}
}

func TestRaceReturnsTheFinisher(t *testing.T) {
	for winner := range 3 {
		meter := Start(games.WithWorkers(t.Context(), 3))
		got := Race(&meter, func(worker *Meter, number int) int {
			worker.Nodes++
			if number != winner {
				spin(worker)
			}
			return number
		})
		if got != winner || meter.Err != nil || winner > 0 && meter.Nodes != 3 {
			t.Errorf("want %d; got %d after %d nodes, %v", winner, got, meter.Nodes, meter.Err)
		}
	}
}

func TestRaceReportsWhyItStopped(t *testing.T) {
	ctx := games.WithMemory(games.WithWorkers(t.Context(), 2), 100)
	meter := Start(ctx)
	Race(&meter, func(worker *Meter, _ int) bool {
		worker.Reserve(60)
		spin(worker)
		return true
	})
	if !errors.Is(meter.Err, games.ErrMemory) {
		t.Errorf("two workers overspent one budget: got %v", meter.Err)
	}
	ctx, cancel := context.WithTimeout(ctx, time.Millisecond)
	defer cancel()
	meter = Start(ctx)
	Race(&meter, func(worker *Meter, _ int) bool { spin(worker); return true })
	if !errors.Is(meter.Err, context.DeadlineExceeded) {
		t.Errorf("got %v", meter.Err)
	}
}
