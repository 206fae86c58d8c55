package compiler

import (
	"crypto/sha256"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/kernel/internal/mangle"
	"github.com/gamenotes/gamenotes/kernel/internal/syntax"
	"github.com/gamenotes/gamenotes/kernel/internal/toolchain"
)

// Plugin returns the source of a plugin that runs a cell, and a name of four
// letters that is the same whenever the source is.
func (c *Compiler) Plugin(plan *Plan) (name, source string) {
	code := plan.code
	// Unless a plugin imports package plugin, the linker drops the code that
	// fills any package-level map that this cell does not use. A later cell would
	// find that map empty.
	code.imports = append(slices.Clone(code.imports), "plugin")
	code.text = fmt.Sprintf("var %s %s\nfunc %s() {\n%s.Begin(&%[1]s)\n%[5]s}\n",
		flagName, c.qualify(&code, toolchain.HooksPath, "Flag"), mangle.Entry,
		c.qualify(&code, toolchain.HooksPath, "Current"), code.text)
	source, _ = c.emit(code)
	key := sha256.Sum256([]byte(source))
	if c.plugins[key] == "" {
		const firstName = 12 * 36 * 36 * 36 // c000
		c.plugins[key] = strconv.FormatInt(int64(firstName+len(c.plugins)), 36)
		for line, used := range plan.closures {
			c.closures[place{plugin: c.plugins[key], cell: plan.number, line: line}] = used
		}
	}
	return c.plugins[key], source
}

// Program is a whole notebook on its way to being one program.
type Program struct {
	compiler *Compiler
	code     fragment
}

// NewProgram starts a program whose values are drawn by the Render function of
// the package renderer, which may be empty.
func (c *Compiler) NewProgram(renderer string) *Program {
	p := &Program{compiler: c}
	render := "nil"
	if renderer != "" {
		render = c.qualify(&p.code, renderer, "Render")
	}
	p.call("Start", render)
	return p
}

// Add appends a cell, and commits it.
func (p *Program) Add(plan *Plan) {
	p.append(plan.code)
	p.compiler.CommitAll(plan)
}

func (p *Program) append(cell fragment) {
	p.code.text += "func() {\n" + cell.text + "}()\n"
	p.code.refs = append(p.code.refs, cell.refs...)
	p.code.imports = append(p.code.imports, cell.imports...)
}

// Chdir appends a change of directory.
func (p *Program) Chdir(dir string) { p.call("Chdir", strconv.Quote(dir)) }

// Shell appends a shell command.
func (p *Program) Shell(line string) { p.call("Shell", strconv.Quote(line)) }

func (p *Program) call(function, argument string) {
	name := p.compiler.qualify(&p.code, toolchain.StandalonePath, function)
	p.code.text += fmt.Sprintf("%s(%s)\n", name, argument)
}

// Source returns the program, and the packages that it imports.
func (p *Program) Source() (source string, imports []string) {
	code := p.code
	code.text = "func main() {\n" + code.text + "}\n"
	if p.compiler.interruptible {
		code.imports = slices.Clone(code.imports)
		flag := p.compiler.qualify(&code, toolchain.HooksPath, "Flag")
		code.text += fmt.Sprintf("var %s %s\n", flagName, flag)
	}
	return p.compiler.emit(code)
}

// emit returns a file with code and all the symbols that it needs.
func (c *Compiler) emit(code fragment) (source string, imports []string) {
	// Variables come last: the types declared in them have no numbers to keep.
	rank := func(s *symbol) int {
		if s.kind == token.VAR {
			return len(c.bySerial) + s.serial
		}
		return s.serial
	}
	symbols := slices.SortedFunc(maps.Keys(reach(code.refs, needs)), func(a, b *symbol) int {
		return rank(a) - rank(b)
	})
	var body strings.Builder
	imports = slices.Clone(code.imports)
	localTypes := 0
	for _, s := range symbols {
		if s.localTypes > 0 {
			fmt.Fprintf(&body, "func _() { %s}\n", strings.Repeat("type _ int; ", s.firstLocalType-localTypes))
			localTypes = s.firstLocalType + s.localTypes
		}
		fmt.Fprintf(&body, "%s%s%s\n", s.keyword, syntax.LineDirective(s.origin), s.text)
		imports = append(imports, s.imports...)
	}
	body.WriteString("//line cell:1:1\n" + code.text)

	slices.Sort(imports)
	imports = slices.Compact(imports)
	header := []byte("package main\n")
	for _, path := range imports {
		name := c.importName(path)
		if !strings.Contains(body.String(), name+".") {
			name = "_"
		}
		header = fmt.Appendf(header, "import %s %q\n", name, path)
	}
	return string(header) + body.String(), imports
}
