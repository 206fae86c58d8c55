// Package notebooktest runs the committed notebooks, and compares what they show.
package notebooktest

import (
	"encoding/base64"
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/internal/testenv"
)

// program is the command. The tests run in the root of the module.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "gamenotes")
	if err == nil {
		err = os.Chdir("../..")
	}
	if err == nil {
		program = filepath.Join(dir, "gamenotes")
		build := exec.Command("go", "build", "-o", program, ".")
		build.Stderr = os.Stderr
		err = build.Run()
	}
	if err != nil {
		log.Fatal(err)
	}
	code := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// joined is text that a notebook holds as a string or as lines.
type joined string

func (j *joined) UnmarshalJSON(data []byte) error {
	lines := []string{""}
	if data[0] != '{' && json.Unmarshal(data, &lines[0]) != nil { // an object is a widget's
		if err := json.Unmarshal(data, &lines); err != nil {
			return err
		}
	}
	*j = joined(strings.Join(lines, ""))
	return nil
}

// shown returns the text of a notebook's outputs, marking those with pictures.
func shown(t *testing.T, path string) (outputs []string) {
	data, err := os.ReadFile(path)
	testenv.Must(t, err)
	var notebook struct {
		Cells []struct {
			Outputs []struct {
				Name, Ename string
				Text        joined
				Data        map[string]joined
			}
		}
	}
	testenv.Must(t, json.Unmarshal(data, &notebook))
	for _, cell := range notebook.Cells {
		var text strings.Builder
		for _, output := range cell.Outputs {
			if output.Name == "stderr" || output.Ename != "" {
				t.Errorf("%s shows a failure: %+v", path, output)
			}
			if output.Data["image/png"] != "" {
				text.WriteString("[picture] ")
			}
			text.WriteString(string(output.Text + output.Data["text/plain"]))
		}
		outputs = append(outputs, text.String())
	}
	return outputs
}

// expectCommittedOutputs executes a copy of a notebook.
func expectCommittedOutputs(t *testing.T, path string, execute func(dir, name string)) {
	dir, name := t.TempDir(), filepath.Base(path)
	testenv.Must(t, os.CopyFS(dir, os.DirFS(filepath.Dir(path))))
	execute(dir, name)
	got, want := shown(t, filepath.Join(dir, name)), shown(t, path)
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("cell %d of %s shows\n%q\nand was committed with\n%q", i+1, path, got[i], want[i])
		}
	}
}

func TestNotebooksRunWithNoJupyter(t *testing.T) {
	testenv.Must(t, filepath.WalkDir("notebooks", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".ipynb" && !strings.Contains(path, "checkpoint") && !strings.Contains(path, "course") { // nbgrader runs those
			t.Run(path, func(t *testing.T) {
				t.Parallel()
				expectCommittedOutputs(t, path, func(dir, name string) { testenv.Run(t, dir, program, "run", name, "-o", name) })
			})
		}
		return err
	}))
	testenv.Expect(t, strings.Join(shown(t, "notebooks/tour.ipynb"), "\n"),
		"[picture] N: the player to move wins by playing 3,4", "agrees on 25,648 instances", "[picture] FromMemory is refuted")
}

func TestReadmeShowsAPictureFromTheTour(t *testing.T) {
	picture, err := os.ReadFile("docs/reduction.png")
	testenv.Must(t, err)
	tour, err := os.ReadFile("notebooks/tour.ipynb")
	testenv.Must(t, err)
	if !strings.Contains(string(tour), base64.StdEncoding.EncodeToString(picture)) {
		t.Error("docs/reduction.png is not among the tour's outputs")
	}
}

func installKernel(t *testing.T) {
	t.Setenv("JUPYTER_DATA_DIR", t.TempDir())
	t.Setenv("JUPYTER_PREFER_ENV_PATH", "0")
	testenv.Run(t, t.TempDir(), program, "install")
}

func TestTourRunsInJupyter(t *testing.T) {
	jupyter := testenv.Program(t, "jupyter")
	installKernel(t)
	expectCommittedOutputs(t, "notebooks/tour.ipynb", func(dir, name string) {
		testenv.Run(t, dir, jupyter, "execute", "--inplace", name)
		testenv.Run(t, dir, jupyter, "nbconvert", "--to", "html", "--output", "page.html", name)
		page, err := os.ReadFile(filepath.Join(dir, "page.html"))
		testenv.Must(t, err)
		testenv.Expect(t, string(page), `src="data:image/png;base64,`, "highlight hl-go")
	})
}
