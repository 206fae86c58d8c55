// Package cputime reads the clocks that count processor time.
package cputime

import (
	"time"

	"golang.org/x/sys/windows"
)

// Process returns the time that this process has used.
func Process() time.Duration {
	var created, ended, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &ended, &kernel, &user) // a failure reads 0
	ticks := func(t windows.Filetime) int64 { return int64(t.HighDateTime)<<32 | int64(t.LowDateTime) }
	return time.Duration(100 * (ticks(kernel) + ticks(user)))
}

// Thread is not measured on Windows, and returns 0.
func Thread() time.Duration { return 0 }
