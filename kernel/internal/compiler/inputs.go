package compiler

import (
	"go/ast"
	"go/token"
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
		if variable := d.variableOf(target); variable.isStorage() && target == rootOf(target) {
			replaced = append(replaced, variable)
		} else {
			read = append(read, d.references(target)...)
		}
	}
	return read, replaced
}
