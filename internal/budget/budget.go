// Package budget holds a search to the time and memory that its context allows.
package budget

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/gamenotes/gamenotes/games"
)

// Meter counts what one search spends. Once Err is set, the search must stop.
type Meter struct {
	Nodes int64
	Err   error

	ctx    context.Context
	done   <-chan struct{}
	start  time.Time
	memory *account
}

// account is shared by the meters of a search's workers.
type account struct {
	limit      int64
	used, peak atomic.Int64
}

// Start returns a meter for the limits in ctx.
func Start(ctx context.Context) Meter {
	return Meter{ctx: ctx, done: ctx.Done(), start: time.Now(), memory: &account{limit: games.Memory(ctx)}}
}

// Workers returns how many cores the search may use.
func (m *Meter) Workers() int { return games.Workers(m.ctx) }

// Live reports whether the search may go on. It takes a few nanoseconds.
func (m *Meter) Live() bool {
	select {
	case <-m.done:
		m.Fail(Interrupted(m.ctx))
	default:
	}
	return m.Err == nil
}

// Fail stops the search. The first error is the one kept.
func (m *Meter) Fail(err error) {
	if m.Err == nil {
		m.Err = err
	}
}

// Affords reports whether so many more bytes are within the budget.
func (m *Meter) Affords(bytes int64) bool { return bytes <= m.memory.limit-m.memory.used.Load() }

// Reserve records that more bytes are in use, or stops the search.
func (m *Meter) Reserve(bytes int64) bool {
	for {
		used := m.memory.used.Load()
		if bytes > m.memory.limit-used {
			m.Fail(fmt.Errorf("%w: %w (%s, after %d positions)", games.ErrUnknown, games.ErrMemory, size(m.memory.limit), m.Nodes))
			return false
		}
		if m.memory.used.CompareAndSwap(used, used+bytes) {
			m.memory.notePeak(used + bytes)
			return true
		}
	}
}

func (a *account) notePeak(used int64) {
	for peak := a.peak.Load(); used > peak && !a.peak.CompareAndSwap(peak, used); {
		peak = a.peak.Load()
	}
}

// Used returns how many bytes are in use.
func (m *Meter) Used() int64 { return m.memory.used.Load() }

// Release records that bytes are no longer in use.
func (m *Meter) Release(bytes int64) { m.memory.used.Add(-bytes) }

// Effort returns what has been spent so far.
func (m *Meter) Effort() games.Effort {
	return games.Effort{Nodes: m.Nodes, Time: time.Since(m.start), Memory: m.memory.peak.Load()}
}

// Interrupted returns the error of a search whose context is done.
func Interrupted(ctx context.Context) error {
	err, cause := ctx.Err(), context.Cause(ctx)
	if errors.Is(cause, err) {
		return fmt.Errorf("%w: %w", games.ErrUnknown, cause)
	}
	return fmt.Errorf("%w: %w: %w", games.ErrUnknown, err, cause)
}

func size(bytes int64) string {
	amount, unit := float64(bytes), "bytes"
	for _, larger := range []string{"KiB", "MiB", "GiB", "TiB"} {
		if amount < 1024 {
			break
		}
		amount, unit = amount/1024, larger
	}
	return fmt.Sprintf("%.4g %s", amount, unit)
}
