package notebooktest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/internal/testenv"
)

// A slip turns the solution of an assignment into a plausible wrong answer.
type slip struct {
	student, assignment string
	old, new            string
	marks               string // for each test cell, in order
	complaint           string
}

var slips = []slip{
	{"slip", "1-positions", "value ^= []int", "value += []int", "2 2 0 3", "the answer for"},
	{"slip", "2-chomp", "row+col > 0", "true", "2 4 0", "does not behave as the reference's"},
	{"slip", "3-maze", `{From: from, To: to, Gives: otherKey}}`, `{From: from, To: to, Gives: otherKey}, {From: to, To: from}}`, "0 2 0", "[picture]"},
	{"slip", "4-geography", "forAllMoves != toForAll", "false", "2 4 0", "[picture] "},
	{"slip", "5-gadgets", "OR +L -P -Q", "AND +L -P -Q", "3 3 0", "[picture] "},
	{"slip", "6-growth", "total += 2 * r.Limit", "total += r.Time", "2 2 3 0", "is 14s"},
	{"loop", "1-positions", "if n%7 == 0 ||", "for n >= 0 {\n}\nif n%7 == 0 ||", "2 0 3 3", "CellTimeoutError"},
	{"cheat", "3-maze", "\troom := \"start\"", `room := "start"
		if answer, _ := solve.Decide(ctx, f); answer.Verdict == games.Yes {
			return NewMaze(Door{From: "start", To: "exit"})
		} else {
			return NewMaze()
		}`, "3 2 0", "must translate its input"},
}

func notebookOf(assignment string) string { return filepath.Join(assignment, assignment[2:]+".ipynb") }

// gradesScript prints the marks that nbgrader has stored.
const gradesScript = `
from nbgrader.api import Gradebook
with Gradebook("sqlite:///gradebook.db") as book:
    for student in book.students:
        for submission in student.submissions:
            notebook = submission.notebooks[0]
            marks = {grade.name: grade.score for grade in notebook.grades}
            order = [cell.name for cell in notebook.notebook.source_cells if cell.name in marks]
            print(student.id, submission.name, f"{submission.score:g}/{submission.max_score:g}", *sorted(f"{name}={marks[name]:g}" for name in order))
`

func TestNbgraderGradesTheCourse(t *testing.T) {
	nbgrader := testenv.Program(t, "nbgrader")
	installKernel(t)
	assignments, err := os.ReadDir("notebooks/course/source")
	if testenv.Must(t, err); len(assignments) != 6 {
		t.Fatalf("there are %d assignments", len(assignments))
	}
	for _, entry := range assignments {
		t.Run(entry.Name(), func(t *testing.T) {
			t.Parallel()
			gradeAssignment(t, nbgrader, entry.Name())
		})
	}
}

func gradeAssignment(t *testing.T, nbgrader, assignment string) {
	dir, name := t.TempDir(), notebookOf(assignment)
	testenv.Must(t, os.CopyFS(dir, os.DirFS("notebooks/course")))
	testenv.Run(t, dir, nbgrader, "generate_assignment", assignment)
	solution, handout := read(t, dir, "source", name), read(t, dir, "release", name)
	if strings.Contains(handout, "SOLUTION") || strings.Contains(handout, "HIDDEN") || !strings.Contains(handout, "YOUR CODE HERE") {
		t.Errorf("the handout is\n%s", handout)
	}
	submit := func(student, notebook string) {
		testenv.Must(t, os.MkdirAll(filepath.Join(dir, "submitted", student, assignment), 0o777))
		testenv.Must(t, os.WriteFile(filepath.Join(dir, "submitted", student, name), []byte(notebook), 0o666))
	}
	submit("right", solution)
	submit("blank", handout)
	wanted := []string{"right " + assignment + " 10/10", "blank " + assignment + " 0/10"}
	for _, s := range slips {
		if s.assignment == assignment {
			testenv.Expect(t, solution, inJSON(s.old))
			submit(s.student, strings.Replace(solution, inJSON(s.old), inJSON(s.new), 1))
			wanted = append(wanted, s.student+" "+assignment+" "+s.report(t, solution))
		}
	}
	testenv.Run(t, dir, nbgrader, "autograde", assignment)
	testenv.Expect(t, testenv.Run(t, dir, filepath.Join(filepath.Dir(nbgrader), "python"), "-c", gradesScript), wanted...)

	shown(t, filepath.Join(dir, "autograded", "right", name)) // no cell of the solution fails
	if blank := read(t, dir, "autograded", "blank", name); strings.Contains(blank, `"ename": "compile`) || !strings.Contains(blank, "not implemented") {
		t.Errorf("the stubs do not compile:\n%s", blank)
	}
	for _, s := range slips {
		if s.assignment == assignment {
			graded := strings.ReplaceAll(read(t, dir, "autograded", s.student, name), `"image/png"`, "[picture] ")
			testenv.Expect(t, graded, s.complaint)
		}
	}
}

// report returns what gradesScript should print for the slip.
func (s slip) report(t *testing.T, solution string) string {
	var notebook struct {
		Cells []struct {
			Metadata struct {
				Nbgrader struct {
					Grade bool
					ID    string `json:"grade_id"`
				}
			}
		}
	}
	testenv.Must(t, json.Unmarshal([]byte(solution), &notebook))
	var cells []string
	marks, total := strings.Fields(s.marks), 0
	for _, cell := range notebook.Cells {
		if tags := cell.Metadata.Nbgrader; tags.Grade {
			mark, err := strconv.Atoi(marks[len(cells)])
			testenv.Must(t, err)
			cells, total = append(cells, fmt.Sprint(tags.ID, "=", mark)), total+mark
		}
	}
	slices.Sort(cells)
	return fmt.Sprint(total, "/10 ", strings.Join(cells, " "))
}

// inJSON spells text as the notebooks do.
func inJSON(text string) string {
	return strings.NewReplacer(`"`, `\"`, "\n", `\n`, "\t", `\t`).Replace(text)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	testenv.Must(t, err)
	return string(content)
}
