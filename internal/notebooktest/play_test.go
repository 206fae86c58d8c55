package notebooktest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/internal/browser"
	"github.com/gamenotes/gamenotes/internal/testenv"
)

func writeNotebook(t *testing.T, path string, sources ...string) {
	t.Helper()
	var cells []string
	for i, source := range sources {
		text, err := json.Marshal(source)
		testenv.Must(t, err)
		cells = append(cells, fmt.Sprintf(`{"id": "c%d", "cell_type": "code", "metadata": {}, "execution_count": null, "outputs": [], "source": %s}`, i, text))
	}
	testenv.Must(t, os.WriteFile(path, fmt.Appendf(nil, `{"nbformat": 4, "nbformat_minor": 5, "cells": [%s],
		"metadata": {"kernelspec": {"name": "gamenotes", "display_name": "Go (gamenotes)", "language": "go"}}}`, strings.Join(cells, ",")), 0o666))
}

// match is the nth match on the page.
type match struct {
	browser.Lab
	n int
}

func (m match) host() string {
	return fmt.Sprintf(`document.querySelectorAll(".gamenotes-match")[%d]`, m.n)
}

func (m match) part(selector string) string {
	return fmt.Sprintf("%s?.shadowRoot.querySelector(%q)", m.host(), selector)
}

// says waits until the solver is done, and a part has some text.
func (m match) says(selector, text string) {
	m.Await(fmt.Sprintf(`%s?.dataset.busy == "false" && %s?.textContent.includes(%q)`, m.host(), m.part(selector), text))
}

// click makes a move on the picture of a board, and waits for any reply.
func (m match) click(board int, move string) {
	var turn string
	spot := m.part(fmt.Sprintf(`.board:nth-child(%d) .spot[data-move="%s"]`, board, move))
	m.Await(spot)
	m.Eval(m.host()+".dataset.turn", &turn)
	m.Click(spot)
	m.Await(fmt.Sprintf(`%s.dataset.turn != %q && %[1]s.dataset.busy == "false"`, m.host(), turn))
}

func (m match) press(action string) { m.Click(m.part("[data-action=" + action + "]")) }

const endlessGame = `type Slow int

func (s Slow) Moves(yield func(games.Move, Slow) bool) { _ = yield("<b>on</b> & on", s+1) }
func (s Slow) Options(yield func(Slow) bool)           { time.Sleep(time.Millisecond); _ = yield(s + 1) }

viz.Play(ctx, Slow(0))`

func TestPlayingInJupyterLab(t *testing.T) {
	installKernel(t)
	dir := t.TempDir()
	writeNotebook(t, filepath.Join(dir, "play.ipynb"),
		"game, _ := viz.Play(ctx, chomp.Bar(3, 4))\ngame",
		`viz.Play(ctx, constraint.MustParse("AND +out -a -b; LOOSE -out; LOOSE +a; LOOSE +b; goal out").NCL())`,
		`viz.PlayBoth(ctx, reductions.QBFToGeography.Apply(qbf.MustParse("∃x ∀y (x ∨ y)(x ∨ ¬y)")))`,
		"viz.Play(ctx, solve.First(games.Left, domineering.Board(3, 3)), viz.TwoPlayers)",
		endlessGame,
		`viz.Replay(chomp.Bar(3, 4), "2,3", "3,1", "1,2")`,
		`fmt.Println("played:", game.Moves())`)
	lab := browser.StartLab(t, dir)
	lab.Run("play.ipynb")

	chomp := match{lab, 0}
	chomp.says(".status", "The first player is to move.")
	chomp.press("good")
	chomp.says(".note", "Moves that win: 2,3")
	lab.Screenshot("play-chomp")
	chomp.click(1, "3,4") // which loses
	chomp.says(".note", "The solver played")
	lab.Press("u")
	chomp.says(".moves", "3,4")
	for status := ""; !strings.Contains(status, "wins"); lab.Eval(chomp.part(".status")+".textContent", &status) {
		var move string
		chomp.press("hint")
		chomp.says(".marked", "")
		lab.Eval(chomp.part(".marked")+".textContent", &move)
		chomp.click(1, move)
	}
	chomp.says(".status", "The first player wins.")

	edges := match{lab, 1}
	edges.click(1, "a")
	lab.Screenshot("play-edge")
	lab.Press(browser.Right)
	lab.Press(browser.Right)
	lab.Press(browser.Enter)
	edges.says(".moves", "out")
	edges.click(1, "out")
	edges.says(".status", "Solved.")

	playBothSides(match{lab, 2})

	dominoes := match{lab, 3}
	lab.Click(dominoes.part(".spot"))
	lab.Click(dominoes.part(".onward"))
	dominoes.says(".status", "Right is to move.")

	slow := match{lab, 4}
	lab.Click(slow.part(".moves button"))
	lab.Await("!" + slow.part("[data-action=cancel]") + ".hidden")
	lab.RunLastCell() // while the solver thinks
	lab.Await(`document.body.innerText.includes("played: [2,3 ")`)
	slow.press("cancel")
	slow.says(".note", "Cancelled.")
	slow.says(".moves button", "<b>on</b> & on")

	lab.Drag(`$(".gamenotes-film", "input")`, browser.Point{X: 0.02, Y: 0.5}, browser.Point{X: 0.66, Y: 0.5})
	lab.Await(`$(".gamenotes-film", ".caption").textContent == "Move 2 of 3: 3,1"`)
	lab.Command("apputils:change-theme", `{theme: "JupyterLab Dark"}`)
	lab.Await("getComputedStyle(" + slow.part(".note") + `).color.match(/\d+/)[0] > 200 && !$("#jupyterlab-splash")`)
	lab.Screenshot("play-dark")

	lab.Command("docmanager:save", "{}")
	lab.Reload()
	chomp.says(".status", "The first player wins.")
}

