package compiler

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/gamenotes/gamenotes/kernel/internal/mangle"
	"github.com/gamenotes/gamenotes/kernel/internal/syntax"
)

// generate makes symbols of the checked declarations, and code of the steps.
func (d *draft) generate() *Plan {
	made := map[*decl]*symbol{}
	for _, unit := range d.units {
		made[unit] = d.declareUnit(unit)
	}
	// All names are settled before any code is written, since code refers forwards.
	for _, unit := range d.units {
		switch {
		case unit.Kind == token.VAR:
			d.writeView(unit, made[unit])
		case unit.Receiver != "" && len(unit.keys()) > 0:
			receiver := d.symbols[d.names[unit.Receiver].object]
			receiver.methods = append(receiver.methods, made[unit])
		}
	}
	d.assignStorage()
	for _, unit := range d.units {
		if unit.Kind != token.VAR {
			declaration := d.trees[unit].File.Decls[0]
			made[unit].refs, made[unit].writes, made[unit].shares = d.references(declaration), d.writes(declaration), d.returnedBy(declaration)
		}
	}
	d.orderSteps()
	d.findEarlyUses()
	for early := range d.early {
		early.text += "; var " + readyFlag(early) + " bool"
	}
	for _, unit := range d.units {
		if unit.Kind != token.VAR {
			d.writeUnit(unit, made[unit])
		}
	}
	d.moveUnchanged()
	plan := &Plan{
		Notes: d.notes, names: d.names, definitions: d.definitions, origins: d.findOrigins(),
		number: d.source.Number, redefines: d.redefines || d.forgot,
	}
	plan.code, plan.closures = d.writeSteps()
	plan.execution = d.newExecution(plan)
	return plan
}

// readyFlag names the variable that says whether another has been given a value.
func readyFlag(storage *symbol) string { return storage.ref + "ready" }

// declareUnit gives a checked declaration its symbol and its entries.
func (d *draft) declareUnit(unit *decl) *symbol {
	tree, keys := d.trees[unit], unit.keys()
	made := d.newSymbol(unit.Kind, "")
	made.keyword, made.origin, made.source = unit.Keyword(), unit.Source.Position(), unit.Source.Text
	if unit.Receiver != "" {
		made.ref = unit.Names[0]
	}
	uses := d.usesOf(tree)
	for _, name := range tree.Declared() {
		object, key := d.info.Defs[name], name.Name
		d.symbols[object] = made
		if unit.Receiver != "" && len(keys) > 0 {
			key = keys[0]
		}
		if previous := d.names[key]; previous.decl == unit {
			if unit.Kind == token.VAR {
				made.storage = d.symbols[previous.object].storage
			}
			made.key = key
			d.names[key] = entry{decl: unit, object: object, uses: uses}
		}
	}
	return made
}

// usesOf returns the keys that a declaration depends on. Predeclared names are
// among them, since a later cell may declare one.
func (d *draft) usesOf(tree *syntax.Tree) []string {
	var uses []string
	for _, mention := range tree.Mentions(tree.File.Decls[0]) {
		key := mention.Ident.Name
		if _, isPackage := d.info.Uses[mention.Ident].(*types.PkgName); isPackage {
			if _, imported := d.names[importKey(key)]; !imported {
				continue // a generated name
			}
			key = importKey(key)
		}
		if (mention.KeyOf == nil || d.mapKeys[mention.Ident]) && !slices.Contains(uses, key) {
			uses = append(uses, key)
		}
	}
	return uses
}

func (d *draft) writeUnit(unit *decl, made *symbol) {
	tree := d.trees[unit]
	r := d.newRewriter(tree, &made.fragment)
	r.owner = made
	r.recursive = reach(calls(made), calls)[made]
	made.text = r.span(tree.From, tree.To, r.children(tree.File.Decls[0]))
	if function, ok := tree.File.Decls[0].(*ast.FuncDecl); ok && function.Body == nil {
		made.text += fmt.Sprintf(" { panic(%q) }", function.Name.Name+" was declared without a body")
	}
	made.firstLocalType, made.localTypes = d.localTypes, r.localTypeCount
	d.localTypes += r.localTypeCount
}

