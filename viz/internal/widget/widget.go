// Package widget is the kernel's end of an anywidget, which speaks version 2.1 of the
// Jupyter widget protocol over a comm.
package widget

import (
	"crypto/rand"
	"encoding/json"
	"sync"

	"github.com/gamenotes/gamenotes/internal/host"
)

// MIMEType is that of an output which shows a widget.
const MIMEType = "application/vnd.jupyter.widget-view+json"

// Widget holds one value, which its module finds in the model under "view".
type Widget struct {
	kernel host.Kernel
	id     string

	mu    sync.Mutex
	state state
}

type state struct {
	ModelModule        string `json:"_model_module"`
	ModelName          string `json:"_model_name"`
	ModelModuleVersion string `json:"_model_module_version"`
	ViewModule         string `json:"_view_module"`
	ViewName           string `json:"_view_name"`
	ViewModuleVersion  string `json:"_view_module_version"`
	Name               string `json:"_anywidget_id"`
	Module             string `json:"_esm"`
	changing
}

type changing struct {
	View json.RawMessage `json:"view"`
}

// Open makes a widget of a JavaScript module. What the module sends goes to handle, in order,
// from a goroutine of the widget's own. After the last, handle gets nil.
func Open(kernel host.Kernel, module string, view json.RawMessage, handle func(content json.RawMessage)) *Widget {
	w := &Widget{kernel: kernel, id: rand.Text(), state: state{
		"anywidget", "AnyModel", "*", "anywidget", "AnyView", "*", "gamenotes", module, changing{view},
	}}
	const mostWaiting = 256
	waiting := make(chan json.RawMessage, mostWaiting)
	kernel.Listen(w.id, func(data json.RawMessage) {
		if data == nil {
			close(waiting)
		} else if len(waiting) < mostWaiting { // no person clicks so much faster than a reply
			waiting <- data
		}
	})
	go func() {
		defer handle(nil)
		for data := range waiting {
			w.receive(data, handle)
		}
	}()
	kernel.Comm(host.Comm{
		Type: "comm_open", ID: w.id, Target: "jupyter.widget", Data: message("", w.state), Metadata: json.RawMessage(`{"version":"2.1.0"}`),
	})
	return w
}

func (w *Widget) receive(data json.RawMessage, handle func(json.RawMessage)) {
	var received struct {
		Method  string
		Content json.RawMessage
	}
	switch _ = json.Unmarshal(data, &received); { // what is malformed has no method
	case received.Method == "custom" && received.Content != nil:
		handle(received.Content)
	case received.Method == "request_state": // after the page is loaded again
		w.mu.Lock()
		defer w.mu.Unlock()
		w.kernel.Comm(host.Comm{Type: "comm_msg", ID: w.id, Data: message("update", w.state)})
	}
}

// Show replaces the value.
func (w *Widget) Show(view json.RawMessage) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.state.View = view
	w.kernel.Comm(host.Comm{Type: "comm_msg", ID: w.id, Data: message("update", w.state.changing)})
}

func message[State state | changing](method string, s State) json.RawMessage {
	data, _ := json.Marshal(struct { // it is text and JSON
		Method  string   `json:"method,omitempty"`
		State   State    `json:"state"`
		Buffers []string `json:"buffer_paths"`
	}{method, s, []string{}})
	return data
}

// Output returns the data of an output of [MIMEType].
func (w *Widget) Output() map[string]any {
	return map[string]any{"model_id": w.id, "version_major": 2, "version_minor": 0}
}
