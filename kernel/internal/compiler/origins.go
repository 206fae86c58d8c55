package compiler

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// origin is a step that puts a value into a variable, and what the step mentions.
// It stands in where the worker cannot look: inside closures, for one.
type origin struct {
	storage  *symbol
	mentions []*symbol
	replaces bool        // the value that was there
	defined  *definition // if that is how
}

func (d *draft) findOrigins() (origins []origin) {
	for _, s := range d.steps {
		for i, name := range s.left {
			if defined := s.defines[name]; defined != nil {
				origins = append(origins, origin{storage: defined.symbol.storage, mentions: d.sourcesOf(i, s.right), replaces: true, defined: defined})
			}
		}
		for node := range ast.Preorder(s.node) {
			targets, values := d.stores(node)
			for i, target := range targets {
				root := rootOf(target)
				if variable := d.symbolOf(d.info.Uses[root]); variable != nil && variable.kind == token.VAR {
					origins = append(origins, origin{storage: variable.storage, mentions: d.sourcesOf(i, values), replaces: node == s.node && target == root})
				}
			}
		}
	}
	return origins
}

// sourcesOf returns what the ith value on the right of an assignment mentions.
func (d *draft) sourcesOf(i int, right []ast.Expr) []*symbol {
	if len(right) == 0 {
		return nil
	}
	return d.references(right[min(i, len(right)-1)])
}

// stores returns the two sides of an assignment. A method that is given
// arguments counts as storing them in its receiver.
func (d *draft) stores(node ast.Node) (targets, values []ast.Expr) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return node.Lhs, node.Rhs
	case *ast.CallExpr:
		selector, isSelector := node.Fun.(*ast.SelectorExpr)
		if _, isMethod := d.callee(node).(*types.Func); isSelector && isMethod {
			return slices.Repeat([]ast.Expr{selector}, len(node.Args)), node.Args
		}
	}
	return nil, nil
}

// rootOf returns x for x, x.f, x[i], x[i:j] and *x, and nil for anything else.
func rootOf(expr ast.Expr) *ast.Ident {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return expr
	case *ast.SelectorExpr:
		return rootOf(expr.X)
	case *ast.IndexExpr:
		return rootOf(expr.X)
	case *ast.SliceExpr:
		return rootOf(expr.X)
	case *ast.StarExpr:
		return rootOf(expr.X)
	}
	return nil
}

// record notes the functions and types that a variable's value was made with.
func (o origin) record() {
	var madeWith fragment
	if !o.replaces {
		madeWith.refs = slices.Clone(o.storage.madeWith)
	}
	for _, mentioned := range o.mentions {
		switch {
		case mentioned.kind == token.FUNC, mentioned.kind == token.TYPE:
			madeWith.need(mentioned)
		case mentioned.kind == token.VAR && mentioned.storage != o.storage:
			for _, inherited := range mentioned.storage.madeWith {
				madeWith.need(inherited)
			}
		}
	}
	o.storage.madeWith = madeWith.refs
}
