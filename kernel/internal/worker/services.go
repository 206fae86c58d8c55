package worker

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/internal/protocol"
)

var _ host.Kernel = (*worker)(nil)

func (w *worker) Code() host.Code { return w.owner().request.Code }

func (w *worker) Live() bool { return w.owner().request.Comms }

func (w *worker) Build(ctx context.Context, path string) error {
	w.building.Lock()
	defer w.building.Unlock()
	r := w.owner()
	if r.over.Load() {
		return errors.New("the cell has ended, so it can no longer be compiled into a program")
	}
	for len(r.built) > 0 { // the answer to a call that gave up
		<-r.built
	}
	w.send(protocol.Event{WantsProgram: path})
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-r.ctx.Done():
		return r.ctx.Err()
	case failure := <-r.built:
		if failure != "" {
			return errors.New(failure)
		}
		return nil
	}
}

func (w *worker) Stop(err error) {
	w.report(err)
	w.owner().stop(nil)
	w.unwind()
}

func (w *worker) Listen(commID string, handle func(json.RawMessage)) { w.comms.Store(commID, handle) }

func (w *worker) Comm(message host.Comm) { w.send(protocol.Event{Comm: &message}) }

func (w *worker) deliver(message host.Comm) {
	found, _ := w.comms.Load(message.ID)
	handle, ok := found.(func(json.RawMessage))
	switch {
	case !ok:
	case message.Type == "comm_close":
		w.comms.Delete(message.ID)
		handle(nil)
	case message.Data != nil:
		handle(message.Data)
	}
}
