package compiler

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/gamenotes/gamenotes/kernel/internal/mangle"
)

const importPrefix = mangle.Mark + "pkg"

// fragment is generated code and what it needs.
type fragment struct {
	text    string
	refs    []*symbol
	imports []string
}

// symbol is one version of a declaration.
type symbol struct {
	fragment
	serial int
	key    string
	kind   token.Token
	// keyword goes before the text, which came from origin.
	keyword string
	origin  token.Position
	// ref is how code refers to it, if not by its mangled name.
	ref         string
	predeclared bool

	methods  []*symbol // of a type
	storage  *symbol   // of a variable: itself, or the one that it is a view of
	madeWith []*symbol // of storage: what its value may hold

	source    string     // of a declaration, as the user wrote it
	writes    []write    // of a function
	shares    []*symbol  // what a variable's value, or a function's result, may share memory with
	addressed bool       // of a variable: a pointer or slice may refer to it
	code      []*symbol  // of storage: the functions that its value may hold
	changedBy *execution // of storage: the latest run of a cell that may have changed it

	// The Go compiler numbers the types declared inside functions, and the number
	// is part of a type's identity. A symbol keeps its numbers in every plugin.
	firstLocalType, localTypes int
}

func (c *Compiler) newSymbol(kind token.Token, key string) *symbol {
	made := &symbol{serial: len(c.bySerial), kind: kind, key: key}
	c.bySerial = append(c.bySerial, made)
	return made
}

// symbolOf returns the symbol of a top-level object or method of the notebook.
func (c *Compiler) symbolOf(object types.Object) *symbol {
	if function, ok := object.(*types.Func); ok {
		object = function.Origin()
	}
	return c.symbols[object]
}

// refer returns the generated name of an object that has a symbol.
func (f *fragment) refer(to *symbol, object types.Object) string {
	f.need(to)
	switch {
	case to.ref != "":
		return to.ref
	case object.Name() == "_":
		return "_"
	case to.kind == token.FUNC: // an exported one would be looked up by its name without the serial
		return mangle.FunctionPrefix + mangle.Name(object.Name(), to.serial)
	}
	return mangle.Name(object.Name(), to.serial)
}

func (f *fragment) need(needed *symbol) {
	if needed.predeclared {
		f.imports = append(f.imports, needed.imports...)
	} else if !slices.Contains(f.refs, needed) {
		f.refs = append(f.refs, needed)
	}
}

// qualify returns the generated name of a member of a package.
func (c *Compiler) qualify(f *fragment, path, name string) string {
	if !slices.Contains(f.imports, path) {
		f.imports = append(f.imports, path)
	}
	return c.importName(path) + "." + name
}

func (c *Compiler) importName(path string) string {
	if !slices.Contains(c.imports, path) {
		c.imports = append(c.imports, path)
	}
	return importPrefix + strconv.Itoa(slices.Index(c.imports, path))
}

// references returns the symbols that a node mentions.
func (d *draft) references(node ast.Node) []*symbol {
	var found fragment
	for inner := range ast.Preorder(node) {
		if ident, ok := inner.(*ast.Ident); ok {
			if mentioned := d.symbolOf(d.info.Uses[ident]); mentioned != nil {
				found.need(mentioned)
			}
		}
	}
	return found.refs
}

// reach returns the symbols that are reached from some by following edges.
func reach(from []*symbol, edges func(*symbol) []*symbol) map[*symbol]bool {
	reached := map[*symbol]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !reached[next] {
			reached[next] = true
			queue = append(queue, edges(next)...)
		}
	}
	return reached
}

// needs are the edges to all that must be compiled along with a symbol.
func needs(s *symbol) []*symbol { return slices.Concat(s.refs, s.methods) }

// calls are the edges that Go's rule for the order of initialisation follows.
func calls(s *symbol) []*symbol {
	if s.kind != token.FUNC {
		return nil
	}
	return s.refs
}
