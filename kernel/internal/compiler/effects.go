package compiler

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// inputs returns the storage that the cell may read before it has replaced its value.
func (d *draft) inputs() (inputs []*symbol) {
	settled := map[*symbol]bool{}
	for _, s := range d.steps {
		read, replaced := d.readsAndReplaces(s)
		unsettled := func(from *symbol) []*symbol {
			if settled[from] {
				return nil
			}
			return needs(from)
		}
		reached := reach(read, unsettled)
		inputs = append(inputs, slices.DeleteFunc(storageAmong(reached), func(storage *symbol) bool { return settled[storage] })...)
		for _, known := range replaced {
			settled[known] = true
		}
		for known := range reached {
			settled[known] = true
		}
	}
	return inputs
}

func (d *draft) readsAndReplaces(s *step) (read, replaced []*symbol) {
	for _, defined := range s.defines {
		replaced = append(replaced, defined.symbol.storage)
	}
	assignment, ok := s.node.(*ast.AssignStmt)
	if !ok || assignment.Tok != token.ASSIGN {
		return d.references(s.node), replaced
	}
	for _, value := range assignment.Rhs {
		read = append(read, d.references(value)...)
	}
	for _, target := range assignment.Lhs {
		if storage := d.storageOf(target); storage != nil && target == rootOf(target) {
			replaced = append(replaced, storage)
		} else {
			read = append(read, d.references(target)...)
		}
	}
	return read, replaced
}

// storageOf returns the storage of the notebook variable that an expression is, or is part of.
func (d *draft) storageOf(expr ast.Expr) *symbol {
	if sliced, ok := ast.Unparen(expr).(*ast.SliceExpr); ok {
		expr = sliced.X
	}
	if variable := d.symbolOf(d.info.Uses[rootOf(expr)]); variable != nil && variable.kind == token.VAR {
		return variable.storage
	}
	return nil
}

// altered returns the storage that some code assigns to, or hands out in a form that can be changed.
func (d *draft) altered(code ast.Node) (altered []*symbol) {
	for node := range ast.Preorder(code) {
		for _, target := range d.exposed(node) {
			if storage := d.storageOf(target); storage != nil {
				altered = append(altered, storage)
			}
		}
	}
	return altered
}

func (d *draft) exposed(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return node.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{node.X}
	case *ast.RangeStmt:
		return []ast.Expr{node.Key, node.Value}
	case *ast.UnaryExpr:
		if node.Op == token.AND {
			return []ast.Expr{node.X}
		}
	case *ast.CallExpr:
		return d.exposedBy(node)
	}
	return nil
}

func (d *draft) exposedBy(call *ast.CallExpr) (exposed []ast.Expr) {
	callee := d.callee(call)
	if callee != nil && (slices.Contains([]string{"len", "cap", "append", "Display"}, callee.Name()) || callee.Pkg() != nil && callee.Pkg().Path() == "fmt") {
		return nil
	}
	arguments := call.Args
	if call.Ellipsis.IsValid() { // a list of options, as a rule
		arguments = arguments[:len(arguments)-1]
	}
	for _, argument := range arguments {
		if isShared(d.info.TypeOf(argument)) {
			exposed = append(exposed, argument)
		}
	}
	selector, isSelector := call.Fun.(*ast.SelectorExpr)
	if method, ok := callee.(*types.Func); ok && isSelector && method.Signature().Recv() != nil && isShared(method.Signature().Recv().Type()) {
		exposed = append(exposed, selector.X)
	}
	return exposed
}

func isShared(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Slice:
		return true
	}
	return false
}
