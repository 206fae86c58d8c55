// Package host is how the library asks things of the kernel that runs it. In an ordinary
// program there is no kernel.
package host

import (
	"context"
	"encoding/json"
	"sync/atomic"
)

// Version is that of the library, the command and the kernel.
const Version = "1.0.0"

// Kernel runs the cell that is calling.
type Kernel interface {
	// Code identifies what the cell runs.
	Code() Code
	// Build writes a program that runs the cell, after the earlier cells that gave its
	// variables their values.
	Build(ctx context.Context, path string) error
	// Stop fails the cell, and ends its goroutines, the caller among them.
	Stop(err error)
	// Listen has handle called with the data of each message that the front end sends on a
	// comm, in order, and with nil once the comm is closed. Handle must not block.
	Listen(commID string, handle func(data json.RawMessage))
	// Comm sends a message to the front end.
	Comm(message Comm)
	// Live reports whether there is a front end that could answer.
	Live() bool
}

// Code identifies the code of a cell.
type Code struct {
	Cell    string // its text
	Earlier string // a digest of the declarations, cells and modules that it depends on
	Library string // a digest of the library's source
}

// Comm is a message of Jupyter's comms.
type Comm struct {
	Type     string // comm_open, comm_msg or comm_close
	ID       string
	Target   string          `json:",omitempty"`
	Data     json.RawMessage `json:",omitempty"`
	Metadata json.RawMessage `json:",omitempty"`
}

var connected atomic.Pointer[Kernel]

// Connect names the kernel, or with nil says that there is none.
func Connect(kernel Kernel) { connected.Store(&kernel) }

// Current returns the kernel, or nil.
func Current() Kernel {
	if kernel := connected.Load(); kernel != nil {
		return *kernel
	}
	return nil
}
