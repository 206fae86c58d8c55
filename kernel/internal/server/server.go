// Package server answers a Jupyter front end on behalf of a session.
package server

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gamenotes/gamenotes/kernel/internal/session"
	"github.com/gamenotes/gamenotes/kernel/internal/wire"
)

// insistAfter is how long an interrupt has to work before another one ends the
// worker. A double click must not cost the user their variables.
const insistAfter = 2 * time.Second

type server struct {
	sockets *wire.Sockets
	session *session.Session
	stop    context.CancelFunc
	count   int
	latest  atomic.Pointer[wire.Message] // request on the shell channel
	doomed  int                          // requests that were waiting when a cell failed

	mu          sync.Mutex
	cancelCell  context.CancelFunc // nil while idle
	interrupted time.Time

	hearing sync.Mutex              // not mu, which an abort holds until the worker's messages are passed on
	heard   map[string]wire.Message // the front end's last message on each comm
}

// Serve answers requests until one asks for a shutdown, or ctx is done. A value
// from interrupts interrupts the running cell.
func Serve(ctx context.Context, sockets *wire.Sockets, notebook *session.Session, interrupts <-chan os.Signal) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &server{sockets: sockets, session: notebook, stop: stop, heard: map[string]wire.Message{}}
	s.latest.Store(&wire.Message{})
	notebook.OnComm(s.sendComm)
	s.status(wire.Message{}, "starting")
	var shell sync.WaitGroup
	defer shell.Wait()
	shell.Go(func() {
		for {
			select {
			case request := <-sockets.Shell.Received:
				s.latest.Store(&request)
				s.answer(sockets.Shell, request, func() (any, error) { return s.onShell(ctx, request) })
				s.doomed = max(0, s.doomed-1)
			case <-ctx.Done():
				return
			}
		}
	})
	for {
		select {
		case request := <-sockets.Control.Received:
			s.answer(sockets.Control, request, func() (any, error) { return s.onEither(request) })
		case <-interrupts:
			s.interrupt()
		case <-ctx.Done():
			notebook.Abort()
			return
		}
	}
}

type reply struct {
	Status string `json:"status"`
}

var replyOK = reply{Status: "ok"}

type errorReply struct {
	reply
	*session.Failure
}

// answer sends the reply that handle returns, between "busy" and "idle".
func (s *server) answer(channel wire.Channel, request wire.Message, handle func() (any, error)) {
	s.status(request, "busy")
	content, err := survive(handle)
	if err != nil {
		content = errorReply{reply{"error"}, &session.Failure{Name: "error", Message: err.Error(), Traceback: []string{err.Error()}}}
	}
	if kind, isRequest := strings.CutSuffix(request.Header.Type, "_request"); isRequest {
		channel.Send(request, kind+"_reply", content)
	}
	s.status(request, "idle")
	if request.Header.Type == "shutdown_request" && err == nil {
		s.stop()
	}
}

// survive keeps a fault of the kernel's own from costing the user their state.
func survive(handle func() (any, error)) (content any, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("a fault in the kernel: %v", value)
		}
	}()
	return handle()
}

func (s *server) status(parent wire.Message, state string) {
	s.sockets.IOPub.Send(parent, "status", struct {
		State string `json:"execution_state"`
	}{state})
}

// with decodes a request's content for a handler.
func with[Content, Reply any](request wire.Message, handle func(Content) Reply) (any, error) {
	var content Content
	if err := json.Unmarshal(request.Content, &content); err != nil {
		return nil, fmt.Errorf("malformed %s: %w", request.Header.Type, err)
	}
	return handle(content), nil
}

func (s *server) onShell(ctx context.Context, request wire.Message) (any, error) {
	switch request.Header.Type {
	case "execute_request":
		return with(request, func(content executeRequest) executeReply { return s.execute(ctx, request, content) })
	case "complete_request":
		return with(request, s.complete)
	case "inspect_request":
		return with(request, s.inspect)
	case "is_complete_request":
		return with(request, isComplete)
	case "history_request":
		return historyReply{reply: replyOK, History: []string{}}, nil
	case "comm_info_request":
		return with(request, s.commInfo)
	case "comm_open", "comm_msg", "comm_close":
		return with(request, func(content comm) reply { return s.onComm(request, content) })
	}
	return s.onEither(request)
}

func (s *server) onEither(request wire.Message) (any, error) {
	switch request.Header.Type {
	case "kernel_info_request":
		return kernelInfo(), nil
	case "interrupt_request":
		s.interrupt()
		return replyOK, nil
	case "shutdown_request":
		return with(request, func(content shutdown) shutdown { return shutdown{replyOK, content.Restart} })
	}
	return nil, fmt.Errorf("this kernel does not answer %s", request.Header.Type)
}

func (s *server) interrupt() {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.cancelCell == nil:
	case s.interrupted.IsZero():
		s.interrupted = time.Now()
		s.cancelCell()
	case time.Since(s.interrupted) >= insistAfter:
		s.session.Abort()
	}
}

func (s *server) setRunning(cancel context.CancelFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancelCell, s.interrupted = cancel, time.Time{}
}
