package viz_test

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/lab"
	"github.com/gamenotes/gamenotes/internal/testenv"
	"github.com/gamenotes/gamenotes/viz"
)

var awkwardTexts = []string{`*2`, `[a]`, `50% & $x_1$`, `\input{x}`, `#1 ~^`, `{1|0}`, `<b>&amp;`, `=1+1`, "`a`", `www.a.org`, `Erdős`, `∃x₁ ↑`, `棋`}

func awkwardTable() diagram.Table {
	table := diagram.Table{Header: []string{"a_b", "n"}}
	for i, text := range awkwardTexts {
		table.Rows = append(table.Rows, []string{text, fmt.Sprint(i)})
	}
	return table
}

func TestTablesKeepTextAsText(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, viz.SaveTable(filepath.Join(dir, "t.csv"), diagram.Figure{Body: awkwardTable()}))
	testenv.Must(t, lab.Compare(filepath.Join(dir, "t.csv"), awkwardTable()))
	testenv.Must(t, viz.SaveTable(filepath.Join(dir, "t.md"), awkwardTable()))
	markdown, err := os.ReadFile(filepath.Join(dir, "t.md"))
	testenv.Must(t, err)
	var page bytes.Buffer
	testenv.Must(t, goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert(markdown, &page))
	for _, text := range awkwardTexts {
		testenv.Expect(t, page.String(), `left">`+html.EscapeString(text)+"</td>")
	}
	testenv.Expect(t, fmt.Sprint(viz.SaveTable("t.md", 7), viz.SaveTable("t.xls", awkwardTable())), "holds 0 tables", "must end in")
}

func TestLaTeXCompilesWhatIsSaved(t *testing.T) {
	latex, dir := testenv.Program(t, "pdflatex"), t.TempDir()
	var named lab.Runs
	for _, text := range awkwardTexts {
		named = append(named, lab.Run{Family: text, Status: lab.Solved, Time: 1})
	}
	figures := []any{everything(), playthings(), usersPlot(), awkwardTable(), viz.SolveTime(named)}
	for name, p := range plots() {
		if name != "6000" { // its many cells are slow to set
			figures = append(figures, p)
		}
	}
	document := []byte(`\documentclass{article}\usepackage{tikz}\begin{document}\input{table}\par\input{runs}`)
	testenv.Must(t, viz.SaveTable(filepath.Join(dir, "table.tex"), awkwardTable()))
	testenv.Must(t, viz.SaveTable(filepath.Join(dir, "runs.tex"), someRuns()))
	for i, figure := range figures {
		testenv.Must(t, viz.Save(filepath.Join(dir, fmt.Sprint(i, ".tikz")), figure))
		document = fmt.Appendf(document, `\newpage\noindent\input{%d.tikz}`, i)
	}
	testenv.Must(t, os.WriteFile(filepath.Join(dir, "paper.tex"), append(document, `\end{document}`...), 0o600))
	testenv.Must(t, viz.Save(filepath.Join(dir, "alone.tex"), viz.SolveTime(named)))
	for _, name := range []string{"paper", "alone"} {
		testenv.Run(t, dir, latex, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name)
		log, err := os.ReadFile(filepath.Join(dir, name+".log"))
		if err != nil || bytes.Contains(log, []byte("Missing character")) {
			t.Errorf("%s lacks a character: %v", name, err)
		}
		text := testenv.Run(t, dir, testenv.Program(t, "pdftotext"), "-layout", name+".pdf", "-")
		testenv.Expect(t, strings.ReplaceAll(text, " ", ""), "*2", "[a]", "50%&$x", `\input{x}`, "#1~^", "{1|0}", "<b>&amp;")
	}
}
