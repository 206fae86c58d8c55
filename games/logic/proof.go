package logic

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/logic/internal/cdcl"
	"github.com/gamenotes/gamenotes/internal/budget"
	"github.com/gamenotes/gamenotes/internal/input"
)

// Proof is a refutation by reverse unit propagation, with deletions (DRUP). Each
// clause that it adds follows from those before: with its literals taken as
// false, unit propagation meets a conflict. It ends with the empty clause.
type Proof []ProofStep

// ProofStep adds a clause, or deletes one that is no longer needed.
type ProofStep struct {
	Clause  Clause
	Deleted bool
}

// CertifySAT is [SolveSAT] with evidence either way: if f is unsatisfiable, the
// result has a Proof, which [Proof.Check] has accepted. The proof counts against
// the memory budget.
func CertifySAT(ctx context.Context, f CNF) (SATResult, error) {
	return solveSAT(ctx, f, func(d *denseCNF, m *budget.Meter) SATResult {
		const perStep, perLiteral = 64, 8
		var proof Proof
		engine := cdcl.New(m)
		engine.Log = func(clause []cdcl.Lit, deleted bool) {
			if m.Reserve(perStep + perLiteral*int64(len(clause))) {
				proof = append(proof, ProofStep{d.literals(clause), deleted})
			}
		}
		result := d.learn(engine, m)
		engine.Close()
		if result.Verdict == games.No && m.Err == nil {
			result.Proof = proof
			m.Fail(proof.check(f, m))
		}
		return result
	})
}

// DRUP returns the proof as the SAT competitions' checkers read it: a line to
// each step, as in DIMACS, with "d" before a deletion.
func (p Proof) DRUP() string {
	var text []byte
	for _, step := range p {
		if step.Deleted {
			text = append(text, "d "...)
		}
		text = appendList(text, step.Clause)
	}
	return string(text)
}

// String counts the steps.
func (p Proof) String() string { return fmt.Sprintf("a DRUP proof of %d steps", len(p)) }

// ParseDRUP reads a proof as text, with a step or a comment on each line.
func ParseDRUP(text string) (Proof, error) {
	var proof Proof
	var words []word
	number := 0
	for line := range strings.Lines(input.Clean(text)) {
		number++
		if words = appendWords(words[:0], line); len(words) == 0 || strings.EqualFold(words[0].text[:1], "c") {
			continue
		}
		step, err := parseStep(words, number)
		if err != nil {
			return nil, err
		}
		proof = append(proof, step)
	}
	if proof == nil {
		return nil, input.Errorf(max(number, 1), 0, "the text has no step of a proof")
	}
	return proof, nil
}

func parseStep(words []word, line int) (ProofStep, error) {
	step := ProofStep{Deleted: strings.EqualFold(words[0].text, "d")}
	if step.Deleted {
		words = words[1:]
	}
	for k, w := range words {
		if w.text == "0" && k == len(words)-1 {
			return step, nil
		}
		n, err := strconv.Atoi(w.text)
		if err != nil || hasNoVariable(Literal(n)) {
			return step, input.Errorf(line, w.column, "expected a literal, or 0 at the end of the line, found %.20q; a proof must be text, not binary", w.text)
		}
		step.Clause = append(step.Clause, Literal(n))
	}
	return step, input.Errorf(line, 0, "the step does not end with 0; is the file cut short?")
}
