package session

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/internal/compiler"
	"github.com/gamenotes/gamenotes/kernel/internal/papermill"
	"github.com/gamenotes/gamenotes/kernel/internal/protocol"
	"github.com/gamenotes/gamenotes/kernel/internal/remote"
)

// Cell is a request to run some code.
type Cell struct {
	Code   string
	Count  int    // the n of In[n]
	ID     string // the front end's name for the cell, if it has one
	Output Output
	// Input asks the user for a line, with its newline, and returns "" at the end
	// of input. If it is nil, standard input is empty.
	Input func(ctx context.Context) string
}

// Execute runs a cell, and returns nil if it succeeds. Cancelling ctx interrupts it.
func (s *Session) Execute(ctx context.Context, cell Cell) *Failure {
	s.setOutput(cell.Output)
	if err := s.execute(ctx, cell); err != nil {
		return s.failureOf(ctx, err)
	}
	return nil
}

func (s *Session) execute(ctx context.Context, cell Cell) error {
	if strings.TrimSpace(cell.Code) == "" {
		return nil
	}
	if err := s.Ready(ctx, s.progress); err != nil {
		return err
	}
	if death := s.reapWorker(); death != nil {
		s.note(strings.Join(death.Traceback, "\n"))
	}
	started := time.Now()
	plan, timed, err := s.compile(ctx, cell, liveTarget{s})
	if err != nil {
		return err
	}
	var ran time.Duration
	if plan.Runs() {
		ran, err = s.run(ctx, cell, plan)
	} else {
		s.compiler.CommitAll(plan)
	}
	s.noteOutdated(plan)
	if timed && err == nil {
		s.note(fmt.Sprintf("The cell ran in %v, after %v of compiling.", rounded(ran), rounded(time.Since(started)-ran)))
	}
	return err
}

// compile carries out a cell's special lines and compiles the rest.
func (s *Session) compile(ctx context.Context, cell Cell, target target) (plan *compiler.Plan, timed bool, err error) {
	code, err := papermill.Translate(strings.TrimPrefix(cell.Code, "\ufeff"), s.compiler.Declared)
	if err != nil {
		return nil, false, err
	}
	number := s.cells.add(code, cell.Count)
	specials, code := cutSpecials(number, code)
	for _, special := range specials {
		timed = timed || special.name == "%time"
		if err := s.carryOut(ctx, special, target); err != nil {
			return nil, false, fmt.Errorf("%s: %w", special.at, err)
		}
	}
	defer s.progress("")
	plan, err = s.compiler.Compile(compiler.Source{Number: number, Text: code, ID: cell.ID}, loader{s, ctx})
	if err != nil {
		return nil, false, err
	}
	for _, note := range plan.Notes {
		s.note(note)
	}
	return plan, timed, ctx.Err()
}

// run links a cell unless it is loaded already, runs it and commits it.
func (s *Session) run(ctx context.Context, cell Cell, plan *compiler.Plan) (time.Duration, error) {
	if err := s.startWorker(); err != nil {
		return 0, err
	}
	name, source := s.compiler.Plugin(plan)
	earlier, imports := plan.Lineage()
	request := protocol.Run{Name: name, Inputs: cell.Input != nil, Comms: s.comms.live(), Code: host.Code{
		Cell: cell.Code, Earlier: earlier + s.toolchain.BuildIDs(imports), Library: s.toolchain.SourceDigest(),
	}}
	var initialisers []string
	if !s.loaded[name] {
		var err error
		if request.Path, initialisers, err = s.toolchain.Plugin(ctx, name, source, s.initialised); err != nil {
			return 0, toolError{err}
		}
		defer os.Remove(request.Path) //nolint:errcheck // it goes with the scratch directory anyway
		s.loaded[name] = true
	}
	if edited := s.toolchain.Edited(); len(edited) > 0 {
		s.note(fmt.Sprintf("The source of %s has changed since it was imported. Use %%reset, or restart the kernel, to load it again.",
			strings.Join(edited, ", ")))
	}
	worker := s.worker.Load()
	worker.Send(protocol.Request{Run: &request})
	done := s.awaitDone(ctx, worker, cell, plan)
	if done == nil {
		s.compiler.CommitAll(plan) // so that its variables are named among the lost
		return 0, s.reapWorker()
	}
	s.compiler.Commit(plan, done.Defined)
	if done.Failure != nil {
		return done.Time, s.runFailure(*done.Failure)
	}
	for _, initialiser := range initialisers {
		s.initialised[initialiser] = true
	}
	return done.Time, nil
}

// awaitDone returns how the cell ended, or nil if the worker did.
func (s *Session) awaitDone(ctx context.Context, worker *remote.Worker, cell Cell, plan *compiler.Plan) *protocol.Done {
	asking, stopAsking := context.WithCancel(ctx)
	defer stopAsking()
	for interrupt := ctx.Done(); ; {
		select {
		case <-interrupt:
			interrupt = nil
			worker.Send(protocol.Request{Interrupt: true})
		case <-worker.Ended():
			return nil
		case event := <-s.replies:
			if event.Done != nil {
				return event.Done
			}
			if event.WantsProgram != "" {
				worker.Send(protocol.Request{Built: new(s.buildExcerpt(ctx, plan, event.WantsProgram))})
				continue
			}
			go func() {
				if line := cell.Input(asking); asking.Err() == nil {
					worker.Send(protocol.Request{Input: &line})
				}
			}()
		}
	}
}

func (s *Session) startWorker() error {
	if s.worker.Load() != nil {
		return nil
	}
	worker, err := remote.Start(s.toolchain.Keeper(), s.toolchain.Worker(), homeOr(s.dir), listener{s})
	if err != nil {
		return err
	}
	s.loaded, s.initialised = map[string]bool{}, map[string]bool{}
	s.aborted.Store(false)
	s.worker.Store(worker)
	return nil
}

func (s *Session) stopWorker() {
	if worker := s.worker.Swap(nil); worker != nil {
		worker.Kill()
	}
	s.comms.closeAll()
	for len(s.replies) > 0 {
		<-s.replies
	}
	clear(s.stale)
}

// reapWorker says what was lost if the worker has ended, and else returns nil.
func (s *Session) reapWorker() *Failure {
	worker := s.worker.Load()
	if worker == nil {
		return nil
	}
	select {
	case <-worker.Ended():
	default:
		return nil
	}
	cause := worker.Cause()
	if s.aborted.Load() {
		cause = "it was interrupted twice"
	}
	s.stopWorker()
	return s.deathFailure(cause, s.compiler.LoseVariables())
}

// listener passes on what the worker says.
type listener struct{ s *Session }

func (l listener) Printed(stream, text string) { l.s.print(stream, text) }

func (l listener) Happened(event protocol.Event) {
	switch {
	case event.Display != nil:
		l.s.show(func(o Output) { o.Display(*event.Display, false) })
	case event.Update != nil:
		l.s.show(func(o Output) { o.Display(*event.Update, true) })
	case event.Result != nil:
		l.s.show(func(o Output) { o.Result(*event.Result) })
	case event.Comm != nil:
		l.s.comms.pass(*event.Comm)
	case event.Panicked != nil:
		l.s.print("stderr", "In a goroutine, "+strings.Join(l.s.runFailure(*event.Panicked).Traceback, "\n")+"\n")
	default:
		l.s.replies <- event
	}
}

// rounded keeps three significant digits.
func rounded(d time.Duration) time.Duration {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
