package logic

import (
	"context"

	"github.com/gamenotes/gamenotes/games/logic/internal/outside"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// QBFBackend is a QBF solver that is installed separately, and found on PATH.
type QBFBackend struct{}

// DepQBF is the one back end for QBF. Its Debian package is depqbf.
var DepQBF QBFBackend

// String returns the name of the program.
func (QBFBackend) String() string { return "depqbf" }

// Solve is [SolveQBF] by the program, which is killed if ctx ends. Its verdict is
// taken on trust and has no witness, and the memory budget does not bind it.
func (b QBFBackend) Solve(ctx context.Context, q QBF) (QBFResult, error) {
	m := budget.Start(ctx)
	numbered, err := q.inOrder(&m) // the program sizes its tables by the highest number
	if err != nil {
		return QBFResult{}, err
	}
	if m.Err != nil {
		return QBFResult{Effort: m.Effort()}, m.Err
	}
	output, err := outside.Run(ctx, b.String(), numbered.QDIMACS(), outside.InputFile)
	return QBFResult{Verdict: output.Verdict, Effort: m.Effort()}, err
}
