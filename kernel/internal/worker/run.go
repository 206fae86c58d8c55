package worker

import (
	"context"
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gamenotes/gamenotes/kernel/internal/hooks"
	"github.com/gamenotes/gamenotes/kernel/internal/protocol"
)

const (
	watchInterval = 20 * time.Millisecond
	gracePeriod   = 600 * time.Millisecond // for a stopped cell's goroutines to end
	unwindPeriod  = 10 * time.Second       // for a deep stack's deferred calls

	// An ordinary Go program dies when a stack is about to grow to 1 GiB. Here
	// it may, and filling it takes long enough for the watch to stop the cell.
	overflowStack = 1 << 30
	maxStack      = 2*overflowStack - 1
)

// run is one execution of a cell, and of the goroutines that it starts.
type run struct {
	ctx     context.Context
	cancel  context.CancelFunc
	label   label
	plugin  *cellPlugin
	request protocol.Run
	input   chan string
	built   chan string

	goroutines atomic.Int64
	over       atomic.Bool // the kernel has been told how it ended

	mu      sync.Mutex
	failure *protocol.Failure
	defined []int
}

func (w *worker) newRun(request protocol.Run) *run {
	r := &run{label: newLabel("cell"), request: request, input: make(chan string, 1), built: make(chan string, 1)}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	w.runs.Store(r.label.key, r)
	w.latest.Store(r)
	return r
}

// supervise runs a cell and says how it ended.
func (w *worker) supervise(r *run) *protocol.Done {
	var err error
	if r.plugin, err = w.load(r.request); err != nil {
		r.fail(&protocol.Failure{Kind: protocol.Error, Message: err.Error()})
		return r.finish()
	}
	stdin := openStdin(r.request.Inputs)
	defer stdin.close()
	ended, started := make(chan struct{}), time.Now()
	go w.track(r, func() {
		defer close(ended)
		returned := false
		defer func() {
			if value := recover(); value != nil {
				r.fail(panicked(value))
			} else if !returned && r.ctx.Err() == nil {
				r.fail(&protocol.Failure{Kind: protocol.Error, Message: "the cell was ended by runtime.Goexit", Stack: callers()})
			}
		}()
		r.label.attach()
		r.plugin.entry()
		returned = true
	})()
	w.watch(r, stdin, ended)
	if r.ctx.Err() != nil {
		stdin.close()
		w.awaitStop(r, ended)
	}
	done := r.finish()
	done.Time = time.Since(started)
	return done
}

// watch returns when the cell has ended or been stopped.
func (w *worker) watch(r *run, stdin *stdin, ended <-chan struct{}) {
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	stacks := stackBytes()
	for {
		select {
		case <-ended:
			return
		case <-r.ctx.Done():
			return
		case line := <-r.input:
			stdin.supply(line)
		case <-ticker.C:
			if stdin.starved() {
				w.send(protocol.Event{WantsInput: true})
			}
			if overflowing(stackBytes() - stacks) {
				r.stop(&protocol.Failure{Kind: protocol.Error, Message: "stack overflow: the recursion went too deep, or has no end"})
			}
		}
	}
}

// overflowing reports whether the growth of all stacks is that of one huge
// stack, rather than of a great many goroutines.
func overflowing(growth int64) bool {
	const ordinaryStack = 1 << 20
	return growth >= overflowStack*7/8+int64(runtime.NumGoroutine())*ordinaryStack
}

func stackBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// awaitStop makes the cell's goroutines notice that it has been stopped. One
// that is inside a library cannot, and is left behind.
func (w *worker) awaitStop(r *run, ended <-chan struct{}) {
	w.setFlags(true)
	defer w.setFlags(false)
	for start := time.Now(); r.goroutines.Load() > 0 && time.Since(start) < gracePeriod; {
		time.Sleep(time.Millisecond)
	}
	patience := time.Millisecond
	if stackBytes() >= overflowStack {
		patience = unwindPeriod
	}
	select {
	case <-ended:
	case <-time.After(patience):
		r.addNote("The cell is inside a call that cannot be interrupted. " +
			"That call goes on in the background, and if it returns, its top-level statement may run on to its next loop or its end.")
	}
	r.plugin.hasStragglers = r.plugin.hasStragglers || r.goroutines.Load() > 0
}

func (w *worker) setFlags(raised bool) {
	anyRaised := raised
	for _, plugin := range w.plugins {
		anyRaised = anyRaised || plugin.hasStragglers
		if flag := plugin.flag.Load(); flag != nil {
			flag.Store(raised || plugin.hasStragglers)
		}
	}
	hooks.Stopped.Store(anyRaised)
}

// stop ends the run's goroutines, with a failure unless that is nil.
func (r *run) stop(failure *protocol.Failure) {
	r.fail(failure)
	hooks.Stopped.Store(true)
	r.cancel()
}

// fail records the run's first failure.
func (r *run) fail(failure *protocol.Failure) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.failure == nil {
		r.failure = failure
	}
}

func (r *run) stoppedAt(stack []protocol.Frame) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.failure != nil && r.failure.Stack == nil {
		r.failure.Stack = stack
	}
}

func (r *run) addNote(note string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.failure != nil && r.failure.Kind == protocol.Interrupted {
		r.failure.Message = note
	}
}

func (r *run) define(n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.defined = append(slices.DeleteFunc(r.defined, func(earlier int) bool { return earlier == n }), n)
}

func (r *run) finish() *protocol.Done {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.over.Store(true)
	done := &protocol.Done{Defined: slices.Clone(r.defined)}
	if r.failure != nil {
		done.Failure = new(*r.failure)
	}
	return done
}
