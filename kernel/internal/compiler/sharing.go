package compiler

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// This file finds the variables that may share memory, so that a change made through one
// name counts for the others.

func (s *symbol) isStorage() bool { return s != nil && s.storage == s }

// variableOf returns the variable that an expression is, or is part of: its storage, or a
// symbol that stands for a local one. It is nil if there is none.
func (d *draft) variableOf(expr ast.Expr) *symbol {
	name := rootOf(expr)
	if name == nil || name.Name == "_" {
		return nil
	}
	object, declaredAt := d.info.ObjectOf(name), name.Pos()
	if known := d.symbolOf(object); known != nil {
		return known.storage
	}
	if object != nil {
		if _, isVariable := object.(*types.Var); !isVariable || object.Pkg() != d.pkg {
			return nil
		}
		declaredAt = object.Pos()
	}
	if d.locals[declaredAt] == nil {
		d.locals[declaredAt] = &symbol{kind: token.VAR}
	}
	return d.locals[declaredAt]
}

// lenders returns the variables and functions whose memory a value may refer to.
func (d *draft) lenders(value ast.Expr) []*symbol {
	if t := d.info.TypeOf(value); t != nil && !d.holds(t, isReference) {
		return nil
	}
	return d.ownersOf(value)
}

// ownersOf is lenders for an operand whose address may be taken.
func (d *draft) ownersOf(expr ast.Expr) (owners []*symbol) {
	var parts []ast.Expr
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		if variable := d.variableOf(expr); variable != nil {
			return []*symbol{variable}
		}
	case *ast.SelectorExpr:
		return d.ownersOf(expr.X)
	case *ast.IndexExpr:
		return d.ownersOf(expr.X)
	case *ast.StarExpr:
		return d.ownersOf(expr.X)
	case *ast.TypeAssertExpr:
		return d.ownersOf(expr.X)
	case *ast.SliceExpr:
		return d.referredTo(expr.X)
	case *ast.UnaryExpr:
		return d.addressed(expr.X)
	case *ast.KeyValueExpr:
		parts = []ast.Expr{expr.Value}
	case *ast.CompositeLit:
		parts = expr.Elts
	case *ast.CallExpr: // a library is taken to return nothing of the notebook's
		if d.isNotebooks(expr) || !d.isRealCall(expr) {
			parts = expr.Args
		}
		if receiver, _ := d.receiverOf(expr); receiver != nil && d.isNotebooks(expr) {
			owners = d.referredTo(receiver)
		}
		if function := d.symbolOf(d.callee(expr)); function != nil && function.kind == token.FUNC {
			owners = append(owners, function)
		}
	}
	for _, part := range parts {
		owners = append(owners, d.lenders(part)...)
	}
	return owners
}

// referredTo is for an operand whose address is taken unless it is a reference already.
func (d *draft) referredTo(expr ast.Expr) []*symbol {
	if t := d.info.TypeOf(expr); t != nil && isReference(t) {
		return d.ownersOf(expr)
	}
	return d.addressed(expr)
}

// addressed is ownersOf, and notes that others may now see a variable being replaced.
func (d *draft) addressed(expr ast.Expr) []*symbol {
	if variable := d.variableOf(expr); variable != nil && !d.isIndirect(expr) {
		variable.addressed = true
	}
	return d.ownersOf(expr)
}

// returnedBy returns what the results of a declared function may share memory with.
func (d *draft) returnedBy(declaration ast.Decl) (lenders []*symbol) {
	function, ok := declaration.(*ast.FuncDecl)
	if !ok || function.Type.Results == nil {
		return nil
	}
	for _, result := range function.Type.Results.List {
		for _, name := range result.Names {
			lenders = append(lenders, d.lenders(name)...)
		}
	}
	for node := range ast.Preorder(function) {
		if statement, ok := node.(*ast.ReturnStmt); ok {
			for _, result := range statement.Results {
				lenders = append(lenders, d.lenders(result)...)
			}
		}
	}
	return lenders
}

// isIndirect reports whether an operand is reached through a pointer, map or slice.
func (d *draft) isIndirect(expr ast.Expr) bool {
	var outer ast.Expr
	switch expr := ast.Unparen(expr).(type) {
	case *ast.SelectorExpr:
		if t := d.info.TypeOf(expr.X); t != nil {
			if _, _, indirect := types.LookupFieldOrMethod(t, true, d.pkg, expr.Sel.Name); indirect {
				return true
			}
		}
		outer = expr.X
	case *ast.IndexExpr:
		outer = expr.X
	case *ast.StarExpr, *ast.SliceExpr:
		return true
	default:
		return false
	}
	t := d.info.TypeOf(outer)
	return t != nil && isReference(t) || d.isIndirect(outer)
}

// holds reports whether a type, or a part of it that the notebook can get at, passes a test.
func (d *draft) holds(t types.Type, test func(types.Type) bool) bool {
	seen := map[types.Type]bool{}
	for queue := []types.Type{t}; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if next == nil || seen[next] {
			continue
		}
		if seen[next] = true; test(next) {
			return true
		}
		switch inner := next.Underlying().(type) {
		case interface{ Elem() types.Type }:
			queue = append(queue, inner.Elem())
		case *types.Tuple:
			for variable := range inner.Variables() {
				queue = append(queue, variable.Type())
			}
		case *types.Struct:
			for field := range inner.Fields() {
				if field.Exported() || field.Pkg() == d.pkg {
					queue = append(queue, field.Type())
				}
			}
		}
	}
	return false
}

func isShared(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Slice:
		return true
	}
	return false
}

// isReference leaves out two interfaces that nearly every cell passes around, and none changes.
func isReference(t types.Type) bool {
	return isShared(t) || types.IsInterface(t) && !slices.Contains([]string{"error", "context.Context"}, t.String())
}

func isFunction(t types.Type) bool {
	_, ok := t.Underlying().(*types.Signature)
	return ok
}

// sharing is the storage that a cell may make share memory, beyond what does already.
type sharing map[*symbol][]*symbol

func (s sharing) edges(from *symbol) []*symbol { return slices.Concat(from.shares, s[from]) }

func (s sharing) storageBehind(variables ...*symbol) []*symbol {
	return storageAmong(reach(variables, s.edges))
}

// alteredBy returns the storage whose value some writes may change.
func alteredBy(writes []write) (altered []*symbol, joined sharing) {
	joined = sharing{}
	for _, w := range writes {
		for _, holder := range joined.storageBehind(w.variable) {
			for _, held := range joined.storageBehind(w.stores...) {
				if held != holder && !slices.Contains(joined.edges(holder), held) {
					joined[holder], joined[held] = append(joined[holder], held), append(joined[held], holder)
				}
			}
		}
	}
	for _, w := range writes {
		seen := []*symbol{w.variable}
		if !w.replaces || w.variable.addressed {
			seen = joined.storageBehind(w.variable)
		}
		altered = append(altered, slices.DeleteFunc(seen, func(storage *symbol) bool { return w.defines && storage == w.variable })...)
	}
	return altered, joined
}
