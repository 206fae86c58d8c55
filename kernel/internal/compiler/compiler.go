// Package compiler turns cells into Go source, and remembers what they declared.
//
// A cell is type-checked against the notebook's names, together with any earlier
// declarations that it needs and that a redefinition has left pending. Checked
// declarations become symbols: text in which every top-level name is replaced by
// that of one version (see package mangle). The source of a plugin is the cell's
// statements and the symbols that they reach.
package compiler

import (
	"go/token"
	"go/types"

	"github.com/gamenotes/gamenotes/kernel/internal/syntax"
)

// Importer supplies packages.
type Importer interface {
	types.Importer
	// Predeclared returns the paths of the packages that a name could stand for
	// without an import. It does if there is just one.
	Predeclared(name string) []string
}

// Source is a cell to compile.
type Source struct {
	Number int // for positions; equal texts have equal numbers
	Text   string
	// ID is the front end's name for the cell, which stays when the text is
	// edited. It may be empty.
	ID string

	probing bool // check even the declarations that are unchanged
}

// Compiler holds the declarations of one notebook. It is not safe for
// concurrent use.
type Compiler struct {
	interruptible bool

	fset   *token.FileSet
	pkg    *types.Package
	names  namespace
	lost   map[string]bool
	forgot bool // something has been forgotten since the last commit

	symbols    map[types.Object]*symbol
	bySerial   []*symbol
	localTypes int
	executions int
	imports    []string // generated code names a package by its index here
	plugins    map[[32]byte]string
	closures   map[place][]*symbol // what the function literals in cells' statements refer to
}

// New returns a compiler for an empty notebook. Interruptible code polls for
// interrupts and survives a panic in a goroutine; other code is ordinary Go.
func New(interruptible bool) *Compiler {
	c := &Compiler{
		interruptible: interruptible,
		fset:          token.NewFileSet(),
		pkg:           types.NewPackage("main", syntax.PackageName),
		symbols:       map[types.Object]*symbol{},
		plugins:       map[[32]byte]string{},
		closures:      map[place][]*symbol{},
	}
	c.Reset()
	return c
}

// Reset forgets all declarations, imports and variables.
func (c *Compiler) Reset() { c.names, c.lost = namespace{}, map[string]bool{} }

// Plan is a compiled cell. It has no effect until [Compiler.Commit].
type Plan struct {
	// Notes are for the user, and may hold positions.
	Notes []string

	code        fragment // the cell's statements; empty if it has none
	closures    map[int][]*symbol
	number      int
	names       namespace
	definitions []*definition
	origins     []origin
	redefines   bool
	execution   *execution
}

// Runs reports whether the cell has anything to run.
func (p *Plan) Runs() bool { return p.code.text != "" }

// Compile checks a cell and generates its code. Faults in the cell come as a
// [go/scanner.ErrorList].
func (c *Compiler) Compile(source Source, importer Importer) (*Plan, error) {
	d, err := c.newDraft(source, importer)
	if err != nil {
		return nil, err
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	if err := d.refusal(); err != nil {
		return nil, err
	}
	d.noteSurprises()
	return d.generate(), nil
}

// Commit makes a cell's declarations part of the notebook, and those of its
// variables whose definitions were reached, given in the order reached. For any
// other variable the name keeps what it had.
func (c *Compiler) Commit(plan *Plan, reached []int) {
	c.names, c.forgot = plan.names, false
	var storage []*symbol
	for _, n := range reached {
		defined := plan.definitions[n]
		c.names[defined.name], defined.wasReached = defined.entry, true
		delete(c.lost, defined.name)
		storage = append(storage, defined.symbol.storage)
	}
	plan.execution.record(storage)
	for _, origin := range plan.origins {
		if origin.defined == nil || origin.defined.wasReached {
			origin.record()
		}
	}
	var unmet []string
	for _, defined := range plan.definitions {
		if held := c.names[defined.name]; defined.isFinal && c.symbols[held.object] != defined.symbol {
			unmet = append(unmet, defined.name)
		}
	}
	c.names.invalidate(unmet, nil)
}

// CommitAll is Commit for a cell that ran, or will run, to its end.
func (c *Compiler) CommitAll(plan *Plan) {
	reached := make([]int, len(plan.definitions))
	for n := range reached {
		reached[n] = n
	}
	c.Commit(plan, reached)
}

// LoseVariables forgets the notebook's variables, and returns their names.
func (c *Compiler) LoseVariables() []string {
	lost := c.names.sorted(entry.isVariable)
	for _, name := range lost {
		delete(c.names, name)
		c.lost[name] = true
	}
	c.names.invalidate(lost, nil)
	return lost
}
