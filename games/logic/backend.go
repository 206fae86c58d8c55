package logic

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/games/logic/internal/outside"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// Backend is a SAT solver that is installed separately, and found on PATH.
type Backend struct {
	program string
	args    []string
}

// The back ends. Their Debian packages are cadical and minisat.
var (
	CaDiCaL = Backend{"cadical", []string{"-q", outside.InputFile}}
	MiniSat = Backend{"minisat", []string{"-verb=0", outside.InputFile, outside.ResultFile}}
)

// String returns the name of the program.
func (b Backend) String() string { return b.program }

// Solve is [SolveSAT] by the program, which is killed if ctx ends. Its model is
// checked, but its no is taken on trust, and the memory budget does not bind it.
func (b Backend) Solve(ctx context.Context, f CNF) (SATResult, error) {
	if b.program == "" {
		return SATResult{}, errors.New("the zero Backend is no solver; use logic.CaDiCaL or logic.MiniSat")
	}
	return solveSAT(ctx, f, func(d *denseCNF, m *budget.Meter) SATResult {
		output, err := outside.Run(ctx, b.program, d.dimacs(m), b.args...)
		if m.Fail(err); output.Verdict != games.Yes {
			return d.found(b.program, nil)
		}
		values, err := readModel(output, len(d.variables))
		if err != nil {
			m.Fail(fmt.Errorf("%s: %w", b.program, err))
			return SATResult{}
		}
		return d.found(b.program, func(l cdcl.Lit) bool { return values[l.Var()] == l.Positive() })
	})
}

// dimacs uses the dense numbers, since the programs size tables by the highest.
func (d *denseCNF) dimacs(m *budget.Meter) string {
	text := fmt.Appendf(nil, "p cnf %d %d\n", len(d.variables), d.size())
	var clause Clause
	for j := 0; j < d.size() && live(m, j); j++ {
		clause = clause[:0]
		for _, l := range d.clause(j) {
			clause = append(clause, Variable(l.Var()+1).Literal(l.Positive()))
		}
		text = appendList(text, clause)
	}
	return string(text)
}

// readModel reads the competitions' lines that start with "v", and MiniSat's file.
func readModel(output outside.Output, variables int) ([]bool, error) {
	words := strings.Fields(strings.TrimPrefix(output.Result, "SAT"))
	for line := range strings.Lines(output.Printed) {
		if rest, ok := strings.CutPrefix(line, "v "); ok {
			words = append(words, strings.Fields(rest)...)
		}
	}
	values := make([]bool, variables)
	for _, text := range words {
		n, err := strconv.Atoi(text)
		if err != nil || n > variables || n < -variables {
			return nil, fmt.Errorf("its model has %.20q, which is no literal of the formula", text)
		}
		if n > 0 {
			values[n-1] = true
		}
	}
	return values, nil
}
