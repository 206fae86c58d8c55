package lab

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/gamenotes/gamenotes/games"
)

const (
	// A process is killed this long after its time limit, or this far above its memory limit.
	timeAllowance   = 2 * time.Second
	memoryAllowance = 64 << 20
	watchInterval   = 10 * time.Millisecond
	// jobEndWait is how long a task waits to see whether the signal that ended a run ends it too.
	jobEndWait = 3 * time.Second
	reportsFD  = 3
)

// report is what the process of a run tells its task: that it is making the instance,
// then that it is solving it, and then the result.
type report struct {
	Instance string   `json:",omitempty"`
	Resident int64    `json:",omitempty"`
	Result   *runLine `json:",omitempty"`
}

// runSupervised makes the one run that this process is for.
func (p *plan) runSupervised(ctx context.Context, t trial) error {
	go func() { // the pipe closes if the task is killed
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	reports := json.NewEncoder(os.NewFile(reportsFD, "reports"))
	if err := reports.Encode(report{}); err != nil {
		return err
	}
	r := p.blank(ctx, t)
	first, err := p.make(ctx, t)
	if r.Err = err; err == nil {
		before := resident(os.Getpid())
		debug.SetMemoryLimit(before + min(games.Memory(ctx), 1<<62)) // garbage must not count against the solver
		if err := reports.Encode(report{Instance: first.digest, Resident: before}); err != nil {
			return err
		}
		if r = p.measure(ctx, t, first); errors.Is(r.Err, errAbandoned) {
			r.Err = nil // it ends with this process
		}
	}
	return reports.Encode(report{Result: new(r.line(""))})
}

// supervise makes a run in a new process, and holds it to its limits. An error means
// that the run says nothing about the solver, and must be made again.
func (p *plan) supervise(ctx context.Context, t trial, workers int) (*record, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	single, _ := json.Marshal(job{Sweep: p.identity(), Trials: []trial{t}}) // it is plain data
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer ours.Close() //nolint:errcheck // it is only read
	var complaints firstBytes
	cmd := exec.Command(self, os.Args[1:]...)
	cmd.Env = append(os.Environ(), trialVariable+"="+string(single), "GOMAXPROCS="+strconv.Itoa(workers))
	cmd.Dir, cmd.Stderr, cmd.ExtraFiles, cmd.WaitDelay = startDir, &complaints, []*os.File{theirs}, time.Second
	_, err = cmd.StdinPipe()
	if err = errors.Join(err, cmd.Start(), theirs.Close()); err != nil {
		return nil, err
	}
	w := watcher{record: p.blank(ctx, t), process: cmd.Process}
	w.follow(ours)
	ended := cmd.Wait()
	status, _ := cmd.ProcessState.Sys().(syscall.WaitStatus)
	switch {
	case w.result != nil:
		return w.result.record(nil)
	case w.Status.outOfBudget():
		return &w.record, nil
	case !w.reached:
		return nil, fmt.Errorf("the program ended before it reached the sweep: %w\n%s", cmp.Or(ended, io.EOF), complaints.String())
	case status.Signaled():
		time.Sleep(jobEndWait)
		if status.Signal() == syscall.SIGTERM {
			return nil, ended
		}
	}
	w.Err = fmt.Errorf("its process ended: %w", cmp.Or(ended, io.EOF))
	if cause := regexp.MustCompile(`(?m)^(fatal error|panic): .*`).FindString(complaints.String()); cause != "" {
		w.Err = fmt.Errorf("its process ended: %s", cause)
	}
	if !w.began.IsZero() && (status.Signaled() && status.Signal() == syscall.SIGKILL || strings.Contains(w.Err.Error(), "out of memory")) {
		w.Status = OutOfMemory // which is how the system deals with that
	}
	return &w.record, nil
}

// startDir is where the program started, and so where it must start again.
var startDir, _ = os.Getwd()

// watcher follows the process of one run.
type watcher struct {
	record
	process *os.Process
	reached bool
	began   time.Time
	before  int64
	result  *runLine
}

// follow returns once the process has reported its result, ended or been killed.
func (w *watcher) follow(pipe io.Reader) {
	reports := make(chan report, 3)
	go func() {
		defer close(reports)
		for decoder, next := json.NewDecoder(pipe), (report{}); decoder.Decode(&next) == nil; next = (report{}) {
			reports <- next
		}
	}()
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	for !w.Status.outOfBudget() {
		select {
		case next, open := <-reports:
			if w.result = next.Result; !open || w.result != nil {
				return
			}
			if w.reached = true; next.Instance != "" {
				w.instance, w.before, w.began = next.Instance, next.Resident, time.Now()
			}
		case <-ticker.C:
			w.inspect()
		}
	}
	_ = w.process.Kill() // it may just have ended
}

func (w *watcher) inspect() {
	if w.began.IsZero() {
		return
	}
	w.Time = time.Since(w.began)
	switch grown := resident(w.process.Pid) - w.before; {
	case w.Time-timeAllowance > w.Limit:
		w.Status, w.Err = TimedOut, errors.New("its process was killed at the time limit")
	case grown-memoryAllowance > w.memoryLimit:
		w.Status, w.Memory, w.Err = OutOfMemory, grown, errors.New("its process was killed at the memory limit")
	}
	w.Time = min(w.Time, w.Limit)
}

// resident returns the bytes that a process has in memory, or 0 except on Linux.
func resident(pid int) int64 {
	var size, pages int64
	content, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	_, _ = fmt.Sscan(string(content), &size, &pages)
	return pages * int64(os.Getpagesize())
}

// firstBytes keeps the start of what is written to it.
type firstBytes struct{ kept bytes.Buffer }

func (b *firstBytes) Write(data []byte) (int, error) {
	const most = 1 << 16
	b.kept.Write(data[:min(len(data), max(0, most-b.kept.Len()))])
	return len(data), nil
}

func (b *firstBytes) String() string { return b.kept.String() }