func playBothSides(both match) {
	both.Click(both.part(".board:nth-child(1) .moves button"))
	both.says(".board:nth-child(1) .status", "“no” is to move")
	both.says(".board:nth-child(2) .status", "The second player is to move")
	both.click(2, "F(y)")
	both.says(".board:nth-child(1) .status", "wins")
	both.Screenshot("play-both")
}

func TestANotebookSweepsOnSlurm(t *testing.T) {
	testenv.Slurm(t)
	dir := t.TempDir()
	cells := []string{
		"type Heap int\n\nfunc (h Heap) Options(yield func(Heap) bool) { _ = h > 0 && yield(h-1) && h > 1 && yield(h-2) }",
		`scale := 10; heaps := lab.Family("heaps", func(n int) Heap { return Heap(scale * n) })`,
		`file, _ := os.OpenFile("trace", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666); fmt.Fprint(file, "."); file.Close()`,
		`runs, err := lab.Sweep(ctx, lab.Sizes(1, 4), lab.Results("runs.jsonl"), lab.Slurm(), lab.Solver("Grundy", solve.Grundy, heaps))
		for _, r := range runs { fmt.Print(r.Answer, " ") }
		err`,
	}
	run := func(want string, runs int) {
		t.Helper()
		writeNotebook(t, filepath.Join(dir, "sweep.ipynb"), cells...)
		testenv.Expect(t, testenv.Run(t, dir, program, "run", "sweep.ipynb"), want)
		if got := strings.Count(read(t, dir, "runs.jsonl"), `"status"`); got != runs {
			t.Errorf("the file has %d runs, want %d", got, runs)
		}
	}
	run("1 2 0 1 ", 4)
	cells[3] = strings.NewReplacer("Sizes(1, 4)", "Sizes(1, 5)", " lab.Slurm(),", "").Replace(cells[3])
	run("1 2 0 1 2 ", 5)
	cells[0] = strings.Replace(cells[0], " && h > 1 && yield(h-2)", "", 1)
	run("holds 5 runs of code that has changed", 10)
	if trace := read(t, dir, "trace"); trace != "..." {
		t.Errorf("a cell that the sweep does not need ran %d times in three runs", len(trace))
	}
}

func TestThePaperFailsIfAResultDiffers(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, os.CopyFS(dir, os.DirFS("notebooks/paper")))
	record := filepath.Join(dir, "recorded", "sat.csv")
	testenv.Must(t, os.WriteFile(record, []byte(strings.Replace(read(t, record), ",100,", ",99,", 1)), 0o666))
	cmd := exec.Command(program, "run", filepath.Join(dir, "study.ipynb"))
	output, err := cmd.CombinedOutput()
	testenv.Expect(t, fmt.Sprint(string(output), err), `the result is "100", but "99" is recorded`, "exit status 1")
}
