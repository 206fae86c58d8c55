// Package outside runs solvers that are programs of their own.
package outside

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// The files in the folder that a program is run in, for its arguments to name.
const (
	InputFile  = "input"
	ResultFile = "result"
)

// Output is what a solver said.
type Output struct {
	Verdict games.Verdict // yes or no
	Printed string        // on standard output
	Result  string        // in ResultFile, if it wrote that
}

// Run runs a program from PATH in a temporary folder that holds input as
// InputFile. The program's Debian package has its name, and it exits with 10 for
// yes and 20 for no, as in the SAT competitions. If ctx ends first, the program
// is killed and the error is [games.ErrUnknown].
func Run(ctx context.Context, program, input string, args ...string) (Output, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return Output{}, fmt.Errorf("%w; install it, as with `apt install %s` on Debian or Ubuntu, or use the built-in solver", err, program)
	}
	folder, err := os.MkdirTemp("", "gamenotes-"+program)
	if err != nil {
		return Output{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := os.WriteFile(filepath.Join(folder, InputFile), []byte(input), 0o600); err != nil {
		return Output{}, err
	}
	var printed, complaints bytes.Buffer
	command := exec.CommandContext(ctx, path, args...)
	command.Dir, command.Stdout, command.Stderr = folder, &printed, &complaints
	command.WaitDelay = time.Second // a wrapper script's child may keep the pipes open
	err = command.Run()
	const yes, no = 10, 20
	code := command.ProcessState.ExitCode()
	switch {
	case code == yes || code == no:
	case ctx.Err() != nil:
		return Output{}, budget.Interrupted(ctx)
	case err == nil:
		return Output{}, fmt.Errorf("%w: %s gave no answer", games.ErrUnknown, program)
	default:
		return Output{}, fmt.Errorf("%s failed: %w: %.300s", program, err, strings.TrimSpace(complaints.String()))
	}
	result, err := os.ReadFile(filepath.Join(folder, ResultFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Output{}, err
	}
	return Output{games.VerdictOf(code == yes), printed.String(), string(result)}, nil
}
