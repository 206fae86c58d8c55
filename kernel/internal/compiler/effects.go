package compiler

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// write is a change that some code may make. Where the source leaves a doubt there is one,
// since a missed write would let a stored result stand for other code.
type write struct {
	variable *symbol
	replaces bool      // the variable itself changes, and nothing that it refers to
	defines  bool      // which counts only if the cell gets that far
	stores   []*symbol // what the new value may share memory with
	code     *symbol   // the functions that the new value may hold
}

// writes returns what some code assigns to, or hands out in a form that can be changed.
func (d *draft) writes(code ast.Node) (writes []write) {
	for node := range ast.Preorder(code) {
		for _, w := range slices.Concat(d.assignedBy(node), d.exposedBy(node)) {
			if w.variable == nil {
				continue
			}
			if !w.variable.isStorage() {
				w.variable.shares = append(w.variable.shares, w.stores...)
			}
			if w.variable.isStorage() || !w.replaces {
				writes = append(writes, w)
			}
		}
	}
	return writes
}

func (d *draft) assignedBy(node ast.Node) (writes []write) {
	var targets, values []ast.Expr
	switch node := node.(type) {
	case *ast.AssignStmt:
		targets, values = node.Lhs, node.Rhs
	case *ast.ValueSpec:
		for _, name := range node.Names {
			targets, values = append(targets, name), node.Values
		}
	case *ast.IncDecStmt:
		targets = []ast.Expr{node.X}
	case *ast.RangeStmt:
		targets, values = []ast.Expr{node.Key, node.Value}, []ast.Expr{node.X}
	}
	for i, target := range targets {
		w := write{variable: d.variableOf(target), replaces: !d.isIndirect(target)}
		if name, ok := target.(*ast.Ident); ok {
			w.defines = d.info.Defs[name] != nil
		}
		if t := d.info.TypeOf(target); len(values) > 0 {
			value := values[min(i, len(values)-1)]
			if t == nil || d.holds(t, isReference) { // a type switch gives its variable no one type
				w.stores = d.lenders(value)
			}
			if w.variable.isStorage() && d.holds(t, isFunction) {
				w.code = &symbol{kind: token.FUNC, fragment: fragment{refs: d.references(value)}, writes: d.writes(value)}
			}
		}
		writes = append(writes, w)
	}
	return writes
}

func (d *draft) exposedBy(node ast.Node) (writes []write) {
	switch node := node.(type) {
	case *ast.UnaryExpr:
		if variable := d.variableOf(node.X); node.Op == token.AND && variable.isStorage() {
			return []write{{variable: variable, replaces: !d.isIndirect(node.X)}}
		}
	case *ast.CallExpr:
		var exposed []*symbol
		for _, operand := range d.changeable(node) {
			exposed = append(exposed, d.ownersOf(operand)...)
		}
		for _, variable := range exposed {
			w := write{variable: variable}
			if d.isNotebooks(node) { // it may keep one operand in another
				w.stores = exposed
			}
			writes = append(writes, w)
		}
	}
	return writes
}

// changeable returns the operands that a call may change. A library is taken to change only
// the pointers, maps and slices that it is given, and not what lies inside other values.
func (d *draft) changeable(call *ast.CallExpr) (operands []ast.Expr) {
	callee := d.callee(call)
	if d.info.Types[call.Fun].IsType() || callee != nil && !d.isNotebooks(call) &&
		(slices.Contains([]string{"len", "cap", "append", "Display"}, callee.Name()) || callee.Pkg() != nil && callee.Pkg().Path() == "fmt") {
		return nil
	}
	canChange := func(t types.Type) bool { return t != nil && isShared(t) }
	arguments := call.Args
	if d.isNotebooks(call) {
		canChange = func(t types.Type) bool { return d.holds(t, isReference) }
	} else if call.Ellipsis.IsValid() { // a list of options, as a rule
		arguments = arguments[:len(arguments)-1]
	}
	for _, argument := range arguments {
		if canChange(d.info.TypeOf(argument)) {
			operands = append(operands, argument)
		}
	}
	if receiver, t := d.receiverOf(call); canChange(t) {
		operands = append(operands, receiver)
	}
	return operands
}

// receiverOf returns x for a call x.m(), and the type that the method takes it as.
func (d *draft) receiverOf(call *ast.CallExpr) (ast.Expr, types.Type) {
	selector, isSelector := call.Fun.(*ast.SelectorExpr)
	if method, ok := d.callee(call).(*types.Func); ok && isSelector && method.Signature().Recv() != nil {
		return selector.X, method.Signature().Recv().Type()
	}
	return nil, nil
}

// isNotebooks reports whether a call names a function, method or variable of the notebook.
func (d *draft) isNotebooks(call *ast.CallExpr) bool {
	callee := d.callee(call)
	known := d.symbolOf(callee)
	return callee != nil && callee.Pkg() == d.pkg && (known == nil || !known.predeclared) && callee.Name() != "Display"
}
