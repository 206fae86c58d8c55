// Package api holds the exported API to its record in api.txt.
package api

import (
	"flag"
	"fmt"
	"go/ast"
	"go/doc"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/internal/testenv"
)

var update = flag.Bool("update", false, "add what is new to api.txt")

const (
	module = "github.com/gamenotes/gamenotes/"
	root   = "../.."
)

// public returns the packages that users can import.
func public(t *testing.T) (packages []*types.Package) {
	archives := map[string]string{}
	for line := range strings.Lines(testenv.Run(t, root, "go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./games/...", "./viz/...", "./kernel/...")) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), " ")
		archives[path] = archive
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(archives[path]) })
	for _, path := range slices.Sorted(maps.Keys(archives)) {
		if strings.HasPrefix(path, module) && !strings.Contains(path, "/internal") && archives[path] != "" {
			pkg, err := compiled.Import(path)
			testenv.Must(t, err)
			packages = append(packages, pkg)
		}
	}
	return packages
}

// features returns a line for each thing in a package that a program can depend on.
func features(pkg *types.Package) (lines []string) {
	spell := func(t types.Type) string {
		return types.TypeString(unnamed(t), func(other *types.Package) string {
			if other == pkg {
				return ""
			}
			if strings.Contains(other.Path(), "/internal") {
				return strings.TrimPrefix(other.Path(), module)
			}
			return other.Name()
		})
	}
	var aliases []string
	for _, name := range pkg.Scope().Names() {
		if alias, ok := pkg.Scope().Lookup(name).Type().(*types.Alias); ok && alias.Obj().Exported() && strings.Contains(spell(alias.Rhs()), "internal/") {
			aliases = append(aliases, spell(alias.Rhs()), alias.Obj().Name())
		}
	}
	add := func(format string, args ...any) {
		lines = append(lines, strings.TrimPrefix(pkg.Path(), module)+": "+strings.NewReplacer(aliases...).Replace(fmt.Sprintf(format, args...)))
	}
	for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			add("const %s %s = %s", name, spell(object.Type()), object.Val().ExactString())
		case *types.Var:
			add("var %s %s", name, spell(object.Type()))
		case *types.Func:
			add("func %s%s%s", name, parameters(object.Signature().TypeParams(), spell), strings.TrimPrefix(spell(object.Type()), "func"))
		case *types.TypeName:
			for _, line := range typeFeatures(object, spell) {
				add("%s", line)
			}
		}
	}
	return lines
}

func parameters(list *types.TypeParamList, spell func(types.Type) string) string {
	var all []string
	for parameter := range list.TypeParams() {
		all = append(all, parameter.Obj().Name()+" "+spell(parameter.Constraint()))
	}
	if len(all) == 0 {
		return ""
	}
	return "[" + strings.Join(all, ", ") + "]"
}

// unnamed drops the names of a function's parameters, which no caller depends on.
func unnamed(t types.Type) types.Type {
	signature, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for v := range tuple.Variables() {
			variables = append(variables, types.NewParam(token.NoPos, nil, "", unnamed(v.Type())))
		}
		return types.NewTuple(variables...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(signature.Params()), strip(signature.Results()), signature.Variadic())
}

func typeFeatures(object *types.TypeName, spell func(types.Type) string) (lines []string) {
	name := object.Name()
	named, ok := object.Type().(*types.Named)
	if !ok {
		// An alias is how users name an internal type, whose features are then public.
		if named, ok = types.Unalias(object.Type()).(*types.Named); !ok || !strings.Contains(named.Obj().Pkg().Path(), "/internal") {
			return []string{"type " + name + " = " + spell(types.Unalias(object.Type()))}
		}
	}
	kind := spell(named.Underlying())
	switch shape := named.Underlying().(type) {
	case *types.Struct:
		kind, lines = "struct", fields(name, shape, spell)
		if named.TypeParams() == nil && types.Comparable(named) {
			lines = append(lines, "type "+name+" is comparable")
		}
	case *types.Interface: // its line changes with any new method, which would break those who implement it
		if shape.IsMethodSet() {
			kind = fmt.Sprintf("interface of %d methods", shape.NumMethods())
		}
	case *types.Signature:
		if strings.Contains(kind, "(*") && shape.Params().Len() == 1 && shape.Results().Len() == 0 && !isExported(shape.Params().At(0).Type()) {
			kind = "option"
		}
	}
	lines = append(lines, "type "+name+parameters(named.TypeParams(), spell)+" "+kind)
	onValue := types.NewMethodSet(named)
	methods := types.NewMethodSet(types.NewPointer(named))
	if types.IsInterface(named) {
		methods = onValue
	}
	for method := range methods.Methods() {
		if receiver := name; method.Obj().Exported() {
			if onValue.Lookup(nil, method.Obj().Name()) == nil {
				receiver = "*" + name
			}
			lines = append(lines, fmt.Sprintf("method %s.%s%s", receiver, method.Obj().Name(), strings.TrimPrefix(spell(method.Type()), "func")))
		}
	}
	return lines
}

func isExported(t types.Type) bool {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, ok := t.(*types.Named)
	return !ok || named.Obj().Exported()
}

func fields(owner string, shape *types.Struct, spell func(types.Type) string) (lines []string) {
	for field := range shape.Fields() {
		inner, isStruct := field.Type().Underlying().(*types.Struct)
		if field.Exported() {
			lines = append(lines, fmt.Sprintf("field %s.%s %s", owner, field.Name(), spell(field.Type())))
		} else if field.Embedded() && isStruct {
			lines = append(lines, fields(owner, inner, spell)...)
		}
	}
	return lines
}

func TestTheAPIIsAsRecorded(t *testing.T) {
	var now []string
	for _, pkg := range public(t) {
		now = append(now, features(pkg)...)
	}
	slices.Sort(now)
	content, err := os.ReadFile("api.txt")
	testenv.Must(t, err)
	recorded := strings.FieldsFunc(string(content), func(c rune) bool { return c == '\n' })
	for _, line := range recorded {
		if _, kept := slices.BinarySearch(now, line); !kept {
			t.Errorf("programs may depend on this, which is gone or has changed: %s", line)
		}
	}
	for _, line := range now {
		if strings.Contains(line, "internal/") {
			t.Errorf("users cannot name a type in: %s", line)
		}
		if _, known := slices.BinarySearch(recorded, line); !known && !*update {
			t.Errorf("this is new; if it is meant to stay for ever, run `go test ./internal/api -update`: %s", line)
		}
	}
	if *update && !t.Failed() {
		testenv.Must(t, os.WriteFile("api.txt", []byte(strings.Join(now, "\n")+"\n"), 0o666))
	}
}

func TestEveryPackageHasAnExampleThatRuns(t *testing.T) {
	for _, pkg := range public(t) {
		files, err := filepath.Glob(filepath.Join(root, strings.TrimPrefix(pkg.Path(), module), "*_test.go"))
		testenv.Must(t, err)
		var parsed []*ast.File
		for _, name := range files {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
			testenv.Must(t, err)
			parsed = append(parsed, file)
		}
		if len(features(pkg)) > 0 && !slices.ContainsFunc(doc.Examples(parsed...), func(e *doc.Example) bool { return e.Output != "" }) {
			t.Errorf("%s has none", pkg.Path())
		}
	}
}
