// Package cli is the gamenotes command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gamenotes/gamenotes/internal/host"
)

// Main runs the command and returns its exit code. source is the module's files.
func Main(source fs.FS, args []string) int {
	root := &cobra.Command{
		Use:           "gamenotes",
		Short:         "Build, solve and reduce games, in a Go notebook or from the shell",
		Version:       host.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(labCommand(source), installCommand(source), runCommand(source), buildCommand(source), kernelCommand(source))
	root.AddCommand(gameCommands()...)
	root.SetArgs(args)

	// A first Ctrl-C ends the work in good order, and a second at once. To the
	// kernel, though, that signal means "interrupt the cell".
	signals := []os.Signal{syscall.SIGTERM, syscall.SIGHUP}
	if len(args) == 0 || args[0] != "kernel" {
		signals = append(signals, os.Interrupt)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	context.AfterFunc(ctx, stop)

	err := root.ExecuteContext(ctx)
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	if err != nil {
		fmt.Fprintln(root.ErrOrStderr(), "gamenotes:", err)
		return 1
	}
	return 0
}
