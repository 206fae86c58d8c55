// Package protocol defines what the kernel and its worker say to each other, as
// JSON over two pipes. Each message has exactly one of its fields set.
package protocol

import (
	"encoding/json"
	"time"

	"github.com/gamenotes/gamenotes/internal/host"
)

// The worker's file descriptors for the two pipes.
const (
	RequestsFD = 3
	EventsFD   = 4
)

// Request is a message to the worker.
type Request struct {
	Run       *Run       `json:",omitempty"` // answered by Done
	Inspect   []int      `json:",omitempty"` // serials of variables; answered by Inspected
	Chdir     string     `json:",omitempty"`
	Interrupt bool       `json:",omitempty"`
	Input     *string    `json:",omitempty"` // answers WantsInput with a line, or with "" for the end of input
	Built     *string    `json:",omitempty"` // answers WantsProgram with what went wrong, or with ""
	Comm      *host.Comm `json:",omitempty"`
	Seen      bool       `json:",omitempty"` // every event waits for this, so that output keeps its order
}

// Run asks for a cell to be run.
type Run struct {
	Name   string // of the plugin
	Path   string // empty if it is loaded already
	Inputs bool   // whether the front end can be asked for input
	Comms  bool   // whether it has comms
	Code   host.Code
}

// Event is a message from the worker.
type Event struct {
	Display      *Bundle    `json:",omitempty"`
	Update       *Bundle    `json:",omitempty"`
	Result       *Bundle    `json:",omitempty"`
	Panicked     *Failure   `json:",omitempty"` // in a goroutine other than the cell's own
	WantsInput   bool       `json:",omitempty"`
	WantsProgram string     `json:",omitempty"` // the path at which to build the running cell
	Comm         *host.Comm `json:",omitempty"`
	Done         *Done      `json:",omitempty"`
	Inspected    *Inspected `json:",omitempty"`
}

// Bundle is rich output, as Jupyter's messages and notebook files hold it.
type Bundle struct {
	Data      map[string]json.RawMessage `json:"data"`
	Metadata  map[string]json.RawMessage `json:"metadata"`
	Transient struct {
		DisplayID string `json:"display_id,omitempty"`
		Progress  bool   `json:"progress,omitempty"` // it is a progress bar, and no part of the result
	} `json:"transient"`
}

// TextBundle returns plain text as rich output.
func TextBundle(text string) Bundle {
	encoded, _ := json.Marshal(text) // a string always encodes
	return Bundle{Data: map[string]json.RawMessage{"text/plain": encoded}, Metadata: map[string]json.RawMessage{}}
}

// NoteBundle returns a remark of the kernel's as rich output.
func NoteBundle(text string) Bundle { return TextBundle("Note: " + text) }

// Text returns one textual form of the output, or "" if it has none.
func (b Bundle) Text(mimeType string) string {
	var text string
	if json.Unmarshal(b.Data[mimeType], &text) != nil {
		return ""
	}
	return text
}

// Done says how a cell ended.
type Done struct {
	Defined []int // the definitions that were reached, in order
	Failure *Failure
	Time    time.Duration
}

// Failure is a panic, an error or an interrupt.
type Failure struct {
	Kind    string
	Message string
	Stack   []Frame // innermost first
}

// The kinds of failure.
const (
	Panic       = "panic"
	Error       = "error"
	Interrupted = "interrupted"
)

// Frame is a place in the code.
type Frame struct {
	Function, File string
	Line           int
}

// Inspected says what variables hold, by their serial numbers.
type Inspected struct{ Variables map[int]Holdings }

// Holdings is the notebook's own code that a variable refers to.
type Holdings struct {
	Types     []int   // serials of the types of values in interfaces
	Functions []Frame // where functions and closures start
	Partial   bool    // there may be more, inside a closure, say
}
