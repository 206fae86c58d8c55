package browser

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gamenotes/gamenotes/internal/testenv"
)

// Lab is JupyterLab in a browser.
type Lab struct {
	*Browser
	address, token string
}

// StartLab serves the notebooks in dir until the test ends. The server has settings of its
// own, and finds kernels in JUPYTER_DATA_DIR.
func StartLab(t *testing.T, dir string) Lab {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	testenv.Must(t, err)
	_, port, _ := net.SplitHostPort(free.Addr().String())
	testenv.Must(t, free.Close())
	token, private := rand.Text(), t.TempDir()
	server := exec.Command(testenv.Program(t, "jupyter-lab"), "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port="+port,
		"--expose-app-in-browser", "--ServerApp.root_dir="+dir,
		// These keep the server off the network.
		"--LabApp.extension_manager=readonly", "--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
	server.Env = append(os.Environ(), "JUPYTER_TOKEN="+token)
	for _, name := range []string{"JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"} {
		server.Env = append(server.Env, name+"="+filepath.Join(private, name))
	}
	for plugin, setting := range map[string]string{
		"notebook-extension/tracker":      `{"windowingMode": "none"}`, // or cells that are out of sight are out of the page too
		"apputils-extension/notification": `{"fetchNews": "false"}`,    // or a question covers a corner
	} {
		path := filepath.Join(private, "JUPYTERLAB_SETTINGS_DIR", "@jupyterlab", plugin+".jupyterlab-settings")
		testenv.Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		testenv.Must(t, os.WriteFile(path, []byte(setting), 0o600))
	}
	address := serve(t, server, `(http://127\.0\.0\.1:\d+)/lab`)
	return Lab{Start(t), address, token}
}

// View opens a notebook with no kernel.
func (l Lab) View(name string) {
	l.t.Helper()
	l.Reload()
	l.Command("docmanager:open", fmt.Sprintf("{path: %q, kernelPreference: {shouldStart: false, canStart: false}}", name))
}

// Reload loads the page anew.
func (l Lab) Reload() {
	l.t.Helper()
	l.Open(l.address + "/lab?token=" + l.token)
	l.Await(`window.jupyterapp?.shell.currentWidget && !$("#jupyterlab-splash")`)
}

// Run opens a notebook with its kernel, and runs all its cells.
func (l Lab) Run(name string) {
	l.t.Helper()
	l.Reload()
	l.Command("docmanager:open", fmt.Sprintf("{path: %q}", name))
	l.Await(`jupyterapp.shell.currentWidget.sessionContext?.session?.kernel?.status == "idle"`)
	l.Command("notebook:run-all-cells", "{}")
}

// RunLastCell runs the last cell of the open notebook.
func (l Lab) RunLastCell() {
	l.t.Helper()
	l.Eval("void (n => n.activeCellIndex = n.widgets.length - 1)(jupyterapp.shell.currentWidget.content)", nil)
	l.Command("notebook:run-cell", "{}")
}

// Command runs one of JupyterLab's commands, such as "notebook:run-all-cells", to its end.
// The arguments are a JavaScript object.
func (l Lab) Command(name, arguments string) {
	l.t.Helper()
	l.Eval(fmt.Sprintf("void (window.finished = false, jupyterapp.commands.execute(%q, %s).then(() => window.finished = true))", name, arguments), nil)
	l.Await("window.finished")
}
