package kernel

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"

	"github.com/gamenotes/gamenotes/kernel/internal/kerneltest"
	"github.com/gamenotes/gamenotes/kernel/internal/wire"
)

const patience = 5 * time.Minute // a first build may be among the waits

func bareLibrary() Library { return Library{Source: kerneltest.Source()} }

func gameLibrary() Library {
	library := Library{Source: kerneltest.Source("games", "viz", "internal"), Renderer: "github.com/gamenotes/gamenotes/viz"}
	for _, name := range []string{"viz", "games/lab", "games/solve", "games/reductions", "games/rules/chomp", "games/rules/qbf"} {
		library.Predeclared = append(library.Predeclared, "github.com/gamenotes/gamenotes/"+name)
	}
	return library
}

// TestMain lets the test binary be a kernel, so that tests can signal and kill one.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "kernel" {
		os.Exit(m.Run())
	}
	library := bareLibrary
	if len(os.Args) > 3 {
		library = gameLibrary
	}
	if err := Serve(context.Background(), library(), os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

// client is a front end.
type client struct {
	tb         testing.TB
	process    *exec.Cmd
	exited     chan error
	stderr     bytes.Buffer
	connection wire.Connection
	codec      wire.Codec

	shell, control, stdin zmq4.Socket
	replies, broadcasts   chan wire.Message
}

func start(tb testing.TB, args ...string) *client {
	tb.Helper()
	dir, err := os.MkdirTemp("", "k") //nolint:usetesting // a socket's path must be short
	must(tb, err)
	tb.Cleanup(func() { must(tb, os.RemoveAll(dir)) })
	c := &client{
		tb: tb, exited: make(chan error, 1), codec: wire.NewCodec("secret"),
		replies: make(chan wire.Message, 1000), broadcasts: make(chan wire.Message, 10000),
		connection: wire.Connection{
			Transport: "ipc", IP: filepath.Join(dir, "s"), SignatureScheme: "hmac-sha256", Key: "secret",
			ShellPort: 1, ControlPort: 2, StdinPort: 3, IOPubPort: 4, HeartbeatPort: 5,
		},
	}
	file, err := json.Marshal(c.connection)
	must(tb, err)
	must(tb, os.WriteFile(filepath.Join(dir, "connection.json"), file, 0o600))
	c.process = exec.Command(os.Args[0], append([]string{"kernel", filepath.Join(dir, "connection.json")}, args...)...)
	c.process.Stderr = &c.stderr
	must(tb, c.process.Start())
	go func() { c.exited <- c.process.Wait(); close(c.exited) }()
	tb.Cleanup(func() {
		_ = c.process.Process.Kill()
		<-c.exited
	})

	c.shell = c.dial(zmq4.NewDealer, c.connection.ShellPort, c.replies)
	c.control = c.dial(zmq4.NewDealer, c.connection.ControlPort, c.replies)
	c.stdin = c.dial(zmq4.NewDealer, c.connection.StdinPort, c.broadcasts)
	must(tb, c.dial(zmq4.NewSub, c.connection.IOPubPort, c.broadcasts).SetOption(zmq4.OptionSubscribe, ""))
	for len(c.broadcasts) == 0 { // a subscription takes a moment to arrive
		c.ask(c.shell, "kernel_info_request", wire.Empty{})
		time.Sleep(time.Millisecond)
	}
	return c
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (c *client) dial(open func(context.Context, ...zmq4.Option) zmq4.Socket, port int, into chan<- wire.Message) zmq4.Socket {
	socket := open(c.tb.Context(), zmq4.WithID(zmq4.SocketIdentity("client")), zmq4.WithLogger(log.New(io.Discard, "", 0)),
		zmq4.WithDialerRetry(5*time.Millisecond), zmq4.WithDialerMaxRetries(6000))
	must(c.tb, socket.Dial(c.connection.Endpoint(port)))
	c.tb.Cleanup(func() { _ = socket.Close() })
	go func() {
		for into != nil {
			frames, err := socket.Recv()
			if err != nil || len(frames.Frames) == 0 {
				return
			}
			if message, err := c.codec.Decode(frames.Frames); err == nil {
				into <- message
			}
		}
	}()
	return socket
}

type fields = map[string]any

func (c *client) send(socket zmq4.Socket, kind string, content any) (id string) {
	message, err := c.codec.Answer(wire.Message{}, kind, content)
	must(c.tb, err)
	must(c.tb, socket.Send(zmq4.NewMsgFrom(c.codec.Encode(message)...)))
	return message.Header.ID
}

// content is what tests look at in any message.
type content struct {
	Type, Parent string

	Status      string
	Text        string
	Data        map[string]json.RawMessage
	Traceback   []string
	Matches     []string
	State       string `json:"execution_state"`
	Count       int    `json:"execution_count"`
	CursorStart int    `json:"cursor_start"`
	CursorEnd   int    `json:"cursor_end"`
}

func (c *client) next(from <-chan wire.Message) content {
	c.tb.Helper()
	select {
	case message := <-from:
		var parent wire.Header
		must(c.tb, json.Unmarshal(message.Parent, &parent))
		read := content{Type: message.Header.Type, Parent: parent.ID}
		must(c.tb, json.Unmarshal(message.Content, &read))
		return read
	case <-time.After(patience):
		c.tb.Fatal("the kernel does not answer")
		return content{}
	}
}

func (c *client) ask(socket zmq4.Socket, kind string, request any) content {
	c.tb.Helper()
	id := c.send(socket, kind, request)
	reply := c.next(c.replies)
	if reply.Parent != id {
		c.tb.Fatalf("%s was answered by %+v", kind, reply)
	}
	return reply
}

// await returns the next broadcast of a kind that a request causes.
func (c *client) await(id, kind string) content {
	c.tb.Helper()
	for {
		if message := c.next(c.broadcasts); message.Parent == id && message.Type == kind {
			return message
		}
	}
}

// finish returns the reply to a cell, and the text that it shows.
func (c *client) finish(id string) (content, string) {
	c.tb.Helper()
	var shown strings.Builder
	for {
		switch message := c.next(c.broadcasts); {
		case message.Parent != id:
		case message.State == "idle":
			return c.next(c.replies), shown.String()
		case message.Type == "execute_result":
			var text string
			must(c.tb, json.Unmarshal(message.Data["text/plain"], &text))
			shown.WriteString(text)
		default:
			shown.WriteString(message.Text + strings.Join(message.Traceback, "\n"))
		}
	}
}

func (c *client) submit(code string) (id string) {
	return c.send(c.shell, "execute_request", fields{"code": code, "allow_stdin": true})
}

// run runs a cell that must succeed, and returns the text that it shows.
func (c *client) run(format string, args ...any) string {
	c.tb.Helper()
	reply, shown := c.finish(c.submit(fmt.Sprintf(format, args...)))
	if reply.Status != "ok" {
		c.tb.Fatalf("%s: %s\n%s", format, reply.Status, shown)
	}
	return shown
}
