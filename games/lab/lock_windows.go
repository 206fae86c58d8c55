package lab

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// claim reports false if another sweep holds the file. The byte locked lies far beyond
// its end, so that others can still read it.
func claim(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30})
	return !errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
