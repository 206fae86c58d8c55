//go:build unix

package lab

import (
	"errors"
	"os"
	"syscall"
)

// claim reports false if another sweep holds the file. Some file systems have no locks.
func claim(file *os.File) bool {
	return !errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