// moveUnchanged makes the positions in an unchanged declaration those of this cell.
func (d *draft) moveUnchanged() {
	for _, unit := range d.own {
		for _, key := range unit.keys() {
			if old := d.Compiler.names[key].decl; old != nil && old.Source.Text == unit.Source.Text {
				d.symbols[d.names[key].object].origin = unit.Source.Position()
			}
		}
	}
}

// writeView lets code see a variable's storage as the new version of its type.
func (d *draft) writeView(unit *decl, view *symbol) {
	name := mangle.Mark + "view" + strconv.Itoa(view.serial)
	spelled, _ := d.spell(d.names[unit.Names[0]].object.Type(), &view.fragment, nil)
	view.keyword, view.text = "type ", name+" = "+spelled
	view.need(view.storage)
	view.ref = fmt.Sprintf("(*(*%s)(%s(&%s)))", name, d.qualify(&view.fragment, "unsafe", "Pointer"), view.storage.ref)
}

// assignStorage gives each definition a variable. One whose name last had the
// same type keeps that storage, so functions and closures see the new value.
func (d *draft) assignStorage() {
	latest := map[string]entry{}
	for _, defined := range d.definitions {
		previous, ok := latest[defined.name]
		if !ok {
			previous = d.names[defined.name]
		}
		t := d.typeOf(defined)
		if previous.isVariable() && !previous.pending && types.Identical(previous.object.Type(), t) {
			defined.symbol = d.symbols[previous.object]
		} else {
			made := d.newSymbol(token.VAR, defined.name)
			made.keyword, made.storage = "var ", made
			made.origin, made.ref = d.body.Position(defined.ident.Pos()), mangle.StoragePrefix+strconv.Itoa(made.serial)
			defined.symbol, defined.isNew = made, true
		}
		defined.entry = d.variableEntry(defined)
		d.symbols[d.info.Defs[defined.ident]], d.symbols[defined.entry.object] = defined.symbol, defined.symbol
		latest[defined.name] = defined.entry
	}
	for _, s := range d.steps {
		for i, name := range s.left {
			if defined := s.defines[name]; defined != nil && defined.isNew {
				d.writeStorage(defined, s, i)
			}
		}
	}
}

// writeStorage declares the variable that is the ith on the left of a step.
func (d *draft) writeStorage(defined *definition, s *step, i int) {
	made := defined.symbol
	if spelled, ok := d.spell(d.typeOf(defined), &made.fragment, nil); ok {
		made.text = made.ref + " " + spelled
		return
	}
	// The type is private to some package, so the declaration repeats the
	// expression. Package goobj sees to it that this copy never runs.
	made.fragment = fragment{}
	r := d.newRewriter(d.body, &made.fragment)
	if len(s.left) == len(s.right) {
		made.text = made.ref + " = " + r.render(s.right[i])
		return
	}
	left := slices.Repeat([]string{"_"}, len(s.left))
	left[i] = made.ref
	made.text = commas(left) + " = " + r.render(s.right[0])
}

// variableEntry returns the entry of a defined variable. Its declaration, with
// the type in the user's names, is what gets checked if those change meaning.
func (d *draft) variableEntry(defined *definition) entry {
	t, at := d.typeOf(defined), d.body.Position(defined.ident.Pos())
	spelled, uses := d.spellAsUser(t)
	return entry{
		object: types.NewVar(defined.ident.Pos(), d.pkg, defined.name, t),
		uses:   uses,
		decl: &decl{Decl: syntax.Decl{
			Kind: token.VAR, Names: []string{defined.name},
			Source: syntax.Snippet{Cell: d.source.Number, Line: at.Line, Column: at.Column, Text: defined.name + " " + spelled},
		}},
	}
}
