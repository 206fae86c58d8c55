// Package worker is the long-lived process that loads cells as plugins and runs
// them. It holds the notebook's variables.
package worker

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/display"
	"github.com/gamenotes/gamenotes/kernel/internal/hooks"
	"github.com/gamenotes/gamenotes/kernel/internal/protocol"
	"github.com/gamenotes/gamenotes/kernel/internal/render"
)

type worker struct {
	renderer render.Renderer

	sending sync.Mutex
	events  *json.Encoder
	seen    chan struct{}

	plugins   map[string]*cellPlugin
	latest    atomic.Pointer[run]
	runs      sync.Map     // *run by goroutine label
	variables sync.Map     // addresses by serial number
	running   atomic.Int64 // goroutines of the user's code
	unwinding label
	comms     sync.Map // handlers by id
	building  sync.Mutex
}

// Serve answers the kernel's requests until the kernel is gone.
func Serve(renderer render.Renderer) {
	syscall.CloseOnExec(protocol.RequestsFD)
	syscall.CloseOnExec(protocol.EventsFD)
	debug.SetMaxStack(maxStack)
	w := &worker{
		renderer:  renderer,
		events:    json.NewEncoder(os.NewFile(protocol.EventsFD, "events")),
		seen:      make(chan struct{}, 1),
		plugins:   map[string]*cellPlugin{},
		unwinding: newLabel("unwinding"),
	}
	hooks.Current = w
	display.Connect(w)
	host.Connect(w)
	requests := json.NewDecoder(os.NewFile(protocol.RequestsFD, "requests"))
	for {
		var request protocol.Request
		if requests.Decode(&request) != nil {
			return
		}
		w.handle(request)
	}
}

// handle must not block: the answers to events come through it.
func (w *worker) handle(request protocol.Request) {
	switch {
	case request.Seen:
		w.seen <- struct{}{}
	case request.Run != nil:
		r := w.newRun(*request.Run)
		go func() { w.send(protocol.Event{Done: w.supervise(r)}) }()
	case request.Interrupt:
		if r := w.latest.Load(); r != nil && !r.over.Load() {
			r.stop(&protocol.Failure{Kind: protocol.Interrupted})
		}
	case request.Input != nil:
		select {
		case w.latest.Load().input <- *request.Input:
		default:
		}
	case request.Built != nil:
		select {
		case w.latest.Load().built <- *request.Built:
		default:
		}
	case request.Comm != nil:
		w.deliver(*request.Comm)
	case request.Chdir != "":
		if err := os.Chdir(request.Chdir); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
	case request.Inspect != nil:
		go func() { w.send(protocol.Event{Inspected: w.inspect(request.Inspect)}) }()
	}
}

// send returns once the kernel has passed on the event, and all printed before.
func (w *worker) send(event protocol.Event) {
	w.sending.Lock()
	defer w.sending.Unlock()
	if w.events.Encode(event) != nil {
		os.Exit(1) // the kernel is gone
	}
	<-w.seen
}

func (w *worker) Render(value any) display.Data { return w.renderer.Value(value) }

func (w *worker) Publish(data display.Data, update bool) error {
	bundle, err := encode(data)
	if err != nil {
		return err
	}
	if update {
		w.send(protocol.Event{Update: bundle})
	} else {
		w.send(protocol.Event{Display: bundle})
	}
	return nil
}

func (w *worker) Show(values []any) {
	data, ok := w.renderer.Values(values)
	if !ok {
		return
	}
	bundle, err := encode(data)
	if err != nil {
		w.Fail(err)
	}
	w.Poll()
	w.send(protocol.Event{Result: bundle})
}

func (w *worker) Defined(n, serial int, address any) {
	w.variables.Store(serial, address)
	w.owner().define(n)
}
