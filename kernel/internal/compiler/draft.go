package compiler

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/gamenotes/gamenotes/kernel/internal/syntax"
)

// draft is a cell on its way through the compiler.
type draft struct {
	*Compiler
	source   Source
	importer Importer
	names    namespace // a copy, which the cell's declarations change
	notes    []string

	own         []*decl
	blankImport []string
	affected    map[string]bool // what depends on the cell's declarations
	redefines   bool

	body        *syntax.Tree
	steps       []*step
	groups      [][]*step // a partition of steps
	definitions []*definition
	final       map[string]*definition  // the last definition of each name
	early       map[*symbol]*definition // the variables that may be used before their definitions

	trees   map[*decl]*syntax.Tree
	mapKeys map[*ast.Ident]bool   // keys of literals that turned out not to be fields
	locals  map[token.Pos]*symbol // by where they are declared
	checked
}

func (c *Compiler) newDraft(source Source, importer Importer) (*draft, error) {
	cell, err := syntax.Split(source.Number, source.Text)
	if err != nil {
		return nil, err
	}
	d := &draft{
		Compiler: c, source: source, importer: importer, names: maps.Clone(c.names),
		trees: map[*decl]*syntax.Tree{}, mapKeys: map[*ast.Ident]bool{}, early: map[*symbol]*definition{},
		locals: map[token.Pos]*symbol{},
	}
	if d.body, err = cell.ParseBody(c.fset); err != nil {
		return nil, err
	}
	if err := d.findSteps(cell); err != nil {
		return nil, err
	}
	imported, err := d.enterImports(cell.Imports)
	if err != nil {
		return nil, err
	}
	declared, touched, err := d.enterDecls(cell.Decls)
	if err != nil {
		return nil, err
	}
	d.affected = d.invalidate(append(imported, declared...), append(touched, d.dropDeletedMethods(cell.IsProgram)...))
	var fresh []string
	for name := range d.final {
		if previous := d.names[name]; !previous.isVariable() || previous.pending {
			fresh = append(fresh, name)
		}
	}
	d.invalidate(fresh, nil)
	return d, nil
}

func (d *draft) invalidate(changed, touched []string) map[string]bool {
	hit := d.names.invalidate(changed, touched)
	for _, key := range slices.Concat(changed, slices.Collect(maps.Keys(hit))) {
		d.redefines = d.redefines || d.Compiler.names[key].decl != nil
	}
	return hit
}

// enterImports returns the keys whose meaning changed.
func (d *draft) enterImports(imports []syntax.Import) (changed []string, err error) {
	enter := func(key string, e entry) {
		if old := d.names[key]; old.pkg != e.pkg || old.object != e.object {
			d.names[key] = e
			changed = append(changed, key)
		}
	}
	for _, imported := range imports {
		if imported.Path == "C" {
			return nil, syntax.Fault(imported.At, "cells cannot use cgo; put the C code in a package and import that")
		}
		pkg, err := d.importer.Import(imported.Path)
		if err != nil {
			return nil, syntax.Fault(imported.At, fmt.Sprintf("cannot import %s: %v", imported.Path, err))
		}
		switch name := imported.Name; name {
		case "_":
			d.blankImport = append(d.blankImport, imported.Path)
		case ".":
			for _, name := range pkg.Scope().Names() {
				if token.IsExported(name) {
					enter(name, entry{object: pkg.Scope().Lookup(name)})
				}
			}
		default:
			if name == "" {
				name = pkg.Name()
			}
			enter(importKey(name), entry{pkg: pkg})
			enter(name, entry{})
			delete(d.names, name)
		}
	}
	return changed, nil
}

// enterDecls returns the keys whose meaning changed, and the types whose
// methods did.
func (d *draft) enterDecls(decls []syntax.Decl) (changed, touched []string, err error) {
	// Methods come last, so that their receivers are known.
	isMethod := func(decl syntax.Decl) bool { return decl.Receiver != "" }
	methods := slices.DeleteFunc(slices.Clone(decls), func(decl syntax.Decl) bool { return !isMethod(decl) })
	entered := map[string]bool{}
	for _, parsed := range append(slices.DeleteFunc(decls, isMethod), methods...) {
		declared := &decl{Decl: parsed, cellID: d.source.ID, writtenReceiver: parsed.Receiver}
		if err := d.resolveReceiver(declared); err != nil {
			return nil, nil, err
		}
		d.own = append(d.own, declared)
		same := !d.source.probing && d.unchanged(declared)
		for _, key := range declared.keys() {
			if entered[key] || d.final[key] != nil {
				return nil, nil, syntax.Fault(parsed.Source.Position(), key+" is declared twice in this cell")
			}
			entered[key] = true
			if e := d.names[key]; same {
				e.decl = declared
				d.names[key] = e
				continue
			}
			d.names[key] = entry{decl: declared, pending: true}
			changed = append(changed, key)
		}
		if !same && isMethod(parsed) {
			touched = append(touched, declared.Receiver)
		}
	}
	return changed, touched, nil
}

func (d *draft) unchanged(declared *decl) bool {
	keys := declared.keys()
	if len(keys) == 0 {
		return false
	}
	old := d.names[keys[0]].decl
	return old != nil && old.Same(declared.Decl) &&
		!slices.ContainsFunc(keys, func(key string) bool { return d.names[key].decl != old })
}

// resolveReceiver follows aliases to the type that a method belongs to.
func (d *draft) resolveReceiver(method *decl) error {
	for range len(d.names) + 1 { // aliases may form a cycle
		receiver := d.names[method.Receiver]
		switch {
		case method.Receiver == "":
			return nil
		case !receiver.is(token.TYPE):
			return syntax.Fault(method.Source.Position(),
				fmt.Sprintf("cannot declare a method of %s, which is not a type declared in this notebook", method.Receiver))
		case receiver.decl.AliasOf == "":
			return nil
		}
		method.Receiver = receiver.decl.AliasOf
	}
	return nil
}

// dropDeletedMethods removes the methods that are no longer in the notebook's
// source, and returns their types. A function that lingers does no harm, but a
// method changes which interfaces its type implements.
func (d *draft) dropDeletedMethods(isProgram bool) (touched []string) {
	for _, key := range d.names.sorted(func(e entry) bool { return e.isMethod() && !slices.Contains(d.own, e.decl) }) {
		method := d.names[key].decl
		now := decl{Decl: syntax.Decl{Receiver: method.writtenReceiver}}
		switch {
		case isProgram && slices.Contains(d.own, d.names[method.Receiver].decl): // a program is whole
		case d.source.ID != "" && method.cellID == d.source.ID:
			d.note("The method %s is no longer in this cell, and is removed.", key)
		case d.resolveReceiver(&now) != nil || now.Receiver != method.Receiver:
			d.note("The method %s is removed, since %s no longer names that type.", key, method.writtenReceiver)
		default:
			continue
		}
		delete(d.names, key)
		touched = append(touched, method.Receiver)
	}
	return touched
}

// packageNamed returns the package that a name stands for if nothing hides it.
func (d *draft) packageNamed(name string) (*types.Package, error) {
	if e, ok := d.names[importKey(name)]; ok {
		return e.pkg, nil
	}
	paths := d.importer.Predeclared(name)
	if len(paths) != 1 || d.lost[name] {
		return nil, nil
	}
	pkg, err := d.importer.Import(paths[0])
	if err == nil {
		d.names[importKey(name)] = entry{pkg: pkg}
	}
	return pkg, err
}
