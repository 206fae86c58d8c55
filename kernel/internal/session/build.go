package session

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/gamenotes/gamenotes/kernel/internal/compiler"
)

// Build compiles cells into one ordinary program at path, and runs none of them.
// It must be all that the session is used for. Output gets notes and progress.
func (s *Session) Build(ctx context.Context, cells []string, path string, output Output) error {
	s.setOutput(output)
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if err := s.Ready(ctx, s.progress); err != nil {
		return err
	}
	s.compiler = compiler.New(false)
	program := s.compiler.NewProgram(s.library.Renderer)
	for i, code := range cells {
		plan, _, err := s.compile(ctx, Cell{Code: code, Count: i + 1}, programTarget{program, s})
		if err != nil {
			return s.failureOf(ctx, err)
		}
		program.Add(plan)
	}
	return s.link(ctx, program, path)
}

func (s *Session) link(ctx context.Context, program *compiler.Program, path string) error {
	defer s.progress("")
	source, imports := program.Source()
	if err := s.toolchain.Program(ctx, source, imports, path, s.slowProgress("Compiling")); err != nil {
		return s.failureOf(ctx, toolError{err})
	}
	return nil
}

// buildExcerpt makes a program of the running cell, and returns what went wrong, or "".
func (s *Session) buildExcerpt(ctx context.Context, plan *compiler.Plan, path string) string {
	if err := s.link(ctx, s.compiler.Excerpt(plan, s.library.Renderer), path); err != nil {
		return err.Error()
	}
	return ""
}

type programTarget struct {
	*compiler.Program
	session *Session
}

func (t programTarget) chdir(dir string) error {
	// Later imports start from there, unless the program has yet to create it.
	if resolved, err := resolveDir(t.session.dir, dir); err == nil {
		t.session.dir = resolved
		if dir == "" || strings.HasPrefix(dir, "~") {
			dir = resolved
		}
	}
	t.Chdir(dir)
	return nil
}

func (t programTarget) shell(_ context.Context, line string) error {
	t.Shell(line)
	return nil
}

func (programTarget) reset() error { return nil }
