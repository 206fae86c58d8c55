package notebooktest

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/internal/testenv"
)

// block is a fenced block of a page. Its fence says how it is tested:
//
//	go            a cell of the page's notebook
//	go PATH       a file that is laid over the module, whose package must pass its tests
//	sh            commands that must succeed
//	console       commands after "$ ", with what they print
//	text RULESET  an instance that the command must read; json likewise
//	text          no code: a message or a sketch
type block struct{ kind, argument, body string }

func pages(t *testing.T) []string {
	all := []string{"README.md", "CONTRIBUTING.md"}
	for _, pattern := range []string{"docs/*.md", "docs/*/*.md"} {
		found, err := filepath.Glob(pattern)
		testenv.Must(t, err)
		all = append(all, found...)
	}
	return all
}

func blocksOf(page string) (blocks []block) {
	for _, match := range regexp.MustCompile("(?ms)^ *```(\\w*) ?([^\n]*)\n(.*?)^ *```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, block{match[1], match[2], match[3]})
	}
	return blocks
}

func TestDocsRun(t *testing.T) {
	installKernel(t) // for papermill
	t.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+os.Getenv("PATH"))
	for _, page := range pages(t) {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			testenv.Must(t, os.CopyFS(dir, os.DirFS("internal/notebooktest/testdata"))) // the files that the pages speak of
			var cells []string
			files := map[string]string{}
			for _, b := range blocksOf(read(t, page)) {
				switch {
				case b.kind == "go" && b.argument == "":
					cells = append(cells, b.body)
				case b.kind == "go":
					files[b.argument] = b.body
				default:
					b.run(t, dir)
				}
			}
			if len(cells) > 0 {
				writeNotebook(t, filepath.Join(dir, "page.ipynb"), cells...)
				testenv.Run(t, dir, program, "run", "page.ipynb", "-o", "page.ipynb")
			}
			testOverlaid(t, dir, files)
		})
	}
}

func (b block) run(t *testing.T, dir string) {
	switch {
	case b.kind == "sh" && strings.HasPrefix(b.body, "go run . lab"):
		// The tests of the command start JupyterLab, and this test is within the second line.
		test, _, _ := strings.Cut(strings.Split(b.body, "\n")[1], "#")
		testenv.Expect(t, read(t, ".ci/run"), "\n"+strings.TrimSpace(test)+"\n")
	case b.kind == "sh":
		if strings.HasPrefix(b.body, "papermill") {
			testenv.Program(t, "papermill")
		}
		testenv.Run(t, dir, "bash", "-e", "-o", "pipefail", "-c", b.body)
	case b.kind == "console":
		varying := regexp.MustCompile(`"(seconds|nodes|witness)":("[^"]*"|[\d.e-]+)`)
		for _, exchange := range strings.Split("\n"+b.body, "\n$ ")[1:] {
			command, want, _ := strings.Cut(exchange, "\n")
			testenv.Expect(t, varying.ReplaceAllString(testenv.Run(t, dir, "bash", "-c", command), ""), varying.ReplaceAllString(want, ""))
		}
	case b.argument != "":
		testenv.Must(t, os.WriteFile(filepath.Join(dir, "instance"), []byte(b.body), 0o666))
		testenv.Run(t, dir, program, "draw", b.argument, "instance", "-o", "instance.svg")
	case b.kind != "text":
		t.Errorf("this block does not say what it is:\n%s", b.body)
	}
}

func testOverlaid(t *testing.T, dir string, files map[string]string) {
	replaced, pkg := map[string]string{}, ""
	for name, content := range files {
		target, err := filepath.Abs(name)
		testenv.Must(t, err)
		replaced[target], pkg = filepath.Join(dir, filepath.Base(name)), "./"+filepath.Dir(name)
		testenv.Must(t, os.WriteFile(replaced[target], []byte(content), 0o666))
	}
	if pkg == "" {
		return
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": replaced})
	testenv.Must(t, errors.Join(err, os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o666)))
	testenv.Run(t, ".", "go", "test", "-c", "-vet=off", "-overlay", filepath.Join(dir, "overlay.json"), "-o", filepath.Join(dir, "tests"), pkg)
	testenv.Expect(t, testenv.Run(t, dir, filepath.Join(dir, "tests"), "-test.v"), "--- PASS: Example")
}

func TestDocsLinksLeadSomewhere(t *testing.T) {
	punctuation := regexp.MustCompile(`[^\pL\d _-]`)
	for _, page := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):# ]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(regexp.MustCompile("(?s)```.*?```|`[^`]*`").ReplaceAllString(read(t, page), ""), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s", page, link[0])
			} else if link[2] != "" && !slices.ContainsFunc(strings.Split(read(t, target), "\n"), func(line string) bool {
				heading := strings.TrimSpace(punctuation.ReplaceAllString(strings.ToLower(line), ""))
				return strings.HasPrefix(line, "#") && strings.ReplaceAll(heading, " ", "-") == link[2]
			}) {
				t.Errorf("%s links to %s, which has no such heading", page, link[0])
			}
		}
	}
}

// Benchmarks are too slow to run here, but a page must not name one that is gone.
func TestDocsNameBenchmarksThatExist(t *testing.T) {
	for _, page := range append(pages(t), "bench") {
		text := regexp.MustCompile(`(?m)^run (\S+) (\S+)$`).ReplaceAllString(read(t, page), "`go test -bench $1 $2`")
		for _, command := range regexp.MustCompile("`[^`]*go test[^`]* -bench '?([^ '`]+)[^`]*`").FindAllStringSubmatch(text, -1) {
			var sources strings.Builder
			for _, pkg := range regexp.MustCompile(`\./[\w/]+`).FindAllString(command[0], -1) {
				files, _ := filepath.Glob(pkg + "/*_test.go")
				for _, file := range files {
					sources.WriteString(read(t, file))
				}
			}
			for name := range strings.SplitSeq(command[1], "|") {
				name, _, _ = strings.Cut(strings.TrimPrefix(name, "Benchmark"), "/")
				if !regexp.MustCompile(`func Benchmark\w*` + strings.ReplaceAll(name, "$", `\(`)).MatchString(sources.String()) {
					t.Errorf("%s: %s names no benchmark %s", page, command[0], name)
				}
			}
		}
	}
}
