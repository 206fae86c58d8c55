//go:build unix

// Package cputime reads the clocks that count processor time.
package cputime

import (
	"time"

	"golang.org/x/sys/unix"
)

// Process returns the time that this process, and the children that it has waited for, have used.
func Process() time.Duration {
	var children unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_CHILDREN, &children) // it fails only on a bad argument
	return read(unix.CLOCK_PROCESS_CPUTIME_ID) + time.Duration(children.Utime.Nano()+children.Stime.Nano())
}

// Thread returns the time that the calling thread has used.
func Thread() time.Duration { return read(unix.CLOCK_THREAD_CPUTIME_ID) }

func read(clock int32) time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(clock, &now) // a missing clock reads 0
	return time.Duration(now.Nano())
}
