// Package session is one running notebook: a compiler, a toolchain and a worker.
// It knows nothing of Jupyter.
package session

import (
	"context"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gamenotes/gamenotes/kernel/internal/compiler"
	"github.com/gamenotes/gamenotes/kernel/internal/manual"
	"github.com/gamenotes/gamenotes/kernel/internal/protocol"
	"github.com/gamenotes/gamenotes/kernel/internal/remote"
	"github.com/gamenotes/gamenotes/kernel/internal/toolchain"
)

// Output receives what a cell shows. A goroutine that outlives its cell writes
// to the Output of the latest one. Calls do not overlap.
type Output interface {
	Print(stream, text string)
	Display(bundle protocol.Bundle, update bool)
	Result(bundle protocol.Bundle)
	// Note is the kernel speaking on its own account. It must not reach a stream:
	// graders compare stdout, and score anything on stderr as zero.
	Note(text string)
	// Progress says what long work the kernel is doing, or with "" that it is done.
	Progress(text string)
}

// Session is a running notebook. Only Abort and the methods for comms may be called during another call.
type Session struct {
	library   toolchain.Library
	toolchain *toolchain.Toolchain
	compiler  *compiler.Compiler
	dir       string
	cells     cells
	comms     comms

	preparation *preparation
	predeclared map[string][]string
	pages       map[string]manual.Page

	worker      atomic.Pointer[remote.Worker]
	loaded      map[string]bool // plugins
	initialised map[string]bool // packages' initialisers that have surely run in this worker
	replies     chan protocol.Event
	aborted     atomic.Bool
	stale       map[int]bool // the storage of variables known to hold outdated values

	outputMu sync.Mutex
	output   Output
}

// New starts a session whose working directory is dir. The library is built, if
// it must be, in the background.
func New(library toolchain.Library, dir string) (*Session, error) {
	dir, err := resolveDir(".", dir)
	if err != nil {
		return nil, err
	}
	chain, err := toolchain.New(library)
	if err != nil {
		return nil, err
	}
	s := &Session{
		library: library, toolchain: chain, compiler: compiler.New(true), dir: dir,
		pages: map[string]manual.Page{}, replies: make(chan protocol.Event, 4), stale: map[int]bool{},
	}
	s.prepare()
	return s, nil
}

// Close ends the session's processes and removes its files.
func (s *Session) Close() error {
	s.preparation.cancel()
	<-s.preparation.done
	s.stopWorker()
	return s.toolchain.Close()
}

// Abort ends the worker, for a cell that an interrupt did not stop.
func (s *Session) Abort() {
	if worker := s.worker.Load(); worker != nil {
		s.aborted.Store(true)
		worker.Kill()
	}
}

// preparation is the toolchain getting ready.
type preparation struct {
	cancel   context.CancelFunc
	done     chan struct{}
	progress atomic.Pointer[string]
	err      error
}

func (s *Session) prepare() {
	ctx, cancel := context.WithCancel(context.Background())
	p := &preparation{cancel: cancel, done: make(chan struct{})}
	s.preparation = p
	p.progress.Store(new("Preparing the Go compiler"))
	go func() {
		defer close(p.done)
		p.err = s.toolchain.Prepare(ctx, func(done, total int) {
			p.progress.Store(new(progressText("Building the library, which is done once", done, total)))
		})
		if p.err == nil {
			s.findPredeclared()
			_ = s.startWorker() // the first cell tries again, and reports it
		}
	}()
}

// Ready waits until cells can run, telling progress about a long wait.
func (s *Session) Ready(ctx context.Context, progress func(text string)) error {
	if s.isPrepared() {
		return nil
	}
	select {
	case <-s.preparation.done: // it failed, and the user may have mended the cause
		s.prepare()
	default:
	}
	defer progress("")
	for wait := time.Second; ; wait = 200 * time.Millisecond {
		select {
		case <-s.preparation.done:
			return s.preparation.err
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
			progress(*s.preparation.progress.Load())
		}
	}
}

func (s *Session) isPrepared() bool {
	select {
	case <-s.preparation.done:
		return s.preparation.err == nil
	default:
		return false
	}
}

// show calls f with the current output.
func (s *Session) show(f func(Output)) {
	s.outputMu.Lock()
	defer s.outputMu.Unlock()
	if s.output != nil {
		f(s.output)
	}
}

func (s *Session) setOutput(output Output) {
	s.outputMu.Lock()
	defer s.outputMu.Unlock()
	s.output = output
}

func (s *Session) print(stream, text string) { s.show(func(o Output) { o.Print(stream, text) }) }

func (s *Session) progress(text string) { s.show(func(o Output) { o.Progress(text) }) }

func (s *Session) note(text string) { s.show(func(o Output) { o.Note(s.cells.localize(text)) }) }

// homeOr returns dir, or the home directory if dir has been removed.
func homeOr(dir string) string {
	if _, err := os.Stat(dir); err != nil {
		dir, _ = os.UserHomeDir()
	}
	return dir
}
